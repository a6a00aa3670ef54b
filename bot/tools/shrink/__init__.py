"""Make a tool's result fit a prompt, with no model: noise goes first, then bulky fields, then whole items."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any, TypeVar

from bot.settings.logs import redact
from bot.tools.shrink.fit import Fitter, fits, plainly_exceeds
from bot.tools.shrink.noise import without_noise
from bot.tools.shrink.relevance import Question
from bot.tools.tool import Output

T = TypeVar("T")
SMALL = 2_000  # characters that are not worth a closer look
ON_THE_LOOP = 20_000  # characters
NOTE_ROOM = 200
DEEPEST = 40


async def shrink(output: Output, *, question: str, characters: int, secrets: Collection[str]) -> Output:
    return await off_the_loop(lambda _: _shrink(output, question, characters, secrets), output.data)


async def off_the_loop(work: Callable[[Any], T], data: Any) -> T:
    """Work on JSON at once if it is small, and on a thread if it is not."""
    return await asyncio.to_thread(work, data) if plainly_exceeds(data, ON_THE_LOOP) else work(data)


def cleared(value: Any, secrets: Collection[str], depth: int = 0) -> Any:
    """JSON with no secret, and with no half of a surrogate pair, which UTF-8 cannot carry."""
    if depth > DEEPEST:
        return "…"
    if isinstance(value, dict):
        return {cleared(key, secrets): cleared(each, secrets, depth + 1) for key, each in value.items()}
    if isinstance(value, list):
        return [cleared(each, secrets, depth + 1) for each in value]
    if isinstance(value, str):
        return redact(value if value.isascii() else value.encode(errors="replace").decode(), secrets)
    return value


def _shrink(output: Output, question: str, characters: int, secrets: Collection[str]) -> Output:
    data, note, final = cleared([output.data, output.note, output.final], secrets)
    if fits(data, min(SMALL, characters)):
        return replace(output, data=data, note=note, final=final)
    fitter = Fitter(Question(question))
    if not isinstance(data, str):
        data = without_noise(data, fitter.question, fitter.fields)
    if not fits(data, characters):
        data = fitter.fit(data, max(characters - NOTE_ROOM, characters // 2))
    return Output(data, f"{fitter.note} {note}".strip(), final, output.partial or fitter.partial)
