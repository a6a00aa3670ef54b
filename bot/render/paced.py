"""The outlet for chat platforms: drafts at a steady pace, final answers first, and each part posted once."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.confirmation import CARD
from bot.events import Delivery, Event, File, Hidden, Reply, Settled, Step, Text, Unavailable, Undeliverable
from bot.incoming import Attachment
from bot.render.markdown import escape
from bot.render.posts import key_of, parts_of, posts_of
from bot.render.sender import Button, Gone, NoPrivateWay, Post, Sender

log = logging.getLogger(__name__)
T = TypeVar("T")

CROWD = 3  # with more answers than this under way in a channel, a draft would only delay someone's final answer
RATE_LIMIT_WAITS = 20
LONG_TEXT = 2_000  # characters, above which rendering moves off the event loop
SPARE_PARTS = 4  # an interrupted run's draft may have been longer than this run's answer
POINTER = "I've answered you privately."
POINTER_TO_BUTTON = "I can't message you directly. Only you can open this answer."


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


class PacedStream:
    def __init__(self, sender: Sender, delivery: Delivery, lane: Lane) -> None:
        self._sender, self._delivery, self._to, self._lane = sender, delivery, delivery.incoming, lane
        self._text: list[str] = []
        self._steps: dict[str, str] = {}
        self._hidden = False
        self._news = asyncio.Event()
        self._shown: dict[str, Post] = {}
        self._unsure = delivery.resumed  # a post may have landed without our knowing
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
            case Step() if event.tool.startswith("/"):
                return  # a command is over at once, and may have no reply that would clear a status
            case _ if self._hidden:
                pass
            case Text(text, restart=True):
                self._text = [text]
            case Text(text):
                self._text.append(text)
            case Step() if event.status == "running":
                self._steps[event.id] = event.title
            case Step():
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
                await self._deliver(reply, file)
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
        """Bring the first part that is out of date up to date."""
        self._news.clear()
        steps = [] if self._sender.shows_steps else [f"\n\n*{escape(title)}…*" for title in self._steps.values()]
        text = "".join(self._text + steps[:1])
        parts = await _rendering(text, partial(parts_of, text, self._sender.dialect))
        stale = [
            (str(number), post)
            for number, part in enumerate(parts)
            if (post := self._post(str(number), part, draft=True)) != self._shown.get(str(number))
        ]
        if stale:
            await self._record()  # fails if another process has taken over, whose answer we must not overwrite
            await self._look(len(parts), private=False)
            await self._put(*stale[0])
            await self._record()
        if stale[1:]:
            self._news.set()

    async def _deliver(self, reply: Reply, file: File | None) -> None:
        posted = self._delivery.posted
        # A typed yes is answered where it was typed; a pressed one may be answered by its card alone.
        if reply.settled and not (await self._settle(reply.settled) and (reply.text or reply.card or self._to.press)):
            reply = replace(reply, text=reply.told)
        private = reply.private and not self._to.place.direct
        lay_out = partial(posts_of, reply, file, self._delivery.turn, self._sender.dialect)
        posts = [] if reply.quiet else await _rendering(reply.text, lay_out)
        public = [] if private else posts
        pointer = self._post("0", POINTER)
        if private and posts:
            await self._look(len(posts), private=True)
            try:
                await self._put_all(posts, "p")
            except NoPrivateWay:
                open_it = (Button("Show me", f"open:{self._delivery.turn}", "primary"),)
                public = [replace(pointer, text=POINTER_TO_BUTTON, buttons=open_it)] if self._delivery.turn else []
            else:
                needs_pointer = self._delivery.turn and not self._sender.answers_privately(self._to)
                public = [pointer] if needs_pointer or "0" in posted else []
        await self._look(len(public), private=False)
        await self._put_all(public, "")
        for name in [name for name in posted if name.isdigit() and int(name) >= len(public)]:
            with suppress(Undeliverable):
                await self._patiently(partial(self._sender.delete, self._to, posted[name]))
            del posted[name]

    async def _settle(self, settled: Settled) -> bool:
        """Turn a card into its receipt, and say whether all of the receipt is now showing."""
        first, *rest = parts_of(settled.text, self._sender.dialect)
        if not settled.posted:
            return False
        try:
            await self._patiently(lambda: self._sender.edit(self._to, settled.posted, self._post(CARD, first)))
        except Undeliverable:
            return False
        return not rest

    async def _put_all(self, posts: list[Post], prefix: str) -> None:
        for number, post in enumerate(posts):
            name = f"{prefix}{number}"
            keyed = replace(post, key=key_of(self._delivery, name), private=bool(prefix))
            if number:
                await self._record()
            await self._patiently(partial(self._put, name, keyed))
            if post.buttons and post.buttons[0].action.startswith("confirm:"):
                self._delivery.posted[CARD] = self._delivery.posted[name]
        if prefix:
            await self._record()  # an ephemeral post cannot be looked up, so it is recorded at once

    async def _put(self, name: str, post: Post) -> None:
        posted = self._delivery.posted
        if name in posted:
            if post.private:
                return None  # private parts have no drafts, so it is final already
            try:
                await self._sender.edit(self._to, posted[name], post)
            except Gone:
                post = replace(post, key=key_of(self._delivery, f"{name} {posted.pop(name)}"))
                if self._delivery.resumed and (found := await self._sender.find(self._to, [post.key], False)):
                    posted[name] = found[post.key]
                    return await self._put(name, post)
        if name not in posted:
            try:
                posted[name] = await self._sender.post(self._to, post)
            except Unavailable as error:
                self._unsure |= not error.retry_after
                raise
        self._shown[name] = post

    async def _look(self, parts: int, private: bool) -> None:
        """Close the gap between sending and recording."""
        if self._unsure:
            names = [f"{'p' * private}{number}" for number in range(parts + (0 if private else SPARE_PARTS))]
            keys = {key_of(self._delivery, name): name for name in names if name not in self._delivery.posted}
            found = await self._patiently(lambda: self._sender.find(self._to, list(keys), private)) if keys else {}
            self._delivery.posted.update({keys[key]: reference for key, reference in found.items()})
            self._unsure = private

    async def _patiently(self, send: Callable[[], Awaitable[T]]) -> T:
        """Sit out rate limits. Any other outage goes back to the runner, which starts again from the journal."""
        for _ in range(RATE_LIMIT_WAITS):
            try:
                return await send()
            except Unavailable as error:
                if not error.retry_after:
                    raise
                await asyncio.sleep(error.retry_after)
                await self._record()
        return await send()

    async def _record(self) -> None:
        if self._delivery.record:
            await self._delivery.record()

    def _post(self, name: str, text: str, draft: bool = False) -> Post:
        return Post(key_of(self._delivery, name), text, draft)


async def _rendering(text: str, work: Callable[[], T]) -> T:
    return await asyncio.to_thread(work) if len(text) > LONG_TEXT else work()
