"""Spare the store: reuse a read while that is allowed, and hold prefetches back when it struggles."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

from cachetools import TLRUCache

from bot.storage.bookmarks import Bookmarks
from bot.storage.database import StorageError
from bot.tools.gate import PREFETCH_SECONDS
from bot.tools.tool import Skipped, ToolError
from store_api.errors import RequestError
from store_api.response import Response

Fetch = Callable[[], Awaitable[Response]]
CACHED_BYTES = 8_000_000
SMALLEST_ENTRY = 2_000
PREFETCHES_AT_ONCE = 32
REST_SECONDS = 30
HEAVY_BYTES = 256_000


@dataclass(frozen=True)
class _Entry:
    response: Response
    asked: float
    expires: float
    size: int


class Cache:
    """One API's reads. A key holds everything that was sent, and the user where the call is personal."""

    def __init__(self, api: str) -> None:
        self._api = api
        self._entries = TLRUCache[str, _Entry](
            CACHED_BYTES, lambda key, entry, now: entry.expires, timer=time.time, getsizeof=lambda entry: entry.size
        )

    async def get(self, key: str, bookmarks: Bookmarks) -> Response | None:
        entry = self._entries.get(key)
        return entry.response if entry and entry.asked > await bookmarks.last_write(self._api) else None

    def put(self, key: str, response: Response, asked: float, seconds: float) -> None:
        if seconds > 0 and response.size <= CACHED_BYTES:
            self._entries[key] = _Entry(response, asked, asked + seconds, max(response.size, SMALLEST_ENTRY))

    async def drop(self, bookmarks: Bookmarks) -> None:
        self._entries.clear()
        with suppress(StorageError):  # the write's own outcome matters more
            await bookmarks.note_write(self._api)


def fresh_for(headers: Mapping[str, str], personal: bool) -> float:
    """The seconds for which a response's own headers allow it to be reused."""
    control = headers.get("Cache-Control", "").lower()
    for_one_user = "private" in control or "Set-Cookie" in headers
    if "no-store" in control or "no-cache" in control or headers.get("Vary") == "*" or (for_one_user and not personal):
        return 0
    shared = None if personal else re.search(r's-maxage="?(\d{1,9})', control)
    try:
        if age := shared or re.search(r'max-age="?(\d{1,9})', control):
            return int(age[1]) - int(headers.get("Age", 0))
        lifetime = parsedate_to_datetime(headers["Expires"]) - parsedate_to_datetime(headers["Date"])
        return lifetime.total_seconds() - int(headers.get("Age", 0))
    except (KeyError, ValueError, TypeError):
        return 0


class Prefetches:
    """Reads that nobody has asked for yet. Equal ones share a request, and one that fails or is slow gets a rest."""

    def __init__(self) -> None:
        self._joinable: dict[str, asyncio.Task[Response | None]] = {}
        self._running: set[asyncio.Task[Response | None]] = set()
        self._resting: dict[str, float] = {}
        self.heavy: dict[str, bool] = {}  # by operation: its last response was too large to fetch on the off chance

    async def share(self, operation: str, key: str, fetch: Fetch, personal: bool) -> Response:
        task = self._joinable.get(key)
        if task is None or task.done():
            if self._resting.get(operation, 0) > time.monotonic() or len(self._running) >= PREFETCHES_AT_ONCE:
                raise Skipped
            task = self._joinable[key] = asyncio.create_task(self._run(operation, fetch, personal))
            self._running.add(task)
            task.add_done_callback(lambda done: self._finished(key, done))
        if (response := await asyncio.shield(task)) is None:
            raise ToolError("It failed, or was too slow to fetch ahead.")
        return response

    def drop(self) -> None:
        """A read that began before a write is of no use to a question asked after it."""
        self._joinable.clear()

    def close(self) -> None:
        for task in self._running:
            task.cancel()

    async def _run(self, operation: str, fetch: Fetch, personal: bool) -> Response | None:
        try:
            async with asyncio.timeout(PREFETCH_SECONDS):
                response = await fetch()
        except (TimeoutError, RequestError) as error:
            one_users_fault = personal and isinstance(error, RequestError) and 400 <= error.status < 429
            if not one_users_fault:
                self._resting[operation] = time.monotonic() + REST_SECONDS
            return None
        self.heavy[operation] = response.size > HEAVY_BYTES
        return response

    def _finished(self, key: str, task: asyncio.Task[Response | None]) -> None:
        self._running.discard(task)
        if self._joinable.get(key) is task:
            del self._joinable[key]
