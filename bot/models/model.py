"""One model: the limits on a request to it, and the breaker that spares users the wait while it is down."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextvars import Context
from dataclasses import dataclass

from bot.domain.events import Text
from bot.domain.transcript import Step
from bot.models.failure import Failure, Kind
from bot.models.partial import PartialAnswer
from bot.models.prompt import Prompt, UserMessage
from bot.models.visible import Visible
from bot.tools.tool import Output, Request, Tool, object_schema

log = logging.getLogger(__name__)

MOST_STALLS = 20  # a whole answer may take this many times as long as a silence
MOST_BYTES = 50_000_000
STRIKES = {Kind.PASSING: 1, Kind.LASTING: 1, Kind.STALL: 2}
OUT = 3
FIRST_PROBE_SECONDS, LAST_PROBE_SECONDS = 2.0, 60.0


@dataclass
class Model:
    name: str
    speak: Callable[[Prompt, PartialAnswer], Awaitable[None]]
    key_home: str  # where the operator puts its key
    sees: bool
    stall_seconds: float
    retries: int
    _strikes: int = 0
    _watch: asyncio.Task[None] | None = None

    @property
    def up(self) -> bool:
        return self._strikes < OUT

    async def ask(self, prompt: Prompt, emit: Callable[[Text], None]) -> Step:
        """Make one request. If it fails, what it showed is taken back."""
        visible = Visible(emit)
        try:
            step = await self._ask(prompt, visible)
        except Failure:
            visible.take_back()
            raise
        self._strikes = 0
        return step

    async def probe(self) -> Step:
        return await self.ask(_PROBE, lambda _: None)

    def failed(self, failure: Failure) -> str:
        """Count a step that it could not take, and return the cause."""
        self._strikes += STRIKES.get(failure.kind, 0)
        if not self.up and (self._watch is None or self._watch.done()):
            self._watch = asyncio.create_task(self._await_recovery(), context=Context())
        return self.explain(failure)

    def explain(self, failure: Failure) -> str:
        return f"{self.name}: {str(failure).replace('{key}', self.key_home)}."

    def close(self) -> None:
        if self._watch:
            self._watch.cancel()

    async def _ask(self, prompt: Prompt, visible: Visible) -> Step:
        start, size = time.monotonic(), 0
        stall = asyncio.timeout(self.stall_seconds)

        def heard(more: int) -> None:
            nonlocal size
            size += more
            if size > MOST_BYTES or time.monotonic() - start > self.stall_seconds * MOST_STALLS:
                raise Failure(Kind.REFUSED, "the answer did not end. Set max_tokens in its options")
            if not stall.expired():
                stall.reschedule(asyncio.get_running_loop().time() + self.stall_seconds)

        answer = PartialAnswer(visible, heard)
        try:
            async with stall:
                await self.speak(prompt, answer)
            return answer.step(self.name, prompt, round((time.monotonic() - start) * 1000))
        except TimeoutError:
            cause = f"it was silent for {self.stall_seconds:g} s. If it is just slow, raise stall_seconds"
            raise Failure(Kind.STALL, cause) from None
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            cause = f"the exchange was not in the expected form ({type(error).__name__})"
            raise Failure(Kind.REFUSED, cause, str(error)) from None

    async def _await_recovery(self) -> None:
        """Try it in the background, so that no user's message is the one that finds it still down."""
        log.error("%s is down, and is left out until it answers again", self.name)
        pause = FIRST_PROBE_SECONDS
        while not self.up:
            await asyncio.sleep(pause)
            pause = min(pause * 2, LAST_PROBE_SECONDS)
            try:
                await self.probe()
            except Failure as failure:
                self._strikes = self._strikes if failure.kind in STRIKES else 0
        log.info("%s answers again", self.name)


async def _pong(_: Request) -> Output:
    return Output()


_PING = Tool("ping", "Check the connection", object_schema(text={"type": "string"}), _pong, "Ping")
_PROBE = Prompt("Be brief.", [], [UserMessage("Say OK.")], [(_PING, _PING.parameters)])
