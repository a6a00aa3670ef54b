"""Put an operator's test questions to the real core, and score what it does."""

import json
import logging
import re
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from bot.app import Bot, open_bot
from bot.delivery.live import Live
from bot.domain.errors import SetupError
from bot.domain.events import Reply
from bot.domain.incoming import Incoming, Place, User
from bot.domain.transcript import By, Turn
from bot.routing import Route
from bot.routing.offer import is_small
from bot.settings import Settings
from bot.settings.model import ModelSettings
from bot.storage.database import Database, StorageError, locate, sqlite_file
from bot.storage.lessons import Lesson, Lessons
from bot.tools.access import rights_of
from bot.tools.conversation import Conversation
from bot.tools.tool import Output, Request, Tool

log = logging.getLogger(__name__)

MOST_CONFIRMATIONS = 5
NOT_SENT = "This is a test, so nothing was sent. Go on as if it had worked."


class Case(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    text: str = Field(pattern=r"\S")
    operations: tuple[str, ...] | None = None  # all are expected; in each, bars part those that would do as well
    contains: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    taught: str = (
        ""  # an answer or a product's name: the reply has it or, if a model writes that, the model was given it
    )
    line: int = 0

    @field_validator("operations", "contains", "excludes", mode="before")
    @classmethod
    def _one_or_many(cls, value: object) -> object:
        return [value] if isinstance(value, str) else value


@dataclass(frozen=True)
class Verdict:
    case: Case
    faults: tuple[str, ...]  # none when it passed
    used: tuple[str, ...]
    ms: float
    prefetched: tuple[str, ...] = ()
    reply: str = ""
    model_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


def read_cases(path: Path) -> list[Case]:
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except UnicodeDecodeError:
        raise SetupError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    cases = []
    for number, line in enumerate(lines, 1):
        try:
            cases += [Case.model_validate_json(line).model_copy(update={"line": number})] if line.strip() else []
        except ValidationError as error:
            fault = error.errors()[0]
            cause = "it is not valid JSON" if fault["type"] == "json_invalid" else fault["msg"]
            cause = f"{json.dumps(fault['loc'][0])}: {cause}" if fault["loc"] else cause
            raise SetupError(
                f"{path}, line {number}: {cause}. Each line is one object, with text and any of "
                "operations, contains, excludes and taught."
            ) from None
    if not cases:
        raise SetupError(f'{path} holds no case. Add a line such as {{"text": "...", "operations": ["GET /path"]}}.')
    return cases


class Examiner:
    """Each case is a new user's first message."""

    def __init__(self, bot: Bot, customer: bool) -> None:
        self.bot, self._customer, self._live = bot, customer, Live(bot, "eval")
        self._tools = bot.answerer.tools
        self._tools |= {name: replace(tool, run=_send_nothing) for name, tool in self._tools.items() if tool.write}

    def conversation(self, text: str) -> Conversation:
        """A conversation for the router alone: nothing of it is stored."""
        bot, incoming = self.bot, self._message(text)
        turn = Turn(0, incoming, time.time(), private=True)
        return Conversation(turn, [], rights_of(incoming, bot.settings), bot.journal, bot.storage, lambda _: None)

    async def route(self, case: Case) -> Verdict:
        """From a large API, the operations must be offered. A small one is offered whole, so they must lead."""
        conversation, started = self.conversation(case.text), time.perf_counter()
        route = await self.bot.router.route(conversation)
        ms = (time.perf_counter() - started) * 1000
        used = self._picks(conversation, route, len(case.operations or ()))
        return Verdict(case, self._faults(case, used), _labels(used), ms, _labels(route.prefetch))

    async def answer(self, case: Case) -> Verdict:
        incoming, started = self._message(case.text), time.perf_counter()
        turns: list[Turn] = []
        replies: list[str] = []
        for _ in range(1 + MOST_CONFIRMATIONS):
            reply = (await self._live.ask(incoming)).reply
            turns += filter(None, [await self.bot.journal.find(key=incoming.key)])
            replies.append(reply.markdown)
            used, prefetched = self._used(turns)
            faults = self._faults(case, used + prefetched if case.operations else used)
            # A task may need a second write, which the model asks for only once the first is confirmed.
            if not (faults and reply.card and reply.model_calls and case.operations):
                break
            incoming = replace(incoming, key=uuid4().hex, text="yes")

        text, steps = "\n\n".join(replies), [step for turn in turns for step in turn.steps]
        read = _plain(text)
        faults += tuple(f'the reply lacks "{each}"' for each in case.contains if each.casefold() not in read)
        faults += tuple(f'the reply has "{each}"' for each in case.excludes if each.casefold() in read)
        if case.taught and _plain(case.taught) not in read and not await self._was_given(case, turns):
            faults += (f'the reply does not draw on "{case.taught}"',)
        return Verdict(
            case,
            faults,
            _labels(used),
            ms=(time.perf_counter() - started) * 1000,
            prefetched=_labels(prefetched),
            reply=text,
            model_calls=sum(step.by is By.MODEL for step in steps),
            input_tokens=sum(step.input_tokens for step in steps),
            output_tokens=sum(step.output_tokens for step in steps),
        )

    async def ask(self, text: str) -> Reply:
        return (await self._live.ask(self._message(text))).reply

    async def _was_given(self, case: Case, turns: list[Turn]) -> bool:
        """Whether a model answered, with what was taught before it."""
        if not any(step.by is By.MODEL for turn in turns for step in turn.steps):
            return False
        route = await self.bot.router.route(self.conversation(case.text))
        given = [passage.text for passage in route.passages]
        given += [outcome.result.text for turn in turns for outcome in turn.outcomes]
        return any(_plain(case.taught) in _plain(text) for text in given)

    def _picks(self, conversation: Conversation, route: Route, expected: int) -> list[Tool]:
        if not expected:
            return [route.tool] if route.tool else []
        if is_small(route.ranked):
            return list(route.ranked[:expected])
        return [tool for tool in self.bot.router.offer(conversation, route).tools if not tool.when]

    def _used(self, turns: list[Turn]) -> tuple[list[Tool], list[Tool]]:
        """The tools that were called or asked about, and those that were fetched ahead."""
        steps = [step for turn in turns for step in turn.steps]
        ahead = [call.tool for step in steps if step.by is By.ROUTER for call in step.calls]
        called = [call.tool for step in steps if step.by is By.MODEL for call in step.calls]
        # A direct answer may read a list only to find an id, so it names the operation that it is about.
        called += [name for step in steps for name in step.about.split() if step.by is By.DIRECT]
        return self._named(called), self._named(ahead)

    def _named(self, names: list[str]) -> list[Tool]:
        return [tool for name in dict.fromkeys(names) if (tool := self._tools.get(name)) and not tool.when]

    def _faults(self, case: Case, used: list[Tool]) -> tuple[str, ...]:
        if case.operations == ():
            return tuple(f"{tool.label} was used" for tool in used)
        return tuple(
            f"{expected} was not used" if _has(self._tools.values(), expected) else f"there is no {expected}"
            for expected in dict.fromkeys(case.operations or ())
            if not _has(used, expected)
        )

    def _message(self, text: str) -> Incoming:
        key = uuid4().hex
        return Incoming(key, User(f"eval:{key}", operator=not self._customer), Place("eval", key, direct=True), text)


@asynccontextmanager
async def open_examiner(settings: Settings, *, customer: bool, with_model: bool = True) -> AsyncIterator[Examiner]:
    lessons = await _stored_lessons(settings)
    with TemporaryDirectory() as folder:
        database = settings.database.model_copy(update={"url": f"sqlite:///{folder}/eval.db"})
        settings = settings.model_copy(update={"database": database})
        if not with_model:
            environment = {name: value for name, value in settings.environment.items() if name != "OPENAI_API_KEY"}
            settings = settings.model_copy(update={"model": ModelSettings(), "environment": environment})
        async with open_bot(settings) as bot:
            for lesson in lessons:
                await bot.storage.lessons.save(replace(lesson, id=0))
            await bot.teacher.refresh()
            yield Examiner(bot, customer)


async def _stored_lessons(settings: Settings) -> list[Lesson]:
    file = sqlite_file(locate(settings.database.url, settings.folder))
    if file and not file.exists():
        return []
    try:
        async with AsyncExitStack() as stack:
            database = Database(settings.database.url, settings.folder)
            stack.push_async_callback(database.close)
            return await Lessons(database).all()
    except (SetupError, StorageError) as error:  # a CI job may have the settings, and no way to the database
        log.warning("What was taught in the console is left out. %s", error)
        return []


async def _send_nothing(request: Request) -> Output:
    return Output(note=NOT_SENT)


def _plain(text: str) -> str:
    """Without capitals, or Markdown's escapes."""
    return re.sub(r"\\(\W)", r"\1", text).casefold()


def _has(tools: Iterable[Tool], expected: str) -> bool:
    return any(tool.matches(expected.split("|")) for tool in tools)


def _labels(tools: Iterable[Tool]) -> tuple[str, ...]:
    return tuple(tool.label for tool in tools)
