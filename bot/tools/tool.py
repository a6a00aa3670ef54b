"""A tool: all that the router, the model and the gate know of something that can be called."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Any, Literal

from bot.tools.conversation import Conversation
from store_api.openapi.operation import Operation, Schema


@dataclass(frozen=True)
class Request:
    arguments: dict[str, Any]  # validated
    conversation: Conversation
    key: str  # the same each time that this write is sent
    prefetch: bool = False  # nobody has asked for it yet
    likeliest: bool = False  # the router ranks it first


@dataclass(frozen=True)
class Output:
    data: Any = None  # JSON
    note: str = ""
    final: str = ""  # Markdown that goes straight to the user and ends the turn
    partial: bool = False


class CallError(Exception):
    """The message is short, holds no secret, and is read by the model and the user. Only operators see `detail`."""

    def __init__(self, message: str = "", detail: str = "") -> None:
        super().__init__(message)
        self.note, self.detail = message, detail


class ToolError(CallError):
    """The call had no effect."""


class Refusal(ToolError):
    """The service works, and said no."""


class NeedsInput(ToolError):
    """The user must say more first. Their next message continues the call."""


class Skipped(ToolError):
    """A read that nobody asked for, and that was not sent."""


class OutcomeUnknown(CallError):
    """A request left, and no trustworthy answer came back. The message says what came instead."""


@dataclass(frozen=True, eq=False)
class Tool:
    name: str
    description: str
    parameters: Schema  # as the model gets them
    run: Callable[[Request], Awaitable[Output]]
    title: str  # in a customer's words

    # Rights and privacy
    public: bool = False  # customers may call it
    personal: bool = False  # it acts with the asker's identity or account
    answer_in_public: bool = False  # it is staff-only or personal, yet fit for a channel
    origin: str = ""  # the service that gets its arguments; empty when they never leave this program
    filled: frozenset[str] = frozenset()  # arguments that code supplies; a caller's values for them are dropped
    accepts: Callable[[], Schema] | None = None  # what arguments are checked against, where that is more

    # Effects
    write: bool = False
    confirm: Literal["never", "in private", "always"] = "never"
    idempotent: bool = False  # the service honours Request.key, so a write may be sent again
    timeout: float | None = None
    card: Callable[[dict[str, Any]], str] | None = None  # words its own card; its result's note is then its receipt

    # Routing
    operation: Operation | None = None
    stands_for: str = ""  # of a shop's tool: the `METHOD /path` that the store's mapping uses for it
    examples: tuple[str, ...] = ()
    serves: tuple[str, ...] = ()  # the router's intents that it is made for, where code knows them
    direct: bool = False  # its result goes straight to the user
    always: bool = False  # it runs before the first step of every turn
    when: Callable[[Conversation], bool] | None = None  # if set, it is not ranked: the model gets it while this holds
    adapt: Callable[[Conversation], Schema] | None = None  # its parameters, where they depend on the conversation

    @cached_property
    def label(self) -> str:
        return self.operation.label if self.operation else self.stands_for or self.name

    @property
    def confidential(self) -> bool:
        return (self.personal or not self.public) and not self.answer_in_public

    def matches(self, globs: Iterable[str]) -> bool:
        return matches(globs, self.name, self.operation) or matches(globs, self.label, None)


def matches(globs: Iterable[str], name: str, operation: Operation | None) -> bool:
    """Whether any glob names a tool: by its name, its operationId, or `METHOD /path`."""
    names = [name, operation.label, operation.operation_id or name] if operation else [name]
    return any(fnmatchcase(each, normal_glob(glob)) for glob in globs for each in names)


def normal_glob(glob: str) -> str:
    """`get  /menu` means `GET /menu`."""
    words = glob.split(maxsplit=1)
    return f"{words[0].upper()} {words[1].strip()}" if len(words) == 2 else glob.strip()


def object_schema(required: Iterable[str] = (), /, **properties: Schema) -> Schema:
    """The parameters of a tool that is written in code."""
    names = list(required)
    return {"type": "object", "properties": properties} | ({"required": names} if names else {})
