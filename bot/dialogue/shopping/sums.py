"""What several things would cost, for a customer who only asks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from bot.dialogue.shopping.shop import Shop
from bot.domain.parts import Bill, BillLine
from bot.domain.state import Cart, Line
from bot.locale import gettext
from bot.locale.formats import money
from bot.present.parts import text_of
from bot.shop.choosing import selling
from bot.shop.orders import customer_of
from bot.shop.pricing import by_the_catalogue, by_the_store
from bot.tools.conversation import Conversation
from store_api.shop.types import Customer, Money, Product

ANYONE = Customer("anyone")  # a customer's own prices are not for a channel


async def sum_of(lines: Sequence[Line], shop: Shop, conversation: Conversation) -> str:
    """Empty if they cannot be priced. Only the store knows its discounts, so several may not cost a multiple of one."""
    products = await shop.catalogue.current([line.thing.value for line in lines if line.thing])
    cart = Cart(tuple(replace(line, id=number) for number, line in enumerate(lines, 1)))
    customer = customer_of(conversation) if conversation.turn.private else ANYONE
    priced = await by_the_store(shop.store, by_the_catalogue(cart, products), (), customer)
    bill = priced.bill if len(priced.for_sale) == len(lines) else None
    bill = bill or _whatever_the_options(lines, products)
    return gettext("That would come to:") + f"\n\n{text_of(bill)}" if bill else ""


def price_gap(lines: Sequence[Line], products: Mapping[str, Product]) -> str:
    """Empty unless there are two, each with one price."""
    prices = [price for line in lines if (price := _only_price(line, products))]
    if len(lines) != 2 or len(prices) != 2 or prices[0] == prices[1]:
        return ""
    gap = replace(prices[0], amount=abs(prices[0].amount - prices[1].amount))
    return gettext("The difference is {amount}.", amount=money(gap))


def _whatever_the_options(lines: Sequence[Line], products: Mapping[str, Product]) -> Bill | None:
    """Things can be priced before their options are chosen, if those all cost the same."""
    billed, costs, is_open = [], [], False
    for line in lines:
        product, price = products.get(line.thing.value if line.thing else ""), _only_price(line, products)
        if not (product and price) or product.extras:
            return None
        is_open = is_open or bool(product.options.keys() - line.values.keys())
        costs.append(replace(price, amount=price.amount * line.count))
        billed.append(BillLine(product.id, product.title, line.count, unit=product.unit, total=money(costs[-1])))
    if not is_open:
        return None
    total = replace(costs[0], amount=sum((each.amount for each in costs), Decimal()))
    return Bill(tuple(billed), total=money(total) if len(billed) > 1 else "")


def _only_price(line: Line, products: Mapping[str, Product]) -> Money | None:
    product = products.get(line.thing.value) if line.thing else None
    prices = {variant.price for variant in selling(product, line.values)} if product else set()
    return prices.pop() if len(prices) == 1 else None
