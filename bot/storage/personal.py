"""All that is stored about one user: hand it over, erase it, or let it age out."""

import json
import time
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, delete, literal, select, text, update

from bot.domain.events import File
from bot.domain.transcript import Turn
from bot.storage.belongings import belongings_of
from bot.storage.database import Database
from bot.storage.tables import UNFINISHED, belongings, spending, staff_writes, turns
from bot.storage.totals import DAY

SHOWN_KINDS = ("memory", "handoff")  # the other belongings are credentials: an export names them and no more
OUTLIVES_ERASURE = "attempts"  # else a stranger could erase their wrong guesses and guess again
FINISHED = text(f"NOT ({UNFINISHED})")
BLANK = {"user_id": "", "conversation": "", "thread": "", "archived": True, "confirmation": "", "attention": ""}
BLANK |= {"route": "", "rating": 0, "posted": "{}", "incoming": "null", "entries": "[]", "reply": "null"}
BATCH = 500
STAFF_COPY = "for staff: "  # before a message's key, the key of the post that shows it to staff


async def export_file(database: Database, turn: Turn) -> File | None:
    """The user's data, if this turn's reply goes with it."""
    user = turn.incoming.user.id

    def work(connection: Connection) -> bytes:
        said = connection.execute(select(turns).where(turns.c.user_id == user).order_by(turns.c.id))
        written = connection.execute(select(staff_writes).where(staff_writes.c.user_id == user))
        document = {
            "user": user,
            "turns": [_exported(row) for row in said],
            "kept": [
                {"kind": kept.kind, "name": kept.name} | ({"value": kept.value} if kept.kind in SHOWN_KINDS else {})
                for kept in belongings_of(connection, user)
            ],
            "staff_writes": [row._asdict() for row in written],
        }
        return json.dumps(document, ensure_ascii=False, indent=1).encode()

    return File("my-data.json", await database.read(work)) if turn.reply and turn.reply.export else None


def erase(connection: Connection, user: str, through: int) -> None:
    """Blank the user's turns up to an id. Their keys stay, so that a redelivery is still known as a repeat."""
    copies = select(literal(STAFF_COPY) + turns.c.key).where(turns.c.user_id == user, turns.c.id <= through)
    own = (turns.c.user_id == user) & (turns.c.id <= through)
    for erased in (turns.c.key.in_(copies.correlate(None)), own):
        connection.execute(update(turns).where(erased, FINISHED).values(BLANK))
    connection.execute(delete(belongings).where(belongings.c.user_id == user, belongings.c.kind != OUTLIVES_ERASURE))


async def sweep(database: Database, retention_days: float | None) -> None:
    """Delete what has expired, and the turns older than the retention period, if there is one."""
    now = time.time()

    def expired(connection: Connection) -> None:
        connection.execute(delete(belongings).where(belongings.c.expires < now))
        connection.execute(delete(spending).where(spending.c.day < int(now // DAY)))
        # An erased turn names its payer for as long as the rate limit counts it.
        uncounted = update(turns).where(turns.c.user_id == "", turns.c.payer != "", turns.c.created < now - 60)
        connection.execute(uncounted.values(payer=""))

    await database.write(expired)
    if retention_days:
        # Ids rise with time, so the old turns are among the first, and no index on `created` is needed.
        first = select(turns.c.id).where(FINISHED).order_by(turns.c.id).limit(BATCH)
        old = delete(turns).where(turns.c.id.in_(first), turns.c.created < now - retention_days * DAY)
        while await database.write(lambda connection: connection.execute(old).rowcount):
            pass


def _exported(row: Any) -> dict[str, Any]:
    message = json.loads(row.incoming)
    message.pop("address", None)  # it may hold a platform's reply token
    steps = [{key: value for key, value in entry.items() if key != "extra"} for entry in json.loads(row.entries)]
    at = datetime.fromtimestamp(row.created, UTC).isoformat(timespec="seconds")
    return {"at": at, "message": message, "steps": steps, "reply": json.loads(row.reply), "rating": row.rating}
