"""The journal: each turn from its acceptance to its delivery."""

import json
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy import Connection, Update, bindparam, func, select, text, update

from bot.domain.events import OPENED_CARD, Reply
from bot.domain.incoming import Incoming
from bot.domain.state import Cart
from bot.domain.transcript import Call, State, Turn
from bot.language.answers import plain_answer
from bot.settings import Limits
from bot.storage import rows, search
from bot.storage.admission import Admission, admit
from bot.storage.begun import Begun, read_begun
from bot.storage.carts import change_cart
from bot.storage.database import Database
from bot.storage.earnings import Earnings, visit_of
from bot.storage.erasure import erase
from bot.storage.marks import Mark, add_mark, marks_of, remove_mark
from bot.storage.staff_writes import record_outcome, record_sending
from bot.storage.tables import HAS_CARD, UNFINISHED, turns
from bot.storage.totals import Totals
from bot.storage.views import HISTORY_TURNS, IN_CONVERSATION, IN_THREAD, VIEWS, history_view

ABSORBED = {
    "state": State.DELIVERED.value,
    "archived": True,
    "reply": rows.encode(rows.REPLY, Reply("Answered together with the message before.", quiet=True)),
}

OPEN = text(UNFINISHED)
NEXT = select(turns.c.id).where(IN_CONVERSATION, OPEN).order_by(turns.c.id).limit(1)
BEGIN = (
    update(turns)
    .where(turns.c.id == NEXT.correlate(None).scalar_subquery(), OPEN)
    .values(runs=turns.c.runs + 1)
    .returning(turns)
)
CARDS = (
    select(turns.c.id, turns.c.state, turns.c.answered, turns.c.archived)
    .where(turns.c.user_id == bindparam("user"), text(HAS_CARD))
    .order_by(turns.c.id.desc())
    .limit(HISTORY_TURNS)
)
FENCED_UPDATE = update(turns).where(turns.c.id == bindparam("turn"), turns.c.runs == bindparam("run"))


class Superseded(Exception):
    """Another run has begun this turn, so this one must stop."""


@dataclass(frozen=True)
class Effects:
    """What a turn changes outside its own row. Committed with it, each happens once however often the turn is run."""

    cart: tuple[Cart, Cart] | None = None  # as the turn found it, and as it leaves it
    cards: dict[int, str] = field(default_factory=dict)  # by turn: how a card that was waiting has ended
    staff_write: tuple[str, Call] | None = None  # an operation, and the call that is about to be sent


class Journal:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.on_queued: Callable[[Connection, Incoming], None] | None = None  # runs in the accepting transaction
        self._totals = Totals(database)
        self._earnings = Earnings(self._totals)
        self._insert = database.insert(turns).on_conflict_do_nothing(index_elements=["key"]).returning(turns.c.id)

    async def accept(self, incoming: Incoming, limits: Limits, is_essential: bool = False) -> Admission:
        """An essential message is let in past the day's allowance."""
        is_a_yes = plain_answer(incoming.text) == "yes"

        def work(connection: Connection) -> Admission:
            if not self.database.file:  # other processes count this payer's messages too
                connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(incoming.payer))))
            now = time.time()
            if (admission := admit(connection, incoming, limits, now, is_essential)) is not Admission.ACCEPTED:
                return admission
            cards = connection.execute(CARDS, {"user": incoming.user.id}).all() if is_a_yes else []
            delivered = tuple(card.id for card in cards if card.state == State.DELIVERED)
            if not self._queue(connection, incoming, rows.arrival(replace(incoming, after_cards=delivered), now)):
                return Admission.REPEAT
            self._totals.add_message(connection, incoming, now)
            return Admission.ACCEPTED

        return await self.database.write(work)

    async def announce(self, incoming: Incoming, reply: Reply) -> None:
        """Queue a reply that no message asked for. `incoming` says where it goes, and its key makes it go once."""
        await self.database.write(lambda connection: self.queue_reply(connection, incoming, reply))

    def queue_reply(self, connection: Connection, incoming: Incoming, reply: Reply) -> None:
        """As `announce`, in the caller's transaction."""
        now = time.time()
        private = reply.private or incoming.place.direct
        turn = Turn(0, incoming, now, State.ANSWERED, private=private, reply=reply, answered=now)
        row = rows.arrival(incoming, now) | rows.progress(turn) | {"payer": ""}
        if id := self._queue(connection, incoming, row):
            search.index_turn(connection, id, search.words_of(incoming, reply))

    async def begin(self, conversation: str) -> Begun | None:
        """Take the conversation's oldest unfinished turn from any earlier run, and read all that answering needs."""

        def work(connection: Connection) -> Begun | None:
            row = connection.execute(BEGIN, {"of_conversation": conversation}).first()
            return read_begun(connection, rows.turn_from(row)) if row else None

        return await self.database.write(work)

    async def save(self, turn: Turn, effects: Effects | None = None) -> None:
        """Commit a turn's progress and its effects together, with its totals once it is answered."""
        effects = effects or Effects()
        values = rows.progress(turn)
        reply = turn.reply if turn.state is State.ANSWERED else None
        marks = marks_of(turn) if reply else {}
        words = search.words_of(turn.incoming, reply) if reply else ""

        def work(connection: Connection) -> None:
            visit = visit_of(connection, turn) if reply else 0
            _update(connection, turn, values | {"visit": visit})
            if reply:
                self._totals.add(connection, turn)
                self._earnings.add(connection, turn, visit, marks)
                search.index_turn(connection, turn.id, words)
            for mark, detail in marks.items():
                add_mark(connection, turn.id, mark, detail)
            self._apply(connection, turn, effects)

        await self.database.write_patiently(work)

    async def settle(self, asked: Turn, verdict: str, by: Turn) -> bool:
        """End a pending confirmation and commit the turn that ended it, or do neither."""
        values = rows.progress(by)

        def work(connection: Connection) -> bool:
            if claimed := connection.execute(_end_card(asked.id, verdict)).rowcount > 0:
                _update(connection, by, values)
            return claimed

        return await self.database.write_patiently(work)

    async def restate(self, turn: Turn, absorbed: Sequence[Turn] = ()) -> None:
        """Commit a turn whose message has been replaced, and close the turns whose messages it has taken in."""
        values = rows.progress(turn) | rows.message(turn.incoming)

        def work(connection: Connection) -> None:
            _update(connection, turn, values)
            for each in absorbed:
                _update(connection, each, ABSORBED)

        await self.database.write_patiently(work)

    async def record_posts(self, turn: Turn) -> None:
        values = {"posted": json.dumps(turn.posted)}
        await self.database.write_patiently(lambda connection: _update(connection, turn, values))

    async def record_opening(self, turn: Turn, reference: str) -> None:
        """Its card could not be sent privately, and the asker has now opened it by a button."""
        change = update(turns).where(turns.c.id == turn.id, text(HAS_CARD))
        await self.database.change(change.values(posted=json.dumps(turn.posted | {OPENED_CARD: reference})))

    async def finish(self, turn: Turn, state: State) -> bool:
        """Close a turn, and say whether its conversation has another waiting."""
        values = {"state": state.value, "posted": json.dumps(turn.posted)}
        if state is State.UNDELIVERABLE:
            values["entries"] = rows.progress(turn)["entries"]  # which now say why

        def work(connection: Connection) -> bool:
            _update(connection, turn, values)
            if state is State.UNDELIVERABLE:
                self._mark_later(connection, turn, Mark.UNDELIVERED)
            if turn.reply and turn.reply.erase:
                erase(connection, turn.incoming.user.id, turns.c.id <= turn.id)
            return connection.scalar(NEXT, {"of_conversation": turn.incoming.conversation}) is not None

        more = await self.database.write_patiently(work)
        if turn.reply and turn.reply.erase:
            await search.purge(self.database)
            await self.database.scrub()
        return more

    async def unfinished(self, platforms: Collection[str]) -> dict[str, int]:
        """The conversations with work left, and how often their unanswered turn has been begun."""
        begun = func.max(turns.c.runs).filter(turns.c.state == State.ACCEPTED.value)
        query = select(turns.c.conversation, begun).where(OPEN, turns.c.platform.in_(platforms))
        found = await self.database.read(lambda connection: connection.execute(query.group_by("conversation")).all())
        return {conversation: runs or 0 for conversation, runs in found}

    async def find(self, *, id: int | None = None, key: str | None = None) -> Turn | None:
        query = select(turns).where(turns.c.key == key if id is None else turns.c.id == id, turns.c.user_id != "")
        row = await self.database.read(lambda connection: connection.execute(query).first())
        return rows.turn_from(row) if row else None

    async def has_card_waiting(self, user: str, minutes: float) -> bool:
        cards = await self.database.read(lambda connection: connection.execute(CARDS, {"user": user}).all())
        return any(time.time() - card.answered <= minutes * 60 and not card.archived for card in cards)

    async def knows_thread(self, thread: str, conversation: str) -> bool:
        """Whether a conversation has a turn in this thread."""
        keys = {"in_thread": thread, "of_conversation": conversation}
        return bool(await self.database.read(lambda connection: connection.scalar(IN_THREAD, keys)))

    async def archive(self, turn: Turn) -> None:
        """Leave this turn, and all that it continues, out of history from now on."""
        view, keys = history_view(turn.incoming)
        change = update(turns).where(*VIEWS[view], turns.c.id <= turn.id, ~turns.c.archived).values(archived=True)
        await self.database.write(lambda connection: connection.execute(change, keys))

    async def rate(self, turn: Turn, rating: int) -> None:
        def work(connection: Connection) -> None:
            change = update(turns).where(turns.c.id == turn.id, turns.c.user_id != "").values(rating=rating)
            if connection.execute(change).rowcount and rating < 0:
                self._mark_later(connection, turn, Mark.DISLIKED)
            else:
                remove_mark(connection, turn.id, Mark.DISLIKED)

        await self.database.write(work)

    def _apply(self, connection: Connection, turn: Turn, effects: Effects) -> None:
        if effects.cart:
            found, left = effects.cart
            change_cart(connection, turn.incoming.user.id, found, left)
            if left.lines and not found.lines:
                self._totals.count(connection, time.time(), {"carts": 1})
        for card, ending in effects.cards.items():
            connection.execute(_end_card(card, ending))
        if effects.staff_write:
            record_sending(connection, turn, *effects.staff_write)
        record_outcome(connection, turn)

    def _mark_later(self, connection: Connection, turn: Turn, mark: Mark) -> None:
        add_mark(connection, turn.id, mark)
        self._earnings.unsettle(connection, connection.scalar(select(turns.c.visit).filter_by(id=turn.id)) or 0)

    def _queue(self, connection: Connection, incoming: Incoming, row: dict[str, Any]) -> int | None:
        """Return the turn's id, unless it is a repeat."""
        id: int | None = connection.scalar(self._insert, row)
        if id and self.on_queued:
            self.on_queued(connection, incoming)
        return id


def _end_card(turn: int, ending: str) -> Update:
    return update(turns).where(turns.c.id == turn, turns.c.confirmation == "pending").values(confirmation=ending)


def _update(connection: Connection, turn: Turn, values: dict[str, Any]) -> None:
    if connection.execute(FENCED_UPDATE, values | {"turn": turn.id, "run": turn.runs}).rowcount == 0:
        raise Superseded
