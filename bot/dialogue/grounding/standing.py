"""Where an order stands, from the journal and the cart. It follows a model's words, whatever those were."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from bot.domain.parts import Bill
from bot.domain.transcript import By, Outcome, Status, Turn
from bot.locale import gettext, marked, translated
from bot.present.markdown import escape
from bot.shop.tools import PLACE
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool

NOTHING_DONE = marked("I haven't ordered or changed anything just now.")
NOTHING_NEW = marked("Nothing new has been ordered or changed since your last receipt.")
CART_WAITS = marked("Your cart is unchanged, and is not ordered yet. Say **checkout** when you are ready.")
CART_LINKED = marked("Your cart is unchanged. It is ordered only once you have paid on the shop's checkout page.")
ORDER_WAITS = marked("Nothing is ordered until you confirm.")
NOT_YET = marked("Nothing is done until you confirm.")
NOT_ORDERED = marked("That order was not placed.")
NOT_DONE = marked("Your last request, **{title}**, has not been carried out.")
ORDER_DONE = marked("Your last order went through.")
REQUEST_DONE = marked("Your last request, **{title}**, went through.")
ORDER_UNSURE = marked("Your last order may or may not have gone through. Please check before trying again.")
REQUEST_UNSURE = marked(
    "Your last request, **{title}**, may or may not have gone through. Please check before trying again."
)


@dataclass
class Standing:
    conversation: Conversation
    tools: Mapping[str, Tool]
    confirmation_minutes: float

    def told(self, in_question: bool, asks_to_act: bool) -> str:
        """What is in play is always told. The rest is told only if the model's words have put it `in_question`."""
        if self.in_play or not in_question:
            return self.in_play
        if not self._last_write:
            return self._of_the_cart or gettext(NOTHING_DONE)
        turn, outcome = self._last_write
        if turn is self.conversation.turn:  # its receipt is in this reply
            return ""
        if outcome.result.status is not Status.OK:
            return f"{self._of_a_write(turn, outcome)} {self._of_the_cart}".strip()
        if self._of_the_cart or asks_to_act:  # "your last order" could be taken for the one that is asked for
            return self._of_the_cart or gettext(NOTHING_NEW)
        return f"{self._of_a_write(turn, outcome)} {gettext(NOTHING_NEW)}"

    @cached_property
    def in_play(self) -> str:
        """Of a write that has just come to nothing, a card that waits, or a cart that was just shown."""
        previous = self.conversation.history[-1:]
        if self._last_write:
            turn, outcome = self._last_write
            if turn is self.conversation.turn:
                has_a_receipt = outcome.by is By.USER or outcome.result.status in (Status.OK, Status.UNKNOWN)
                return "" if has_a_receipt else self._of_a_write(turn, outcome)
            if self._waits(turn):
                return self._of_a_write(turn, outcome)
            has_just_ended = any(turn.id in (each.id, each.resumes) for each in previous)
            if has_just_ended and outcome.result.status is not Status.OK:
                return f"{self._of_a_write(turn, outcome)} {self._of_the_cart}".strip()
        return self._of_the_cart if any(map(_showed_the_cart, previous)) else ""

    @cached_property
    def _last_write(self) -> tuple[Turn, Outcome] | None:
        """Chat commands are writes too, but not the shop's."""
        writes = {name for name, tool in self.tools.items() if tool.write and not name.startswith("/")}
        for turn in (self.conversation.turn, *reversed(self.conversation.history)):
            for outcome in reversed(turn.outcomes):
                if outcome.call.tool in writes and outcome.result.status is not Status.INVALID:
                    return turn, outcome
        return None

    @property
    def _of_the_cart(self) -> str:
        cart = self.conversation.cart
        if not (cart.lines and self.conversation.turn.private):  # a channel must not hear that there is one
            return ""
        return gettext(CART_LINKED if cart.linked else CART_WAITS)

    def _of_a_write(self, turn: Turn, outcome: Outcome) -> str:
        tool = self.tools[outcome.call.tool]
        if outcome.result.status is Status.WAITING and turn.confirmation == "confirmed":  # in another conversation
            return gettext("You confirmed your last request, and were told then what came of it.")
        if outcome.result.status is Status.OK:
            sentence = ORDER_DONE if tool.name == PLACE else REQUEST_DONE
        elif outcome.result.status is Status.UNKNOWN:
            sentence = ORDER_UNSURE if tool.name == PLACE else REQUEST_UNSURE
        elif self._waits(turn):
            sentence = ORDER_WAITS if tool.name == PLACE else NOT_YET
        else:
            sentence = NOT_ORDERED if tool.name == PLACE else NOT_DONE
        return gettext(sentence, title=escape(translated(tool.title)))

    def _waits(self, turn: Turn) -> bool:
        is_recent = self.conversation.turn.created - turn.answered < self.confirmation_minutes * 60
        return turn.confirmation == "pending" and is_recent


def _showed_the_cart(turn: Turn) -> bool:
    return any(isinstance(part, Bill) and not part.order for step in turn.steps for part in step.parts)
