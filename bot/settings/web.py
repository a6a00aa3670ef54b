"""The [web] section."""

from bot.settings.section import Section


class WebSettings(Section):
    host: str = "127.0.0.1"
    port: int = 8000
    public_url: str = ""
