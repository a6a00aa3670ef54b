"""From a draft to a call, and from its result to an answer.

Each step starts afresh from the turn's transcript, and stops at the first read that has not been made yet.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from bot.dialogue import phrases
from bot.dialogue.draft import MOST_ITEMS, Draft, fault, main_slot
from bot.dialogue.fill import EITHER, read
from bot.dialogue.lookup import options_in, source_of
from bot.dialogue.present import is_empty, present
from bot.dialogue.questions import objection, question
from bot.dialogue.slots import Kind, Option, Slot, Values, assemble, singular, slots_of, thing_in
from bot.dialogue.words import GRAMMAR, Message, stems
from bot.domain.transcript import By, Call, Outcome, Status, Step
from bot.present.layout import lay_out
from bot.present.layout_values import label, plain
from bot.present.markdown import escape
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool

Change = Callable[[Draft, str, list[Slot], Tool], Draft]  # what a message does to a draft
MOST_LOOKUPS = 3
GUESSED = (Kind.SEARCH, Kind.WORD)
QUICK_MS = 2_000  # a failure that took longer is an outage, and no fault of the arguments


class Forms:
    """Each tool's slots, and the reads that list their options, worked out when first needed."""

    def __init__(self, tools: dict[str, Tool]) -> None:
        self.tools = tools
        self.slots = cache(slots_of)
        self.sources = cache(self._sources)

    def _sources(self, tool: Tool) -> dict[str, Tool]:
        slots = self.slots(tool)
        first = thing_in(slots)
        found = {slot.name: source_of(slot, tool, self.tools.values(), first=slot is first) for slot in slots}
        return {name: source for name, source in found.items() if source}


@dataclass(frozen=True)
class Job:
    conversation: Conversation
    forms: Forms
    draft: Draft
    text: str
    change: Change

    @property
    def tool(self) -> Tool:
        return self.forms.tools[self.draft.tool]

    def step(self) -> Step:
        tool, slots = self.tool, self.forms.slots(self.tool)
        if tool.confidential:
            self.conversation.hide_outside_staff_channel()
        if any(slot.required and slot.kind is Kind.COMPLEX for slot in slots):
            text = f"**{escape(tool.title)}** takes more detail than I can gather without a model."
            return Step(By.DIRECT, text, unanswered=True)
        if isinstance(listed := self._with_options(slots), Step):
            return listed
        draft = self.change(self.draft, self.text, listed, tool)
        if len(draft.items) > MOST_ITEMS:
            return Step(By.DIRECT, f"I can take {MOST_ITEMS} different things at a time. Could you split that up?")
        items = [self._assumed(listed) | item for item in draft.items]
        draft = replace(draft, items=items, chosen=_chosen(listed, items))
        main = main_slot(listed)
        for item in draft.items:
            for slot in sorted(listed, key=lambda each: each is not main):
                if why := fault(slot, item):
                    return self._ask(draft, slot, item, why, listed)
        draft = replace(draft, asked="", offered=[])
        return self._write(draft, listed) if tool.write else self._read(draft, listed)

    def _with_options(self, slots: list[Slot]) -> list[Slot] | Step:
        """The slots, with options from the store's own lists for those that the message gives no plain value."""
        tool = self.tool
        sources, asked = self.forms.sources(tool), self.draft.asked
        if not sources or (asked and asked not in sources):
            chosen = {name: tuple(Option(*each) for each in options) for name, options in self.draft.chosen.items()}
            return [replace(slot, options=chosen.get(slot.name, slot.options)) for slot in slots]
        reading = read(self.text, slots, tool, asked)
        plain_id = not (self.draft.offered or reading.subject)  # the 14 of "Aero 14" is part of a name
        given = [slot for slot in slots if slot.kind is Kind.ID and slot.name in reading.values and plain_id]
        wanted = [
            slot for slot in slots if slot.name in sources and slot not in given and (slot.required or reading.subject)
        ]
        needed = dict.fromkeys(sources[slot.name] for slot in sorted(wanted, key=lambda each: not each.required))
        fetched = {source: self._look_up(source, reading.subject) for source in list(needed)[:MOST_LOOKUPS]}
        if calls := tuple(each for reads in fetched.values() for each in reads if isinstance(each, Call)):
            return Step(By.DIRECT, calls=calls)

        found: dict[str, tuple[Option, ...]] = {}
        for slot in wanted:
            source = sources[slot.name]
            results = [each.result for each in fetched.get(source, ()) if isinstance(each, Outcome)]
            lists = [options_in(each.data, slot, source) for each in results if each.status is Status.OK]
            if lists == [()] and slot.required and source.personal:
                return Step(By.DIRECT, f"I found no {escape(slot.noun)} of yours.")
            found[slot.name] = tuple(dict.fromkeys(option for each in lists for option in each or ()))
        return [replace(slot, options=found.get(slot.name, slot.options)) for slot in slots]

    def _look_up(self, source: Tool, subject: str) -> list[Outcome | Call]:
        """The list and, since that may be only a first page, a search of it for words that it lacks."""
        whole = self._fetch(source, [{}])
        search = next((slot for slot in self.forms.slots(source) if slot.kind is Kind.SEARCH and not slot.many), None)
        if isinstance(whole, Call) or not search or set(stems(subject)) <= GRAMMAR.union(stems(whole.result.text)):
            return [whole]
        return [self._fetch(source, _searches({search.name: subject}, search)), whole]

    def _fetch(self, tool: Tool, attempts: list[dict[str, Any]]) -> Outcome | Call:
        """The first attempt that found something, or the call to make next."""
        made = {each.call.signature: each for each in self.conversation.turn.outcomes if each.by is By.DIRECT}
        for arguments in attempts:
            call = Call(tool.name, arguments)
            if (outcome := made.get(call.signature)) is None:
                return call
            result = outcome.result
            if not (is_empty(result) or (result.status is Status.FAILED and result.ms < QUICK_MS)):
                break
        return made[call.signature]

    def _assumed(self, slots: list[Slot]) -> dict[str, Any]:
        """What goes without saying: a default, the user's only order, or a place that they asked me to remember."""
        assumed = {}
        for slot in (slot for slot in slots if slot.required and not slot.many):
            source = self.forms.sources(self.tool).get(slot.name)
            if slot.schema.get("default") is not None:
                assumed[slot.name] = slot.schema["default"]
            elif len(slot.options) == 1 and (
                slot.kind is Kind.CHOICE or (source and source.personal and not self.draft.asked)
            ):
                assumed[slot.name] = slot.options[0].value
            elif slot.kind is Kind.PLACE and not self.draft.asked:
                for memory in filter(phrases.HOME.match, self.conversation.remembered):
                    if place := phrases.place(Message(memory), slot, False):
                        assumed[slot.name] = place
        return assumed

    def _ask(self, draft: Draft, slot: Slot, item: dict[str, Any], why: str, slots: list[Slot]) -> Step:
        options = tuple(Option(*each) for each in item[slot.name][EITHER]) if why == "doubt" else slot.options
        text = question(slot, options, write=self.tool.write)
        main = main_slot(slots)
        if len(draft.items) > 1 and main and main is not slot and (slot.options or slot.numeric):
            names = [option.label for option in main.options if option.value == item.get(main.name)]
            text = "".join(f"For the {escape(name)}: " for name in names[:1]) + text
        if why == "invalid":
            text = f"{objection(slot, item[slot.name])} {text}"
        elif self.draft.asked == slot.name and self.draft.items == draft.items:
            text = f"Sorry, I didn't catch that. Say **cancel** to stop.\n\n{text}"
        elif not self.draft.items and self.tool.write:
            text = f"**{escape(self.tool.title)}**\n{text}"
        asked = replace(draft, asked=slot.name, offered=[list(option) for option in options])
        return Step(By.DIRECT, text, extra=asked.extra, asks=True)

    def _write(self, draft: Draft, slots: list[Slot]) -> Step:
        if refused := [each.result.note for each in self.conversation.turn.outcomes if each.call.tool == draft.tool]:
            return Step(By.DIRECT, f"Sorry, that did not work.\n\n{lay_out(refused[0])}", unanswered=True)
        # The card shows an id as it is sent, so the text says what it stands for.
        lines = [
            f"{escape(f'{slot.noun.capitalize()} {value}')}: {escape(detail) or f'**{escape(name)}**'}"
            for slot in slots
            for value, name, detail in draft.chosen.get(slot.name, ())
            if detail or name != str(value)
        ]
        if draft.left:
            lines.append(f"I found no option for “{escape(', '.join(dict.fromkeys(draft.left)))}”, so I left that out.")
        calls = tuple(Call(draft.tool, arguments) for arguments in assemble(slots, draft.items))
        return Step(By.DIRECT, "\n".join(lines), calls, extra=draft.extra)

    def _read(self, draft: Draft, slots: list[Slot]) -> Step:
        tool, arguments = self.tool, assemble(slots, draft.items[:1])[0]
        search = next((slot for slot in slots if slot.kind is Kind.SEARCH and slot.name in arguments), None)
        attempts = _searches(arguments, search) if search and not search.many else [arguments]
        # A guess that finds nothing proves nothing, so the list is read again without it.
        guessed = [slot for slot in slots if slot.kind in GUESSED and not slot.required and slot.name in arguments]
        if guessed:
            attempts.append(
                {name: value for name, value in arguments.items() if name not in {each.name for each in guessed}}
            )
        if isinstance(outcome := self._fetch(tool, attempts), Call):
            return Step(By.DIRECT, calls=(outcome,), extra=draft.extra)

        sent, result = outcome.call.arguments, outcome.result
        if result.status is Status.INVALID:  # the tool itself may ask for more, as an owner check does
            for slot in (slot for slot in slots if slot.name not in sent and f" {slot.noun} " in result.note):
                return Step(By.DIRECT, lay_out(result.note), extra=replace(draft, asked=slot.name).extra, asks=True)
        dropped = [slot for slot in guessed if slot.name not in sent]
        subject = read(self.text, [slot for slot in slots if slot not in dropped], tool).subject
        # What a search has found is only put in order: it may match on fields that are not shown.
        text, shown = present(result, tool, "" if search and search.name in sent else self.text, subject)
        filters = [
            f"{'Search' if slot is search else label(slot.name)}: {_shown(sent[slot.name])}"
            for slot in slots
            if slot.name in sent and (slot is search or not slot.required)
        ]
        if dropped and not text.startswith("I found no"):
            words = _shown([arguments[slot.name] for slot in dropped])
            filters.insert(0, f"A search for “{words}” found nothing, so this is the wider list")
        if filters and tool.operation and result.status is Status.OK:
            text = f"*{' · '.join(filters)}*\n\n{text}"
        failed = result.status is not Status.OK
        return Step(By.DIRECT, text, extra=draft.extra | {"shown": shown}, unanswered=failed)


def _chosen(slots: list[Slot], items: list[Values]) -> dict[str, list[list[Any]]]:
    chosen = {}
    for slot in (slot for slot in slots if slot.kind is not Kind.CHOICE):
        values = [each for item in items for each in (item.get(slot.name, ()) if slot.many else [item.get(slot.name)])]
        chosen[slot.name] = [list(option) for option in slot.options if option.value in values]
    return {name: options for name, options in chosen.items() if options}


def _searches(arguments: dict[str, Any], search: Slot) -> list[dict[str, Any]]:
    """Many searches match letter by letter, so that "mugs" misses "Blue Mug"."""
    words = arguments[search.name]
    return [arguments | {search.name: each} for each in dict.fromkeys([words, singular(words)])]


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_shown, value))
    return ("yes" if value else "no") if isinstance(value, bool) else escape(plain(value))
