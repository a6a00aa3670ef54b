"""A new cart in the shop for each quote, filled by one batch of requests."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from store_api.errors import RequestError
from store_api.reasons import for_a_customer
from store_api.sentence import Sentence
from store_api.shop.refusals import no_longer_sold, too_many
from store_api.shop.site import data_of
from store_api.shop.types import Line, Money, PricedLine, Quote
from store_api.shop.woocommerce.api import Api, money, plain
from store_api.shop.woocommerce.products import Record, open_choices, read_records

MOST_IN_A_BATCH = 25
BAD_NONCE = ("woocommerce_rest_missing_nonce", "woocommerce_rest_invalid_nonce")
UNKNOWN_PRODUCT = ("woocommerce_rest_cart_invalid_product", "rest_invalid_param")
NEEDS_CHOICES = "woocommerce_rest_missing_variation_data"


@dataclass
class Filled:
    """A cart in the shop. Lines are known by their place in the list that was asked about."""

    cart: Record = field(default_factory=dict)
    token: str = ""  # whoever holds it has the cart
    keys: dict[int, str] = field(default_factory=dict)  # of the cart's item that holds each line
    refusals: dict[int, str] = field(default_factory=dict)
    refused_coupons: dict[str, str] = field(default_factory=dict)


class Carts:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._nonce = ""  # the same for every guest, for 12 hours or more

    async def fill(self, lines: Sequence[Line], coupons: Sequence[str]) -> Filled:
        """A cart that holds exactly the lines that are not refused."""
        wanted = {place: _adding(line, {}) for place, line in enumerate(lines)}
        couponing = [_step("apply-coupon", {"code": code}) for code in coupons]
        answers = await self._run([*wanted.values(), *couponing])
        if any(answer["body"].get("code") == NEEDS_CHOICES for answer in answers):
            for record in await read_records(self._api, [line.product for line in lines]):
                for place, line in enumerate(lines):
                    if line.product == str(record["id"]):
                        wanted[place] = _adding(line, open_choices(record, line))
            answers = await self._run([*wanted.values(), *couponing])
        refusals: dict[int, str] = {}
        while True:
            filled = _read_answers({place: lines[place] for place in wanted}, coupons, answers)
            refusals |= filled.refusals
            if not filled.keys.keys() & filled.refusals.keys():
                break
            # The shop took a line that we refuse, so its totals count too much.
            wanted = {place: step for place, step in wanted.items() if place not in refusals}
            answers = await self._run([*wanted.values(), *couponing])
        filled.refusals = refusals
        filled.cart = filled.cart or await self._api.get("wc/store/v1/cart", {})  # empty, but it names the currency
        return filled

    async def _run(self, steps: list[Record]) -> list[Record]:
        """Take the steps in a new cart. A nonce allows that with no request for a Cart-Token first."""
        answers: list[Record] = []
        cookies: dict[str, str] = {}
        for start in range(0, len(steps), MOST_IN_A_BATCH):
            some = steps[start : start + MOST_IN_A_BATCH]
            batch = await self._batch(some, cookies)
            if batch[0]["body"].get("code") in BAD_NONCE:  # the refusal has brought a good one
                batch = await self._batch(some, cookies)
            answers += batch
        for answer in answers:
            _raise_fault(answer)
        return answers

    async def _batch(self, steps: list[Record], cookies: dict[str, str]) -> list[Record]:
        """`cookies` carry the cart to the next batch. A site without pretty permalinks ignores a Cart-Token."""
        url = await self._api.address("wc/store/v1/batch")
        body = {"requests": [{**step, "headers": {"Nonce": self._nonce}} for step in steps]}
        headers = {"Cookie": "; ".join(cookies.values())} if cookies else {}
        # With no cookies, each try starts a new cart, so no step can be taken twice.
        response = await self._api.site.ask("POST", url, body, headers, repeatable=not cookies)
        answers: list[Record] = data_of(response)["responses"]
        self._nonce = _header(answers[0], "Nonce")
        for name, value in response.headers.items():
            if name.lower() == "set-cookie":
                cookies[value.partition("=")[0]] = value.partition(";")[0]
        return answers


def _step(action: str, body: Record) -> Record:
    return {"method": "POST", "path": f"/wc/store/v1/cart/{action}", "body": body}


def _adding(line: Line, choices: dict[str, str]) -> Record:
    variation = [{"attribute": name, "value": slug} for name, slug in choices.items() if slug]
    return _step("add-item", {"id": line.variant, "quantity": line.quantity, "variation": variation})


def _header(answer: Record, name: str) -> str:
    return str(dict(answer["headers"]).get(name, ""))  # PHP writes an empty object as a list


def _raise_fault(answer: Record) -> None:
    """WooCommerce refuses a line or a coupon with a 400. The codes that begin with rest_ are WordPress's own."""
    status, code = answer["status"], str(answer["body"].get("code"))
    if status > 400 or (code.startswith("rest_") and code not in UNKNOWN_PRODUCT):
        advice = "The store would not fill a cart. A cache or a security plugin may be in the way."
        raise RequestError(advice, status, plain(answer["body"].get("message", "")))


def _read_answers(lines: dict[int, Line], coupons: Sequence[str], answers: list[Record]) -> Filled:
    """Each answer is a refusal, or the whole cart as it stood after that step."""
    filled = Filled()
    for (place, line), answer in zip(lines.items(), answers, strict=False):
        if answer["status"] < 400:
            _note_added(filled, place, line, answer["body"])
            filled.cart, filled.token = answer["body"], _header(answer, "Cart-Token")
        elif answer["body"]["code"] in UNKNOWN_PRODUCT:
            filled.refusals[place] = _not_sold(line)
        elif answer["body"]["code"] == NEEDS_CHOICES:
            filled.refusals[place] = Sentence("{product} is not sold with those options.", product=line.title)
        else:
            filled.refusals[place] = for_a_customer(plain(answer["body"]["message"])) or _not_sold(line)
    said = {}
    for code, answer in zip(coupons, answers[len(lines) :], strict=True):
        if answer["status"] < 400:
            filled.cart = answer["body"]
        else:
            said[code] = for_a_customer(plain(answer["body"]["message"])) or Sentence(
                'The coupon "{code}" cannot be used.', code=code
            )
    # A coupon for individual use silently takes the place of those before it.
    applied = [plain(coupon["code"]).lower() for coupon in filled.cart.get("coupons", [])]
    for code in coupons:
        if plain(code).lower() not in applied:
            clash = Sentence('The coupon "{code}" cannot be used with the others.', code=code)
            filled.refused_coupons[code] = said.get(code, clash)
    held = [item["key"] for item in filled.cart.get("items", [])]
    filled.refusals |= {place: _not_sold(lines[place]) for place, key in filled.keys.items() if key not in held}
    return filled


def _note_added(filled: Filled, place: int, line: Line, cart: Record) -> None:
    """The shop adds a hidden product, and changes a quantity to fit its rules, without a word."""
    before = {item["key"]: item["quantity"] for item in filled.cart.get("items", [])}
    for item in cart["items"]:
        added = item["quantity"] - before.get(item["key"], 0)
        if added > 0 and str(item["id"]) == line.variant:
            filled.keys[place] = item["key"]
            if item["catalog_visibility"] in ("hidden", "search"):
                filled.refusals[place] = _not_sold(line)
            elif added != line.quantity:
                filled.refusals[place] = too_many(line.title, added)
            return
    filled.refusals[place] = _not_sold(line)


def _not_sold(line: Line) -> str:
    return no_longer_sold(line.title)


def quote_of(filled: Filled, lines: Sequence[Line]) -> Quote:
    items = {item["key"]: item for item in filled.cart["items"]}
    totals = filled.cart["totals"]
    with_tax = any(map(_is_shown_with_tax, items.values()))

    def shown(amounts: Record, name: str) -> int:
        return int(amounts[name] or 0) + (int(amounts[f"{name}_tax"] or 0) if with_tax else 0)

    def if_any(amount: int) -> Money | None:
        return money(amount, totals) if amount else None

    priced = []
    for place, line in enumerate(lines):
        if place in filled.refusals:
            priced.append(PricedLine(line, refusal=filled.refusals[place]))
        else:
            item = items[filled.keys[place]]  # two lines of the same thing share an item
            share = round(shown(item["totals"], "line_subtotal") * line.quantity / item["quantity"])
            priced.append(PricedLine(line, money(share, totals)))
    return Quote(
        lines=tuple(priced),
        total=money(totals["total_price"], totals),
        discount=if_any(shown(totals, "total_discount")),
        delivery=if_any(shown(totals, "total_shipping")),
        tax=None if with_tax else if_any(int(totals["total_tax"])),
        refused_coupons=filled.refused_coupons,
    )


def _is_shown_with_tax(item: Record) -> bool:
    """Totals always come without tax, and prices as the shop shows them. No field says which way that is."""
    shown = int(item["prices"]["price"]) * item["quantity"]
    before_tax, tax = int(item["totals"]["line_subtotal"]), int(item["totals"]["line_subtotal_tax"])
    return tax > 0 and shown > before_tax + tax / 2
