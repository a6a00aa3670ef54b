"""An order with a condition: "a red one if you have it, otherwise blue", or "the kite, if it is under $20"."""

from collections.abc import Callable, Sequence
from itertools import dropwhile, takewhile

from bot.dialogue.phrase import ORDERING, Piece
from bot.dialogue.wishes import Wish, slots_in

# Whether a thing is for sale with those values, for no more than that amount, if there is one.
CanBeHad = Callable[[Piece, Sequence[Piece], float | None], bool]


def with_conditions_settled(pieces: Sequence[Piece], can_be_had: CanBeHad) -> list[Piece]:
    """Only one of two choices is ordered. A condition that the shop's data cannot settle leaves a question."""
    message = Wish(tuple(pieces))
    if not message.has("otherwise"):
        return _within_its_limit(message, can_be_had)
    before, first, fallback = _parts(message.pieces)
    things, values = first.of("thing"), first.of("value")
    has_a_first_choice = len(things) == 1 or (not things and first.has("have") and fallback.has("thing"))
    if not (message.has(*ORDERING, "count", "article") and has_a_first_choice and _is_one_choice(fallback)):
        return list(pieces)
    condition = Wish(tuple(dropwhile(lambda piece: piece.word != "if", first.pieces)))
    if things and condition.has("unknown"):
        return [Piece("ask"), *things, *condition.of("unknown")]
    if things and can_be_had(things[0], values, _limit(first)):
        return [*before, Piece("take"), *_amount(first), *values, *things]
    goods = fallback.of("value", "thing")
    if not fallback.has("thing"):  # it is the same thing, in another way
        goods += [*(each for each in values if not slots_in([each]) & slots_in(goods)), *things]
    return [*before, Piece("take"), *(_amount(fallback) or _amount(first)), *goods]


def _within_its_limit(message: Wish, can_be_had: CanBeHad) -> list[Piece]:
    """What costs more than the customer will pay is priced, and not ordered."""
    things, limit = message.of("thing"), _limit(message)
    has_a_limit = limit and message.has("take") and len(things) == 1 and len(things[0].meanings) == 1
    is_too_dear = has_a_limit and not can_be_had(things[0], message.of("value"), limit)
    return [Piece("price"), *things] if is_too_dear else list(message.pieces)


def _limit(choice: Wish) -> float | None:
    amounts = choice.of("money") if choice.has("under", "or_less") else []
    return float(amounts[0].number) if amounts else None


def _is_one_choice(fallback: Wish) -> bool:
    """Unlike the end of "a tea if it's not too late, and a scone"."""
    has_more = len(fallback.of("thing")) > 1 or fallback.has("unknown", "and", "also")
    return fallback.has("thing", "value") and not has_more


def _parts(pieces: tuple[Piece, ...]) -> tuple[tuple[Piece, ...], Wish, Wish]:
    """What is ordered whatever happens, the first choice, and the fallback."""
    cut = next(at for at, piece in enumerate(pieces) if piece.role == "otherwise")
    if not Wish(pieces[cut:]).has("thing", "value"):  # "tea if you have it, coffee if not"
        cut = max((at for at, piece in enumerate(pieces[:cut]) if piece.role == "comma"), default=cut)
    things = [at for at, piece in enumerate(pieces[:cut]) if piece.role == "thing"]
    joiners = [at + 1 for at in range(*things[-2:]) if pieces[at].role in ("and", "comma")] if len(things) > 1 else []
    start = max(joiners, default=0)
    return pieces[:start], Wish(pieces[start:cut]), Wish(pieces[cut:])


def _amount(choice: Wish) -> list[Piece]:
    """The number of "if there is one left" counts nothing."""
    is_led_by_it = any(piece.word == "if" for piece in choice.pieces[:2])
    said = choice if is_led_by_it else Wish(tuple(takewhile(lambda piece: piece.word != "if", choice.pieces)))
    return said.of("count")[:1] + said.of("noun")[:1] if said.has("count") else []
