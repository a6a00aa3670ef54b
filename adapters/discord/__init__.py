"""Discord: messages arrive over the gateway, and replies leave by REST."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from adapters.discord.check import check
from adapters.discord.receiver import Receiver
from adapters.discord.rest import Rest
from adapters.discord.sender import DiscordSender
from bot.app import Bot
from bot.delivery.paced import Paced

__all__ = ["check", "receiving", "sending"]


@asynccontextmanager
async def sending(bot: Bot) -> AsyncIterator[None]:
    async with Rest(bot.settings).logged_in() as rest:
        bot.outlets["discord"] = Paced(DiscordSender(bot, rest))
        yield


@asynccontextmanager
async def receiving(bot: Bot, app: web.Application) -> AsyncIterator[Receiver]:
    """It has a client of its own, so that replies still leave after the gateway has closed."""
    async with Rest(bot.settings).logged_in() as rest, Receiver(bot, rest).listening() as receiver:
        receiver.connect()
        yield receiver
