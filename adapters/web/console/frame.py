"""What each page of the console stands in: the session, the guard against other sites, and the template's frame."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from aiohttp import web

from adapters.web.console.records import COUNTED
from adapters.web.health import Health
from adapters.web.login import Login
from adapters.web.pages import guarded, page
from bot.app import Bot
from bot.storage.marks import Mark

MARKS = {
    Mark.UNANSWERED: "Unanswered questions",
    Mark.DISLIKED: "Thumbs down",
    Mark.FAILED: "Failing operations",
    Mark.REFUSED: "Refused requests",
    Mark.MODEL: "Model failures",
    Mark.UNDELIVERED: "Undelivered replies",
}
ATTENTION = {mark.value: title for mark, title in MARKS.items()} | {"inbox": "Waiting for a person"}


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
        settings = self.bot.settings
        shared = {
            "persona": settings.persona,
            "attention": ATTENTION,
            "counted": COUNTED,
            "card_minutes": settings.limits.confirmation_minutes,
        }
        return await page(f"console/{template}", status, section=section, **shared, **values)
