"""The [model] section."""

from typing import Any

from pydantic import Field, PositiveFloat

from bot.settings.section import Section


class ModelChoice(Section):
    name: str = ""
    base_url: str = ""
    api_key: str = Field(default="", repr=False)
    options: dict[str, Any] = {}
    images: bool | None = None
    stall_seconds: PositiveFloat = 30


class ModelSettings(ModelChoice):
    fallback: ModelChoice | None = None
