"""The console's password. Its sessions and wrong guesses are kept in the database, so they hold across processes."""

import hmac
import logging
import os
import secrets
from contextlib import suppress
from functools import partial
from pathlib import Path

from aiohttp import web

from adapters.web.pages import Cookie, Handler, form_in, page
from adapters.web.visitor import is_secret, meter
from bot.app import Bot
from bot.domain.errors import SetupError
from bot.settings.web import SHORTEST_PASSWORD

log = logging.getLogger(__name__)

SESSION_SECONDS = 12 * 3600
GUESSES = 5
GUESS_MINUTES = 15


class Login:
    def __init__(self, bot: Bot, password: str) -> None:
        self._sessions, self._attempts = bot.storage.console_sessions, bot.storage.attempts
        self._settings = bot.settings
        self._cookie = Cookie("scoopsie-console", SESSION_SECONDS, bot.settings.web)
        self._password = password

    def required(self, handler: Handler) -> Handler:
        async def check(request: web.Request) -> web.StreamResponse:
            token = self._cookie.token(request)
            if token and await self._sessions.is_open(self._session(token)):
                return await handler(request)
            # An action's path takes no password, so that form posts to the overview.
            return await self._form(401, posts_to="/console" if request.method == "POST" else "")

        return check

    async def sign_in(self, request: web.Request) -> web.Response:
        """The form posts to the page that it stands in for, so that a link into the console still leads there."""
        offered = (await form_in(request)).get("password", "")
        guesser = meter(request, self._settings.web)
        if (guess := await self._attempts.claim("", guesser, GUESSES, GUESS_MINUTES * 60)) is None:
            return await self._form(429, f"Too many wrong passwords. Try again in {GUESS_MINUTES} minutes.")
        if not is_secret(offered.strip(), self._password.strip()):
            log.warning("A wrong password was given for the console")
            return await self._form(401, "That is not the password.")
        await self._attempts.give_back(guess)
        response = web.Response(status=303, headers={"Location": str(request.rel_url)})
        session = self._session(self._cookie.set(request, response))
        await self._sessions.begin(session, SESSION_SECONDS)
        return response

    async def sign_out(self, request: web.Request) -> web.Response:
        if token := self._cookie.token(request):
            await self._sessions.end(self._session(token))
        raise web.HTTPSeeOther("/console")

    def _session(self, token: str) -> str:
        """What is stored opens nothing by itself, and a new password ends every session."""
        return hmac.new(token.encode(), self._password.encode(), "sha256").hexdigest()

    async def _form(self, status: int, fault: str = "", posts_to: str = "") -> web.Response:
        return await page("login", status, persona=self._settings.persona, fault=fault, posts_to=posts_to)


def console_password(bot: Bot) -> str:
    folder = bot.database.file.parent if bot.database.file else bot.settings.folder
    return bot.settings.web.console_password or _generated_password(folder / "console-password")


def _generated_password(file: Path) -> str:
    try:
        with suppress(FileExistsError), open(file, "x", opener=partial(os.open, mode=0o600)) as new:
            print(secrets.token_urlsafe(18), file=new)
        password = file.read_text(encoding="utf-8-sig").strip()
    except (OSError, UnicodeDecodeError) as error:
        raise SetupError(f"Cannot keep the console's password in {file}: {error}. Set web.console_password.") from None
    if len(password) < SHORTEST_PASSWORD:
        raise SetupError(f"The password in {file} is under {SHORTEST_PASSWORD} characters. Delete it to get a new one.")
    log.info("The console's password is in %s", file)
    return password
