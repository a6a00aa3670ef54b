"""The model's step, whoever provides it."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.settings import Settings


class ModelFailed(Exception):
    """No model could take the step. The message holds no secret and no message text."""


class Models:
    pass


@asynccontextmanager
async def open_models(settings: Settings) -> AsyncIterator[Models | None]:
    yield None
