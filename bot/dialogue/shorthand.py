"""What people type in place of a sentence: a list, "tea x2", "two each" and "*coffee"."""

import re
from collections.abc import Sequence
from itertools import groupby, takewhile

from bot.dialogue.phrase import ASKING, CHANGING, JOINING, ORDERING, Piece, mood_of, roles_of
from bot.dialogue.wishes import slots_in
from bot.language.words import ENGLISH, phrases

BEFORE_A_TRAILING_COUNT = tuple(phrases(ENGLISH["before_a_trailing_count"]))
OF_EACH = frozenset(phrases(ENGLISH["of_each"]))
OF_A_PLAIN_ORDER = {"thing", "value", "count", "noun", "all", "the", "article", "in", "to", "with", "filler", *JOINING}
OF_ONE_THING = ("value", "noun", "the", "article", "count", "of_them", "filler")  # what stands before it
STARRED = re.compile(r"\*[^*\s][^*\n]*|[^*\n]*[^*\s]\*")


def written_out(pieces: Sequence[Piece], text: str) -> list[Piece]:
    pieces = _shared_out(_one_in_each_way(list(pieces)))
    if STARRED.fullmatch(text.strip()):
        return [Piece("meant"), *pieces]
    lines = [list(line) for _, line in groupby(pieces, lambda piece: text.count("\n", 0, piece.start))]
    items = [line for line in lines if "thing" in roles_of(line)]
    if len(lines) < 2 or not items or mood_of(pieces) in CHANGING:
        return _with_marked_counts_first(pieces, text)
    is_an_order = mood_of(pieces) not in ASKING or mood_of(pieces) == "need"
    heading = [piece for line in lines[: lines.index(items[0])] for piece in line]
    if is_an_order:  # "three for the office:" only announces them
        heading = [piece for piece in heading if piece.role not in ("unknown", "count", "category", "noun")]
    listed = [
        _as_an_item(line, text, is_an_order) if line in items else line for line in lines[lines.index(items[0]) :]
    ]
    return [*heading, *(piece for line in listed for piece in line)]


def _one_in_each_way(pieces: list[Piece]) -> list[Piece]:
    """ "The red and the blue mug" are two mugs, and so are "red and blue, one of each"."""
    roles, values = roles_of(pieces), [piece for piece in pieces if piece.role == "value"]
    ways = [each for each in values if sum(bool(slots_in([each], single=True) & slots_in([one])) for one in values) > 1]
    is_each = any(piece.word in OF_EACH for piece in pieces) or "and the value" in " ".join(roles)
    is_plain = set(roles) <= {*ORDERING, *OF_A_PLAIN_ORDER} and roles.count("thing") <= 1 and roles.count("count") <= 1
    if not (is_each and is_plain and ways and len({frozenset(slots_in([each])) for each in ways}) == 1):
        return pieces
    count = next((piece for piece in pieces if piece.role == "count"), Piece("count", number=1))
    goods = [piece for piece in pieces if piece.role in ("thing", "value") and piece not in ways]
    listed = [piece for way in ways for piece in (Piece("and"), count, way, *goods)]
    return [*(piece for piece in pieces if piece.role in ORDERING), *listed[1:]]


def _shared_out(pieces: list[Piece]) -> list[Piece]:
    """Read "a tea and a coffee, two of each" and "two each of the tea and the coffee" as "two tea and two coffee"."""
    roles = roles_of(pieces)
    if roles.count("thing") < 2 or mood_of(pieces) not in ("", *ORDERING) or any(each.refused for each in pieces):
        return pieces
    first, after_last = roles.index("thing"), len(roles) - roles[::-1].index("thing")
    end = roles.index("comma", after_last) if "comma" in roles[after_last:] else len(roles)
    start = roles.index("all") + 1 if "all" in roles[:first] else 0
    of_each = [piece for piece in pieces[:start] + pieces[end:] if piece.role not in ORDERING]
    is_counted = any(piece.role == "count" and piece.number != 1 for piece in pieces[start:end])
    counts = [piece for piece in of_each if piece.role == "count"][:1]
    values = [piece for piece in of_each if piece.role == "value"]
    is_plain = "all" in roles_of(of_each) and set(roles_of(of_each)) <= OF_A_PLAIN_ORDER
    if not is_plain or (counts and is_counted) or not (counts or values):
        return pieces
    written = [piece for piece in pieces[:start] if piece.role in ORDERING]
    for piece in pieces[start:end]:
        if piece.role == "thing":
            own = list(takewhile(lambda each: each.role in OF_ONE_THING, reversed(written)))[::-1]
            kept = [each for each in own if each.role == "value" or not counts]
            written[len(written) - len(own) :] = [*counts, *kept]
        written += [piece, *values] if piece.role == "thing" else [piece]
    return written


def _as_an_item(line: list[Piece], text: str, is_an_order: bool) -> list[Piece]:
    """Read "Ann: tea, large, 2" as "and 2 tea large"."""
    colon = next((at for at, piece in enumerate(line) if piece.word == ":"), len(line))
    if "thing" in roles_of(line[colon:]) and not mood_of(line[:colon]) and "count" not in roles_of(line[:colon]):
        line = line[colon + 1 :]
    roles = roles_of(line)
    if roles.count("thing") > 1 or roles.count("count") > 1 or mood_of(line) or roles.count("unknown") > 1:
        return _with_marked_counts_first(line, text)
    at = roles.index("count") if "count" in roles else len(line)
    amount = line[at : at + 2] if roles[at + 1 : at + 2] in (["noun"], ["portion"]) else line[at : at + 1]
    rest = [piece for piece in line if piece not in amount and piece.role not in ("comma", "article")]
    return [Piece("and"), *(amount or [Piece("article")] * is_an_order), *rest]


def _with_marked_counts_first(pieces: Sequence[Piece], text: str) -> list[Piece]:
    """In "tea x2 coffee (3)", each count is of the thing before it."""
    ordered: list[Piece] = []
    start = 0  # of the last thing's words
    for piece in pieces:
        said = roles_of(ordered[start:])
        is_marked = text[: piece.start].lower().rstrip(" :").endswith(BEFORE_A_TRAILING_COUNT)
        if piece.role == "count" and is_marked and said.count("thing") == 1 and "count" not in said:
            first = start + next(at for at, role in enumerate(said) if role in ("article", "the", "value", "thing"))
            ordered[first : first + (ordered[first].role in ("article", "the"))] = [piece]
            start = len(ordered)
            continue
        if piece.role == "thing":
            joiners = [at for at, role in enumerate(said) if role in JOINING]
            start += max(joiners, default=len(said) if "thing" in said else 0)
        ordered.append(piece)
    return ordered
