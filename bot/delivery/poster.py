"""Get each part of an answer onto a platform once, to the right audience, whatever an earlier run has posted."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from bot.delivery.posts import OPENING_POSTS, key_of, parts_of, posts_of
from bot.delivery.sender import Gone, NoPrivateWay, NotDrawn, Post, Sender
from bot.domain.events import CARD, CARD_BY_EDIT, Delivery, File, Reply, Settled, Unavailable, Undeliverable
from bot.domain.presses import Press, Verb
from bot.domain.watch import is_news
from bot.locale import gettext, marked
from bot.present.controls import Button
from bot.storage.handoffs import FROM_STAFF

log = logging.getLogger(__name__)
T = TypeVar("T")

RATE_LIMIT_WAITS = 20
LONG_TEXT = 2_000  # characters, above which rendering moves off the event loop
SPARE_PARTS = 4  # an interrupted run's draft may have been longer than this run's answer
PRIVATE = "p"  # parts are named 0, 1, …, and private ones p0, p1, …
SECOND_POSTS = {"1", f"{PRIVATE}1"}
DRAFTED = "draft"  # recorded with a part's name, before its first draft is sent
POINTER = marked("I've answered you privately.")
POINTER_TO_BUTTON = marked("I can't message you directly. Only you can open this answer.")


class Poster:
    def __init__(self, sender: Sender, delivery: Delivery) -> None:
        self._sender, self._delivery, self._to, self._posted = sender, delivery, delivery.incoming, delivery.posted
        self._shown: dict[str, Post] = {}
        self._unsure = delivery.resumed  # a post may have landed without our knowing

    async def draft(self, text: str) -> bool:
        """Update the first part that is out of date, and say whether that was the last."""
        parts = await _rendering(text, partial(parts_of, text, self._sender.dialect))
        drafts = self._named([Post("", part, draft=True) for part in parts[:OPENING_POSTS]])
        stale = [(name, post) for name, post in drafts.items() if post != self._shown.get(name)]
        if stale:
            name, post = stale[0]
            self._posted[f"{DRAFTED} {name}"] = ""
            await self._record()  # fails if another process has taken over, whose answer we must not overwrite
            await self._find_unrecorded(drafts)
            await self._put(name, post)
            await self._record()
        return len(stale) <= 1

    async def deliver(self, reply: Reply, file: File | None) -> None:
        if reply.withdrawn:
            await self._settle(reply.withdrawn)
        # A typed yes is answered where it was typed; a pressed one may be answered by its card alone.
        if reply.settled and not (await self._settle(reply.settled) and (reply.text or reply.card or self._to.press)):
            reply = replace(reply, text=reply.told)
        if reply.quiet and self._to.awaited:
            reply = replace(reply, quiet=False, private=True, text=reply.text or gettext("Done."))
        lay_out = partial(posts_of, reply, file, self._delivery.turn, self._sender)
        posts = [] if reply.quiet else await _rendering(reply.text, lay_out)
        if reply.in_place and len(posts) == 1 and await self._replace_pressed(replace(posts[0], private=reply.private)):
            return
        if is_news(self._to) and not self._to.place.direct:  # nobody in the channel is waiting, so it gets no pointer
            await self._put_all([replace(post, private=True) for post in posts], PRIVATE)
            return
        if posts and reply.private and not self._to.place.direct:
            posts = await self._whisper(posts)
        await self._put_all(posts)
        for name in [name for name in self._posted if name.isdigit() and int(name) >= len(posts)]:
            with suppress(Undeliverable):
                await self._patiently(partial(self._sender.delete, self._to, self._posted[name]))
            del self._posted[name]

    async def _replace_pressed(self, post: Post) -> bool:
        """Edit the pressed message into this post, if it can be. An edit can be repeated, so it needs no record."""
        pressed, post = self._to.replies_to, replace(post, key=self._key("0"))
        if not pressed or self._posted.keys() & {"0", f"{PRIVATE}0"}:  # an earlier run posted anew instead
            return False
        try:
            await self._patiently(partial(_drawn_or_as_text, partial(self._sender.edit, self._to, pressed), post))
        except Undeliverable:
            return False
        if post.asks_to_confirm:
            self._posted |= {CARD: pressed, CARD_BY_EDIT: ""}
        return True

    async def _whisper(self, posts: list[Post]) -> list[Post]:
        """Post privately, and return what the channel should show."""
        turn = self._delivery.turn
        try:
            await self._put_all([replace(post, private=True) for post in posts], PRIVATE)
        except NoPrivateWay:
            show = Button(gettext("Show me"), Press(Verb.OPEN, turn).action, "primary")
            return [Post("", gettext(POINTER_TO_BUTTON), buttons=(show,))] if turn else []
        await self._record()  # an ephemeral post cannot be looked up, so it is recorded at once
        is_awaited_here = not (self._sender.answers_privately(self._to) or self._to.key.startswith(FROM_STAFF))
        needs_pointer = "0" in self._posted or (turn and is_awaited_here)
        return [Post("", gettext(POINTER))] if needs_pointer else []

    async def _settle(self, settled: Settled) -> bool:
        """Turn a card into its receipt, and say whether all of the receipt is now showing."""
        if not settled.posted:
            return False
        first, *rest = parts_of(settled.text, self._sender.dialect)
        try:
            await self._patiently(partial(self._sender.edit, self._to, settled.posted, Post(self._key(CARD), first)))
        except Undeliverable:
            return False
        return not rest

    async def _put_all(self, posts: list[Post], prefix: str = "") -> None:
        named = self._named(posts, prefix)
        await self._find_unrecorded(named, private=bool(prefix))
        for number, (name, post) in enumerate(named.items()):
            if number:
                await self._record()
            await self._patiently(partial(self._put, name, post))
            if post.asks_to_confirm:
                self._posted[CARD] = self._posted[name]
                # A card that replaces a draft or a "thinking…" has its id, which says nothing of when the card showed.
                if f"{DRAFTED} {name}" in self._posted or (self._to.awaited and not number):
                    self._posted[CARD_BY_EDIT] = ""

    async def _put(self, name: str, post: Post) -> None:
        if replace(post, draft=True) == self._shown.pop(name, None) and not self._sender.ends_drafts:
            return
        sent = post
        while name in self._posted and not post.private:  # a private part has no drafts, so it is final already
            try:
                await _drawn_or_as_text(partial(self._sender.edit, self._to, self._posted[name]), sent)
                break
            except Gone:
                sent = replace(post, key=self._key(f"{name} {self._posted.pop(name)}"))
                if self._delivery.resumed:
                    await self._find({name: sent.key}, {sent.key: sent}, private=False)
        if name not in self._posted:
            try:
                self._posted[name] = await _drawn_or_as_text(partial(self._sender.post, self._to), sent)
            except Unavailable as error:
                self._unsure |= not error.retry_after  # only a rate limit shows that nothing was posted
                raise
        self._shown[name] = post

    async def _find_unrecorded(self, posts: dict[str, Post], private: bool = False) -> None:
        """Record the posts that reached the platform just before a crash or an outage, so that none is sent twice."""
        if self._unsure:
            spare = [] if private else [str(len(posts) + number) for number in range(SPARE_PARTS)]
            keys = {name: self._key(name) for name in [*posts, *spare] if name not in self._posted}
            if keys:
                await self._find(keys, {key: posts.get(name) for name, key in keys.items()}, private)
            self._unsure = private  # the channel is still to be looked at

    async def _find(self, keys: dict[str, str], wanted: dict[str, Post | None], private: bool) -> None:
        found = await self._patiently(partial(self._sender.find, self._to, wanted, private))
        for name, key in keys.items():
            if key in found and found[key] not in self._posted.values():
                self._posted[name] = found[key]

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

    def _named(self, posts: Sequence[Post], prefix: str = "") -> dict[str, Post]:
        return {f"{prefix}{n}": replace(post, key=self._key(f"{prefix}{n}")) for n, post in enumerate(posts)}

    def _key(self, name: str) -> str:
        return key_of(self._delivery, name)


async def _drawn_or_as_text(send: Callable[[Post], Awaitable[T]], post: Post) -> T:
    try:
        return await send(post)
    except NotDrawn as refusal:
        log.warning("The platform refused a card, so its text goes instead: %s", refusal)
        return await send(replace(post, blocks=()))


async def _rendering(text: str, work: Callable[[], T]) -> T:
    return await asyncio.to_thread(work) if len(text) > LONG_TEXT else work()
