"""The operator's console. Each of its modules gives its routes."""

from aiohttp import web

from adapters.web.console import inbox, overview, teach, teach_lesson, turns
from adapters.web.console.frame import Frame
from adapters.web.health import Health
from adapters.web.login import Login
from adapters.web.pages import guarded
from bot.app import Bot

SECTIONS = (overview, inbox, teach, teach_lesson, turns)


class Console:
    def __init__(self, bot: Bot, health: Health, login: Login) -> None:
        frame = Frame(bot, health, login)
        self.routes = [web.post("/console/sign-out", guarded(login.sign_out, bot.settings.web))]
        self.routes += [route for section in SECTIONS for route in section.routes(frame)]
