"""The outlet for chat platforms: a status at once, drafts at a steady pace, and final answers ahead of both."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import dataclass
from weakref import WeakValueDictionary

from bot.delivery.poster import Poster
from bot.delivery.sender import Sender
from bot.domain.events import Delivery, Event, File, Hidden, Reply, Text, ToolProgress, Unavailable, Undeliverable
from bot.domain.incoming import Attachment, Incoming, Remark
from bot.present.markdown import escape

log = logging.getLogger(__name__)

CROWD = 3  # with more answers than this under way in a channel, a draft would only delay someone's final answer


@dataclass
class Lane:
    """What the answers under way in one channel share."""

    streams: int = 0
    finals: int = 0
    next_draft: float = 0


class Paced:
    def __init__(self, sender: Sender) -> None:
        self._sender = sender
        self._lanes: WeakValueDictionary[str, Lane] = WeakValueDictionary()

    def open(self, delivery: Delivery) -> "PacedStream":
        return PacedStream(self._sender, delivery, self._lanes.setdefault(delivery.incoming.place.channel, Lane()))

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        return await self._sender.download(attachment, limit)

    async def read_thread(self, incoming: Incoming) -> list[Remark]:
        return await self._sender.read_thread(incoming)


class PacedStream:
    def __init__(self, sender: Sender, delivery: Delivery, lane: Lane) -> None:
        self._sender, self._to, self._lane = sender, delivery.incoming, lane
        self._poster = Poster(sender, delivery)
        self._text: list[str] = []
        self._steps: dict[str, str] = {}
        self._hidden = False
        self._news = asyncio.Event()
        self._speaking = asyncio.Lock()
        self._drafting: asyncio.Task[None] | None = None
        self._status: asyncio.Task[None] | None = None
        self._status_sent = asyncio.Lock()
        lane.streams += 1

    def show(self, event: Event) -> None:
        match event:
            case Hidden():
                self._hidden = not self._to.place.direct
                return
            case ToolProgress() if event.tool.startswith("/"):
                return  # a command is over at once, and may have no reply that would clear a status
            case _ if self._hidden:
                pass
            case Text(text, restart=True):
                self._text = [text]
            case Text(text):
                self._text.append(text)
            case ToolProgress() if event.status == "running":
                self._steps[event.id] = event.title
            case ToolProgress():
                self._steps.pop(event.id, None)
        self._status = self._status or asyncio.create_task(self._show_working())
        if any(self._text) or (self._steps and not self._sender.shows_steps):
            self._news.set()
            self._drafting = self._drafting or asyncio.create_task(self._show_drafts())

    async def finish(self, reply: Reply, file: File | None = None) -> None:
        self._lane.finals += 1
        try:
            async with self._speaking, self._status_sent:  # lets what is in flight land before the answer
                self._stop_drafting()
                await self._poster.deliver(reply, file)
        finally:
            self._lane.finals -= 1

    def close(self) -> None:
        self._stop_drafting()
        self._lane.streams -= 1

    def _stop_drafting(self) -> None:
        for task in filter(None, (self._drafting, self._status)):
            task.cancel()

    async def _show_working(self) -> None:
        """A status at once, again for each step that lasts, and before it lapses."""
        shown, renew = None, 0.0
        while True:
            step = next(iter(self._steps.values()), "") if shown is not None and not self._hidden else ""
            status = step if self._sender.shows_steps else ""
            if status != shown or time.monotonic() >= renew:
                async with self._status_sent:
                    with suppress(Unavailable, Undeliverable):
                        await self._sender.working(self._to, status)
                shown, renew = status, time.monotonic() + self._sender.working_lasts
            await asyncio.sleep(self._sender.pace / 2)

    async def _show_drafts(self) -> None:
        lane, pause = self._lane, self._sender.pace
        while await self._news.wait():
            await asyncio.sleep(pause)
            pause = self._sender.pace
            if self._hidden or lane.finals or lane.streams > CROWD:
                continue
            wait, lane.next_draft = lane.next_draft - time.monotonic(), max(lane.next_draft, time.monotonic()) + pause
            await asyncio.sleep(max(0, wait))
            try:
                async with self._speaking:
                    if not self._hidden and not lane.finals:
                        await self._draft()
            except Unavailable as error:
                pause = max(pause, error.retry_after)
                self._news.set()
            except Exception as error:
                log.info("No more drafts: %s", error)
                return

    async def _draft(self) -> None:
        self._news.clear()
        steps = [] if self._sender.shows_steps else [f"\n\n*{escape(title)}…*" for title in self._steps.values()]
        if not await self._poster.draft("".join(self._text + steps[:1])):
            self._news.set()
