"""The model's step: tried again where that can help, then put to the fallback, then given up."""

import asyncio
import logging
import random
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field, replace

from bot.domain.errors import SetupError
from bot.domain.events import Text
from bot.domain.transcript import By, Step
from bot.models.failure import Failure, Kind
from bot.models.model import Model
from bot.models.partial import Spent, Unfinished
from bot.models.prompt import Prompt, UserMessage
from bot.models.replay import without_thinking
from bot.models.trial import hold_trial
from bot.settings import Settings
from bot.settings.logs import redact

log = logging.getLogger(__name__)

DEFAULT = "openai:gpt-6-luna"
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.25, 5.0
RETRIED = (Kind.PASSING, Kind.SPOILT)
UNSEEN = "(You cannot see the attached image. Tell the user so.)"


class ModelFailed(Exception):
    """No model could take the step. The message holds no secret and no message text."""

    def __init__(self, causes: str, spent: Spent) -> None:
        super().__init__(causes)
        self.spent = spent


@dataclass
class _Attempts:
    """What the attempts at one step share."""

    emit: Callable[[Text], None]
    spent: Spent = field(default_factory=Spent)  # by those that failed
    cut: Step | None = None  # the last answer that broke off


class Models:
    def __init__(self, models: list[Model], settings: Settings) -> None:
        self._models, self._secrets = models, settings.secrets
        self._slots = asyncio.Semaphore(settings.limits.model_calls_at_once)

    @property
    def available(self) -> bool:
        return any(model.up for model in self._models)

    @property
    def outage(self) -> str:
        """Why the models that are down are so."""
        return " ".join(model.fault for model in self._models if not model.up)

    @property
    def sees(self) -> bool:
        return next((model.sees for model in self._models if model.up), False)

    async def step(
        self, prompt: Prompt, emit: Callable[[Text], None], on_fault: Callable[[str], None] = lambda _: None
    ) -> Step:
        """`on_fault` hears of each model that fails, even if another then answers."""
        causes, attempts = [], _Attempts(emit)
        for model in self._models:
            try:
                step = await self._persist(model, prompt if model.sees else _without_images(prompt), attempts)
            except Failure as failure:
                causes.append(model.failed(failure))
                on_fault(causes[-1])
            else:
                if causes:
                    log.warning("The fallback model answered. %s", causes[0])
                return attempts.spent.added_to(step)
        if attempts.cut:
            log.warning("An answer is marked as cut. %s", " ".join(causes))
            return attempts.spent.added_to(attempts.cut)
        raise ModelFailed(" ".join(causes), attempts.spent)

    async def check(self) -> list[tuple[bool, str]]:
        """Hold a short conversation with each model."""
        return list(await asyncio.gather(*map(self._check, self._models)))

    async def _persist(self, model: Model, prompt: Prompt, attempts: _Attempts) -> Step:
        retries = 0
        while True:
            try:
                return await self._ask(model, prompt, attempts)
            except Failure as failure:
                if isinstance(failure, Unfinished) and failure.text:
                    attempts.cut = Step(By.MODEL, failure.text, model=model.name)
                pause = failure.retry_after or FIRST_PAUSE_SECONDS * 2**retries * random.uniform(1, 1.5)
                if failure.kind is Kind.OVERFLOW and prompt.history:
                    prompt = replace(prompt, history=prompt.history[len(prompt.history) // 2 + 1 :])
                elif failure.kind is Kind.STALE and (plain := without_thinking(prompt)) != prompt:
                    prompt = plain
                elif failure.kind in RETRIED and retries < model.retries and pause <= LONGEST_PAUSE_SECONDS:
                    retries += 1
                    await asyncio.sleep(pause)
                elif failure.kind is not Kind.STALL and (blind := _without_images(prompt)) != prompt:
                    prompt = blind  # servers refuse images in too many ways to tell apart
                else:
                    raise

    async def _ask(self, model: Model, prompt: Prompt, attempts: _Attempts) -> Step:
        async with self._slots:
            if not model.up:  # checked here, as it may have gone down during the wait
                raise Failure(Kind.LASTING, "it is down")
            return await model.ask(prompt, attempts.emit, attempts.spent)

    async def _check(self, model: Model) -> tuple[bool, str]:
        try:
            return True, await hold_trial(model)
        except Failure as failure:
            detail = " ".join(redact(failure.detail, self._secrets).split())[:300]
            return False, model.explain(failure) + (detail and f" It said: {detail}")


@asynccontextmanager
async def open_models(settings: Settings) -> AsyncIterator[Models | None]:
    first = settings.model
    if not first.name and not settings.environment.get("OPENAI_API_KEY"):
        if first.base_url or first.fallback or first.api_key:
            raise SetupError('[model] has no name. Add one, such as name = "openai:MODEL".')
        yield None
        return

    from bot.models.providers import connect

    choices = {"model": first.model_copy(update={"name": first.name or DEFAULT}), "model.fallback": first.fallback}
    async with AsyncExitStack() as stack:
        models = [connect(choice, table, settings.environment, stack) for table, choice in choices.items() if choice]
        for model in models:
            stack.callback(model.close)
        yield Models(models, settings)


def _without_images(prompt: Prompt) -> Prompt:
    current = [
        UserMessage(f"{UNSEEN}\n{each.text}") if isinstance(each, UserMessage) and each.images else each
        for each in prompt.current
    ]
    return replace(prompt, current=current)
