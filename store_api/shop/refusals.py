"""Many stores refuse a whole cart for one line or coupon. Asking about each in turn shows which."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from decimal import Decimal

from store_api.sentence import Sentence
from store_api.shop.store import Refused
from store_api.shop.types import Line, Money, PricedLine, Quote

Ask = Callable[[Sequence[Line], Sequence[str]], Awaitable[Quote]]
EMPTY_QUOTE = Quote((), Money(Decimal(0), "XXX"))  # ISO 4217's code for no currency


def no_longer_sold(product: str) -> Sentence:
    return Sentence("{product} is no longer sold.", product=product)


def too_many(product: str, most: int) -> Sentence:
    return Sentence("{product} cannot be ordered in that quantity. You could order {most}.", product=product, most=most)


async def quote_marking_refusals(ask: Ask, lines: Sequence[Line], coupons: Sequence[str]) -> Quote:
    """`ask` prices a cart, or raises Refused."""
    try:
        return await ask(lines, coupons)
    except Refused:
        return await _quote_in_parts(ask, lines, coupons)


async def _quote_in_parts(ask: Ask, lines: Sequence[Line], coupons: Sequence[str]) -> Quote:
    """The cart grows by one line, then one coupon, at a time, and keeps what the store accepts."""
    quote = EMPTY_QUOTE
    accepted: list[Line] = []
    refusals: dict[int, str] = {}
    for position, line in enumerate(lines):
        try:
            quote = await ask([*accepted, line], [])
            accepted.append(line)
        except Refused as refusal:
            refusals[position] = refusal.brief

    codes: list[str] = []
    refused_coupons: dict[str, str] = {}
    for code in coupons if accepted else ():
        try:
            quote = await ask(accepted, [*codes, code])
            codes.append(code)
        except Refused as refusal:
            refused_coupons[code] = refusal.brief

    priced = list(quote.lines)
    for position, refusal_text in refusals.items():
        priced.insert(position, PricedLine(lines[position], refusal=refusal_text))
    return replace(quote, lines=tuple(priced), refused_coupons=quote.refused_coupons | refused_coupons)
