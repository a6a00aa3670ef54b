"""The [model] section."""

from typing import Any

from bot.settings.section import Section


class ModelSettings(Section):
    name: str = ""
    base_url: str = ""
    options: dict[str, Any] = {}
