"""The model's step: tried again where that can help, then put to the fallback, then given up."""

import asyncio
import logging
import random
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace

import aiohttp

from bot.domain.errors import SetupError
from bot.domain.events import Text
from bot.domain.transcript import Step
from bot.models.failure import Failure, Kind
from bot.models.model import Model
from bot.models.prompt import Prompt, UserMessage
from bot.settings import Settings
from bot.settings.logs import redact

log = logging.getLogger(__name__)

DEFAULT = "openai:gpt-6-luna"
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.25, 5.0
UNSEEN = "(You cannot see the attached image. Tell the user so.)"


class ModelFailed(Exception):
    """No model could take the step. The message holds no secret and no message text."""


class Models:
    def __init__(self, models: list[Model], settings: Settings) -> None:
        self._models, self._secrets = models, settings.secrets
        self._slots = asyncio.Semaphore(settings.limits.model_calls_at_once)

    @property
    def available(self) -> bool:
        return any(model.up for model in self._models)

    @property
    def sees(self) -> bool:
        return next((model.sees for model in self._models if model.up), False)

    async def step(self, prompt: Prompt, emit: Callable[[Text], None]) -> Step:
        causes = []
        for model in self._models:
            try:
                step = await self._persist(model, prompt if model.sees else _without_images(prompt), emit)
            except Failure as failure:
                causes.append(model.failed(failure))
            else:
                if causes:
                    log.warning("The fallback model answered. %s", causes[0])
                return step
        raise ModelFailed(" ".join(causes))

    async def check(self) -> list[tuple[bool, str]]:
        """Send each model one short request, with a tool."""
        return list(await asyncio.gather(*map(self._check, self._models)))

    async def _persist(self, model: Model, prompt: Prompt, emit: Callable[[Text], None]) -> Step:
        retries = 0
        while True:
            try:
                return await self._ask(model, prompt, emit)
            except Failure as failure:
                pause = failure.retry_after or FIRST_PAUSE_SECONDS * 2**retries * random.uniform(1, 1.5)
                if failure.kind is Kind.OVERFLOW and prompt.history:
                    prompt = replace(prompt, history=prompt.history[len(prompt.history) // 2 + 1 :])
                elif failure.kind is Kind.PASSING and retries < model.retries and pause <= LONGEST_PAUSE_SECONDS:
                    retries += 1
                    await asyncio.sleep(pause)
                elif failure.kind is not Kind.STALL and (blind := _without_images(prompt)) != prompt:
                    prompt = blind  # servers refuse images in too many ways to tell apart
                else:
                    raise

    async def _ask(self, model: Model, prompt: Prompt, emit: Callable[[Text], None]) -> Step:
        async with self._slots:
            if not model.up:  # checked here, as it may have gone down during the wait
                raise Failure(Kind.LASTING, "it is down")
            return await model.ask(prompt, emit)

    async def _check(self, model: Model) -> tuple[bool, str]:
        try:
            step = await model.probe()
        except Failure as failure:
            detail = " ".join(redact(failure.detail, self._secrets).split())[:300]
            return False, model.explain(failure) + (detail and f" It said: {detail}")
        return True, f"{model.name} answered in {step.ms} ms."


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
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0), timeout=aiohttp.ClientTimeout(), cookie_jar=aiohttp.DummyCookieJar()
    ) as session:
        models = [connect(choice, table, settings.environment, session) for table, choice in choices.items() if choice]
        try:
            yield Models(models, settings)
        finally:
            for model in models:
                model.close()


def _without_images(prompt: Prompt) -> Prompt:
    current = [
        UserMessage(f"{UNSEEN}\n{each.text}") if isinstance(each, UserMessage) and each.images else each
        for each in prompt.current
    ]
    return replace(prompt, current=current)
