"""The customers who have asked for a person, until staff have dealt with them."""

import time
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, bindparam, delete, exists, func, select, update

from bot.domain.incoming import Incoming
from bot.domain.transcript import State
from bot.storage.database import Database
from bot.storage.tables import handoffs, turns, unexpired

STAFF_COPY = "for staff: "  # this, then a message's key, is the key of the post that shows it to staff
FROM_STAFF = "from staff: "  # begins the key of whatever staff send to a customer
ANSWERABLE_POSTS = 5_000  # in the staff channel; an older hand-off is answered by its number
ANSWERED_STAYS_SECONDS = 7 * 24 * 3600

WAITS = handoffs.c.waiting > 0
OF_USER = select(handoffs).where(handoffs.c.user_id == bindparam("user"))
POST_WAS_REFUSED = exists().where(turns.c.key == handoffs.c.post, turns.c.state == State.UNDELIVERABLE.value)
NOT_YET_MISSED = select(handoffs).where(WAITS, handoffs.c.missed == "")


class Missed(StrEnum):
    """Why no answer has come. The customer has been told."""

    TIMED_OUT = "timed out"
    POST_REFUSED = "post refused"
    OUT_OF_HOURS = "out of hours"


@dataclass(frozen=True)
class Handoff:
    user_id: str
    conversation: str
    number: int  # the turn that opened it
    asked: int  # the turn that last asked for a person; staff's answers go where it came from
    post: str  # the key of the post that shows that turn to staff
    private: bool
    expires: float  # until then the bot stays out
    waiting: float  # since when the customer has waited for staff; 0 if staff wrote last
    taken_by: str = ""
    missed: str = ""

    @property
    def held(self) -> bool:
        """Whether the customer's messages go to staff."""
        return self.expires > time.time()

    def covers(self, incoming: Incoming) -> bool:
        """A private answer to a channel comes by DM, so that is where the customer goes on."""
        return incoming.conversation == self.conversation or (self.private and incoming.place.direct)


@dataclass(frozen=True)
class Handoffs:
    database: Database

    async def put(self, handoff: Handoff) -> None:
        await self.database.put(handoffs, asdict(handoff))

    async def hold(self, handoff: Handoff, staff: str, seconds: float, is_answered: bool) -> None:
        """Give it to a member of staff, and start the time-out again."""
        waiting = 0 if is_answered else handoffs.c.waiting
        change = update(handoffs).values(taken_by=staff, expires=time.time() + seconds, missed="", waiting=waiting)
        await self.database.change(change.where(_row_of(handoff)))

    async def start_waiting(self, handoff: Handoff, since: float) -> None:
        await self.database.change(update(handoffs).where(_row_of(handoff), ~WAITS).values(waiting=since))

    async def miss(self, handoff: Handoff, why: Missed) -> bool:
        """False if another process has noted it, or staff have come meanwhile. Out of hours it stays held."""
        is_unchanged = (handoffs.c.missed == "") & (handoffs.c.expires == handoff.expires)
        expires = handoff.expires if why is Missed.OUT_OF_HOURS else min(handoff.expires, time.time())
        change = update(handoffs).where(_row_of(handoff), is_unchanged).values(missed=why.value, expires=expires)
        return await self.database.change(change)

    async def remove(self, handoff: Handoff) -> None:
        await self.database.change(delete(handoffs).where(_row_of(handoff)))

    async def leave(self, incoming: Incoming) -> None:
        """The customer goes back to the bot. If they were promised a later answer, staff still owe it."""
        handoff = await self.covering(incoming)
        if handoff and handoff.held and handoff.missed:
            await self.database.change(update(handoffs).where(_row_of(handoff)).values(expires=time.time()))
        elif handoff and handoff.held:
            await self.remove(handoff)

    async def covering(self, incoming: Incoming) -> Handoff | None:
        own = await self.database.read(lambda connection: handoffs_of(connection, incoming.user.id))
        own.sort(key=lambda each: (not each.held, each.conversation != incoming.conversation))
        return next((handoff for handoff in own if handoff.covers(incoming)), None)

    async def numbered(self, number: int) -> Handoff | None:
        found = await self.database.rows(select(handoffs).filter_by(number=number))
        return handoff_from(found[0]) if found else None

    async def all(self) -> list[Handoff]:
        return [handoff_from(row) for row in await self.database.rows(select(handoffs).order_by(handoffs.c.number))]

    async def newly_missed(self) -> dict[Handoff, Missed]:
        timed_out = await self.database.rows(NOT_YET_MISSED.where(~unexpired(handoffs)))
        refused = await self.database.rows(NOT_YET_MISSED.where(handoffs.c.taken_by == "", POST_WAS_REFUSED))
        found = {handoff_from(row): Missed.TIMED_OUT for row in timed_out}
        return found | {handoff_from(row): Missed.POST_REFUSED for row in refused}

    async def shown_by_post(self, staff_conversation: str, reference: str) -> str | None:
        """The key of the customer's turn that this post in the staff channel shows, if it shows one."""
        posts = select(turns.c.key, turns.c.posted).where(turns.c.conversation == staff_conversation)
        latest = posts.order_by(turns.c.id.desc()).limit(ANSWERABLE_POSTS).subquery()
        is_that_post = latest.c.posted.contains(f'"{reference}"', autoescape=True)
        found = await self.database.rows(select(latest.c.key).where(is_that_post).limit(1))
        return found[0].key.removeprefix(STAFF_COPY) if found else None


def handoffs_of(connection: Connection, user: str) -> list[Handoff]:
    return [handoff_from(row) for row in connection.execute(OF_USER, {"user": user})]


def count_waiting(connection: Connection) -> int:
    return connection.execute(select(func.count()).where(WAITS)).scalar_one()


def sweep_handoffs(connection: Connection, now: float) -> None:
    """Delete those that were answered and went quiet, and those whose request has passed the retention period."""
    went_quiet = ~WAITS & (handoffs.c.expires < now - ANSWERED_STAYS_SECONDS)
    connection.execute(delete(handoffs).where(went_quiet | ~exists().where(turns.c.id == handoffs.c.asked)))


def handoff_from(row: Row[*tuple[Any, ...]]) -> Handoff:
    return Handoff(**{column.name: getattr(row, column.name) for column in handoffs.c})


def _row_of(handoff: Handoff) -> ColumnElement[bool]:
    return (handoffs.c.user_id == handoff.user_id) & (handoffs.c.number == handoff.number)
