"""A turn to a row of `turns`, and back.

Fields at their defaults are not stored, so changing a default changes stored turns, and takes a migration.
"""

import json
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json
from sqlalchemy import Row

from bot.domain.events import Reply
from bot.domain.incoming import Incoming
from bot.domain.state import DialogueState
from bot.domain.transcript import Entry, State, Turn

INCOMING = TypeAdapter(Incoming)
ENTRIES = TypeAdapter(list[Entry])
DIALOGUE: TypeAdapter[DialogueState | None] = TypeAdapter(DialogueState | None)
REPLY: TypeAdapter[Reply | None] = TypeAdapter(Reply | None)


def turn_from(row: Row[*tuple[Any, ...]]) -> Turn:
    return Turn(
        id=row.id,
        incoming=INCOMING.validate_json(row.incoming),
        created=row.created,
        state=State(row.state),
        private=row.private,
        entries=ENTRIES.validate_json(row.entries),
        reply=REPLY.validate_json(row.reply),
        answered=row.answered,
        confirmation=row.confirmation,
        resumes=row.resumes,
        posted=json.loads(row.posted),
        runs=row.runs,
        route=tuple(row.route.split()),
        dialogue=DIALOGUE.validate_json(row.dialogue),
    )


def arrival(incoming: Incoming, now: float) -> dict[str, Any]:
    """The columns of a message that has just been accepted."""
    return {
        "key": incoming.key,
        "user_id": incoming.user.id,
        "conversation": incoming.conversation,
        "thread": incoming.place.thread,
        "platform": incoming.place.platform,
        "payer": incoming.payer,
        "created": now,
        "state": State.ACCEPTED.value,
        "private": incoming.place.direct or incoming.private,
    } | message(incoming)


def message(incoming: Incoming) -> dict[str, Any]:
    return {"incoming": encode(INCOMING, incoming), "quotes": bool(incoming.quote)}


def progress(turn: Turn) -> dict[str, Any]:
    """The columns that change while a turn is answered."""
    return {
        "state": turn.state.value,
        "private": turn.private,
        "entries": _encode_entries(turn.entries),
        "reply": encode(REPLY, turn.reply),
        "answered": turn.answered,
        "confirmation": turn.confirmation,
        "resumes": turn.resumes,
        "route": " ".join(turn.route),
        "dialogue": encode(DIALOGUE, turn.dialogue),
    }


def encode(adapter: TypeAdapter[Any], value: Any) -> str:
    return adapter.dump_json(value, exclude_defaults=True).decode()


def _encode_entries(entries: list[Entry]) -> str:
    bare = ENTRIES.dump_python(entries, mode="json", exclude_defaults=True)
    return to_json([{"kind": entry.kind} | fields for entry, fields in zip(entries, bare, strict=True)]).decode()
