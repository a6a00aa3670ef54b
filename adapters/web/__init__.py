"""The pages that `serve` offers: the chat, its widget, the console, health, metrics, and where an API's links lead."""

import asyncio

from aiohttp import web

from adapters.contract import Connection
from adapters.web.admission import Admission
from adapters.web.chat import Chat
from adapters.web.console import console_routes
from adapters.web.health import Health
from adapters.web.links import link_routes
from adapters.web.login import Login, console_password
from adapters.web.pages import static_routes
from adapters.web.profile import profile_routes
from adapters.web.webhooks import webhook_routes
from adapters.web.widget import widget_routes
from bot.app import Bot


async def add_pages(app: web.Application, bot: Bot, connections: dict[str, Connection]) -> Admission:
    """Add the routes and the chat's outlet. Each route has its own guard, since platforms share the application."""
    password = console_password(bot)
    admission = await asyncio.to_thread(Admission, bot.settings.web, password)  # it takes a slow hash
    health = Health(bot, connections, admission)
    console = console_routes(bot, health, Login(bot, password))
    app.add_routes([*Chat(bot, admission).routes, *console, *health.routes, *static_routes()])
    app.add_routes([*profile_routes(bot.settings), *link_routes(bot), *widget_routes(bot), *webhook_routes(bot)])
    return admission
