"""The pages that `serve` offers: the chat, the console, health, metrics, and where an API's links lead."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from adapters.contract import Connection
from adapters.web.admission import Admission
from adapters.web.chat import Chat
from adapters.web.console import Console
from adapters.web.health import Health
from adapters.web.login import Login, console_password
from adapters.web.pages import HEADERS, static_routes
from adapters.web.profile import profile_routes
from bot.app import Bot
from bot.delivery.live import Live

SECRET_URL = HEADERS | {"Referrer-Policy": "no-referrer"}


def add_pages(app: web.Application, bot: Bot, connections: dict[str, Connection]) -> Admission:
    """Add the routes and the chat's outlet. Each route has its own guard, since platforms share the application."""

    async def oauth_callback(request: web.Request) -> web.Response:
        ok, text = await bot.apis.finish_login(bot.storage, dict(request.query))
        return web.Response(text=text, status=200 if ok else 400, headers=SECRET_URL)

    async def checkout(request: web.Request) -> web.Response:
        if url := await bot.apis.checkout_target(bot.storage, request.match_info["sealed"]):
            return web.Response(status=302, headers=SECRET_URL | {"Location": url})
        return web.Response(text="This link has expired. Ask for a new one in chat.", status=410, headers=SECRET_URL)

    password = console_password(bot)
    admission = Admission(bot.settings.web, password)
    health = Health(bot, connections, admission)
    console = Console(bot, health, Login(bot, password))
    app.add_routes([*Chat(bot, admission).routes, *console.routes, *health.routes, *static_routes()])
    app.add_routes(profile_routes(bot.settings))
    app.router.add_get("/oauth/callback", oauth_callback, allow_head=False)  # a login's code works once
    app.router.add_get("/checkout/{sealed}", checkout)
    return admission


@asynccontextmanager
async def sending(bot: Bot) -> AsyncIterator[Live]:
    """A worker's outlet. Nobody listens there: the page reads the reply from the journal."""
    yield Live(bot, "web")
