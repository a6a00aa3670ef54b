"""What users have asked to have remembered."""

from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, select

from bot.storage.database import Database
from bot.storage.tables import memories

OF_USER = select(memories).where(memories.c.user_id == bindparam("user")).order_by(memories.c.turn)


@dataclass(frozen=True)
class Memory:
    turn: int  # the turn that saved it
    text: str
    told: str  # the channel, if it was said in public


@dataclass(frozen=True)
class Memories:
    database: Database

    async def add(self, user: str, memory: Memory) -> None:
        text = memory.text.replace("\0", "\N{REPLACEMENT CHARACTER}")  # PostgreSQL's text cannot hold a NUL
        await self.database.put(memories, {"user_id": user, "turn": memory.turn, "text": text, "told": memory.told})

    async def remove(self, user: str, memory: Memory) -> None:
        await self.database.change(delete(memories).filter_by(user_id=user, turn=memory.turn))


def memories_of(connection: Connection, user: str) -> list[Memory]:
    """Oldest first."""
    return [Memory(row.turn, row.text, row.told) for row in connection.execute(OF_USER, {"user": user})]
