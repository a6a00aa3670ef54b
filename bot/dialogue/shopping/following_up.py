"""A message that leaves its question unsaid, because the last one asked it."""

from collections.abc import Sequence
from itertools import takewhile

from bot.dialogue.phrase import Piece, mood_of
from bot.dialogue.requests import NO_NAMES
from bot.domain.parts import Products
from bot.domain.transcript import Turn

OPENINGS = ("and", "for", "so")
PLEASE = ("please", "pls", "plz")
TURNS_BACK = 3


def showed_products(turn: Turn) -> bool:
    return turn.reply is not None and any(isinstance(part, Products) for part in turn.reply.parts)


def says_please(pieces: Sequence[Piece]) -> bool:
    return any(piece.word in PLEASE for piece in pieces)


def goes_on_about_prices(pieces: Sequence[Piece], history: Sequence[Turn]) -> bool:
    """After "how much is the tea?", neither "and the coffee" nor "for two?" is an order."""
    roles = {piece.role for piece in pieces}
    if not roles & {"thing", "count"} or roles & {"price", "unknown", "also"} or mood_of(pieces) or says_please(pieces):
        return False
    if pieces[0].word not in OPENINGS and pieces[-1].word != "?":
        return False
    asked = [turn.incoming.text for turn in takewhile(showed_products, reversed(history[-TURNS_BACK:]))]
    return any(span.cue == "price" for text in asked for span in NO_NAMES.link(text))
