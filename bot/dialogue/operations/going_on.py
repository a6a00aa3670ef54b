"""Whether a message goes on with a form that is open, or with the last read."""

from bot.dialogue.form import Slot
from bot.dialogue.operations.filling import fill
from bot.dialogue.operations.forms import Forms
from bot.dialogue.operations.hearing import Heard
from bot.dialogue.operations.in_view import in_view, models_last_words
from bot.dialogue.operations.starting import plain_order
from bot.dialogue.phrase import ASKING, ORDERING, roles_of
from bot.domain.state import THING, Task
from bot.domain.transcript import Step
from bot.routing import Route
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool

SHORT_ANSWER = 4  # words


async def go_on(forms: Forms, conversation: Conversation, route: Route, text: str) -> Step | None:
    """If the message answers an open task's question, changes its card, or repeats the last read."""
    for task in reversed(conversation.state.tasks):
        if (tool := forms.usable(task.form, conversation)) and continues(forms, tool, task, route, text):
            return await fill(forms, conversation, task, text)
    if tool := ordering_what_was_shown(forms, conversation, route, text):
        return await fill(forms, conversation, Task(tool.name), text)
    return await _read_again(forms, conversation, route, text)


def ordering_what_was_shown(forms: Forms, conversation: Conversation, route: Route, text: str) -> Tool | None:
    """For "I'll take two", the write that takes the things that were just spoken of."""
    if not conversation.history or route.fact:
        return None
    for tool in (each for each in route.ranked if each.write and each.public and forms.of(each).quantity):
        heard = forms.hear(text, tool)
        orders = heard.mood in ORDERING or (route.tool is tool and not heard.mood and heard.has("it", "of_them"))
        points = heard.is_all_read and heard.has("count", "it", "position") and not _is_another_write(route, tool)
        if orders and points and _has_goods_in_view(forms, tool, heard, conversation):
            return tool
    return None


def _has_goods_in_view(forms: Forms, tool: Tool, heard: Heard, conversation: Conversation) -> bool:
    """The list of them was just read, or one of them was named."""
    state, source = conversation.state, forms.sources(tool).get(THING)
    just_read = [state.read.form] if state.read and state.shown else []
    if models_last_words(conversation):
        just_read += [each.call.tool for each in conversation.history[-1].outcomes]
    is_listed = source is not None and source.name in just_read
    return is_listed or bool(in_view(forms.of(tool), forms.synonyms, Task(tool.name), heard, conversation))


async def _read_again(forms: Forms, conversation: Conversation, route: Route, text: str) -> Step | None:
    last = conversation.state.read
    tool = forms.usable(last.form, conversation) if last else None
    if not (last and tool) or route.fact or route.tool not in (None, tool):
        return None
    heard, slots = forms.hear(text, tool, last), forms.of(tool).slots
    corrects = heard.has("meant", "actually", "instead") and (heard.values or (heard.subject and _is_short(text)))
    asks_again = corrects or heard.mood == "about" or roles_of(heard.pieces[:1]) == ["and"]
    keeps_the_place = route.tool is tool and any(slot.kind == "place" for slot in slots)
    if not (asks_again or keeps_the_place):
        return None
    if conversation.state.private:
        conversation.hide()
    required = [slot.name for slot in slots if slot.required]
    if asks_again and required and heard.subject and not heard.slots_filled:  # "and Oslo?"
        return await fill(forms, conversation, last, heard.subject, asked=required[-1])
    return await fill(forms, conversation, last if required else Task(last.form), text)


def continues(forms: Forms, tool: Tool, task: Task, route: Route, text: str) -> bool:
    if not (task.question or (task.cards and task.has_values)):
        return False
    slot = forms.of(tool).slot(task.question.slot) if task.question else None
    if slot and slot.kind in ("prose", "search"):
        return not (text.rstrip().endswith("?") and _is_claimed(route, tool))
    if slot and slot.kind == "name" and text.istitle() and "?" not in text and not _is_small_talk(route):
        return True  # "Will Price" asks nothing

    # A slot that takes any words would take this message whatever it says, so it is not passed on as asked.
    asked = slot.name if slot and (slot.kind == "id" or not slot.takes_any_words) else ""
    heard = forms.hear(text, tool, task, asked)
    if _is_a_side_question(heard, route, tool):  # one about the order itself must not begin it again
        return route.tool is tool or (heard.has("cart") and heard.is_all_read)
    if heard.mood == "remove" and heard.has("cart"):  # "cancel my order" is for the one that is being made
        return True
    would_begin_anew = route.tool is tool or (task.lines and plain_order(forms, route, text) is tool)
    keeps_the_card = task.cards and (would_begin_anew or (heard.has("check_out") and heard.is_all_read))
    if keeps_the_card or _edits(heard, route, tool) or (slot and _answers(slot, heard, route, tool, text)):
        return True
    adds_one = roles_of(heard.pieces[:2]) in (["and", "article"], ["and", "count"])
    may_be_listed = forms.sources(tool) and heard.subject and (heard.mood or adds_one or _is_short(text))
    return bool(may_be_listed) and not (route.fact or _is_small_talk(route) or _is_another_write(route, tool))


def _is_a_side_question(heard: Heard, route: Route, tool: Tool) -> bool:
    proposes = heard.proposes and heard.says_something and (heard.is_all_read or not _is_elsewhere(route, tool))
    is_a_change = heard.values or heard.doubted or (heard.says_something and heard.has("instead"))
    asks_for_a_change = is_a_change and heard.is_all_read and heard.mood in ("ask", "have", "seek")  # "is 8pm ok?"
    return heard.mood in ASKING and not (proposes or asks_for_a_change)


def _edits(heard: Heard, route: Route, tool: Tool) -> bool:
    """Where some of its words fit no slot, the router may know better."""
    is_a_complaint = route.intent == "complain" and not (heard.values or heard.doubted)
    is_for_another = _is_another_write(route, tool) or (_is_elsewhere(route, tool) and not heard.mood)
    return heard.says_something and (heard.is_all_read or not (is_a_complaint or is_for_another))


def _answers(slot: Slot, heard: Heard, route: Route, tool: Tool, text: str) -> bool:
    if not slot.takes_any_words:
        return not _is_claimed(route, tool) and (_is_short(text) or route.tool is tool)
    names_something = _is_short(text) and heard.subject and route.chat not in ("thanks", "goodbye")
    return bool(names_something) or not _is_claimed(route, tool)


def _is_short(text: str) -> bool:
    return len(text.split()) <= SHORT_ANSWER


def _is_small_talk(route: Route) -> bool:
    return route.chat not in ("", "open")


def _is_elsewhere(route: Route, tool: Tool) -> bool:
    return bool(route.fact) or route.tool not in (None, tool)


def _is_claimed(route: Route, tool: Tool) -> bool:
    """Whether the router has another use for the message."""
    return _is_elsewhere(route, tool) or _is_small_talk(route)


def _is_another_write(route: Route, tool: Tool) -> bool:
    return bool(route.tool and route.tool.write and route.tool is not tool)
