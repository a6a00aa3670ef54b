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

    @property
    def is_definite(self) -> bool:
        """Unlike "tell me a joke", which could be an order for something that is not sold."""
        return self.heard.is_all_read or bool(self.heard.slots_filled) or self.heard.mood in CHANGING


class SureForms:
    """For one turn."""

    def __init__(self, forms: Forms, conversation: Conversation) -> None:
        self._forms, self._conversation = forms, conversation
        self._orders: dict[str, Order | None] = {}  # by request

    async def step(self, route: Route, text: str, is_one_request: bool) -> Step | None:
        """An order is the rules' if they know each word of it, or if it is a definite change to one that they took."""
        forms, conversation = self._forms, self._conversation
        if self._is_filling_a_form:
            return await go_on(forms, conversation, route, text)
        if not is_one_request:
            return None
        order = await self._order(route, text)
        if order and (order.heard.is_all_read or (order.task in conversation.state.tasks and order.is_definite)):
            return await fill(forms, conversation, order.task, text)
        if not order and (menu := self._menu_asked_about_a_diet(route, text)):
            return await fill(forms, conversation, Task(menu.name), text)
        return None

    async def order_left_undone(self, route: Route, requests: list[str], is_claimed: bool) -> Step | None:
        """For when a model has answered with words alone. The whole message's route is no guide to its parts."""
        if any(step.by is not By.ROUTER for step in self._conversation.turn.steps):
            return None
        for request in requests:
            order = await self._order(route if len(requests) == 1 else Route(ranked=route.ranked), request)
            if order and (is_claimed or order.is_definite):
                return await fill(self._forms, self._conversation, order.task, request)
        return None

    @property
    def _is_filling_a_form(self) -> bool:
        """The rules have asked a question, or made a card for something other than an order."""
        if not (tasks := self._conversation.state.tasks):
            return False
        task, tool = tasks[-1], self._forms.usable(tasks[-1].form, self._conversation)
        return bool(task.question or (tool and task.has_values and not self._forms.of(tool).takes_orders))

    async def _order(self, route: Route, text: str) -> Order | None:
        if text not in self._orders:
            self._orders[text] = await self._order_meant(route, text)
        return self._orders[text]

    async def _order_meant(self, route: Route, text: str) -> Order | None:
        forms, conversation = self._forms, self._conversation
        for task in reversed(conversation.state.tasks):
            tool = forms.usable(task.form, conversation)
            if tool and task.cards and forms.of(tool).takes_orders:
                task = task if task.has_values else read_from_its_card(task, forms.of(tool), conversation)
                return await self._on_trial(task, text) if continues(forms, tool, task, route, text) else None
        if route.tool and not route.tool.write and text.endswith("?"):
            return None  # most messages are such questions, and reading them as orders would only cost CPU
        tool = ordering_what_was_shown(forms, conversation, route, text) or plain_order(forms, route, text)
        if tool and tool.write:
            return await self._on_trial(Task(tool.name), text)
        if not (route.tool and route.tool.write and (form := forms.of(route.tool)).takes_orders):
            return None
        order = await self._on_trial(Task(route.tool.name), text)
        is_an_order = books(order.heard) if form.is_a_booking else orders_goods(order.heard, route, text)
        return order if is_an_order else None

    async def _on_trial(self, task: Task, text: str) -> Order:
        """Heard with the store's lists. Their reads leave the transcript, or the turn would be the rules' already."""
        entries = self._conversation.turn.entries
        so_far, tool = len(entries), self._forms.tools[task.form]
        _, heard = await hear_with_lists(self._forms, self._conversation, tool, task, text, "")
        del entries[so_far:]
        return Order(task, heard)

    def _menu_asked_about_a_diet(self, route: Route, text: str) -> Tool | None:
        """A small model calls things vegan, or free of nuts, with the data that says otherwise before it."""
        tool, forms = route.tool, self._forms
        if not tool or tool.write or route.intent != "diet" or route.passages:
            return None
        sells_goods = any(each.write and each.public and forms.of(each).quantity for each in route.ranked)
        return tool if sells_goods and speaks_of_diet(forms.hear(text, tool).pieces) else None
