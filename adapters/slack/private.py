"""Posts for one person's eyes: direct messages, and ephemeral ones where they pressed or gave a command."""

import logging
from contextlib import suppress

from cachetools import LRUCache

from adapters.slack.api import Api, Refused, is_rate_limit
from adapters.slack.showing import FIXED, post_in, replace_pressed, respond, send
from bot.delivery.sender import Gone, NotDrawn, Post
from bot.domain.events import Unavailable, Undeliverable
from bot.domain.incoming import Incoming
from bot.domain.presses import Verb
from bot.locale import gettext

log = logging.getLogger(__name__)

COMMAND = "slack:command:"  # how a slash command's key starts


def ephemeral_reference(response_url: str) -> str:
    """The reference of a pressed ephemeral message, which only that press's response URL can edit."""
    return f"{FIXED} {response_url}"


class Private:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._direct: LRUCache[str, str] = LRUCache(5_000)  # each user's direct-message channel

    async def post(self, to: Incoming, post: Post) -> str:
        """All that follows a press stays where it was made. A command's card goes where a yes can be typed."""
        if _is_answered_in_place(to) and not post.file and (to.press or not post.asks_to_confirm):
            try:
                return await self._whisper(to, post)
            except NotDrawn:
                raise
            except Undeliverable as error:
                log.info("Answering by direct message. %s", error)
        try:
            reference = await post_in(self._api, channel := await self.direct_channel(to), "", post)
        except Refused as error:
            log.warning("Answering with an ephemeral message. %s", error)
            no_file = Post(post.key, gettext("Sorry, I could not send you the file. Please tell the staff."))
            return await self._whisper(to, no_file if post.file else post)
        if _is_answered_in_place(to) and channel != to.place.channel:
            with suppress(Undeliverable, Unavailable):
                await self._whisper(to, Post(post.key, gettext("I've sent you a direct message.")))
        return reference

    async def edit_ephemeral(self, to: Incoming, reference: str, post: Post) -> None:
        settles_a_card = to.pressed is not None and to.pressed.verb in (Verb.CONFIRM, Verb.CANCEL)
        if settles_a_card and to.replies_to.startswith(FIXED):  # this press has a newer response URL for the card
            reference = to.replies_to
        if not (response_url := reference.partition(" ")[2]):
            raise Gone("An ephemeral message cannot be edited until it is pressed")
        await replace_pressed(self._api, response_url, post)

    async def direct_channel(self, to: Incoming) -> str:
        user = to.user.platform_id
        if user not in self._direct:
            try:
                self._direct[user] = (await self._api.ask("conversations.open", users=user))["channel"]["id"]
            except Refused:
                return user  # enough to post to, though not to search or upload
        return self._direct[user]

    async def _whisper(self, to: Incoming, post: Post) -> str:
        """A response URL works where the bot is no member, and is outside the method's rate limit."""
        where = {"channel": to.place.channel, "thread_ts": to.place.thread or None, "user": to.user.platform_id}
        try:
            await send(self._api, "chat.postEphemeral", post, metadata=None, **where)
        except (Refused, Unavailable) as error:
            response_url = to.address.get("response_url")
            if not (response_url and (isinstance(error, Refused) or is_rate_limit(error))):
                raise
            await respond(self._api, response_url, post, to.place.thread)
        return FIXED


def _is_answered_in_place(to: Incoming) -> bool:
    return bool(to.press) or to.key.startswith(COMMAND)
