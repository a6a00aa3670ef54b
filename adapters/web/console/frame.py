"""What each page of the console stands in: the session, the guard against other sites, and the template's frame."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from aiohttp import web

from adapters.web import history
from adapters.web.health import Health
from adapters.web.login import Login
from adapters.web.pages import guarded, page
from bot.app import Bot

MARKS = {
    "unanswered": "Unanswered questions",
    "disliked": "Thumbs down",
    "failed": "Failing operations",
    "undelivered": "Undelivered replies",
}
ATTENTION = MARKS | {"handoffs": "Open hand-offs"}


Handler = Callable[["Frame", web.Request], Awaitable[web.StreamResponse]]


class Frame:
    def __init__(self, bot: Bot, health: Health, login: Login) -> None:
        self.bot, self.health, self.read, self._login = bot, health, bot.database.read, login

    def view(self, path: str, handler: Handler) -> list[web.RouteDef]:
        """A page. Without a session it shows the form for the password, which posts to the same path."""
        settings = self.bot.settings.web
        signed_in = self._login.required(partial(handler, self))
        return [web.get(path, guarded(signed_in, settings)), web.post(path, guarded(self._login.sign_in, settings))]

    def action(self, path: str, handler: Handler) -> list[web.RouteDef]:
        """Whatever changes something: a post, with a session, from one of our own pages."""
        return [web.post(path, guarded(self._login.required(partial(handler, self)), self.bot.settings.web))]

    async def page(self, template: str, section: str, status: int = 200, **values: Any) -> web.Response:
        shared = {"persona": self.bot.settings.persona, "attention": ATTENTION, "counted": history.COUNTED}
        return await page(f"console/{template}", status, section=section, **shared, **values)
