"""Tell whether a message goes on from the bot's last one, or changes the subject."""

import re
from dataclasses import replace
from typing import Any

from bot.dialogue.call import Forms, Job
from bot.dialogue.draft import Draft, amend, answer, begin, is_numbered
from bot.dialogue.figures import ORDINALS, position
from bot.dialogue.fill import read
from bot.dialogue.slots import Kind, Slot, own_words, thing_in
from bot.dialogue.words import QUESTION, Message, name_stems
from bot.domain.transcript import By, Turn
from bot.routing import Route
from bot.tools.conversation import FOLLOW_UP_SECONDS, Conversation
from bot.tools.tool import Tool

STOP = re.compile(r"\W*(?:no\W+|actually\W+)?(?:cancel|stop|never ?mind|forget it)(?: that| it)?(?:, \w+)?\W*", re.I)
NO = re.compile(r"\W*(?:no|nope|none|neither)(?: of (?:them|those|these))?(?:\W+(?:thanks|thank you))?\W*", re.I)
AMENDS = re.compile(
    r"\W*(?:actually|wait|sorry|oh|no|not|without|make|change|add|and|also|plus|with|in an?|but)\b|.*\binstead\b", re.I
)
WHAT_ABOUT = re.compile(r"\W*(?:(?:and )?(?:what|how) about|and) (.+)", re.I)
ABOUT_IT = re.compile(r"^\W*(?:how much )?(?:is|does|are|do) (?:it|that|they|those)\b(?! possible)", re.I)
INTRODUCES = re.compile(r"(?:i['’]?m|i am|i live|we['’]re|we are|it['’]?s|my \w+ is|in)\b", re.I)


def recent(conversation: Conversation, back: int = 1) -> tuple[Turn | None, dict[str, Any]]:
    """An earlier turn that this audience heard a short while ago, and what direct answers kept of it."""
    turn = conversation.history[-back] if len(conversation.history) >= back else None
    if not turn or conversation.turn.created - turn.answered > FOLLOW_UP_SECONDS or not turn.steps:
        return None, {}
    return turn, turn.steps[-1].extra if turn.steps[-1].by is By.DIRECT else {}


def gives_up(conversation: Conversation, forms: Forms) -> bool:
    turn, kept = recent(conversation)
    if not (turn and turn.asks and kept):
        return False
    draft = _draft(kept, conversation, forms)
    slot = draft and _asked(draft, forms)
    no_is_an_answer = bool(
        slot and (slot.kind is Kind.FLAG or not slot.required or "none" in str(slot.options).lower())
    )
    return bool(STOP.fullmatch(conversation.text) or (NO.fullmatch(conversation.text) and not no_is_an_answer))


def follow_up(conversation: Conversation, route: Route, forms: Forms) -> Job | None:
    text = conversation.text.strip()
    kept = recent(conversation)[1]
    if tool := _picked(text, kept, conversation, forms):
        return Job(conversation, forms, Draft(tool.name), kept["request"], begin)
    if conversation.settled and conversation.earlier[-1].id == conversation.settled.turn:
        return _amendment(conversation, route, forms)
    if draft := _draft(kept, conversation, forms):
        job = Job(conversation, forms, draft, text, answer)
        if slot := _asked(draft, forms):
            return job if _answers(job, slot, route) else None
        if not job.tool.write and (again := _again(job, route)):
            return again
    # Another question may have come in between: "Which size?", "What sizes are there?", "Large".
    earlier = _draft(recent(conversation, 2)[1], conversation, forms)
    if earlier and (slot := _asked(earlier, forms)) and draft and draft.tool != earlier.tool:
        job = Job(conversation, forms, earlier, text, answer)
        if earlier.offered and len(text.split()) <= 4 and not QUESTION.match(text) and _fills(job, slot):
            return job
    return None


def with_referent(conversation: Conversation, forms: Forms, tool: Tool) -> str:
    """The message, with the name of the item that "it" or "the second one" points at."""
    text, shown = conversation.text.strip(), recent(conversation)[1].get("shown", [])
    if (index := position(text, len(shown), numbered=False)) is not None:
        return re.sub(
            rf"(?i)\b(?:{'|'.join(ORDINALS)}|last|\d(?:st|nd|rd|th))(?: one)?\b", lambda _: shown[index], text
        )
    if len(shown) != 1:
        return text
    slots = forms.slots(tool)
    reading = read(text, slots, tool)
    thing = thing_in(slots)
    if (thing and thing.name not in reading.values and not reading.subject) or ABOUT_IT.search(text):
        return f"{text.rstrip('?.!')} {shown[0]}"
    return text


def _draft(kept: dict[str, Any], conversation: Conversation, forms: Forms) -> Draft | None:
    """The settings, or the user's rights, may have changed since."""
    tool = forms.tools.get(kept.get("draft", {}).get("tool"))
    return Draft(**kept["draft"]) if tool and conversation.rights.allow(tool) else None


def _asked(draft: Draft, forms: Forms) -> Slot | None:
    return next((slot for slot in forms.slots(forms.tools[draft.tool]) if slot.name == draft.asked), None)


def _picked(text: str, kept: dict[str, Any], conversation: Conversation, forms: Forms) -> Tool | None:
    offered = [forms.tools.get(name) for name in kept.get("choices", ())]
    index = position(text, len(offered), numbered=True)
    if len(offered) == 1 and re.fullmatch(r"(?i)\W*(?:y|yes|yeah|yep|ok|okay|sure)(?:\W+please)?\W*", text):
        index = 0
    said = {word.stem for word in Message(text).words} - {"the", "one", "pleas"} if offered else set()
    named = [tool for tool in offered if tool and said and said <= own_words(tool)]
    tool = offered[index] if index is not None else named[0] if len(named) == 1 else None
    return tool if tool and conversation.rights.allow(tool) else None


def _fills(job: Job, slot: Slot) -> bool:
    return slot.name in read(job.text, [replace(slot, options=job.draft.options)], job.tool, slot.name).values


def _answers(job: Job, slot: Slot, route: Route) -> bool:
    text, draft, tool = job.text, job.draft, job.tool
    if position(text, len(draft.offered), numbered=is_numbered(draft.options)) is not None:
        return True
    elsewhere = bool(route.fact or route.choices or route.tool not in (None, tool))
    social = route.chat not in ("", "open")
    short = len(text.split()) <= 3
    if slot.kind in (Kind.PROSE, Kind.SEARCH):
        asks = QUESTION.match(text) and (text.endswith("?") or text.lower().startswith(("show", "list")))
        return not (asks and (elsewhere or social)) or "question" in slot.cues
    if QUESTION.match(text) and " " in text:
        return bool(WHAT_ABOUT.match(text) and not elsewhere)
    if slot.kind in (Kind.PLACE, Kind.WORD, Kind.NAME) and not draft.offered:
        # Any words would fit these, so only a short answer, or one such as "I'm in Oslo", outweighs the router.
        known = name_stems(f"{route.tool.title} {route.tool.description}") if route.tool else frozenset()
        named = short and Message(text).subject(known) and route.chat not in ("thanks", "goodbye")
        return bool(INTRODUCES.match(text) or named or not (elsewhere or social))
    if _fills(job, slot):
        return short or not (route.tool and route.tool.write and route.tool is not tool)
    return not (elsewhere or social) and (short or route.tool is tool)


def _amendment(conversation: Conversation, route: Route, forms: Forms) -> Job | None:
    """A change to the request whose card this message has cancelled."""
    asked, text = conversation.earlier[-1], conversation.text.strip()
    draft = _draft(asked.steps[-1].extra, conversation, forms)
    if not draft or not AMENDS.match(text) or QUESTION.match(text):
        return None
    tool = forms.tools[draft.tool]
    reading = read(text, forms.slots(tool), tool)
    listed = reading.subject and forms.sources(tool) and not route.fact
    if (route.tool and route.tool.write and route.tool is not tool) or not (reading.values or reading.denied or listed):
        return None
    if asked.private:
        conversation.hide()
    return Job(conversation, forms, draft, text, amend)


def _again(job: Job, route: Route) -> Job | None:
    """The last read once more: for something else, as in "what about Oslo?", or for the same place."""
    about = WHAT_ABOUT.fullmatch(job.text)
    required = [slot for slot in job.forms.slots(job.tool) if slot.required]
    if not about or route.fact or route.tool not in (None, job.tool):
        here = route.tool is job.tool and [slot.kind for slot in required] == [Kind.PLACE]
        return replace(job, change=amend) if here else None
    if not required:
        return replace(job, draft=Draft(job.draft.tool), text=f"what about {about[1]}", change=begin)
    if read(job.text, job.forms.slots(job.tool), job.tool).values:
        return replace(job, change=amend)
    return replace(job, draft=replace(job.draft, asked=required[-1].name), text=about[1].rstrip("?"))
