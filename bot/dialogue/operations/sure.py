"""With a model on a plain API: the orders that the rules still take, and the diets that they answer for."""

from typing import NamedTuple

from bot.dialogue.operations.cards import read_from_its_card
from bot.dialogue.operations.filling import fill
from bot.dialogue.operations.forms import Forms
from bot.dialogue.operations.going_on import continues, go_on, ordering_what_was_shown
from bot.dialogue.operations.hearing import Heard
from bot.dialogue.operations.reading import hear_with_lists
from bot.dialogue.operations.starting import books, orders_goods, plain_order
from bot.dialogue.phrase import CHANGING
from bot.dialogue.shopping.allergens import speaks_of_diet
from bot.domain.state import Task
from bot.domain.transcript import By, Step
from bot.routing import Route
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool


class Order(NamedTuple):
    task: Task
    heard: Heard


async def sure_of_a_form(
    forms: Forms, conversation: Conversation, route: Route, text: str, is_one_request: bool
) -> Step | None:
    """An order is the rules' if they know each word of it, or if it is a definite change to one that they took."""
    if _is_filling_a_form(forms, conversation):
        return await go_on(forms, conversation, route, text)
    if not is_one_request:
        return None
    order = await _order_meant(forms, conversation, route, text)
    if order and (order.heard.is_all_read or (order.task in conversation.state.tasks and _is_definite(order.heard))):
        return await fill(forms, conversation, order.task, text)
    if not order and (menu := _menu_asked_about_a_diet(forms, route, text)):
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
        order = await _order_meant(forms, conversation, route, request)
        if order and (is_claimed or _is_definite(order.heard)):
            return await fill(forms, conversation, order.task, request)
    return None


def _is_filling_a_form(forms: Forms, conversation: Conversation) -> bool:
    """The rules have asked a question, or made a card for something other than an order."""
    for task in conversation.state.tasks[-1:]:
        tool = forms.usable(task.form, conversation)
        return bool(task.question or (tool and task.has_values and not forms.of(tool).takes_orders))
    return False


def _is_definite(heard: Heard) -> bool:
    """Unlike "tell me a joke", which could be an order for something that is not sold."""
    return heard.is_all_read or bool(heard.slots_filled) or heard.mood in CHANGING


async def _order_meant(forms: Forms, conversation: Conversation, route: Route, text: str) -> Order | None:
    for task in reversed(conversation.state.tasks):
        tool = forms.usable(task.form, conversation)
        if tool and task.cards and forms.of(tool).takes_orders:
            task = task if task.has_values else read_from_its_card(task, forms.of(tool), conversation)
            goes_on = continues(forms, tool, task, route, text)
            return await _on_trial(forms, conversation, task, text) if goes_on else None
    tool = ordering_what_was_shown(forms, conversation, route, text) or plain_order(forms, route, text)
    if tool and tool.write:
        return await _on_trial(forms, conversation, Task(tool.name), text)
    if not (route.tool and route.tool.write and (form := forms.of(route.tool)).takes_orders):
        return None
    order = await _on_trial(forms, conversation, Task(route.tool.name), text)
    is_an_order = books(order.heard) if form.is_a_booking else orders_goods(order.heard, route, text)
    return order if is_an_order else None


async def _on_trial(forms: Forms, conversation: Conversation, task: Task, text: str) -> Order:
    """Heard with the store's lists. Their reads leave the transcript, or the turn would be the rules' already."""
    so_far = len(conversation.turn.entries)
    _, heard = await hear_with_lists(forms, conversation, forms.tools[task.form], task, text, "")
    del conversation.turn.entries[so_far:]
    return Order(task, heard)


def _menu_asked_about_a_diet(forms: Forms, route: Route, text: str) -> Tool | None:
    """A small model calls things vegan, or free of nuts, with the data that says otherwise before it."""
    tool = route.tool
    if not tool or tool.write or route.intent != "diet" or route.passages:
        return None
    sells_goods = any(each.write and each.public and forms.of(each).quantity for each in route.ranked)
    return tool if sells_goods and speaks_of_diet(forms.hear(text, tool).pieces) else None
