"""The true figures, for the place where a model's sentence with an invented amount stood."""

from contextlib import suppress
from dataclasses import replace

from bot.dialogue.grounding.evidence import Evidence
from bot.dialogue.lines import line_of
from bot.dialogue.plain import quoted
from bot.dialogue.requests import LONGEST_REQUEST
from bot.dialogue.shopping import Shop
from bot.dialogue.shopping.hearing import hear
from bot.dialogue.shopping.sums import sum_of
from bot.dialogue.wishes import wishes_in
from bot.domain.parts import Bill
from bot.domain.transcript import By
from bot.locale import gettext
from bot.present.layout import lay_out
from bot.present.markdown import escape
from bot.routing import Route
from bot.shop.showing import COSTS, about_one
from bot.tools.conversation import Conversation
from store_api.errors import RequestError
from store_api.shop.types import Product

MOST_PRICED = 5


async def true_figures(wrong: str, shop: Shop | None, evidence: Evidence, route: Route) -> str:
    """Empty if code has none. `wrong` is what the model wrote."""
    conversation = evidence.conversation
    if route.fact:
        return quoted(route.fact).text
    if shop:
        with suppress(RequestError):
            if told := await _from_the_shop(wrong, shop, conversation):
                return told
    said = f"{conversation.text} {wrong}".casefold()
    named = [
        gettext(COSTS, product=escape(name), price=price)
        for name, price in evidence.prices.items()
        if name.casefold() in said
    ]
    asked_for = [each for each, tool in evidence.made(conversation.turn) if tool.operation and each.by is By.MODEL]
    return " ".join(named[:MOST_PRICED]) or "".join(lay_out(each.result.data) for each in asked_for[-1:])


async def products_named(text: str, shop: Shop) -> list[Product]:
    """By their whole titles."""
    candidates = await shop.catalogue.named(text[:LONGEST_REQUEST])
    return [product for product in candidates if product.title.casefold() in text.casefold()]


async def _from_the_shop(wrong: str, shop: Shop, conversation: Conversation) -> str:
    """A quote for what the customer counted; or the price of what was named, the last bill, or the thing in view."""
    message = await hear(shop, conversation, conversation.text)
    lines = [line_of(wish, message.form) for wish in wishes_in(message.pieces) if len(wish.things) == 1]
    focus, counts = conversation.state.focus, [piece.number for piece in message.of("count")]
    if not lines and focus and len(counts) == 1:  # "what would four set me back?"
        lines = [replace(focus, quantity=counts[0])]
    if sum(line.count for line in lines) > 1 and (told := await sum_of(lines, shop, conversation)):
        return told
    ids = [product.id for product in await products_named(f"{wrong} {conversation.text}", shop)]
    last_parts = [part for turn in conversation.history[-1:] if turn.reply for part in turn.reply.parts]
    if not ids and (bills := [part for part in last_parts if isinstance(part, Bill) and part.total]):
        return gettext("The total that I last gave you is {total}.", total=bills[-1].total)
    if not ids and focus and focus.thing and not message.has("unknown"):
        ids = [focus.thing.value]
    products = await shop.catalogue.current(ids[:MOST_PRICED])
    return " ".join(about_one(product, {}, "price") for product in products.values())
