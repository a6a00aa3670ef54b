"""discord.py sleeps through rate limits. This watches its traffic, so that drafts can step aside instead."""

import asyncio
import time
from collections.abc import AsyncIterator, MutableMapping
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from weakref import WeakValueDictionary

import aiohttp
from cachetools import TTLCache

from bot.domain.events import Unavailable

GLOBAL_PER_SECOND = 48
OPTIONAL_PER_SECOND, BURST_SECONDS = 30, 0.6  # busier than this, the global limit is kept for final answers
CROWDED_SECONDS = 30
EXEMPT = frozenset({"interactions", "webhooks"})  # from the global limit


@dataclass(frozen=True)
class Call:
    """What Discord counts a request against: its action, in one channel or on one interaction's token."""

    action: str
    channel: str = ""
    token: str = ""
    optional: bool = False  # better skipped than waited for


_current: ContextVar[Call | None] = ContextVar("call", default=None)


class Limits:
    def __init__(self) -> None:
        self._buckets: dict[str, str] = {}  # Discord's name for the limit that an action counts against
        self._full_until: MutableMapping[tuple[str, str], float] = TTLCache(10_000, 60)
        self._queues: WeakValueDictionary[Call, asyncio.Lock] = WeakValueDictionary()
        self._busy_until = self._crowded_until = self._next_request = 0.0
        self.trace = aiohttp.TraceConfig()  # for the client's `http_trace` option
        self.trace.on_request_start.append(self._before)
        self.trace.on_request_end.append(self._after)

    @asynccontextmanager
    async def watching(self, call: Call) -> AsyncIterator[None]:
        self._admit(call)
        async with self._queue_for(call):
            earlier = _current.set(call)
            try:
                yield
            finally:
                _current.reset(earlier)

    def _admit(self, call: Call) -> None:
        """Refuse an optional call that would wait, or that would use a request which a final answer may need."""
        now = time.monotonic()
        room_at = max(self._full_until.get(self._bucket(call), 0), self._next_request, self._busy_until - BURST_SECONDS)
        if call.optional and room_at > now:
            raise Unavailable("Discord's rate limit is near", room_at - now)
        self._busy_until = min(max(now, self._busy_until) + 1 / OPTIONAL_PER_SECOND, now + 2 * BURST_SECONDS)

    def _queue_for(self, call: Call) -> asyncio.Lock:
        """One call at a time for each channel's limit: discord.py miscounts calls that overlap, and earns a 429."""
        if call.optional or not call.channel:
            return asyncio.Lock()
        return self._queues.setdefault(call, asyncio.Lock())

    async def _before(self, _: object, __: object, started: aiohttp.TraceRequestStartParams) -> None:
        """The global limit differs between bots, and shows only when it is hit. From then on, requests queue."""
        now = time.monotonic()
        if now < self._crowded_until and EXEMPT.isdisjoint(started.url.parts):
            slot = max(now, self._next_request)
            self._next_request = slot + 1 / GLOBAL_PER_SECOND
            if slot > now:
                self._crowded_until = slot + CROWDED_SECONDS
                await asyncio.sleep(slot - now)

    async def _after(self, _: object, __: object, ended: aiohttp.TraceRequestEndParams) -> None:
        if (call := _current.get()) is None:
            return
        status, headers, now = ended.response.status, ended.response.headers, time.monotonic()
        if bucket := headers.get("X-RateLimit-Bucket"):
            self._buckets[call.action] = bucket
        if headers.get("X-RateLimit-Scope") == "global":
            self._crowded_until = now + CROWDED_SECONDS
        wait = float(headers.get("Retry-After", 1) if status == 429 else headers.get("X-RateLimit-Reset-After", 0))
        if status == 429 or headers.get("X-RateLimit-Remaining") in ("0", "1"):
            self._full_until[self._bucket(call)] = now + wait
        if call.optional and (status == 429 or status >= 500):  # discord.py would send it again, ahead of the answer
            ended.response.release()
            raise Unavailable(f"Discord answered {status}", wait if status == 429 else 0)

    def _bucket(self, call: Call) -> tuple[str, str]:
        return self._buckets.get(call.action, call.action), call.channel or call.token
