"""Where a conversation stands. It is stored with each turn; the cart is stored once for each user."""

from dataclasses import dataclass, field
from random import getrandbits
from typing import Any

from bot.domain.query import Query

CART = "cart"  # the form of a shop's cart; any other form is a tool's name
THING = "thing"  # the slot that names what a line is of
DETAILS = 0  # in place of a line's id: what is said once for a whole task


@dataclass(frozen=True)
class Option:
    value: Any
    label: str
    detail: str = ""


@dataclass(frozen=True)
class Line:
    """One thing that is being ordered, with what has been said of it so far."""

    id: int = DETAILS
    thing: Option | None = None
    quantity: int | float = 0  # 0 until it is said, and it then counts as 1; one such as 1.5 is kept to be asked about
    values: dict[str, Any] = field(default_factory=dict)  # by slot; a list where the slot takes several
    doubts: dict[str, tuple[Option, ...]] = field(default_factory=dict)  # by slot: what unclear words might mean
    apart: bool = False  # it is a serving, and two of those are not one of twice the size
    price: str = ""  # in a stored cart: of one, as the customer was last told

    @property
    def count(self) -> int:
        return int(self.quantity or 1)

    @property
    def chosen(self) -> list[Any]:
        """Its values, whatever their slots."""
        return [each for value in self.values.values() for each in (value if isinstance(value, list) else [value])]


def new_line_id() -> int:
    """Random, since two conversations can add to one cart at once."""
    return 1 + getrandbits(48)


@dataclass(frozen=True)
class Question:
    """What the bot asked last. Its answer fills `slot` of `line` or, with a `request`, says what that was about."""

    text: str
    slot: str = ""
    line: int = DETAILS
    options: tuple[Option, ...] = ()
    numbered: bool = False  # the options were, so "2" picks one
    many: bool = False  # the slot takes a list
    request: str = ""  # a message to read again, once it is known which line or which tool it meant
    after_refusal: bool = False  # the store lacks what was asked for, so the customer may well move on


@dataclass(frozen=True)
class Task:
    """A cart, or a form that is being filled."""

    form: str
    lines: tuple[Line, ...] = ()
    details: Line = Line()
    touched: tuple[int, ...] = ()  # the lines that the last edit named, which "it" means
    editing: tuple[int, ...] = ()  # of a cart: the open lines that will replace lines which are in it
    added: tuple[int, ...] = ()  # of a cart: the lines that the last message added, which "never mind" takes back
    changed: dict[int, Line | None] = field(default_factory=dict)  # by id: as they were before the last change
    changed_at: float = 0  # the `since` of the message that made that change
    question: Question | None = None
    cards: tuple[int, ...] = ()  # the turns that have shown it, just as it is now, for a yes or a no
    checking_out: bool = False  # of a cart: each edit is followed by a card
    unasked: bool = False  # of a cart: its card came with the order, and no checkout was asked for
    private: bool = False
    since: float = 0  # when it was last worked on
    reminders: int = 0  # how often it has come back since

    @property
    def has_values(self) -> bool:
        return bool(self.lines or self.details.values)


@dataclass(frozen=True)
class DialogueState:
    tasks: tuple[Task, ...] = ()  # the latest last
    shown: tuple[Option, ...] = ()  # the things last listed, in order
    focus: Line | None = None  # the one thing last spoken of, unless that is a line of a task
    extras: tuple[str, ...] = ()  # those just listed, which "it" then means
    offered: bool = False  # the customer picked it, and has been asked whether to add it
    query: Query | None = None  # the last search of the shop
    read: Task | None = None  # the last form that only fetched, which "what about…" fills again
    private: bool = False  # what was shown comes from a private turn

    def task(self, form: str) -> Task | None:
        return next((task for task in self.tasks if task.form == form), None)


@dataclass(frozen=True)
class Cart:
    """Only lines with nothing left to choose."""

    lines: tuple[Line, ...] = ()
    coupons: tuple[str, ...] = ()
    linked: float = 0  # when a checkout link was given for it, if that was the last thing done with it
