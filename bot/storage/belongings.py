"""Named JSON values kept for a user: memories, carts, linked accounts, hand-offs. Erasing the user erases them."""

import json
import time
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, delete, or_, select, update

from bot.storage.database import Database
from bot.storage.tables import belongings

UNEXPIRED = or_(belongings.c.expires.is_(None), belongings.c.expires > bindparam("now"))
OF_USER = select(belongings).where(belongings.c.user_id == bindparam("user"), UNEXPIRED).order_by("kind", "name")


@dataclass(frozen=True)
class Belonging:
    user: str
    kind: str
    name: str
    value: Any


class Belongings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, user: str, kind: str, name: str) -> Any:
        found = await self.find(kind, user=user, name=name)
        return found[0].value if found else None

    async def find(self, kind: str, *, user: str | None = None, name: str | None = None) -> list[Belonging]:
        query = select(belongings).where(*_named(user, kind, name), UNEXPIRED).order_by(belongings.c.name)
        return await self._database.read(lambda connection: _load(connection, query, {}))

    async def put(self, user: str, kind: str, name: str, value: Any, *, seconds: float | None = None) -> None:
        await self._insert(user, kind, name, value, seconds, over=None)

    async def claim(self, user: str, kind: str, name: str, value: Any, *, seconds: float | None = None) -> bool:
        """Put a value only where there is none. With `seconds`, that is a lease which holds across processes."""
        return await self._insert(user, kind, name, value, seconds, over=belongings.c.expires <= time.time())

    async def swap(self, user: str, kind: str, name: str, old: Any, new: Any) -> bool:
        """Replace a value only if it is still `old`."""
        change = update(belongings).where(*_named(user, kind, name), belongings.c.value == json.dumps(old))
        return await self._database.write(
            lambda connection: connection.execute(change.values(value=json.dumps(new))).rowcount > 0
        )

    async def take(self, user: str, kind: str, name: str | None = None) -> list[Belonging]:
        """Delete values and return them. Of several callers at once, one gets each."""
        removal = delete(belongings).where(*_named(user, kind, name), UNEXPIRED).returning(belongings)
        return await self._database.write(lambda connection: _load(connection, removal, {}))

    async def _insert(
        self, user: str, kind: str, name: str, value: Any, seconds: float | None, over: ColumnElement[bool] | None
    ) -> bool:
        new = {"value": json.dumps(value), "expires": None if seconds is None else time.time() + seconds}
        insert = self._database.insert(belongings).values(user_id=user, kind=kind, name=name, **new)
        upsert = insert.on_conflict_do_update(index_elements=list(belongings.primary_key), set_=new, where=over)
        statement = upsert.returning(belongings.c.name)
        return await self._database.write(lambda connection: connection.scalar(statement) is not None)


def belongings_of(connection: Connection, user: str) -> list[Belonging]:
    return _load(connection, OF_USER, {"user": user})


def _named(user: str | None, kind: str, name: str | None) -> list[ColumnElement[bool]]:
    wanted = {"user_id": user, "kind": kind, "name": name}
    return [belongings.c[column] == value for column, value in wanted.items() if value is not None]


def _load(connection: Connection, statement: Any, parameters: dict[str, Any]) -> list[Belonging]:
    rows = connection.execute(statement, parameters | {"now": time.time()})
    return [Belonging(row.user_id, row.kind, row.name, json.loads(row.value)) for row in rows]
