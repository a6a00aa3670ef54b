"""What the chat and the console share: the guard on each route, cookies, templates and static files."""

import asyncio
import logging
import re
import secrets
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any

from aiohttp import web

from adapters.web.visitor import browser_locale, is_from_own_page, is_https, names_this_server
from bot.locale import current_locale, gettext, ngettext, speaking, translated
from bot.settings import Persona, Settings
from bot.settings.web import WebSettings
from bot.storage.database import StorageError

if TYPE_CHECKING:
    from jinja2 import Environment

log = logging.getLogger(__name__)

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

FOLDER = Path(__file__).parent
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'; img-src 'self'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-DNS-Prefetch-Control": "off",  # the host name in a model's link could carry data out
    "X-Frame-Options": "DENY",
}
NUMBER = "[0-9]{1,15}"
MOST_NUMBERS = 5_000  # in one field of a form
TOKEN = "[A-Za-z0-9_-]{43}"
YEAR = 365 * 24 * 3600
UNKNOWN_NAME = "This server does not answer to that name. The operator can give it in web.public_url."


def guarded(handler: Handler, settings: WebSettings) -> Handler:
    """Keep other sites from posting to a route, and from reading it under a name of their own."""

    async def guard(request: web.Request) -> web.StreamResponse:
        if not names_this_server(request, settings):
            raise web.HTTPForbidden(text=UNKNOWN_NAME)
        if request.method == "POST" and not is_from_own_page(request, settings):
            raise web.HTTPForbidden(text="Other sites cannot post here.")
        try:
            return await handler(request)
        except StorageError as error:
            log.error("A page could not use the database: %s", error)
            apology = gettext("The database is not answering. Please try again shortly.")
            raise web.HTTPServiceUnavailable(text=apology) from None

    return guard


def in_visitors_language(handler: Handler, settings: Settings) -> Handler:
    async def speak(request: web.Request) -> web.StreamResponse:
        with speaking(browser_locale(request) or settings.persona.language):
            return await handler(request)

    return speak


@dataclass(frozen=True)
class Cookie:
    """A random token. Over HTTPS its name has the prefix that keeps sibling domains from planting one."""

    name: str
    seconds: int
    settings: WebSettings

    def token(self, request: web.Request) -> str | None:
        token = request.cookies.get(self._name(request), "")
        return token if re.fullmatch(TOKEN, token) else None

    def new_token(self) -> str:
        return secrets.token_urlsafe(32)

    def set(self, request: web.Request, response: web.StreamResponse, token: str | None = None) -> str:
        token, secure = token or self.new_token(), is_https(request, self.settings)
        response.set_cookie(
            self._name(request), token, max_age=self.seconds, secure=secure, httponly=True, samesite="Lax"
        )
        return token

    def _name(self, request: web.Request) -> str:
        return f"__Host-{self.name}" if is_https(request, self.settings) else self.name


def number_in(request: web.Request, name: str) -> int | None:
    if (given := request.query.get(name)) and not re.fullmatch(NUMBER, given):
        raise web.HTTPBadRequest(text=f"`{name}` must be a number.")
    return int(given) if given else None


async def form_in(request: web.Request) -> dict[str, str]:
    try:
        return {name: str(value) for name, value in (await request.post()).items()}
    except (ValueError, LookupError):
        raise web.HTTPBadRequest(text="That form cannot be read.") from None


def numbers_in(form: Mapping[str, str], name: str) -> list[int]:
    given = form.get(name, "").split()
    if len(given) > MOST_NUMBERS or not all(re.fullmatch(NUMBER, each) for each in given):
        raise web.HTTPBadRequest(text=f"`{name}` must be up to {MOST_NUMBERS:,} numbers.")
    return [int(each) for each in given]


async def page(template: str, /, status: int = 200, **values: Any) -> web.Response:
    html = await asyncio.to_thread(render, f"{template}.html", **values)
    return web.Response(text=html, status=status, content_type="text/html", headers=HEADERS)


async def notice(text: str, status: int, persona: Persona) -> web.Response:
    return await page("notice", status, persona=persona, pieces=[text])


def render(name: str, /, **values: Any) -> str:
    return _templates().get_template(name).render(values, locale=current_locale.get())


def static_routes() -> list[web.RouteDef]:
    """Not FileResponse: asyncio logs a traceback for each connection that is dropped during its sendfile."""

    async def send(body: bytes, kind: str, request: web.Request) -> web.Response:
        etag = sha256(body).hexdigest()
        headers = HEADERS | {"Cache-Control": "no-cache", "ETag": f'"{etag}"'}
        if any(each.value == etag for each in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        return web.Response(body=body, content_type=kind, charset="utf-8", headers=headers)

    files = [file for file in (FOLDER / "static").iterdir() if file.suffix in TYPES]
    return [web.get(f"/static/{file.name}", partial(send, file.read_bytes(), TYPES[file.suffix])) for file in files]


@cache
def _templates() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    from adapters.web.formats import FILTERS

    templates = Environment(
        loader=FileSystemLoader(FOLDER / "templates"),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= FILTERS | {"translated": translated}
    templates.install_gettext_callables(gettext, ngettext)  # type: ignore[attr-defined]  # the extension adds it
    return templates
