"""A part of a store's reply, read through a mapping's expressions."""

import re
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from typing import Any

import jmespath
from jmespath.exceptions import JMESPathError
from yarl import URL

from store_api.errors import RequestError
from store_api.minor_units import stated_decimals
from store_api.openapi.exposure import is_set
from store_api.openapi.styles import as_list
from store_api.shop.mapping import CURRENCY_CODE, Mapping, Named
from store_api.shop.types import Money
from store_api.text import plain_text

PLAIN_PATH = re.compile(r"[\w.\[\]]+")
WHOLE_REPLY = "_reply"  # in an expression, since JMESPath cannot look above where it starts


def evaluate(expression: str, data: Any) -> Any:
    try:
        return jmespath.search(expression, data) if expression else None
    except (JMESPathError, TypeError):  # its message would quote the store's data
        raise RequestError(f"In [store], {expression} does not fit the data. Check its functions and types.") from None


@dataclass(frozen=True)
class Record:
    data: Any
    mapping: Mapping
    parent: "Record | None" = None

    def value(self, expression: str) -> Any:
        if WHOLE_REPLY in expression and isinstance(self.data, dict):
            return evaluate(expression, self.data | {WHOLE_REPLY: self._reply})
        return evaluate(expression, self.data)

    def records(self, expression: str) -> list["Record"]:
        return [Record(each, self.mapping, self) for each in as_list(self.value(expression)) if isinstance(each, dict)]

    def id(self, expression: str) -> str:
        """Exactly as the store wrote it, since it goes back to the store."""
        return str(value) if isinstance(value := self.value(expression), str | int) else ""

    def text(self, expression: str) -> str:
        return ", ".join(self.texts(expression))

    def texts(self, expression: str) -> tuple[str, ...]:
        return _texts(self.value(expression))

    def named(self, names: Named) -> dict[str, tuple[str, ...]]:
        """From a table of expressions, or from one that finds an object or a list of {name, value}."""
        if isinstance(names, dict):
            found = {name: self.value(expression) for name, expression in names.items()}
        elif not isinstance(found := self.value(names), dict):
            found = {each.text("name"): each.value("value") for each in self.records(names)}
        return {name: texts for name, value in found.items() if name and (texts := _texts(value))}

    def flag(self, expression: str) -> bool:
        return is_set(self.value(expression))

    def number(self, expression: str) -> Decimal | None:
        try:
            number = Decimal(str(self.value(expression)))
        except InvalidOperation:
            return None
        return number if number.is_finite() else None

    def money(self, expression: str) -> Money | None:
        if (amount := self.number(expression)) is None:
            return None
        if (decimals := self._stated_decimals(expression)) is not None and "." not in str(amount):
            return Money.from_minor_units(str(amount), self.currency, decimals)
        if self.mapping.minor_units:
            return Money.from_minor_units(str(amount), self.currency)
        return Money(round(amount, 6).normalize() + 0, self.currency)  # a float's sum may end in 0000001

    def _stated_decimals(self, expression: str) -> int | None:
        """What the reply itself says of an amount's unit, beside the amount or in a record above it."""
        is_nested = "." in expression and PLAIN_PATH.fullmatch(expression)
        for holder in (self.value(expression.rpartition(".")[0]) if is_nested else None, self.data):
            if isinstance(holder, dict) and (stated := stated_decimals(holder)):
                return stated[1]
        return self.parent._stated_decimals("") if self.parent else None

    def link(self, expression: str) -> str:
        """A web address. One that is relative starts at store.url."""
        address = next((each for each in as_list(self.value(expression)) if isinstance(each, str)), "")
        try:
            url = URL(self.mapping.url).join(URL(address))
        except ValueError:
            return ""
        return str(url) if address and url.scheme in ("http", "https") else ""

    @property
    def currency(self) -> str:
        """The mapping's code, or else the nearest that the reply holds."""
        expression = self.mapping.currency
        code = expression if CURRENCY_CODE.fullmatch(expression) else self.text(expression).upper()
        if CURRENCY_CODE.fullmatch(code):
            return code
        if self.parent is None:
            raise RequestError('A price has no currency. Set store.currency to its field, or to a code such as "USD".')
        return self.parent.currency

    @property
    def _reply(self) -> Any:
        return self.parent._reply if self.parent else self.data


def _texts(value: Any) -> tuple[str, ...]:
    """Objects are left out, so that no field is shown that the mapping does not name."""
    written = (_written(each) for each in as_list(value) if isinstance(each, str | int | float))
    return tuple(text for text in written if text)


def _written(value: str | float) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return plain_text(str(value))
