"""A store in memory, which records what it is asked."""

import asyncio
from decimal import Decimal

from store_api.shop.store import CannotList, Store
from store_api.shop.types import Money, Product, Variant


def dollars(amount):
    return Money(Decimal(str(amount)), "USD")


def product(title, description="", category="", price=10, **fields):
    """With one variant, unless it is given others. Its id is its title."""
    fields.setdefault("variants", (Variant(title, price=dollars(price)),))
    return Product(title, title, description=description, categories=(category,) if category else (), **fields)


def products_of(catalogue):
    """From the items that `read_catalogue` gives."""
    products = []
    for item in catalogue:
        variants = tuple(
            Variant(each.sku, each.options, dollars(each.price), None, each.count > 0, each.count, each.sku)
            for each in item.variants
        )
        names = dict.fromkeys(name for variant in variants for name in variant.options)
        options = {name: tuple(dict.fromkeys(variant.options[name] for variant in variants)) for name in names}
        products.append(product(item.title, item.description, item.category, variants=variants, options=options))
    return products


class MemoryStore(Store):
    def __init__(self, products, page_size=100, listable=True):
        self.products = {each.id: each for each in products}
        self.page_size, self.listable = page_size, listable
        self.requests = []  # ("page", its number), ("search", the words) or ("read", the ids)
        self.faults = {}  # what to raise, by a request or by its first part
        self.delays = {}  # seconds, likewise

    def asked(self, kind):
        return [what for asked, what in self.requests if asked == kind]

    async def _request(self, kind, what):
        self.requests.append((kind, what))
        await asyncio.sleep(self.delays.get((kind, what), self.delays.get(kind, 0)))
        if fault := self.faults.get((kind, what), self.faults.get(kind)):
            raise fault

    async def pages(self):
        if not self.listable:
            raise CannotList
        products = list(self.products.values())
        for number, start in enumerate(range(0, len(products), self.page_size), 1):
            await self._request("page", number)
            yield products[start : start + self.page_size]

    async def search(self, words, limit):
        await self._request("search", words)
        texts = {id: f"{each.title} {each.description}".lower() for id, each in self.products.items()}
        return [self.products[id] for id, text in texts.items() if all(w in text for w in words.split())][:limit]

    async def read(self, ids):
        await self._request("read", tuple(ids))
        return [self.products[id] for id in ids if id in self.products]
