"""Which earlier turns a message continues."""

from typing import Any

from sqlalchemy import ColumnElement, bindparam, exists, select, true

from bot.domain.incoming import Incoming
from bot.storage.tables import turns

HISTORY_TURNS = 20

IN_CONVERSATION = turns.c.conversation == bindparam("of_conversation")

# What a message continues: its thread; else, in private, all that the user was told in private; else the channel.
VIEWS: dict[str, list[ColumnElement[bool]]] = {
    "thread": [turns.c.thread == bindparam("in_thread"), IN_CONVERSATION],
    "direct": [turns.c.user_id == bindparam("user"), turns.c.private == true()],
    "channel": [IN_CONVERSATION],
}
IN_THREAD = select(exists().where(*VIEWS["thread"]))
HISTORY = {
    name: select(turns).where(*view, turns.c.id < bindparam("before")).order_by(turns.c.id.desc()).limit(HISTORY_TURNS)
    for name, view in VIEWS.items()
}


def history_view(incoming: Incoming) -> tuple[str, dict[str, Any]]:
    if incoming.place.in_thread:
        return "thread", {"in_thread": incoming.place.thread, "of_conversation": incoming.conversation}
    if incoming.place.direct:
        return "direct", {"user": incoming.user.id}
    return "channel", {"of_conversation": incoming.conversation}
