"""Questions to the operator, and a stranger's text made fit for a terminal or a TOML file."""

import json
import re
import signal
from collections.abc import Sequence
from typing import Any

from bot.domain.errors import SetupError
from store_api.shop.types import Product

PRODUCTS_SHOWN = 3


def ask(question: str) -> str:
    signal.signal(signal.SIGINT, signal.default_int_handler)  # asyncio's handler would wait for Enter
    try:
        return input(question).strip()
    except EOFError:
        raise SetupError("No answer came, so nothing was written. Pass --yes to be asked nothing.") from None


def show(products: Sequence[Product]) -> None:
    for product in products[:PRODUCTS_SHOWN]:
        print(f"  {plain(describe(product))}")


def describe(product: Product) -> str:
    prices = sorted({variant.price for variant in product.variants if variant.price}, key=lambda price: price.amount)
    price = f"{prices[0]} to {prices[-1]}" if len(prices) > 1 else str(prices[0]) if prices else "no price"
    options = [f"{name}: {', '.join(values)}" for name, values in product.options.items()]
    in_stock = sum(variant.in_stock for variant in product.variants)
    if 0 < in_stock < len(product.variants):
        availability = f"{in_stock} of {len(product.variants)} variants in stock"
    else:
        availability = "in stock" if in_stock else "sold out"
    return " · ".join([product.title, price, *options, availability])


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", r"\u007f")


def toml(value: Any) -> str:
    if isinstance(value, dict):
        table = {key if re.fullmatch(r"[A-Za-z0-9_]+", key) else quoted(key): each for key, each in value.items()}
        return "{ " + ", ".join(f"{key} = {toml(each)}" for key, each in table.items()) + " }"
    if isinstance(value, list):
        return f"[{', '.join(map(toml, value))}]"
    if isinstance(value, bool):
        return str(value).lower()
    return quoted(str(value).replace("${", "$ {"))  # which would be read from the environment


def plain(text: str) -> str:
    """One line, which can neither end a comment nor steer a terminal."""
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())
