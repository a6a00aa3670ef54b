"""The four tools that a model gets for any shop, and the write that places an order."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pydantic import TypeAdapter

from bot.domain.parts import Bill
from bot.domain.state import Cart
from bot.locale import gettext, marked
from bot.locale.formats import money
from bot.locale.stores import reason
from bot.present.markdown import escape
from bot.present.parts import text_of
from bot.settings import Settings
from bot.shop.open import mapped_operations
from bot.shop.orders import customer_of, parts_of
from bot.shop.pricing import PricedCart
from bot.tools.conversation import Conversation
from bot.tools.tool import OutcomeUnknown, Output, Refusal, Request, Tool, ToolError, object_schema
from store_api.errors import NoAnswer, RequestError
from store_api.shop.store import Refused, Store
from store_api.shop.types import Line

SEARCH, EDIT, CHECK_OUT, FIND_ORDER, PLACE = "search_products", "edit_cart", "check_out", "find_order", "place_order"
ROLES = {SEARCH: "products", EDIT: "quote", CHECK_OUT: "place", FIND_ORDER: "order"}  # in a mapping
AS_A_SOURCE = {
    SEARCH: marked("the shop's catalogue"),
    EDIT: marked("your cart"),
    CHECK_OUT: marked("the shop's checkout"),
    PLACE: marked("the shop's checkout"),
    FIND_ORDER: marked("the shop's orders"),
}
UNREACHABLE = marked("I can't reach the shop just now. Please try again shortly.")
NEW_TOTAL = marked("The total has changed to {total}. Say `checkout` to order at that price.")
CART_KEPT = marked("Your cart is kept.")
TEXT, NUMBER = {"type": "string"}, {"type": "number"}
CHANGE = object_schema(
    ["action"],
    action={"enum": ["add", "change", "remove", "empty", "coupon"]},
    item=TEXT | {"description": "Product and options, or code"},
    to=TEXT | {"description": "New options or product"},
    quantity={"type": "integer", "minimum": 1},
)
BILL, LINES = TypeAdapter(Bill), TypeAdapter(dict[int, Line])


async def _pass_on(request: Request) -> Output:
    """A call of one of the four is a command. The dialogue carries it out, as it would the rules', and replies."""
    return Output(note="Passed to the shop. The customer is shown the outcome.")


ABOUT_PRODUCTS = "catalogue find price stock details categories options diet popular new again"
TOOLS = (
    Tool(
        SEARCH,
        "Find products, if <data> lacks them.",
        object_schema(query=TEXT, exclude=TEXT, max_price=NUMBER, sort={"enum": ["cheapest", "dearest"]}),
        _pass_on,
        marked("Find products, prices and stock"),
        public=True,
        serves=tuple(ABOUT_PRODUCTS.split()),
    ),
    Tool(
        EDIT,
        "Order, or change the cart. With no changes, show it.",
        object_schema(changes={"type": "array", "items": CHANGE}),
        _pass_on,
        marked("Fill and change your cart"),
        public=True,
        personal=True,
        serves=("order", "add", "drop", "amend", "cart", "coupon"),
    ),
    Tool(
        CHECK_OUT,
        "Check out the cart.",
        object_schema(),
        _pass_on,
        marked("Check out"),
        public=True,
        personal=True,
        serves=("checkout",),
    ),
    Tool(
        FIND_ORDER,
        "Track an order. Pass only what the user gave.",
        object_schema(number=TEXT, email=TEXT),
        _pass_on,
        marked("Track an order"),
        public=True,
        personal=True,
        serves=("status", "orders"),
    ),
)


def with_shop_tools(tools: list[Tool], settings: Settings) -> list[Tool]:
    """The shop's four take the place of the operations that its mapping uses, which nobody is then offered."""
    if settings.store is None:
        return tools
    names = mapped_operations(settings)
    mapped = {role: tool for role, name in names.items() for tool in tools if tool.matches([name])}
    labels = {role: tool.label for role, tool in mapped.items()}
    own = [replace(tool, stands_for=labels.get(ROLES[tool.name], "")) for tool in TOOLS]
    return own + [replace(tool, when=_never) if tool in mapped.values() else tool for tool in tools]


def order_for(priced: PricedCart, coupons: Sequence[str]) -> dict[str, Any]:
    """The arguments of `place_order`: what is sent, and the bill that its card shows."""
    lines, bill = LINES.dump_python(priced.for_sale, mode="json"), BILL.dump_python(priced.bill, mode="json")
    return {"lines": lines, "coupons": list(coupons), "bill": bill}


def placing(store: Store, tools: list[Tool]) -> Tool:
    """No model is offered it: only a checkout puts it on a card."""
    return Tool(
        PLACE,
        "Place the order.",
        object_schema(["lines", "coupons", "bill"], lines={}, coupons={}, bill={}),
        partial(_place, store),
        marked("Place your order"),
        public=True,
        personal=True,
        origin="store",
        write=True,
        confirm="always",
        idempotent=store.repeats_safely,
        card=_card,
        stands_for=next(each.stands_for for each in tools if each.name == CHECK_OUT),
        when=_never,
    )


def _card(arguments: dict[str, Any]) -> str:
    return "\n".join([gettext("**Your order**"), text_of(BILL.validate_python(arguments["bill"]))])


async def _place(store: Store, request: Request) -> Output:
    conversation, coupons = request.conversation, request.arguments["coupons"]
    confirmed = LINES.validate_python(request.arguments["lines"])  # by the id of the cart's line
    lines, customer = list(confirmed.values()), customer_of(conversation)
    in_cart = {line.id: line.count for line in conversation.cart.lines}
    if any(in_cart.get(number) != line.quantity for number, line in confirmed.items()):
        raise Refusal(gettext("Your cart has changed since then. Say `checkout` to see it as it is now."))
    try:
        quote = await store.quote(lines, coupons, customer)
        is_all_for_sale = quote and not any(priced.refusal for priced in quote.lines)  # or `place` will say why not
        if quote and is_all_for_sale and quote.total.figure != request.arguments["bill"]["figure"]:
            raise Refusal(gettext(NEW_TOTAL, total=money(quote.total)))
        order = await store.place(lines, coupons, customer, request.key)
    except NoAnswer as error:
        raise OutcomeUnknown(error.brief, error.detail) from None
    except RequestError as error:
        why = reason(error.brief) if isinstance(error, Refused) else gettext(UNREACHABLE)
        failure = Refusal if isinstance(error, Refused) or error.is_refusal else ToolError
        raise failure(f"{why} {gettext(CART_KEPT)}", str(error)) from None
    conversation.cart = Cart(tuple(line for line in conversation.cart.lines if line.id not in confirmed))
    parts = parts_of(order, {line.product: line.unit for line in lines})
    receipt = [gettext("Order {number} is placed.", number=escape(order.number)), *map(text_of, parts)]
    return Output({"order": order.number}, "\n\n".join(filter(None, receipt)))


def _never(conversation: Conversation) -> bool:
    return False
