"""What the commands expect of a chat platform's package."""

from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import NoReturn, Protocol

from aiohttp import web

from bot.app import Bot
from bot.settings import Settings


@dataclass(frozen=True)
class Finding:
    """One line of `scoopsie doctor`. A fault's text names its fix."""

    ok: bool
    text: str


class Connection(Protocol):
    @property
    def connected(self) -> bool:
        """Whether messages can arrive now."""

    async def failure(self) -> NoReturn:
        """Wait while all is well, reconnects included; raise SetupError when the platform refuses us for good."""


class Platform(Protocol):
    def sending(self, bot: Bot) -> AbstractAsyncContextManager[object]:
        """Add the platform's outlet to the bot. It needs REST alone, so workers use it too."""

    def receiving(self, bot: Bot, app: web.Application) -> AbstractAsyncContextManager[Connection]:
        """Pass the platform's messages to the bot. Entered inside `sending`, before `app` is served."""

    async def check(self, settings: Settings) -> list[Finding]:
        """Check the tokens and what they may do."""
