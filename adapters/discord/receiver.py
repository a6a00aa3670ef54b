"""The receiving half: the gateway's events, passed to the bot in the order in which each user made them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, MutableMapping
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Any, NoReturn
from weakref import WeakValueDictionary

import discord
from cachetools import TTLCache
from discord.http import Route

from adapters.discord.address import unacknowledged
from adapters.discord.catch_up import OUTAGES, CatchUp, DirectChannels
from adapters.discord.rest import WRONG_TOKEN, Rest, reads_everything
from adapters.discord.translate import Translator, is_ephemeral
from bot.app import Bot
from bot.domain.errors import SetupError
from bot.domain.events import Reply, Unavailable, Undeliverable
from bot.tools.access import is_heard

log = logging.getLogger(__name__)

STORE_SECONDS = 1  # of the three that Discord allows for an acknowledgement
NO_INTENT = (
    "Discord refused the message-content intent. Turn it on in the developer portal, under Bot > Privileged Gateway "
    "Intents, or remove discord.message_content and discord.open_channels."
)
MORE_SHARDS = "Discord needs more shards for this many servers. Set discord.shard_count as `scoopsie doctor` says."
REFUSALS = {4004: WRONG_TOKEN, 4010: MORE_SHARDS, 4011: MORE_SHARDS, 4014: NO_INTENT}
WITHHELD = "Discord hid that message's text from me. Please mention me (not my role), or reply with the ping on."
NOT_HERE = "Sorry, I can't answer you here."
NOT_TAKEN = "Sorry, I couldn't take that just now. Please try again."


class Receiver:
    def __init__(self, bot: Bot, rest: Rest) -> None:
        self._bot, self._rest, self._client = bot, rest, rest.client
        self._translate, self._direct_channels = Translator(bot, rest), DirectChannels(bot.storage.bookmarks)
        section = bot.settings.discord
        shards = section.shard_ids or range(section.shard_count or 1)
        self._shards = {shard: CatchUp(shard, rest, bot.storage.bookmarks, self._take) for shard in shards}
        self._orders: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._hinted: MutableMapping[str, bool] = TTLCache(1_000, 60)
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
            if self._client.ws:
                raise
        where = self._bot.settings.discord.gateway_url
        raise SetupError(f"Cannot reach Discord's gateway at {where}. Check the network and discord.gateway_url.")

    async def on_message(self, message: discord.Message) -> None:
        shard = self._shards.get(message.guild.shard_id if message.guild else 0) or next(iter(self._shards.values()))
        await shard.arrive(message, self._order(message.author.id) if self._translate.may_concern_us(message) else None)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Store it, then acknowledge it; or the other way round, if storing takes too long."""
        if interaction.type not in (discord.InteractionType.application_command, discord.InteractionType.component):
            return
        acknowledged = unacknowledged.setdefault(interaction.token, asyncio.Event())
        storing = asyncio.create_task(self._take_interaction(interaction))
        try:
            await asyncio.wait([storing], timeout=STORE_SECONDS)
            await interaction.response.defer(ephemeral=is_ephemeral(interaction))
        except OUTAGES as error:
            log.warning("An interaction could not be acknowledged: %s", type(error).__name__)
        finally:
            acknowledged.set()
            unacknowledged.pop(interaction.token, None)
        if apology := await storing:
            with suppress(*OUTAGES):
                await interaction.followup.send(apology, ephemeral=True)

    async def _take(self, message: discord.Message, late: bool) -> None:
        if not message.guild:
            await self._direct_channels.note(message.channel.id)
        if (incoming := await self._translate.message(message)) is None:
            return
        withheld = not (incoming.place.direct or message.content or reads_everything(self._bot.settings))
        if not withheld or message.attachments:
            await self._bot.accept(replace(incoming, written=message.created_at.timestamp()) if late else incoming)
        elif is_heard(incoming, self._bot.settings) and incoming.user.id not in self._hinted:
            self._hinted[incoming.user.id] = True
            await self._bot.announce(incoming, Reply(WITHHELD))

    async def _take_interaction(self, interaction: discord.Interaction) -> str:
        """Return what to say if the bot will not answer."""
        async with self._order(interaction.user.id):
            try:
                incoming = await self._translate.interaction(interaction)
            except OUTAGES:
                return NOT_TAKEN
            await self._bot.accept(incoming)
        return "" if is_heard(incoming, self._bot.settings) else NOT_HERE

    async def _register_commands(self) -> None:
        listed = [(command.name, command.description, command.argument) for command in self._bot.commands.listed]
        commands = [_command(*each) for each in [("ask", "Ask me anything", "question"), *listed]]
        try:
            route = Route("PUT", "/applications/{id}/commands", id=self._client.application_id)
            await self._rest.call(route, commands)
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


def _command(name: str, description: str, argument: str) -> dict[str, Any]:
    option = {"type": 3, "name": argument, "description": f"The {argument}", "required": name in ("ask", "remember")}
    return {
        "type": 1,
        "name": name,
        "description": description[:100],
        "options": [option] if argument else [],
        "contexts": [0, 1],  # servers and the bot's own direct messages: nowhere that others read unknown to it
        "integration_types": [0],
    }
