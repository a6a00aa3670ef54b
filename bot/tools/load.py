"""The tools that config.toml names under [tools]."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.settings import Settings
from bot.tools.tool import Tool


@asynccontextmanager
async def open_tools(settings: Settings) -> AsyncIterator[list[Tool]]:
    yield []
