"""What is held for a while, across processes: leases, guesses at a secret, and the console's sessions."""

import time
from dataclasses import dataclass

from sqlalchemy import Table, delete, select

from bot.storage.database import Database
from bot.storage.tables import attempts, console_sessions, leases, unexpired


@dataclass(frozen=True)
class Leases:
    database: Database

    async def claim(self, user: str, name: str, seconds: float) -> bool:
        return await _claim(self.database, leases, user, name, seconds)

    async def release(self, user: str, name: str) -> None:
        await self.database.change(delete(leases).filter_by(user_id=user, name=name))


@dataclass(frozen=True)
class Attempt:
    user: str
    name: str


@dataclass(frozen=True)
class Attempts:
    """A guess is counted before it is checked, so that many at once gain nothing. A right one is given back."""

    database: Database

    async def claim(self, user: str, target: str, most: int, seconds: float) -> Attempt | None:
        """None if `most` have been used on this target in the last `seconds`."""
        for number in range(most):
            name = f"{target} {number}"
            if await _claim(self.database, attempts, user, name, seconds):
                return Attempt(user, name)
        return None

    async def give_back(self, attempt: Attempt) -> None:
        await self.database.change(delete(attempts).filter_by(user_id=attempt.user, name=attempt.name))


@dataclass(frozen=True)
class ConsoleSessions:
    database: Database

    async def begin(self, digest: str, seconds: float) -> None:
        await self.database.put(console_sessions, {"digest": digest, "expires": time.time() + seconds})

    async def is_open(self, digest: str) -> bool:
        query = select(console_sessions).filter_by(digest=digest).where(unexpired(console_sessions))
        return bool(await self.database.rows(query))

    async def end(self, digest: str) -> None:
        await self.database.change(delete(console_sessions).filter_by(digest=digest))


async def _claim(database: Database, table: Table, user: str, name: str, seconds: float) -> bool:
    """Of several callers at once, one gets the name, and nobody else does until it lapses."""
    now = time.time()
    row = {"user_id": user, "name": name, "expires": now + seconds}
    return await database.put(table, row, only_over=table.c.expires <= now)
