"""Apply a message to an operation's form, and take the next step: a question, a card, or the read's answer."""

from dataclasses import replace
from typing import Any

from bot.dialogue.edits import Editor
from bot.dialogue.form import Form, Slot, calls_for, value_of, words_for
from bot.dialogue.operations.forms import Forms
from bot.dialogue.operations.hearing import Heard, hear
from bot.dialogue.operations.reading import look_up, read
from bot.dialogue.phrase import Piece, lexicon_of
from bot.dialogue.questions import asking_for, objection, which_line
from bot.dialogue.reduce import reduce
from bot.dialogue.steps import asking, joined, left_out, not_there, saying
from bot.dialogue.targets import Unclear
from bot.domain.commands import Add, Cancel, Edit, Set, Start
from bot.domain.state import THING, Line, Option, Question, Task, new_line_id
from bot.domain.transcript import Call, Step
from bot.language.words import ENGLISH, keywords, phrases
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
        return replace(
            saying(f"Sorry, **{escape(tool.title)}** takes more detail than I can gather here."), unanswered=True
        )

    asked = asked or (task.question.slot if task.question else "")
    form, heard = await _hear_with_lists(forms, conversation, tool, task, text, asked)
    things = form.slot(THING)
    if (
        things
        and THING in forms.sources(tool)
        and forms.sources(tool)[THING].personal
        and not things.options
        and THING not in heard.values
        and not task.lines
    ):
        return replace(saying(f"You have no {escape(things.noun)} that I can do that for."), about=tool.name)

    state = reduce(conversation.state, Start(task.form, conversation.turn.created, afresh=True))
    state = replace(state, tasks=(*state.tasks[:-1], replace(task, since=conversation.turn.created, reminders=0)))
    notes: list[str] = []
    try:
        edits, unread = _edits(form, task, heard, conversation, chosen)
        notes = left_out(unread) if tool.write else []
    except Unclear as unclear:
        if unclear.lines:
            conversation.state = state
            return replace(asking(conversation, which_line(unclear.lines, text)), about=tool.name)
        edits, notes = [], [not_there(unclear.words, "order")]
    conversation.state = reduce(state, *edits, *_assumed(form, task, heard, edits, conversation))
    step = await _next(forms, conversation, tool, form, heard, task)
    return replace(joined([saying(*notes), step]), about=tool.name)


async def _hear_with_lists(
    forms: Forms, conversation: Conversation, tool: Tool, task: Task, text: str, asked: str
) -> tuple[Form, Heard]:
    """The form, with options from the store's own lists where the message gives no plain value."""
    form = forms.of(tool)
    heard = hear(text, tool, form, forms.lexicon(tool), task, asked if asked not in forms.sources(tool) else "")
    wanted = {
        name: source
        for name, source in forms.sources(tool).items()
        if (slot := form.slot(name)) and (slot.required or heard.subject)
        if heard.subject or (name not in heard.values and (name == asked or (not asked and not task.cards)))
    }
    if not wanted:
        return form, heard
    options = await look_up(forms, conversation, form, wanted, heard.subject)
    if tool.write:  # what is over can no longer be changed
        options = {
            name: tuple(each for each in listed if not keywords(each.detail) & words_for("finished"))
            for name, listed in options.items()
        }
    on_lines = [line.thing for line in task.lines if line.thing]
    options |= {THING: tuple(dict.fromkeys([*options[THING], *on_lines]))} if THING in options else {}
    form = form.with_options(options)
    listed = hear(text, tool, form, lexicon_of(form, forms.synonyms), task, asked)
    # The 22 of "Catch 22" is part of a name, and no id.
    by_name = hear(
        text,
        tool,
        replace(form, slots=tuple(replace(each, kind="choice") if each.options else each for each in form.slots)),
        lexicon_of(form, forms.synonyms),
        task,
        asked,
    )
    return form, by_name if any(piece.role == "thing" and piece.whole for piece in by_name.pieces) else listed


def _edits(
    form: Form, task: Task, heard: Heard, conversation: Conversation, chosen: int
) -> tuple[list[Edit], list[str]]:
    """Values that no list holds join the message's other pieces, as if the lexicon had found them."""
    from bot.dialogue.phrase import Meaning

    things, state = form.slot(THING), conversation.state
    pieces = list(heard.pieces)
    for name, value in heard.values.items():
        slot = form.slot(name)
        assert slot
        for each in value if slot.many else [value]:
            known = next((option for option in slot.options if option.value == each), Option(each, str(each)))
            is_flag = slot.kind == "flag"
            pieces.append(
                Piece(
                    "thing" if name == THING else "value",
                    "",
                    meanings=(Meaning(slot, known),),
                    whole=True,
                    refused=is_flag and not each,
                )
            )
    shown = tuple(
        option for each in state.shown for option in (things.options if things else ()) if option.label == each.label
    )
    if task.question and task.question.slot == THING:
        shown = task.question.options
    elif things and not shown and things.kind == "id" and any(piece.role == "position" for piece in pieces):
        shown = tuple(
            sorted(things.options, key=lambda each: (len(str(each.value)), str(each.value)))
        )  # "my last order"
    focus = Line(thing=shown[0]) if len(shown) == 1 and not task.lines and not heard.subject else None
    if focus and state.private and not any(piece.role == "thing" for piece in pieces):
        conversation.hide()
    editor = Editor(form, task, focus, shown, chosen=chosen)
    editor.read([_doubted(piece) for piece in _without_loose_names(pieces)])
    return editor.edits, editor.unread


def _doubted(piece: Piece) -> Piece:
    return piece


def _without_loose_names(pieces: list[Piece]) -> list[Piece]:
    """In "the denim jacket", the word "jacket" does not name the Rain Jacket."""
    return [
        replace(piece, role="unknown", meanings=())
        if piece.role == "thing" and not piece.whole and at and pieces[at - 1].role == "unknown"
        else piece
        for at, piece in enumerate(pieces)
    ]


def _assumed(form: Form, task: Task, heard: Heard, edits: list[Edit], conversation: Conversation) -> list[Edit]:
    """What goes without saying: that there is a line, the user's only order, or where they have said that they live."""
    assumed: list[Edit] = []
    is_new = not task.lines and not task.question
    if form.slot(THING) and is_new and not any(isinstance(edit, Add) for edit in edits):
        assumed.append(Add(Line(new_line_id())))
    for slot in form.slots:
        if slot.kind == "place" and slot.required and slot.name not in heard.values | task.details.values:
            for memory in conversation.remembered:
                leads = [
                    lead
                    for lead in phrases(ENGLISH["leads"]["home"])
                    if memory.lower().replace("'", "").startswith(f"{lead} ")
                ]
                assumed += [
                    Set(Line(values={slot.name: memory.split(maxsplit=len(lead.split()))[-1].rstrip(".")}))
                    for lead in leads
                ]
    return assumed


async def _next(forms: Forms, conversation: Conversation, tool: Tool, form: Form, heard: Heard, before: Task) -> Step:
    task = conversation.state.tasks[-1]
    things = form.slot(THING)
    if things and not task.lines:
        conversation.state = reduce(conversation.state, Cancel())
        return saying("That leaves nothing, so I have dropped it.")
    if len(task.lines) > MOST_LINES:
        conversation.state = reduce(conversation.state, Cancel())
        return saying(f"I can take {MOST_LINES} different things at a time. Could you split that up?")
    if (
        things
        and len(things.options) == 1
        and not before.question
        and not heard.subject
        and task.lines[0].thing is None
    ):
        conversation.state = reduce(conversation.state, Set(Line(task.lines[0].id, things.options[0])))
        task = conversation.state.tasks[-1]
    if question := _question(form, task, tool.write):
        if (
            before.question
            and (before.lines, before.details) == (task.lines, task.details)
            and not before.question.request
        ):
            lead = "Sorry, I didn't catch that. Say **cancel** to stop."
        else:
            lead = f"**{escape(tool.title)}**" if tool.write and not (before.question or before.cards) else ""
        return joined([saying(lead), asking(conversation, question)])
    if not tool.write:
        return await read(forms, conversation, tool, form, heard)
    # The card shows an id as it is sent, so the text says what it stands for.
    named = [
        line.thing
        for line in task.lines
        if line.thing and (line.thing.detail or line.thing.label != str(line.thing.value))
    ]
    meanings = [
        f"{escape(f'{things.noun.capitalize()} {each.value}')}: {escape(each.detail) or f'**{escape(each.label)}**'}"
        for each in named
        if things and things.kind == "id"
    ]
    return replace(
        saying("\n".join(meanings)), calls=tuple(Call(tool.name, arguments) for arguments in calls_for(form, task))
    )


def _question(form: Form, task: Task, write: bool) -> Question | None:
    """For the first slot that is empty, in doubt or not valid."""
    slots = sorted(form.slots, key=lambda slot: slot.name != THING)
    for line in (*task.lines, task.details):
        for slot in (each for each in slots if each.of_a_line == (line is not task.details)):
            value = value_of(slot, line)
            is_wrong = value is not None and not _is_valid(slot, value)
            if is_wrong or slot.name in line.doubts or (slot.required and value is None):
                question = asking_for(slot, line, write)
                lead = f"{objection(slot, value)} " if is_wrong else ""
                lead += f"For the {escape(line.thing.label)}: " if len(task.lines) > 1 and line.thing else ""
                return replace(question, text=lead + question.text)
    return None


def _is_valid(slot: Slot, value: Any) -> bool:
    from jsonschema import Draft202012Validator  # slow to import, and most calls have no arguments

    is_too_few = slot.kind == "quantity" and value <= 0
    return not is_too_few and all(map(Draft202012Validator(slot.schema).is_valid, value if slot.many else [value]))
