"""What a thing is wanted for. In "a lid for my teapot", only the lid is wanted."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from bot.dialogue.phrase import CHANGING, JOINING, NAMING, Piece, mood_of, roles_of
from bot.dialogue.remarks import POINTERS, WORDS

LONGEST_OPENING = 5  # pieces, as in "to keep next to my"


def without_purposes(pieces: Sequence[Piece], new: Sequence[Piece], has_a_focus: bool) -> list[Piece]:
    """`new` are the things that have not been ordered. One that has may be what an extra is for."""
    kept, at = _with_whom_it_is_for_as_a_word(pieces, new), 0
    while (at := at + 1) < len(kept):
        purpose = _purpose_at(kept[at:])
        things = [each for each in purpose if each.role == "thing"]
        if not things or not all(each in new for each in things) or mood_of(kept[:at]) in CHANGING:
            continue
        leading = list(takewhile(lambda each: each.role not in JOINING, reversed(kept[:at])))
        wanted = next((each for each in leading if each.role == "thing"), None)
        has_a_subject = has_a_focus or "thing" in roles_of(kept[:at])
        points = has_a_subject and not {"count", *POINTERS}.isdisjoint(roles_of(leading))
        is_only_a_word = not any(each.whole for each in things)
        if wanted and (fitting := tuple(each for each in wanted.meanings if each in things[-1].meanings)):
            kept[at : at + len(purpose)] = []  # "food for my puppy" is "puppy food"
            kept[kept.index(wanted)] = replace(wanted, text=f"{things[-1].text} {wanted.text}", meanings=fitting)
        elif wanted and len(wanted.meanings) > 1 and is_only_a_word and " " not in things[0].text:
            kept[at : at + len(purpose)] = map(_as_a_word, purpose)
        elif wanted or points or (is_only_a_word and _names_only_others(kept, things)):
            kept[at : at + len(purpose)] = []
    return kept


def _with_whom_it_is_for_as_a_word(pieces: Sequence[Piece], new: Sequence[Piece]) -> list[Piece]:
    """In "my cat needs a bed", the cat is not the Cat Biscuits."""
    marked = list(pieces)
    for at, (before, piece, after) in enumerate(zip(pieces, pieces[1:], pieces[2:], strict=False), 1):
        acts = after.role in ("want", "need") or after.word in WORDS["weak_verbs"]
        acts |= before.word in WORDS["owners"] and roles_of(pieces[at - 2 : at - 1]) in ([], ["stop"], ["comma"])
        following = takewhile(lambda each: each.role not in JOINING, pieces[at + 1 :])
        if before.role == "the" and piece in new and not piece.whole and acts and "thing" in roles_of(list(following)):
            marked[at] = _as_a_word(piece)
    return marked


def _purpose_at(pieces: Sequence[Piece]) -> list[Piece]:
    """Its opening and its name, if these pieces begin with one."""
    if pieces[0].word.partition(" ")[0] not in WORDS["purposes"]:
        return []
    opening = _opening(pieces)
    name = list(takewhile(lambda each: each.role in NAMING or each.word in WORDS["ages"], pieces[len(opening) :]))
    while name and name[-1].role == "value":
        name.pop()
    following = pieces[len(opening) + len(name) :][:1]
    begins_another = any(each.word.startswith("for") for each in following)  # "tea for the kid coffee for me"
    return [*opening, *name] if opening and not begins_another else []


def _opening(pieces: Sequence[Piece]) -> list[Piece]:
    """As "for", "for a", "on my" and "to go with the" are. "On the" and "in a" say how a thing is wanted."""
    if pieces[0].word == "for" and roles_of(pieces[1:2]) == ["thing"]:
        return [pieces[0]]
    leading = list(takewhile(lambda each: each.role not in ("thing", "value", *JOINING), pieces[:LONGEST_OPENING]))
    for length, last in enumerate(leading[1:], 2):
        has_a_verb = length > 2 and pieces[0].word not in ("on", "in", "for")
        word = last.word.rpartition(" ")[2]
        if word in WORDS["owners"] or word in WORDS["articles"]:
            is_short = length == 2 and (word in WORDS["owners"] or pieces[0].word == "for")
            return leading[:length] if is_short or has_a_verb else []
    return []


def _names_only_others(pieces: Sequence[Piece], things: Sequence[Piece]) -> bool:
    others = [each for piece in pieces if piece.role == "thing" and piece not in things for each in piece.meanings]
    return bool(others) and not any(each in others for piece in things for each in piece.meanings)


def _as_a_word(piece: Piece) -> Piece:
    """It still helps a search to choose."""
    if piece.role in NAMING:
        return replace(piece, role="unknown", meanings=())
    return piece if piece.role in ("to", "the", "article") else replace(piece, role="filler")
