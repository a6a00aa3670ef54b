"""A discord.py client, whose calls fail in the core's terms."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from adapters.discord.limits import Call, Limits
from bot.domain.errors import SetupError
from bot.domain.events import Unavailable, Undeliverable
from bot.settings import Settings

WRONG_TOKEN = "Discord refused DISCORD_TOKEN. Copy a new one from the developer portal, under Bot > Reset Token."
NETWORK = (OSError, aiohttp.ClientError)
OPTIONAL_SECONDS, SECONDS = 3, 120
UNKNOWN_CHANNEL = 10003
PERMISSIONS = "Give the bot View Channel, Send Messages (in Threads), Create Public Threads, Embed Links, Attach Files."
FIXES = {
    50001: PERMISSIONS,
    50013: PERMISSIONS,
    50007: "The user can allow direct messages in the server's privacy settings.",
    160002: "Give the bot Read Message History.",
    160005: "Unlock the thread.",
    200000: "Exempt the bot's role from the server's AutoMod rules.",
    240000: "Remove the link that Discord blocks from the store's data.",
}


class Refused(Undeliverable):
    def __init__(self, code: int, text: str) -> None:
        cause, _, self.fields = text.partition("\n")  # the lines after the first name each invalid field
        super().__init__(f"{cause[:100].rstrip('.')} (Discord's error {code}). {FIXES.get(code, '')}".strip())
        self.code = code


def reads_everything(settings: Settings) -> bool:
    """Whether the bot asks for the privileged message-content intent."""
    return settings.discord.message_content or bool(settings.discord.open_channels)


class Rest:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._limits = settings, Limits()
        self.client = _client(settings, self._limits.trace)

    @property
    def me(self) -> int:
        return self.client.user.id if self.client.user else 0

    @asynccontextmanager
    async def logged_in(self) -> AsyncIterator["Rest"]:
        async with self.client:
            try:
                async with asyncio.timeout(30):
                    await self.client.login(self._settings.environment.get("DISCORD_TOKEN", "").removeprefix("Bot "))
            except discord.LoginFailure:
                raise SetupError(WRONG_TOKEN) from None
            except (*NETWORK, discord.HTTPException, ValueError, TypeError, KeyError) as error:
                where = f"{self._settings.discord.api_url} ({type(error).__name__})"
                raise SetupError(
                    f"Cannot log in to Discord at {where}. Check the network and discord.api_url."
                ) from None
            yield self

    def channel(self, id: str) -> discord.PartialMessageable:
        """It needs no gateway and no cache, so any process can reply."""
        if not id.isdecimal():
            raise Refused(UNKNOWN_CHANNEL, f"{id} is not the id of a channel")
        return self.client.get_partial_messageable(int(id))

    async def fetch_channel(self, id: str) -> object:
        async with self.calling(Call("read channel", id)):
            return await self.client.fetch_channel(self.channel(id).id)

    @asynccontextmanager
    async def calling(self, call: Call) -> AsyncIterator[None]:
        """Wait out rate limits. An optional call raises Unavailable instead, and never holds up another."""
        try:
            async with self._limits.watching(call), asyncio.timeout(OPTIONAL_SECONDS if call.optional else SECONDS):
                yield
        except discord.HTTPException as error:
            if error.status == 401 and not call.token:
                raise Unavailable(WRONG_TOKEN) from None
            if error.status == 429 or error.status >= 500:
                raise Unavailable(f"Discord answered {error.status}") from None
            raise Refused(error.code, error.text) from None
        except NETWORK as error:  # its text may hold a URL, and so an interaction's token
            raise Unavailable(f"Discord did not answer: {type(error).__name__}") from None


def _client(settings: Settings, trace: aiohttp.TraceConfig) -> discord.Client:
    section = settings.discord
    # Neither name is documented, but discord.py has no option for the addresses that api_url and gateway_url set.
    Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY = section.api_url.rstrip("/"), URL(section.gateway_url)
    for name in ("discord.http", "discord.webhook"):
        logging.getLogger(name).setLevel(logging.ERROR)  # below that, they quote URLs with interactions' tokens
    for name in ("discord.client", "discord.shard"):
        logging.getLogger(name).addFilter(_worth_logging)
    options: dict[str, Any] = {
        "intents": discord.Intents(guilds=True, messages=True, message_content=reads_everything(settings)),
        "allowed_mentions": discord.AllowedMentions.none(),  # for posts, edits and interactions alike
        "max_messages": None,
        "member_cache_flags": discord.MemberCacheFlags.none(),
        "http_trace": trace,
    }
    count, ids = section.shard_count, list(section.shard_ids or ())
    if any(not 0 <= shard < (count or 0) for shard in ids):
        raise SetupError("discord.shard_ids needs discord.shard_count, and each id must be from 0 to one less than it.")
    if count:
        return discord.AutoShardedClient(shard_count=count, shard_ids=ids or list(range(count)), **options)
    return discord.Client(**options)


def _worth_logging(record: logging.LogRecord) -> bool:
    """A lost connection needs no traceback, and this bot needs no voice libraries."""
    if record.exc_info and isinstance(record.exc_info[1], (*NETWORK, discord.ConnectionClosed)):
        record.exc_info = None
    return "voice will NOT be supported" not in str(record.msg)
