"""All that a customer can mean. Rules, the model's tool calls and buttons emit these, and `reduce` applies them."""

from dataclasses import dataclass
from typing import Any

from bot.domain.query import Query
from bot.domain.state import Line, Option, Question
from bot.domain.watch import Awaited


@dataclass(frozen=True)
class Start:
    """Make this form's task the latest, beginning it if there is none. The edits that follow go to it."""

    form: str
    now: float = 0
    afresh: bool = False


@dataclass(frozen=True)
class Add:
    line: Line


@dataclass(frozen=True)
class Set:
    """Change the line that has this one's id. What it leaves unsaid stays, and its lists are added to."""

    line: Line
    drop: tuple[Any, ...] = ()  # values to take away first


@dataclass(frozen=True)
class Adjust:
    line: int
    by: int


@dataclass(frozen=True)
class Remove:
    line: int


@dataclass(frozen=True)
class Pick:
    """Answer the open question with one of its options."""

    option: Option


@dataclass(frozen=True)
class Ask:
    question: Question


@dataclass(frozen=True)
class Show:
    """The bot's own: a turn has put the latest task, as it is now, up for a yes or a no."""

    turn: int


@dataclass(frozen=True)
class Affirm:
    card: int


@dataclass(frozen=True)
class Deny:
    card: int


@dataclass(frozen=True)
class Cancel:
    """Give up the latest task."""


@dataclass(frozen=True)
class Search:
    query: Query
    asks: str = ""  # what the customer wants to know, by its cue in english.toml: price, stock, how_many, …
    refers_back: bool = False  # it goes on from what was last shown
    named: tuple[str, ...] = ()  # the products that some of its words name, in case all of them find nothing


@dataclass(frozen=True)
class Look:
    """At particular products, with any options that were named."""

    lines: tuple[Line, ...]
    asks: str = ""
    refers_back: bool = False


@dataclass(frozen=True)
class ListExtras:
    names: tuple[str, ...]
    without: tuple[str, ...] = ()
    not_sold: str = ""  # the one that was asked for


@dataclass(frozen=True)
class Coupon:
    code: str  # empty, with `remove`, for all
    remove: bool = False


@dataclass(frozen=True)
class CheckOut:
    pass


@dataclass(frozen=True)
class OfferCard:
    """Check out unasked: an order that needs no payment is put up for a yes as soon as it is whole."""


@dataclass(frozen=True)
class FindOrder:
    number: str = ""
    email: str = ""


@dataclass(frozen=True)
class Watch:
    """Ask to be told when something happens."""

    awaited: Awaited
    words: str = ""  # those that say which product or order, if any do
    line: Line | None = None  # the product with its options, where a button has settled it
    order: FindOrder = FindOrder()
    below: str = ""  # the figure that a price is to fall under, if one was named


@dataclass(frozen=True)
class Unwatch:
    name: str


Edit = Add | Set | Adjust | Remove | Pick
ProductQuestion = Search | Look | ListExtras
Enquiry = ProductQuestion | FindOrder | Watch | Unwatch  # these leave the cart alone
Command = Start | Edit | Ask | Show | Affirm | Deny | Cancel | Coupon | CheckOut | OfferCard | Enquiry
