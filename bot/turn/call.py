"""Run one tool through the gate, with no router and no model."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any
from uuid import uuid4

from bot.dialogue.shopping import Shop, carry_out
from bot.dialogue.shopping.from_model import meant_by
from bot.dialogue.steps import joined, saying
from bot.domain.errors import SetupError
from bot.domain.incoming import Incoming, Place, User
from bot.domain.transcript import By, Call, Result, State, Status, Step
from bot.language.embed import open_embedder
from bot.settings import Settings
from bot.shop.catalogue import open_catalogue
from bot.shop.open import open_store
from bot.shop.tools import CHECK_OUT, placing
from bot.storage import Storage
from bot.storage.database import Database
from bot.storage.journal import Journal
from bot.tools.access import rights_of
from bot.tools.apis import Apis
from bot.tools.conversation import Conversation
from bot.tools.gate import BY_HAND, Gate
from bot.tools.tool import Tool

NEEDS_YES = "At this shop, checking out places the order. Add --yes to place it."


async def call_alone(settings: Settings, user: User, tool: Tool, arguments: dict[str, Any]) -> Result:
    """The call counts as confirmed, and its result is whole."""
    async with _turn(settings, user, tool.name) as conversation:
        return await _run(settings, conversation, tool, Call(tool.name, arguments))


async def call_shop(settings: Settings, user: User, apis: Apis, tools: list[Tool], call: Call, *, yes: bool) -> Result:
    """One of the shop's four tools, on the user's own cart. The result's note is what a customer would be told."""
    async with _open_shop(settings, apis) as shop, _turn(settings, user, call.tool) as conversation:
        checked = await _run(settings, conversation, next(tool for tool in tools if tool.name == call.tool), call)
        if checked.status is not Status.OK:
            return checked
        meant = await meant_by([call], shop, conversation)
        step = await carry_out(shop, conversation, meant.commands, meant.notes)
        if step.calls and call.tool == CHECK_OUT:
            if not yes:
                return replace(checked, status=Status.WAITING, note=NEEDS_YES)
            return await _run(settings, conversation, placing(shop.store, tools), step.calls[0])
        if step.calls:  # a customer would be offered a card, but an edit orders nothing
            step = joined([replace(step, calls=()), saying("Your cart:", *step.parts)])
        conversation.turn.entries.append(step)
        await conversation.save()
        return replace(checked, status=Status.FAILED if step.asks or step.unanswered else Status.OK, note=step.text)


async def _run(settings: Settings, conversation: Conversation, tool: Tool, call: Call) -> Result:
    limits = settings.limits.model_copy(update={"result_characters": sys.maxsize})
    conversation.turn.entries.append(Step(By.USER, calls=(call,)))
    await Gate({tool.name: tool}, settings.model_copy(update={"limits": limits})).run(conversation)
    result = conversation.turn.outcomes[-1].result
    is_news = result.detail not in result.note
    return replace(result, note=f"{result.note} ({' '.join(result.detail.split())})") if is_news else result


@asynccontextmanager
async def _turn(settings: Settings, user: User, tool: str) -> AsyncIterator[Conversation]:
    """A call is a turn, so that a write leaves its record."""
    incoming = Incoming(uuid4().hex, user, Place(BY_HAND, uuid4().hex, direct=True), f"scoopsie call {tool}")
    database = Database(settings.database.url, settings.folder)
    try:
        journal = Journal(database)
        await journal.accept(incoming, settings.limits)
        if (begun := await journal.begin(incoming.conversation)) is None:
            raise SetupError("The queue is full. Try again later, or raise limits.queue_depth.")
        rights = rights_of(incoming, settings)
        try:
            yield Conversation(begun.turn, [], rights, journal, Storage(database), lambda event: None, cart=begun.cart)
        finally:
            await journal.finish(begun.turn, State.DELIVERED)
    finally:
        await database.close()


@asynccontextmanager
async def _open_shop(settings: Settings, apis: Apis) -> AsyncIterator[Shop]:
    embedder = await asyncio.to_thread(open_embedder, settings.router)
    async with open_store(settings, apis) as store:
        assert store
        async with open_catalogue(store, settings, embedder) as catalogue:
            yield Shop(store, catalogue, settings.synonyms)
