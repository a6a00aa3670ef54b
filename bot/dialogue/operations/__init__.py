"""Any API's operations as forms. This decides which form a message is for; `filling` does the rest."""

from bot.dialogue.form import Slot
from bot.dialogue.operations.filling import fill
from bot.dialogue.operations.forms import Forms
from bot.dialogue.operations.hearing import Heard
from bot.dialogue.phrase import ASKING, NO_ORDER, ORDERING
from bot.domain.state import THING, Task
from bot.domain.transcript import Step
from bot.routing import Route
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool

__all__ = ["Forms", "fill", "go_on", "plain_order"]

SHORT_ANSWER = 4  # words
ANY_WORDS = ("word", "name", "place", "search", "prose")  # the kinds of slot that they would fit
PROPOSING = ("about", "need")  # moods that ask, but may as well suggest: "how about two?"


async def go_on(forms: Forms, conversation: Conversation, route: Route, text: str) -> Step | None:
    """If the message answers an open task's question, changes its card, or repeats the last read."""
    for task in reversed(conversation.state.tasks):
        if (tool := forms.usable(task.form, conversation)) and _continues(forms, tool, task, route, text):
            return await fill(forms, conversation, task, text)
    if tool := _ordering_what_was_shown(forms, conversation, route, text):
        return await fill(forms, conversation, Task(tool.name), text)
    return await _read_again(forms, conversation, route, text)


def _ordering_what_was_shown(forms: Forms, conversation: Conversation, route: Route, text: str) -> Tool | None:
    """For "I'll take two", the write that takes its things from the list that was just read."""
    state = conversation.state
    if not (state.read and state.shown) or route.fact or (route.tool and route.tool.write):
        return None
    for tool in (each for each in route.ranked if each.write and each.public and forms.of(each).quantity):
        if forms.sources(tool).get(THING) is forms.tools.get(state.read.form):
            heard = forms.hear(text, tool, Task(tool.name))
            points_at_it = heard.is_all_read and heard.has("count", "it", "position")
            return tool if points_at_it and heard.mood in ORDERING else None
    return None


async def _read_again(forms: Forms, conversation: Conversation, route: Route, text: str) -> Step | None:
    last = conversation.state.read
    tool = forms.usable(last.form, conversation) if last else None
    if not (last and tool) or route.fact or route.tool not in (None, tool):
        return None
    heard, slots = forms.hear(text, tool, last), forms.of(tool).slots
    corrects = heard.has("meant", "actually", "instead") and (heard.values or (heard.subject and _is_short(text)))
    asks_again = corrects or heard.mood == "about" or [piece.role for piece in heard.pieces[:1]] == ["and"]
    keeps_the_place = route.tool is tool and any(slot.kind == "place" for slot in slots)
    if not (asks_again or keeps_the_place):
        return None
    if conversation.state.private:
        conversation.hide()
    required = [slot.name for slot in slots if slot.required]
    if asks_again and required and heard.subject and not (heard.values or heard.has("value", "thing")):  # "and Oslo?"
        return await fill(forms, conversation, last, heard.subject, asked=required[-1])
    return await fill(forms, conversation, last if required else Task(last.form), text)


def plain_order(forms: Forms, route: Route, text: str) -> Tool | None:
    """The operation whose form the message plainly fills, whatever the router made of it."""
    for tool in route.ranked:
        if not (tool.public and tool.operation):
            continue
        form, is_unclaimed = forms.of(tool), not (route.tool or route.fact or route.intent in NO_ORDER)
        things, creates = form.slot(THING), tool.write and tool.operation.method == "POST"
        if creates and form.quantity and things and things.options:
            fits = _orders_goods(forms.hear(text, tool, Task(tool.name)), route, text)
        elif (creates or not tool.write) and is_unclaimed and form.is_a_booking:
            fits = _books(forms.hear(text, tool, Task(tool.name)))
        elif not tool.write and route.chat == "open" and any(slot.kind == "search" for slot in form.slots):
            fits = _seeks_a_title(forms.hear(text, tool, Task(tool.name)), text)
        else:
            fits = False
        if fits:
            return tool
    return None


def _orders_goods(heard: Heard, route: Route, text: str) -> bool:
    named = [piece for piece in heard.pieces if piece.role == "thing" and not piece.refused]
    is_counted = heard.has("count", "article")
    proposes = heard.mood in PROPOSING and (is_counted or heard.is_all_read)
    asks = heard.mood in (*ASKING, "remove") if heard.mood else text.endswith("?") and not is_counted
    is_for_another = route.intent in NO_ORDER or (route.fact and (route.fact.taught or not heard.mood))
    is_clear = heard.is_all_read or (any(piece.whole for piece in named) and not is_for_another)
    return bool(named) and is_clear and (proposes or not asks)


def _books(heard: Heard) -> bool:
    return heard.slots_filled >= (2 if heard.mood in (*ORDERING, "need") else 3) and heard.mood != "price"


def _seeks_a_title(heard: Heard, text: str) -> bool:
    """The router cannot know every title, but capitals or quotes give one away."""
    is_marked = '"' in text or any(str(value)[0].isupper() for value in heard.values.values())
    return is_marked and heard.mood in ("have", "seek")


def _continues(forms: Forms, tool: Tool, task: Task, route: Route, text: str) -> bool:
    if not (task.question or (task.cards and (task.lines or task.details.values))):
        return False
    slot = forms.of(tool).slot(task.question.slot) if task.question else None
    is_elsewhere = bool(route.fact) or route.tool not in (None, tool)
    is_claimed = is_elsewhere or route.chat not in ("", "open")
    if slot and slot.kind in ("prose", "search"):
        return not (text.rstrip().endswith("?") and is_claimed)

    # No words are taken for an answer here just because one is due.
    heard = forms.hear(text, tool, task, slot.name if slot and slot.kind not in ANY_WORDS else "")
    is_a_name = slot and slot.kind in ("name", "place") and text.istitle() and "?" not in text  # "Will Price"
    if _is_a_side_question(heard, is_elsewhere) and not is_a_name:
        return False
    is_another_write = bool(route.tool and route.tool.write and route.tool is not tool)
    is_complaint = route.intent == "complain" and not (heard.values or heard.doubted)
    if task.cards and route.tool is tool:  # beginning again would lose the card
        return True
    if heard.is_all_read and (heard.says_something or (task.cards and heard.has("check_out"))):
        return True
    if heard.says_something and not (is_another_write or is_complaint or (is_elsewhere and not heard.mood)):
        return True

    is_short = _is_short(text)
    if slot and _takes_any_words(slot):
        return not is_claimed or (
            is_short and bool(heard.subject or is_a_name) and route.chat not in ("thanks", "goodbye")
        )
    if slot and not is_claimed and (is_short or route.tool is tool):
        return True
    may_be_listed = forms.sources(tool) and heard.subject and (heard.mood or is_short)
    return bool(may_be_listed) and not (route.fact or route.chat not in ("", "open") or is_another_write)


def _is_a_side_question(heard: Heard, is_elsewhere: bool) -> bool:
    proposes = heard.mood in PROPOSING and heard.says_something and (heard.is_all_read or not is_elsewhere)
    is_a_change = heard.values or heard.doubted or (heard.says_something and heard.has("instead"))
    asks_for_a_change = is_a_change and heard.is_all_read and heard.mood in ("ask", "have", "seek")  # "is 8pm ok?"
    return heard.mood in ASKING and not (proposes or asks_for_a_change)


def _is_short(text: str) -> bool:
    return len(text.split()) <= SHORT_ANSWER


def _takes_any_words(slot: Slot) -> bool:
    return slot.kind in (*ANY_WORDS, "id") and not slot.options
