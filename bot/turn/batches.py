"""A model's text, passed on as often as it can be shown. To check and draw each token would be too dear."""

import asyncio
from collections.abc import Callable

from bot.domain.events import Text


class Batches:
    """The first piece goes at once, and none waits longer than `seconds`."""

    def __init__(self, emit: Callable[[Text], None], seconds: float) -> None:
        self._emit, self._seconds, self._held = emit, seconds, ""
        self._pause: asyncio.TimerHandle | None = None

    def add(self, piece: Text) -> None:
        if piece.restart or not self._seconds:
            self._held = ""
            self._emit(piece)
            return
        self._held += piece.text
        if not self._pause:
            self._pass_on_and_pause()

    def close(self) -> None:
        """What is still held is left for the reply to show."""
        if self._pause:
            self._pause.cancel()

    def _pass_on_and_pause(self) -> None:
        text, self._held, self._pause = self._held, "", None
        if text:
            self._pause = asyncio.get_running_loop().call_later(self._seconds, self._pass_on_and_pause)
            self._emit(Text(text))
