"""Write one message, through its channel or an interaction's token. What Discord refuses of it is left out."""

import asyncio
import gzip
import logging
import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from io import BytesIO
from typing import cast

import discord

from adapters.discord.address import unacknowledged
from adapters.discord.body import Body, body_of, drawn_bodies, shows
from adapters.discord.limits import Call
from adapters.discord.rest import Refused, Rest
from bot.delivery.sender import NotDrawn, Post
from bot.domain.events import File

log = logging.getLogger(__name__)
Send = Callable[[Body, list[discord.File]], Awaitable[discord.Message]]

NO_PERMISSION, INVALID_BODY, NO_HISTORY, BLOCKED_LINK = 50013, 50035, 160002, 240000
AUTOMOD = 200000
OF_CONTENT = (INVALID_BODY, BLOCKED_LINK, AUTOMOD)  # refusals that another form of the same post may escape
FILE_BYTES = 10 * 2**20


class _Original:
    """Discord's name for an interaction's own response, passed where discord.py documents only a message's id.

    The documented way needs the live interaction, which a worker or a restarted bot lacks. This is no plain string,
    because discord.py would percent-encode the @.
    """

    def __str__(self) -> str:
        return "@original"


ORIGINAL = cast(int, _Original())


class Writer:
    def __init__(self, rest: Rest) -> None:
        self._rest = rest

    async def create(self, channel: str, post: Post, reply_to: str = "") -> discord.Message:
        place = self._rest.channel(channel)
        question = place.get_partial_message(int(reply_to)).to_reference(fail_if_not_exists=False) if reply_to else None

        async def send(body: Body, files: list[discord.File]) -> discord.Message:
            reference = cast(discord.MessageReference, question)  # its overloads leave out the default, None
            message: discord.Message = await place.send(**body.to_send(files), nonce=post.key, reference=reference)
            return message

        try:
            message = await self._write(Call("post", channel, optional=post.draft), post, send)
        except Refused as refusal:
            if refusal.code != NO_HISTORY or not reply_to:
                raise
            log.warning("Posting a plain message in place of a reply in channel %s: %s", channel, refusal)
            return await self.create(channel, post)
        if not shows(message, post):  # the nonce brought back an earlier draft
            await self.edit(str(message.channel.id), message.id, post)
        return message

    async def edit(self, channel: str, message: int, post: Post, is_drawn: bool = False) -> None:
        posted = self._rest.channel(channel).get_partial_message(message)

        async def send(body: Body, files: list[discord.File]) -> discord.Message:
            edited = await posted.edit(**body.to_edit(files))
            if body.embeds and edited.flags.suppress_embeds:  # only a whole message can have its draft's flag lifted
                return await edited.edit(embeds=body.embeds, suppress=False)
            return edited

        await self._rewrite(Call("edit", channel, optional=post.draft), post, send, is_drawn)

    async def delete(self, channel: str, message: int) -> None:
        async with self._rest.calling(Call("delete", channel)):
            await self._rest.channel(channel).get_partial_message(message).delete()

    async def follow_up(self, token: str, post: Post) -> discord.Message:
        webhook = await self._webhook(token)

        async def send(body: Body, files: list[discord.File]) -> discord.Message:
            message: discord.Message = await webhook.send(**body.to_send(files), ephemeral=post.private, wait=True)
            return message

        return await self._write(Call("follow up", token=token, optional=post.draft), post, send)

    async def edit_by_token(self, token: str, message: int, post: Post, is_drawn: bool = False) -> discord.Message:
        webhook = await self._webhook(token)

        async def send(body: Body, files: list[discord.File]) -> discord.Message:
            return await webhook.edit_message(message, **body.to_edit(files))

        return await self._rewrite(Call("edit by token", token=token, optional=post.draft), post, send, is_drawn)

    async def delete_by_token(self, token: str, message: int) -> None:
        webhook = await self._webhook(token)
        async with self._rest.calling(Call("delete by token", token=token)):
            await webhook.delete_message(message)

    async def _webhook(self, token: str) -> discord.Webhook:
        if acknowledged := unacknowledged.get(token):
            await acknowledged.wait()
        client = self._rest.client
        webhook = discord.Webhook.partial(client.application_id or 0, token, client=client)
        webhook.type = discord.WebhookType.application  # as an interaction's is, so that it may be ephemeral
        return webhook

    async def _rewrite(self, call: Call, post: Post, send: Send, is_drawn: bool) -> discord.Message:
        """A message that was once drawn can never have `content` again, so plain text is drawn on it too."""
        if post.blocks or not is_drawn:
            try:
                return await self._write(call, post, send)
            except Refused as refusal:
                if refusal.code != INVALID_BODY:  # only a press tells us beforehand that its message is drawn
                    raise
        return await self._draw(call, replace(post, blocks=(post.text,)), send)

    async def _write(self, call: Call, post: Post, send: Send) -> discord.Message:
        if not post.blocks:
            return await self._write_text(call, post, send)
        try:
            return await self._draw(call, post, send)
        except Refused as refusal:
            raise (NotDrawn(str(refusal)) if refusal.code in OF_CONTENT else refusal) from None

    async def _draw(self, call: Call, post: Post, send: Send) -> discord.Message:
        """A refused picture never costs the card."""
        bodies = drawn_bodies(post)
        for body in bodies:
            try:
                async with self._rest.calling(call):
                    return await send(body, [])
            except Refused as refusal:
                if body is bodies[-1] or refusal.code not in (NO_PERMISSION, *OF_CONTENT):
                    raise
                log.warning("Leaving the pictures out of a message: %s", refusal)
        raise Refused(INVALID_BODY, "This is more than a drawn message holds")

    async def _write_text(self, call: Call, post: Post, send: Send) -> discord.Message:
        """A refused image never costs the answer."""
        body, file = body_of(post), await _within_limit(post.file)
        while True:
            try:
                async with self._rest.calling(call):
                    return await send(body, [discord.File(BytesIO(file.content), file.name)] if file else [])
            except Refused as refusal:
                if not body.embeds or refusal.code not in (NO_PERMISSION, INVALID_BODY, BLOCKED_LINK):
                    raise
                log.warning("Leaving an image out of a message: %s", refusal)
                body = replace(body, embeds=_not_refused(body.embeds, refusal))


def _not_refused(embeds: list[discord.Embed], refusal: Refused) -> list[discord.Embed]:
    """Those that the refusal does not name, as in "embeds.0.image.url"; or none, if it names none."""
    named = re.findall(r"embeds\.(\d+)", refusal.fields)
    rest = [embed for number, embed in enumerate(embeds) if str(number) not in named]
    return rest if len(rest) < len(embeds) else []


async def _within_limit(file: File | None) -> File | None:
    if file and len(file.content) > FILE_BYTES:
        return File(f"{file.name}.gz", await asyncio.to_thread(gzip.compress, file.content))
    return file
