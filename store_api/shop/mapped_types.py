"""A reply's records as the shop's types."""

from collections.abc import Sequence
from dataclasses import replace

from store_api.errors import RequestError
from store_api.openapi.exposure import marks_unpublished
from store_api.sentence import Sentence
from store_api.shop.mapped_record import Record
from store_api.shop.mapping import Extras, OrderLines, Orders, Priced, Products, Quoting
from store_api.shop.types import Extra, Line, Money, Order, OrderStatus, PricedLine, Product, Quote, Tracking, Variant


def product_of(record: Record, fields: Products) -> Product | None:
    """None if it is hidden, or lacks an id or a title."""
    id, title = record.id(fields.id), record.text(fields.title)
    if not id or not title or _is_hidden(record, fields.hidden) or not (variants := _variants(record, fields)):
        return None
    return Product(
        id=id,
        title=title,
        variants=variants,
        description=record.text(fields.description),
        categories=record.texts(fields.categories),
        options=_choices(variants),
        attributes=record.named(fields.attributes),
        extras=tuple(extra for kind in fields.extras for extra in _extras(record, kind)),
        unit=record.text(fields.unit),
        image=record.link(fields.image),
        url=record.link(fields.url),
    )


def _is_hidden(record: Record, rule: str) -> bool:
    """With no rule from the operator, a record is hidden if it says so itself, as with a status of "draft"."""
    if rule:
        return record.flag(rule)
    attributes = record.data.get("attributes")  # where JSON:API keeps a record's fields
    fields = record.data | (attributes if isinstance(attributes, dict) else {})
    return any(marks_unpublished(name, value) for name, value in fields.items())


def _choices(variants: Sequence[Variant]) -> dict[str, tuple[str, ...]]:
    choices: dict[str, list[str]] = {}
    for variant in variants:
        for name, value in variant.options.items():
            choices.setdefault(name, []).append(value)
    return {name: tuple(dict.fromkeys(values)) for name, values in choices.items()}


def _variants(product: Record, fields: Products) -> tuple[Variant, ...]:
    whole = _variant(product, fields, product.id(fields.id))
    if not (own := fields.variants) or not (records := product.records(own.items)):
        return (whole,)
    variants = []
    for record in records:
        if not record.id(own.id) or _is_hidden(record, own.hidden):
            continue
        variant = replace(_variant(record, own, record.id(own.id)), options=_options(record.named(own.options)))
        if variant.price is None and "price" not in own.model_fields_set:
            variant = replace(variant, price=whole.price, former_price=whole.former_price)
        if not (own.stock or own.in_stock):
            variant = replace(variant, in_stock=whole.in_stock)
        variants.append(variant)
    return tuple(variants)


def _variant(record: Record, fields: Priced, id: str) -> Variant:
    price, former, count = record.money(fields.price), record.money(fields.former_price), record.number(fields.stock)
    in_stock = record.flag(fields.in_stock) if fields.in_stock else count is None or count >= 1
    is_on_back_order = in_stock and count is not None and count < 1
    return Variant(
        id=id,
        price=price if price and price.amount >= 0 else None,
        former_price=former if price and former and former.amount > price.amount else None,
        in_stock=in_stock,
        stock=None if count is None or is_on_back_order else max(int(count), 0),
        sku=record.id(fields.sku),
    )


def _options(named: dict[str, tuple[str, ...]]) -> dict[str, str]:
    return {name: ", ".join(values) for name, values in named.items()}


def _extras(product: Record, fields: Extras) -> list[Extra]:
    extras = []
    for record in product.records(fields.items):
        if (name := record.text(fields.name)) and not _is_hidden(record, fields.hidden):
            sold, attributes = _variant(record, fields, name), record.named(fields.attributes)
            extras.append(Extra(name, fields.kind, fields.only_one, sold.price, sold.in_stock, attributes))
    return extras


def quote_of(reply: Record, fields: Quoting, lines: Sequence[Line], coupons: Sequence[str]) -> Quote:
    record = next(iter(reply.records(fields.items)), reply)
    priced, total = record.records(fields.lines), record.money(fields.total)
    if total is None:
        raise RequestError(f"The reply of {fields.operation} has no total. Check store.quote.total.")
    if len(priced) != len(lines):
        raise RequestError(f"{fields.operation} did not answer once for each line. Check store.quote.lines.")
    reasons = {each.id("code").lower(): each.text("reason") for each in record.records(fields.refused_coupons)}
    refused = [code for code in coupons if code.lower() in reasons]
    return Quote(
        lines=tuple(_quoted_line(each, fields, line) for each, line in zip(priced, lines, strict=True)),
        total=total,
        discount=_unless_zero(record.money(fields.discount)),
        discount_name=record.text(fields.discount_name),
        delivery=record.money(fields.delivery),
        tax=_unless_zero(record.money(fields.tax)),
        refused_coupons={
            code: reasons[code.lower()] or Sentence("The shop does not take that code.") for code in refused
        },
    )


def _quoted_line(record: Record, fields: Quoting, line: Line) -> PricedLine:
    if refusal := record.text(fields.line_refusal):
        return PricedLine(line, refusal=refusal)
    if (total := record.money(fields.line_total)) is None:
        raise RequestError(f"A line from {fields.operation} has no total. Check store.quote.line_total.")
    return PricedLine(line, total)


def _unless_zero(money: Money | None) -> Money | None:
    """Some stores write a discount as a negative amount."""
    return replace(money, amount=abs(money.amount)) if money and money.amount else None


def order_of(record: Record, fields: Orders) -> Order:
    status, parcel = record.text(fields.status), fields.tracking
    tracking = [
        Tracking(each.id(parcel.number), each.text(parcel.carrier), each.link(parcel.url))
        for each in record.records(parcel.items)
    ]
    return Order(
        number=record.id(fields.number).removeprefix("#"),
        status=fields.statuses.get(status) or status.replace("_", " ").lower() or OrderStatus.PLACED,
        lines=tuple(_ordered_line(each, fields.lines) for each in record.records(fields.lines.items)),
        total=record.money(fields.total),
        tracking=tuple(each for each in tracking if each.number or each.url),
        email=record.id(fields.email),
        discount=_unless_zero(record.money(fields.discount)),
        discount_name=record.text(fields.discount_name),
        delivery=record.money(fields.delivery),
        tax=record.money(fields.tax),
    )


def _ordered_line(record: Record, fields: OrderLines) -> PricedLine:
    line = Line(
        product=record.id(fields.product),
        variant=record.id(fields.variant or fields.product),
        title=record.text(fields.title),
        quantity=int(record.number(fields.quantity) or 1),
        options=_options(record.named(fields.options)),
        extras=record.texts(fields.extras),
    )
    return PricedLine(line, record.money(fields.total))
