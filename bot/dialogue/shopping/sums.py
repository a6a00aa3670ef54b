"""What several of something would cost, for a customer who only asks."""

from collections.abc import Sequence
from dataclasses import replace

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
from store_api.shop.types import Customer, Product

ANYONE = Customer("anyone")  # a customer's own prices are not for a channel


async def sum_of(lines: Sequence[Line], shop: Shop, conversation: Conversation) -> str:
    """Empty if they cannot be priced. Only the store knows its discounts, so several may not cost a multiple of one."""
    products = await shop.catalogue.current([line.thing.value for line in lines if line.thing])
    cart = Cart(tuple(replace(line, id=number) for number, line in enumerate(lines, 1)))
    customer = customer_of(conversation) if conversation.turn.private else ANYONE
    priced = await by_the_store(shop.store, by_the_catalogue(cart, products), (), customer)
    bill = priced.bill if len(priced.for_sale) == len(lines) else None
    if not bill and len(lines) == len(products) == 1:
        bill = _whatever_the_options(lines[0], *products.values())
    return gettext("That would come to:") + f"\n\n{text_of(bill)}" if bill else ""


def _whatever_the_options(line: Line, product: Product) -> Bill | None:
    """Several can be priced before their options are chosen, if those all cost the same."""
    prices = {variant.price for variant in selling(product, line.values)}
    is_open = product.options.keys() - line.values.keys()
    if not is_open or product.extras or len(prices) != 1 or not (price := prices.pop()):
        return None
    total = money(replace(price, amount=price.amount * line.count))
    return Bill((BillLine(product.id, product.title, line.count, unit=product.unit, total=total),))
