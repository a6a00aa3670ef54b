"""What the operator teaches in the console, kept live in this process beside what config.toml teaches."""

import asyncio
import logging
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from bot.dialogue import Rules
from bot.routing import Indexer
from bot.settings import Settings
from bot.settings.routing import Answer
from bot.storage.database import StorageError
from bot.storage.lessons import ANSWER, SYNONYM, Lesson, Lessons
from bot.teaching.checks import sift

log = logging.getLogger(__name__)

POLL_SECONDS = 2


class Teacher:
    def __init__(self, settings: Settings, lessons: Lessons, indexer: Indexer, rules: Rules) -> None:
        self._lessons, self._indexer, self._rules = lessons, indexer, rules
        self.configured = [Lesson(ANSWER, each.text, each.questions) for each in settings.answers]
        self.configured += [Lesson(SYNONYM, name, others) for name, others in settings.synonyms.items()]
        self.in_use: list[Lesson] = []  # the stored lessons that passed the checks
        self.faults: dict[int, str] = {}  # by id, why each of the others is not used
        self._version: tuple[int, ...] = (0, 0)  # the version of an empty table
        self._learning = asyncio.Lock()

    async def keep_up(self) -> None:
        """Poll for lessons, which any process may have stored."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            with suppress(StorageError):
                await self.refresh()

    async def refresh(self) -> None:
        async with self._learning:
            if (version := await self._lessons.version()) == self._version:
                return
            stored, self._version = await self._lessons.all(), version
            try:
                await self._learn(stored)
            except Exception:  # the bot must start, and go on, whatever was stored
                log.exception("What was taught in the console could not be learnt")
                self.faults = {each.id: "It could not be learnt. See the log." for each in set(stored) - {*self.in_use}}

    async def fault_in(self, lesson: Lesson) -> str:
        """Why it could not be used beside the other lessons, if it could not."""
        await self.refresh()
        _, faults = await self._sift([*(each for each in self.in_use if each.id != lesson.id), lesson])
        return faults.get(lesson.id, "")

    async def _learn(self, stored: list[Lesson]) -> None:
        usable, faults = await self._sift(stored)
        for id, fault in faults.items():
            log.warning("Lesson %d at /console/teach/lessons is not used: %s", id, fault)
        synonyms = synonyms_of([*self.configured, *usable])
        await self._indexer.update(answers=answers_of([*self.configured, *usable]), synonyms=synonyms)
        self._rules.forms.use_synonyms(synonyms)
        if self._rules.shop:
            await self._rules.shop.use_synonyms(synonyms)
        self.in_use, self.faults = usable, faults

    async def _sift(self, lessons: list[Lesson]) -> tuple[list[Lesson], dict[int, str]]:
        examples = sum(len(tool.examples) for tool in self._rules.forms.tools.values())
        return await asyncio.to_thread(sift, lessons, self.configured, examples, self._rules.commands)


def answers_of(lessons: Iterable[Lesson]) -> tuple[Answer, ...]:
    return tuple(Answer(text=each.text, questions=each.phrases) for each in lessons if each.kind == ANSWER)


def synonyms_of(lessons: Iterable[Lesson]) -> Mapping[str, Sequence[str]]:
    """A name has one entry, however often and in whatever letter case it was given."""
    names: dict[str, str] = {}
    synonyms: dict[str, tuple[str, ...]] = {}
    for lesson in lessons:
        if lesson.kind == SYNONYM:
            name = names.setdefault(lesson.text.casefold(), lesson.text)
            synonyms[name] = tuple(dict.fromkeys([*synonyms.get(name, ()), *lesson.phrases]))
    return synonyms
