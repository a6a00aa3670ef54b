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
from adapters.discord.body import Body, body_of, shows
from adapters.discord.limits import Call
from adapters.discord.rest import Refused, Rest
from bot.delivery.sender import Post
from bot.domain.events import File

log = logging.getLogger(__name__)
Send = Callable[[Body, list[discord.File]], Awaitable[discord.Message]]

NO_PERMISSION, INVALID_BODY, NO_HISTORY, BLOCKED_LINK = 50013, 50035, 160002, 240000
FILE_BYTES = 10 * 2**20


class _Original:
    """Discord's name for an interaction's own response, passed where discord.py documents only a message's id.

    Its documented way needs the live interaction, which a worker or a restarted bot lacks. It would escape a string.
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
            return await place.send(
                body.content,
                embeds=body.embeds,
                view=body.view,
                files=files,
                suppress_embeds=not body.embeds,
                nonce=post.key,
                reference=cast(discord.MessageReference, question),  # its overloads leave out the default, None
            )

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

    async def edit(self, channel: str, message: int, post: Post) -> None:
        posted = self._rest.channel(channel).get_partial_message(message)

        async def send(body: Body, files: list[discord.File]) -> discord.Message:
            edited = await posted.edit(content=body.content, embeds=body.embeds, view=body.view, attachments=files)
            if body.embeds and edited.flags.suppress_embeds:  # only a whole message can have its draft's flag lifted
                return await edited.edit(embeds=body.embeds, suppress=False)
            return edited

        await self._write(Call("edit", channel, optional=post.draft), post, send)

    async def delete(self, channel: str, message: int) -> None:
        async with self._rest.calling(Call("delete", channel)):
            await self._rest.channel(channel).get_partial_message(message).delete()

    async def follow_up(self, token: str, post: Post) -> discord.Message:
        webhook = await self._webhook(token)

        async def send(body: Body, files: list[discord.File]) -> discord.Message:
            return await webhook.send(
                body.content,
                embeds=body.embeds,
                view=body.view,
                files=files,
                suppress_embeds=not body.embeds,
                ephemeral=post.private,
                wait=True,
            )

        return await self._write(Call("follow up", token=token, optional=post.draft), post, send)

    async def edit_by_token(self, token: str, message: int, post: Post) -> discord.Message:
        webhook = await self._webhook(token)

        async def send(body: Body, files: list[discord.File]) -> discord.Message:
            return await webhook.edit_message(
                message, content=body.content, embeds=body.embeds, view=body.view, attachments=files
            )

        return await self._write(Call("edit by token", token=token, optional=post.draft), post, send)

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

    async def _write(self, call: Call, post: Post, send: Send) -> discord.Message:
        """Every post and edit passes here, so that a refused image never costs the answer."""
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
