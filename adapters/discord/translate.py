"""Discord's messages and interactions as the core's Incoming."""

from contextlib import suppress
from typing import Any

import discord

from adapters.discord.address import Address, key_for, reference_to
from adapters.discord.controls import action_in, fields_in
from adapters.discord.people import People
from adapters.discord.rest import Rest
from adapters.discord.words import WRITTEN, called, decode, names_in, text_of
from bot.app import Bot
from bot.domain.incoming import Attachment, Incoming, Place
from bot.language.answers import plain_answer

ANSWERED_IN_PUBLIC = ("ask", "panel")


class Translator:
    def __init__(self, bot: Bot, rest: Rest) -> None:
        self._settings, self._journal, self._rest = bot.settings.discord, bot.journal, rest
        self._people = People(bot.settings, rest)

    def may_concern_us(self, message: discord.Message) -> bool:
        """A quick look, which most of a server's chatter fails."""
        if message.author.bot or message.webhook_id or message.type not in WRITTEN:
            return False
        return not _server_of(message) or self._calls_us(message) or is_readable(message)

    def calls_us_in_a_server(self, message: discord.Message) -> bool:
        return self.may_concern_us(message) and bool(_server_of(message)) and self._calls_us(message)

    async def message(self, message: discord.Message) -> Incoming | None:
        """None for what was not said to the bot."""
        if not self.may_concern_us(message):
            return None
        server, called_us = _server_of(message), self._calls_us(message)
        starts_thread = self._settings.threads and message.channel.type is discord.ChannelType.text
        place = await self._place(message.channel.id, server, message.channel, message.id if starts_thread else None)
        if not (place.direct or called_us or await self._needs_no_mention(message, place)):
            return None
        own = self._own_ids(message.guild)
        earlier = await self._fetch_replied_to(message)
        names = names_in(message) | (names_in(earlier) if earlier else {})
        text = decode(message.content, own, message.guild, names)
        forwarded = (earlier or message).message_snapshots
        quoted = [text_of(earlier)] if earlier else [text_of(each) for each in forwarded]
        files = [*message.attachments, *(file for each in forwarded for file in each.attachments)]
        return Incoming(
            key_for(message.id),
            await self._people.user(message.author, server, fresh=plain_answer(text) == "yes"),
            place,
            text,
            quote=decode("\n".join(quoted), own, message.guild, names),
            replies_to=reference_to(message.channel.id, earlier.id) if earlier else _starter(place),
            attachments=tuple(map(_attachment, files)),
            address=Address(str(message.id), str(message.channel.id), str(message.id)).stored(),
        )

    async def interaction(self, interaction: discord.Interaction, words: str) -> Incoming:
        data: dict[str, Any] = dict(interaction.data or {})
        server, channel, pressed = str(interaction.guild_id or ""), interaction.channel_id or 0, interaction.message
        names = {int(id): user["username"] for id, user in data.get("resolved", {}).get("users", {}).items()}
        words = decode(words, self._own_ids(interaction.guild), interaction.guild, names)
        text = "" if pressed else words if data["name"] == "ask" else f"/{data['name']} {words}".strip()
        private, token = is_ephemeral(interaction), interaction.token
        drawn = "yes" if pressed and pressed.flags.components_v2 else ""
        address = Address(str(interaction.id), str(channel), str(pressed.id) if pressed else "", token, drawn)
        return Incoming(
            key_for(interaction.id),
            await self._people.user(interaction.user, server, fresh=bool(pressed or plain_answer(text) == "yes")),
            await self._place(channel, server, interaction.channel),
            text,
            press=action_in(interaction),
            fields=fields_in(interaction),
            locale=interaction.locale.value,
            replies_to=reference_to(channel, pressed.id, token if private else "") if pressed else "",
            address=address.stored(),
            private=private,
            awaited=not pressed,
        )

    async def _place(self, id: int, server: str, channel: object, new_thread: int | None = None) -> Place:
        if not server:
            return Place("discord", str(id), direct=True)
        if channel is None or isinstance(channel, discord.PartialMessageable):
            with suppress(discord.Forbidden, discord.NotFound):
                channel = await self._rest.client.fetch_channel(id)
        if not isinstance(channel, discord.Thread):
            return Place("discord", str(id), server, str(new_thread or ""))
        if channel.is_private():
            return Place("discord", str(id), server, str(id), in_thread=True, parent=str(channel.parent_id))
        return Place("discord", str(channel.parent_id), server, str(id), in_thread=True)

    def _own_ids(self, server: discord.Guild | None) -> set[int]:
        """Autocomplete often picks the role that Discord names after the bot."""
        role = server and server.self_role
        return {self._rest.me, role.id} if role else {self._rest.me}

    def _calls_us(self, message: discord.Message) -> bool:
        if (earlier := replied_to(message)) and earlier.author.id == self._rest.me:
            return True
        listed = {user.id for user in message.mentions} | {role.id for role in message.role_mentions}
        written = called(message.content)
        # What Discord lists and the text lacks is a reply's ping, or a mention in text that is withheld.
        unwritten = {id for id in listed if str(id) not in message.content}
        return bool(listed or written) and not self._own_ids(message.guild).isdisjoint(written | unwritten)

    async def _needs_no_mention(self, message: discord.Message, place: Place) -> bool:
        """True in an open channel, or in a thread where this user talks with the bot, unless it is for someone else."""
        earlier = replied_to(message)
        if called(message.content) or (earlier and earlier.author != message.author):
            return False
        if str(message.channel.id) in self._settings.open_channels:
            return True
        conversation = f"discord:{message.author.id} {place.channel}"
        return place.in_thread and await self._journal.knows_thread(place.thread, conversation)

    async def _fetch_replied_to(self, message: discord.Message) -> discord.Message | None:
        reference = message.reference
        if not reference or not reference.message_id or reference.type is discord.MessageReferenceType.forward:
            return None
        if reference.resolved is None:
            with suppress(discord.HTTPException):
                return await message.channel.fetch_message(reference.message_id)
        return replied_to(message)


def replied_to(message: discord.Message) -> discord.Message | None:
    """None unless Discord sent the earlier message along with this one."""
    earlier = message.reference and message.reference.resolved
    return earlier if isinstance(earlier, discord.Message) else None


def is_readable(message: discord.Message) -> bool:
    """Without the message-content intent, most messages in a server arrive empty."""
    return bool(message.content or message.attachments or any(map(text_of, message.message_snapshots)))


def is_ephemeral(interaction: discord.Interaction) -> bool:
    if interaction.message:
        return interaction.message.flags.ephemeral
    return bool(interaction.guild_id) and dict(interaction.data or {}).get("name") not in ANSWERED_IN_PUBLIC


def _attachment(file: discord.Attachment) -> Attachment:
    return Attachment(file.filename, file.url, file.size, file.content_type or "")


def _server_of(message: discord.Message) -> str:
    return str(message.guild.id if message.guild else getattr(message.channel, "guild_id", None) or "")


def _starter(place: Place) -> str:
    """A thread has the id of the message that it grew from."""
    return reference_to(place.channel, place.thread) if place.in_thread else ""
