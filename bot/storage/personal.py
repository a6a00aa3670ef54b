"""All that is stored about one user: hand it over, or let it age out."""

import json
import time
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, delete, literal, select, text, update

from bot.domain.events import File
from bot.domain.transcript import Turn
from bot.storage.carts import CART, cart_of
from bot.storage.database import Database
from bot.storage.handoffs import handoffs_of, sweep_handoffs
from bot.storage.locales import locales_of
from bot.storage.memories import memories_of
from bot.storage.search import purge
from bot.storage.tables import (
    FINISHED,
    attempts,
    credentials,
    handoffs,
    leases,
    metadata,
    periods,
    spending,
    staff_writes,
    turns,
    unexpired,
)
from bot.storage.totals import DAY, PERIODS_KEPT_SECONDS
from bot.storage.watches import WATCHED, watches_of

EXPIRING = [table for table in metadata.sorted_tables if "expires" in table.c and table is not handoffs]
NOT_THE_USERS = ("extra", "detail")  # of an entry: a provider's signatures, and a store's words for the operator
BATCH = 500


async def export_file(database: Database, turn: Turn) -> File | None:
    """The user's data, if this turn's reply goes with it."""
    if not (turn.reply and turn.reply.export):
        return None
    user = turn.incoming.user.id

    def work(connection: Connection) -> bytes:
        said = connection.execute(select(turns).where(turns.c.user_id == user).order_by(turns.c.id))
        written = connection.execute(select(staff_writes).where(staff_writes.c.user_id == user))
        document = {
            "user": user,
            "turns": [_exported(row) for row in said],
            "cart": CART.dump_python(cart_of(connection, user), mode="json"),
            "kept": _kept(connection, user),
            "staff_writes": [row._asdict() for row in written],
        }
        return json.dumps(document, ensure_ascii=False, indent=1).encode()

    return File("my-data.json", await database.read(work))


async def sweep(database: Database, retention_days: float | None) -> None:
    """Delete what has expired, and the turns older than the retention period, if there is one."""
    now = time.time()

    def expired(connection: Connection) -> None:
        for table in EXPIRING:
            connection.execute(delete(table).where(table.c.expires < now))
        connection.execute(delete(spending).where(spending.c.day < int(now // DAY)))
        connection.execute(delete(periods).where(periods.c.start < now - PERIODS_KEPT_SECONDS))
        # An erased turn names its payer for as long as the rate limit counts it.
        uncounted = update(turns).where(turns.c.user_id == "", turns.c.payer != "", turns.c.created < now - 60)
        connection.execute(uncounted.values(payer=""))

    await database.write(expired)
    if retention_days:
        # Ids rise with time, so the old turns are among the first.
        first = select(turns.c.id).where(text(FINISHED)).order_by(turns.c.id).limit(BATCH)
        old = delete(turns).where(turns.c.id.in_(first), turns.c.created < now - retention_days * DAY)
        while await database.write(lambda connection: connection.execute(old).rowcount):
            pass
    await database.write(lambda connection: sweep_handoffs(connection, now))
    await purge(database)
    if retention_days:
        await database.scrub()


def _kept(connection: Connection, user: str) -> list[dict[str, Any]]:
    """Memories, languages, hand-offs and watches are shown. Credentials and the rest are named, and no more."""
    kept: list[dict[str, Any]] = []
    for memory in memories_of(connection, user):
        value: dict[str, Any] = {"text": memory.text, "told": memory.told}
        kept.append({"kind": "memory", "name": f"{memory.turn:015}", "value": value})
    for handoff in handoffs_of(connection, user):
        kept.append({"kind": "handoff", "name": handoff.conversation, "value": asdict(handoff)})
    for source, locale in locales_of(connection, user).items():
        kept.append({"kind": "language", "name": source, "value": locale})
    for watched in watches_of(connection, user):
        kept.append({"kind": "watch", "name": watched.name, "value": WATCHED.dump_python(watched, mode="json")})
    for table, kind in [(credentials, credentials.c.kind), (leases, literal("lease")), (attempts, literal("attempts"))]:
        named = select(kind.label("kind"), table.c.name).where(table.c.user_id == user, unexpired(table))
        kept += [dict(row) for row in connection.execute(named).mappings()]
    return sorted(kept, key=lambda each: (each["kind"], each["name"]))


def _exported(row: Any) -> dict[str, Any]:
    message = json.loads(row.incoming)
    message.pop("address", None)  # it may hold a platform's reply token
    steps = [
        {key: value for key, value in entry.items() if key not in NOT_THE_USERS} for entry in json.loads(row.entries)
    ]
    at = datetime.fromtimestamp(row.created, UTC).isoformat(timespec="seconds")
    return {"at": at, "message": message, "steps": steps, "reply": json.loads(row.reply), "rating": row.rating}
