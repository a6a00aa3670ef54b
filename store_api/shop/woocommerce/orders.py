"""Orders, from the REST API."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal

from store_api.shop.types import Line, Money, Order, OrderStatus, PricedLine, Tracking
from store_api.shop.woocommerce.api import Api, plain
from store_api.shop.woocommerce.products import MOST_A_REQUEST, Record
from store_api.transfer import is_url

ORDERS = "wc/v3/orders"
FIELDS = (
    "id,number,status,currency,total,prices_include_tax,billing,line_items,meta_data,"
    "discount_total,discount_tax,shipping_total,shipping_tax,total_tax"
)
NUMBER = re.compile(r"[\w./-]{1,40}", re.ASCII)
ID = re.compile(r"[0-9]{1,18}")
NEVER_PLACED = ("checkout-draft", "auto-draft", "draft", "trash")
STATUSES = {
    "pending": OrderStatus.AWAITING_PAYMENT,
    "on-hold": OrderStatus.ON_HOLD,
    "processing": OrderStatus.PREPARING,
    "completed": OrderStatus.COMPLETED,
    "cancelled": OrderStatus.CANCELLED,
    "refunded": OrderStatus.REFUNDED,
    "failed": OrderStatus.FAILED,
    # Plugins add these.
    "shipped": OrderStatus.SHIPPED,
    "partial-shipped": OrderStatus.PARTLY_SHIPPED,
    "delivered": OrderStatus.DELIVERED,
}


async def find_order(api: Api, key: Mapping[str, str], text: str, email: str) -> Order | None:
    """An order's number is its id, unless a plugin has put letters around it or counts for itself."""
    number = _bare(text)
    ids = ID.findall(number)
    if not NUMBER.fullmatch(number) or not ids:
        return None
    queries = [{"include": ",".join(ids)}, {"search": number}]
    if email:
        queries.append({"search": email})
    for query in queries:
        for record in await api.get(ORDERS, {**query, "per_page": MOST_A_REQUEST, "_fields": FIELDS}, key):
            if _bare(str(record["number"])).lower() == number.lower() and record["status"] not in NEVER_PLACED:
                return _order(record)
    return None


async def read_orders(api: Api, key: Mapping[str, str], numbers: Sequence[str]) -> dict[str, Order]:
    """Those whose numbers are their ids, with or without letters around them."""
    ids = [id for number in numbers for id in ID.findall(number)]
    query: dict[str, str | int] = {"include": ",".join(ids), "per_page": MOST_A_REQUEST, "_fields": FIELDS}
    records = await api.get(ORDERS, query, key) if ids else []
    orders = [_order(record) for record in records if record["status"] not in NEVER_PLACED]
    return {order.number: order for order in orders if order.number in numbers}


def _bare(number: str) -> str:
    return number.strip().removeprefix("#").strip()


def _order(record: Record) -> Order:
    tracking = _tracking(record)
    status = STATUSES.get(record["status"], record["status"].replace("-", " "))
    if tracking and status == OrderStatus.COMPLETED:  # an owner completes an order on sending it
        status = OrderStatus.SHIPPED
    return Order(
        number=_bare(str(record["number"])),
        status=status,
        lines=tuple(_line(item, record) for item in record["line_items"]),
        total=Money(Decimal(record["total"]), record["currency"]),
        tracking=tracking,
        email=record["billing"]["email"],
        discount=_as_shown(record["discount_total"], record["discount_tax"], record),
        delivery=_as_shown(record["shipping_total"], record["shipping_tax"], record),
        tax=None if record["prices_include_tax"] else Money(Decimal(record["total_tax"]), record["currency"]),
    )


def _line(item: Record, order: Record) -> PricedLine:
    variant = item["variation_id"] or item["product_id"]
    line = Line(str(item["product_id"]), str(variant), plain(item["name"]), item["quantity"])
    return PricedLine(line, _as_shown(item["subtotal"], item["subtotal_tax"], order))


def _as_shown(amount: str, tax: str, order: Record) -> Money:
    """The API gives each amount without its tax, even for a shop whose prices include it."""
    return Money(Decimal(amount) + Decimal(tax if order["prices_include_tax"] else 0), order["currency"])


def _tracking(order: Record) -> tuple[Tracking, ...]:
    """WooCommerce 10.0 keeps none itself. Its Shipment Tracking extension does, and other plugins follow that."""
    parcels: list[Record] = []
    for meta in order["meta_data"]:
        if meta["key"] == "_wc_shipment_tracking_items" and meta["value"]:
            # PHP writes a list from which a parcel was removed as an object.
            parcels += meta["value"].values() if isinstance(meta["value"], dict) else meta["value"]
    return tuple(_parcel(parcel) for parcel in parcels if isinstance(parcel, dict) and parcel.get("tracking_number"))


def _parcel(parcel: Record) -> Tracking:
    carrier = parcel.get("custom_tracking_provider") or parcel.get("tracking_provider") or ""
    link = parcel.get("custom_tracking_link") or ""
    return Tracking(plain(str(parcel["tracking_number"])), plain(carrier), link if is_url(link) else "")
