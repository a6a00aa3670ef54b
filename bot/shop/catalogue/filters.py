"""Which of a product's variants a query allows."""

from functools import lru_cache

from bot.domain.query import Query
from bot.language.words import stems
from store_api.shop.types import Product, Variant


def matching_variants(product: Product, query: Query) -> list[Variant]:
    """Those that pass the query's options, prices, stock and sale filters."""
    return [variant for variant in product.variants if _passes(product, variant, query)]


def _passes(product: Product, variant: Variant, query: Query) -> bool:
    if (query.in_stock and not variant.for_sale) or (query.on_sale and variant.former_price is None):
        return False
    if query.lowest is not None and (variant.price is None or variant.price.amount < query.lowest):
        return False
    if query.highest is not None and (variant.price is None or variant.price.amount > query.highest):
        return False
    if any(as_words(unwanted) in fixed_values(variant) for unwanted in query.without):
        return False
    offered = offered_values(product, variant) + "".join(constant_values(product)) if query.options else ""
    return all(any(as_value(value) in offered for value in group) for group in query.options)


def as_words(text: str) -> str:
    """With a space at each end, so that it is found in another such text only as whole words."""
    return f" {' '.join(stems(text)) or text} "


@lru_cache(4096)
def as_value(text: str) -> str:
    """Between bars, so that "Blue" is not found in "Light Blue"."""
    return f"|{as_words(text)}|"


def fixed_values(variant: Variant) -> str:
    return "".join(map(as_value, variant.options.values()))


def offered_values(product: Product, variant: Variant) -> str:
    """Its own values, and every value of an option that it leaves open."""
    open_values = [value for name, values in product.options.items() if name not in variant.options for value in values]
    return fixed_values(variant) + "".join(map(as_value, open_values))


def constant_values(product: Product) -> list[str]:
    """A "Blue Mug" is blue though it has no options. A "Red Panda Tee" that comes in red and blue is not always red."""
    choices = {as_value(value) for values in product.options.values() for value in values}
    told = [value for values in product.attributes.values() for value in values] + product.title.split()
    return [value for value in map(as_value, told) if value not in choices]
