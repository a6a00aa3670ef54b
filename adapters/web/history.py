"""The journal as the pages read it. Each query walks an index for a bounded stretch, whatever the journal's size."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from sqlalchemy import ColumnElement, Connection, Row, Select, func, select, text

from bot.domain.transcript import Turn
from bot.present.view import view_of
from bot.storage.handoffs import open_handoffs
from bot.storage.rows import turn_from
from bot.storage.tables import NEEDS_ATTENTION, staff_writes, turns

T = TypeVar("T")
AnyRow = Row[*tuple[Any, ...]]

PAGE = 25
COUNTED = 100  # beyond this, a count says "or more"
SEARCHED = 5_000  # the turns in which one page looks for conversations


@dataclass(frozen=True)
class Record:
    turn: Turn
    rating: int
    attention: str
    picked: str = ""  # the label of the choice whose button began the turn


@dataclass(frozen=True)
class Page(Generic[T]):
    """Newest first. Passing `older` as `before` gives the next page."""

    items: list[T]
    older: int | None


@dataclass(frozen=True)
class Changes:
    versions: dict[int, str]  # of each turn on the page, oldest first
    changed: list[Record]
    earlier: bool


def changes(connection: Connection, conversation: str, known: Collection[str], before: int | None) -> Changes:
    """A page of the chat. Browsers ask often, so only the turns that they do not know are read whole."""
    query = select(turns.c.id, turns.c.answered, turns.c.confirmation, turns.c.archived)
    found = _page(connection, query.where(turns.c.conversation == conversation), before)
    shown = [row for row in reversed(found.items) if not row.archived]
    versions = {row.id: f"{row.id}.{row.confirmation or ('answered' if row.answered else 'open')}" for row in shown}
    wanted = [id for id, version in versions.items() if version not in known]
    earlier = found.older is not None and len(shown) == PAGE
    return Changes(versions, _with_picks(connection, list(_by_id(connection, wanted).values())), earlier)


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
    found = _records(_page(connection, query, before))
    return Page(found.items, found.older or (floor if floor > first else None))


def conversation(connection: Connection, turn: int) -> tuple[Page[Record], int | None]:
    """A turn with those before it in its conversation, and the turn that ends the page after."""
    name = connection.scalar(select(turns.c.conversation).where(turns.c.id == turn, turns.c.user_id != ""))
    if name is None:
        return Page([], None), None
    within = turns.c.conversation == name
    later = connection.scalars(select(turns.c.id).where(within, turns.c.id > turn).order_by(turns.c.id).limit(PAGE))
    newer = max(later, default=None)
    found = _records(_page(connection, select(turns).where(within), turn + 1))
    return Page(_with_picks(connection, found.items), found.older), newer


def marked(connection: Connection, attention: str, before: int | None, size: int = PAGE) -> Page[Record]:
    return _records(_page(connection, select(turns).where(*_marked(attention)), before, size))


def count_marked(connection: Connection, attention: str, since: float) -> int:
    latest = select(turns.c.created).where(*_marked(attention)).order_by(turns.c.id.desc()).limit(COUNTED)
    return sum(created >= since for created in connection.scalars(latest))


def handoffs(connection: Connection, before: int | None) -> Page[Record]:
    """The turns that opened them. Hand-offs expire, so there are few however long the journal is."""
    numbers = [each.number for each in open_handoffs(connection) if before is None or each.number < before]
    found = _by_id(connection, numbers[:PAGE])
    older = numbers[PAGE - 1] if numbers[PAGE:] else None
    return Page([found[number] for number in numbers[:PAGE] if number in found], older)


def writes(connection: Connection, before: int | None) -> Page[AnyRow]:
    return _page(connection, select(staff_writes), before)


def _marked(attention: str) -> list[Any]:
    return [text(NEEDS_ATTENTION), turns.c.attention == attention]


def _page(
    connection: Connection, query: Select[*tuple[Any, ...]], before: int | None, size: int = PAGE
) -> Page[AnyRow]:
    id: ColumnElement[int] = query.selected_columns.id
    query = query.where(id < before) if before else query
    found = connection.execute(query.order_by(id.desc()).limit(size + 1)).all()
    return Page(list(found[:size]), found[size - 1].id if found[size:] else None)


def _by_id(connection: Connection, ids: Sequence[int]) -> dict[int, Record]:
    found = connection.execute(select(turns).where(turns.c.id.in_(ids), turns.c.user_id != "")) if ids else ()
    return {row.id: _record(row) for row in found}


def _with_picks(connection: Connection, records: list[Record]) -> list[Record]:
    """A press holds only a choice's number. Its label is in the turn that asked."""
    messages = [record.turn.incoming for record in records]
    asking = _by_id(connection, [each.pressed_turn for each in messages if each.press.startswith("pick:")])
    labels: dict[str, str] = {}
    for id, record in asking.items():
        if record.turn.reply:
            labels |= {button.action: button.label for button in view_of(record.turn.reply, id).controls}
    return [replace(record, picked=labels.get(record.turn.incoming.press, "")) for record in records]


def _records(rows: Page[AnyRow]) -> Page[Record]:
    return Page([_record(row) for row in rows.items if row.user_id], rows.older)


def _record(row: AnyRow) -> Record:
    return Record(turn_from(row), row.rating, row.attention)
