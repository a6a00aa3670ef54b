"""Whether a message is let into the journal: once, and within its sender's allowance."""

from enum import Enum, auto

from sqlalchemy import Connection, bindparam, exists, func, select, text

from bot.domain.incoming import Incoming
from bot.settings import Limits
from bot.storage.tables import UNFINISHED, spending, turns
from bot.storage.totals import DAY, OF_PAYER

SPARE_MESSAGES = 100  # past the day's allowance, for those that must still get through

# Without the upper bound, setting the clock back an hour would count that hour's messages as this minute's.
LAST_MINUTE = turns.c.created.between(bindparam("since"), bindparam("until"))
CROWDING = select(
    exists().where(turns.c.key == bindparam("key")),
    select(func.count()).where(turns.c.payer == bindparam("payer"), LAST_MINUTE).label("sent"),
    select(func.count()).select_from(turns).where(text(UNFINISHED)).label("queued"),
    func.coalesce(select(spending.c.messages).where(OF_PAYER).scalar_subquery(), 0),
    func.coalesce(select(spending.c.characters).where(OF_PAYER).scalar_subquery(), 0),
)
CLOCK_SKEW_SECONDS = 10  # between machines


class Admission(Enum):
    ACCEPTED = auto()
    REPEAT = auto()
    TOO_FAST = auto()
    TOO_MUCH = auto()
    TOO_BUSY = auto()


def admit(connection: Connection, incoming: Incoming, limits: Limits, now: float, is_essential: bool) -> Admission:
    when = {"since": now - 60, "until": now + CLOCK_SKEW_SECONDS, "day": int(now // DAY)}
    crowding = connection.execute(CROWDING, {"key": incoming.key, "payer": incoming.payer} | when).one()
    known, this_minute, queued, messages, characters = crowding
    if known:
        return Admission.REPEAT
    if not incoming.user.operator:
        if is_essential:
            is_too_much = messages >= limits.messages_per_day + SPARE_MESSAGES
        else:
            is_too_much = messages >= limits.messages_per_day or characters >= limits.characters_per_day
        if is_too_much:
            return Admission.TOO_MUCH
        if this_minute >= limits.messages_per_minute:
            return Admission.TOO_FAST
    return Admission.TOO_BUSY if queued >= limits.queue_depth else Admission.ACCEPTED
