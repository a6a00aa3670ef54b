"""One model: the limits on a request to it, and the breaker that spares users the wait while it is down."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextvars import Context
from dataclasses import dataclass

from bot.domain.events import Text
from bot.domain.transcript import Step
from bot.models.failure import Failure, Kind
from bot.models.partial import Overrun, PartialAnswer, Spent
from bot.models.prompt import Prompt, UserMessage
from bot.models.replay import bound_to, replayed
from bot.models.visible import Visible

log = logging.getLogger(__name__)

MOST_STALLS = 20  # a whole answer may take this many times as long as a silence
SECONDS_FOR_A_LOOP = 10  # after these, an answer that keeps repeating itself is cut
CHARACTERS_PER_TOKEN = 8  # twice the usual, so that a server that keeps to max_tokens stops before we do
STRIKES = {Kind.PASSING: 1, Kind.LASTING: 1, Kind.STALL: 2}
STRIKES_TO_BE_DOWN = 3
FIRST_PROBE_SECONDS, LAST_PROBE_SECONDS = 2.0, 60.0
PROBE = Prompt("Be brief.", [], [UserMessage("Say OK.")], [])


@dataclass
class Model:
    name: str
    speak: Callable[[Prompt, PartialAnswer], Awaitable[None]]
    key_home: str  # where the operator puts its key
    sees: bool
    stall_seconds: float
    retries: int
    max_tokens: int
    fault: str = ""  # the cause of its last failure
    _thinks_aloud: bool = False  # its last answer began with reasoning that no tag announced
    _strikes: int = 0
    _watch: asyncio.Task[None] | None = None

    @property
    def up(self) -> bool:
        return self._strikes < STRIKES_TO_BE_DOWN

    async def ask(self, prompt: Prompt, emit: Callable[[Text], None], spent: Spent) -> Step:
        """Make one request. If it fails, what it showed is taken back, and what it cost is added to `spent`."""
        sent = replayed(prompt, self.name)
        visible = Visible(emit, tuple(tool.name for tool, _ in prompt.tools), self._thinks_aloud)
        answer = PartialAnswer(visible, self.max_tokens * CHARACTERS_PER_TOKEN)
        try:
            step = await self._ask(sent, answer)
        except Failure as failure:
            visible.take_back()
            if answer.begun or failure.kind in (Kind.STALL, Kind.SPOILT):  # a request that is turned away is free
                spent.add(answer.spent(sent))
            raise
        self._strikes = 0
        self._thinks_aloud = visible.thought_aloud or (self._thinks_aloud and not step.text)
        return bound_to(sent, step)

    def failed(self, failure: Failure) -> str:
        """Count a step that it could not take, and return the cause."""
        if self.up:
            self.fault = self.explain(failure)
        self._strikes += STRIKES.get(failure.kind, 0)
        if not self.up and (self._watch is None or self._watch.done()):
            self._watch = asyncio.create_task(self._await_recovery(), context=Context())
        return self.fault

    def explain(self, failure: Failure) -> str:
        return f"{self.name}: {str(failure).replace('{key}', self.key_home)}."

    def close(self) -> None:
        if self._watch:
            self._watch.cancel()

    async def _ask(self, prompt: Prompt, answer: PartialAnswer) -> Step:
        clock = asyncio.get_running_loop().time
        start = put_off_at = clock()
        leeway = self.stall_seconds / 20  # so that the timer need not be set again at each token
        stall = asyncio.timeout(self.stall_seconds + leeway)

        def put_off_stall() -> None:
            nonlocal put_off_at
            now = clock()
            if now - put_off_at <= leeway or stall.expired():
                return
            if now - start > self.stall_seconds * MOST_STALLS:
                raise Overrun
            if now - start > SECONDS_FOR_A_LOOP and answer.goes_round_in_circles:
                raise Overrun
            put_off_at = now
            stall.reschedule(now + self.stall_seconds + leeway)

        answer.on_progress = put_off_stall
        try:
            try:
                async with stall:
                    await self.speak(prompt, answer)
            except Overrun:
                answer.ending = "length"
            return answer.step(self.name, prompt, round((clock() - start) * 1000))
        except TimeoutError:
            cause = f"it was silent for {self.stall_seconds:g} s. If it is just slow, raise stall_seconds"
            raise Failure(Kind.STALL, cause) from None
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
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
                await self.ask(PROBE, lambda _: None, Spent())
            except Failure as failure:
                if failure.kind not in STRIKES:  # it refused the probe, so it is there
                    self._strikes = 0
        log.info("%s answers again", self.name)
