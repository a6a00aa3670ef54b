"""Logs on standard error that name their turn and hold no secret."""

import json
import logging
from collections.abc import Collection
from contextvars import ContextVar

from bot.settings import Settings

current_turn: ContextVar[int | None] = ContextVar("current_turn", default=None)
OWN = ("adapters", "bot", "store_api")


def redact(text: str, secrets: Collection[str]) -> str:
    for secret in sorted(secrets, key=len, reverse=True):  # one secret may contain another
        text = text.replace(secret, "[secret]")
    return text


class Formatter(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._secrets, self._json = settings.secrets, settings.log.format == "json"

    def format(self, record: logging.LogRecord) -> str:
        message = redact(super().format(record), self._secrets)
        at, level = self.formatTime(record, "%Y-%m-%dT%H:%M:%S%z"), record.levelname.lower()
        fields = ({"turn": turn} if (turn := current_turn.get()) else {}) | getattr(record, "fields", {})
        if self._json:
            return json.dumps({"time": at, "level": level, "logger": record.name, "message": message} | fields)
        return " ".join([at, level, message, *(f"{name}={value}" for name, value in fields.items())])


def start_logging(settings: Settings, level: str | None = None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(settings))
    # Below warnings, libraries log URLs and payloads, which hold users' words.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    for name in OWN:
        logging.getLogger(name).setLevel((level or settings.log.level).upper())
