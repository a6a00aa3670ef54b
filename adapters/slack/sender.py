"""The sending half: posts, streams and edits, over REST alone. A reference reads CHANNEL:TS."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from cachetools import LRUCache

from adapters.slack import files
from adapters.slack.api import Api, Json, Refused
from adapters.slack.text import MARKDOWN, content, key_in, metadata, notification, settled, trimmings
from bot.delivery.posts import key_of
from bot.delivery.sender import Gone, Post
from bot.domain.events import Delivery, Unavailable, Undeliverable
from bot.domain.incoming import Attachment, Incoming, Remark

log = logging.getLogger(__name__)

COMMAND = "slack:command:"  # how a slash command's key starts
FIXED = "fixed"  # the reference of what cannot be edited: an ephemeral message, or a file
PAGES_SEARCHED = 10
SEE_DIRECT_MESSAGES = "I've sent you a direct message."
NO_FILE = "Sorry, I could not send you the file. Please tell the staff."


class SlackSender:
    dialect = MARKDOWN
    pace = 0.8  # a stream's appends, at 100 a minute
    working_lasts = 100.0
    shows_steps = ends_drafts = True

    def __init__(self, api: Api) -> None:
        self.api = api
        self._streams: LRUCache[str, str] = LRUCache(1_000)  # what each of this process's open streams shows
        self._direct: LRUCache[str, str] = LRUCache(5_000)  # each user's direct-message channel

    def answers_privately(self, to: Incoming) -> bool:
        return bool(to.press) or to.key.startswith(COMMAND)

    async def read_thread(self, to: Incoming) -> list[Remark]:
        return []

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        return await files.download(self.api, attachment.url, limit)

    async def working(self, to: Incoming, status: str) -> None:
        method, status = "assistant.threads.setStatus", f"is working: {status[:80]}" if status else "is thinking…"
        # Only a reply clears a status, and a press may be answered by its card alone.
        if to.place.thread and not to.press and self.api.can_spare(method):
            await self.api.write(method, channel_id=to.place.channel, thread_ts=to.place.thread, status=status)

    async def post(self, to: Incoming, post: Post) -> str:
        if post.draft:
            return await self._start_draft(to, post)
        if post.private or to.private:
            return await self._post_privately(to, post)
        try:
            return await self._post(to.place.channel, to.place.thread, post)
        except Refused as error:
            if not to.address:  # a post for staff, which has no asker
                raise
            log.warning("Answering by direct message. %s", error)
            return await self._post_privately(to, post)

    async def edit(self, to: Incoming, reference: str, post: Post) -> None:
        if reference == FIXED:
            raise Gone("An ephemeral message cannot be edited")
        if reference in self._streams and await self._continue_stream(reference, post):
            return
        if post.draft:
            self._spare("chat.update")
        try:
            await self._rewrite(reference, post)
        except Refused as error:
            raise Gone(str(error)) from None

    async def delete(self, to: Incoming, reference: str) -> None:
        if reference != FIXED:
            if self._streams.pop(reference, None):
                await self._stop(reference)
            await self.api.write("chat.delete", **_message(reference))

    async def find(self, to: Incoming, posts: Mapping[str, Post | None], private: bool) -> dict[str, str]:
        found: dict[str, str] = {}
        try:
            private = private or to.private
            channel, thread = (await self._direct_channel(to), "") if private else (to.place.channel, to.place.thread)
            for message in await self._said_since(to.address.get("ts", ""), channel, thread):
                titles = [file.get("title", "").rpartition(" ")[2] for file in message.get("files", ())]
                key = key_in(message) or next(iter(titles), "" if private else _stream_key(to))
                if key in posts:
                    found.setdefault(key, f"{channel}:{message['ts']}")
        except Refused as error:
            log.warning("A reply may be repeated, because its first copy cannot be looked for. %s", error)
        return found

    async def _said_since(self, ts: str, channel: str, thread: str) -> list[Json]:
        method, cursor = "conversations.replies" if thread else "conversations.history", ""
        said: list[Json] = []
        for _ in range(PAGES_SEARCHED if ts else 1):
            page = await self.api.ask(
                method, channel=channel, ts=thread, oldest=ts, cursor=cursor, limit=200, include_all_metadata=True
            )
            said += [each for each in page["messages"] if self.api.wrote(each) and each["ts"] > ts]
            if not (cursor := (page["response_metadata"] or {}).get("next_cursor", "")):
                break
        return said

    async def _start_draft(self, to: Incoming, post: Post) -> str:
        if to.private:
            raise Undeliverable("an ephemeral message has no drafts")
        if post.key == _stream_key(to) and self.api.can_spare("chat.startStream", "chat.stopStream"):
            if not (text := settled(post.text)):
                raise Unavailable("Too little to show yet", self.pace)
            _, team, user = to.user.id.split(":")
            try:
                started = await self.api.write(
                    "chat.startStream",
                    channel=to.place.channel,
                    thread_ts=to.place.thread,
                    recipient_team_id=team,
                    recipient_user_id=user,
                    markdown_text=text,
                    unfurl_links=False,
                    unfurl_media=False,
                )
            except (Refused, Unavailable) as error:
                if isinstance(error, Unavailable) and not error.retry_after:
                    raise  # it may have begun
            else:
                self._streams[reference := f"{to.place.channel}:{started['ts']}"] = text
                return reference
        self._spare("chat.update")  # which its final text will need
        return await self._post(to.place.channel, to.place.thread, post)

    async def _continue_stream(self, reference: str, post: Post) -> bool:
        """Add what is new and return True, or else end the stream, so that its message can be rewritten."""
        text = settled(post.text) if post.draft else post.text
        extends = text.startswith(self._streams[reference])
        if post.draft:
            if self._streams[reference].startswith(text):
                return True
            self._spare("chat.appendStream" if extends else "chat.update")
        more = text[len(self._streams.pop(reference)) :]  # after a failure, what it shows is unknown
        with suppress(Refused, Unavailable):
            if extends and post.draft:
                await self.api.write("chat.appendStream", markdown_text=more, **_message(reference))
                self._streams[reference] = text
                return True
            if extends:
                ending = {"markdown_text": more or None, "blocks": trimmings(post) or None, "metadata": metadata(post)}
                await self.api.write("chat.stopStream", **ending, **_message(reference))
                return True
            await self._stop(reference)
        return False

    async def _rewrite(self, reference: str, post: Post) -> None:
        try:
            await self._send("chat.update", post, **_message(reference))
        except Refused as error:
            if error.code != "streaming_state_conflict":
                raise
            await self._stop(reference)
            await self._send("chat.update", post, **_message(reference))

    async def _stop(self, reference: str) -> None:
        with suppress(Refused):  # it has expired, or the user has stopped it
            await self.api.write("chat.stopStream", **_message(reference))

    async def _post_privately(self, to: Incoming, post: Post) -> str:
        """By direct message, which lasts and can become a receipt. A press or a command gets an ephemeral."""
        lasting = post.file or any(button.style == "primary" for button in post.buttons)
        if self.answers_privately(to) and not lasting:
            with suppress(Refused):
                return await self._whisper(to, post)
        try:
            reference = await self._post(channel := await self._direct_channel(to), "", post)
        except Refused as error:
            log.warning("Answering with an ephemeral message. %s", error)
            return await self._whisper(to, Post(post.key, NO_FILE) if post.file else post)
        if self.answers_privately(to) and channel != to.place.channel:
            with suppress(Refused, Unavailable):
                await self._whisper(to, Post(post.key, SEE_DIRECT_MESSAGES))
        return reference

    async def _whisper(self, to: Incoming, post: Post) -> str:
        where = {"channel": to.place.channel, "thread_ts": to.place.thread or None, "user": to.user.platform_id}
        await self._send("chat.postEphemeral", post, metadata=None, **where)
        return FIXED

    async def _post(self, channel: str, thread: str, post: Post) -> str:
        if post.file:  # an upload takes no metadata, so its title carries the key
            await files.upload(self.api, post.file, f"{post.file.name} {post.key}", notification(post), channel, thread)
            return FIXED
        return await self._send("chat.postMessage", post, channel=channel, thread_ts=thread or None)

    async def _send(self, method: str, post: Post, **where: str | None) -> str:
        try:
            sent = await self.api.write(method, **content(post) | where)
        except Refused as error:
            if error.code != "invalid_blocks" or not post.images:
                raise
            return await self._send(method, replace(post, images=()), **where)  # Slack could not fetch one
        return f"{sent['channel']}:{sent['ts']}"

    async def _direct_channel(self, to: Incoming) -> str:
        user = to.user.platform_id
        if user not in self._direct:
            try:
                self._direct[user] = (await self.api.ask("conversations.open", users=user))["channel"]["id"]
            except Refused:
                return user  # enough to post to, though not to search or upload
        return self._direct[user]

    def _spare(self, method: str) -> None:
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
