"""The program's own notes, which belong to no user."""

import time
from dataclasses import dataclass

from sqlalchemy import false, select

from bot.storage.database import Database
from bot.storage.tables import direct_channels, last_writes, read_marks, unexpired


@dataclass(frozen=True)
class Bookmarks:
    database: Database

    async def mark(self, reader: str, first: int) -> int:
        """The last message that a platform's catch-up has read. A new reader starts at `first`."""
        await self.database.put(read_marks, {"reader": reader, "message": first}, only_over=false())
        (row,) = await self.database.rows(select(read_marks).filter_by(reader=reader))
        return int(row.message)

    async def move_mark(self, reader: str, message: int) -> None:
        await self.database.put(read_marks, {"reader": reader, "message": message})

    async def note_direct_channel(self, channel: int, seconds: float) -> None:
        await self.database.put(direct_channels, {"channel": channel, "expires": time.time() + seconds})

    async def latest_direct_channels(self, most: int) -> list[int]:
        latest = select(direct_channels).where(unexpired(direct_channels)).order_by(direct_channels.c.expires.desc())
        return [row.channel for row in await self.database.rows(latest.limit(most))]

    async def note_write(self, target: str) -> None:
        await self.database.put(last_writes, {"target": target, "at": time.time()})

    async def last_write(self, target: str) -> float:
        """When any process last wrote to it, or 0."""
        rows = await self.database.rows(select(last_writes).filter_by(target=target))
        return float(rows[0].at) if rows else 0
