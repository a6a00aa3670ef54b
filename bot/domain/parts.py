"""What a reply is made of, besides words. Amounts are written for people, and each `figure` for programs."""

from dataclasses import dataclass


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


@dataclass(frozen=True)
class Products:
    cards: tuple[ProductCard, ...]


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


@dataclass(frozen=True)
class Bill:
    """A cart, or what an order holds."""

    lines: tuple[BillLine, ...]
    total: str = ""
    figure: str = "0"
    sums: tuple[tuple[str, str], ...] = ()  # between the lines and the total: discounts, delivery, tax
    order: str = ""  # its number, unless it is a cart


@dataclass(frozen=True)
class Choice:
    labels: tuple[str, ...]


@dataclass(frozen=True)
class Link:
    label: str
    url: str


Part = Products | Bill | Choice | Link  # a stored part is known by its first field
