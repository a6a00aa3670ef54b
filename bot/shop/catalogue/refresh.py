"""Keeps the index up with the store, in the background."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from time import time

from filelock import FileLock, Timeout

from bot.language.embed import Embedder
from bot.shop.catalogue.file import IndexFile
from bot.shop.catalogue.index import MOST_PRODUCTS, Overview
from bot.shop.catalogue.search import Finder
from store_api.errors import RequestError
from store_api.shop.store import CannotList, Store
from store_api.shop.types import Product

log = logging.getLogger(__name__)

REST = 2  # after a request, the store is left alone for this many times as long as it took
LONGEST_REST = 32
FIRST_RETRY_SECONDS = 15
LOOK_SECONDS, EAGER_LOOK_SECONDS = 2, 0.1  # between looks at what is due, and at what other processes have done
SMALL_SHOP = 500
BATCH = 20


class Refresher:
    def __init__(self, store: Store, file: IndexFile, embedder: Embedder, minutes: float) -> None:
        self.overview = Overview()
        self.settled = asyncio.Event()  # the index is whole, or will not be so soon enough to wait for
        self._store, self._file, self._embedder, self._seconds = store, file, embedder, minutes * 60
        self._rest, self._failures, self._not_before = REST, 0, 0.0

    async def run(self) -> None:
        while True:
            try:
                await self._catch_up()
            except Exception:  # whatever one store's data does, later rounds must still run
                log.exception("The catalogue could not be refreshed.")
                self._back_off()
            await asyncio.sleep(LOOK_SECONDS if self.settled.is_set() else EAGER_LOOK_SECONDS)

    async def look(self) -> None:
        """Bring the overview up to date."""
        await self._file.use(Finder.load)  # so that no customer waits for it
        self.overview = await self._file.use(lambda finder: finder.index.overview())
        is_whole = self.overview.complete and not await self._lacks_vectors()
        if is_whole or self.overview.products > SMALL_SHOP:
            self.settled.set()

    async def _catch_up(self) -> None:
        await self.look()
        while await self._file.use(lambda finder: finder.meanings.load_some()):  # a turn can come between these
            pass
        if await self._is_due() or await self._lacks_vectors():
            with suppress(Timeout), self._lock():
                if await self._is_due():  # another process may just have done it
                    await self._try_crawl()
                while not await self._is_due() and await self._embed_some():
                    pass
            await self.look()

    def _lock(self) -> AbstractContextManager[object]:
        return FileLock(f"{self._file.path}.lock", timeout=0) if self._file.path else nullcontext()

    async def _is_due(self) -> bool:
        crawled_at = await self._file.use(lambda finder: finder.index.one("SELECT crawled_at FROM state"))
        return time() >= self._not_before and not 0 <= time() - crawled_at < self._seconds

    async def _lacks_vectors(self) -> bool:
        return bool(await self._file.use(lambda finder: finder.meanings.lacking(1)))

    async def _try_crawl(self) -> None:
        try:
            await self._crawl()
            self._failures = 0
        except CannotList:
            self._not_before = float("inf")
            self.settled.set()
        except RequestError as error:
            if error.status == 429:
                self._rest = min(self._rest * 2, LONGEST_REST)
            log.warning("The catalogue could not be read, and is tried again in %d s. %s", self._back_off(), error)

    def _back_off(self) -> float:
        seconds: float = min(FIRST_RETRY_SECONDS * 2**self._failures, self._seconds)
        self._failures, self._not_before = self._failures + 1, time() + seconds
        self.settled.set()
        return seconds

    async def _crawl(self) -> None:
        began = asked_at = time()
        count, opened = 0, await self._file.use(lambda finder: finder)
        async for page in self._store.pages():
            await self._take(page, asked_at)
            asked_at, count = time(), count + len(page)
            if count > MOST_PRODUCTS:
                log.warning("The shop has over %d products, and only that many can be found.", MOST_PRODUCTS)
                break
        # A product can slip between two pages when another is deleted, so the store is asked before any is dropped.
        sql = "SELECT id FROM products WHERE read_at < ?"
        unseen = await self._file.use(lambda finder: finder.index.column(sql, began))
        for start in range(0, len(unseen), 100):
            ids, asked_at = unseen[start : start + 100], time()
            await self._take(await self._store.read(ids), asked_at, ids)

        def note_the_crawl(finder: Finder) -> None:
            if finder is opened:  # a file that was replaced on the way holds only the later pages
                finder.index.run("UPDATE state SET crawled_at = ?", time())

        await self._file.use(note_the_crawl)

    async def _take(self, products: list[Product], asked_at: float, ids: Sequence[str] = ()) -> None:
        rested_at = time() + (time() - asked_at) * self._rest
        for start in range(0, len(products), BATCH):  # a customer's search can come between batches
            await self._file.put(products[start : start + BATCH], asked_at)
        await self._file.put([], asked_at, gone=set(ids) - {product.id for product in products})
        await self.look()
        await asyncio.sleep(rested_at - time())

    async def _embed_some(self) -> bool:
        """Whether any were left to embed."""
        texts = await self._file.use(lambda finder: finder.meanings.lacking(BATCH))
        if texts:
            vectors = await asyncio.to_thread(lambda: {id: self._embedder.embed(text) for id, text in texts.items()})
            await self._file.use(lambda finder: finder.meanings.put(texts, vectors))
        return bool(texts)
