"""Where an order stands, for its owner alone."""

from collections.abc import Mapping
from dataclasses import replace

from bot.domain.parts import Link, Part
from bot.present.markdown import escape
from bot.present.parts import in_words
from bot.settings.apis import Owner
from bot.shop.pricing import bill_of
from bot.tools.apis.owner import NOT_FOUND, NotTheirs, owned, proving
from bot.tools.conversation import Conversation
from store_api.shop.store import Store
from store_api.shop.types import Customer, Order, OrderStatus

OWNER = Owner(field="email", equals="{user.email}", ask="email")


def customer_of(conversation: Conversation) -> Customer:
    user = conversation.user
    return Customer(user.id, user.name, user.email)


async def own_order(store: Store, conversation: Conversation, number: str, email: str) -> Order:
    """Raises NeedsInput for want of an email, and ToolError if it is not the asker's or does not exist."""
    customer = customer_of(conversation)
    if store.knows_customers:
        if (order := await store.find_order(number, customer)) is None:
            raise NotTheirs(f"You have no order {number}.")
        return order
    async with proving(OWNER, email, conversation, "store") as proofs:
        order = await store.find_order(number, customer)
        if order is None or not owned({"email": order.email}, OWNER, proofs):
            raise NotTheirs(NOT_FOUND)
        return order


def standing(order: Order) -> str:
    # "Is placed" is what a receipt says, and would read as if this one had been placed just now.
    status = "has been received by the shop" if order.status == OrderStatus.PLACED else f"is {escape(order.status)}"
    parcels = [f"{each.carrier} {each.number}".strip() for each in order.tracking if each.number]
    label = "Tracking" if len(parcels) == 1 else f"Tracking for its {len(parcels)} parcels"
    return f"Order {escape(order.number)} {status}." + (f" {label}: {in_words(parcels)}." if parcels else "")


def parts_of(order: Order, units: Mapping[str, str]) -> list[Part]:
    """A store's orders do not say what their quantities count, so `units` does, by product."""
    lines = [replace(each, line=replace(each.line, unit=units.get(each.line.product, ""))) for each in order.lines]
    parts: list[Part] = [replace(bill_of(lines, order), order=order.number)]
    for parcel in (each for each in order.tracking if each.url):
        label = "Track the parcel" if len(order.tracking) == 1 else f"Track parcel {parcel.number}".strip()
        parts.append(Link(label, parcel.url))
    return parts
