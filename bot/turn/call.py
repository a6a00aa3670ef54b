"""Run one tool through the gate, with no router and no model."""

import sys
from typing import Any
from uuid import uuid4

from bot.domain.errors import SetupError
from bot.domain.incoming import Incoming, Place, User
from bot.domain.transcript import By, Call, Result, State, Step
from bot.settings import Settings
from bot.storage import Storage
from bot.storage.database import Database
from bot.storage.journal import Journal
from bot.tools.access import rights_of
from bot.tools.conversation import Conversation
from bot.tools.gate import Gate
from bot.tools.tool import Tool


async def call_alone(settings: Settings, user: User, tool: Tool, arguments: dict[str, Any]) -> Result:
    """The call counts as confirmed, and its result is whole. It is a turn, so that a write leaves its record."""
    limits = settings.limits.model_copy(update={"result_characters": sys.maxsize})
    gate = Gate({tool.name: tool}, settings.model_copy(update={"limits": limits}))
    incoming = Incoming(uuid4().hex, user, Place("call", uuid4().hex), f"scoopsie call {tool.name}")
    database = Database(settings.database.url, settings.folder)
    try:
        journal = Journal(database)
        await journal.accept(incoming, limits)
        if (begun := await journal.begin(incoming.conversation)) is None:
            raise SetupError("The queue is full. Try again later, or raise limits.queue_depth.")
        turn = begun.turn
        turn.entries.append(Step(By.USER, calls=(Call(tool.name, arguments),)))
        try:
            await gate.run(
                Conversation(turn, [], rights_of(incoming, settings), journal, Storage(database), lambda event: None)
            )
        finally:
            await journal.finish(turn, State.DELIVERED)
        return turn.outcomes[0].result
    finally:
        await database.close()
