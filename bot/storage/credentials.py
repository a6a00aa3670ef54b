"""Users' tokens. They come here sealed by the vault, and leave sealed."""

import time
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import delete, select, update

from bot.storage.database import Database
from bot.storage.tables import credentials, unexpired


@dataclass(frozen=True)
class Credential:
    user: str
    name: str
    sealed: str


@dataclass(frozen=True)
class Credentials:
    """The credentials of one kind."""

    database: Database
    kind: Literal["login", "code", "account", "kept"]

    async def put(self, user: str, name: str, sealed: str, seconds: float | None = None) -> None:
        expires = None if seconds is None else time.time() + seconds
        row = {"user_id": user, "kind": self.kind, "name": name, "sealed": sealed, "expires": expires}
        await self.database.put(credentials, row)

    async def get(self, user: str, name: str) -> str | None:
        found = await self._find(user_id=user, name=name)
        return found[0].sealed if found else None

    async def of(self, user: str) -> list[Credential]:
        return await self._find(user_id=user)

    async def take(self, name: str) -> Credential | None:
        """Remove the one with this name, whoever's it is. Of several callers at once, one gets it."""
        found = await self._find(name=name)
        return found[0] if found and await self.remove(found[0].user, name) else None

    async def swap(self, user: str, name: str, old: str, new: str) -> bool:
        """Replace it only if it is still `old`."""
        unchanged = update(credentials).filter_by(user_id=user, kind=self.kind, name=name, sealed=old)
        return await self.database.change(unchanged.values(sealed=new))

    async def remove(self, user: str, name: str) -> bool:
        return await self.database.change(delete(credentials).filter_by(user_id=user, kind=self.kind, name=name))

    async def remove_all(self, user: str) -> None:
        await self.database.change(delete(credentials).filter_by(user_id=user, kind=self.kind))

    async def _find(self, **columns: str) -> list[Credential]:
        query = select(credentials).filter_by(kind=self.kind, **columns).where(unexpired(credentials))
        return [Credential(row.user_id, row.name, row.sealed) for row in await self.database.rows(query)]
