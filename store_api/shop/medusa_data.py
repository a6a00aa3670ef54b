"""Medusa's products, carts and orders, as the shop's types. Its amounts are in major units."""

from collections.abc import Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from store_api.sentence import Sentence
from store_api.shop.types import Line, Money, Order, OrderStatus, PricedLine, Product, Quote, Tracking, Variant
from store_api.text import plain_text
from store_api.transfer import is_url

PRODUCT_FIELDS = (
    "id,title,subtitle,description,material,thumbnail,type.value,collection.title,tags.value,options.id,options.title,"
    "categories.name,categories.is_active,categories.is_internal,"
    "variants.id,variants.sku,variants.variant_rank,variants.manage_inventory,variants.allow_backorder,"
    "variants.inventory_quantity,variants.options.value,variants.options.option_id,*variants.calculated_price"
)
CART_FIELDS = "+items.tax_total"
ORDER_FIELDS = (
    "display_id,email,status,currency_code,total,discount_total,shipping_total,"
    "*items,*fulfillments,*fulfillments.labels"
)
PROGRESS = {
    "partially_fulfilled": OrderStatus.PREPARING,
    "fulfilled": OrderStatus.PREPARING,  # packed, and not yet sent
    "partially_shipped": OrderStatus.PARTLY_SHIPPED,
    "shipped": OrderStatus.SHIPPED,
    "partially_delivered": OrderStatus.PARTLY_SHIPPED,
    "delivered": OrderStatus.DELIVERED,
}


def product_of(data: Mapping[str, Any]) -> Product:
    variants = sorted(data["variants"], key=lambda variant: variant["variant_rank"] or 0)
    names = {option["id"]: option["title"] for option in data["options"]}
    values: dict[str, list[str]] = {name: [] for name in names.values()}
    for variant in variants:
        for option in variant["options"]:
            values[names[option["option_id"]]].append(option["value"])
    options = {name: tuple(dict.fromkeys(each)) for name, each in values.items() if _is_a_choice(each)}
    chosen = {option_id: name for option_id, name in names.items() if name in options}
    attributes = {
        Sentence("Material"): _present(data["material"]),
        Sentence("Tags"): tuple(tag["value"] for tag in data["tags"]),
    }
    return Product(
        id=data["id"],
        title=data["title"],
        variants=tuple(_variant_of(variant, chosen) for variant in variants) or (Variant(data["id"], in_stock=False),),
        description=plain_text(" ".join(_present(data["subtitle"], data["description"]))),  # imports bring HTML
        categories=_categories_of(data),
        options=options,
        attributes={name: told for name, told in attributes.items() if told},
        image=data["thumbnail"] or "",
    )


def _is_a_choice(values: list[str]) -> bool:
    """Medusa wants an option on every product, so one that has none is given "Default option value" or the like."""
    return any(not value.casefold().startswith("default") for value in values) or len(set(values)) > 1


def _categories_of(data: Mapping[str, Any]) -> tuple[str, ...]:
    """Medusa lists a product's internal and inactive categories too."""
    public = [each["name"] for each in data["categories"] if each["is_active"] and not each["is_internal"]]
    return _present(*public, (data["collection"] or {}).get("title"), (data["type"] or {}).get("value"))


def _present(*texts: str | None) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text for text in texts if text))


def _variant_of(data: Mapping[str, Any], names: Mapping[str, str]) -> Variant:
    price = former_price = stock = None
    prices = data.get("calculated_price") or {}
    if prices.get("calculated_amount") is not None:
        price = _money(prices["calculated_amount"], prices["currency_code"])
        if (prices["original_amount"] or 0) > prices["calculated_amount"]:
            former_price = _money(prices["original_amount"], prices["currency_code"])
    if data["manage_inventory"] and not data["allow_backorder"]:
        stock = max(0, int(data.get("inventory_quantity") or 0))
    held = {option["option_id"]: option["value"] for option in data["options"]}
    options = {name: held[option_id] for option_id, name in names.items() if option_id in held}
    return Variant(data["id"], options, price, former_price, in_stock=stock != 0, stock=stock, sku=data["sku"] or "")


def quote_of(cart: Mapping[str, Any], lines: Sequence[Line], refused_coupons: dict[str, str]) -> Quote:
    currency = cart["currency_code"]
    prices = {item["variant_id"]: Decimal(str(item["unit_price"])) for item in cart["items"]}
    priced = [PricedLine(line, _money(prices[line.variant] * line.quantity, currency)) for line in lines]
    total, tax = _payable(cart["total"], currency), _added_tax(cart)
    offers = [promotion["code"] for promotion in cart["promotions"] if promotion["is_automatic"]]
    return Quote(
        tuple(priced),
        total,
        _discount(cart, [tax, *(each.total for each in priced)]),
        discount_name=", ".join(offers),
        tax=tax if tax.amount else None,
        refused_coupons=refused_coupons,
    )


def order_of(data: Mapping[str, Any]) -> Order:
    currency = data["currency_code"]
    labels = [label for parcel in data["fulfillments"] if not parcel["canceled_at"] for label in parcel["labels"]]
    lines = tuple(_ordered_line(item, currency) for item in data["items"] if item["quantity"])
    delivery, tax = _payable(data["shipping_total"], currency), _added_tax(data)
    return Order(
        number=str(data["display_id"]),
        status=_status_of(data),
        lines=lines,
        total=_payable(data["total"], currency),
        tracking=tuple(map(_tracking_of, labels)),
        email=data["email"] or "",
        discount=_discount(data, [delivery, tax, *(each.total for each in lines)]),
        delivery=delivery,
        tax=tax,
    )


def _added_tax(cart_or_order: Mapping[str, Any]) -> Money:
    taxes = [item["tax_total"] for item in cart_or_order["items"] if not item["is_tax_inclusive"]]
    return _payable(sum(taxes), cart_or_order["currency_code"])


def _discount(cart_or_order: Mapping[str, Any], charges: Sequence[Money | None]) -> Money | None:
    """Medusa's own discount_total counts the tax that is saved too, so it would not add up with the rest."""
    total = _payable(cart_or_order["total"], cart_or_order["currency_code"])
    saved = sum(each.amount for each in charges if each) - total.amount
    return _money(saved, total.currency) if cart_or_order["discount_total"] else None


def _status_of(order: Mapping[str, Any]) -> OrderStatus:
    if order["status"] == "canceled":
        return OrderStatus.CANCELLED
    if order["payment_status"] == "refunded":
        return OrderStatus.REFUNDED
    if order["status"] in ("completed", "archived"):
        return OrderStatus.COMPLETED
    all_sent = all(item["detail"]["shipped_quantity"] >= item["quantity"] for item in order["items"])
    if order["fulfillment_status"] == "partially_delivered" and all_sent:
        return OrderStatus.SHIPPED
    if order["fulfillment_status"] in PROGRESS:
        return PROGRESS[order["fulfillment_status"]]
    if order["payment_status"] in ("not_paid", "awaiting", "requires_action"):
        return OrderStatus.AWAITING_PAYMENT
    return OrderStatus.PLACED


def _ordered_line(item: Mapping[str, Any], currency: str) -> PricedLine:
    """An order keeps its variants' titles, such as "M / Black", and not their options."""
    title, variant = item["product_title"] or item["title"], item["variant_title"] or ""
    options = {"Variant": variant} if variant not in ("", title) and _is_a_choice([variant]) else {}
    line = Line(item["product_id"] or "", item["variant_id"] or "", title, int(item["quantity"]), options)
    return PricedLine(line, _money(Decimal(str(item["unit_price"])) * line.quantity, currency))


def _tracking_of(label: Mapping[str, Any]) -> Tracking:
    url = label["tracking_url"]  # "#" when the shop gave none
    return Tracking(label["tracking_number"], url=url if is_url(url) else "")


def _money(amount: float | Decimal, currency: str) -> Money:
    return Money(Decimal(str(amount)), currency.upper())


def _payable(amount: float, currency: str) -> Money:
    """Medusa leaves fractions of a cent in its totals, for the payment to round."""
    cent = Money.from_minor_units(1, currency).amount
    return _money(Decimal(str(amount)).quantize(cent, ROUND_HALF_UP), currency)
