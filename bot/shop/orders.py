"""Where an order stands, for its owner alone."""

from collections.abc import Mapping
from dataclasses import replace

from bot.domain.parts import Link, Part
from bot.locale import gettext, marked, ngettext
from bot.present.markdown import escape
from bot.present.parts import in_words
from bot.settings.apis import Owner
from bot.shop.pricing import bill_of
from bot.tools.apis.owner import NOT_FOUND, NotTheirs, owned, proving
from bot.tools.conversation import Conversation
from store_api.shop.store import Store
from store_api.shop.types import Customer, Order, OrderStatus

OWNER = Owner(field="email", equals="{user.email}", ask="email")
STANDINGS: dict[str, str] = {
    OrderStatus.AWAITING_PAYMENT: marked("Order {number} is awaiting payment."),
    OrderStatus.ON_HOLD: marked("Order {number} is on hold."),
    # "Is placed" is what a receipt says, and would read as if this one had been placed just now.
    OrderStatus.PLACED: marked("Order {number} has been received by the shop."),
    OrderStatus.PREPARING: marked("Order {number} is being prepared."),
    OrderStatus.READY: marked("Order {number} is ready to collect."),
    OrderStatus.PARTLY_SHIPPED: marked("Order {number} is partly shipped."),
    OrderStatus.SHIPPED: marked("Order {number} is on its way."),
    OrderStatus.DELIVERED: marked("Order {number} is delivered."),
    OrderStatus.COMPLETED: marked("Order {number} is complete."),
    OrderStatus.CANCELLED: marked("Order {number} is cancelled."),
    OrderStatus.REFUNDED: marked("Order {number} is refunded."),
    OrderStatus.FAILED: marked("Order {number} is not paid: the payment failed."),
}


def customer_of(conversation: Conversation) -> Customer:
    user = conversation.user
    return Customer(user.id, user.name, user.email)


async def own_order(store: Store, conversation: Conversation, number: str, email: str) -> Order:
    """Raises NeedsInput for want of an email, and ToolError if it is not the asker's or does not exist."""
    customer = customer_of(conversation)
    if store.knows_customers:
        if (order := await store.find_order(number, customer)) is None:
            raise NotTheirs(gettext("You have no order {number}.", number=number))
        return order
    async with proving(OWNER, email, conversation, "store") as proofs:
        order = await store.find_order(number, customer)
        if order is None or not owned({"email": order.email}, OWNER, proofs):
            raise NotTheirs(gettext(NOT_FOUND))
        return order


def standing(order: Order) -> str:
    sentence = STANDINGS.get(order.status, marked("Order {number} is {status}."))
    told = gettext(sentence, number=escape(order.number), status=escape(order.status))
    if not (parcels := [f"{each.carrier} {each.number}".strip() for each in order.tracking if each.number]):
        return told
    tracking = ngettext(
        "Tracking: {parcels}.", "Tracking for its {count} parcels: {parcels}.", len(parcels), parcels=in_words(parcels)
    )
    return f"{told} {tracking}"


def parts_of(order: Order, units: Mapping[str, str]) -> list[Part]:
    """A store's orders do not say what their quantities count, so `units` does, by product."""
    lines = [replace(each, line=replace(each.line, unit=units.get(each.line.product, ""))) for each in order.lines]
    parts: list[Part] = [replace(bill_of(lines, order), order=order.number)]
    for parcel in (each for each in order.tracking if each.url):
        label = marked("Track the parcel") if len(order.tracking) == 1 else marked("Track parcel {number}")
        parts.append(Link(gettext(label, number=parcel.number).strip(), parcel.url))
    return parts
