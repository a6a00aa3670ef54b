"""What a turn tells its user, and the outlet through which an adapter hears it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from bot.domain.incoming import Attachment, Incoming, Remark
from bot.domain.parts import Bill, Choice, Part, ProductCard, Products
from bot.locale import gettext, marked, speaking

P = TypeVar("P")

CARD = "card"  # the name under which a sender's reference to a card is recorded
CARD_BY_EDIT = "card by edit"  # recorded beside it if the card took the place of an older post, such as a draft
OPENED_CARD = "opened card"  # in its place, if the asker had to press a button to see it
ERASED = marked("I've erased your messages, memories, carts and linked accounts.")


@dataclass(frozen=True)
class Text:
    """More of the answer. With `restart`, it replaces all the text so far."""

    text: str
    restart: bool = False


@dataclass(frozen=True)
class ToolProgress:
    """A tool call, sent when it starts and again when it ends."""

    id: str
    tool: str
    title: str
    arguments: dict[str, Any]
    status: str = "running"  # or a result's status
    result: str = ""


@dataclass(frozen=True)
class Hidden:
    """The turn has become private: all that follows reaches only the asker."""


@dataclass(frozen=True)
class Source:
    label: str  # "GET /products", a tool's name, a knowledge file, or a page's address
    title: str  # in a customer's words

    @property
    def url(self) -> str:
        return self.label if self.label.lower().startswith(("https://", "http://")) else ""


@dataclass(frozen=True)
class Settled:
    """What an earlier turn's confirmation card now says."""

    turn: int
    text: str
    posted: str = ""  # the sender's reference to the card


@dataclass(frozen=True)
class Reply:
    """The last event of a turn. Its texts are standard Markdown."""

    text: str = ""
    card: str = ""  # the actions that wait for a yes or a no
    parts: tuple[Part, ...] = ()  # what the text and the card show, for a surface that can draw it
    settled: Settled | None = None
    withdrawn: Settled | None = None  # an earlier card that this reply replaces; only that card shows its text
    sources: tuple[Source, ...] = ()
    images: tuple[str, ...] = ()  # the only images that may be shown: their URLs stand verbatim in a tool's result
    private: bool = False
    quiet: bool = False  # not worth a post in a channel
    rateable: bool = False
    export: bool = False  # the user's data goes with it, read at delivery so that the journal holds no copy
    erase: bool = False  # the user's data is erased once it is delivered
    model_calls: int = 0
    in_place: bool = False  # it takes the place of the message that was pressed
    locale: str = "en"  # of its words, and so of its buttons

    def part(self, kind: type[P]) -> P | None:
        """The last of that kind."""
        return next((part for part in reversed(self.parts) if isinstance(part, kind)), None)

    @property
    def products(self) -> list[ProductCard]:
        return [card for part in self.parts if isinstance(part, Products) for card in part.cards]

    @property
    def cart(self) -> Bill | None:
        return next((part for part in reversed(self.parts) if isinstance(part, Bill) and not part.order), None)

    @property
    def asks(self) -> bool:
        return self.part(Choice) is not None

    @property
    def told(self) -> str:
        """The receipt and the text."""
        return f"{self.settled.text}\n\n{self.text}".strip() if self.settled else self.text

    @property
    def markdown(self) -> str:
        """The whole reply, for a surface that has no cards."""
        with speaking(self.locale):
            how = self.card and gettext("Reply **yes** to confirm or **no** to cancel.")
        return "\n\n".join(filter(None, [self.told, self.card, how]))


@dataclass(frozen=True)
class File:
    name: str
    content: bytes


Event = Text | ToolProgress | Hidden


@dataclass(frozen=True)
class Delivery:
    """Where a turn's reply goes, and what has reached the platform already."""

    incoming: Incoming
    turn: int = 0  # 0 for a notice that belongs to no stored turn
    resumed: bool = False  # an earlier run may have posted more than `posted` shows
    posted: dict[str, str] = field(default_factory=dict)  # the sender's reference for each part
    record: Callable[[], Awaitable[None]] | None = None  # commits `posted`; fails if another process has the turn


class Unavailable(Exception):
    """The platform cannot be reached for now. The reply is tried again."""

    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class Undeliverable(Exception):
    """The platform will never take this. The message says why, and how to fix it."""


class Stream(Protocol):
    draft_seconds: float  # how long a model's words may wait to be shown together

    def show(self, event: Event) -> None:
        """Take note of progress, without waiting."""

    async def finish(self, reply: Reply, file: File | None = None) -> None:
        """Deliver the reply, or raise Unavailable or Undeliverable."""

    def close(self) -> None:
        """Stop all work in the background. Called last, whatever has happened."""


class Outlet(Protocol):
    """The sending half of an adapter. It needs no live connection, so any process can reply."""

    def open(self, delivery: Delivery) -> Stream: ...

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        """Fetch a file from the platform's own hosts, or raise Unavailable or Undeliverable."""

    async def read_thread(self, incoming: Incoming) -> list[Remark]:
        """What the message was written under. It raises Unavailable or Undeliverable."""

    def posted_before(self, reference: str, message: Incoming) -> bool | None:
        """Whether a post was made before a message was written, by the platform's own order. None if it cannot say."""
