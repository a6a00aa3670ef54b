"""What a reply is made of, besides words. Amounts are written for people, and each `figure` for programs."""

from dataclasses import dataclass

from bot.domain.commands import Watch
from bot.domain.presses import Verb
from bot.domain.query import Query
from bot.domain.state import Option


@dataclass(frozen=True)
class ProductCard:
    id: str
    title: str
    price: str  # of what matched; "from $55.00" where that varies
    figure: str  # the lowest; empty if it has no price
    currency: str
    in_stock: bool
    former_price: str = ""
    description: str = ""
    facts: tuple[str, ...] = ()  # "Size: S, M, L"
    url: str = ""
    image: str = ""
    options: tuple[tuple[str, str], ...] = ()  # by name, those that are settled: Add does not ask for them


@dataclass(frozen=True)
class Products:
    cards: tuple[ProductCard, ...]
    query: Query | None = None  # the search of which they are a page
    next_page: int | None = None  # as the query's `skip`
    previous_page: int | None = None
    categories: tuple[str, ...] = ()  # to browse by, where the search was for everything
    exact: bool = True  # otherwise they are only the nearest to what was asked for


@dataclass(frozen=True)
class BillLine:
    id: str  # the variant's
    title: str
    quantity: int
    options: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    unit: str = ""
    total: str = ""
    refusal: str = ""
    line: int = 0  # its id in the cart


@dataclass(frozen=True)
class Bill:
    """A cart, or what an order holds."""

    lines: tuple[BillLine, ...]
    total: str = ""
    figure: str = "0"
    sums: tuple[tuple[str, str], ...] = ()  # between the lines and the total: discounts, delivery, tax
    order: str = ""  # its number, unless it is a cart
    under_way: bool = False  # of an order: it can still be watched


@dataclass(frozen=True)
class Choice:
    labels: tuple[str, ...]


@dataclass(frozen=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True)
class Extras:
    """What a line of the cart could still have added."""

    for_line: int
    title: str
    names: tuple[str, ...]


@dataclass(frozen=True)
class Panel:
    """The ways in, on a message that stands in a channel for anyone to press."""

    verbs: tuple[Verb, ...]


@dataclass(frozen=True)
class Watching:
    """A customer's watches, each of which can be stopped."""

    watches: tuple[Option, ...]  # by name


@dataclass(frozen=True)
class WhichToWatch:
    candidates: tuple[Option, ...]  # products
    request: Watch


# A stored part is known by its first field.
Part = Products | Bill | Choice | Link | Extras | Panel | Watching | WhichToWatch
