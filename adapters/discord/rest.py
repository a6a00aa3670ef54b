"""A discord.py client, and REST calls through it that fail in the core's terms."""

import asyncio
import gzip
import json
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from io import BytesIO
from typing import Any

import aiohttp
import discord
from cachetools import LRUCache
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from adapters.discord.limits import Limits
from bot.domain.errors import SetupError
from bot.domain.events import File, Unavailable, Undeliverable
from bot.settings import Settings

WRONG_TOKEN = "Discord refused DISCORD_TOKEN. Copy a new one from the developer portal, under Bot > Reset Token."
NETWORK = (OSError, aiohttp.ClientError)
OPTIONAL_SECONDS, SECONDS = 3, 120
FILE_BYTES = 10 * 2**20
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
    def __init__(self, error: discord.HTTPException) -> None:
        cause = error.text.partition("\n")[0][:100].rstrip(".")
        super().__init__(f"{cause} (Discord's error {error.code}). {FIXES.get(error.code, '')}".strip())
        self.code = error.code


def reads_everything(settings: Settings) -> bool:
    """Whether the bot asks for the privileged message-content intent."""
    return settings.discord.message_content or bool(settings.discord.open_channels)


class Rest:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._limits = settings, Limits()
        self.client = _client(settings, self._limits.trace)
        # discord.py keeps every channel's limits for five minutes, and walks them all at each new one.
        vars(self.client.http).update(_buckets=LRUCache(4096), _try_clear_expired_ratelimits=lambda: None)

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

    async def call(
        self, route: Route, body: Any = None, *, file: File | None = None, optional: bool = False, **query: int | str
    ) -> Any:
        """Wait out rate limits. An `optional` call raises Unavailable instead, and never holds up another."""
        if file and len(file.content) > FILE_BYTES:
            file = File(f"{file.name}.gz", await asyncio.to_thread(gzip.compress, file.content))
        options: dict[str, Any] = _encoded(body, file) | ({"params": query} if query else {})
        self._limits.admit(route, optional)
        try:
            async with (
                self._limits.in_turn(route, optional),
                asyncio.timeout(OPTIONAL_SECONDS if optional else SECONDS),
            ):
                return await self.client.http.request(route, trace_request_ctx=(route, optional), **options)
        except discord.HTTPException as error:
            if error.status == 401 and not route.webhook_token:
                raise Unavailable(WRONG_TOKEN) from None
            if error.status == 429 or error.status >= 500:
                raise Unavailable(f"Discord answered {error.status}") from None
            raise Refused(error) from None
        except NETWORK as error:  # its text may hold a URL, and so an interaction's token
            raise Unavailable(f"Discord did not answer: {type(error).__name__}") from None


def _client(settings: Settings, trace: aiohttp.TraceConfig) -> discord.Client:
    section = settings.discord
    Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY = section.api_url.rstrip("/"), URL(section.gateway_url)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    logging.getLogger("discord.http").setLevel(logging.ERROR)  # its warnings quote URLs with interactions' tokens
    for name in ("discord.client", "discord.shard"):
        logging.getLogger(name).addFilter(_in_one_line)
    options: dict[str, Any] = {
        "intents": discord.Intents(guilds=True, messages=True, message_content=reads_everything(settings)),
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


def _in_one_line(record: logging.LogRecord) -> bool:
    """A lost connection needs no traceback."""
    if record.exc_info and isinstance(record.exc_info[1], (*NETWORK, discord.ConnectionClosed)):
        record.exc_info = None
    return True


def _encoded(body: Any, file: File | None) -> dict[str, Any]:
    if file is None:
        return {} if body is None else {"json": body}
    upload = discord.File(BytesIO(file.content), file.name)
    payload = json.dumps(body | {"attachments": [{"id": 0, "filename": file.name}]})
    part = {"name": "files[0]", "value": upload.fp, "filename": file.name, "content_type": "application/octet-stream"}
    return {"form": [{"name": "payload_json", "value": payload}, part], "files": [upload]}
