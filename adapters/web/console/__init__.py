"""The operator's console. Each of its modules gives its routes."""

from aiohttp import web

from adapters.web.console import inbox, overview, teach, teach_lesson, turns
from adapters.web.console.frame import Frame
from adapters.web.health import Health
from adapters.web.login import Login
from adapters.web.pages import guarded
from bot.app import Bot

SECTIONS = (overview, inbox, teach, teach_lesson, turns)


def console_routes(bot: Bot, health: Health, login: Login) -> list[web.RouteDef]:
    frame = Frame(bot, health, login)
    sign_out = web.post("/console/sign-out", guarded(login.sign_out, bot.settings.web))
    return [sign_out, *(route for section in SECTIONS for route in section.routes(frame))]
