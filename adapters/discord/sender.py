"""The sending half: each post goes by the best way that Discord leaves open."""

import logging
import time
from collections.abc import Awaitable, Callable, Iterable, Mapping, MutableMapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

import discord
from cachetools import TTLCache
from discord.utils import snowflake_time, time_snowflake

from adapters.discord import files, layout
from adapters.discord.address import address_of, is_answer, reference_to
from adapters.discord.body import shows
from adapters.discord.catch_up import DirectChannels
from adapters.discord.dialect import DIALECT
from adapters.discord.limits import Call
from adapters.discord.rest import Refused, Rest
from adapters.discord.thread import read_thread
from adapters.discord.words import SAID
from adapters.discord.writer import ORIGINAL, Writer
from bot.app import Bot
from bot.delivery.poster import POINTER
from bot.delivery.posts import key_of
from bot.delivery.sender import Gone, NoPrivateWay, Post
from bot.domain.events import Delivery, Unavailable, Undeliverable
from bot.domain.incoming import Attachment, Incoming, Remark
from bot.locale import gettext
from bot.present.view import Block

log = logging.getLogger(__name__)
Way = Callable[[Incoming, Post], Awaitable[str]]

UNKNOWN_WEBHOOK, ARCHIVED, THREAD_EXISTS = 10015, 50083, 160004
ACKNOWLEDGE_SECONDS = 4
MESSAGES_SEARCHED = 1000


class DiscordSender:
    dialect = DIALECT
    pace = 0.8
    working_lasts = 4.0
    ends_drafts = False

    def __init__(self, bot: Bot, rest: Rest) -> None:
        self._rest, self._writer, self._journal = rest, Writer(rest), bot.journal
        self._api_url = bot.settings.discord.api_url
        self._direct_channels = DirectChannels(bot.storage.bookmarks)
        self._typing: MutableMapping[str, bool] = TTLCache(10_000, self.working_lasts)

    async def working(self, to: Incoming) -> None:
        address = address_of(to)
        if address.channel and not address.token and address.channel not in self._typing:
            self._typing[address.channel] = True
            async with self._rest.calling(Call("type", address.channel, optional=True)):
                await self._rest.channel(address.channel).typing()

    async def post(self, to: Incoming, post: Post) -> str:
        to = _destination(to, [post])
        address, direct = address_of(to), to.place.direct
        if post.draft and address.token and not _is_response(to, post.key):
            raise Undeliverable("this draft could not be found again after a crash")
        ways: list[tuple[Way, object]] = [
            (self._as_response, _is_response(to, post.key)),
            (self._in_place, not post.private),
            (self._as_follow_up, address.token),
            (self._beside_thread, not post.private and to.place.thread not in ("", to.place.channel)),
            (self._in_direct_message, not direct and not post.draft and to.user.platform_id.isdigit()),
        ]
        *others, last = [way for way, applies in ways if applies]
        for way in others:
            try:
                return await way(to, post)
            except Refused as refusal:
                log.warning("Replying another way in channel %s: %s", to.place.thread or to.place.channel, refusal)
        try:
            return await last(to, post)
        except Refused as refusal:
            raise (NoPrivateWay(str(refusal)) if post.private else refusal) from None

    async def edit(self, to: Incoming, reference: str, post: Post) -> None:
        channel, message, *token = reference.split("/")
        address = address_of(to)
        is_pressed = bool(to.press and address.token) and address.message == message
        is_drawn = is_pressed and bool(address.drawn)
        if post.private and not (to.private or to.place.direct):
            raise Gone("others can see that message")
        with suppress(Refused):  # the token has lapsed, but a public message can still be reached through its channel
            if is_pressed:  # a press's token is fresher than the message's own, and spares the channel's rate limit
                await _once_acknowledged(to, self._writer.edit_by_token(address.token, ORIGINAL, post, is_drawn))
                return
            if token:
                await self._writer.edit_by_token(token[0], int(message), post)
                return
        try:
            await self._writer.edit(channel, int(message), post, is_drawn)
        except Refused as refusal:
            with suppress(Refused):
                if refusal.code == ARCHIVED:
                    await self._unarchive(channel)
                    await self._writer.edit(channel, int(message), post, is_drawn)
                    return
            log.warning("Posting anew what cannot be edited in channel %s: %s", channel, refusal)
            raise Gone(str(refusal)) from None

    async def delete(self, to: Incoming, reference: str) -> None:
        channel, message, *token = reference.split("/")
        if token:
            await self._writer.delete_by_token(token[0], int(message))
        else:
            await self._writer.delete(channel, int(message))

    async def find(self, to: Incoming, posts: Mapping[str, Post | None], private: bool) -> dict[str, str]:
        """History carries no nonces. A post is known by what it says or, if a draft, by its place among the replies."""
        to = _destination(to, posts.values())
        address = address_of(to)
        if private and address.token:
            return {}  # ephemeral posts are in no history
        try:
            channel = await self._direct_channel(to) if private else to.place.thread or to.place.channel
            own = await self._own_messages(channel, after=await self._earliest(to))
        except Refused:
            return {}
        found = {}
        if is_answer(to) and not (private or to.press):
            source = address.id if channel == address.channel else None  # a new thread's first posts reply to nothing
            replies = [each for each in own if _source_of(each) == source]
            found = {key_of(Delivery(to), str(number)): each for number, each in enumerate(replies)}
        for key, post in posts.items():
            same = [each for each in own if post and shows(each, post) and _source_of(each) in (None, address.message)]
            if same and key not in found:
                found[key] = same[-1]
                own.remove(same[-1])
        return {
            key: reference_to(channel, each.id, address.token if _is_response(to, key) else "")
            for key, each in found.items()
            if key in posts
        }

    def fits(self, blocks: Sequence[Block]) -> bool:
        return layout.fits(blocks)

    def answers_privately(self, to: Incoming) -> bool:
        return bool(address_of(to).token)

    def posted_before(self, reference: str, message: Incoming) -> bool | None:
        """Discord's ids rise with time."""
        return int(reference.split("/")[1]) < int(address_of(message).id)

    async def read_thread(self, to: Incoming) -> list[Remark]:
        return await read_thread(self._rest, to)

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        return await files.download(attachment, limit, self._api_url)

    async def _as_response(self, to: Incoming, post: Post) -> str:
        """Fill in a slash command's "thinking…". An edit can be repeated, so it needs no nonce."""
        token = address_of(to).token
        message = await _once_acknowledged(to, self._writer.edit_by_token(token, ORIGINAL, post))
        return reference_to(message.channel.id, message.id, token)

    async def _as_follow_up(self, to: Incoming, post: Post) -> str:
        address = address_of(to)
        if post.private and not (to.press or to.private):
            # A follow-up would take the place of a public "thinking…", and be as public as it was.
            await self._as_response(to, Post("", gettext(POINTER)))
        message = await _once_acknowledged(to, self._writer.follow_up(address.token, post))
        return reference_to(message.channel.id, message.id, address.token)

    async def _in_place(self, to: Incoming, post: Post) -> str:
        address, channel = address_of(to), to.place.thread or to.place.channel
        if to.place.thread and not to.place.in_thread:
            await self._start_thread(to)
        return await self._create(channel, post, address.message if channel == address.channel else "")

    async def _beside_thread(self, to: Incoming, post: Post) -> str:
        return await self._create(to.place.channel, post, "" if to.place.in_thread else address_of(to).message)

    async def _in_direct_message(self, to: Incoming, post: Post) -> str:
        return await self._create(await self._direct_channel(to), post, "")

    async def _create(self, channel: str, post: Post, reply_to: str) -> str:
        message = await self._writer.create(channel, post, reply_to)
        self._typing.pop(channel, None)  # a post ends it
        return reference_to(message.channel.id, message.id)

    async def _start_thread(self, to: Incoming) -> None:
        channel = await self._rest.fetch_channel(to.place.channel)  # discord.py starts no thread in a partial channel
        name = " ".join(to.text.split())[:50] or to.user.name
        try:
            if isinstance(channel, discord.TextChannel):
                async with self._rest.calling(Call("start thread", to.place.channel)):
                    await channel.get_partial_message(int(to.place.thread)).create_thread(name=name)
        except Refused as refusal:
            if refusal.code != THREAD_EXISTS:
                raise

    async def _unarchive(self, channel: str) -> None:
        if isinstance(thread := await self._rest.fetch_channel(channel), discord.Thread):
            async with self._rest.calling(Call("unarchive", channel)):
                await thread.edit(archived=False)

    async def _direct_channel(self, to: Incoming) -> str:
        async with self._rest.calling(Call("open direct channel")):
            opened = await self._rest.client.create_dm(discord.Object(to.user.platform_id))
        await self._direct_channels.note(opened.id)
        return str(opened.id)

    async def _earliest(self, to: Incoming) -> int:
        """The id that any post for `to` comes after. An older one with the same words is another turn's."""
        if is_answer(to):
            return int(address_of(to).id)
        turn = await self._journal.find(key=to.key)
        return time_snowflake(datetime.fromtimestamp(turn.created if turn else time.time(), UTC))

    async def _own_messages(self, channel: str, after: int) -> list[discord.Message]:
        """Oldest first."""
        async with self._rest.calling(Call("read history", channel)):
            history = self._rest.channel(channel).history(limit=MESSAGES_SEARCHED, after=discord.Object(after))
            return [each async for each in history if each.author.id == self._rest.me and each.type in SAID]


async def _once_acknowledged(to: Incoming, writing: Awaitable[discord.Message]) -> discord.Message:
    try:
        return await writing
    except Refused as refusal:
        age = time.time() - snowflake_time(int(address_of(to).id)).timestamp()
        if refusal.code == UNKNOWN_WEBHOOK and abs(age) < ACKNOWLEDGE_SECONDS:
            raise Unavailable("another process has yet to acknowledge the interaction", 0.5) from None
        raise


def _destination(to: Incoming, posts: Iterable[Post | None]) -> Incoming:
    """The panel stands by itself in the channel: it starts no thread, and replies to no message."""
    if not any(post and post.is_the_panel for post in posts):
        return to
    place = to.place if to.place.in_thread else replace(to.place, thread="")
    return replace(to, place=place, address=to.address | {"message": ""})


def _is_response(to: Incoming, key: str) -> bool:
    """Whether this is the first post for a slash command, and as private as its "thinking…"."""
    names = ("0", "p0") if to.private else ("0",)
    return to.awaited and is_answer(to) and key in [key_of(Delivery(to), name) for name in names]


def _source_of(message: discord.Message) -> str | None:
    """The message that it replies to, or the interaction that it responds to."""
    if message.reference and message.reference.message_id:
        return str(message.reference.message_id)
    return str(message.interaction_metadata.id) if message.interaction_metadata else None
