"""Prices and checkout links. Each makes a new cart at the store, which holds nothing about the customer."""

import re
from base64 import urlsafe_b64encode
from collections import Counter
from collections.abc import Sequence

from yarl import URL

from store_api.shop.store import Refused
from store_api.shop.types import Line, Money, PricedLine, Quote
from store_api.shop.ucp.products import money
from store_api.shop.ucp.profile import CART, CHECKOUT, DISCOUNT, PERMALINK, Business, Json
from store_api.shop.ucp.transport import Declined, Transport, sentence
from store_api.transfer import is_usable

CREATE = {CART: "create_cart", CHECKOUT: "create_checkout"}
LINE_PATH = re.compile(r"\$\.line_items\[(\d+)\]")
Refusals = dict[str, str]  # by variant: why


async def quote(transport: Transport, lines: Sequence[Line], coupons: Sequence[str], currency: str) -> Quote | None:
    """`currency` serves when the store refuses every line, and so names none."""
    if not (kinds := _kinds(transport.business, coupons)):
        return None
    refusals: Refusals = {}
    # The store's total may count a line that it objects to, so it is asked again without that line.
    while wanted := [line for line in lines if line.variant not in refusals]:
        cart, refused = await _create(transport, kinds[0], wanted, coupons)
        if not refused:
            return _quote(cart, lines, coupons, refusals)
        refusals |= refused
        currency = cart.get("currency", currency)
    if not currency:
        return None
    return Quote(tuple(PricedLine(line, refusal=refusals[line.variant]) for line in lines), money(0, currency))


async def checkout_link(transport: Transport, lines: Sequence[Line], coupons: Sequence[str]) -> str:
    for kind in _kinds(transport.business, coupons):
        cart, refused = await _create(transport, kind, lines, coupons)
        if refused:
            raise Refused(" ".join(refused.values()))
        if is_usable(link := cart.get("continue_url") or ""):
            return link
    if permalink := transport.business.capabilities.get(PERMALINK):
        items = ",".join(f"{_token(variant)}:{quantity}" for variant, quantity in _quantities(lines).items())
        codes = {f"discounts/codes/{place}": code for place, code in enumerate(coupons)}
        return str((URL(permalink["config"]["endpoint"]) / items).with_query(codes))
    raise Refused("This shop has no checkout that I can link to.")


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


async def _create(
    transport: Transport, kind: str, lines: Sequence[Line], coupons: Sequence[str]
) -> tuple[Json, Refusals]:
    wanted = _quantities(lines)
    request: Json = {"line_items": [{"item": {"id": id}, "quantity": quantity} for id, quantity in wanted.items()]}
    if coupons and _takes_coupons(transport.business, kind):
        request["discounts"] = {"codes": list(coupons)}
    try:
        cart = await transport.call(CREATE[kind], request)
    except Declined as error:
        if len(wanted) == 1 and not coupons:
            return {}, {lines[0].variant: _reason(lines[0], error.reason)}
        # It made no cart, and need not say which line is at fault.
        refusals: Refusals = {}
        for variant in wanted:
            _, refused = await _create(transport, kind, [line for line in lines if line.variant == variant], ())
            refusals |= refused
        if not refusals:
            raise Refused(error.reason or "The shop will not take this cart as it is.") from None
        return {}, refusals
    return cart, _changed_lines(cart, lines) or _faulted_lines(cart, lines)


def _changed_lines(cart: Json, lines: Sequence[Line]) -> Refusals:
    """A store may drop a line or change its quantity, with or without a word."""
    wanted, given = _quantities(lines), Counter[str]()
    for each in cart["line_items"]:
        given[each["item"]["id"]] += each["quantity"]
    refusals = {}
    for line in lines:
        count = given[line.variant]
        if count == 0:
            refusals[line.variant] = _reason(line, "")
        elif count < wanted[line.variant]:
            refusals[line.variant] = f"Only {count} of {line.title} can be ordered."
        elif count > wanted[line.variant]:
            refusals[line.variant] = f"{line.title} cannot be ordered in that quantity. The shop offers {count}."
    return refusals


def _faulted_lines(cart: Json, lines: Sequence[Line]) -> Refusals:
    """An error that the buyer can settle on the store's own page, such as a check of age, is no refusal."""
    by_variant = {line.variant: line for line in lines}
    by_place = {str(place): by_variant.get(each["item"]["id"]) for place, each in enumerate(cart["line_items"])}
    refusals = {}
    for message in cart.get("messages") or []:
        is_for_the_page = message.get("severity", "").startswith("requires_buyer")
        refuses = message.get("code") in ("out_of_stock", "item_unavailable")
        refuses = refuses or (message["type"] == "error" and not is_for_the_page)
        path = LINE_PATH.match(message.get("path") or "")
        if refuses and path and (line := by_place.get(path[1])):
            refusals[line.variant] = _reason(line, sentence(message))
    return refusals


def _reason(line: Line, said: str) -> str:
    names_an_id = re.search(rf"(?<!\w){re.escape(line.variant)}(?!\w)", said)
    return said if said and not names_an_id else f"{line.title} is not available just now."


def _quote(cart: Json, lines: Sequence[Line], coupons: Sequence[str], refusals: Refusals) -> Quote:
    currency, quantities = cart["currency"], _quantities(lines)
    subtotals = Counter[str]()
    for each in cart["line_items"]:
        amounts = _amounts(each["totals"])
        subtotals[each["item"]["id"]] += amounts.get("subtotal", each["item"]["price"] * each["quantity"])

    def priced(line: Line) -> PricedLine:
        if line.variant in refusals:
            return PricedLine(line, refusal=refusals[line.variant])
        return PricedLine(line, money(subtotals[line.variant] * line.quantity // quantities[line.variant], currency))

    def unless_zero(amount: int) -> Money | None:
        return money(amount, currency) if amount else None

    totals = _amounts(cart["totals"])
    (total,) = [each["amount"] for each in cart["totals"] if each["type"] == "total"]
    applied = (cart.get("discounts") or {}).get("applied") or []
    return Quote(
        lines=tuple(map(priced, lines)),
        total=money(total, currency),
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
        code: said.get(f"$.discounts.codes[{place}]") or "The shop does not take that code for this cart."
        for place, code in enumerate(coupons)
        if code.casefold() not in taken
    }


def _amounts(totals: list[Json]) -> Counter[str]:
    amounts = Counter[str]()
    for total in totals:
        amounts[total["type"]] += total["amount"]
    return amounts


def _quantities(lines: Sequence[Line]) -> Counter[str]:
    quantities = Counter[str]()
    for line in lines:
        quantities[line.variant] += line.quantity
    return quantities


def _token(id: str) -> str:
    """An id as a permalink spells it."""
    return id if re.fullmatch(r"[A-Za-z0-9._-]+", id) else "~" + urlsafe_b64encode(id.encode()).decode().rstrip("=")
