"""What a "no" in a message covers, and which count a correction takes back."""

from dataclasses import replace
from itertools import pairwise

from bot.dialogue.phrase import GLUE, NAMING, ORDERING, Piece, roles_of


def with_refusals(pieces: list[Piece]) -> list[Piece]:
    """Mark what "no", "without", "any … but" and "-free" cover. A "no" that covers nothing is a correction."""
    marked = list(pieces)
    for at, piece in enumerate(pieces):
        excepts = piece.word == "but" and any(each.word in ("any", "all") for each in pieces[:at])
        is_all_of_them = piece.word == "all" and roles_of(pieces[at - 1 : at]) != ["it"]
        if (piece.word == "not" or is_all_of_them) and roles_of(pieces[at + 1 : at + 2]) == ["count"]:
            # "Three, not two" and "ham on all three" say how many there are already.
            marked[at + 1] = replace(pieces[at + 1], role="old_count")
        elif _needs_fewer(pieces[at : at + 3]):
            marked[at : at + 2] = [replace(piece, role="actually"), replace(pieces[at + 1], role="old_count")]
        elif piece.role == "too_many":
            marked[at] = replace(piece, role="actually")
            if before := _last_before(pieces, at, "count"):
                marked[before[0]] = replace(pieces[before[0]], role="old_count")
        elif piece.word == "than" and any(each.role in ("meant", "want") for each in pieces[:at]):  # "I'd rather"
            marked[at] = replace(piece, role="instead_of")
        elif piece.role in ("not", "allergic") or excepts:
            is_bare = piece.word in ("no", "hold on")
            covered = _covered(pieces, at + 1, is_bare)
            if not covered and piece.word.endswith("want"):  # "the tea I don't want"
                covered = _last_before(pieces, at, "thing")
            for each in covered:
                marked[each] = replace(pieces[each], refused=True)
            if is_bare and not covered:
                marked[at] = replace(piece, role="actually")
        elif piece.role == "free" and at and pieces[at - 1].role in NAMING:
            marked[at - 1] = replace(pieces[at - 1], refused=True)
    return marked


def _needs_fewer(pieces: list[Piece]) -> bool:
    """As "I don't need two" does. It does not take two away, as "I don't need two of them" does."""
    roles = roles_of(pieces)
    is_counted = roles[:2] == ["remove", "count"] and pieces[1].number > 1 and "of_them" not in roles
    return is_counted and pieces[0].word.endswith("need")


def _last_before(pieces: list[Piece], at: int, role: str) -> list[int]:
    """The place of the piece before this one, apart from glue, if it has that role."""
    earlier = [place for place in range(at) if pieces[place].role not in GLUE]
    return [place for place in earlier[-1:] if pieces[place].role == role]


def _covered(pieces: list[Piece], first: int, bare: bool) -> list[int]:
    """A `bare` "no" covers only what comes straight after it: in "no, the large one" it refuses nothing."""
    may_lead = {*GLUE, "ask", "some"} | (
        set() if bare else {*ORDERING, "the", "article", "in", "with", "details", "it", "to"}
    )
    start = next((at for at in range(first, len(pieces)) if pieces[at].role not in may_lead), len(pieces))
    if ("to", "the") in pairwise(roles_of(pieces[first:start])):  # "not on the burger" does not refuse the burger
        return []
    covered: list[int] = []
    for at in range(start, len(pieces)):
        piece, ahead = pieces[at], roles_of(pieces[at + 1 : at + 6])
        if piece.role in NAMING:
            if covered and pieces[covered[-1]].is_extra and not piece.is_extra and piece.role != "unknown":
                break  # "no onions large"
            covered.append(at)
            continue
        joins = piece.role in ("or", "noun", "the") or piece.word in ("and", "&", "any", "of")
        lists = piece.role == "comma" and ahead[:1] == [pieces[at - 1].role] and {"or", "and"} & set(ahead)
        if not covered or not (joins or lists):
            break
    return covered
