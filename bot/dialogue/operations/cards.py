"""A card that a model made has only its calls. Read back into their form, they can be changed like any other."""

from dataclasses import replace
from typing import Any

from bot.dialogue.form import EACH, Form, Slot, calls_for
from bot.domain.state import THING, Line, Option, Task, new_line_id
from bot.tools.conversation import Conversation


def read_from_its_card(task: Task, form: Form, conversation: Conversation) -> Task:
    """The task stays empty if the form cannot hold all that its calls say."""
    asked = next(turn for turn in conversation.earlier if turn.id == task.cards[-1])
    calls = [each.call.arguments for each in asked.waiting]
    if any(each.call.tool != task.form for each in asked.waiting):
        return task
    of_a_line = [slot for slot in form.slots if slot.of_a_line]
    rows = [row for call in calls for row in zip(*(_values_at(call, slot.path) for slot in of_a_line), strict=False)]
    lines = tuple(_line(dict(zip(of_a_line, row, strict=True))) for row in rows)
    details = _line({slot: _values_at(calls[0], slot.path)[0] for slot in form.slots if not slot.of_a_line}).values
    read = replace(task, lines=lines, details=Line(values=details), touched=tuple(each.id for each in lines[-1:]))
    return read if calls_for(form, read) == calls else task


def _values_at(node: Any, path: tuple[str, ...]) -> list[Any]:
    """One value or, below a list of lines, one for each. None stands for one that is not there."""
    if not path:
        return [node]
    below = (node or []) if path[0] == EACH else [(node or {}).get(path[0])]
    return [value for each in below for value in _values_at(each, path[1:])]


def _line(values: dict[Slot, Any]) -> Line:
    line = Line(new_line_id())
    for slot, value in values.items():
        if value is None:
            continue
        if slot.name == THING:
            line = replace(line, thing=Option(value, str(value)))  # `fill` gives it its name
        elif slot.kind == "quantity":
            line = replace(line, quantity=value)
        else:
            line = replace(line, values=line.values | {slot.name: value})
    return line
