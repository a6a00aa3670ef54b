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
    supposes = "count" in roles and mood_of(pieces) == "ask" and any(piece.word == "would" for piece in pieces)
    is_only_goods = roles & {"thing", "count"} and not (roles & {"price", "unknown", "also"} or says_please(pieces))
    goes_on = is_only_goods and not mood_of(pieces) and (pieces[0].word in OPENINGS or pieces[-1].word == "?")
    if not (goes_on or (is_only_goods and supposes)):  # "what would four be?"
        return False
    asked = [turn.incoming.text for turn in takewhile(showed_products, reversed(history[-TURNS_BACK:]))]
    return any(span.cue == "price" for text in asked for span in NO_NAMES.link(text))
