"""Build the router's index, and build it again whenever one of its sources changes."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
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
from bot.settings.routing import Answer
from bot.tools.apis import Apis
from bot.tools.tool import Tool

MOST_SAMPLED, SAMPLED_OF_MANY = 12, 4
PATIENCE_SECONDS = 0.5  # start-up goes on without the samples that take longer
REFRESH_SECONDS, RETRY_SECONDS = 3600, 120


@dataclass(frozen=True)
class Sources:
    """All that the index is made from which can change while the bot runs."""

    answers: tuple[Answer, ...]
    synonyms: Mapping[str, Sequence[str]]
    samples: Mapping[Tool, Any] = field(default_factory=dict)  # what a few public reads returned
    passages: tuple[Passage, ...] = ()  # beside the persona's facts and the knowledge folder


Build = Callable[[Sources], tuple[Index, Chains | None]]


class Indexer:
    def __init__(self, tools: Sequence[Tool], build: Build, sources: Sources) -> None:
        self.router = Router(tools, *build(sources))
        self._build, self._sources, self._building = build, sources, asyncio.Lock()

    async def update(self, **changed: Any) -> None:
        """Replace some fields of `Sources`. The old index answers until the new one is ready, and stays if it fails."""
        async with self._building:
            sources = replace(self._sources, **changed)
            if sources != self._sources:
                self.router.use(*await asyncio.to_thread(self._build, sources))
                self._sources = sources


@asynccontextmanager
async def open_indexer(settings: Settings, tools: list[Tool], apis: Apis, embedder: Embedder) -> AsyncIterator[Indexer]:
    ranked = [tool for tool in tools if not tool.when and not tool.always]
    build = await asyncio.to_thread(_builder, settings, ranked, embedder)
    indexer = await asyncio.to_thread(Indexer, tools, build, Sources(settings.answers, settings.synonyms))
    reads = [tool for tool in ranked if settings.router.sample and can_prefetch(tool) and not tool.personal]
    if len(reads) > MOST_SAMPLED:
        reads = sorted(reads, key=lambda tool: -indexer.router.index.serves(tool, "catalogue"))[:SAMPLED_OF_MANY]
    samples: dict[Tool, Any] = {}

    async def sample(tool: Tool) -> None:
        if (data := await apis.sample(tool)) is not None:
            samples[tool] = data

    async def keep_sampling() -> None:
        await sampling
        while reads:
            await indexer.update(samples=dict(samples))
            await asyncio.sleep(REFRESH_SECONDS if samples else RETRY_SECONDS)
            await asyncio.gather(*map(sample, reads))

    async with AsyncExitStack() as stack:
        sampling = asyncio.gather(*map(sample, reads))
        stack.callback(sampling.cancel)
        await asyncio.wait([sampling], timeout=PATIENCE_SECONDS)
        await indexer.update(samples=dict(samples))
        stack.callback(asyncio.create_task(keep_sampling()).cancel)
        yield indexer


def _builder(settings: Settings, tools: Sequence[Tool], embedder: Embedder) -> Build:
    """Do once all that does not depend on the sources."""
    knowledge = read_knowledge(settings.knowledge.folder) if settings.knowledge.folder else []
    facts = [Passage(fact) for fact in settings.persona.facts if fact.strip()]
    intents = Intents(embedder)

    @lru_cache(1)
    def train(answers: tuple[Answer, ...]) -> Taught:
        examples: dict[Tool | Passage, tuple[str, ...]] = defaultdict(tuple)
        examples.update({tool: tool.examples for tool in tools if tool.examples})
        for answer in answers:
            examples[Passage(answer.text, taught=True)] += answer.questions
        return Taught(examples, embedder)

    def build(sources: Sources) -> tuple[Index, Chains | None]:
        subjects = [of_tool(tool, sources.synonyms, sources.samples.get(tool)) for tool in tools]
        subjects += [of_passage(passage) for passage in dict.fromkeys([*facts, *knowledge, *sources.passages])]
        index = Index(subjects, intents, train(sources.answers), embedder, settings.persona.description)
        return index, None if is_small(tools) else Chains(index)

    return build
