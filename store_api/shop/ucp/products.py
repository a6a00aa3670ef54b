"""UCP's products and prices, as ours."""

from collections.abc import Sequence

from store_api.sentence import Sentence
from store_api.shop.types import Money, Product, Variant
from store_api.shop.ucp.profile import Json
from store_api.text import plain_text

NO_OPTION = ("Title", "Default Title")  # what Shopify gives a product that has none
ATTRIBUTES = {Sentence("Notice"): "notices", Sentence("Tags"): "tags"}  # notices: the warnings that came with it
Choice = dict[str, str]


def choice_of(options: list[Json] | None) -> Choice:
    return {each["name"]: each["label"] for each in options or [] if (each["name"], each["label"]) != NO_OPTION}


def product_of(product: Json, sent: list[Json]) -> Product:
    variants = tuple(_variant(each, has_siblings=len(sent) > 1) for each in sent)
    description = product.get("description") or {}
    images = [each["url"] for each in product.get("media") or [] if each["type"] == "image"]
    return Product(
        id=product["id"],
        title=product["title"],
        variants=variants,
        description=description.get("plain") or plain_text(description.get("html") or description.get("markdown", "")),
        categories=_categories(product),
        options=_options(product, variants),
        attributes={name: tuple(product[key]) for name, key in ATTRIBUTES.items() if product.get(key)},
        unit=(sent[0].get("quantity_unit") or {}).get("display_text", ""),
        image=images[0] if images else "",
        url=product.get("url") or "",
    )


def _options(product: Json, variants: Sequence[Variant]) -> dict[str, tuple[str, ...]]:
    """The values that some variant has, in the store's order."""
    listed = [(option["name"], each["label"]) for option in product.get("options") or [] for each in option["values"]]
    used = [pair for variant in variants for pair in variant.options.items()]
    options: dict[str, tuple[str, ...]] = {}
    for name, value in dict.fromkeys(listed + used):
        if (name, value) in used:
            options[name] = (*options.get(name, ()), value)
    return options


def _categories(product: Json) -> tuple[str, ...]:
    """A category is a path of names, or a taxonomy's code, which means nothing to a customer."""
    paths = [each["value"] for each in product.get("categories") or []]
    names = [name.strip() for path in paths if not (path.isdigit() or "://" in path) for name in path.split(">")]
    return tuple(dict.fromkeys(names + [each["title"] for each in product.get("collections") or []]))


def _variant(variant: Json, has_siblings: bool) -> Variant:
    availability = variant.get("availability") or {}
    # Such a variant's quantity counts hundredths of a pound, say, where a customer means pounds.
    is_weighed = (variant.get("quantity_unit") or {}).get("scale", 0) > 0
    price = None if is_weighed else _money(variant.get("price"))
    former = _money(variant.get("list_price"))
    return Variant(
        id=variant["id"],
        options=choice_of(variant.get("options")) or ({"Option": variant["title"]} if has_siblings else {}),
        price=price,
        former_price=former if price and former and former.amount > price.amount else None,
        in_stock=availability.get("available", availability.get("status") not in ("out_of_stock", "discontinued")),
        sku=variant.get("sku") or "",
    )


def _money(price: Json | None) -> Money | None:
    return Money.from_minor_units(price["amount"], price["currency"]) if price else None
