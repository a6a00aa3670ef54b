"""With a model: the catalogue's answer to a message goes in ahead of it, and the model puts it into words."""

import re
from dataclasses import replace

from bot.dialogue.shopping import carry_out
from bot.dialogue.shopping.hearing import ShopMessage
from bot.dialogue.shopping.queries import enquiry
from bot.dialogue.shopping.shop import Shop
from bot.dialogue.shopping.understand import may_be_a_need, meaning
from bot.domain.commands import Enquiry, ListExtras, Look, Search
from bot.domain.parts import Products
from bot.domain.state import Line, Option
from bot.domain.transcript import By, Call, Result, Status, Step
from bot.present.markdown import Dialect, render
from bot.routing import Route
from bot.shop.tools import EDIT, SEARCH
from bot.tools.conversation import Conversation

FOR_A_MODEL = Dialect(0, bold="", italic="", strike="", heading_levels=0, text=str, link=lambda label, url: label)


async def sent_ahead(shop: Shop, conversation: Conversation, message: ShopMessage, route: Route) -> None:
    """Counts, sums and "the cheapest" are in it already, worked out by code."""
    entries = conversation.turn.entries
    meant = meaning(message, route)
    questions: list[Enquiry] = (
        [each for each in meant.commands if isinstance(each, Search | Look | ListExtras)] if meant else []
    )
    if not questions and (
        message.has("thing", "category") or (message.has("something", "seek", "have") and may_be_a_need(message, route))
    ):
        questions = [enquiry(message)]
    if questions:
        step, call = await carry_out(shop, conversation, questions), Call(SEARCH)
        entries += [
            replace(step, by=By.ROUTER, text="", calls=(call,)),
            Result(call.id, Status.OK, render(step.text, FOR_A_MODEL)),
        ]
    if conversation.turn.private and conversation.cart.lines:
        lines = [
            [line.count, line.thing and line.thing.label, *line.values.values()] for line in conversation.cart.lines
        ]
        call = Call(EDIT)
        entries += [Step(By.ROUTER, calls=(call,)), Result(call.id, Status.OK, {"in the cart": lines}, home="the shop")]


def products_spoken_of(step: Step, conversation: Conversation) -> Step:
    """Of those that were sent ahead, in the order in which the answer names them. They are what "it" now means."""
    ahead = [part for each in conversation.turn.steps for part in each.parts if isinstance(part, Products)]
    found = [
        (re.search(re.escape(card.title), step.text, re.IGNORECASE), card) for part in ahead for card in part.cards
    ]
    cards = [
        card for _, card in sorted(((match.start(), card) for match, card in found if match), key=lambda pair: pair[0])
    ]
    cards = cards or [card for _, card in found if len(found) == 1]
    if step.calls or not cards:
        return step
    shown, state = tuple(Option(card.id, card.title) for card in cards), conversation.state
    if len(shown) > 1 or not (state.focus and state.focus.thing == shown[0]):
        conversation.state = replace(state, shown=shown, focus=Line(thing=shown[0]) if len(shown) == 1 else None)
    return replace(step, parts=(Products(tuple(cards)),))
