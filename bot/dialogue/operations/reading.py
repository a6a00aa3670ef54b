"""The reads that a form needs: the lists that hold its options, and its own operation if that only fetches."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.dialogue.form import Form, calls_for, singular
from bot.dialogue.operations.forms import Forms
from bot.dialogue.operations.hearing import Heard
from bot.dialogue.operations.lookup import options_in
from bot.dialogue.operations.results import Asked, is_empty, present
from bot.dialogue.reduce import reduce
from bot.dialogue.steps import asking, saying
from bot.domain.commands import Cancel
from bot.domain.state import Option, Question
from bot.domain.transcript import Call, Result, Status, Step
from bot.language.words import keywords
from bot.present.layout import lay_out
from bot.present.layout_values import exactly, label
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool

MOST_LISTS = 3
QUICK_MS = 2_000  # a failure that took longer is an outage, and no fault of the arguments


async def look_up(
    forms: Forms, conversation: Conversation, form: Form, sources: Mapping[str, Tool], subject: str
) -> dict[str, tuple[Option, ...]]:
    """By slot. A list may be only a first page, so it is also searched for the words that it lacks."""
    results: dict[Tool, list[Result]] = {}
    for source in list(dict.fromkeys(sources.values()))[:MOST_LISTS]:
        results[source] = await forms.gate.read(conversation, Call(source.name))
        search = next((slot for slot in forms.of(source).slots if slot.kind == "search" and not slot.many), None)
        if search and not keywords(subject) <= keywords(results[source][0].text):
            found, _ = await _first_found(forms, conversation, source, _searches({search.name: subject}, search.name))
            results[source].insert(0, found)
    options = {}
    for slot in (each for each in form.slots if sources.get(each.name) in results):
        source = sources[slot.name]
        lists = [options_in(each.data, slot, source) for each in results[source] if each.status is Status.OK]
        if any(each is not None for each in lists):
            options[slot.name] = tuple(dict.fromkeys(option for each in lists for option in each or ()))
    return options


async def read(forms: Forms, conversation: Conversation, tool: Tool, form: Form, heard: Heard) -> Step:
    task = conversation.state.tasks[-1]
    arguments = calls_for(form, task)[0]
    search = next(
        (slot.name for slot in form.slots if slot.kind == "search" and not slot.many and slot.name in arguments), ""
    )
    # A guess that finds nothing proves nothing, so the list is read again without it.
    guessed = [
        slot.name
        for slot in form.slots
        if slot.kind in ("search", "word") and not slot.required and slot.name in arguments
    ]
    attempts = _searches(arguments, search) if search else [arguments]
    attempts += [{name: value for name, value in arguments.items() if name not in guessed}] if guessed else []
    result, sent = await _first_found(forms, conversation, tool, attempts)

    if result.status is Status.INVALID:  # the tool itself may ask for more, as an owner check does
        for slot in (slot for slot in form.slots if slot.name not in sent and f" {slot.noun} " in result.note):
            return asking(conversation, Question(lay_out(result.note), slot.name))
    dropped = " ".join(str(arguments[name]) for name in guessed if name not in sent)
    # What a search has found is not narrowed further: it may match on fields that are not shown.
    text, names = present(
        result, tool, Asked() if search in sent else Asked(f"{dropped} {heard.subject}".strip(), tuple(heard.pieces))
    )
    optional = [slot.path[0] for slot in form.slots if not slot.required or slot.name == search]
    filters = [
        f"{'Search' if name == search else label(name)}: {_shown(sent[name])}" for name in optional if name in sent
    ]
    if filters and tool.operation and result.status is Status.OK:
        text = f"*{' · '.join(filters)}*\n\n{text}"

    state = reduce(conversation.state, Cancel())
    shown = tuple(Option(name, name) for name in names) if not tool.when else ()
    conversation.state = replace(
        state, read=replace(task, question=None), shown=shown, focus=None, query=None, private=conversation.turn.private
    )
    return replace(saying(text), unanswered=result.status is not Status.OK)


async def _first_found(
    forms: Forms, conversation: Conversation, tool: Tool, attempts: list[dict[str, Any]]
) -> tuple[Result, dict[str, Any]]:
    for arguments in attempts:
        (result,) = await forms.gate.read(conversation, Call(tool.name, arguments))
        if not (is_empty(result) or (result.status is Status.FAILED and result.ms < QUICK_MS)):
            break
    return result, arguments


def _searches(arguments: dict[str, Any], search: str) -> list[dict[str, Any]]:
    """Many searches match letter by letter, so that "mugs" misses "Blue Mug"."""
    return [arguments | {search: each} for each in dict.fromkeys([arguments[search], singular(arguments[search])])]


def _shown(value: Any) -> str:
    return ", ".join(map(exactly, value if isinstance(value, list) else [value]))
