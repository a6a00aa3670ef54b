"""What the shop sells. The index finds, and the store is the truth: what is shown was read within the last minute."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from time import time

from cachetools import TTLCache

from bot.domain.query import Query
from bot.language.embed import Embedder
from bot.language.words import FILLER, words
from bot.settings import Settings
from bot.shop.catalogue.file import IndexFile
from bot.shop.catalogue.filters import matching_variants
from bot.shop.catalogue.index import Entry, Overview
from bot.shop.catalogue.refresh import Refresher
from bot.shop.catalogue.search import Finder, Hits
from store_api.errors import RequestError
from store_api.shop.store import Store
from store_api.shop.types import Product

__all__ = ["PERSONAL", "Catalogue", "Found", "Overview", "matching_variants", "open_catalogue"]

log = logging.getLogger(__name__)

FRESH_SECONDS = 60
STORE_SECONDS = 4
FIRST_CRAWL_SECONDS = 2
MOST_ROUNDS = 3
MOST_STORE_SEARCHES, STORE_RESULTS = 4, 20
PERSONAL = re.compile(r"\S*[@\d]\S*")


@dataclass(frozen=True)
class Found:
    products: tuple[Product, ...]  # best first, each read from the store within the last minute
    total: int  # how many match in all
    exact: bool = True  # every word of the query describes each; otherwise they are only the nearest
    missing: tuple[str, ...] = ()  # the query's words, as typed, that describe nothing in the shop
    stale: bool = False  # the store did not answer, so these are as last read, and there may be others


class Catalogue:
    def __init__(self, store: Store, file: IndexFile, refresher: Refresher) -> None:
        self._store, self._file, self._refresher = store, file, refresher
        self._searched: TTLCache[str, bool] = TTLCache(1000, FRESH_SECONDS)  # whether the store found anything

    @property
    def overview(self) -> Overview:
        return self._refresher.overview

    async def use_synonyms(self, synonyms: Mapping[str, Sequence[str]]) -> None:
        await self._file.use_synonyms(synonyms)

    async def search(self, query: Query, limit: int) -> Found:
        def find(finder: Finder) -> tuple[Hits, dict[str, Entry]]:
            hits = finder.search(query, limit)
            return hits, finder.index.entries(hits.ids)

        stale = not await self._fill_in([" ".join(word for word in words(query.words) if word not in FILLER)])
        for _ in range(MOST_ROUNDS):  # a fresh read can change what matches, and the order
            hits, entries = await self._file.use(find)
            before = products = _products(entries)
            try:
                products = products if stale else await self._afresh(hits.ids, entries)
            except RequestError as error:
                log.warning("Products are shown as they were last read. %s", error)
                stale = True
            if products == before:
                break
        shown = [products[id] for id in hits.ids if id in products]
        if products != before:
            shown = [product for product in shown if matching_variants(product, query)]
        dropped = len(hits.ids) - len(shown)
        return Found(tuple(shown), hits.total - dropped, hits.exact, hits.missing, stale)

    async def named(self, text: str, limit: int = 20, besides: Sequence[str] = ()) -> list[Product]:
        """The products that a message may name, as last read, and then those with the ids in `besides`.

        Whole titles, and each thing's best, may pass `limit`.
        """
        if not self.overview.complete:
            await self._fill_in(_phrases(text))
        entries = await self._file.use(lambda finder: finder.index.entries([*finder.named(text, limit), *besides]))
        return list((await self._with_those_lacking(besides, entries)).values())

    async def current(self, ids: Sequence[str]) -> dict[str, Product]:
        """As they are now, less those that are gone. Raises RequestError if the store is down."""
        return await self._afresh(ids, await self._entries(ids))

    async def known(self, ids: Sequence[str]) -> dict[str, Product]:
        """As they were last read."""
        return await self._with_those_lacking(ids, await self._entries(ids))

    async def note(self, products: Sequence[Product], asked_at: float) -> None:
        """Take in what was read from the store some other way."""
        await self._file.put(products, asked_at)

    async def _entries(self, ids: Sequence[str]) -> dict[str, Entry]:
        return await self._file.use(lambda finder: finder.index.entries(ids))

    async def _with_those_lacking(self, ids: Sequence[str], entries: dict[str, Entry]) -> dict[str, Product]:
        """The store is asked for those that an unfinished index lacks."""
        products = _products(entries)
        if not self.overview.complete and (lacking := [id for id in ids if id not in products]):
            with suppress(RequestError):
                products |= await self.current(lacking)
        return products

    async def _afresh(self, ids: Sequence[str], entries: dict[str, Entry]) -> dict[str, Product]:
        old = [id for id in dict.fromkeys(ids) if id not in entries or time() - entries[id].read_at > FRESH_SECONDS]
        if not old:
            return _products(entries)
        try:
            asked_at, products = time(), await asyncio.wait_for(self._store.read(old), STORE_SECONDS)
        except TimeoutError:
            raise RequestError(f"The store did not answer within {STORE_SECONDS} seconds.") from None
        await self._file.put(products, asked_at, gone=old)
        return _products(await self._entries(ids))

    async def _fill_in(self, phrases: list[str]) -> bool:
        """Make up for an index that is not whole. False if that needed the store, and it did not answer."""
        if not self._refresher.settled.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._refresher.settled.wait(), FIRST_CRAWL_SECONDS)
        if self.overview.complete:
            return True
        try:
            async with asyncio.timeout(STORE_SECONDS):
                await asyncio.gather(*map(self._ask_store, phrases[:MOST_STORE_SEARCHES]))
        except (RequestError, TimeoutError) as error:
            log.warning("The store could not be searched. %s", error)
            return False
        return True

    async def _ask_store(self, phrase: str) -> None:
        if phrase not in self._searched:
            asked_at, products = time(), await self._store.search(phrase, STORE_RESULTS)
            await self._file.put(products, asked_at)
            await self._refresher.look()
            self._searched[phrase] = bool(products)
        if not self._searched.get(phrase) and " " in phrase:  # most stores' own search wants every word
            await self._ask_store(phrase.split()[-1])


def _products(entries: dict[str, Entry]) -> dict[str, Product]:
    return {id: entry.product for id, entry in entries.items()}


def _phrases(message: str) -> list[str]:
    """The runs of words between fillers, the longest first. Addresses and numbers are not sent to the store."""
    marked = " ".join("|" if word in FILLER else word for word in words(PERSONAL.sub("and", message[:1000])))
    return sorted({run.strip() for run in marked.split("|")} - {""}, key=lambda run: (-len(run), run))


@asynccontextmanager
async def open_catalogue(store: Store, settings: Settings, embedder: Embedder) -> AsyncIterator[Catalogue]:
    assert settings.store
    file = IndexFile(settings, embedder)
    refresher = Refresher(store, file, embedder, settings.store.refresh_minutes)
    refreshing = asyncio.create_task(refresher.run())
    try:
        yield Catalogue(store, file, refresher)
    finally:
        refreshing.cancel()
        await asyncio.wait([refreshing])
        await file.close()
