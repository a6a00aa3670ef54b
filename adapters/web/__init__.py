"""The pages that `serve` offers: the chat, the console, health, metrics and the OAuth callback."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from adapters.contract import Connection
from adapters.web.health import Health
from bot.core import Bot
from bot.render.live import Live


def add_pages(app: web.Application, bot: Bot, connections: dict[str, Connection]) -> None:
    """Each route carries its own guard, since platforms add theirs to the same application."""
    Live(bot, "web")
    app.add_routes(Health(bot, connections).routes)


@asynccontextmanager
async def sending(bot: Bot) -> AsyncIterator[Live]:
    """A worker's outlet. Nobody listens there: the page reads the reply from the journal."""
    yield Live(bot, "web")
