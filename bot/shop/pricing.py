"""What a cart costs: the store's own quote where it gives one, and otherwise the sum of the catalogue's prices."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal

from bot.domain.parts import Bill, BillLine
from bot.domain.state import Cart, Line
from bot.shop.choosing import Chosen, choose
from store_api.shop import types
from store_api.shop.types import Money, PricedLine, Product, Quote

GONE = "It is no longer sold."


@dataclass(frozen=True)
class PricedCart:
    lines: dict[int, PricedLine]  # by the id of the cart's line
    quote: Quote | None  # None if nothing in it can be bought
    units: dict[str, str]  # by product

    @property
    def for_sale(self) -> dict[int, types.Line]:
        return {number: priced.line for number, priced in self.lines.items() if not priced.refusal}

    @property
    def bill(self) -> Bill:
        lines = tuple(bill_line(priced, self.units.get(priced.line.product, "")) for priced in self.lines.values())
        if not (quote := self.quote):
            return Bill(lines)
        sums = [(quote.discount_name or "Discount", f"−{quote.discount}")] if _is_something(quote.discount) else []
        sums += [
            (name, str(each))
            for name, each in (("Delivery", quote.delivery), ("Tax", quote.tax))
            if _is_something(each)
        ]
        return Bill(lines, str(quote.total), quote.total.figure, tuple(sums))

    def price_of_one(self, number: int) -> str:
        line, total = self.lines[number].line, self.lines[number].total
        return str(replace(total, amount=round(total.amount / line.quantity, 3))) if total else ""

    def changes_since(self, told: Cart, cart: Cart) -> list[str]:
        """A sentence for each line of `cart` that costs something else than the customer was told."""
        before, changes = {line.id: line for line in told.lines if line.price}, []
        for line in cart.lines:
            old, priced, price = before.get(line.id), self.lines[line.id].line, self.price_of_one(line.id)
            if old is None or not price or (old.thing, old.values) != (line.thing, line.values):
                continue
            # A store may charge once for a line's extras, so that the price of one depends on how many there are.
            if price != old.price and (old.count == line.count or not priced.extras):
                changes.append(f"The price of {priced.title} has changed from {old.price} to {price}.")
        return changes


def by_the_catalogue(cart: Cart, products: Mapping[str, Product]) -> PricedCart:
    lines = {line.id: _priced(line, products.get(line.thing.value if line.thing else "")) for line in cart.lines}
    totals = [priced.total for priced in lines.values() if priced.total]
    total = totals and Money(sum((each.amount for each in totals), Decimal()), totals[0].currency)
    quote = Quote(tuple(lines.values()), total) if total else None
    return PricedCart(lines, quote, {product.id: product.unit for product in products.values()})


def as_quoted(listed: PricedCart, quote: Quote) -> PricedCart:
    """`quote` is of the lines that the catalogue has for sale."""
    quoted = replace(listed, lines=listed.lines | dict(zip(listed.for_sale, quote.lines, strict=True)), quote=quote)
    return quoted if quoted.for_sale else replace(quoted, quote=None)


def bill_line(priced: PricedLine, unit: str = "") -> BillLine:
    line, total = priced.line, str(priced.total) if priced.total else ""
    options = tuple(line.options.values())
    return BillLine(
        line.variant, line.title, line.quantity, options, line.extras, line.without, unit, total, priced.refusal
    )


def _priced(line: Line, product: Product | None) -> PricedLine:
    chosen = choose(line, product) if product else None
    if not product or not isinstance(chosen, Chosen) or not chosen.variant.price:
        assert line.thing
        options = {name: value for name, value in line.values.items() if isinstance(value, str)}
        refusal = (
            GONE if not chosen else getattr(chosen, "objection", "") or "Its options have changed. Please add it again."
        )
        return PricedLine(types.Line(line.thing.value, "", line.thing.label, line.count, options), refusal=refusal)
    extras = [extra.price.amount for extra in product.extras if extra.name in chosen.line.extras and extra.price]
    price = chosen.variant.price
    return PricedLine(chosen.line, replace(price, amount=(price.amount + sum(extras)) * line.count))


def _is_something(money: Money | None) -> bool:
    return money is not None and money.amount > 0
