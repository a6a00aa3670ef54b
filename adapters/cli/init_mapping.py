"""Propose a [store] mapping for an API that looks like a shop's. It is active only if a sample reply proves it."""

import re
import tomllib
from collections.abc import Iterator
from statistics import median
from typing import Any

from yarl import URL

from adapters.cli.init_fields import PLAIN_NAME, Fields, Guess, can_hide, fields_in, fields_of, guess, under
from adapters.cli.init_text import plain, show, toml
from bot.tools.apis.fields import items_in
from store_api.errors import RequestError
from store_api.names import spelt_out
from store_api.openapi.client import Client
from store_api.openapi.operation import Api, Operation
from store_api.shop.mapped_record import Record
from store_api.shop.mapped_types import product_of
from store_api.shop.mapping import Mapping
from store_api.shop.types import Product

LISTING = re.compile(r"\b(products?|catalog(ue)?|menu|goods|items|articles|books)( list| json)?$")
NOT_THE_CATALOGUE = re.compile(r"\b(admin|me|my|mine|carts?|baskets?|orders?|wish ?lists?|invoices?|reports?)\b")
PLACEHOLDER_HOST = re.compile(r"(^|\.)example(\.(com|org|net))?$")
USUAL_CENTS = 100  # whole prices from here up could be either dollars or cents
SAMPLE_SECONDS = 10
NO_PRODUCTS = "The sample did not give products with titles and prices."
NOTHING_HIDDEN = "# Products that say they are drafts, or the like, are left out. To hide others, set `hidden`."


class Unproven(Exception):
    """Why the mapping is left commented out."""


async def proposed_mapping(api: Api, currency: str) -> list[str]:
    """Lines of TOML, or none. Only fields that are known by name are mapped, so nothing private is."""
    if not (listing := _listing(api)):
        return []
    documented = fields_of(listing.response)
    items = next((name.partition("[]")[0] for name in documented if re.search(r"\[\]\..*(name|title)$", name)), "")
    found = guess(documented, items, currency)
    try:
        sample = await _sample(api, listing)
        items = ".".join(map(_name, (items_in(sample) or ((), []))[0]))
        found = guess(fields_in(sample, documented), items, currency)
        _check_marks_hidden(api, listing, found)
        products = _proven(_tables(api, listing, found), sample, found)
    except Unproven as reason:
        print(f"\nA [store] mapping is proposed, and commented out. {reason}")
        opening = ["", f"# To sell from this API, check these lines and take their # off. {reason}"]
        return opening + [f"# {line}".rstrip() for line in _tables(api, listing, found)]
    print(f"\nCustomers may browse the products of {listing.label}, such as:")
    show(products)
    opening = ["", "# Customers see these fields of each product. docs/reference/mapping.md adds checkout and orders."]
    return opening + _tables(api, listing, found)


def _listing(api: Api) -> Operation | None:
    def lists_products(operation: Operation) -> bool:
        path = spelt_out(operation.path)
        is_plain = operation.method == "GET" and not any(each.required for each in operation.arguments)
        is_named = LISTING.search(path) and not NOT_THE_CATALOGUE.search(path)
        return bool(is_plain and is_named and re.fullmatch(r"[\w/.-]+", operation.path)) and may_have_prices(operation)

    def may_have_prices(listing: Operation) -> bool:
        family = [each for each in api.operations if each.is_read and each.path.startswith(listing.path)]
        named = (spelt_out(name) for each in family for name in each.response_fields)
        return not listing.response_fields or any("price" in name for name in named)

    listings = filter(lists_products, api.operations)
    return min(listings, key=lambda each: ("product" not in each.path.lower(), len(each.path)), default=None)


async def _sample(api: Api, listing: Operation) -> Any:
    """Call the listing with no credential, so that the sample holds only what anyone can already see."""
    if PLACEHOLDER_HOST.search(URL(listing.server).host or ""):
        raise Unproven("The document's server is only an example: pass --base-url.")
    try:
        async with Client(api, timeout=SAMPLE_SECONDS) as client:
            return (await client.send(listing, {}, retry=False)).data
    except RequestError as error:
        raise Unproven(f"{listing.label} gave no sample: {plain(error.brief)}") from None


def _proven(lines: list[str], sample: Any, found: Guess) -> list[Product]:
    if not found.prices:
        raise Unproven(NO_PRODUCTS)
    if found.doubt:
        raise Unproven(found.doubt)
    table = tomllib.loads("\n".join(lines))["store"]
    mapping = Mapping.model_validate({key: value for key, value in table.items() if key not in ("kind", "api")})
    assert mapping.products
    records = Record(sample, mapping).records(mapping.products.items)
    try:
        products = [product for record in records if (product := product_of(record, mapping.products))]
    except RequestError as error:
        raise Unproven(error.brief) from None
    prices = [variant.price.amount for product in products for variant in product.variants if variant.price]
    priced = [product for product in products if any(variant.price for variant in product.variants)]
    if len(priced) * 2 <= len(products):
        raise Unproven(NO_PRODUCTS)
    are_whole = all(re.fullmatch(r"\d+", str(price)) for price in found.prices)
    if are_whole and not mapping.minor_units and median(prices) >= USUAL_CENTS:
        raise Unproven("The prices are whole numbers: set minor_units to true if they count cents.")
    return priced


def _tables(api: Api, listing: Operation, found: Guess) -> list[str]:
    store = {"kind": "openapi", "api": "shop", "currency": found.currency, "minor_units": found.minor_units}
    tables = {
        "store": store,
        "store.products": {"operation": listing.label} | found.products,
        "store.products.variants": found.variants,
        "store.read": _reading(api, listing, found),
    }
    lines: list[str] = []
    for name, table in tables.items():
        if table:
            lines += ["", f"[{name}]", *(f"{key} = {toml(value)}" for key, value in table.items())]
        if name == "store.products" and "hidden" not in table:
            lines.append(NOTHING_HIDDEN)
    return lines[1:]


def _reading(api: Api, listing: Operation, found: Guess) -> dict[str, Any]:
    """The [store.read] table. That operation is not sampled, so its document must list every mapped field."""
    for operation, argument, items, fields in _single_reads(api, listing):
        is_by_id = spelt_out(argument).split()[-1:] == spelt_out(found.products["id"]).split()[-1:]
        if is_by_id and found.used <= fields.keys():
            return {"operation": operation.label, "arguments": {argument: "id"}, "items": items}
    return {}


def _check_marks_hidden(api: Api, listing: Operation, found: Guess) -> None:
    for operation, _, _, fields in _single_reads(api, listing):
        if "hidden" not in found.products and (name := next(filter(can_hide, fields), "")):
            raise Unproven(f"{operation.label} has {name} and the listing has not, so it may hold hidden products.")


def _single_reads(api: Api, listing: Operation) -> Iterator[tuple[Operation, str, str, Fields]]:
    """A read of one product and its argument, with each place where its reply may have it and the fields there."""
    for operation in api.operations:
        required = [each.wire_name for each in operation.arguments if each.required]
        if operation.method != "GET" or len(required) != 1 or not PLAIN_NAME.fullmatch(required[0]):
            continue
        if operation.path.rstrip("/") == f"{listing.path.rstrip('/')}/{{{required[0]}}}":
            fields = fields_of(operation.response)
            for items, prefix in {"@": "", "data": "data.", "product": "product."}.items():
                yield operation, required[0], items, under(fields, prefix)


def _name(key: str) -> str:
    if not PLAIN_NAME.fullmatch(key):
        raise Unproven("The products are under a key with an unusual name. Set items to it.")
    return key
