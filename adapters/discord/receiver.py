"""The receiving half: the gateway's events, passed to the bot in the order in which each user made them."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, MutableMapping
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from typing import Any, NoReturn
from weakref import WeakValueDictionary

import discord
from cachetools import TTLCache

from adapters.discord.address import unacknowledged
from adapters.discord.catch_up import OUTAGES, CatchUp, DirectChannels
from adapters.discord.commands import Descriptions, command_tree
from adapters.discord.controls import action_in, modal_of
from adapters.discord.language import locale_of
from adapters.discord.limits import Call
from adapters.discord.rest import WRONG_TOKEN, Rest, reads_everything
from adapters.discord.translate import Translator, is_ephemeral, is_readable, replied_to
from bot.app import Bot
from bot.domain.errors import SetupError
from bot.domain.events import Reply, Unavailable, Undeliverable
from bot.locale import gettext, marked, speaking
from bot.present.controls import form_for
from bot.tools.access import is_heard

log = logging.getLogger(__name__)

STORE_SECONDS = 1  # of the three that Discord allows for an acknowledgement
NO_INTENT = (
    "Discord refused the message-content intent. Turn it on in the developer portal, under Bot > Privileged Gateway "
    "Intents, or remove discord.message_content and discord.open_channels."
)
MORE_SHARDS = "Discord needs more shards for this many servers. Set discord.shard_count as `scoopsie doctor` says."
REFUSALS = {4004: WRONG_TOKEN, 4010: MORE_SHARDS, 4011: MORE_SHARDS, 4014: NO_INTENT}
FRESH_EDIT = timedelta(minutes=10)  # a pin or a link's preview is an update too, and carries the time of any old edit
WITHHELD = marked("Discord hid that message's text from me. Please mention me (not my role) in it, or use `/ask`.")
PING_WORKS = marked("Replying with the ping on works too.")
NOT_HERE = marked("Sorry, I can't answer you here.")
NOT_TAKEN = marked("Sorry, I couldn't take that just now. Please try again.")


class Receiver:
    def __init__(self, bot: Bot, rest: Rest) -> None:
        self._bot, self._rest, self._client = bot, rest, rest.client
        self._translate, self._direct_channels = Translator(bot, rest), DirectChannels(bot.storage.bookmarks)
        section = bot.settings.discord
        shards = section.shard_ids or range(section.shard_count or 1)
        self._shards = {shard: CatchUp(shard, rest, bot.storage.bookmarks, self._take) for shard in shards}
        self._orders: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._hinted: MutableMapping[str, bool] = TTLCache(1_000, 60)
        self._commands = command_tree(self._client, bot.commands.listed, self._acknowledge, bool(bot.settings.store))
        self._tasks: list[asyncio.Task[None]] = []

    @property
    def connected(self) -> bool:
        return all(shard.connected for shard in self._shards.values())

    @asynccontextmanager
    async def listening(self) -> AsyncIterator["Receiver"]:
        for shard in self._shards.values():
            await shard.load()
            self._spawn(shard.keep_up())
        if 0 in self._shards:
            self._spawn(self._register_commands())
        self._client.event(self.on_message)
        self._client.event(self.on_raw_message_edit)
        self._client.event(self.on_interaction)
        for event in ("connect", "resumed", "disconnect"):
            name = f"on_shard_{event}" if self._client.shard_count else f"on_{event}"
            setattr(self._client, name, self._to_shard(f"on_{event}"))
        try:
            yield self
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    def connect(self) -> None:
        self._spawn(self._client.connect())

    async def failure(self) -> NoReturn:
        try:
            await asyncio.gather(*map(asyncio.shield, self._tasks))
        except discord.PrivilegedIntentsRequired:
            raise SetupError(NO_INTENT) from None
        except discord.ConnectionClosed as closed:
            unknown = f"Discord closed the gateway with code {closed.code}. Check the [discord] settings."
            raise SetupError(REFUSALS.get(closed.code, unknown)) from None
        except AttributeError:  # discord.py tries to resume even a connection that it never made
            if not math.isnan(self._client.latency):  # so there was one
                raise
        where = self._bot.settings.discord.gateway_url
        raise SetupError(f"Cannot reach Discord's gateway at {where}. Check the network and discord.gateway_url.")

    async def on_message(self, message: discord.Message) -> None:
        shard = self._shards.get(message.guild.shard_id if message.guild else 0) or next(iter(self._shards.values()))
        await shard.arrive(message, self._order(message.author.id) if self._translate.may_concern_us(message) else None)

    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        """A mention may have been added. If the message was answered already, the journal drops it as a repeat."""
        message = edit.message
        fresh = message.edited_at and discord.utils.utcnow() - message.edited_at < FRESH_EDIT
        if fresh and self._translate.calls_us_in_a_server(message):
            try:
                async with self._order(message.author.id):
                    await self._take(message, False)
            except OUTAGES as error:
                log.warning("An edited Discord message could not be taken: %s", type(error).__name__)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Slash commands come through their tree instead."""
        is_press = interaction.type is discord.InteractionType.component
        if is_press and form_for(action_in(interaction)):
            await self._open_form(interaction)
        elif is_press or interaction.type is discord.InteractionType.modal_submit:
            await self._acknowledge(interaction, "")

    async def _open_form(self, interaction: discord.Interaction) -> None:
        action = action_in(interaction)
        with speaking(await locale_of(self._bot, interaction.user.id, interaction.locale.value)):
            form = form_for(action)
        try:
            if form:
                await interaction.response.send_modal(modal_of(form, action))
        except OUTAGES as error:
            log.warning("A form could not be opened: %s", type(error).__name__)

    async def _acknowledge(self, interaction: discord.Interaction, words: str) -> None:
        """Store it, then acknowledge it; or the other way round, if storing takes too long."""
        acknowledged = unacknowledged.setdefault(interaction.token, asyncio.Event())
        storing = asyncio.create_task(self._take_interaction(interaction, words))
        try:
            await asyncio.wait([storing], timeout=STORE_SECONDS)
            await interaction.response.defer(ephemeral=is_ephemeral(interaction))
        except OUTAGES as error:
            log.warning("An interaction could not be acknowledged: %s", type(error).__name__)
        finally:
            acknowledged.set()
            unacknowledged.pop(interaction.token, None)
        if apology := await storing:
            locale = await locale_of(self._bot, interaction.user.id, interaction.locale.value)
            with suppress(*OUTAGES), speaking(locale):
                await interaction.followup.send(gettext(apology), ephemeral=True)

    async def _take(self, message: discord.Message, late: bool) -> None:
        if not message.guild:
            await self._direct_channels.note(message.channel.id)
        if (incoming := await self._translate.message(message)) is None:
            return
        if incoming.place.direct or is_readable(message) or reads_everything(self._bot.settings):
            await self._bot.accept(replace(incoming, written=message.created_at.timestamp()) if late else incoming)
        elif is_heard(incoming, self._bot.settings) and incoming.user.id not in self._hinted:
            self._hinted[incoming.user.id] = True
            with speaking(await locale_of(self._bot, message.author.id)):
                advice = Reply(self._advice(message))
            # The advice has a key of its own, so that the message is still answered if a mention is edited in.
            await self._bot.announce(replace(incoming, key=f"{incoming.key} advice"), advice)

    def _advice(self, message: discord.Message) -> str:
        """A reply's ping shows its text only under an ordinary message of the bot's, not under a command's response."""
        earlier = replied_to(message)
        ping_works = earlier and earlier.author.id == self._rest.me and not earlier.interaction_metadata
        return f"{gettext(WITHHELD)} {gettext(PING_WORKS)}" if ping_works else gettext(WITHHELD)

    async def _take_interaction(self, interaction: discord.Interaction, words: str) -> str:
        """Return what to say if the bot will not answer."""
        async with self._order(interaction.user.id):
            try:
                incoming = await self._translate.interaction(interaction, words)
            except OUTAGES:
                return NOT_TAKEN
            await self._bot.accept(incoming)
        return "" if is_heard(incoming, self._bot.settings) else NOT_HERE

    async def _register_commands(self) -> None:
        await self._commands.set_translator(Descriptions())
        try:
            async with self._rest.calling(Call("register commands")):
                await self._commands.sync()
        except (Unavailable, Undeliverable) as error:
            log.warning("Slash commands were not registered, and typed ones still work. Restart to retry: %s", error)

    def _order(self, user: int) -> asyncio.Lock:
        return self._orders.setdefault(user, asyncio.Lock())

    def _to_shard(self, method: str) -> Callable[[int], Awaitable[None]]:
        async def handle(shard: int = 0) -> None:
            await getattr(self._shards[shard], method)()

        return handle

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.append(asyncio.create_task(work))
