"""Who gets the chat and the metrics.

A proxy can make the whole world look like this machine, so by default a visitor needs the key in the link that `serve`
prints.
"""

from base64 import urlsafe_b64encode
from hashlib import scrypt

from aiohttp import web
from yarl import URL

from adapters.web.pages import YEAR, Cookie
from adapters.web.visitor import is_local, is_secret
from bot.settings.web import Audience, WebSettings

EVERY_ADDRESS = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}


class Admission:
    def __init__(self, settings: WebSettings, console_password: str) -> None:
        self._settings = settings
        self._cookie = Cookie("scoopsie-key", YEAR, settings)
        # Made from the password, so it outlasts a restart and a new password ends it. It is logged, hence a slow hash.
        digest = scrypt(console_password.encode(), salt=b"scoopsie link", n=2**14, r=8, p=1, dklen=32)
        self._key = urlsafe_b64encode(digest).decode().rstrip("=")

    def link(self, port: int) -> URL:
        host = self._settings.host
        address = URL.build(scheme="http", host=EVERY_ADDRESS.get(host, host), port=port)
        return (address / "").with_query(key=self._key) if self._settings.chat == "auto" else address

    def admits(self, request: web.Request, audience: Audience) -> bool:
        if audience == "auto":
            return self._has_key(request)
        return audience == "public" or (audience == "local" and is_local(request))

    def remember(self, request: web.Request, response: web.StreamResponse) -> None:
        """A browser that came by the link needs it no more."""
        if self._has_key(request):
            self._cookie.set(request, response, self._key)

    def _has_key(self, request: web.Request) -> bool:
        offered = (request.query.get("key"), self._cookie.token(request))
        return any(is_secret(each, self._key) for each in offered if each)
