"""What came of each visit. A visit is a run of messages in one conversation, ended by half an hour's silence."""

from collections import Counter
from collections.abc import Collection

from sqlalchemy import Connection, bindparam, select

from bot.domain.parts import Link
from bot.domain.transcript import Status, Turn
from bot.storage.handoffs import handoffs_of
from bot.storage.marks import Mark, add_mark, remove_mark
from bot.storage.tables import turns
from bot.storage.totals import Totals
from bot.storage.views import HISTORY_TURNS, IN_CONVERSATION

SILENCE_SECONDS = 30 * 60
CHECK_OUT, PLACE = "check_out", "place_order"  # as stored turns name the shop's tools
UNSETTLING = {Mark.UNANSWERED, Mark.FAILED}

EARLIER = (
    select(turns.c.visit, turns.c.created)
    .where(IN_CONVERSATION, turns.c.id < bindparam("turn"))
    .order_by(turns.c.id.desc())
    .limit(HISTORY_TURNS)
)


def visit_of(connection: Connection, turn: Turn) -> int:
    """The id of the visit's first turn. An announcement belongs to no visit, nor does a message that was merged."""
    earlier = connection.execute(EARLIER, {"of_conversation": turn.incoming.conversation, "turn": turn.id}).all()
    return next((row.visit for row in earlier if row.visit and turn.created - row.created < SILENCE_SECONDS), turn.id)


class Earnings:
    def __init__(self, totals: Totals) -> None:
        self._totals = totals

    def add(self, connection: Connection, turn: Turn, visit: int, marks: Collection[Mark]) -> None:
        counts: Counter[str] = Counter()
        is_erasing = bool(turn.reply and turn.reply.erase)  # so the start of its visit is gone
        if visit == turn.id and not is_erasing:
            counts.update(visits=1, settled=1)  # until it turns out otherwise
        if orders := sum(each.call.tool == PLACE and each.result.status is Status.OK for each in turn.outcomes):
            counts.update(orders=orders)
            remove_mark(connection, visit, Mark.CHECKOUT)  # the next one is for another cart
        if _offers_checkout(turn) and add_mark(connection, visit, Mark.CHECKOUT):
            counts.update(checkouts=1)
        if counts:
            self._totals.count(connection, turn.answered, counts)
        if UNSETTLING.intersection(marks) or _is_with_staff(connection, turn):
            self.unsettle(connection, visit)

    def unsettle(self, connection: Connection, visit: int) -> None:
        """Stop counting the visit as settled, in the period in which it was counted."""
        counted = connection.scalar(select(turns.c.answered).where(turns.c.id == visit, turns.c.user_id != ""))
        if counted and add_mark(connection, visit, Mark.UNSETTLED):
            self._totals.count(connection, counted, {"settled": -1})


def _offers_checkout(turn: Turn) -> bool:
    """Whether it gives a checkout link, or shows an order that waits for a yes."""
    parts = [part for step in turn.steps if CHECK_OUT in step.about.split() for part in step.parts]
    return any(isinstance(part, Link) for part in parts) or any(each.call.tool == PLACE for each in turn.waiting)


def _is_with_staff(connection: Connection, turn: Turn) -> bool:
    """Whether the customer is with the staff, or has just asked for them, even in vain."""
    handoffs = handoffs_of(connection, turn.incoming.user.id)
    return any(each.covers(turn.incoming) and (each.held or each.asked == turn.id) for each in handoffs)
