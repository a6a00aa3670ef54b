"""Edits that rest on the last change: undo it, bring back what it removed, or make it to another line."""

from dataclasses import replace
from typing import Any

from bot.dialogue.phrase import roles_of
from bot.dialogue.targets import Targets
from bot.dialogue.wishes import Wish
from bot.domain.commands import Add, Edit, Remove, Set
from bot.domain.state import Line, Task, new_line_id


def looking_back(wish: Wish, task: Task, targets: Targets) -> list[Edit]:
    """Empty if the wish does not look back."""
    if wish.has("undo") and not wish.things:
        return _undoing(task, list(task.changed))
    if wish.values or wish.count or wish.refused or wish.has("article", "only", "more", "another", "all"):
        return []
    if wish.has("the") and not targets.matching(wish):
        return _bringing_back(wish, task)
    names_a_line = (wish.things and wish.has("the")) or wish.has("position", "other")
    is_for_the_change = wish.mood in ("", "meant") or (wish.has("to") and wish.mood != "remove")
    if names_a_line and is_for_the_change and len(lines := targets.matching(wish)) == 1:
        return _redirecting(wish, task, lines[0])
    return []


def _undoing(task: Task, ids: list[int]) -> list[Edit]:
    removals = [Remove(line.id) for line in task.lines if line.id in ids]
    return [*removals, *(Add(old) for id in ids if (old := task.changed[id]))]


def _bringing_back(wish: Wish, task: Task) -> list[Edit]:
    """As in "I do want the tea after all". It takes the place of what took its place, unless it is wanted as well."""
    gone = [old for old in task.changed.values() if old and old.thing in wish.things]
    if not gone or (wish.mood == "remove" and not any("back" in piece.word for piece in wish.pieces)):
        return []
    if wish.has("add", "also", "and"):
        return [Add(replace(old, id=new_line_id())) for old in gone]
    return _undoing(task, [old.id for old in gone])


def _redirecting(wish: Wish, task: Task, target: Line) -> list[Edit]:
    """ "The pie too" repeats the change, and "no, on the pie" moves it."""
    repeats = wish.has("also", "same") or roles_of(wish.pieces[:1]) == ["and"]
    is_new = {line.id: task.changed[line.id] is None for line in task.lines if line.id in task.changed}
    changed = [line for line in task.lines if line.id in is_new and line != target]
    sources = [line for line in changed if _gain(task, line) != Line() and (wish.has("same") or not is_new[line.id])]
    if len(sources) != 1:
        return []
    change = Set(replace(_gain(task, sources[0]), id=target.id))
    return [change] if repeats else [*_undoing(task, [sources[0].id]), change]


def _gain(task: Task, line: Line) -> Line:
    """The count and the values that the last change gave it. Of a new line, only its extras."""
    old = task.changed[line.id]
    values: dict[str, Any] = {}
    for slot, value in line.values.items():
        had = old.values.get(slot) if old else None
        if isinstance(value, list) and (added := [each for each in value if each not in (had or ())]):
            values[slot] = added
        elif old and not isinstance(value, list) and value != had:
            values[slot] = value
    return Line(quantity=line.quantity if old and old.count != line.count else 0, values=values)
