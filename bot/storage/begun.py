"""All that answering a turn needs from the database, read as the turn begins."""

import time
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, exists, func, select, text

from bot.domain.state import Cart
from bot.domain.transcript import Turn
from bot.storage import rows
from bot.storage.carts import CART_OF_USER, cart_from
from bot.storage.handoffs import handoffs_of
from bot.storage.locales import locales_of
from bot.storage.memories import Memory, memories_of
from bot.storage.tables import UNFINISHED, handoffs, hours, locales, memories, spending, turns
from bot.storage.totals import DAY, OF_PAYER
from bot.storage.views import HISTORY, IN_CONVERSATION, history_view

MOST_MERGED = 9

IS_BEHIND = IN_CONVERSATION & text(UNFINISHED) & (turns.c.id > bindparam("turn"))
BEHIND = select(turns).where(IS_BEHIND).order_by(turns.c.id).limit(MOST_MERGED)
PRESSED = select(turns).where(turns.c.id == bindparam("turn"), turns.c.user_id == bindparam("user"), ~turns.c.private)
# Most users have no memories, locales or hand-offs, so one query says which tables are worth a query of their own.
OVERVIEW = select(
    CART_OF_USER.label("cart"),
    select(spending.c.tokens).where(OF_PAYER).label("own_tokens"),
    select(func.sum(hours.c.input_tokens + hours.c.output_tokens))
    .where(hours.c.hour >= bindparam("midnight"))
    .label("all_tokens"),
    exists().where(memories.c.user_id == bindparam("user")).label("has_memories"),
    exists().where(locales.c.user_id == bindparam("user")).label("has_locales"),
    exists().where(handoffs.c.user_id == bindparam("user")).label("has_handoffs"),
    exists().where(IS_BEHIND).label("has_turns_behind"),
)


@dataclass(frozen=True)
class Begun:
    turn: Turn
    earlier: list[Turn]
    memories: list[Memory]
    cart: Cart
    locales: dict[str, str]  # the user's, by their source
    handed_off: bool
    spent: tuple[int, int]  # tokens since midnight UTC: its payer's, and everyone's
    behind: list[Turn]  # the conversation's next unfinished turns


def read_begun(connection: Connection, turn: Turn) -> Begun:
    incoming, user, day = turn.incoming, turn.incoming.user.id, int(time.time() // DAY)
    of_turn = {"of_conversation": incoming.conversation, "turn": turn.id}
    of_user = {"user": user, "payer": incoming.payer, "day": day, "midnight": day * 24}
    overview = connection.execute(OVERVIEW, of_turn | of_user).one()
    own_handoffs = handoffs_of(connection, user) if overview.has_handoffs else []
    return Begun(
        turn=turn,
        earlier=_earlier(connection, turn),
        memories=memories_of(connection, user) if overview.has_memories else [],
        cart=cart_from(overview.cart),
        locales=locales_of(connection, user) if overview.has_locales else {},
        handed_off=any(handoff.held and handoff.covers(incoming) for handoff in own_handoffs),
        spent=(int(overview.own_tokens or 0), int(overview.all_tokens or 0)),
        behind=list(map(rows.turn_from, connection.execute(BEHIND, of_turn))) if overview.has_turns_behind else [],
    )


def _earlier(connection: Connection, turn: Turn) -> list[Turn]:
    view, keys = history_view(turn.incoming)
    found = list(connection.execute(HISTORY[view], keys | {"before": turn.id}))
    if view == "direct" and (pressed := turn.incoming.pressed_turn):
        found += connection.execute(PRESSED, keys | {"turn": pressed})  # a channel that refuses posts sends cards here
    return [rows.turn_from(row) for row in reversed(found) if row.answered and not row.archived]
