"""The one function that changes where a conversation stands. It reads nothing else, and does nothing else."""

from dataclasses import replace
from typing import Any

from bot.domain import commands
from bot.domain.commands import Add, Adjust, Affirm, Ask, Cancel, Command, Deny, Edit, Pick, Remove, Set, Show, Start
from bot.domain.state import DETAILS, THING, DialogueState, Line, Task

MOST_TASKS = 4


def reduce(state: DialogueState, *said: Command) -> DialogueState:
    for command in said:
        state = _apply(state, command)
    return state


def _apply(state: DialogueState, command: Command) -> DialogueState:
    match command:
        case Start(form, now, afresh):
            task = (None if afresh else state.task(form)) or Task(form)
            others = [each for each in state.tasks if each.form != form][1 - MOST_TASKS :]
            return replace(state, tasks=(*others, replace(task, since=now or task.since, reminders=0)))
        case Affirm(card) | Deny(card):
            return replace(state, tasks=tuple(task for task in state.tasks if card not in task.cards))
        case Cancel():
            return replace(state, tasks=state.tasks[:-1])
        case commands.Search(query):
            return replace(state, query=query, focus=None, offered=False, extras=())
        case commands.Look(lines, asks):
            focus = lines[0] if len(lines) == 1 else None
            is_picked = focus is not None and bool(focus.values) and asks in ("", "about")
            return replace(state, focus=focus, offered=is_picked, extras=())
        case commands.ListExtras(names):
            return replace(state, extras=names, focus=None, offered=False)
        case Ask(question) if state.tasks:
            return _with_latest(state, replace(state.tasks[-1], question=question, cards=()))
        case Show(turn) if state.tasks:
            task = state.tasks[-1]
            return _with_latest(state, replace(task, question=None, cards=(*task.cards, turn)))
        case Add() | Set() | Adjust() | Remove() | Pick() if state.tasks:
            return replace(
                _with_latest(state, edited(state.tasks[-1], command)), focus=None, offered=False, query=None, extras=()
            )
        case commands.OfferCard() if state.tasks:
            return _with_latest(state, replace(state.tasks[-1], checking_out=True, unasked=True))
        case commands.Coupon() | commands.CheckOut() if state.tasks:
            return _with_latest(state, replace(state.tasks[-1], cards=()))
    return state


def edited(task: Task, edit: Edit) -> Task:
    """The task remembers how the lines were that one message's edits have changed."""
    after = _edited(task, edit)
    old, new = ({line.id: line for line in each.lines} for each in (task, after))
    changed = {id: old.get(id) for id in old | new if old.get(id) != new.get(id)}
    earlier = task.changed if task.changed_at == task.since else {}
    return replace(after, changed=changed | earlier, changed_at=task.since) if changed else after


def _edited(task: Task, edit: Edit) -> Task:
    """No card shows a task once it is edited."""
    question, task = task.question, replace(task, cards=(), question=None)
    match edit:
        case Add(line):
            return _with_line(replace(task, lines=(*task.lines, line)), line)
        case Set(change, drop) if change.id == DETAILS:
            return replace(task, details=_changed(task.details, change, drop))
        case Set(change, drop) if old := _line(task, change.id):
            return _with_line(task, _changed(old, change, drop))
        case Adjust(number, by) if (old := _line(task, number)) and old.count + by > 0:
            return _with_line(task, replace(old, quantity=old.count + by))
        case Adjust(number) | Remove(number):
            return replace(task, lines=tuple(line for line in task.lines if line.id != number), touched=())
        case Pick(option) if question and question.slot == THING:
            return _edited(task, Set(Line(question.line, option)))
        case Pick(option) if question and question.slot:
            value = [option.value] if question.many else option.value
            return _edited(task, Set(Line(question.line, values={question.slot: value})))
    return task


def _with_latest(state: DialogueState, task: Task) -> DialogueState:
    return replace(state, tasks=(*state.tasks[:-1], task))


def _line(task: Task, number: int) -> Line | None:
    return next((line for line in task.lines if line.id == number), None)


def _with_line(task: Task, new: Line) -> Task:
    """A line that has become the same as another joins it."""
    twin = next((line for line in task.lines if line.id != new.id and _is_same(line, new)), None)
    lines = task.lines
    if twin:
        lines = tuple(line for line in lines if line.id != new.id)
        new = replace(twin, quantity=(twin.quantity or 1) + (new.quantity or 1))
    return replace(task, lines=tuple(new if line.id == new.id else line for line in lines), touched=(new.id,))


def _is_same(one: Line, other: Line) -> bool:
    def unordered(line: Line) -> dict[str, Any]:
        return {
            slot: sorted(map(str, value)) if isinstance(value, list) else value for slot, value in line.values.items()
        }

    if one.doubts or other.doubts or one.apart or not (one.thing and other.thing):
        return False
    return bool(one.thing.value == other.thing.value) and unordered(one) == unordered(other)


def _changed(old: Line, change: Line, drop: tuple[Any, ...]) -> Line:
    """A value that joins one list leaves the others, so that nothing is both added and left out."""
    joining = [each for value in change.values.values() if isinstance(value, list) for each in value]
    values = {}
    for slot, value in old.values.items():
        if isinstance(value, list):
            values[slot] = [each for each in value if each not in drop and each not in joining]
        elif value not in drop and slot not in change.doubts:
            values[slot] = value
    for slot, value in change.values.items():
        values[slot] = [*values.get(slot, ()), *value] if isinstance(value, list) else value

    settled = {*change.values, *([THING] if change.thing else [])}
    doubts = {slot: options for slot, options in old.doubts.items() if slot not in settled} | change.doubts
    thing = None if THING in doubts else change.thing or old.thing
    values = {slot: value for slot, value in values.items() if value != []}
    return Line(old.id, thing, change.quantity or old.quantity, values, doubts, old.apart)
