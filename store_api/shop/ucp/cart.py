"""Prices and checkout links. Each makes a new cart at the store, which holds nothing about the customer."""

import re
from collections import Counter
from collections.abc import Sequence

from store_api.sentence import Sentence
from store_api.shop.refusals import quote_marking_refusals, too_many
from store_api.shop.store import Refused
from store_api.shop.types import Line, Money, PricedLine, Quote, quantities_of
from store_api.shop.ucp.profile import CART, CHECKOUT, DISCOUNT, Business, Json
from store_api.shop.ucp.transport import Declined, Transport, sentence
from store_api.transfer import is_usable

CREATE = {CART: "create_cart", CHECKOUT: "create_checkout"}
LINE_PATH = re.compile(r"\$\.line_items\[(\d+)\]")


async def quote(transport: Transport, lines: Sequence[Line], coupons: Sequence[str]) -> Quote | None:
    if not (kinds := _kinds(transport.business, coupons)):
        return None

    async def ask(lines: Sequence[Line], coupons: Sequence[str]) -> Quote:
        return _quote(await _create(transport, kinds[0], lines, coupons), lines, coupons)

    return await quote_marking_refusals(ask, lines, coupons)


async def checkout_link(transport: Transport, lines: Sequence[Line], coupons: Sequence[str]) -> str:
    for kind in _kinds(transport.business, coupons):
        cart = await _create(transport, kind, lines, coupons)
        if is_usable(link := cart.get("continue_url") or ""):
            return link
    raise Refused(Sentence("This shop has no checkout that I can link to."))


def _kinds(business: Business, coupons: Sequence[str]) -> list[str]:
    """A cart is lighter than a checkout session, but some stores take coupons only in the latter."""
    offered = [kind for kind in CREATE if kind in business.capabilities]
    with_coupons = [kind for kind in offered if _takes_coupons(business, kind)]
    return with_coupons if coupons and with_coupons else offered


def _takes_coupons(business: Business, kind: str) -> bool:
    if DISCOUNT not in business.capabilities:
        return False
    parents = business.capabilities[DISCOUNT].get("extends", list(CREATE))
    return kind in ([parents] if isinstance(parents, str) else parents)


async def _create(transport: Transport, kind: str, lines: Sequence[Line], coupons: Sequence[str]) -> Json:
    """Raises Refused unless the store takes every line as it is."""
    wanted = quantities_of(lines)
    request: Json = {"line_items": [{"item": {"id": id}, "quantity": quantity} for id, quantity in wanted.items()]}
    if coupons and _takes_coupons(transport.business, kind):
        request["discounts"] = {"codes": list(coupons)}
    try:
        cart = await transport.call(CREATE[kind], request)
    except Declined as error:  # it need not say what is at fault, and most often that is what was added last
        said = error.reason or (Sentence("The shop will not take this cart with that code.") if coupons else "")
        raise Refused(_reason(lines[-1], said)) from None
    _check_quantities(cart, lines)
    _check_messages(cart, lines)
    return cart


def _check_quantities(cart: Json, lines: Sequence[Line]) -> None:
    """A store may drop a line or change its quantity, with or without a word."""
    wanted, given = quantities_of(lines), Counter[str]()
    for each in cart["line_items"]:
        given[each["item"]["id"]] += each["quantity"]
    for line in lines:
        count = given[line.variant]
        if count == 0:
            raise Refused(_reason(line, ""))
        if count != wanted[line.variant]:
            raise Refused(too_many(line.title, count))


def _check_messages(cart: Json, lines: Sequence[Line]) -> None:
    """An error that the buyer can settle on the store's own page, such as a check of age, is no refusal."""
    by_variant = {line.variant: line for line in lines}
    by_place = {str(place): by_variant.get(each["item"]["id"]) for place, each in enumerate(cart["line_items"])}
    for message in cart.get("messages") or []:
        is_for_the_page = message.get("severity", "").startswith("requires_buyer")
        refuses = message.get("code") in ("out_of_stock", "item_unavailable")
        refuses = refuses or (message["type"] == "error" and not is_for_the_page)
        path = LINE_PATH.match(message.get("path") or "")
        if refuses and path and (line := by_place.get(path[1])):
            raise Refused(_reason(line, sentence(message)))


def _reason(line: Line, said: str) -> str:
    names_an_id = re.search(rf"(?<!\w){re.escape(line.variant)}(?!\w)", said)
    if said and not names_an_id:
        return said
    return Sentence("{product} is not available just now.", product=line.title)


def _quote(cart: Json, lines: Sequence[Line], coupons: Sequence[str]) -> Quote:
    currency, quantities = cart["currency"], quantities_of(lines)
    subtotals = Counter[str]()
    for each in cart["line_items"]:
        amounts = _amounts(each["totals"])
        subtotals[each["item"]["id"]] += amounts.get("subtotal", each["item"]["price"] * each["quantity"])

    def priced(line: Line) -> PricedLine:
        share = subtotals[line.variant] * line.quantity // quantities[line.variant]
        return PricedLine(line, Money.from_minor_units(share, currency))

    def unless_zero(amount: int) -> Money | None:
        return Money.from_minor_units(amount, currency) if amount else None

    totals = _amounts(cart["totals"])
    (total,) = [each["amount"] for each in cart["totals"] if each["type"] == "total"]
    applied = (cart.get("discounts") or {}).get("applied") or []
    return Quote(
        lines=tuple(map(priced, lines)),
        total=Money.from_minor_units(total, currency),
        discount=unless_zero(abs(totals["discount"]) + abs(totals["items_discount"])),
        discount_name=", ".join(each["title"] for each in applied if not each.get("code")),
        delivery=unless_zero(totals["fulfillment"]),
        tax=unless_zero(totals["tax"]),
        refused_coupons=_refused_coupons(cart, coupons, applied),
    )


def _refused_coupons(cart: Json, coupons: Sequence[str], applied: list[Json]) -> dict[str, str]:
    taken = {(each.get("code") or "").casefold() for each in applied}
    said = {message.get("path"): sentence(message) for message in cart.get("messages") or []}
    return {
        code: said.get(f"$.discounts.codes[{place}]") or Sentence("The shop does not take that code for this cart.")
        for place, code in enumerate(coupons)
        if code.casefold() not in taken
    }


def _amounts(totals: list[Json]) -> Counter[str]:
    amounts = Counter[str]()
    for total in totals:
        amounts[total["type"]] += total["amount"]
    return amounts
