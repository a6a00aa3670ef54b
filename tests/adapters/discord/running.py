"""The real bot and the real discord.py, against the loopback Discord."""

from contextlib import asynccontextmanager

from aiohttp import web

from adapters.discord import receiving, sending
from bot.app import open_bot
from bot.settings.load import parse_settings
from tests.chat import DEMO
from tests.fakes.discord import SERVER, STAFF_CHANNEL, STAFF_ROLE

STAFF = f'staff_channel = "{STAFF_CHANNEL}"\n[staff.team]\nserver = "{SERVER}"\nroles = ["{STAFF_ROLE}"]\n'


@asynccontextmanager
async def running(folder, discord, model, config="", shop=DEMO):
    """`config` goes on from the [discord] table."""
    text = shop + (model.config if model else "") + discord.config + config
    settings = parse_settings(text, folder, discord.environment)
    async with open_bot(settings) as bot, sending(bot):
        try:
            async with receiving(bot, web.Application()) as bot.connection:
                await bot.recover()
                await discord.until(lambda: bot.connection.connected and discord.commands)
                yield bot
        finally:
            await bot.runner.drain(0.2)
