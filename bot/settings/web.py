"""The [web] section."""

import re
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import Field, IPvAnyNetwork, field_validator
from yarl import URL

from bot.settings.section import Section

SHORTEST_PASSWORD = 12
SHORTEST_SECRET = 32  # what HS256 asks of its key
ORIGIN = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?/?", re.IGNORECASE)

# "auto" is whoever has the link that `serve` prints, since a proxy's visitors can look exactly like local ones.
Audience = Literal["auto", "local", "public", "off"]
Password = Annotated[str, Field(min_length=SHORTEST_PASSWORD)]


class WebSettings(Section):
    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    public_url: str = ""
    chat: Audience = "auto"
    metrics: Audience = "auto"
    metrics_token: Password | None = Field(default=None, repr=False)  # opens /metrics to whoever bears it
    console_password: Password | None = Field(default=None, repr=False)
    inbox: bool = False  # staff answer hand-offs in the console, so they need no staff channel
    trusted_proxies: tuple[IPvAnyNetwork, ...] = ()  # whose X-Forwarded-For is believed
    embed_origins: tuple[str, ...] = ()  # the sites that may show the widget
    embed_secret: str | None = Field(default=None, min_length=SHORTEST_SECRET, repr=False)  # signs their customers

    @field_validator("public_url")
    @classmethod
    def _is_a_web_address(cls, url: str) -> str:
        if url and not (urlsplit(url).scheme in ("http", "https") and urlsplit(url).hostname):
            raise ValueError("should be a whole address, such as https://bot.example.com")
        return url.rstrip("/")

    @field_validator("embed_origins")
    @classmethod
    def _as_browsers_write_them(cls, origins: tuple[str, ...]) -> tuple[str, ...]:
        if not all(map(ORIGIN.fullmatch, origins)):
            raise ValueError('should list each site with no path and no wildcard, such as ["https://shop.example"]')
        return tuple(str(URL(origin).origin()) for origin in origins)
