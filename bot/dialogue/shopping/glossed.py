"""What a message in another language needs, once its cues are English, before the rules can read it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from bot.dialogue.phrase import CHANGING, JOINING, Piece, mood_of, roles_of

BEFORE_A_NOUN = ("count", "article", "another", "the", "some")
DESCRIBING = ("thing", "value", "unknown", "noun", "portion", "filler", "more", "in")
LAST_VERBS = ("add", "remove", "change", "keep")


def with_verbs_first(pieces: Sequence[Piece]) -> list[Piece]:
    """German may end on its verb: "Tee und Kaffee entfernen" is read as "remove tea and coffee"."""
    ordered: list[Piece] = []
    start = 0  # of the clause
    for at, piece in enumerate(pieces):
        following = next((each.role for each in pieces[at + 1 :] if each.role != "filler"), "stop")
        if piece.role in LAST_VERBS and following in JOINING:
            ordered.insert(start, piece)
            continue
        is_whole = {*LAST_VERBS, "take", "count"} & set(roles_of(ordered[start:]))
        ordered.append(piece)
        if piece.role in ("comma", "stop", "but") or (piece.role == "and" and is_whole):
            start = len(ordered)
    return ordered


def without_counts_of_the_unknown(pieces: Sequence[Piece], asked: str) -> list[Piece]:
    """In a shop with no "camisetas", "dos camisetas negras" is only words to look for, and changes no line."""
    read = list(pieces)
    for start, opener in enumerate(pieces):
        if opener.role == "thing" and mood_of(pieces) not in CHANGING:
            break  # after something that is sold, the rules leave the unknown out by themselves, and say so
        described = list(takewhile(lambda piece: piece.role in DESCRIBING, pieces[start + 1 :]))
        roles = roles_of(described)
        if opener.role in BEFORE_A_NOUN and "unknown" in roles and "thing" not in roles:
            for at, piece in enumerate([opener, *described], start):
                if piece.role in ("count", "another", "more"):
                    read[at] = replace(piece, role="filler")
                elif piece.role == "value" and all(each.slot.name != asked for each in piece.meanings):
                    read[at] = replace(piece, role="unknown", meanings=())
    return read
