"""A fresh gateway session replays nothing, so what was written in the meantime is read from history."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator, MutableMapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from typing import TypeAlias

import discord
from cachetools import TTLCache
from discord.utils import time_snowflake, utcnow

from adapters.discord.rest import NETWORK, Rest
from bot.domain.events import Unavailable
from bot.storage.bookmarks import Bookmarks
from bot.storage.database import StorageError

log = logging.getLogger(__name__)
Channel: TypeAlias = "discord.abc.MessageableChannel"

LONGEST_GAP = timedelta(hours=24)
MOST_CHANNELS = 200  # of servers, and as many direct ones
MESSAGES_A_CHANNEL = 500
CHANNELS_AT_ONCE = 4
DIRECT_CHANNELS_KEPT = timedelta(days=90)
TICK_SECONDS = 5
SERVERS_SECONDS = 10  # for a new session's servers to arrive
OUTAGES = (*NETWORK, discord.HTTPException, Unavailable, StorageError)


class DirectChannels:
    """Discord does not list a bot's direct channels, so those that it has used are noted here."""

    def __init__(self, bookmarks: Bookmarks) -> None:
        self._bookmarks = bookmarks
        self._noted: MutableMapping[int, bool] = TTLCache(2_000, 3600)

    async def note(self, channel: int) -> None:
        if channel not in self._noted:
            with suppress(StorageError):
                await self._bookmarks.note_direct_channel(channel, seconds=DIRECT_CHANNELS_KEPT.total_seconds())
                self._noted[channel] = True


@dataclass
class Gap:
    """A time in which messages may have been missed. Its ends are ids, since an id holds a time."""

    start: int
    end: int = 0  # set once all the channels that are known have been read
    readings: dict[int, asyncio.Task[None]] = field(default_factory=dict)  # by channel


class CatchUp:
    """Catches up one shard from its mark, the id up to which all messages are taken. The journal drops repeats."""

    def __init__(
        self, shard: int, rest: Rest, bookmarks: Bookmarks, take: Callable[[discord.Message, bool], Awaitable[None]]
    ) -> None:
        self._shard, self._client, self._bookmarks, self._take = shard, rest.client, bookmarks, take
        self._name = f"{rest.me} {shard}/{rest.client.shard_count or 1}"
        self._mark = self._newest = 0
        self._arriving: set[int] = set()
        self._gap: Gap | None = None
        self._closed_gap = Gap(0)
        self._new_session = asyncio.Event()
        self.connected = False

    async def load(self) -> None:
        """On the first run the mark is now, so that nothing older is ever answered."""
        self._mark = self._newest = await self._bookmarks.mark(self._name, first=time_snowflake(utcnow()))

    async def on_connect(self) -> None:
        self.connected, self._gap = True, Gap(self._mark)
        self._new_session.set()

    async def on_resumed(self) -> None:
        self.connected = True

    async def on_disconnect(self) -> None:
        self.connected = False

    async def arrive(self, message: discord.Message, order: asyncio.Lock | None) -> None:
        """Take a live message, after those that were missed in its channel. With no `order`, only note its id."""
        self._newest = max(self._newest, message.id)
        if order is None:
            return
        self._arriving.add(message.id)
        try:
            async with order:
                if gap := self._gap_before(message):
                    with suppress(Exception):  # while the gap is open, keep_up reports it and reads again
                        await self._read_once(gap, message.channel)
                await self._take(message, False)
        except OUTAGES as error:
            log.warning("A Discord message is left for catch-up: %s", type(error).__name__)
            self._gap = Gap(self._mark)
        finally:
            self._arriving.discard(message.id)

    async def keep_up(self) -> None:
        """Close each gap, and move the mark on. It trails by a tick, as channels' events may pass each other."""
        candidate = self._mark
        while True:
            try:
                if self._gap is not None:
                    await self._close(self._gap)
                elif self.connected and candidate > self._mark:
                    await self._bookmarks.move_mark(self._name, candidate)
                    self._mark = candidate
            except Exception as error:
                unexpected = not isinstance(error, OUTAGES)
                log.warning("Catching up on Discord will be tried again: %s", type(error).__name__, exc_info=unexpected)
                self._gap = self._gap and Gap(self._gap.start)
            candidate = min(self._arriving) - 1 if self._arriving else self._newest
            with suppress(TimeoutError):
                async with asyncio.timeout(TICK_SECONDS):
                    await self._new_session.wait()
            self._new_session.clear()

    def _gap_before(self, message: discord.Message) -> Gap | None:
        """A direct channel that was unknown during the last gap can be read only now, when its user writes again."""
        was_there = max(message.channel.id, _oldest_answered()) < self._closed_gap.end
        return self._gap or (self._closed_gap if was_there and not message.guild else None)

    async def _close(self, gap: Gap) -> None:
        deadline = time.monotonic() + SERVERS_SECONDS
        while any(server.unavailable for server in self._servers()) and time.monotonic() < deadline:
            await asyncio.sleep(0.1)  # discord.py's ready event can be lost when shards reconnect together
        since = max(gap.start, _oldest_answered())
        channels: list[discord.TextChannel | discord.VoiceChannel | discord.Thread] = []
        for server in self._servers():
            channels += [*server.text_channels, *server.voice_channels, *server.threads]
        written = [each for each in channels if each.last_message_id is None or each.last_message_id > since]
        written.sort(key=lambda channel: -(channel.last_message_id or 0))
        direct = await self._bookmarks.latest_direct_channels(MOST_CHANNELS) if self._shard == 0 else []
        private = [self._client.get_partial_messageable(id, type=discord.ChannelType.private) for id in direct]
        waiting: Iterator[Channel] = iter([*written[:MOST_CHANNELS], *private])

        async def read_some() -> None:
            for channel in waiting:
                await self._read_once(gap, channel)

        await asyncio.gather(*(read_some() for _ in range(CHANNELS_AT_ONCE)))
        await asyncio.gather(*gap.readings.values())
        if self._gap is gap:
            gap.end = time_snowflake(utcnow())
            self._gap, self._closed_gap = None, gap

    def _read_once(self, gap: Gap, channel: Channel) -> asyncio.Task[None]:
        if channel.id not in gap.readings:
            gap.readings[channel.id] = asyncio.create_task(self._read(channel, max(gap.start, _oldest_answered())))
        return gap.readings[channel.id]

    async def _read(self, channel: Channel, since: int) -> None:
        history = channel.history(limit=MESSAGES_A_CHANNEL, after=discord.Object(since), oldest_first=False)
        try:
            missed = sorted([message async for message in history], key=lambda message: message.id)
        except (discord.Forbidden, discord.NotFound):
            return
        for message in missed:
            if message.id in self._arriving:
                break
            await self._take(message, True)
            self._newest = max(self._newest, message.id)

    def _servers(self) -> list[discord.Guild]:
        return [server for server in self._client.guilds if server.shard_id == self._shard]


def _oldest_answered() -> int:
    return time_snowflake(utcnow() - LONGEST_GAP)
