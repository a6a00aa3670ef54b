"""What people type in place of a sentence: a list, "tea x2" and "*coffee"."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from bot.dialogue.phrase import ASKING, CHANGING, JOINING, Piece, mood_of, roles_of
from bot.language.words import ENGLISH, phrases

BEFORE_A_TRAILING_COUNT = tuple(phrases(ENGLISH["before_a_trailing_count"]))
STARRED = re.compile(r"\*[^*\s][^*\n]*|[^*\n]*[^*\s]\*")


def written_out(pieces: Sequence[Piece], text: str) -> list[Piece]:
    if STARRED.fullmatch(text.strip()):
        return [Piece("meant"), *pieces]
    lines = [list(line) for _, line in groupby(pieces, lambda piece: text.count("\n", 0, piece.start))]
    items = [at for at, line in enumerate(lines) if "thing" in roles_of(line)]
    if len(items) < 2 or (mood := mood_of(pieces)) in CHANGING:
        return _with_marked_counts_first(pieces, text)
    is_an_order = mood not in ASKING or mood == "need"
    written = [piece for line in lines[: items[0]] for piece in line]
    if is_an_order:  # a heading such as "three for the office:" only announces them
        written = [piece for piece in written if piece.role not in ("unknown", "count", "category", "noun")]
    for line in lines[items[0] :]:
        written += _as_an_item(line, text, is_an_order) if "thing" in roles_of(line) else line
    return written


def _as_an_item(line: list[Piece], text: str, is_an_order: bool) -> list[Piece]:
    """Read "Ann: tea, large, 2" as "and 2 tea large"."""
    colon = next((at for at, piece in enumerate(line) if piece.word == ":"), len(line))
    if "thing" in roles_of(line[colon:]) and not mood_of(line[:colon]) and "count" not in roles_of(line[:colon]):
        line = line[colon + 1 :]
    roles = roles_of(line)
    is_a_sentence = mood_of(line) or roles.count("unknown") > 1 or ("count", "unknown") in pairwise(roles)
    if is_a_sentence or roles.count("thing") > 1 or roles.count("count") > 1:
        return _with_marked_counts_first(line, text)
    at = roles.index("count") if "count" in roles else len(line)
    amount = line[at : at + 2] if roles[at + 1 : at + 2] in (["noun"], ["portion"]) else line[at : at + 1]
    rest = [piece for piece in line if piece not in amount and piece.role not in ("comma", "article")]
    return [Piece("and"), *(amount or [Piece("article")] * is_an_order), *rest, Piece("comma")]


def _with_marked_counts_first(pieces: Sequence[Piece], text: str) -> list[Piece]:
    """In "tea x2 coffee (3)", each count is of the thing before it."""
    ordered: list[Piece] = []
    start = 0  # of the last thing's words
    for piece in pieces:
        said = roles_of(ordered[start:])
        is_marked = piece.role == "count" and text[: piece.start].lower().rstrip(" :").endswith(BEFORE_A_TRAILING_COUNT)
        if is_marked and said.count("thing") == 1 and "count" not in said:
            first = start + next(at for at, role in enumerate(said) if role in ("article", "the", "value", "thing"))
            if ordered[first].role in ("article", "the"):
                del ordered[first]
            ordered.insert(first, piece)
            start = len(ordered)
            continue
        if piece.role == "thing":
            joiners = [at for at, role in enumerate(said) if role in JOINING]
            start += max(joiners, default=len(said) if "thing" in said else 0)
        ordered.append(piece)
    return ordered
