"""Runs conversations in this process: each in order, all at once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from bot.domain.events import Unavailable
from bot.storage.database import StorageError

log = logging.getLogger(__name__)

DRAIN_SECONDS = 25
FIRST_RETRY_SECONDS = 0.5
LONGEST_RETRY_SECONDS = 30
SUSPECT_RUNS = 3


class Runner:
    def __init__(self, advance: Callable[[str, bool], Awaitable[None]]) -> None:
        self._advance = advance
        self._woken: dict[str, bool] = {}  # the running conversations, and whether each has had news since it looked
        self._tasks: set[asyncio.Task[None]] = set()
        self._alone = asyncio.Lock()

    def wake(self, conversation: str, runs: int = 0) -> None:
        """See that a conversation is advanced. `runs` is how often its turn has been begun before."""
        if conversation not in self._woken:
            self.spawn(self._run(conversation, suspect=runs >= SUSPECT_RUNS))
        self._woken[conversation] = True

    async def idle(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def drain(self, seconds: float) -> None:
        """Let running turns end. Those that do not are finished from the journal at the next start."""
        deadline = asyncio.get_running_loop().time() + seconds
        while self._tasks and (left := deadline - asyncio.get_running_loop().time()) > 0:
            await asyncio.wait(self._tasks, timeout=left)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _run(self, conversation: str, suspect: bool) -> None:
        pause = FIRST_RETRY_SECONDS
        try:
            while self._woken[conversation]:
                self._woken[conversation] = False
                try:
                    if suspect:  # its first turn runs alone, so that a message that kills the process takes no others
                        async with self._alone:
                            await self._advance(conversation, True)
                        suspect = False
                    await self._advance(conversation, False)
                except Exception as error:
                    expected = isinstance(error, Unavailable | StorageError)
                    wait = max(pause, getattr(error, "retry_after", 0))
                    log.warning("Trying again in %.1f s: %s", wait, error, exc_info=not expected)
                    await asyncio.sleep(wait)
                    pause, suspect, self._woken[conversation] = min(pause * 2, LONGEST_RETRY_SECONDS), False, True
        finally:
            del self._woken[conversation]
