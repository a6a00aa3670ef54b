"""The sending half: posts, streams and edits, over REST alone. A reference reads CHANNEL:TS."""

import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

from cachetools import LRUCache

from adapters.slack import files, history
from adapters.slack.api import Api, Refused, is_rate_limit
from adapters.slack.blocks import NO_PREVIEWS, fits, key_in, stream_ending
from adapters.slack.people import People, team_in
from adapters.slack.private import Private
from adapters.slack.showing import FIXED, post_in, replace_pressed, send
from adapters.slack.status import Status
from adapters.slack.text import MARKDOWN, settled, without_table_head
from bot.delivery.posts import key_of
from bot.delivery.sender import Gone, Post
from bot.domain.events import Delivery, Unavailable, Undeliverable
from bot.domain.incoming import Attachment, Incoming, Remark
from bot.locale import gettext
from bot.present.view import Block

log = logging.getLogger(__name__)


class SlackSender:
    dialect = MARKDOWN
    pace = 0.8  # a stream's appends, at 100 a minute
    working_lasts = 3_000.0
    ends_drafts = True

    def __init__(self, api: Api, people: People) -> None:
        self.api, self._people, self._status = api, people, Status(api)
        self._streams: LRUCache[str, str] = LRUCache(1_000)  # what each of this process's open streams shows
        self._private = Private(api)

    def fits(self, blocks: Sequence[Block]) -> bool:
        return fits(blocks)

    def answers_privately(self, to: Incoming) -> bool:
        """What began with a press or a command left no message in the channel, so a pointer would answer nothing."""
        return "response_url" in to.address

    def posted_before(self, reference: str, message: Incoming) -> bool | None:
        if reference.startswith(FIXED) or not message.address.get("ts"):
            return None
        return Decimal(_message(reference)["ts"]) < Decimal(message.address["ts"])

    async def read_thread(self, to: Incoming) -> list[Remark]:
        return await history.read_thread(self.api, self._people, to)

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        return await files.download(self.api, attachment.url, limit)

    async def working(self, to: Incoming) -> None:
        await self._status.set(to, "processing")

    async def stop_working(self, to: Incoming) -> None:
        await self._status.set(to, "active")

    async def post(self, to: Incoming, post: Post) -> str:
        if post.draft:
            return await self._start_draft(to, self._presentable(post))
        if post.is_the_panel and not to.place.direct:
            return await self._post_panel(to, post)
        if post.private or to.private:
            return await self._private.post(to, post)
        try:
            return await post_in(self.api, to.place.channel, to.place.thread, post)
        except Refused as error:
            if not to.address:  # a post for staff, which has no asker
                raise
            log.warning("Answering by direct message. %s", error)
            return await self._private.post(to, post)

    async def edit(self, to: Incoming, reference: str, post: Post) -> None:
        post = self._presentable(post) if post.draft else post
        if reference in self._streams and await self._continue_stream(reference, post):
            return
        if post.draft:
            self._require_room_for("chat.update")
        try:
            if reference.startswith(FIXED):
                await self._private.edit_ephemeral(to, reference, post)
            else:
                await self._rewrite(to, reference, post)
        except Refused as error:
            raise Gone(str(error)) from None

    async def delete(self, to: Incoming, reference: str) -> None:
        if not reference.startswith(FIXED):
            if self._streams.pop(reference, None):
                await self._stop(reference)
            await self.api.write("chat.delete", **_message(reference))

    async def find(self, to: Incoming, posts: Mapping[str, Post | None], private: bool) -> dict[str, str]:
        found: dict[str, str] = {}
        if any(post and post.is_the_panel for post in posts.values()) and not to.place.direct:
            found = await self._find_in(to.place.channel, "", to)
        elif not (private or to.private):
            found = await self._find_in(to.place.channel, to.place.thread, to, unmarked=_stream_key(to))
        if to.address and not found.keys() & posts.keys():  # a reply that the channel refused went by DM
            found = await self._find_in(await self._private.direct_channel(to), "", to)
        return {key: reference for key, reference in found.items() if key in posts}

    async def _find_in(self, channel: str, thread: str, to: Incoming, unmarked: str = "") -> dict[str, str]:
        """The references of what the bot has said since the question, by key."""
        asked, found = to.address.get("ts", ""), dict[str, str]()
        try:
            async for page in history.pages(self.api, channel, thread, oldest=asked):
                for message in page:
                    if self.api.wrote(message) and message["ts"] > asked:
                        found.setdefault(key_in(message) or unmarked, f"{channel}:{message['ts']}")
                if not asked:  # with no time to start from, the latest page must do
                    break
        except Refused as error:
            log.warning("A reply may be repeated, because its first copy cannot be looked for. %s", error)
        return found

    async def _post_panel(self, to: Incoming, post: Post) -> str:
        """In the channel itself, for everyone, wherever and however it was asked for."""
        try:
            return await post_in(self.api, to.place.channel, "", post)
        except Refused as error:
            log.warning("The panel was not posted. %s", error)
            advice = gettext("I can't post in that channel. Invite me to it, and ask for the panel again.")
            return await self._private.post(to, Post(post.key, advice))

    def _presentable(self, draft: Post) -> Post:
        if not (text := without_table_head(draft.text)):
            raise Unavailable("Too little to show yet", self.pace)
        return replace(draft, text=text)

    async def _start_draft(self, to: Incoming, post: Post) -> str:
        if to.private:
            raise Undeliverable("an ephemeral message has no drafts")
        if post.key == _stream_key(to) and self.api.can_spare("chat.startStream", "chat.stopStream"):
            if not (text := settled(post.text)):
                raise Unavailable("Too little to show yet", self.pace)
            try:
                started = await self.api.write(
                    "chat.startStream",
                    channel=to.place.channel,
                    thread_ts=to.place.thread,
                    recipient_team_id=team_in(to.user.id),
                    recipient_user_id=to.user.platform_id,
                    markdown_text=text,
                    **NO_PREVIEWS,
                )
            except (Refused, Unavailable) as error:
                if isinstance(error, Unavailable) and not is_rate_limit(error):
                    raise  # it may have begun
            else:
                self._streams[reference := f"{to.place.channel}:{started['ts']}"] = text
                return reference
        self._require_room_for("chat.update")
        self.api.count("chat.update")  # which its final text will need
        return await post_in(self.api, to.place.channel, to.place.thread, post)

    async def _continue_stream(self, reference: str, post: Post) -> bool:
        """Add what is new and return True, or else end the stream, so that its message can be rewritten."""
        text = settled(post.text) if post.draft else post.text
        extends = text.startswith(self._streams[reference]) and not post.blocks
        if post.draft:
            if self._streams[reference].startswith(text):
                return True
            self._require_room_for("chat.appendStream" if extends else "chat.update")
        more = text[len(self._streams.pop(reference)) :]  # after a failure, what it shows is unknown
        with suppress(Refused, Unavailable):
            if extends and post.draft:
                await self.api.write("chat.appendStream", markdown_text=more, **_message(reference))
                self._streams[reference] = text
                return True
            if extends:
                ending = {"markdown_text": more or None} | stream_ending(post)
                await self.api.write("chat.stopStream", **ending, **_message(reference))
                return True
            await self._stop(reference)
        return False

    async def _rewrite(self, to: Incoming, reference: str, post: Post) -> None:
        try:
            await send(self.api, "chat.update", post, **_message(reference))
        except Refused as error:
            if error.code != "streaming_state_conflict":
                raise
            await self._stop(reference)
            await send(self.api, "chat.update", post, **_message(reference))
        except Unavailable as error:
            if not (is_rate_limit(error) and to.press and reference == to.replies_to):
                raise
            await replace_pressed(self.api, to.address["response_url"], post)  # which has no such limit

    async def _stop(self, reference: str) -> None:
        with suppress(Refused):  # it has expired, or the user has stopped it
            await self.api.write("chat.stopStream", **_message(reference))

    def _require_room_for(self, method: str) -> None:
        if not self.api.can_spare(method):
            raise Unavailable(f"{method} is kept for final answers", self.pace)


def _message(reference: str) -> dict[str, str]:
    channel, _, ts = reference.partition(":")
    return {"channel": channel, "ts": ts}


def _stream_key(to: Incoming) -> str:
    """The key of the one post that may be a stream, if any.

    A stream has no metadata until it stops. So a thread has streams for its owner alone, whose turns run one at a
    time, and an unmarked message there can only be the first part of the turn that is under way.
    """
    return key_of(Delivery(to), "0") if to.address.get("owns_thread") and to.place.thread else ""
