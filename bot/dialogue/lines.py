"""A wish as a line: its thing, and each of its values in the slot where it belongs."""

from collections.abc import Iterable, Sequence
from typing import Any

from bot.dialogue.form import Form
from bot.dialogue.phrase import Meaning, Piece
from bot.dialogue.wishes import Wish
from bot.domain.state import THING, Line, Option
from bot.language.words import keywords

SIDES = {"from": keywords("origin source departure") | {"from"}, "to": keywords("destination target arrival") | {"to"}}


def line_of(wish: Wish, form: Form, like: Line | None = None, of_a_line: bool = True) -> Line:
    """`like` is the line that it changes. Words that fit several options leave a doubt, for a question to settle."""
    things = list(dict.fromkeys(wish.things))
    things = [each for each in things if has_values(form, each, wish.values)] or things
    thing = things[0] if len(things) == 1 else None
    values: dict[str, Any] = {}
    doubts = {THING: tuple(things)} if len(things) > 1 and of_a_line else {}
    for piece in wish.values:
        meanings = _likeliest(piece, wish, form, things or ([like.thing] if like and like.thing else []), values, like)
        if not meanings or meanings[0].slot.of_a_line != of_a_line:
            continue
        slot, options = meanings[0].slot, tuple(dict.fromkeys(each.option for each in meanings))
        value = not piece.refused if slot.kind == "flag" else options[0].value
        if len(options) > 1:
            doubts[slot.name] = options
        elif slot.many:
            values[slot.name] = list(dict.fromkeys([*values.get(slot.name, ()), value]))
        elif values.setdefault(slot.name, value) != value:
            doubts[slot.name] = tuple(
                each for each in slot.options if each.value in (values.pop(slot.name, None), value)
            )
    for slot_name, options in list(doubts.items()):  # "thin crust, with the crust well done" needs no question
        if any(each.value in _said(values, slot_name) for each in options):
            del doubts[slot_name]
    # A count such as "one and a half" is kept as it is, to be refused with a reason.
    return Line(thing=thing if of_a_line else None, quantity=wish.count, values=values, doubts=doubts)  # type: ignore[arg-type]


def has_values(form: Form, thing: Option, values: Sequence[Piece]) -> bool:
    """Whether a thing comes in all the ways that are wanted."""
    return all(
        any(form.offers(thing, each.slot.name, each.option.value) for each in piece.meanings)
        for piece in values
        if not piece.refused
    )


def options_in(values: Iterable[Piece]) -> list[Any]:
    return [each.option.value for piece in values for each in piece.meanings]


def _likeliest(
    piece: Piece, wish: Wish, form: Form, things: list[Option], filled: dict[str, Any], like: Line | None
) -> list[Meaning]:
    """The meanings of a value in the one slot that fits it best."""
    meanings = [each for each in piece.meanings if each.slot.leaves_out == piece.refused or each.slot.kind == "flag"]
    offered = [
        each for each in meanings if any(form.offers(thing, each.slot.name, each.option.value) for thing in things)
    ]
    meanings = offered or meanings
    doubted = [each for each in meanings if like and each.option in like.doubts.get(each.slot.name, ())]
    meanings = doubted or meanings
    at = wish.pieces.index(piece) if piece in wish.pieces else 0
    before, after = (
        wish.pieces[each].text.lower() if 0 <= each < len(wish.pieces) else "" for each in (at - 1, at + 1)
    )
    beside = keywords(before, after) | SIDES.get(before, frozenset())

    def fit(meaning: Meaning) -> tuple[bool, bool]:
        slot = meaning.slot
        return bool(beside & (slot.cues | {slot.noun})), slot.many or slot.name not in filled

    best = max(meanings, key=fit, default=None)
    return [each for each in meanings if best and each.slot is best.slot]


def _said(values: dict[str, Any], slot: str) -> list[Any]:
    value = values.get(slot)
    return value if isinstance(value, list) else [value]
