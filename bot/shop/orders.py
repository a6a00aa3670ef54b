"""Where an order stands, for its owner alone."""

from bot.domain.parts import Bill, Link, Part
from bot.present.markdown import escape
from bot.settings.apis import Owner
from bot.shop.pricing import bill_line
from bot.tools.apis.owner import NOT_FOUND, NotTheirs, owned, proving
from bot.tools.conversation import Conversation
from store_api.shop.store import Store
from store_api.shop.types import Customer, Order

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
    tracking = [" ".join(filter(None, [each.carrier, each.number])) for each in order.tracking if each.number]
    return f"Order {escape(order.number)} is {escape(order.status)}." + "".join(
        f" Tracking: {escape(each)}." for each in tracking
    )


def parts_of(order: Order) -> list[Part]:
    total, figure = (str(order.total), order.total.figure) if order.total else ("", "0")
    bill = Bill(tuple(map(bill_line, order.lines)), total, figure, order=order.number)
    return [bill, *(Link("Track the parcel", each.url) for each in order.tracking if each.url)]
