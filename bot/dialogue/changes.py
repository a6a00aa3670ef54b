"""The edits that change one line as a wish says."""

from dataclasses import replace
from typing import Any

from bot.dialogue.form import Form
from bot.dialogue.lines import left_out_of, options_in
from bot.dialogue.phrase import roles_of
from bot.dialogue.reduce import edited
from bot.dialogue.wishes import Wish
from bot.domain.commands import Add, Adjust, Edit, Remove, Set
from bot.domain.state import Line, Task, new_line_id


def changing(line: Line, change: Line, form: Form, new: Wish, old: Wish) -> list[Edit]:
    """`change` is what `new` says, as a line. `old` is what the customer said that it replaces, and may be empty."""
    if any(piece.word in ("0", "zero") for piece in new.of("count")):
        return [Remove(line.id)]
    drop = _dropped(line, change, form, new, old)
    put_back = () if new.has("some") else tuple(left_out_of(line, form) & set(options_in(new.values)) - set(drop))
    drop += put_back  # "onions are fine after all" asks for no more than the usual
    change = replace(change, id=line.id, values=_less(change.values | _left_out(line, change, form), put_back))
    share = _share(new, old)
    makes_it_differ = change.values or drop or change.thing not in (None, line.thing)
    if 0 < share < line.count and form.has_many_lines and makes_it_differ:
        (changed,) = edited(Task(form.name, (line,)), Set(replace(change, quantity=share), drop)).lines
        return [Adjust(line.id, -share), Add(replace(changed, id=new_line_id()))]
    return [Set(change, drop)]


def _less(values: dict[str, Any], unwanted: tuple[Any, ...]) -> dict[str, Any]:
    return {
        slot: [each for each in value if each not in unwanted] if isinstance(value, list) else value
        for slot, value in values.items()
    }


def _share(new: Wish, old: Wish) -> int:
    """How many of the line are meant, as in "make one of them blue". 0 for all."""
    is_some_of_them = new.has("of_them") or (new.has("to") and new.mood != "change")  # "add cheese to one"
    is_one_of_them = new.count == 1 and new.has("change") and not new.has("it", "only", "to")
    is_only_a_share = roles_of(new.pieces[:2]) in (["count", "with"], ["count", "not"])  # "one with no ice"
    return int(old.count or (new.count if is_some_of_them or is_one_of_them or is_only_a_share else 0))


def _left_out(line: Line, change: Line, form: Form) -> dict[str, list[Any]]:
    """An extra that was asked for is only taken off. Any other that is refused is to be left out."""
    left_out = {}
    for slot in (each.name for each in form.slots if each.leaves_out and each.name in change.values):
        asked_for = [each for each in line.chosen if each not in line.values.get(slot, ())]
        left_out[slot] = [each for each in change.values[slot] if each not in asked_for]
    return left_out


def _dropped(line: Line, change: Line, form: Form, new: Wish, old: Wish) -> tuple[Any, ...]:
    """The values that a change takes off a line."""
    drop = options_in(piece for piece in new.values if piece.refused)
    if not old.things and not old.has("one"):  # "swap the onions for olives"
        drop += options_in(piece for piece in old.values if piece.is_extra)
    may_replace_extras = not drop and not old.values
    for slot in (each for each in form.slots if each.name in line.values):
        value = line.values[slot.name]
        replaces = may_replace_extras and slot.name in change.values
        if not slot.many:
            drop += [value] if change.thing and not form.offers(change.thing, slot.name, value) else []
        elif (new.has("plain") and not slot.leaves_out) or (replaces and new.has("only")):
            drop += value
        elif replaces and new.has("instead", "meant"):
            drop += value[-1:]
    return tuple(drop)
