"""The price that a customer was last told for one of each line. `Line.price` holds it, as "42.00 USD"."""

from dataclasses import replace
from decimal import Decimal

from bot.domain.parts import Products
from bot.domain.state import Cart, Line
from bot.locale import ENGLISH, gettext, marked, speaking
from bot.locale.formats import money
from bot.present.markdown import escape
from bot.shop.choosing import extras_of
from bot.shop.pricing import PricedCart, summed
from bot.tools.conversation import Conversation
from store_api.shop.types import Money, Product

NEW_PRICE = marked("The price of {product} has changed from {was} to {now}.")


def at_old_price(line: Line, product: Product, conversation: Conversation) -> Line:
    """For a line that is new or edited: the price that the cart, or else the product's card, last showed for it."""
    if extras_of(line, product):  # a store may charge for them once, so that the price of one depends on how many
        return replace(line, price="")
    same = [each for each in conversation.cart.lines if (each.thing, each.values) == (line.thing, line.values)]
    return replace(line, price=same[0].price if same else _on_its_card(line, product, conversation))


def changes(cart: Cart, priced: PricedCart) -> list[str]:
    sentences = []
    for old, new in zip(cart.lines, at_new_prices(cart, priced), strict=True):
        if old.price and (was := _times(old.price, 1)) != (now := _times(new.price, 1)):
            title = priced.lines[old.id].line.title
            sentences.append(escape(gettext(NEW_PRICE, product=title, was=money(was), now=money(now))))
    return sentences


def at_new_prices(cart: Cart, priced: PricedCart) -> tuple[Line, ...]:
    def repriced(line: Line) -> Line:
        total = priced.lines[line.id].total
        return replace(line, price=f"{total.amount / line.count} {total.currency}") if total else line

    return tuple(map(repriced, cart.lines))


def as_last_told(cart: Cart, listed: PricedCart) -> PricedCart:
    """For a store that is down: the index may be older than the cart's last quote."""
    lines = dict(listed.lines)
    for line in cart.lines:
        if line.price and lines[line.id].total:
            lines[line.id] = replace(lines[line.id], total=_times(line.price, line.count))
    return summed(lines)


def _on_its_card(line: Line, product: Product, conversation: Conversation) -> str:
    """Empty unless the card's price was surely this variant's."""
    for turn in reversed(conversation.earlier):
        shown = [part for part in turn.reply.parts if isinstance(part, Products)] if turn.reply else []
        if card := next((card for part in shown for card in part.cards if card.id == product.id), None):
            focus = turn.dialogue and turn.dialogue.focus
            was_of_this_variant = focus and (focus.thing, focus.values) == (line.thing, line.values)
            all_cost_the_same = len({variant.price for variant in product.variants}) == 1
            price = f"{card.figure} {card.currency}"
            with speaking(turn.reply.locale if turn.reply else ENGLISH):
                is_exact = card.figure and card.price == money(_times(price, 1))  # and not "from $34.00"
            return price if is_exact and (was_of_this_variant or all_cost_the_same) else ""
    return ""


def _times(price: str, count: int) -> Money:
    amount, currency = price.split()
    return Money(round(Decimal(amount) * count, 3), currency)
