"""Whom the bot has met on one platform, and where."""

from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from bot.domain.incoming import Incoming
from bot.storage.database import Database
from bot.storage.rows import INCOMING
from bot.storage.tables import carts, credentials, memories, turns


@dataclass(frozen=True)
class Met:
    users: list[str]
    last_turn: int  # where the next reading starts


@dataclass(frozen=True)
class Acquaintances:
    database: Database
    platform: str

    async def everyone(self) -> Met:
        """Each user who has something stored, those with the most turns first."""
        prefix = f"{self.platform}:"

        def work(connection: Connection) -> Met:
            last_turn = connection.scalar(select(func.max(turns.c.id))) or 0
            users: list[str] = []
            for table in (turns, credentials, carts, memories):  # these can outlast a user's turns
                owners = select(table.c.user_id).where(table.c.user_id.startswith(prefix)).group_by(table.c.user_id)
                users += connection.scalars(owners.order_by(func.count().desc(), table.c.user_id))
            return Met(users, last_turn)

        return await self.database.read(work)

    async def since(self, turn: int) -> Met:
        later = select(turns.c.id, turns.c.user_id, turns.c.platform).where(turns.c.id > turn).order_by(turns.c.id)
        rows = await self.database.rows(later)
        return Met([row.user_id for row in rows if row.platform == self.platform], rows[-1].id if rows else turn)

    async def first_in_thread(self, thread: str, conversation: str) -> Incoming | None:
        query = select(turns.c.incoming).filter_by(thread=thread, conversation=conversation).order_by(turns.c.id)
        rows = await self.database.rows(query.limit(1))
        return INCOMING.validate_json(rows[0].incoming) if rows else None

    async def latest_threads(self, most_turns: int) -> dict[str, list[str]]:
        """The channels of the latest turns, each with its threads, newest first."""
        latest = select(turns.c.conversation, turns.c.thread, turns.c.platform).order_by(turns.c.id.desc())
        channels: dict[str, list[str]] = {}
        for row in await self.database.rows(latest.limit(most_turns)):
            if row.platform == self.platform and row.conversation:  # an erased turn has none
                threads = channels.setdefault(row.conversation.rpartition(" ")[2], [])
                if row.thread and row.thread not in threads:
                    threads.append(row.thread)
        return channels
