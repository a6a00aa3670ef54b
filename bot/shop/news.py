"""Whether what a customer waits for has happened, and the message that tells them."""

from decimal import Decimal
from hashlib import sha256

from bot.domain.events import Reply
from bot.domain.parts import Link, Part, Products
from bot.domain.watch import Awaited, Watched
from bot.locale import gettext
from bot.present.markdown import escape
from bot.present.parts import text_of
from bot.shop.choosing import matching, selling
from bot.shop.orders import parts_of, standing
from bot.shop.showing import card_of
from store_api.shop.types import Money, Order, OrderStatus, Product, Variant

WORTH_TELLING = {
    OrderStatus.READY,
    OrderStatus.SHIPPED,
    OrderStatus.DELIVERED,
    OrderStatus.COMPLETED,
    OrderStatus.CANCELLED,
    OrderStatus.REFUNDED,
    # A store's own words, where no mapping has translated them.
    *("ready", "ready for pickup", "shipped", "dispatched", "sent", "in transit", "fulfilled", "completed", "canceled"),
}


def is_under_way(order: Order) -> bool:
    return order.status not in WORTH_TELLING


def owner_of(order: Order) -> str:
    return sha256(order.email.strip().lower().encode()).hexdigest()


def lowest_price(product: Product, wanted: dict[str, str]) -> Money | None:
    """Sold out or not, so that a cheap size which comes back is not taken for a drop."""
    prices = [variant.price for variant in matching(product, wanted) if variant.price]
    return min(prices, key=lambda price: price.amount, default=None)


def news_of_order(watched: Watched, order: Order) -> Reply | None:
    """An order that has become someone else's is no longer this customer's to hear of."""
    if is_under_way(order) or not watched.asker or owner_of(order) != watched.asker.owner:
        return None
    links = [part for part in parts_of(order, {}) if isinstance(part, Link)]
    return _news(watched, standing(order), *links)


def news_of_product(watched: Watched, product: Product) -> Reply | None:
    wanted, name = dict(watched.options), escape(watched.title)
    variants = selling(product, wanted) if wanted.keys() <= product.options.keys() else []
    if watched.awaited is Awaited.PRICE:
        variants = [variant for variant in variants if _is_cheaper(variant, watched)]
    if not variants:
        return None
    card = card_of(product, variants, brief=True)
    if watched.awaited is Awaited.PRICE:
        lead = gettext("The price of {product} has dropped.", product=name)
    else:
        lead = gettext("{product} is back in stock.", product=name)
    return _news(watched, lead, Products((card,)))


def _is_cheaper(variant: Variant, watched: Watched) -> bool:
    price = variant.price
    return bool(price and price.currency == watched.currency and price.amount < Decimal(watched.below))


def _news(watched: Watched, lead: str, *parts: Part) -> Reply:
    return Reply("\n\n".join([lead, *map(text_of, parts)]), parts=parts, locale=watched.locale)
