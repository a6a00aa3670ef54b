"""The calls that show a post, and what becomes of one that Slack will not draw."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from slack_sdk.errors import SlackObjectFormationError

from adapters.slack import files
from adapters.slack.api import Api, Refused
from adapters.slack.blocks import content, response, without_pictures
from adapters.slack.text import notification
from bot.delivery.sender import NotDrawn, Post

T = TypeVar("T")

FIXED = "fixed"  # begins the reference of an ephemeral message or a file, which chat.update cannot edit
# A response URL gives only a status, and answers 500 to a block that it does not know.
BAD_BLOCKS = ("invalid_blocks", "invalid_blocks_format", "msg_blocks_too_long", "msg_too_long", "400", "500")


async def post_in(api: Api, channel: str, thread: str, post: Post) -> str:
    if post.file:
        await files.upload(api, post.file, f"{post.file.name} {post.key}", notification(post), channel, thread)
        return FIXED
    return await send(api, "chat.postMessage", post, channel=channel, thread_ts=thread or None)


async def send(api: Api, method: str, post: Post, **where: str | None) -> str:
    """Return the message's reference."""
    sent = await _drawing(lambda post: api.write(method, **content(post) | where), post)
    return f"{sent['channel']}:{sent['ts']}"


async def respond(api: Api, response_url: str, post: Post, thread: str) -> None:
    """Show a new message to whoever pressed, or gave the command."""
    where = {"response_type": "ephemeral", "replace_original": False} | ({"thread_ts": thread} if thread else {})
    await _drawing(lambda post: api.respond(response_url, response(post) | where), post)


async def replace_pressed(api: Api, response_url: str, post: Post) -> None:
    await _drawing(lambda post: api.respond(response_url, response(post) | {"replace_original": True}), post)


async def _drawing(show: Callable[[Post], Awaitable[T]], post: Post) -> T:
    try:
        return await show(post)
    except (Refused, SlackObjectFormationError) as error:  # the SDK refuses what it knows that Slack would
        if isinstance(error, Refused) and error.code not in BAD_BLOCKS:
            raise
        if (bare := without_pictures(post)) != post:  # Slack refuses a message when it cannot fetch one of them
            return await _drawing(show, bare)
        if post.blocks:
            raise NotDrawn(str(error)) from None
        raise
