"""An outlet for surfaces that wait for their own answer: the terminal, the web chat, `eval`."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Protocol

from bot.domain.events import ERASED, Delivery, Event, File, Outlet, Reply, Undeliverable
from bot.domain.incoming import Attachment, Incoming, Remark
from bot.domain.transcript import State
from bot.storage.database import StorageError
from bot.storage.journal import Journal
from bot.storage.personal import export_file

POLL_SECONDS = 0.5


@dataclass(frozen=True)
class Done:
    turn: int  # 0 for a refusal or a notice
    reply: Reply
    file: File | None = None


class Core(Protocol):
    """What a live surface needs of the bot."""

    journal: Journal
    outlets: dict[str, Outlet]

    async def accept(self, incoming: Incoming) -> bool: ...


class Live:
    draft_seconds = 0.1

    def __init__(self, bot: Core, platform: str, unheard: Callable[[Done], None] = lambda done: None) -> None:
        self._bot, self._unheard = bot, unheard
        self._listeners: dict[str, asyncio.Queue[Event | Done]] = {}
        bot.outlets[platform] = self

    async def converse(self, incoming: Incoming) -> AsyncIterator[Event | Done]:
        """Send a message, and yield its events up to Done. The turn goes on if the listener leaves."""
        events = self._listeners[incoming.key] = asyncio.Queue()
        try:
            await self._bot.accept(replace(incoming, awaited=True))
            while True:
                try:
                    async with asyncio.timeout(POLL_SECONDS):
                        event: Event | Done | None = await events.get()
                except TimeoutError:
                    event = None
                    with suppress(StorageError):
                        event = await self._answered_elsewhere(incoming)
                if event:
                    yield event
                if isinstance(event, Done):
                    return
        finally:
            self._listeners.pop(incoming.key, None)

    async def ask(self, incoming: Incoming) -> Done:
        (done,) = [event async for event in self.converse(incoming) if isinstance(event, Done)]
        return done

    def open(self, delivery: Delivery) -> "_LiveStream":
        return _LiveStream(delivery.turn, self._listeners.get(delivery.incoming.key), self._unheard, self.draft_seconds)

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        raise Undeliverable("files cannot be sent here")

    async def read_thread(self, incoming: Incoming) -> list[Remark]:
        return []  # a page and a terminal have no threads

    def posted_before(self, reference: str, message: Incoming) -> bool | None:
        return None  # the journal's own order is the only one

    async def _answered_elsewhere(self, incoming: Incoming) -> Done | None:
        turn = await self._bot.journal.find(key=incoming.key)
        if turn is None:
            return Done(0, Reply(ERASED, erase=True))
        if turn.reply is None or turn.state is State.ANSWERED:
            return None
        return Done(turn.id, turn.reply, await export_file(self._bot.journal.database, turn))


@dataclass
class _LiveStream:
    turn: int
    events: asyncio.Queue[Event | Done] | None
    unheard: Callable[[Done], None]
    draft_seconds: float
    held: Done | None = None

    def show(self, event: Event | Done) -> None:
        if self.events:
            self.events.put_nowait(event)
        elif isinstance(event, Done):
            self.unheard(event)

    async def finish(self, reply: Reply, file: File | None = None) -> None:
        if reply.card or reply.erase:  # held until the journal closes the turn, so a quick yes finds the card delivered
            self.held = Done(self.turn, reply, file)
        else:
            self.show(Done(self.turn, reply, file))

    def close(self) -> None:
        if self.held:
            self.show(self.held)
