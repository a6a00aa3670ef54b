"""config.toml as typed sections. docs/reference/settings.md describes every key."""

from pathlib import Path
from typing import Any, Literal
from zoneinfo import ZoneInfo

from pydantic import Field, PositiveFloat, PositiveInt, field_validator, model_validator

from bot.locale import ENGLISH, LANGUAGES, known_locale, marked
from bot.settings.apis import ApiSettings
from bot.settings.hours import Hours
from bot.settings.model import ModelSettings
from bot.settings.platforms import DiscordSettings, PlatformSettings, SlackSettings, StaffGroup
from bot.settings.routing import Answer, KnowledgeSettings, RouterSettings
from bot.settings.section import Section, Words
from bot.settings.store import StoreSettings, with_demo_shop
from bot.settings.tools import ToolSettings
from bot.settings.web import WebSettings


class Persona(Section):
    name: str = "Scoopsie"
    description: str = marked("a friendly assistant for this store")
    greeting: str = marked("Hi! How can I help?")
    facts: tuple[str, ...] = ()
    starters: tuple[str, ...] = ()
    timezone: ZoneInfo | None = None  # the shop's; otherwise this machine's
    staff_hours: Hours = ()  # in that time zone; with none, staff may answer at any time
    language: str = ENGLISH  # for staff, and for a customer whose own is not known

    @field_validator("language")
    @classmethod
    def _spoken(cls, tag: str) -> str:
        if not (locale := known_locale(tag)):
            raise ValueError(f"must be one of {', '.join(LANGUAGES)}, with or without a region, as in pt-BR")
        return locale


class Limits(Section):
    messages_per_minute: PositiveInt = 20
    messages_per_day: PositiveInt = 1_000
    characters_per_day: PositiveInt = 500_000
    message_characters: PositiveInt = 16_000
    attachments: PositiveInt = 4
    image_bytes: PositiveInt = 5_000_000
    text_file_bytes: PositiveInt = 50_000
    user_tokens_per_day: PositiveInt = 500_000
    tokens_per_day: PositiveInt = 50_000_000
    model_calls_at_once: PositiveInt = 100
    queue_depth: PositiveInt = 5_000
    steps: PositiveInt = 8
    tool_seconds: PositiveFloat = 20
    result_characters: PositiveInt = 8_000
    history_characters: PositiveInt = 16_000
    confirmation_minutes: PositiveFloat = 15
    handoff_minutes: PositiveFloat = 120


class DatabaseSettings(Section):
    url: str = "sqlite:///scoopsie.db"
    retention_days: PositiveFloat | None = None


class LogSettings(Section):
    level: Literal["debug", "info", "warning", "error"] = "info"
    format: Literal["text", "json"] = "text"


class Settings(Section):
    persona: Persona = Field(default_factory=Persona)
    model: ModelSettings = Field(default_factory=ModelSettings)
    store: StoreSettings | None = None
    synonyms: dict[Words, tuple[Words, ...]] = Field(default_factory=dict)
    answers: tuple[Answer, ...] = ()
    apis: dict[str, ApiSettings] = Field(default_factory=dict)
    tools: ToolSettings = Field(default_factory=ToolSettings)
    knowledge: KnowledgeSettings = Field(default_factory=KnowledgeSettings)
    router: RouterSettings = Field(default_factory=RouterSettings)
    staff: dict[str, StaffGroup] = Field(default_factory=dict)
    limits: Limits = Field(default_factory=Limits)
    database: DatabaseSettings = Field(default_factory=DatabaseSettings)
    log: LogSettings = Field(default_factory=LogSettings)
    web: WebSettings = Field(default_factory=WebSettings)
    discord: DiscordSettings = Field(default_factory=DiscordSettings)
    slack: SlackSettings = Field(default_factory=SlackSettings)

    # Supplied by the loader, not by the file.
    folder: Path = Path()
    environment: dict[str, str] = Field(default_factory=dict, repr=False)
    secrets: frozenset[str] = Field(default=frozenset(), repr=False)

    @model_validator(mode="before")
    @classmethod
    def _expanded(cls, table: dict[str, Any]) -> dict[str, Any]:
        return with_demo_shop(table)

    @property
    def platforms(self) -> dict[str, PlatformSettings]:
        return {"discord": self.discord, "slack": self.slack}
