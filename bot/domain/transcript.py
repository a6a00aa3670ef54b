"""A turn as the journal stores it. Prompts, recovery, the console and exports all read this one record."""

import json
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from random import getrandbits
from typing import Annotated, Any, Literal

from pydantic import Discriminator

from bot.domain.events import Reply
from bot.domain.incoming import Incoming
from bot.domain.parts import Part, Products
from bot.domain.state import DialogueState

TROUBLE_CHARACTERS = 1_000
COMPACT = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


class By(StrEnum):
    """Who took a step."""

    MODEL = "model"
    DIRECT = "direct"  # direct answers, standing in for the model
    ROUTER = "router"  # reads fetched ahead of the first step
    COMMAND = "command"
    USER = "user"  # the calls that a yes released


class Status(StrEnum):
    OK = "ok"
    INVALID = "invalid"  # an argument is missing or wrong, so nothing was sent
    FAILED = "failed"
    SKIPPED = "skipped"  # a read that was not worth fetching ahead after all
    WAITING = "waiting"  # for confirmation
    UNKNOWN = "unknown"  # a write that may have gone through


class State(StrEnum):
    ACCEPTED = "accepted"
    ANSWERED = "answered"
    DELIVERED = "delivered"
    UNDELIVERABLE = "undeliverable"


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: dict[str, Any] = field(default_factory=dict)
    id: str = field(default_factory=lambda: f"{getrandbits(48):012x}")  # unique within its step
    error: str = ""  # why the model's arguments could not be read

    @property
    def signature(self) -> str:
        return json.dumps([self.tool, self.arguments], sort_keys=True)


@dataclass(frozen=True)
class Step:
    """One step: text, tool calls, or both. A step with no calls ends the turn."""

    by: By
    text: str = ""
    calls: tuple[Call, ...] = ()
    model: str = ""
    extra: dict[str, Any] = field(default_factory=dict)  # for its author alone, such as reasoning signatures
    input_tokens: int = 0
    output_tokens: int = 0
    ms: int = 0
    asks: bool = False  # the next message should complete this one
    unanswered: bool = False  # the bot could not help
    passages: tuple[str, ...] = ()  # the knowledge sources that it quotes
    parts: tuple[Part, ...] = ()  # what its text shows
    about: str = ""  # the tool that a direct answer used, or asks about
    kind: Literal["said"] = "said"

    @property
    def found(self) -> list[Products]:
        """The lists of products that it shows."""
        return [part for part in self.parts if isinstance(part, Products)]


@dataclass(frozen=True)
class Sending:
    """Committed before a write leaves. With no result after it, the write's outcome is unknown."""

    call: str
    kind: Literal["sending"] = "sending"


@dataclass(frozen=True)
class Result:
    call: str
    status: Status
    data: Any = None  # JSON, already shrunk
    note: str = ""  # the error, or what was left out; fit for both the model and the user
    final: str = ""  # Markdown that goes straight to the user and ends the turn; no model reads it
    home: str = ""  # for private data: the origin that it may go back to unasked
    partial: bool = False  # items or pages were left out
    ms: int = 0
    detail: str = ""  # of a failure, such as the store's error page; only operators see it
    refused: bool = False  # of a failure: the service works and said no, as to an order for what is sold out
    kind: Literal["result"] = "result"

    @cached_property
    def text(self) -> str:
        if self.data is None:
            return self.note
        data = self.data if isinstance(self.data, str) else compact(self.data)
        return f"{data}\n{self.note}" if self.note else data


@dataclass(frozen=True)
class Attached:
    """A file that came with the message: its text, or why it was not read."""

    name: str
    text: str = ""
    refusal: str = ""
    kind: Literal["attached"] = "attached"


Troubled = Literal["model", "store", "delivery"]


@dataclass(frozen=True)
class Trouble:
    """A failure outside any tool call. Only operators see it."""

    source: Troubled
    detail: str  # the cause and, where one is known, the fix
    kind: Literal["trouble"] = "trouble"


Entry = Annotated[Step | Sending | Result | Attached | Trouble, Discriminator("kind")]


@dataclass(frozen=True)
class Outcome:
    """A call, who made it, and what came of it."""

    by: By
    call: Call
    result: Result


@dataclass
class Turn:
    id: int
    incoming: Incoming
    created: float
    state: State = State.ACCEPTED
    private: bool = False
    entries: list[Entry] = field(default_factory=list)
    reply: Reply | None = None
    answered: float = 0
    confirmation: str = ""  # pending, then confirmed, declined, expired, cancelled (by a change) or repeated
    resumes: int = 0  # the turn whose confirmation this one settled
    posted: dict[str, str] = field(default_factory=dict)
    runs: int = 0  # how often it was begun; only the latest run may write
    route: tuple[str, ...] = ()  # the router's best tools
    dialogue: DialogueState | None = None  # where the conversation stands after it

    @property
    def steps(self) -> list[Step]:
        return [entry for entry in self.entries if isinstance(entry, Step)]

    @property
    def troubles(self) -> list[Trouble]:
        return [entry for entry in self.entries if isinstance(entry, Trouble)]

    def note_trouble(self, source: Troubled, detail: str) -> None:
        trouble = Trouble(source, detail[:TROUBLE_CHARACTERS].encode(errors="replace").decode())
        if trouble not in self.entries:
            self.entries.append(trouble)

    def rounds(self) -> list[tuple[Step, dict[str, Result]]]:
        """Each step, with the results that its calls have so far."""
        rounds: list[tuple[Step, dict[str, Result]]] = []
        for entry in self.entries:
            if isinstance(entry, Step):
                rounds.append((entry, {}))
            elif isinstance(entry, Result):
                rounds[-1][1][entry.call] = entry
        return rounds

    @property
    def outcomes(self) -> list[Outcome]:
        return [
            Outcome(step.by, call, results[call.id])
            for step, results in self.rounds()
            for call in step.calls
            if call.id in results
        ]

    @property
    def open_calls(self) -> list[Call]:
        return [call for step, results in self.rounds() for call in step.calls if call.id not in results]

    @property
    def waiting(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.result.status is Status.WAITING]

    @property
    def asks(self) -> bool:
        """Whether it ended on a question that the next message should answer."""
        outcomes = self.outcomes
        return any(step.asks for step in self.steps) or (
            bool(outcomes) and outcomes[-1].result.status is Status.INVALID
        )


def compact(data: Any) -> str:
    return COMPACT.encode(data)
