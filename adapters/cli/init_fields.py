"""Guess from their names which of a listing's fields are a product's title, price and so on."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from store_api.names import OWN_ID_WORDS, spelt_out
from store_api.openapi.exposure import HIDES, ON_SALE, SHOWS, STATUS
from store_api.openapi.shape import Shape

Fields = dict[str, list[Any]]  # by JMESPath, such as data[].images[].src: the values that were seen, or are allowed

DEEPEST = 5
MOST_FIELDS = 5_000
PLAIN_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")  # any other could carry a stranger's text into the config
AMOUNT = r"( (in )?cents| minor| amount| value| incl tax)?"
# For each key of a mapping, the names that a field may have, the likeliest first.
PRICED = {
    "id": ("id", "(product|variant|item) id", *OWN_ID_WORDS, "name"),
    "price": (f"price{AMOUNT}", f"(calculated price )?(unit|current) price{AMOUNT}"),
    "former_price": (f"(compare at|regular|original|old|list|was) price{AMOUNT}",),
    "stock": ("available stock", "stock( quantity| count| level)?", "inventory( quantity)?", "quantity available"),
    "in_stock": ("(is )?in stock", "(is )?available", "stock status"),
    "sku": ("sku",),
}
DESCRIBED = {
    "title": ("title", "name", "(product|item) (name|title)"),
    "description": ("description", "short description", "summary", "body html"),
    "categories": ("categor(y|ies)( name| title)?",),
    "image": ("(image|thumbnail|photo|picture)s?( url| src| original)?",),
    "url": ("permalink", "(product|page|web) url"),
}
CURRENCY = ("(price )?currency( code)?",)
VARIANTS = re.compile(r"(variants|variations|skus)(?=\[\]\.)")
OPTIONS = ("options", "selectedOptions", "selected_options", "attributes")
OWN_OPTIONS = ("size", "colour", "color", "material")


@dataclass
class Guess:
    currency: str = ""
    minor_units: bool = False
    products: dict[str, Any] = field(default_factory=dict)
    variants: dict[str, Any] = field(default_factory=dict)
    prices: list[Any] = field(default_factory=list)  # as the sample wrote them
    used: set[str] = field(default_factory=set)  # the fields of a product that all this reads
    doubt: str = ""  # what the operator must settle first


def fields_of(response: Shape) -> Fields:
    """Level by level, since a document's schemas may nest without end."""
    fields: Fields = {}
    level = [("", response)]
    for _ in range(DEEPEST):
        inner = []
        for path, shape in level:
            path, shape = (f"{path}[]", shape.items) if shape.items else (path, shape)
            inner += [(_joined(path, key), each) for key, each in shape.fields.items() if PLAIN_NAME.fullmatch(key)]
            if not shape.fields:
                fields[path] = list(shape.keywords.get("enum", ()))
        level = inner[:MOST_FIELDS]
    return fields


def fields_in(sample: Any, documented: Fields) -> Fields:
    """A flag such as `draft` is often left out unless it is set, so the document adds those."""
    fields: Fields = {path: [] for path in documented if re.fullmatch(HIDES, spelt_out(path.rpartition(".")[2]))}
    for path, value in _leaves(sample, ""):
        fields.setdefault(path, []).append(value)
    return fields


def _leaves(value: Any, path: str) -> Iterator[tuple[str, Any]]:
    if isinstance(value, list):
        for each in value:
            yield from _leaves(each, f"{path}[]")
    elif isinstance(value, dict):
        for key in filter(PLAIN_NAME.fullmatch, value):
            yield from _leaves(value[key], _joined(path, key))
    else:
        yield path, value


def _joined(path: str, key: str) -> str:
    return f"{path}.{key}" if path else key


def under(fields: Fields, prefix: str) -> Fields:
    return {path.removeprefix(prefix): values for path, values in fields.items() if path.startswith(prefix)}


def guess(reply: Fields, items: str, currency: str) -> Guess:
    found, product = Guess(), under(reply, f"{items}[].")
    usual = {"items": items or "@", "id": "id", "title": "name"}
    found.products = usual | _table(product, DESCRIBED | PRICED, found, "")
    priced, table = product, found.products
    if name := next((match[0] for path in product if (match := VARIANTS.match(path))), ""):
        variant = under(product, f"{name}[].")
        found.variants = {"items": name, "options": _options(variant)} | _table(variant, PRICED, found, f"{name}[].")
        if "price" in found.variants:
            priced, table = variant, found.variants
    price = table.setdefault("price", "price")
    found.prices = [each for each in priced.get(price, ()) if each is not None]
    found.minor_units = bool(re.search(r"\b(cents|minor)$", spelt_out(price)))
    found.currency = currency or _named(priced, CURRENCY) or _named(product, CURRENCY) or _named(reply, CURRENCY)
    if not found.currency:
        found.currency = "USD"
        found.doubt = found.doubt or "No field names the currency: check it, or pass --currency."
    return found


def _table(fields: Fields, names: dict[str, tuple[str, ...]], found: Guess, prefix: str) -> dict[str, str]:
    table = {key: path for key, patterns in names.items() if (path := _named(fields, patterns))}
    found.used |= {prefix + path for path in table.values()}
    if spelt_out(table.get("in_stock", "")).endswith("status"):
        table["in_stock"] = f"!contains(['outofstock', 'out_of_stock', 'sold_out'], {table['in_stock']})"
    rules = []
    for path, values in fields.items():
        if can_hide(path):
            rule = _hiding_rule(path, values)
            found.used.add(prefix + path)
            rules.append(rule or f"{path} != 'ITS VALUE FOR WHAT IS ON SALE'")
            found.doubt = found.doubt if rule else f"I cannot tell which {path} means that a product is on sale."
    return table | ({"hidden": " || ".join(rules)} if rules else {})


def can_hide(path: str) -> bool:
    return "[]" not in path and bool(re.fullmatch(f"{STATUS}|{SHOWS}|{HIDES}", _words(path)))


def _hiding_rule(path: str, values: list[Any]) -> str:
    """When this field hides a product. Empty if its values are not understood."""
    name, seen = _words(path), [each for each in values if each is not None]
    if re.fullmatch(STATUS, name):
        on_sale = sorted({each for each in seen if isinstance(each, str) and each.lower() in ON_SALE})
        return f"!contains({on_sale}, {path})" if on_sale else ""
    hides = bool(re.fullmatch(HIDES, name))
    if name.endswith((" at", " on")) or all(isinstance(each, bool) for each in seen):
        return path if hides else f"!({path})" if "." in path else f"!{path}"
    if all(each in (0, 1, "0", "1") for each in seen):  # to JMESPath, 0 is true
        one = json.dumps("1" if isinstance(seen[0], str) else 1)
        return f"{path} {'==' if hides else '!='} `{one}`"
    return ""


def _options(variant: Fields) -> str | dict[str, str]:
    for name in OPTIONS:
        if under(variant, f"{name}.") or {f"{name}[].name", f"{name}[].value"} <= variant.keys():
            return name
    own: dict[str, str] = {name.capitalize(): name for name in OWN_OPTIONS if name in variant}
    return own or {"Option": _named(variant, ("title", "name", "sku")) or "id"}


def _named(fields: Fields, patterns: tuple[str, ...]) -> str:
    return next((path for pattern in patterns for path in fields if re.fullmatch(pattern, _words(path))), "")


def _words(path: str) -> str:
    return spelt_out(path.removeprefix("attributes."))  # where JSON:API keeps a record's fields
