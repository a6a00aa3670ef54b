"""A wish as a line: its thing, and each of its values in the slot where it belongs."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from bot.dialogue.form import Form, Slot
from bot.dialogue.phrase import Meaning, Piece
from bot.dialogue.wishes import Wish
from bot.domain.state import THING, Line, Option
from bot.language.words import keywords

SIDES = {"from": keywords("origin source departure") | {"from"}, "to": keywords("destination target arrival") | {"to"}}


def line_of(wish: Wish, form: Form, like: Line | None = None, of_a_line: bool = True) -> Line:
    """`like` is the line that it changes. Words that fit several options leave a doubt, for a question to settle."""
    things = list(dict.fromkeys(wish.things))
    things = [each for each in things if has_values(form, each, wish.values)] or things
    line = Line(thing=things[0] if len(things) == 1 else None, quantity=wish.count)
    if len(things) > 1:
        line.doubts[THING] = tuple(things)
    for piece in wish.values:
        meanings = _likeliest(piece, wish, form, things or ([like.thing] if like and like.thing else []), line, like)
        if meanings and meanings[0].slot.of_a_line == of_a_line:
            _put(line, meanings[0].slot, tuple(dict.fromkeys(each.option for each in meanings)), piece)
    # "Thin crust, with the crust well done" needs no question.
    doubts = {slot: each for slot, each in line.doubts.items() if not any(one.value in line.chosen for one in each)}
    return replace(line, doubts=doubts)


def inheriting(said: Line, source: Line) -> Line:
    """With the choices of another line that it does not make itself, and its thing if it names none."""
    values = {slot: value for slot, value in source.values.items() if slot not in said.doubts} | said.values
    if said.thing or THING in said.doubts:
        return replace(said, values=values)
    doubt = {THING: source.doubts[THING]} if THING in source.doubts else {}
    return replace(said, thing=source.thing, values=values, doubts=said.doubts | doubt)


def _put(line: Line, slot: Slot, options: tuple[Option, ...], piece: Piece) -> None:
    value = not piece.refused if slot.kind == "flag" else options[0].value
    if len(options) > 1:
        line.doubts[slot.name] = options
    elif slot.many:
        line.values[slot.name] = list(dict.fromkeys([*line.values.get(slot.name, ()), value]))
    elif slot.options and line.values.get(slot.name, value) != value:  # "in red or blue"
        either = (line.values.pop(slot.name), value)
        line.doubts[slot.name] = tuple(each for each in slot.options if each.value in either)
    else:
        line.values[slot.name] = value


def has_values(form: Form, thing: Option, values: Sequence[Piece]) -> bool:
    """Whether a thing comes in all the ways that are wanted."""
    return all(
        any(form.offers(thing, each.slot.name, each.option.value) for each in piece.meanings)
        for piece in values
        if not piece.refused
    )


def left_out_of(line: Line, form: Form) -> set[Any]:
    return {each for slot in form.slots if slot.leaves_out for each in line.values.get(slot.name, ())}


def options_in(values: Iterable[Piece]) -> list[Any]:
    return [each.option.value for piece in values for each in piece.meanings]


def _likeliest(
    piece: Piece, wish: Wish, form: Form, things: list[Option], line: Line, like: Line | None
) -> list[Meaning]:
    """The meanings of a value in the one slot that fits it best."""
    meanings = [each for each in piece.meanings if each.slot.leaves_out == piece.refused or each.slot.kind == "flag"]
    offered = [
        each for each in meanings if any(form.offers(thing, each.slot.name, each.option.value) for thing in things)
    ]
    meanings = offered or meanings
    meanings = [each for each in meanings if each.option.label.lower() == piece.word] or meanings
    doubted = [each for each in meanings if like and each.option in like.doubts.get(each.slot.name, ())]
    meanings = doubted or meanings
    at = wish.pieces.index(piece) if piece in wish.pieces else 0
    before, after = (wish.pieces[each].word if 0 <= each < len(wish.pieces) else "" for each in (at - 1, at + 1))
    beside = keywords(before, after) | SIDES.get(before, frozenset())

    def fit(meaning: Meaning) -> tuple[bool, bool]:
        slot = meaning.slot
        return bool(beside & (slot.cues | {slot.noun})), slot.many or slot.name not in line.values

    best = max(meanings, key=fit, default=None)
    return [each for each in meanings if best and each.slot is best.slot]
