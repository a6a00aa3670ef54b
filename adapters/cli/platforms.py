"""Which chat platforms have a token. An SDK is imported only when its platform is used."""

from importlib import import_module
from typing import TYPE_CHECKING, cast

from bot.settings import Settings

if TYPE_CHECKING:
    from adapters.contract import Platform

TOKENS = {"discord": ["DISCORD_TOKEN"], "slack": ["SLACK_BOT_TOKEN", "SLACK_APP_TOKEN"]}


def configured(settings: Settings) -> list[str]:
    return [name for name, tokens in TOKENS.items() if any(token in settings.environment for token in tokens)]


def platforms(settings: Settings) -> "dict[str, Platform]":
    return {name: cast("Platform", import_module(f"adapters.{name}")) for name in configured(settings)}
