"""The journal as the pages read it. Each query walks an index for a bounded stretch, whatever the journal's size."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from sqlalchemy import ColumnElement, Connection, Row, Select, select

from bot.domain.transcript import Turn
from bot.present.view import view_of
from bot.storage.rows import turn_from
from bot.storage.tables import turns

T = TypeVar("T")
AnyRow = Row[*tuple[Any, ...]]

PAGE = 25


@dataclass(frozen=True)
class Record:
    turn: Turn
    rating: int
    marks: dict[str, bool] = field(default_factory=dict)  # for the console: its lists, and whether it is handled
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


def page_of_records(connection: Connection, query: Select[*tuple[Any, ...]], before: int | None) -> Page[Record]:
    found = _page(connection, query, before)
    return Page(_with_picks(connection, [_record(row) for row in found.items if row.user_id]), found.older)


def _page(connection: Connection, query: Select[*tuple[Any, ...]], before: int | None) -> Page[AnyRow]:
    id: ColumnElement[int] = query.selected_columns.id
    query = query.where(id < before) if before else query
    found = connection.execute(query.order_by(id.desc()).limit(PAGE + 1)).all()
    return Page(list(found[:PAGE]), found[PAGE - 1].id if found[PAGE:] else None)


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


def _record(row: AnyRow) -> Record:
    return Record(turn_from(row), row.rating)
