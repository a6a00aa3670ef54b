"""What the inbox shows. It starts from the hand-offs, and reads a bounded stretch of each customer's turns."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, select, true

from bot.domain.incoming import Incoming
from bot.domain.parts import Bill
from bot.domain.transcript import Status, Turn
from bot.language.answers import plain_answer
from bot.shop.tools import PLACE
from bot.storage.handoffs import WAITS, Handoff, handoff_from
from bot.storage.rows import INCOMING, turn_from
from bot.storage.tables import handoffs, turns, unexpired
from bot.tools.commands.command import Command

PAGE = 25
SHOWN_TURNS = 40
TURNS_FOR_A_SUBJECT = 10
TURNS_FOR_ORDERS = 500
SHORTEST_SUBJECT = 12  # characters; a shorter message, such as "hello", seldom says what the matter is

WITH_ITS_REQUEST = select(handoffs, turns.c.incoming).join(turns, turns.c.id == handoffs.c.asked)
# Those who are at their screens now come before those who were missed, and each by how long they have waited.
MOST_URGENT_FIRST = WITH_ITS_REQUEST.order_by(~WAITS, ~unexpired(handoffs), handoffs.c.waiting, handoffs.c.number)


@dataclass(frozen=True)
class Entry:
    handoff: Handoff
    request: Incoming
    subject: str  # what they had written when they asked
    latest: str  # what they have written since


@dataclass(frozen=True)
class OrderSeen:
    """An order that the customer placed or proved to be theirs, in the words that they were shown."""

    at: float
    text: str


def entries(connection: Connection, skip: int, commands: list[Command]) -> tuple[list[Entry], bool]:
    """A page, and whether another follows."""
    rows = connection.execute(MOST_URGENT_FIRST.offset(skip).limit(PAGE + 1)).all()
    page = [_entry(connection, handoff_from(row), row.incoming, commands) for row in rows[:PAGE]]
    return page, len(rows) > PAGE


def entry(connection: Connection, number: int, commands: list[Command]) -> Entry | None:
    row = connection.execute(WITH_ITS_REQUEST.where(handoffs.c.number == number)).first()
    return _entry(connection, handoff_from(row), row.incoming, commands) if row else None


def transcript(connection: Connection, handoff: Handoff) -> list[Turn]:
    found = {}
    for among in _conditions_for(handoff):
        for row in connection.execute(select(turns).where(among).order_by(turns.c.id.desc()).limit(SHOWN_TURNS)):
            found[row.id] = turn_from(row)
    return [found[id] for id in sorted(found)[-SHOWN_TURNS:]]


def orders(connection: Connection, user: str) -> list[OrderSeen]:
    """The latest word on each, newest first. An order is only ever shown in private, and to its owner."""
    recent = select(turns).where(_privately(user)).order_by(turns.c.id.desc()).limit(TURNS_FOR_ORDERS).subquery()
    seen: dict[str, OrderSeen] = {}
    names_one = select(recent).where(recent.c.entries.contains('"order":"')).order_by(recent.c.id.desc())
    for turn in map(turn_from, connection.execute(names_one)):
        for number, text in _orders_in(turn).items():
            seen.setdefault(number, OrderSeen(turn.created, text))
    return list(seen.values())


def _orders_in(turn: Turn) -> dict[str, str]:
    shown: dict[str, str] = {}
    for step in turn.steps:
        shown |= {part.order: step.text for part in step.parts if isinstance(part, Bill) and part.order}
    for each in turn.outcomes:
        if each.call.tool == PLACE and each.result.status is Status.OK:
            shown[each.result.data["order"]] = each.result.note
    return shown


def _entry(connection: Connection, handoff: Handoff, request: str, commands: list[Command]) -> Entry:
    before = _messages(connection, handoff, turns.c.id <= handoff.number, commands)
    since = _messages(connection, handoff, turns.c.id > handoff.number, commands)
    subject = _subject(before) or since[:1] or before[-1:]
    latest = since[-1] if since and since[-1] not in subject else ""
    return Entry(handoff, INCOMING.validate_json(request), " · ".join(subject), latest)


def _subject(messages: list[str]) -> list[str]:
    """The last message, then the last one before it that is long enough. Nothing, if none is long enough."""
    if not any(len(text) >= SHORTEST_SUBJECT for text in messages):
        return []
    *earlier, last = messages
    return [last, *[text for text in earlier if len(text) >= SHORTEST_SUBJECT][-1:]]


def _messages(
    connection: Connection, handoff: Handoff, when: ColumnElement[bool], commands: list[Command]
) -> list[str]:
    """The last few in the customer's own words, oldest first."""
    texts = {}
    for among in _conditions_for(handoff):
        query = select(turns.c.id, turns.c.incoming).where(among, when).order_by(turns.c.id.desc())
        for row in connection.execute(query.limit(TURNS_FOR_A_SUBJECT)):
            texts[row.id] = _own_words(INCOMING.validate_json(row.incoming).text.strip(), commands)
    return [texts[id] for id in sorted(texts) if texts[id]]


def _own_words(text: str, commands: list[Command]) -> str:
    """A command, a yes or a no counts as no words, except for the question that follows `/human`."""
    for command in commands:
        if (words := command.words_in(text)) is not None:
            return words if command.name == "human" else ""
    return "" if plain_answer(text) else text


def _conditions_for(handoff: Handoff) -> list[ColumnElement[bool]]:
    """Select its turns, one index at a time. A private hand-off may have begun in a channel and gone on by DM."""
    own = turns.c.conversation == handoff.conversation
    return [own, _privately(handoff.user_id)] if handoff.private else [own]


def _privately(user: str) -> ColumnElement[bool]:
    return (turns.c.user_id == user) & (turns.c.private == true())
