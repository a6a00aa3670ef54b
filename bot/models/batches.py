"""A model's text, passed on a few times a second. Each piece is checked and drawn, which is too dear for a token."""

import asyncio
from collections.abc import Callable

from bot.domain.events import Text

PAUSE_SECONDS = 0.1


class Batches:
    """The first piece goes at once, and none waits longer than the pause."""

    def __init__(self, emit: Callable[[Text], None]) -> None:
        self._emit, self._held = emit, ""
        self._pause: asyncio.TimerHandle | None = None

    def add(self, piece: Text) -> None:
        if piece.restart:
            self._held = ""
            self._emit(piece)
            return
        self._held += piece.text
        if not self._pause:
            self._pass_on_and_pause()

    def close(self) -> None:
        if self._pause:
            self._pause.cancel()
        self._pass_on()

    def _pass_on_and_pause(self) -> None:
        loop = asyncio.get_running_loop()
        self._pause = loop.call_later(PAUSE_SECONDS, self._pass_on_and_pause) if self._held else None
        self._pass_on()

    def _pass_on(self) -> None:
        text, self._held = self._held, ""
        if text:
            self._emit(Text(text))
