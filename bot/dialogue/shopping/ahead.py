"""With a model: the catalogue's answer to a message goes in ahead of it, and the model puts it into words."""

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
    if questions := _questions_in(message, route):
        step, call = await carry_out(shop, conversation, questions), Call(SEARCH)
        result = Result(call.id, Status.OK, render(step.text, FOR_A_MODEL))
        conversation.turn.entries += [replace(step, by=By.ROUTER, text="", calls=(call,)), result]
    if conversation.turn.private and (lines := conversation.cart.lines):
        in_cart = [[line.count, line.thing.label, *line.values.values()] for line in lines if line.thing]
        call = Call(EDIT)
        result = Result(call.id, Status.OK, {"in the cart": in_cart}, home="the shop")
        conversation.turn.entries += [Step(By.ROUTER, calls=(call,)), result]


def _questions_in(message: ShopMessage, route: Route) -> list[Enquiry]:
    meant = meaning(message, route)
    commands = meant.commands if meant else []
    questions: list[Enquiry] = [each for each in commands if isinstance(each, Search | Look | ListExtras)]
    is_a_need = message.has("something", "seek", "have") and may_be_a_need(message, route)
    return questions or ([enquiry(message)] if is_a_need or message.has("thing", "category") else [])


def products_spoken_of(step: Step, conversation: Conversation) -> Step:
    """Of those that were sent ahead, in the order in which the answer names them. They are what "it" now means."""
    parts = [part for each in conversation.turn.steps for part in each.parts if isinstance(part, Products)]
    ahead, answer = [card for part in parts for card in part.cards], step.text.casefold()
    named = [card for card in ahead if card.title.casefold() in answer]
    cards = ahead if len(ahead) == 1 else sorted(named, key=lambda card: answer.index(card.title.casefold()))
    if step.calls or not cards:
        return step
    shown, state = tuple(Option(card.id, card.title) for card in cards), conversation.state
    if len(shown) > 1:
        conversation.state = replace(state, shown=shown, focus=None)
    elif not state.focus or state.focus.thing != shown[0]:  # or the options that were named would be lost
        conversation.state = replace(state, shown=shown, focus=Line(thing=shown[0]))
    return replace(step, parts=(Products(tuple(cards)),))
