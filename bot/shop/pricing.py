"""What a cart costs: the store's own quote where it gives one, and otherwise the sum of the catalogue's prices."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from bot.domain.parts import Bill, BillLine
from bot.domain.state import Cart, Line
from bot.locale import gettext
from bot.locale.formats import money
from bot.locale.stores import reason
from bot.shop.choosing import Obstacle, choose
from store_api.shop import types
from store_api.shop.store import Refused, Store
from store_api.shop.types import Customer, Money, Order, PricedLine, Product, Quote


@dataclass(frozen=True)
class PricedCart:
    lines: dict[int, PricedLine]  # by the id of the cart's line
    quote: Quote | None = None  # None if nothing in it can be bought

    @property
    def for_sale(self) -> dict[int, types.Line]:
        return {number: priced.line for number, priced in self.lines.items() if not priced.refusal}

    @property
    def bill(self) -> Bill:
        bill = bill_of(list(self.lines.values()), self.quote)
        return replace(
            bill, lines=tuple(replace(each, line=id) for id, each in zip(self.lines, bill.lines, strict=True))
        )


def summed(lines: dict[int, PricedLine]) -> PricedCart:
    totals = [priced.total for priced in lines.values() if priced.total]
    if not totals:
        return PricedCart(lines)
    return PricedCart(lines, Quote(tuple(lines.values()), Money(_sum(totals), totals[0].currency)))


def by_the_catalogue(cart: Cart, products: Mapping[str, Product]) -> PricedCart:
    return summed({line.id: _listed(line, products) for line in cart.lines})


async def by_the_store(store: Store, listed: PricedCart, coupons: Sequence[str], customer: Customer) -> PricedCart:
    """The store is asked about the lines that the catalogue has for sale. Raises RequestError if it is down."""
    try:
        quote = await store.quote(list(listed.for_sale.values()), coupons, customer) if listed.for_sale else None
    except Refused as refusal:  # of the cart as a whole
        return PricedCart(
            {id: PricedLine(each.line, refusal=reason(refusal.brief)) for id, each in listed.lines.items()}
        )
    if quote is None:
        return listed
    if accepted := [code for code in coupons if code not in quote.refused_coupons]:
        quote = replace(quote, discount_name=gettext("Code {codes}", codes=", ".join(accepted)))
    lines = [replace(each, refusal=reason(each.refusal)) for each in quote.lines]
    quoted = PricedCart(listed.lines | dict(zip(listed.for_sale, lines, strict=True)), quote)
    return quoted if quoted.for_sale else PricedCart(quoted.lines)


def bill_of(lines: Sequence[PricedLine], sums: Quote | Order | None) -> Bill:
    shown = tuple(map(_bill_line, lines))
    if sums is None or sums.total is None:
        return Bill(shown)
    total, off = sums.total, _sum([sums.discount])
    amounts = [
        (sums.discount_name or gettext("Discount"), -off),
        (gettext("Delivery"), _sum([sums.delivery])),
        (gettext("Tax"), _sum([sums.tax])),
    ]
    if lines and all(each.total or each.refusal for each in lines):  # a fee, or what a mapping does not name
        rest = total.amount - _sum(each.total for each in lines) - sum(amount for _, amount in amounts)
        amounts.append((gettext("Other charges") if rest > 0 else gettext("Other reductions"), round(rest, 2)))
    written = tuple((name, _signed(amount, total.currency)) for name, amount in amounts if amount)
    if written and len(lines) > 1 and (subtotal := _sum(each.total for each in lines)):
        written = ((gettext("Subtotal"), _signed(subtotal, total.currency)), *written)
    return Bill(shown, money(total), total.figure, written)


def _bill_line(priced: PricedLine) -> BillLine:
    line, total = priced.line, money(priced.total) if priced.total else ""
    options = tuple(line.options.values())
    return BillLine(
        line.variant, line.title, line.quantity, options, line.extras, line.without, line.unit, total, priced.refusal
    )


def _listed(line: Line, products: Mapping[str, Product]) -> PricedLine:
    assert line.thing
    product = products.get(line.thing.value)
    chosen = choose(line, product) if product else Obstacle(gettext("It is no longer sold."))
    if isinstance(chosen, Obstacle):
        options = {name: value for name, value in line.values.items() if isinstance(value, str)}
        refusal = chosen.objection or gettext("Its options have changed. Please add it again.")
        return PricedLine(types.Line(line.thing.value, "", line.thing.label, line.count, options), refusal=refusal)
    price = chosen.variant.price
    assert product and price
    extras = _sum(extra.price for extra in product.extras if extra.name in chosen.line.extras)
    return PricedLine(chosen.line, Money((price.amount + extras) * line.count, price.currency))


def _sum(prices: Iterable[Money | None]) -> Decimal:
    return sum((price.amount for price in prices if price), Decimal())


def _signed(amount: Decimal, currency: str) -> str:
    return ("−" if amount < 0 else "") + money(Money(abs(amount), currency))
