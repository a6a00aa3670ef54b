"""The journal as the console reads it. Each query walks an index for a bounded stretch, whatever the journal's size."""

from collections import defaultdict
from dataclasses import replace

from sqlalchemy import Connection, false, func, select

from adapters.web.history import PAGE, AnyRow, Page, Record, page_of_records
from bot.storage.handoffs import STAFF_COPY
from bot.storage.marks import Mark, latest_marked
from bot.storage.tables import marks, turns

COUNTED = 100  # beyond this, a count says "or more"
SEARCHED = 5_000  # the turns in which one page looks for conversations


def conversations(connection: Connection, before: int | None) -> Page[Record]:
    """The last turn of each conversation."""
    ends = (select(end(turns.c.id)).scalar_subquery() for end in (func.min, func.max))
    first, last = connection.execute(select(*ends)).one()
    if last is None:
        return Page([], None)
    floor = min(before or last + 1, last + 1) - SEARCHED
    later = turns.alias()
    latest = select(later.c.id).where(later.c.conversation == turns.c.conversation).order_by(later.c.id.desc()).limit(1)
    query = select(turns).where(turns.c.id >= floor, turns.c.user_id != "", turns.c.id == latest.scalar_subquery())
    query = query.where(~turns.c.key.startswith(STAFF_COPY))
    found = _with_marks(connection, page_of_records(connection, query, before))
    return Page(found.items, found.older or (floor if floor > first else None))


def conversation(connection: Connection, turn: int) -> tuple[Page[Record], int | None]:
    """A turn with those before it in its conversation, and the turn that ends the page after."""
    name = connection.scalar(select(turns.c.conversation).where(turns.c.id == turn, turns.c.user_id != ""))
    if name is None:
        return Page([], None), None
    within = turns.c.conversation == name
    later = connection.scalars(select(turns.c.id).where(within, turns.c.id > turn).order_by(turns.c.id).limit(PAGE))
    newer = max(later, default=None)
    return _with_marks(connection, page_of_records(connection, select(turns).where(within), turn + 1)), newer


def by_id(connection: Connection, ids: list[int]) -> Page[Record]:
    """A page of these turns, given newest first. Any id past a page's worth shows that there are older ones."""
    query = select(turns).where(turns.c.id.in_(ids[: PAGE + 1]))
    return _with_marks(connection, page_of_records(connection, query, None))


def marked(connection: Connection, mark: Mark, before: int | None, handled: bool) -> Page[Record]:
    return by_id(connection, [turn.id for turn in latest_marked(connection, mark, PAGE + 1, before, handled)])


def latest_marks(connection: Connection, mark: Mark, since: float, most: int = COUNTED) -> list[AnyRow]:
    """The turn and the detail of each that is not yet handled."""
    query = select(marks.c.turn, marks.c.detail, turns.c.created).join(turns, turns.c.id == marks.c.turn)
    query = query.where(marks.c.kind == mark.value, marks.c.handled == false())
    return [row for row in connection.execute(query.order_by(marks.c.turn.desc()).limit(most)) if row.created >= since]


def _with_marks(connection: Connection, page: Page[Record]) -> Page[Record]:
    found: defaultdict[int, dict[str, bool]] = defaultdict(dict)
    for row in connection.execute(select(marks).where(marks.c.turn.in_([each.turn.id for each in page.items]))):
        found[row.turn][row.kind] = row.handled
    return Page([replace(each, marks=found[each.turn.id]) for each in page.items], page.older)
