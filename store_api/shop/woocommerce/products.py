"""The Store API's products, with their variations."""

from collections.abc import Iterable
from typing import Any

from store_api.errors import RequestError
from store_api.sentence import Sentence
from store_api.shop.types import Line, Product, Variant
from store_api.shop.woocommerce.api import PRODUCTS, Api, money, plain

MOST_A_REQUEST = 100
NO_LIMIT = 9999  # what the API gives as the most that can be ordered, when it counts no stock
VARIANT_FIELDS = "id,sku,prices,on_sale,is_purchasable,is_in_stock,sold_individually,add_to_cart"
PRODUCT_FIELDS = (
    f"{VARIANT_FIELDS},name,type,permalink,short_description,description,images,categories,tags,brands,"
    "attributes,variations"
)
Record = dict[str, Any]


async def list_records(api: Api, **query: str | int) -> list[Record]:
    """Hidden products are listed, by id too, unless the catalogue's own are asked for."""
    return list(await api.get(PRODUCTS, {"catalog_visibility": "catalog", "_fields": PRODUCT_FIELDS, **query}))


async def read_records(api: Api, ids: Iterable[str]) -> list[Record]:
    records = []
    for some in _id_lists(ids):
        records += await list_records(api, include=some, orderby="include", per_page=MOST_A_REQUEST)
    return records


async def as_products(api: Api, records: list[Record]) -> list[Product]:
    """A product names its variations, but their prices and stock take a request for each hundred."""
    locked = await behind_passwords(api, records)
    if locked is None:
        records = [_as_in_the_catalogue(record) for record in records]
    else:
        records = [record for record in records if record["id"] not in locked]
    variations = {}
    for some in _id_lists(str(named["id"]) for record in records for named in record["variations"]):
        query = {"type": "variation", "include": some, "_fields": VARIANT_FIELDS}
        for variation in await api.get(PRODUCTS, {**query, "per_page": MOST_A_REQUEST}):
            variations[variation["id"]] = variation
    return [_product(record, variations) for record in records]


async def behind_passwords(api: Api, records: list[Record]) -> set[int] | None:
    """The Store API gives away a product whose page needs a password, unmarked. WordPress's own API marks it."""
    locked = set()
    try:
        for some in _id_lists(str(record["id"]) for record in records):
            query = {"include": some, "_fields": "id,content.protected"}
            posts = await api.get("wp/v2/product", {**query, "per_page": MOST_A_REQUEST})
            locked |= {post["id"] for post in posts if post["content"]["protected"]}
    except RequestError as error:
        if error.status in (401, 403, 404):  # security plugins often close that API
            return None
        raise
    return locked


def _as_in_the_catalogue(record: Record) -> Record:
    """For a product that may have a password. The shop's catalogue pages show anyone its name, picture and price."""
    choices = [attribute for attribute in record["attributes"] if attribute["has_variations"]]
    return record | {"short_description": "", "description": "", "attributes": choices}


def open_choices(record: Record, line: Line) -> dict[str, str]:
    """The line's values for the options that its variation leaves open, by the slugs that the shop knows them by."""
    named = next((each for each in record["variations"] if str(each["id"]) == line.variant), None)
    left_open = [option["name"] for option in named["attributes"] if not option["value"]] if named else []
    choices = {}
    for attribute in record["attributes"]:
        if attribute["name"] in left_open:
            slugs = {plain(term["name"]): term["slug"] for term in attribute["terms"]}
            choices[attribute["name"]] = slugs.get(line.options.get(plain(attribute["name"]), ""), "")
    return choices


def _id_lists(ids: Iterable[str]) -> list[str]:
    """Ids go in one parameter, since PHP keeps only the last of repeated ones. An empty list would mean all."""
    valid = [each for each in dict.fromkeys(ids) if each.isascii() and each.isdigit() and len(each) < 19]
    return [",".join(valid[start : start + MOST_A_REQUEST]) for start in range(0, len(valid), MOST_A_REQUEST)]


def _product(record: Record, variations: dict[int, Record]) -> Product:
    options, attributes = {}, {}
    for attribute in record["attributes"]:
        if attribute["has_variations"] and record["variations"]:
            options[plain(attribute["name"])] = _names(attribute["terms"])
        else:
            attributes[plain(attribute["name"])] = _names(attribute["terms"])
    for name, terms in ((Sentence("Brand"), record.get("brands")), (Sentence("Tags"), record["tags"])):
        if terms:
            attributes.setdefault(name, _names(terms))
    variants = _variations(record, variations) if record["type"].startswith("variable") else [_variant(record, {})]
    descriptions = dict.fromkeys([plain(record["short_description"]), plain(record["description"])])
    return Product(
        id=str(record["id"]),
        title=plain(record["name"]),
        variants=tuple(variants or [Variant(str(record["id"]), in_stock=False)]),
        description=" ".join(descriptions).strip(),
        categories=_names(record["categories"]),
        options=options,
        attributes=attributes,
        image=record["images"][0]["src"] if record["images"] else "",
        url=record["permalink"],
    )


def _variations(record: Record, variations: dict[int, Record]) -> list[Variant]:
    labels = {}
    for attribute in record["attributes"]:
        for term in attribute["terms"]:
            labels[attribute["name"], plain(term["slug"])] = plain(term["name"])
    variants = []
    for named in record["variations"]:
        chosen = [(option["name"], plain(option["value"])) for option in named["attributes"] if option["value"]]
        # A variation outlives a value that the owner has removed, and then nobody can choose it.
        if named["id"] in variations and all(choice in labels for choice in chosen):
            options = {plain(name): labels[name, slug] for name, slug in chosen}
            variants.append(_variant(variations[named["id"]], options))
    return variants


def _variant(record: Record, options: dict[str, str]) -> Variant:
    """External and grouped products, and those with no price, are not purchasable, though they show a price."""
    prices = record["prices"]
    price = money(prices["price"], prices) if record["is_purchasable"] else None
    reduced = price and record["on_sale"] and int(prices["regular_price"]) > int(prices["price"])
    return Variant(
        id=str(record["id"]),
        options=options,
        price=price,
        former_price=money(prices["regular_price"], prices) if reduced else None,
        in_stock=record["is_in_stock"],
        stock=_stock(record),
        sku=plain(record["sku"]),
    )


def _stock(record: Record) -> int | None:
    if not record["is_in_stock"]:
        return 0
    most = record["add_to_cart"].get("maximum") or NO_LIMIT
    return None if most >= NO_LIMIT or record["sold_individually"] else int(most)


def _names(terms: list[Record]) -> tuple[str, ...]:
    return tuple(plain(term["name"]) for term in terms)
