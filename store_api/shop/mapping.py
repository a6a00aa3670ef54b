"""Where an API keeps what a shop is made of. docs/reference/mapping.md describes every key."""

import re
from string import Formatter
from typing import Annotated, Self

import jmespath
from jmespath.exceptions import JMESPathError
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from store_api.shop.types import OrderStatus

CURRENCY_CODE = re.compile(r"[A-Z]{3}")
USUAL_REFUSAL = "message || error.message || detail || errors[0].message || errors[0].detail || errors[0] || error"


def _valid_expression(text: str) -> str:
    try:
        jmespath.compile(text or "@")
    except JMESPathError:
        quoting = """Put a name with a dash or a space in "double quotes", and fixed text in 'single' ones"""
        raise ValueError(f"{text} is neither a field's name nor JMESPath. {quoting}") from None
    return text


Expression = Annotated[str, AfterValidator(_valid_expression)]  # empty where the store has no such thing
Named = dict[str, Expression] | Expression  # an expression for each name, or one that finds the names too


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Call(Table):
    operation: str
    arguments: dict[str, Expression] = Field(default_factory=dict)
    items: Expression = "@"

    def reads(self, name: str) -> bool:
        return any(name in expression for expression in self.arguments.values())


class Priced(Table):
    price: Expression = "price"
    former_price: Expression = ""
    stock: Expression = ""
    in_stock: Expression = ""
    sku: Expression = ""
    hidden: Expression = ""


class Variants(Priced):
    items: Expression = "variants"
    id: Expression = "id"
    options: Named


class Extras(Priced):
    items: Expression
    name: Expression = "name"
    kind: str = "Extras"
    only_one: bool = False
    attributes: Named = ""


class Products(Call, Priced):
    id: Expression = "id"
    title: Expression = "title || name"
    description: Expression = ""
    categories: Expression = ""
    attributes: Named = ""
    image: Expression = ""
    url: Expression = ""
    unit: Expression = ""
    variants: Variants | None = None
    extras: tuple[Extras, ...] = ()


class Quoting(Call):
    lines: Expression = "lines"
    line_total: Expression = "total"
    line_refusal: Expression = ""
    total: Expression = "total"
    discount: Expression = ""
    discount_name: Expression = ""
    delivery: Expression = ""
    tax: Expression = ""
    refused_coupons: Expression = ""


class OrderLines(Table):
    items: Expression = "lines"
    product: Expression = ""
    variant: Expression = ""
    title: Expression = "title || name"
    quantity: Expression = "quantity"
    options: Named = ""
    extras: Expression = ""
    total: Expression = ""


class Parcels(Table):
    items: Expression = "@"
    number: Expression = ""
    carrier: Expression = ""
    url: Expression = ""


class Orders(Call):
    """How one order is found, and the fields of an order in any reply."""

    operation: str = ""
    number: Expression = "number || id"
    status: Expression = "status"
    statuses: dict[str, OrderStatus] = Field(default_factory=dict)
    total: Expression = "total"
    discount: Expression = ""
    discount_name: Expression = ""
    delivery: Expression = ""
    tax: Expression = ""
    email: Expression = ""
    lines: OrderLines = Field(default_factory=OrderLines)
    tracking: Parcels = Field(default_factory=Parcels)


class Checkout(Table):
    url: str
    line: str = "{variant}:{quantity}"
    separator: str = ","

    @model_validator(mode="after")
    def _carries_the_lines(self) -> Self:
        in_url, in_line = _placeholders(self.url), _placeholders(self.line)
        if not self.url.startswith(("https://", "http://")) or in_url - {"coupon"} != {"lines"}:
            raise ValueError("url must be a web address with {lines} in it, and may also have {coupon}")
        if in_line - {"product", "variant"} != {"quantity"} or len(in_line) < 2:
            raise ValueError("line must have {quantity} and {variant} or {product} in it, and no other such name")
        return self


def _placeholders(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


class Mapping(Table):
    url: str = ""  # of the shop's site
    currency: Expression = "currency"  # or a code
    minor_units: bool = False
    refusal: Expression = USUAL_REFUSAL
    products: Products | None = None
    read: Call | None = None
    search: Call | None = None
    quote: Quoting | None = None
    place: Call | None = None
    checkout: Checkout | None = None
    order: Orders = Field(default_factory=Orders)
    orders: Call | None = None

    @property
    def calls(self) -> dict[str, Call]:
        """Those that name an operation, by their key."""
        return {role: call for role, call in self if isinstance(call, Call) and call.operation}
