"""Products, with every variant. A store may send only some of them, so the rest are asked for by their options."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Iterable, Sequence
from math import prod
from typing import TypeVar

from store_api.sentence import Sentence
from store_api.shop.store import CannotList, Refused
from store_api.shop.types import Product
from store_api.shop.ucp.products import NO_OPTION, Choice, choice_of, product_of
from store_api.shop.ucp.profile import SHOPIFY_CATALOG, Json
from store_api.shop.ucp.transport import Declined, Transport
from store_api.text import plain_text

PAGE = 50
EVERYTHING = {"price": {"min": 0}}  # a search must hold words or a filter
GONE = ("not_found", "item_unavailable")
T = TypeVar("T")


class Catalogue:
    def __init__(self, transport: Transport) -> None:
        self.transport = transport
        # Unless told otherwise, Shopify leaves out what is sold out.
        self._filters = {"available": False} if SHOPIFY_CATALOG in transport.business.capabilities else {}

    async def pages(self, words: str = "", size: int = PAGE) -> AsyncIterator[list[Product]]:
        request: Json = {"query": words} if words else {}
        if filters := self._filters | ({} if words else EVERYTHING):
            request["filters"] = filters
        pagination: Json = {"limit": size}
        seen: set[str] = set()
        cursors: set[str] = set()
        while True:
            try:
                answer = await self.transport.call("search_catalog", request | {"pagination": pagination})
            except Declined:
                if words or cursors:
                    raise
                raise CannotList from None
            fresh = {each["id"]: each for each in answer["products"] if each["variants"] and each["id"] not in seen}
            seen.update(fresh)
            if fresh:
                yield await _together(map(self._whole, fresh.values()))
            paging = answer.get("pagination") or {}
            if not paging.get("has_next_page") or paging["cursor"] in cursors:
                return
            cursors.add(paging["cursor"])
            pagination = {"limit": size, "cursor": paging["cursor"]}

    async def search(self, words: str, limit: int) -> list[Product]:
        found: list[Product] = []
        try:
            async for page in self.pages(words.strip(), min(limit, PAGE)):
                found += page
                if len(found) >= limit:
                    break
        except CannotList:
            raise Refused(Sentence("This shop can only be searched. What are you looking for?")) from None
        return found[:limit]

    async def read(self, ids: Sequence[str]) -> list[Product]:
        """`lookup_catalog` gives one variant of each product, so it would save no request that matters."""
        products = await _together(map(self._look_up, dict.fromkeys(ids)))
        return [product for product in products if product]

    async def _look_up(self, id: str) -> Product | None:
        product = await self._detail(id, {})
        return await self._whole(product, is_detail=True) if product else None

    async def _detail(self, id: str, chosen: Choice) -> Json | None:
        request: Json = {"id": id}
        if chosen:
            request["selected"] = [{"name": name, "label": label} for name, label in chosen.items()]
        if self._filters:
            request["filters"] = self._filters
        try:
            answer = await self.transport.call("get_product", request)
        except Declined as error:
            if error.code in GONE:
                return None
            raise
        warnings = [each for each in answer.get("messages") or [] if each.get("type") == "warning"]
        return dict(answer["product"], notices=[plain_text(each["content"]) for each in warnings])

    async def _whole(self, product: Json, is_detail: bool = False) -> Product:
        variants = {variant["id"]: variant for variant in product["variants"]}
        is_partial = _hides_its_options(product) or not _has_all(variants, {}, _open_options(product, {}))
        if is_partial and not is_detail:
            product = await self._detail(product["id"], {}) or product
        await self._add_variants(product, {}, variants)
        return product_of(product, list(variants.values()))

    async def _add_variants(self, answer: Json, chosen: Choice, variants: dict[str, Json]) -> None:
        """Add those that have the chosen values, narrowing by one more option for as long as some may be missing."""
        variants.update({variant["id"]: variant for variant in answer["variants"]})
        open_options = _open_options(answer, chosen)
        if not open_options or _has_all(variants, chosen, open_options):
            return
        name = min(open_options, key=lambda each: len(open_options[each]))
        others = {other: values for other, values in open_options.items() if other != name}

        async def narrow(choice: Choice) -> None:
            if _has_all(variants, choice, others) or not (narrower := await self._detail(answer["id"], choice)):
                return
            if all(_fits(variant, choice) for variant in narrower["variants"]):
                await self._add_variants(narrower, choice, variants)
            else:  # there is no such variant and the store offers others, or it always sends them all
                variants.update({variant["id"]: variant for variant in narrower["variants"]})

        await _together(narrow(chosen | {name: value}) for value in open_options[name])


async def _together(jobs: Iterable[Awaitable[T]]) -> list[T]:
    """When one fails, as at a rate limit, the rest are not sent."""
    tasks = [asyncio.ensure_future(job) for job in jobs]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


def _hides_its_options(product: Json) -> bool:
    prices = product.get("price_range") or {}
    varies = prices.get("min") != prices.get("max") or any(
        choice_of(each.get("options")) for each in product["variants"]
    )
    return varies and not product.get("options")


def _open_options(product: Json, chosen: Choice) -> dict[str, list[str]]:
    """The values that are still to be chosen from. A store says which exist only for the selection that it names."""
    is_about_chosen = choice_of(product.get("selected")) == chosen
    options = {}
    for option in product.get("options") or []:
        values = [each["label"] for each in option["values"] if each.get("exists", True) or not is_about_chosen]
        if option["name"] not in chosen and (option["name"], *values) != NO_OPTION:
            options[option["name"]] = values
    return options


def _has_all(variants: dict[str, Json], chosen: Choice, open_options: dict[str, list[str]]) -> bool:
    return sum(_fits(variant, chosen) for variant in variants.values()) >= prod(map(len, open_options.values()))


def _fits(variant: Json, chosen: Choice) -> bool:
    return chosen.items() <= choice_of(variant.get("options")).items()
