"""Erase a user: their turns, finished or not, what is kept beside them, and their words in other people's turns."""

import json
import re
from dataclasses import dataclass, replace

from sqlalchemy import ColumnElement, Connection, case, delete, literal, select, text, update

from bot.domain.incoming import Incoming
from bot.domain.parts import Link
from bot.domain.transcript import State, Turn
from bot.storage import rows
from bot.storage.handoffs import STAFF_COPY
from bot.storage.tables import (
    FINISHED,
    QUOTES,
    UNFINISHED,
    carts,
    credentials,
    handoffs,
    leases,
    locales,
    memories,
    turns,
    watches,
)

# `attempts` is kept, or erasing would give a stranger fresh guesses.
ERASED = (carts, locales, memories, watches, handoffs, credentials, leases)
BLANK = {
    "user_id": "",
    "conversation": "",
    "thread": "",
    "state": case((text(UNFINISHED), State.DELIVERED.value), else_=turns.c.state),
    "runs": turns.c.runs + 1,  # so that a run that is under way can no longer write
    "archived": True,
    "quotes": False,
    "confirmation": "",
    "route": "",
    "rating": 0,
    "posted": "{}",
    "incoming": "null",
    "entries": "[]",
    "reply": "null",
    "dialogue": "null",
}
SHORTEST_QUOTED = 12  # characters; anybody might have written a shorter message
OPENING = 200  # characters of a message, by which a quote of it is known


@dataclass(frozen=True)
class Traces:
    """What a user has left outside their own rows."""

    links: set[str]  # those that they were given
    quoting: list[int]  # other people's turns that quote them, or an answer to them
    of_staff: list[int]  # those of them that reply to a post that showed the user to staff


def is_sending(connection: Connection, beside: Turn) -> bool:
    """Whether another turn of this user's has sent a write, and has yet to deliver its receipt."""
    others = select(turns.c.id).where(turns.c.user_id == beside.incoming.user.id, turns.c.id != beside.id)
    return bool(connection.scalar(others.where(text(UNFINISHED), turns.c.entries.contains('"kind":"sending"'))))


def find_traces(connection: Connection, user: str) -> Traces:
    own = turns.c.user_id == user
    links, posts, openings = set[str](), set[str](), set[str]()
    for turn in map(rows.turn_from, connection.execute(select(turns).where(own))):
        links.update(part.url for step in turn.steps for part in step.parts if isinstance(part, Link))
        posts.update(turn.posted.values())
        openings.add(_words(turn.incoming.text)[:OPENING])
    staff_posts = set[str]()
    for posted in connection.scalars(select(turns.c.posted).where(_copies_for_staff(own))):
        staff_posts.update(json.loads(posted).values())

    traces = Traces(links, quoting=[], of_staff=[])
    distinctive = [each for each in openings if len(each) >= SHORTEST_QUOTED]
    for row in connection.execute(select(turns.c.id, turns.c.incoming).where(text(QUOTES), ~own)):
        incoming = rows.INCOMING.validate_json(row.incoming)
        quote, post = _words(incoming.quote), incoming.replies_to or None
        if post in staff_posts:
            traces.of_staff.append(row.id)
        if post in staff_posts or post in posts or quote in openings or any(each in quote for each in distinctive):
            traces.quoting.append(row.id)
    return traces


def erase_all_but(connection: Connection, asking: Turn, traces: Traces) -> None:
    """The asking turn keeps what its reply needs. A later message that nothing has read yet is still answered."""
    user = asking.incoming.user
    for number in traces.quoting:
        if stored := connection.scalar(select(turns.c.incoming).where(turns.c.id == number, text(QUOTES))):
            _replace_message(connection, number, replace(rows.INCOMING.validate_json(stored), quote=""))
    # These staff turns are erased whole, since a model may have repeated the user's words in its answer.
    connection.execute(update(turns).where(turns.c.id.in_(traces.of_staff), text(FINISHED)).values(BLANK))

    nameless = replace(asking.incoming, user=replace(user, name="", email=""), quote="", attachments=())
    _replace_message(connection, asking.id, nameless)
    erase(connection, user.id, (turns.c.id < asking.id) | ((turns.c.id > asking.id) & (turns.c.runs > 0)))


def erase(connection: Connection, user: str, which: ColumnElement[bool]) -> None:
    """Blank these of the user's turns. Their keys stay, so that a redelivery is still known as a repeat."""
    own = (turns.c.user_id == user) & which
    for erased in (_copies_for_staff(own), own):
        connection.execute(update(turns).where(erased).values(BLANK))
    for table in ERASED:
        connection.execute(delete(table).filter_by(user_id=user))


def _copies_for_staff(of: ColumnElement[bool]) -> ColumnElement[bool]:
    return turns.c.key.in_(select(literal(STAFF_COPY) + turns.c.key).where(of).correlate(None))


def _replace_message(connection: Connection, turn: int, incoming: Incoming) -> None:
    still_there = (turns.c.id == turn) & (turns.c.user_id != "")
    connection.execute(update(turns).where(still_there).values(rows.message(incoming)))


def _words(said: str) -> str:
    """Without the marks that a platform adds and takes away."""
    return " ".join(re.findall(r"[^\W_]+", said.lower()))
