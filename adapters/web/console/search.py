"""Find conversations by a name, a word, an order's number or a date."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime

from aiohttp import web
from sqlalchemy import Connection, select

from adapters.web.console import records
from adapters.web.history import Page, Record
from bot.storage import search
from bot.storage.handoffs import STAFF_COPY
from bot.storage.tables import turns
from bot.storage.totals import DAY

LONGEST_QUERY = 200
MATCHES = 500  # the turns among which one page looks for different conversations
DATE = re.compile(r"\b\d{4}-\d\d-\d\d\b")
LAST_DAY = "9999-12-31"


@dataclass(frozen=True)
class Wanted:
    text: str
    since: float
    until: float


def wanted_in(request: web.Request) -> Wanted | None:
    """A date that is typed among the words stands for that day."""
    text, first, last = (request.query.get(name, "").strip() for name in ("q", "from", "to"))
    if len(text) > LONGEST_QUERY:
        raise web.HTTPBadRequest(text=f"A search can have at most {LONGEST_QUERY} characters.")
    if not (text or first or last):
        return None
    if (typed := DATE.search(text)) and _midnight(typed[0]) is not None:
        text, first, last = text.replace(typed[0], " ").strip(), typed[0], typed[0]
    since, until = _midnight(first or "1970-01-01"), _midnight(last or LAST_DAY)
    if since is None or until is None:
        raise web.HTTPBadRequest(text="`from` and `to` must be dates, such as 2026-12-31.")
    return Wanted(text, since, until + DAY)


def conversations_with(connection: Connection, wanted: Wanted, before: int | None) -> Page[Record]:
    """Each conversation is shown by its latest matching turn."""
    ids = _ids_within(connection, wanted, before)
    if wanted.text:
        words = search.words_in([wanted.text])
        matches, looked_to = search.find(connection, words, ids, MATCHES) if words and ids else ([], ids.start)
        which = turns.c.id.in_(matches)
    else:
        looked_to = max(ids.start, ids.stop - MATCHES)
        which = turns.c.id.between(looked_to, ids.stop - 1)

    latest: dict[str, int] = {}
    query = select(turns.c.id, turns.c.conversation, turns.c.created).where(which).order_by(turns.c.id.desc())
    for row in connection.execute(query.where(~turns.c.key.startswith(STAFF_COPY))):
        if row.conversation and wanted.since <= row.created < wanted.until:  # an erased turn is in no conversation
            latest.setdefault(row.conversation, row.id)
    found = records.by_id(connection, list(latest.values()))
    return Page(found.items, found.older or (looked_to if looked_to > ids.start else None))


def _ids_within(connection: Connection, wanted: Wanted, before: int | None) -> range:
    """Ids rise with time."""
    within = select(turns.c.id).where(turns.c.created >= wanted.since, turns.c.created < wanted.until).limit(1)
    first = connection.scalar(within.order_by(turns.c.created, turns.c.id))
    last = connection.scalar(within.order_by(turns.c.created.desc(), turns.c.id.desc()))
    if first is None or last is None:
        return range(0)
    return range(first, min(last + 1, before) if before else last + 1)


def _midnight(date: str) -> float | None:
    try:
        return datetime.strptime(date, "%Y-%m-%d").replace(tzinfo=UTC).timestamp()
    except ValueError:
        return None
