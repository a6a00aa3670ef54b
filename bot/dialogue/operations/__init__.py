"""Any API's operations as forms. This decides which form a message is for; `filling` does the rest."""

from bot.dialogue.operations.filling import fill
from bot.dialogue.operations.forms import Forms
from bot.dialogue.operations.hearing import Heard, hear
from bot.dialogue.phrase import ASKING, NO_ORDER
from bot.domain.state import THING, Task
from bot.domain.transcript import Step
from bot.routing import Route
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool

__all__ = ["Forms", "fill", "go_on", "plain_order"]

SHORT_ANSWER = 4  # words


async def go_on(forms: Forms, conversation: Conversation, route: Route, text: str) -> Step | None:
    """If the message answers an open task's question, changes its card, or repeats the last read."""
    for task in reversed(conversation.state.tasks):
        if (tool := forms.usable(task.form, conversation)) and _continues(forms, tool, task, route, text):
            return await fill(forms, conversation, task, text)
    last = conversation.state.read
    if not last or route.fact or not (tool := forms.usable(last.form, conversation)) or route.tool not in (None, tool):
        return None
    heard = _heard(forms, tool, last, text)
    again = heard.mood == "about" or [piece.role for piece in heard.pieces[:1]] == ["and"]
    same_place = route.tool is tool and any(slot.kind == "place" for slot in forms.of(tool).slots)
    if not (again or same_place):
        return None
    if conversation.state.private:
        conversation.hide()
    required = [slot.name for slot in forms.of(tool).slots if slot.required]
    if again and required and heard.subject and not heard.says_something:  # "and Oslo?"
        return await fill(forms, conversation, last, heard.subject, asked=required[-1])
    return await fill(forms, conversation, last if required else Task(last.form), text)


def plain_order(forms: Forms, route: Route, text: str) -> Tool | None:
    """The write whose own list of things the message names, and does not only ask about."""
    for tool in (each for each in route.ranked if each.public and each.operation and each.operation.method == "POST"):
        form = forms.of(tool)
        if not tool.write or not form.quantity or not (things := form.slot(THING)) or not things.options:
            continue
        heard = _heard(forms, tool, Task(tool.name), text)
        named = [piece for piece in heard.pieces if piece.role == "thing" and not piece.refused]
        is_counted = any(piece.role in ("count", "article") for piece in heard.pieces)
        asks = (
            heard.mood in (*ASKING, "remove") or (not heard.mood and text.endswith("?") and not is_counted)
        ) and not (heard.mood in ("need", "about") and (is_counted or heard.is_all_read))
        is_for_another = route.intent in NO_ORDER or (route.fact and (route.fact.taught or not heard.mood))
        if named and not asks and (heard.is_all_read or (any(piece.whole for piece in named) and not is_for_another)):
            return tool
    return None


def _continues(forms: Forms, tool: Tool, task: Task, route: Route, text: str) -> bool:
    if not task.question and not (task.cards and (task.lines or task.details.values)):
        return False
    heard, slot = _heard(forms, tool, task, text), forms.of(tool).slot(task.question.slot if task.question else "")
    elsewhere, is_chat = bool(route.fact or route.tool not in (None, tool)), route.chat not in ("", "open")
    if slot and slot.kind in ("prose", "search"):
        return not (text.rstrip().endswith("?") and (elsewhere or is_chat))
    is_a_proposal = heard.mood in ("about", "need")
    if heard.mood in ASKING and not (is_a_proposal and heard.says_something and (heard.is_all_read or not elsewhere)):
        return False
    if task.cards and any(piece.role == "check_out" for piece in heard.pieces) and heard.is_all_read:
        return True  # the card is shown again
    is_another_write = route.tool and route.tool.write and route.tool is not tool
    if heard.says_something and (
        heard.is_all_read or not (is_another_write or route.intent == "complain" or (elsewhere and not heard.mood))
    ):
        return True
    is_short = len(text.split()) <= SHORT_ANSWER
    if slot and not slot.options and slot.kind in ("word", "name", "place", "id"):  # any words would fit these
        return (is_short and not heard.is_all_read and route.chat not in ("thanks", "goodbye")) or not (
            elsewhere or is_chat
        )
    may_be_listed = (
        forms.sources(tool)
        and heard.subject
        and (heard.mood or is_short)
        and not (route.fact or is_chat or is_another_write)
    )
    return bool(may_be_listed or (slot and not (elsewhere or is_chat) and (is_short or route.tool is tool)))


def _heard(forms: Forms, tool: Tool, task: Task, text: str) -> Heard:
    """With no list looked up, and with no words taken for an answer just because one is due."""
    slot = forms.of(tool).slot(task.question.slot if task.question else "")
    asked = slot.name if slot and slot.kind not in ("word", "name", "place", "search", "prose") else ""
    return hear(text, tool, forms.of(tool), forms.lexicon(tool), task, asked)
