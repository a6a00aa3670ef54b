"""The index's file, and the one thread that uses it. The file is only a copy, so no fault in it stops the bot."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from filelock import FileLock

from bot.language.embed import Embedder
from bot.settings import Settings
from bot.shop.catalogue.index import OtherFormat
from bot.shop.catalogue.search import Finder
from bot.shop.catalogue.thesaurus import SAME
from bot.shop.catalogue.wording import Synonyms, synonym_table
from store_api.shop.types import Product

log = logging.getLogger(__name__)
Result = TypeVar("Result")


def index_path(settings: Settings) -> Path:
    """Named for all that decides which products the store gives, so that another shop's are never served."""
    assert settings.store
    store = settings.store.model_dump(exclude={"secret", "refresh_minutes"}, exclude_defaults=True)
    apis = settings.apis if settings.store.is_mapped else {}
    addresses = [(name, str(api.spec), api.base_url, api.headers) for name, api in apis.items()]
    return settings.folder / f"catalogue-{sha256(ascii((store, addresses)).encode()).hexdigest()[:12]}.db"


def _with_built_in(synonyms: Mapping[str, Sequence[str]]) -> Synonyms:
    return synonym_table([*SAME, *((name, *others) for name, others in synonyms.items())])


class IndexFile:
    def __init__(self, settings: Settings, embedder: Embedder) -> None:
        self.path: Path | None = index_path(settings)  # none once it has proved unusable
        self._embedder = embedder
        self._synonyms = _with_built_in(settings.synonyms)
        self._thread = ThreadPoolExecutor(1, "catalogue")
        self._finder: Finder | None = None

    async def use(self, work: Callable[[Finder], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._use, work)

    async def put(self, products: Iterable[Product], read_at: float, gone: Iterable[str] = ()) -> None:
        await self.use(lambda finder: finder.index.put(products, read_at, gone))

    async def use_synonyms(self, synonyms: Mapping[str, Sequence[str]]) -> None:
        def work(finder: Finder) -> None:
            finder.synonyms = self._synonyms = _with_built_in(synonyms)

        await self.use(work)

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._close)
        self._thread.shutdown()

    def _use(self, work: Callable[[Finder], Result]) -> Result:
        try:
            try:
                return work(self._open())
            except sqlite3.DatabaseError as error:
                if not self.path or type(error) not in (sqlite3.DatabaseError, OtherFormat):
                    raise
                log.info("Building %s again: %s.", self.path, error)
                self._close()
                for ending in ("", "-wal", "-shm"):
                    Path(f"{self.path}{ending}").unlink(missing_ok=True)
                return work(self._open())
        except (sqlite3.OperationalError, OSError) as error:
            if not self.path:
                raise
            log.warning("The catalogue will be read again at each start: %s cannot be used (%s).", self.path, error)
            self._close()
            self.path = None
            return work(self._open())

    def _open(self) -> Finder:
        if not self._finder:
            # SQLite does not wait for another process that is creating the same file.
            with FileLock(f"{self.path}.opening") if self.path else nullcontext():
                self._finder = Finder(self.path, self._embedder, self._synonyms)
        return self._finder

    def _close(self) -> None:
        if self._finder:
            self._finder.index.close()
        self._finder = None
