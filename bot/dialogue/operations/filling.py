"""Apply a message to an operation's form, and take the next step: a question, a card, or the read's answer."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.dialogue.edits import Editor
from bot.dialogue.form import Form, Slot, calls_for
from bot.dialogue.operations.forms import Forms
from bot.dialogue.operations.hearing import Heard
from bot.dialogue.operations.in_view import in_view, models_last_words
from bot.dialogue.operations.reading import hear_with_lists, read
from bot.dialogue.operations.unread import pattern_of
from bot.dialogue.phrase import Meaning, Piece
from bot.dialogue.questions import described, next_question, which_line
from bot.dialogue.reduce import reduce
from bot.dialogue.steps import asking, joined, left_out, not_there, saying
from bot.dialogue.targets import Unclear
from bot.domain.commands import Add, Cancel, Edit, Set, Start
from bot.domain.state import THING, Line, Option, Question, Task, new_line_id
from bot.domain.transcript import Call, Step
from bot.locale import gettext, translated
from bot.present.markdown import escape
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool

MOST_LINES = 20


async def fill(
    forms: Forms, conversation: Conversation, task: Task, text: str, asked: str = "", chosen: int = 0
) -> Step:
    """`chosen` is the line that the customer has picked, when asked which they meant."""
    tool = forms.tools[task.form]
    if tool.confidential or task.private:
        conversation.hide_outside_staff_channel()
    if any(slot.required and slot.kind == "complex" for slot in forms.of(tool).slots):
        sorry = gettext(
            "Sorry, **{title}** takes more detail than I can gather here.", title=escape(translated(tool.title))
        )
        return replace(saying(sorry), unanswered=True)

    asked = asked or (task.question.slot if task.question else "")
    form, heard = await hear_with_lists(forms, conversation, tool, task, text, asked)
    things, source = form.slot(THING), forms.sources(tool).get(THING)
    if things and source and source.personal and not (things.options or task.lines or THING in heard.values):
        return replace(saying(_you_have_none(things, tool)), about=tool.name)

    if things:
        task = replace(task, lines=tuple(_as_listed(line, things) for line in task.lines))
    if heard.doubted:
        task = replace(task, details=replace(task.details, doubts={heard.doubted.name: heard.doubted.options}))
    shown = in_view(form, forms.synonyms, task, heard, conversation)
    editor = _editor(form, task, heard, shown, conversation, chosen)
    others = tuple(each for each in conversation.state.tasks if each.form != task.form)
    state = replace(conversation.state, tasks=(*others, task))
    conversation.state = reduce(state, Start(task.form, conversation.turn.created))
    try:
        editor.read([*_without_loose_names(heard.pieces), *_as_pieces(heard, form), *_resized(heard, form, task)])
        edits = editor.edits
        notes = [*left_out(editor.unread), *_uncounted(heard, form)] if tool.write else []
    except Unclear as unclear:
        if unclear.lines:
            return replace(asking(conversation, which_line(unclear.lines, text)), about=tool.name)
        edits, notes = [], [not_there(unclear.words, "order")]
    details = {slot.name: heard.values[slot.name] for slot in _filled(heard, form) if not slot.of_a_line}
    if details:
        edits = [*edits, Set(Line(values=details))]
    conversation.state = reduce(conversation.state, *edits)
    conversation.state = reduce(conversation.state, *_assumed(conversation, form, heard, before=task))
    step = await _next_step(forms, conversation, tool, form, heard, before=task)
    return replace(joined([saying(*notes), step]), about=tool.name)


def _you_have_none(things: Slot, tool: Tool) -> str:
    if tool.write:
        return gettext("You have no {noun} that can still be changed.", noun=escape(things.noun))
    return gettext("You have no {noun} yet.", noun=escape(things.noun))


def _as_listed(line: Line, things: Slot) -> Line:
    """A thing that was known only by its id gets its name."""
    same = (each for each in things.options if line.thing and each.value == line.thing.value)
    return replace(line, thing=next(same, line.thing))


def _editor(
    form: Form, task: Task, heard: Heard, shown: tuple[Option, ...], conversation: Conversation, chosen: int
) -> Editor:
    is_new = len(shown) == 1 and shown[0] not in [line.thing for line in task.lines]
    last_read = conversation.state.read
    was_just_shown = (last_read and last_read.since > task.changed_at) or models_last_words(conversation)
    is_meant = heard.is_all_read and (not task.lines or (heard.orders_it and was_just_shown))
    focus = Line(thing=shown[0]) if is_new and is_meant else None
    if focus and conversation.state.private and not heard.has("thing"):
        conversation.hide()
    return Editor(form, task, focus, shown, chosen=chosen)


def _filled(heard: Heard, form: Form) -> list[Slot]:
    return [slot for slot in form.slots if slot.name in heard.values]


def _as_pieces(heard: Heard, form: Form) -> Iterator[Piece]:
    """A line's values that no list holds, as if the lexicon had found them."""
    for slot in (slot for slot in _filled(heard, form) if slot.of_a_line):
        for value in heard.values[slot.name] if slot.many else [heard.values[slot.name]]:
            option = next((each for each in slot.options if each.value == value), Option(value, str(value)))
            role = "thing" if slot.name == THING else "value"
            yield Piece(role, meanings=(Meaning(slot, option),), whole=True, refused=value is False)


def _resized(heard: Heard, form: Form, task: Task) -> Iterator[Piece]:
    """The size that "bigger" or "smaller" means. Documents list sizes from the smallest up."""
    step = heard.has("bigger") - heard.has("smaller")
    if not step or heard.has("value", "thing"):
        return
    chosen = [value for line in task.lines if line.id in task.touched for value in line.chosen]
    for slot in (slot for slot in form.slots if "size" in slot.cues):
        for at, option in enumerate(slot.options):
            if option.value in chosen and 0 <= at + step < len(slot.options):
                yield Piece("value", meanings=(Meaning(slot, slot.options[at + step]),), whole=True)


def _uncounted(heard: Heard, form: Form) -> list[str]:
    counts = [piece.text for piece in heard.pieces if piece.role == "count" and piece.number > 1]
    is_lost = counts and heard.has("thing") and not form.quantity
    return [gettext("This takes one at a time, so I left out “{words}”.", words=escape(counts[0]))] if is_lost else []


def _without_loose_names(pieces: tuple[Piece, ...]) -> Iterator[Piece]:
    """In "the denim jacket", the word "jacket" does not name the Rain Jacket."""
    for at, piece in enumerate(pieces):
        is_loose = piece.role == "thing" and not piece.whole and at and pieces[at - 1].role == "unknown"
        yield replace(piece, role="unknown", meanings=()) if is_loose else piece


def _assumed(conversation: Conversation, form: Form, heard: Heard, before: Task) -> Iterator[Edit]:
    """What goes without saying: that there is a line, the user's only order, or where they have said that they live."""
    task, things = conversation.state.tasks[-1], form.slot(THING)
    if things and not (before.lines or before.question):
        line = task.lines[0] if task.lines else Line(new_line_id())
        if not task.lines:
            yield Add(line)
        if len(things.options) == 1 and heard.is_all_read and not line.thing:
            yield Set(Line(line.id, things.options[0]))
    places = [slot.name for slot in form.slots if slot.kind == "place" and slot.required]
    for memory in conversation.remembered:
        if home := re.match(rf"{pattern_of('home')} (.+)", memory.rstrip(".")):
            yield Set(Line(values={name: home[1] for name in places if name not in task.details.values}))


async def _next_step(
    forms: Forms, conversation: Conversation, tool: Tool, form: Form, heard: Heard, before: Task
) -> Step:
    task = conversation.state.tasks[-1]
    if form.slot(THING) and not 0 < len(task.lines) <= MOST_LINES:
        conversation.state = reduce(conversation.state, Cancel())
        too_many = gettext("I can take {most} different things at a time. Could you split that up?", most=MOST_LINES)
        return saying(too_many if task.lines else gettext("That leaves nothing, so I have dropped it."))
    if question := next_question(form, task, tool.write):
        return joined([saying(_lead(tool, before, task, question)), asking(conversation, question)])
    if not tool.write:
        return await read(forms, conversation, tool, form, heard)
    calls = tuple(Call(tool.name, arguments) for arguments in calls_for(form, task))
    is_in_vain = before.cards and _is_same(before, task) and not heard.has("check_out")
    lead = gettext("I have changed nothing.") if is_in_vain else ""
    return replace(saying(lead, "\n".join(_ids_explained(form, task))), calls=calls)


def _is_same(before: Task, task: Task) -> bool:
    return (before.lines, before.details) == (task.lines, task.details)


def _lead(tool: Tool, before: Task, task: Task, question: Question) -> str:
    """What stands above a question."""
    if before.question and not before.question.request and _is_same(before, task):
        return gettext("Sorry, I didn't catch that. Say **cancel** to stop.")
    is_asked_again = before.question and (before.question.slot, before.question.line) == (question.slot, question.line)
    if is_asked_again and _described(before) != _described(task):  # or the change would seem to have been ignored
        return _described(task)
    return f"**{escape(translated(tool.title))}**" if tool.write and not (before.question or before.cards) else ""


def _described(task: Task) -> str:
    return "\n".join(f"- {line.quantity or 1} × {escape(described(line))}" for line in task.lines if line.thing)


def _ids_explained(form: Form, task: Task) -> Iterator[str]:
    """The card shows an id as it is sent, so the text says what it stands for."""
    things = form.slot(THING)
    if not things or things.kind != "id":
        return
    for thing in (line.thing for line in task.lines if line.thing):
        if thing.detail or thing.label != str(thing.value):
            meaning = escape(thing.detail) or f"**{escape(thing.label)}**"
            yield f"{escape(things.noun.capitalize())} {escape(str(thing.value))}: {meaning}"
