"""What a shop sells, what a cart costs and where an order stands. All text is plain: no HTML and no entities."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum

# The currencies that ISO 4217 does not divide into hundredths. Babel knows only how many decimals people write.
DECIMALS = {
    0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF",
    3: "BHD IQD JOD KWD LYD OMR TND",
    4: "CLF UYW",
}


@dataclass(frozen=True)
class Money:
    amount: Decimal  # in major units: 19.99, not 1999
    currency: str  # ISO 4217, in upper case

    @classmethod
    def from_minor_units(cls, amount: int | str, currency: str, decimals: int | None = None) -> "Money":
        """1999 cents as 19.99. Unless the store says how many decimals it counts in, the currency does."""
        return cls(Decimal(amount).scaleb(-(_decimals(currency) if decimals is None else decimals)), currency.upper())

    @property
    def figure(self) -> str:
        """The amount alone, as a program would read it: 55.00."""
        return f"{self.amount:.{self._places}f}"

    def __str__(self) -> str:
        from babel.numbers import format_currency  # it loads a locale's data

        return format_currency(self.amount, self.currency, locale="en_US", decimal_quantization=False)

    @property
    def _places(self) -> int:
        """The currency's usual decimals, or more where the store's price has them."""
        return max(_decimals(self.currency), -int(self.amount.normalize().as_tuple().exponent))


def _decimals(currency: str) -> int:
    return next((decimals for decimals, codes in DECIMALS.items() if currency.upper() in codes.split()), 2)


@dataclass(frozen=True)
class Variant:
    """What goes into a cart. A product with no options has one."""

    id: str
    options: dict[str, str] = field(default_factory=dict)  # by name. One that is missing is open: any value will do.
    price: Money | None = None  # with none, it cannot be bought
    former_price: Money | None = None  # set only while it is on sale
    in_stock: bool = True  # it can be ordered now, on back order too
    stock: int | None = None  # how many can be ordered, where the store says
    sku: str = ""

    @property
    def for_sale(self) -> bool:
        return self.in_stock and self.price is not None


@dataclass(frozen=True)
class Extra:
    """Something that a line can have added or left out."""

    name: str
    kind: str = "Extras"  # what the store calls these, in the plural: Sauces, Sides
    only_one: bool = False  # a line takes at most one of its kind
    price: Money | None = None
    in_stock: bool = True
    attributes: dict[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Product:
    id: str
    title: str
    variants: tuple[Variant, ...]
    description: str = ""
    categories: tuple[str, ...] = ()
    options: dict[str, tuple[str, ...]] = field(default_factory=dict)  # what a customer must choose, with every value
    attributes: dict[str, tuple[str, ...]] = field(default_factory=dict)  # what is only told: material, allergens, tags
    extras: tuple[Extra, ...] = ()
    unit: str = ""  # what a quantity counts, in the singular, where that is not the product itself
    image: str = ""
    url: str = ""


@dataclass(frozen=True)
class Line:
    product: str
    variant: str
    title: str
    quantity: int = 1
    options: dict[str, str] = field(default_factory=dict)  # a value for each of the product's, open ones included
    extras: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    unit: str = ""  # the product's


def quantities_of(lines: Iterable[Line]) -> Counter[str]:
    """By variant, which several lines may share."""
    quantities = Counter[str]()
    for line in lines:
        quantities[line.variant] += line.quantity
    return quantities


@dataclass(frozen=True)
class PricedLine:
    line: Line
    total: Money | None = None  # for the whole quantity, before the cart's discounts; none if it is refused
    refusal: str = ""  # why the store will not sell it, in a sentence fit for a customer


@dataclass(frozen=True)
class Quote:
    """What the store says that a cart costs."""

    lines: tuple[PricedLine, ...]  # one for each line that was asked about, in the same order
    total: Money  # of the lines that are not refused, with all that follows
    discount: Money | None = None
    discount_name: str = ""  # of an offer that needed no coupon
    delivery: Money | None = None
    tax: Money | None = None  # only what is added to the lines' totals
    refused_coupons: dict[str, str] = field(default_factory=dict)  # by the code as it was given: why


class OrderStatus(StrEnum):
    AWAITING_PAYMENT = "awaiting payment"
    ON_HOLD = "on hold"
    PLACED = "placed"
    PREPARING = "being prepared"
    READY = "ready to collect"
    PARTLY_SHIPPED = "partly shipped"
    SHIPPED = "on its way"
    DELIVERED = "delivered"
    COMPLETED = "complete"
    CANCELLED = "cancelled"
    REFUNDED = "refunded"
    FAILED = "not paid: the payment failed"


@dataclass(frozen=True)
class Tracking:
    number: str = ""
    carrier: str = ""
    url: str = ""


@dataclass(frozen=True)
class Order:
    number: str  # as the customer knows it, with no #
    status: str  # an OrderStatus or, for a status of the store's own, its words
    lines: tuple[PricedLine, ...] = ()
    total: Money | None = None
    tracking: tuple[Tracking, ...] = ()
    email: str = ""  # its owner's: it is checked against the asker's, and never shown
    discount: Money | None = None
    discount_name: str = ""
    delivery: Money | None = None
    tax: Money | None = None  # only what is added to the lines' totals


@dataclass(frozen=True)
class Customer:
    """Who is asking, as the chat platform vouches."""

    id: str
    name: str = ""
    email: str = ""
