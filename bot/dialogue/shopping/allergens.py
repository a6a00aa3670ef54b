"""Word of an allergy or a diet, however it is put."""

from collections.abc import Sequence
from dataclasses import replace

from bot.dialogue.phrase import Piece
from bot.language.words import ALLERGENS, DIETS, REACTIONS, stem, tells_of_a_reaction


def with_allergens_refused(pieces: Sequence[Piece]) -> list[Piece]:
    """As eggs are in "eggs give him a rash"."""
    if not tells_of_a_reaction({stem(piece.word) for piece in pieces if piece.role == "unknown"}):
        return list(pieces)
    marked = [replace(each, refused=_is_among(each, ALLERGENS)) if each.role == "unknown" else each for each in pieces]
    return [replace(each, role="allergic") if _is_among(each, REACTIONS) else each for each in marked]


def speaks_of_diet(pieces: Sequence[Piece]) -> bool:
    return any(_is_among(piece, ALLERGENS | DIETS) for piece in pieces)


def _is_among(piece: Piece, listed: frozenset[str]) -> bool:
    """A word that is part of a product's name is not."""
    return piece.role == "unknown" and stem(piece.word) in listed
