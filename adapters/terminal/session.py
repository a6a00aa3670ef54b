"""The terminal's users, and their way to the core."""

import json
import re
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from uuid import uuid4

from bot.app import Bot
from bot.delivery.live import Done, Live
from bot.domain.events import Event, File, Reply, ToolProgress
from bot.domain.incoming import Incoming, Place, User
from bot.locale import speaking, translated
from bot.storage.database import StorageError
from bot.storage.exclusion import exclusively

OPERATOR = User("terminal:operator", "Operator", operator=True)
CUSTOMER = User("terminal:customer", "Customer")
PLACE = Place("terminal", "terminal", direct=True)
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Session:
    def __init__(self, bot: Bot) -> None:
        self.persona, self._bot = bot.settings.persona, bot
        self._live = Live(bot, PLACE.platform, unheard=self._keep)
        self._late: list[Reply] = []

    @property
    def greeting(self) -> str:
        with speaking(self.persona.language):
            return translated(self.persona.greeting)

    async def say(self, user: User, text: str, press: str = "", locale: str = "") -> AsyncIterator[Event | Done]:
        """A second terminal waits. It would otherwise take this turn for a crashed one, and cut it short."""
        incoming = Incoming(f"terminal:{uuid4().hex}", user, PLACE, text, press, locale=locale)
        async with exclusively(self._bot.database, incoming.conversation):
            await self._queue_news(user)
            async for event in self._live.converse(incoming):
                yield event
            await self._bot.runner.idle()

    async def news(self, user: User) -> list[Reply]:
        """Of this user's watches, for a screen that is waiting for them to type."""
        conversation = Incoming("", user, PLACE).conversation
        with suppress(StorageError):
            if await self._bot.storage.watches.of(user.id):
                async with exclusively(self._bot.database, conversation):
                    await self._queue_news(user)
                    await self._bot.advance(conversation)
        return self.take_late()

    async def has_card_waiting(self, user: User) -> bool:
        with suppress(StorageError):
            return await self._bot.journal.has_card_waiting(user.id, self._bot.settings.limits.confirmation_minutes)
        return False

    def take_late(self) -> list[Reply]:
        """The replies to messages that an interrupted run left unanswered, and the news of watches."""
        late, self._late = self._late, []
        return late

    async def _queue_news(self, user: User) -> None:
        if self._bot.watcher:
            await self._bot.watcher.catch_up(user.id)

    def _keep(self, done: Done) -> None:
        self._late.append(done.reply)


def printable(text: str) -> str:
    """Without the control codes by which a store or a model could take over the terminal."""
    return CONTROL.sub("", text)


def trace(step: ToolProgress) -> str:
    outcome = "" if step.status == "running" else f" -> {step.status}: {step.result}"
    return printable(f"{step.tool}({json.dumps(step.arguments, ensure_ascii=False)}){outcome}")


def save(file: File) -> str:
    """Write an export beside the user's other files, for their eyes only, overwriting nothing."""
    name = Path(file.name)
    with NamedTemporaryFile(prefix=f"{name.stem}-", suffix=name.suffix, dir=".", delete=False) as saved:
        saved.write(file.content)
    return f"Saved as {saved.name}"
