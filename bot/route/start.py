"""Build the router, and keep it abreast of what the shop sells."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Any

from bot.apis import Apis
from bot.route.embed import open_embedder
from bot.route.index import Index
from bot.route.intents import Intents
from bot.route.knowledge import read_knowledge
from bot.route.offer import is_small
from bot.route.rank import Ranker
from bot.route.route import Passage
from bot.route.router import Router, can_prefetch
from bot.route.subject import of_passage, of_tool
from bot.settings import Settings
from bot.tools.tool import Tool

log = logging.getLogger(__name__)

MOST_SAMPLED = 12
PATIENCE_SECONDS = 0.5  # start-up goes on without the samples that take longer
REFRESH_SECONDS = 3600
RETRY_SECONDS = 120

Samples = dict[Tool, Any]


@asynccontextmanager
async def open_router(settings: Settings, tools: list[Tool], apis: Apis) -> AsyncIterator[Router]:
    ranked = [tool for tool in tools if not tool.when and not tool.always]
    build = await asyncio.to_thread(_builder, settings, ranked)
    reads = [tool for tool in ranked if settings.router.sample and can_prefetch(tool) and not tool.personal]
    if len(reads) > MOST_SAMPLED:
        reads = (await asyncio.to_thread(build, {})).listing_goods(reads)[: MOST_SAMPLED // 3]

    samples: Samples = {}
    sampling = asyncio.ensure_future(_sample(apis, reads, samples))
    try:
        await asyncio.wait([sampling], timeout=PATIENCE_SECONDS)
        indexed = dict(samples)
        index = await asyncio.to_thread(build, indexed)
        router = Router(tools, index, None if is_small(ranked) else await asyncio.to_thread(Ranker, index))

        async def refresh(indexed: Samples) -> None:
            await sampling
            while reads:
                if samples != indexed:
                    indexed = dict(samples)
                    router.index = await asyncio.to_thread(build, indexed)
                await asyncio.sleep(REFRESH_SECONDS if samples else RETRY_SECONDS)
                await _sample(apis, reads, samples)

        refreshing = asyncio.create_task(refresh(indexed))
        try:
            yield router
        finally:
            refreshing.cancel()
    finally:
        sampling.cancel()


def _builder(settings: Settings, tools: Sequence[Tool]) -> Callable[[Samples], Index]:
    """Do once all that does not depend on the shop's data."""
    knowledge = read_knowledge(settings.knowledge.folder) if settings.knowledge.folder else []
    passages = [Passage(fact) for fact in settings.persona.facts if fact.strip()] + knowledge
    subjects = [*map(of_tool, tools), *map(of_passage, dict.fromkeys(passages))]
    embedder = open_embedder(settings.router)
    intents = Intents(embedder)

    def build(samples: Samples) -> Index:
        sampled: dict[Tool | Passage, Any] = {tool: of_tool(tool, data) for tool, data in samples.items()}
        return Index([sampled.get(each.thing, each) for each in subjects], intents, embedder)

    return build


async def _sample(apis: Apis, reads: Sequence[Tool], samples: Samples) -> None:
    async def take(tool: Tool) -> None:
        if (data := await apis.sample(tool)) is not None:
            samples[tool] = data

    await asyncio.gather(*map(take, reads))
