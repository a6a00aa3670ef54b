"""The reads that a form needs: the lists that hold its options, and its own operation if that only fetches."""

from dataclasses import replace
from typing import Any

from bot.dialogue.form import Form, calls_for, singular, words_for
from bot.dialogue.linking import lexicon_of
from bot.dialogue.operations.forms import Forms
from bot.dialogue.operations.hearing import Heard, hear
from bot.dialogue.operations.lookup import listed_options
from bot.dialogue.operations.results import Asked, is_empty, present
from bot.dialogue.phrase import ORDERING
from bot.dialogue.reduce import reduce
from bot.dialogue.steps import asking, saying
from bot.domain.commands import Cancel
from bot.domain.state import THING, Option, Question, Task
from bot.domain.transcript import Call, Result, Status, Step
from bot.language.words import keywords
from bot.present.layout import lay_out
from bot.present.layout_values import exactly, label
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool

MOST_LISTS = 3
QUICK_MS = 2_000  # a failure that took longer is an outage, and no fault of the arguments


async def hear_with_lists(
    forms: Forms, conversation: Conversation, tool: Tool, task: Task, text: str, asked: str
) -> tuple[Form, Heard]:
    """The form, with options from the store's own lists where the message gives no plain value."""
    form, sources = forms.of(tool), forms.sources(tool)
    heard = forms.hear(text, tool, task, "" if asked in sources else asked)
    needs_a_thing = not (asked or task.cards) or heard.orders_it or heard.has("position")
    slots = [slot for slot in form.slots if slot.name in sources]
    if heard.is_all_read:  # otherwise, the unread words may be in any of the lists
        unfilled = [slot for slot in slots if slot.required and slot.name not in heard.values]
        slots = [slot for slot in unfilled if needs_a_thing or slot.name == asked]
    if not slots:
        return form, heard

    lists = list(dict.fromkeys(sources[slot.name] for slot in slots))[:MOST_LISTS]
    pages = {source: await _pages(forms, conversation, source, heard) for source in lists}
    for slot in slots:
        source = sources[slot.name]
        options = [option for page in pages.get(source, ()) for option in listed_options(page, slot, source)]
        if tool.write:  # what is over can no longer be changed
            options = [option for option in options if not keywords(option.detail) & words_for("finished")]
        if options and slot.name == THING:
            options += [line.thing for line in task.lines if line.thing]
        form = form.with_options({slot.name: tuple(dict.fromkeys(options))})
    return form, hear(text, tool, form, lexicon_of(form, forms.synonyms), task, asked)


async def _pages(forms: Forms, conversation: Conversation, source: Tool, heard: Heard) -> list[Any]:
    """A list may be only a first page, so it is also searched for what it lacks, or for the thing it last showed."""
    shown, last = conversation.state.shown, conversation.state.read
    orders_what_it_showed = len(shown) == 1 and last and last.form == source.name and heard.mood in ORDERING
    words = heard.subject or (shown[0].label if orders_what_it_showed else "")
    results = await forms.gate.read(conversation, Call(source.name))
    search = _search_of(forms.of(source))
    if search and words.casefold() not in results[0].text.casefold():
        found, _ = await _first_found(forms, conversation, source, _searches({search: words}, search))
        results.insert(0, found)
    return [result.data for result in results if result.status is Status.OK]


async def read(forms: Forms, conversation: Conversation, tool: Tool, form: Form, heard: Heard) -> Step:
    task = conversation.state.tasks[-1]
    arguments, search = calls_for(form, task)[0], _search_of(form)
    # A guess that finds nothing proves nothing, so the list is read again without it.
    guessed = [slot.name for slot in form.slots if slot.kind in ("search", "word") and not slot.required]
    sure = {name: value for name, value in arguments.items() if name not in guessed}
    attempts = _searches(arguments, search) + ([sure] if sure != arguments else [])
    result, sent = await _first_found(forms, conversation, tool, attempts)

    lacking = [slot for slot in form.slots if slot.name not in sent and f" {slot.noun} " in result.note]
    if result.status is Status.INVALID and lacking:  # the tool itself may ask for more, as an owner check does
        return asking(conversation, Question(lay_out(result.note), lacking[0].name))
    dropped = [str(value) for name, value in arguments.items() if name not in sent]
    # What a search has found is not narrowed further: it may match on fields that are not shown.
    asked = Asked() if search in sent else Asked(" ".join([*dropped, heard.subject]).strip(), heard.pieces)
    text, names = present(result, tool, asked)
    filters = _filters(form, sent) if tool.operation and result.status is Status.OK else ""

    conversation.state = replace(
        reduce(conversation.state, Cancel()),
        read=replace(task, question=None),
        shown=() if tool.when else tuple(Option(name, name) for name in names),
        focus=None,
        query=None,
        private=conversation.turn.private,
    )
    return replace(saying(filters, text), unanswered=result.status is not Status.OK)


def _search_of(form: Form) -> str:
    """The name of the slot for search words, if there is one."""
    return next((slot.name for slot in form.slots if slot.kind == "search" and not slot.many), "")


def _filters(form: Form, sent: dict[str, Any]) -> str:
    """The arguments that narrowed a read, so that a wrong guess can be seen."""
    shown = []
    for slot in form.slots:
        if slot.name in sent and (slot.kind == "search" or not slot.required):
            value = ", ".join(map(exactly, sent[slot.name] if slot.many else [sent[slot.name]]))
            shown.append(f"{'Search' if slot.kind == 'search' else label(slot.name)}: {value}")
    return f"*{' · '.join(shown)}*" if shown else ""


async def _first_found(
    forms: Forms, conversation: Conversation, tool: Tool, attempts: list[dict[str, Any]]
) -> tuple[Result, dict[str, Any]]:
    """The first result that holds something, or else the last, with the arguments that got it."""
    for arguments in attempts:
        (result,) = await forms.gate.read(conversation, Call(tool.name, arguments))
        if not (is_empty(result) or (result.status is Status.FAILED and result.ms < QUICK_MS)):
            break
    return result, arguments


def _searches(arguments: dict[str, Any], search: str) -> list[dict[str, Any]]:
    """Many searches match letter by letter, so that "mugs" misses "Blue Mug"."""
    if search not in arguments:
        return [arguments]
    return [arguments | {search: each} for each in dict.fromkeys([arguments[search], singular(arguments[search])])]
