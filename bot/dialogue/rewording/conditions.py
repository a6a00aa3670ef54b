"""An order with a condition: "a red one if you have it, otherwise blue", or "the kite, if it is under $20"."""

from collections.abc import Callable, Sequence
from itertools import dropwhile, takewhile

from bot.dialogue.phrase import ORDERING, Piece
from bot.dialogue.wishes import slots_in

# Whether a thing is for sale with those values, for no more than that amount, if there is one.
CanBeHad = Callable[[Piece, Sequence[Piece], float | None], bool]


def with_conditions_settled(pieces: Sequence[Piece], can_be_had: CanBeHad) -> list[Piece]:
    """Only one of two choices is ordered. A condition that the shop's data cannot settle leaves a question."""
    if not _of(pieces, "otherwise"):
        return _within_its_limit(pieces, can_be_had)
    before, first, fallback = _parts(pieces)
    things, values = _of(first, "thing"), _of(first, "value")
    has_a_first_choice = len(things) == 1 or (not things and _of(first, "have") and _of(fallback, "thing"))
    if not (_of(pieces, *ORDERING, "count", "article") and has_a_first_choice and _is_one_choice(fallback)):
        return list(pieces)
    condition = list(dropwhile(lambda piece: piece.word != "if", first))
    if things and _of(condition, "unknown"):
        return [Piece("ask"), *things, *_of(condition, "unknown")]
    if things and can_be_had(things[0], values, _limit(first)):
        return [*before, Piece("take"), *_amount(first), *values, *things]
    goods = _of(fallback, "value", "thing")
    if not _of(fallback, "thing"):  # it is the same thing, in another way
        goods += [*(each for each in values if not slots_in([each]) & slots_in(goods)), *things]
    return [*before, Piece("take"), *(_amount(fallback) or _amount(first)), *goods]


def _within_its_limit(pieces: Sequence[Piece], can_be_had: CanBeHad) -> list[Piece]:
    """What costs more than the customer will pay is priced, and not ordered."""
    things = _of(pieces, "thing")
    has_a_limit = _of(pieces, "take") and _limit(pieces) and len(things) == 1 and len(things[0].meanings) == 1
    is_too_dear = has_a_limit and not can_be_had(things[0], _of(pieces, "value"), _limit(pieces))
    return [Piece("price"), *things] if is_too_dear else list(pieces)


def _limit(choice: Sequence[Piece]) -> float | None:
    amounts = _of(choice, "money") if _of(choice, "under", "or_less") else []
    return float(amounts[0].number) if amounts else None


def _is_one_choice(fallback: Sequence[Piece]) -> bool:
    """Unlike the end of "a tea if it's not too late, and a scone"."""
    has_more = len(_of(fallback, "thing")) > 1 or _of(fallback, "unknown", "and", "also")
    return bool(_of(fallback, "thing", "value")) and not has_more


def _parts(pieces: Sequence[Piece]) -> tuple[list[Piece], list[Piece], list[Piece]]:
    """What is ordered whatever happens, the first choice, and the fallback."""
    cut = next(at for at, piece in enumerate(pieces) if piece.role == "otherwise")
    if not _of(pieces[cut:], "thing", "value"):  # "tea if you have it, coffee if not"
        cut = max((at for at, piece in enumerate(pieces[:cut]) if piece.role == "comma"), default=cut)
    things = [at for at, piece in enumerate(pieces[:cut]) if piece.role == "thing"]
    joiners = [at + 1 for at in range(*things[-2:]) if pieces[at].role in ("and", "comma")] if len(things) > 1 else []
    start = max(joiners, default=0)
    return list(pieces[:start]), list(pieces[start:cut]), list(pieces[cut:])


def _amount(choice: Sequence[Piece]) -> list[Piece]:
    """The number of "if there is one left" counts nothing."""
    is_led_by_it = any(piece.word == "if" for piece in choice[:2])
    said = choice if is_led_by_it else list(takewhile(lambda piece: piece.word != "if", choice))
    return _of(said, "count")[:1] + _of(said, "noun")[:1] if _of(said, "count") else []


def _of(pieces: Sequence[Piece], *roles: str) -> list[Piece]:
    return [piece for piece in pieces if piece.role in roles]
