"""What a customer is looking for."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal


@dataclass(frozen=True)
class Query:
    words: str = ""  # what it is or is for, as typed, without the asking: "waterproof hiking", "blue hodies"
    options: tuple[
        tuple[str, ...], ...
    ] = ()  # one variant must have a value from each group: (("M",), ("Red", "Blue"))
    without: tuple[str, ...] = ()  # words or phrases that must not describe it
    lowest: Decimal | None = None  # bounds on the price, inclusive
    highest: Decimal | None = None
    in_stock: bool = False
    on_sale: bool = False
    order: Literal["", "cheapest", "dearest"] = ""  # otherwise the best match comes first
    among: tuple[str, ...] = ()  # if given, only these products
    category: str = ""  # in place of words: all that is in this one
    skip: int = 0
    asked: str = field(default="", compare=False)  # the whole request, whose meaning its words alone may lack
