"""A stocked store of any kind, as tests and benchmarks see it: a stand-in on loopback, or a real server.

Each kind's module has `running(catalogue)`, an async context manager that yields a `Stocked`.
"""

import json
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

KITCHEN = Path(__file__).with_name("kitchen.json")
COUPON = "TRAIL10"  # every stocked store takes it, for 10% off


@dataclass(frozen=True)
class Stock:
    sku: str
    options: dict[str, str]
    price: Decimal
    count: int


@dataclass(frozen=True)
class Item:
    title: str
    category: str
    description: str
    variants: tuple[Stock, ...]


class Stocked:
    """Beside its catalogue, each store holds a hidden product and a draft, whose titles begin with "Secret"."""

    catalogue: list[Item]
    currency = "USD"
    url: str
    config: str  # the TOML with which the bot reaches it, keys included
    store: object  # a `Store` that is connected to it

    async def basket(self, link):
        """What a browser that opens a checkout link is about to pay for: {sku: quantity}."""
        raise NotImplementedError

    async def add_order(self, email, sku, quantity=1, tracking=""):
        """Return the number that its customer knows. With a tracking number, it has been shipped."""
        raise NotImplementedError

    async def change(self, sku, *, price=None, count=None):
        raise NotImplementedError

    async def withdraw(self, title):
        """Take a product off sale, as deleting or unpublishing it does."""
        raise NotImplementedError


def read_catalogue(path=KITCHEN):
    """A variant names its `options`, or else has a `size` and a `colour`."""
    return [
        Item(each["title"], each["category"], each["description"], tuple(map(_stock, each["variants"])))
        for each in json.loads(Path(path).read_bytes())
    ]


def _stock(variant):
    options = variant.get("options") or {"Size": variant.get("size"), "Colour": variant.get("colour")}
    chosen = {name: value for name, value in options.items() if value}
    return Stock(variant["sku"], chosen, Decimal(str(variant["price"])), variant["stock"])
