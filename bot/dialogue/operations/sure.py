"""With a model on a plain API: the orders that the rules still take, and the diets that they answer for."""

from bot.dialogue.operations.cards import read_from_its_card
from bot.dialogue.operations.filling import fill
from bot.dialogue.operations.forms import Forms
from bot.dialogue.operations.going_on import continues, ordering_what_was_shown
from bot.dialogue.operations.starting import plain_order
from bot.dialogue.phrase import CHANGING
from bot.dialogue.shopping.allergens import speaks_of_diet
from bot.domain.state import Task
from bot.domain.transcript import By, Step
from bot.routing import Route
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool


async def sure_of_a_form(forms: Forms, conversation: Conversation, route: Route, text: str) -> Step | None:
    """An order is the rules' if they know each word of it."""
    task = _order_meant(forms, conversation, route, text)
    if task and forms.hear(text, forms.tools[task.form], task).is_all_read:
        return await fill(forms, conversation, task, text)
    if not task and (menu := _menu_asked_about_a_diet(forms, route, text)):
        return await fill(forms, conversation, Task(menu.name), text)
    return None


async def order_left_undone(
    forms: Forms, conversation: Conversation, route: Route, requests: list[str], is_claimed: bool
) -> Step | None:
    """For when a model has answered with words alone. The route is the whole message's, and no guide to its parts."""
    if any(step.by is not By.ROUTER for step in conversation.turn.steps):
        return None
    route = route if len(requests) == 1 else Route(ranked=route.ranked)
    for request in requests:
        if not (task := _order_meant(forms, conversation, route, request)):
            continue
        heard = forms.hear(request, forms.tools[task.form], task)
        if is_claimed or heard.is_all_read or heard.slots_filled or heard.mood in CHANGING:
            return await fill(forms, conversation, task, request)
    return None


def _order_meant(forms: Forms, conversation: Conversation, route: Route, text: str) -> Task | None:
    for task in reversed(conversation.state.tasks):
        tool = forms.usable(task.form, conversation)
        if tool and task.cards and forms.of(tool).takes_orders:
            task = task if task.has_values else read_from_its_card(task, forms.of(tool), conversation)
            return task if continues(forms, tool, task, route, text) else None
    tool = ordering_what_was_shown(forms, conversation, route, text) or plain_order(forms, route, text)
    return Task(tool.name) if tool and tool.write else None


def _menu_asked_about_a_diet(forms: Forms, route: Route, text: str) -> Tool | None:
    """A small model calls things vegan, or free of nuts, with the data that says otherwise before it."""
    tool = route.tool
    if not tool or tool.write or route.intent != "diet" or route.passages:
        return None
    sells_goods = any(each.write and each.public and forms.of(each).quantity for each in route.ranked)
    return tool if sells_goods and speaks_of_diet(forms.hear(text, tool).pieces) else None
