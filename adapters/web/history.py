"""The journal as the pages read it. Each query walks an index for a bounded stretch, whatever the journal's size."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from sqlalchemy import ColumnElement, Connection, Row, Select, select

from bot.domain.events import Reply
from bot.domain.parts import Panel
from bot.domain.presses import ON_THE_PANEL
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
    picked: str = ""  # the label of the button that began the turn, unless it was a card's yes or no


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


def changes(
    connection: Connection, conversation: str, known: Collection[str], before: int | None, card_minutes: float
) -> Changes:
    """A page of the chat. Browsers ask often, so only the turns that they do not know are read whole."""
    query = select(turns.c.id, turns.c.answered, turns.c.confirmation, turns.c.archived)
    found = page_of_rows(connection, query.where(turns.c.conversation == conversation), before)
    shown = [row for row in reversed(found.items) if not row.archived]
    cards = {row.id: _card_now(row, card_minutes) for row in shown}
    versions = {row.id: f"{row.id}.{cards[row.id] or ('answered' if row.answered else 'open')}" for row in shown}
    records = _by_id(connection, [id for id, version in versions.items() if version not in known])
    for id, record in records.items():
        record.turn.confirmation = cards[id] or record.turn.confirmation
    earlier = found.older is not None and len(shown) == PAGE
    return Changes(versions, _with_picks(connection, list(records.values())), earlier)


def page_of_records(connection: Connection, query: Select[*tuple[Any, ...]], before: int | None) -> Page[Record]:
    found = page_of_rows(connection, query, before)
    return Page(_with_picks(connection, [_record(row) for row in found.items if row.user_id]), found.older)


def page_of_rows(connection: Connection, query: Select[*tuple[Any, ...]], before: int | None) -> Page[AnyRow]:
    id: ColumnElement[int] = query.selected_columns.id
    query = query.where(id < before) if before else query
    found = connection.execute(query.order_by(id.desc()).limit(PAGE + 1)).all()
    return Page(list(found[:PAGE]), found[PAGE - 1].id if found[PAGE:] else None)


def _by_id(connection: Connection, ids: Sequence[int]) -> dict[int, Record]:
    found = connection.execute(select(turns).where(turns.c.id.in_(ids), turns.c.user_id != "")) if ids else ()
    return {row.id: _record(row) for row in found}


def _card_now(row: AnyRow, minutes: float) -> str:
    """The journal learns that a card has expired only when someone answers it."""
    has_expired = row.confirmation == "pending" and time.time() - row.answered > minutes * 60
    return "expired" if has_expired else str(row.confirmation or "")


def _with_picks(connection: Connection, records: list[Record]) -> list[Record]:
    """A press holds only a number. Its label is in the turn that was pressed."""
    messages = [record.turn.incoming for record in records]
    pressed = _by_id(connection, [each.pressed_turn for each in messages if each.pressed_turn])
    replies = {id: record.turn.reply for id, record in pressed.items() if record.turn.reply}
    labels: dict[str, str] = {}
    for id, reply in (replies | {0: Reply(parts=(Panel(ON_THE_PANEL),))}).items():
        for button in view_of(replace(reply, card=""), id).controls:
            labels[button.action] = button.label + (f": {button.about}" if button.about else "")
    return [replace(record, picked=labels.get(record.turn.incoming.press, "")) for record in records]


def _record(row: AnyRow) -> Record:
    return Record(turn_from(row), row.rating)
