"""The conversations that are with the staff."""

import time
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, select

from bot.domain.transcript import Turn
from bot.storage.database import Database
from bot.storage.tables import handoffs, unexpired

STAFF_COPY = "for staff: "  # before a message's key, the key of the post that shows it to staff

OPEN = select(handoffs).where(unexpired(handoffs))
NEWEST_FIRST = OPEN.order_by(handoffs.c.number.desc())
OF_USER = OPEN.where(handoffs.c.user_id == bindparam("user"))


@dataclass(frozen=True)
class Handoff:
    conversation: str
    number: int  # the turn that opened it
    post: str  # the key of the post that shows it to staff


@dataclass(frozen=True)
class Handoffs:
    database: Database

    async def keep_open(self, opened: Turn, seconds: float) -> None:
        """Start the time-out, or start it again."""
        incoming = opened.incoming
        whose = {"user_id": incoming.user.id, "conversation": incoming.conversation}
        row = {"number": opened.id, "post": STAFF_COPY + incoming.key, "expires": time.time() + seconds}
        await self.database.put(handoffs, whose | row)

    async def end(self, user: str, conversation: str) -> None:
        await self.database.change(delete(handoffs).filter_by(user_id=user, conversation=conversation))

    async def find(self, user: str, conversation: str) -> Handoff | None:
        own = await self.database.read(lambda connection: open_handoffs(connection, user))
        return next((handoff for handoff in own if handoff.conversation == conversation), None)

    async def all(self) -> list[Handoff]:
        return await self.database.read(open_handoffs)


def open_handoffs(connection: Connection, user: str | None = None) -> list[Handoff]:
    """One user's, or everyone's with the newest first."""
    rows = connection.execute(NEWEST_FIRST) if user is None else connection.execute(OF_USER, {"user": user})
    return [Handoff(row.conversation, row.number, row.post) for row in rows]
