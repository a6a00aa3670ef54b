"""Slack gives an event up after about five minutes, so what was written during an outage is read from history."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from adapters.slack import history
from adapters.slack.api import Api, Json, Refused
from adapters.slack.text import mentioned
from adapters.slack.words import written
from bot.app import Bot
from bot.domain.events import Unavailable
from bot.storage.acquaintances import Acquaintances
from bot.storage.database import StorageError

log = logging.getLogger(__name__)

LONGEST_GAP_SECONDS = 24 * 3600
MOST_CHANNELS = 999  # one page of Slack's list
TURNS_RECALLED = 5_000
OLD_THREADS = 20  # in each channel, of those that the bot has talked in and that begin too far back to be seen
TICK_SECONDS = 5
MICROSECONDS = 1_000_000  # a mark is stored as a whole number


@dataclass
class Gap:
    """A time in which messages may have been missed."""

    readings: dict[str, asyncio.Task[None]] = field(default_factory=dict)  # by channel


class CatchUp:
    """Catches up from its mark, the time by Slack's clock up to which all is taken. The journal drops repeats."""

    def __init__(self, bot: Bot, api: Api, take: Callable[[Json], Awaitable[bool]]) -> None:
        self._api, self._take, self._settings = api, take, bot.settings.slack
        self._bookmarks, self._acquaintances = bot.storage.bookmarks, Acquaintances(bot.database, "slack")
        self._name = f"slack {api.team} {api.user}"
        self._mark = self._newest = 0.0
        self._arriving: list[float] = []
        self._threads: dict[str, list[str]] = {}  # by channel: those that the bot has talked in
        self._first_connection = False  # the bot has never run before, so nothing can have been missed
        self._gap: Gap | None = None
        self._gap_opened = asyncio.Event()
        self._readings: set[asyncio.Task[None]] = set()

    @property
    def behind(self) -> bool:
        return self._gap is not None

    async def load(self) -> None:
        """On the first run the mark is now, so that nothing older is ever answered."""
        now = round(time.time() * MICROSECONDS)
        stored = await self._bookmarks.mark(self._name, first=now)
        self._first_connection = stored == now
        self._mark = self._newest = stored / MICROSECONDS
        self._threads = await self._acquaintances.latest_threads(TURNS_RECALLED)

    def on_connect(self) -> None:
        if not self._first_connection:
            self.open_gap()
        self._first_connection = False

    def open_gap(self) -> None:
        self._gap = Gap()
        self._gap_opened.set()

    @contextmanager
    def arriving(self, at: float) -> Iterator[None]:
        """Hold the mark back while a live message is being taken."""
        self._newest = max(self._newest, at)
        self._arriving.append(at)
        try:
            yield
        finally:
            self._arriving.remove(at)

    async def wait_for(self, channel: str, deadline: float) -> None:
        """Let what was missed in a channel go ahead of a live message."""
        if self._gap:
            await asyncio.wait([self._reading(self._gap, channel)], timeout=max(0, deadline - time.monotonic()))

    async def keep_up(self) -> None:
        """Close each gap, and move the mark on. It trails by a tick, as events may pass each other."""
        candidate = self._mark
        try:
            while True:
                self._gap_opened.clear()
                await self._step(candidate)
                candidate = self._mark if self._gap else min([self._newest, *(at - 1 for at in self._arriving)])
                with suppress(TimeoutError):
                    async with asyncio.timeout(TICK_SECONDS):
                        await self._gap_opened.wait()
        finally:
            for reading in self._readings:
                reading.cancel()

    async def _step(self, candidate: float) -> None:
        try:
            if self._gap:
                # This fails while the database is down, before each missed message would be refused once more.
                await self._store_mark(self._mark)
                await self._close(self._gap)
            elif candidate > self._mark:
                await self._store_mark(candidate)
        except Exception as error:
            unexpected = not isinstance(error, Unavailable | StorageError)
            log.warning("Catching up on Slack will be tried again: %s", error, exc_info=unexpected)

    async def _store_mark(self, mark: float) -> None:
        await self._bookmarks.move_mark(self._name, round(mark * MICROSECONDS))
        self._mark = mark

    async def _close(self, gap: Gap) -> None:
        """After a failure, the channels that were read are not read again."""
        self._threads = await self._acquaintances.latest_threads(TURNS_RECALLED)
        named = [*self._settings.open_channels, self._settings.staff_channel]
        for channel in filter(None, [*named, *self._threads, *await self._joined(), *gap.readings]):
            await asyncio.wait([self._reading(gap, channel)])
            if self._gap is not gap:  # a newer gap has opened, which covers this one
                return
        failure = None
        for channel, reading in list(gap.readings.items()):
            try:
                await reading
            except Exception as error:
                del gap.readings[channel]
                failure = error
        if failure:
            raise failure
        if self._gap is gap:
            self._gap = None

    async def _joined(self) -> list[str]:
        kinds = "public_channel,private_channel,mpim,im"
        try:
            listed = await self._api.ask_patiently(
                "users.conversations", types=kinds, exclude_archived=True, limit=MOST_CHANNELS
            )
        except Refused:
            return []
        return [channel["id"] for channel in listed["channels"] or ()]

    def _reading(self, gap: Gap, channel: str) -> asyncio.Task[None]:
        if channel not in gap.readings:
            gap.readings[channel] = task = asyncio.create_task(self._read(channel))
            self._readings.add(task)
            task.add_done_callback(self._readings.discard)
        return gap.readings[channel]

    async def _read(self, channel: str) -> None:
        since = max(self._mark, time.time() - LONGEST_GAP_SECONDS)
        found = {each["ts"]: each for each in await self._latest(channel, since)}
        answered_in = [ts for ts, message in found.items() if float(message.get("latest_reply", 0)) > since]
        out_of_sight = [ts for ts in self._threads.get(channel, ()) if ts not in found]
        for thread in answered_in + out_of_sight[:OLD_THREADS]:
            with suppress(Refused):  # it has been deleted, or the bot may not read it
                replies = await history.messages(self._api, channel, thread, patient=True, oldest=f"{since:.6f}")
                found |= {each["ts"]: each for each in replies}
        for ts in sorted(found):
            if self._is_new(found[ts], since):
                if not await self._take(found[ts] | {"channel": channel}):
                    raise Unavailable("a message could not be stored")
                self._newest = max(self._newest, float(ts))

    async def _latest(self, channel: str, since: float) -> list[Json]:
        """It goes back past the mark, since a reply in a thread shows only on the thread's opening message."""
        latest: list[Json] = []
        with suppress(Refused):
            async for page in history.pages(self._api, channel, "", patient=True):
                latest += page
                if len(latest) >= history.PAGE_SIZE and float(latest[-1]["ts"]) <= since:
                    break
        return latest

    def _is_new(self, message: Json, since: float) -> bool:
        edited = float(message.get("edited", {}).get("ts", 0)) > since
        return float(message["ts"]) > since or (edited and self._api.user in mentioned(written(message)))
