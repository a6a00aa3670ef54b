"""The sending half: each post goes by the best way that Discord leaves open."""

import logging
import time
from collections.abc import Awaitable, Callable, Mapping, MutableMapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cachetools import TTLCache
from discord.http import Route
from discord.utils import snowflake_time

from adapters.discord import files
from adapters.discord.address import address_of, is_answer, reference_to, unacknowledged
from adapters.discord.body import DIALECT, EPHEMERAL, body_of, shows
from adapters.discord.catch_up import DirectChannels
from adapters.discord.rest import Refused, Rest
from bot.app import Bot
from bot.delivery.poster import POINTER
from bot.delivery.posts import key_of
from bot.delivery.sender import Gone, NoPrivateWay, Post
from bot.domain.events import Delivery, Unavailable, Undeliverable
from bot.domain.incoming import Attachment, Incoming, Remark

log = logging.getLogger(__name__)
Way = Callable[[Incoming, Post], Awaitable[str]]

UNKNOWN_WEBHOOK, NO_PERMISSION, ARCHIVED, NO_HISTORY, THREAD_EXISTS = 10015, 50013, 50083, 160002, 160004
ACKNOWLEDGE_SECONDS = 4
SAID = (0, 19, 20)  # plain messages, replies and responses; the other types are Discord's own notices
PAGE, PAGES_SEARCHED = 100, 10
CHANNEL = "/channels/{channel_id}"
MESSAGES = CHANNEL + "/messages"
WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
ORIGINAL = WEBHOOK + "/messages/@original"


class DiscordSender:
    dialect = DIALECT
    pace = 0.8
    working_lasts = 4.0
    shows_steps = False
    ends_drafts = False

    def __init__(self, bot: Bot, rest: Rest) -> None:
        self._rest, self._api_url = rest, bot.settings.discord.api_url
        self._direct_channels = DirectChannels(bot.storage.bookmarks)
        self._typing: MutableMapping[str, bool] = TTLCache(10_000, self.working_lasts)

    async def working(self, to: Incoming, status: str) -> None:
        address = address_of(to)
        if address.channel and not address.token and address.channel not in self._typing:
            self._typing[address.channel] = True
            route = Route("POST", CHANNEL + "/typing", channel_id=address.channel)
            await self._rest.call(route, optional=True)

    async def post(self, to: Incoming, post: Post) -> str:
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
        try:
            await self._send(await self._route_to("PATCH", to, reference), post)
        except Refused as refusal:
            if token:  # it has lapsed, but a public message can still be reached through its channel
                return await self.edit(to, reference_to(channel, message), post)
            with suppress(Refused):
                if refusal.code == ARCHIVED:
                    await self._rest.call(Route("PATCH", CHANNEL, channel_id=channel), {"archived": False})
                    await self._send(await self._route_to("PATCH", to, reference), post)
                    return None
            log.warning("Posting anew what cannot be edited in channel %s: %s", channel, refusal)
            raise Gone(str(refusal)) from None

    async def delete(self, to: Incoming, reference: str) -> None:
        await self._rest.call(await self._route_to("DELETE", to, reference))

    async def find(self, to: Incoming, posts: Mapping[str, Post | None], private: bool) -> dict[str, str]:
        """History carries no nonces. A post is known by what it says or, if a draft, by its place among the replies."""
        address = address_of(to)
        if private and address.token:
            return {}  # ephemeral posts are in no history
        try:
            channel = await self._direct_channel(to) if private else to.place.thread or to.place.channel
            own = await self._own_messages(channel, after=address.id)
        except Refused:
            return {}
        found = {}
        if is_answer(to) and not (private or to.press):
            source = address.id if channel == address.channel else None  # a new thread's first posts reply to nothing
            replies = [each for each in own if _source_of(each) == source]
            found = {key_of(Delivery(to), str(number)): each for number, each in enumerate(replies)}
        for key, post in posts.items():
            body = post and body_of(post)
            same = [each for each in own if body and shows(each, body) and _source_of(each) in (None, address.message)]
            if same and key not in found:
                found[key] = same[-1]
                own.remove(same[-1])
        return {
            key: reference_to(channel, each["id"], address.token if _is_response(to, key) else "")
            for key, each in found.items()
            if key in posts
        }

    def answers_privately(self, to: Incoming) -> bool:
        return bool(address_of(to).token)

    async def read_thread(self, to: Incoming) -> list[Remark]:
        return []

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        return await files.download(attachment, limit, self._api_url)

    async def _as_response(self, to: Incoming, post: Post) -> str:
        """Fill in a slash command's "thinking…". An edit can be repeated, so it needs no nonce."""
        message = await self._by_token(to, "PATCH", ORIGINAL, post)
        return reference_to(message["channel_id"], message["id"], address_of(to).token)

    async def _as_follow_up(self, to: Incoming, post: Post) -> str:
        address = address_of(to)
        if post.private and not (to.press or to.private):
            # A follow-up would take the place of a public "thinking…", and be as public as it was.
            await self._as_response(to, Post("", POINTER))
        hidden = EPHEMERAL if post.private else 0
        message = await self._by_token(to, "POST", WEBHOOK, post, flags=body_of(post)["flags"] | hidden)
        return reference_to(message["channel_id"], message["id"], address.token)

    async def _in_place(self, to: Incoming, post: Post) -> str:
        address, channel = address_of(to), to.place.thread or to.place.channel
        if to.place.thread and not to.place.in_thread:
            await self._start_thread(to)
        return await self._create(channel, to, post, address.message if channel == address.channel else "")

    async def _beside_thread(self, to: Incoming, post: Post) -> str:
        return await self._create(to.place.channel, to, post, "" if to.place.in_thread else address_of(to).message)

    async def _in_direct_message(self, to: Incoming, post: Post) -> str:
        return await self._create(await self._direct_channel(to), to, post, "")

    async def _create(self, channel: str, to: Incoming, post: Post, reply_to: str) -> str:
        fields: dict[str, Any] = {"nonce": post.key, "enforce_nonce": True}
        if reply_to:
            fields["message_reference"] = {"message_id": reply_to, "fail_if_not_exists": False}
        try:
            message = await self._send(Route("POST", MESSAGES, channel_id=channel), post, **fields)
        except Refused as refusal:
            if refusal.code == NO_HISTORY and reply_to:
                reply_to = ""
            elif refusal.code == NO_PERMISSION and post.images:
                post = replace(post, images=())
            else:
                raise
            log.warning("Posting a plainer message in channel %s: %s", channel, refusal)
            return await self._create(channel, to, post, reply_to)
        self._typing.pop(channel, None)  # a post ends it
        reference = reference_to(message["channel_id"], message["id"])
        if not shows(message, body_of(post)):  # the nonce brought back an earlier draft
            await self._send(await self._route_to("PATCH", to, reference), post)
        return reference

    async def _send(self, route: Route, post: Post, **fields: Any) -> Any:
        return await self._rest.call(route, body_of(post) | fields, file=post.file, optional=post.draft)

    async def _by_token(self, to: Incoming, method: str, path: str, post: Post, **fields: Any) -> Any:
        try:
            return await self._send(await self._webhook(method, path, address_of(to).token), post, **fields)
        except Refused as refusal:
            age = time.time() - snowflake_time(int(address_of(to).id)).timestamp()
            if refusal.code == UNKNOWN_WEBHOOK and abs(age) < ACKNOWLEDGE_SECONDS:
                raise Unavailable("another process has yet to acknowledge the interaction", 0.5) from None
            raise

    async def _route_to(self, method: str, to: Incoming, reference: str) -> Route:
        """An ephemeral message is reached only by a token, and that of a press on it is the freshest."""
        channel, message, *token = reference.split("/")
        address = address_of(to)
        if token and to.press and address.message == message:
            return await self._webhook(method, ORIGINAL, address.token)
        if token:
            return await self._webhook(method, WEBHOOK + "/messages/{id}", token[0], id=message)
        return Route(method, MESSAGES + "/{id}", channel_id=channel, id=message)

    async def _webhook(self, method: str, path: str, token: str, **ids: str) -> Route:
        if acknowledged := unacknowledged.get(token):
            await acknowledged.wait()
        return Route(method, path, webhook_id=self._rest.client.application_id, webhook_token=token, **ids)

    async def _start_thread(self, to: Incoming) -> None:
        route = Route("POST", MESSAGES + "/{id}/threads", channel_id=to.place.channel, id=to.place.thread)
        try:
            await self._rest.call(route, {"name": " ".join(to.text.split())[:50] or to.user.name})
        except Refused as refusal:
            if refusal.code != THREAD_EXISTS:
                raise

    async def _direct_channel(self, to: Incoming) -> str:
        opened = await self._rest.call(Route("POST", "/users/@me/channels"), {"recipient_id": to.user.platform_id})
        await self._direct_channels.note(int(opened["id"]))
        return str(opened["id"])

    async def _own_messages(self, channel: str, after: str) -> list[dict[str, Any]]:
        """Oldest first: those since a message or, with none, the latest."""
        own = []
        for _ in range(PAGES_SEARCHED if after else 1):
            query: dict[str, Any] = {"after": after} if after else {}
            page = await self._rest.call(Route("GET", MESSAGES, channel_id=channel), limit=PAGE, **query)
            page.sort(key=lambda each: int(each["id"]))
            own += [each for each in page if int(each["author"]["id"]) == self._rest.me and each["type"] in SAID]
            if len(page) < PAGE:
                break
            after = page[-1]["id"]
        return own


def _is_response(to: Incoming, key: str) -> bool:
    """Whether this is the first post for a slash command, and as private as its "thinking…"."""
    names = ("0", "p0") if to.private else ("0",)
    return to.awaited and is_answer(to) and key in [key_of(Delivery(to), name) for name in names]


def _source_of(message: dict[str, Any]) -> str | None:
    """The message that it replies to, or the interaction that it responds to."""
    replied_to = (message.get("message_reference") or {}).get("message_id")
    return replied_to or (message.get("interaction_metadata") or {}).get("id")
