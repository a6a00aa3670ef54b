"""Build the router, and keep it abreast of what the shop sells."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from bot.language.embed import Embedder
from bot.routing.chains import Chains
from bot.routing.index import Index
from bot.routing.intents import Intents
from bot.routing.knowledge import read_knowledge
from bot.routing.offer import is_small
from bot.routing.route import Passage
from bot.routing.router import Router, can_prefetch
from bot.routing.subject import of_passage, of_tool
from bot.routing.taught import Taught
from bot.settings import Settings
from bot.tools.apis import Apis
from bot.tools.tool import Tool

MOST_SAMPLED, SAMPLED_OF_MANY = 12, 4
PATIENCE_SECONDS = 0.5  # start-up goes on without the samples that take longer
REFRESH_SECONDS, RETRY_SECONDS = 3600, 120

Samples = dict[Tool, Any]


@asynccontextmanager
async def open_router(settings: Settings, tools: list[Tool], apis: Apis, embedder: Embedder) -> AsyncIterator[Router]:
    ranked = [tool for tool in tools if not tool.when and not tool.always]
    build = await asyncio.to_thread(_builder, settings, ranked, embedder)
    index: Index | None = None
    reads = [tool for tool in ranked if settings.router.sample and can_prefetch(tool) and not tool.personal]
    if len(reads) > MOST_SAMPLED:
        index = unsampled = await asyncio.to_thread(build, {})
        reads = sorted(reads, key=lambda tool: -unsampled.serves(tool, "catalogue"))[:SAMPLED_OF_MANY]
    samples: Samples = {}

    async def sample(tool: Tool) -> None:
        if (data := await apis.sample(tool)) is not None:
            samples[tool] = data

    async def refresh(indexed: Samples) -> None:
        await sampling
        while reads:
            if samples != indexed:
                indexed = dict(samples)
                router.index = await asyncio.to_thread(build, indexed)
            await asyncio.sleep(REFRESH_SECONDS if samples else RETRY_SECONDS)
            await asyncio.gather(*map(sample, reads))

    async with AsyncExitStack() as stack:
        sampling = asyncio.gather(*map(sample, reads))
        stack.callback(sampling.cancel)
        await asyncio.wait([sampling], timeout=PATIENCE_SECONDS)
        if (in_time := dict(samples)) or index is None:
            index = await asyncio.to_thread(build, in_time)
        router = Router(tools, index, None if is_small(ranked) else await asyncio.to_thread(Chains, index))
        stack.callback(asyncio.create_task(refresh(in_time)).cancel)
        yield router


def _builder(settings: Settings, tools: Sequence[Tool], embedder: Embedder) -> Callable[[Samples], Index]:
    """Do once all that does not depend on the shop's data."""
    knowledge = read_knowledge(settings.knowledge.folder) if settings.knowledge.folder else []
    facts = [Passage(fact) for fact in settings.persona.facts if fact.strip()]
    passages = [of_passage(passage) for passage in dict.fromkeys(facts + knowledge)]
    examples: dict[Tool | Passage, tuple[str, ...]] = defaultdict(tuple)
    examples.update({tool: tool.examples for tool in tools if tool.examples})
    for answer in settings.answers:
        examples[Passage(answer.text, taught=True)] += answer.questions
    taught, intents = Taught(examples, embedder), Intents(embedder)

    def build(samples: Samples) -> Index:
        subjects = [of_tool(tool, settings.synonyms, samples.get(tool)) for tool in tools]
        return Index(subjects + passages, intents, taught, embedder, settings.persona.description)

    return build
