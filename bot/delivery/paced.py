"""The outlet for chat platforms: a status at once, drafts at a steady pace, and final answers ahead of both."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from weakref import WeakValueDictionary

from bot.delivery.poster import Poster
from bot.delivery.sender import Sender
from bot.domain.events import Delivery, Event, File, Hidden, Reply, Text, ToolProgress, Unavailable, Undeliverable
from bot.domain.incoming import Attachment, Incoming, Remark
from bot.present.markdown import escape

log = logging.getLogger(__name__)

STATUS_AFTER_SECONDS = 0.3
MOST_STREAMS = 3  # with more answers under way in a channel, a draft would only delay someone's final answer
CLEARING_PAUSES = (0.5, 2, 0)  # seconds after each failed try to clear a status

StopWorking = Callable[[Incoming], Awaitable[None]]


@dataclass
class Lane:
    """What the answers under way in one channel share."""

    streams: int = 0  # answers under way
    finals: int = 0  # those whose final text is being posted
    next_draft: float = 0  # when the channel may have its next draft


class Paced:
    def __init__(self, sender: Sender, stop_working: StopWorking | None = None, slow_step: float = 0) -> None:
        """`stop_working` clears a status that outlasts the reply. A draft names a step after `slow_step` seconds."""
        self._sender, self._stop_working, self._slow_step = sender, stop_working, slow_step
        self._lanes: WeakValueDictionary[str, Lane] = WeakValueDictionary()

    def open(self, delivery: Delivery) -> "PacedStream":
        lane = self._lanes.setdefault(delivery.incoming.place.channel, Lane())
        return PacedStream(self._sender, delivery, lane, self._stop_working, self._slow_step)

    def posted_before(self, reference: str, message: Incoming) -> bool | None:
        return self._sender.posted_before(reference, message) if reference else False  # no card was posted

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        return await self._sender.download(attachment, limit)

    async def read_thread(self, incoming: Incoming) -> list[Remark]:
        return await self._sender.read_thread(incoming)


class PacedStream:
    def __init__(
        self, sender: Sender, delivery: Delivery, lane: Lane, stop_working: StopWorking | None, slow_step: float
    ) -> None:
        self._sender, self._to, self._lane = sender, delivery.incoming, lane
        self._poster = Poster(sender, delivery)
        self.draft_seconds = sender.pace / 2
        self._text: list[str] = []
        self._steps: dict[str, str] = {}
        self._slow_step, self._name_steps_at = slow_step, 0.0
        self._hidden = False
        self._changed = asyncio.Event()
        self._posting = asyncio.Lock()
        self._drafting: asyncio.Task[None] | None = None
        self._status: asyncio.Task[None] | None = None
        self._status_sent = asyncio.Lock()
        self._stop_working = stop_working
        self._status_shows = delivery.resumed  # an earlier run may have left one
        lane.streams += 1

    def show(self, event: Event) -> None:
        match event:
            case Hidden():
                self._hidden = not self._to.place.direct
                return
            case ToolProgress() if event.tool.startswith("/"):
                return  # a command is over at once
            case _ if self._hidden:
                pass
            case Text(text, restart=True):
                self._text = [text]
            case Text(text):
                self._text.append(text)
            case ToolProgress() if event.status == "running":
                if not self._steps:
                    self._name_steps_at = time.monotonic() + self._slow_step
                self._steps[event.id] = event.title
            case ToolProgress():
                self._steps.pop(event.id, None)
        self._status = self._status or asyncio.create_task(self._show_working())
        if any(self._text) or self._steps:
            self._changed.set()
            self._drafting = self._drafting or asyncio.create_task(self._show_drafts())

    async def finish(self, reply: Reply, file: File | None = None) -> None:
        self._lane.finals += 1
        try:
            async with self._posting, self._status_sent:  # lets what is in flight land before the answer
                self._stop_drafting()
                await self._poster.deliver(reply, file)
        except Undeliverable:  # after any other failure the turn is run again, and clears it then
            await self._clear_status()
            raise
        finally:
            self._lane.finals -= 1
        await self._clear_status()

    def close(self) -> None:
        self._stop_drafting()
        self._lane.streams -= 1

    def _stop_drafting(self) -> None:
        for task in filter(None, (self._drafting, self._status)):
            task.cancel()

    async def _show_working(self) -> None:
        """A status unless the answer comes at once, and again before it lapses."""
        await asyncio.sleep(STATUS_AFTER_SECONDS)
        while True:
            async with self._status_sent:
                self._status_shows = True
                with suppress(Unavailable, Undeliverable):
                    await self._sender.working(self._to)
            await asyncio.sleep(self._sender.working_lasts)

    async def _clear_status(self) -> None:
        if not (self._stop_working and self._status_shows):
            return
        for pause in CLEARING_PAUSES:
            try:
                with suppress(Undeliverable):
                    await self._stop_working(self._to)
                return
            except Unavailable as error:
                await asyncio.sleep(max(pause, error.retry_after) if pause else 0)

    async def _show_drafts(self) -> None:
        lane, pause = self._lane, self._sender.pace
        while await self._changed.wait():
            await asyncio.sleep(pause)
            pause = self._sender.pace
            if self._hidden or lane.finals or lane.streams > MOST_STREAMS:
                continue
            wait = max(0, lane.next_draft - time.monotonic())
            lane.next_draft = time.monotonic() + wait + pause
            await asyncio.sleep(wait)
            try:
                async with self._posting:
                    if not self._hidden and not lane.finals:
                        await self._draft()
            except Unavailable as error:
                pause = max(pause, error.retry_after)
                self._changed.set()
            except Exception as error:
                log.info("No more drafts: %s", error)
                return

    async def _draft(self) -> None:
        if self._steps and time.monotonic() < self._name_steps_at:
            return
        self._changed.clear()
        steps = [f"\n\n*{escape(title)}…*" for title in self._steps.values()]
        if not await self._poster.draft("".join(self._text + steps[:1])):
            self._changed.set()
