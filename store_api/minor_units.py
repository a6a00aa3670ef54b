"""Amounts that a reply counts in cents, fils or the like, as people write them: 19.99, and not 1999."""

import re
from decimal import Decimal
from typing import Any

from store_api.names import spelt_out
from store_api.shop.types import Money

DEEPEST = 40
MOST_DECIMALS = 8
CURRENCY_KEYS = ("currency", "currency code", "currency iso", "price currency")
DECIMALS_KEYS = ("currency minor unit", "currency minor units", "minor unit", "minor units", "currency exponent")
DECIMALS_OF_AN_AMOUNT = ("exponent", "scale")
WHOLE = re.compile(r"-?[0-9]{1,18}")
AMOUNT = re.compile(r"\b(?:prices?|amount|total|subtotal|tax|taxes|cost|fees?|discount|shipping|balance|refund)\b")
NO_AMOUNT = re.compile(r"\b(?:id|count|quantity|rate|percent|percentage|code|class|days|weight|pages|results)$")
COUNTS = ("total", "total items")  # amounts only where the unit is stated right beside them
UNIT_IN_A_NAME = re.compile(r" (?:in )?(?:cents|pence|minor units?|minor)$|^cent (?=amount$)")


def stated_decimals(record: dict[str, Any]) -> tuple[str, int] | None:
    """The key in which a record says how many of its amounts' digits are decimals, and that number."""
    keys = {spelt_out(key): key for key in record}
    is_money = "amount" in keys and any(name in keys for name in CURRENCY_KEYS)  # a product's `scale` is another thing
    for name in (*DECIMALS_KEYS, *(DECIMALS_OF_AN_AMOUNT if is_money else ())):
        if name in keys and re.fullmatch(f"[0-{MOST_DECIMALS}]", str(record[keys[name]])):
            return keys[name], int(record[keys[name]])
    if is_money and "divisor" in keys and re.fullmatch(r"10{0,8}", divisor := str(record[keys["divisor"]])):
        return keys["divisor"], divisor.count("0")
    return None


def with_stated_units(data: Any) -> Any:
    """Convert amounts whose record states their unit, as WooCommerce's `currency_minor_unit` does; drop that key."""
    return _stated(data, None, 0) if _names_in(data) & {*DECIMALS_KEYS, *DECIMALS_OF_AN_AMOUNT, "divisor"} else data


def with_named_units(data: Any) -> Any:
    """Convert amounts whose name tells their unit: beside a currency, `price_cents: 1999` becomes `price: 19.99`."""
    return _named(data, "", 0) if any(map(UNIT_IN_A_NAME.search, _names_in(data))) else data


def _names_in(data: Any) -> set[str]:
    """Most replies have no such amount, and finding that out is much quicker than copying them."""
    keys, waiting = set[str](), [data]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict):
            keys.update(value)
            waiting += value.values()
        elif isinstance(value, list):
            waiting += value
    return set(map(spelt_out, keys))


def _stated(data: Any, decimals: int | None, depth: int) -> Any:
    if depth > DEEPEST or not isinstance(data, dict | list):
        return data
    if isinstance(data, list):
        return [_stated(each, decimals, depth + 1) for each in data]
    unit_key, decimals = stated_decimals(data) or ("", decimals)
    if decimals is not None and type(precision := data.get("precision")) is int and 0 <= precision <= MOST_DECIMALS:
        unit_key, decimals = "precision", precision  # WooCommerce's `raw_prices` have more
    record = {}
    for key, value in data.items():
        if decimals is not None and _is_whole(value) and _is_an_amount(spelt_out(key), bool(unit_key)):
            record[key] = _typed_as(value, f"{Decimal(value).scaleb(-decimals):f}")
        elif not unit_key or key != unit_key:
            record[key] = _stated(value, decimals, depth + 1)
    return record


def _named(data: Any, currency: str, depth: int) -> Any:
    if depth > DEEPEST or not isinstance(data, dict | list):
        return data
    if isinstance(data, list):
        return [_named(each, currency, depth + 1) for each in data]
    names = {key: spelt_out(key) for key in data}
    codes = [value for key, value in data.items() if names[key] in CURRENCY_KEYS and isinstance(value, str)]
    currency = next((code for code in codes if len(code) == 3), currency)
    digits = data.get("fractionDigits")  # beside commercetools' `centAmount`
    decimals = digits if type(digits) is int and 0 <= digits <= MOST_DECIMALS else None
    record, taken = {}, set(names.values())
    for key, value in data.items():
        if currency and _is_whole(value) and (name := UNIT_IN_A_NAME.sub("", names[key])) not in taken:
            record[name.replace(" ", "_")] = _typed_as(value, Money.from_minor_units(value, currency, decimals).figure)
            taken.add(name)
        else:
            record[key] = _named(value, currency, depth + 1)
    return record


def _is_whole(value: Any) -> bool:
    return type(value) in (int, str) and bool(WHOLE.fullmatch(str(value)))


def _is_an_amount(name: str, is_beside_its_unit: bool) -> bool:
    is_another_thing = NO_AMOUNT.search(name) or UNIT_IN_A_NAME.search(name)
    return bool(AMOUNT.search(name)) and not is_another_thing and (is_beside_its_unit or name not in COUNTS)


def _typed_as(original: int | str, figure: str) -> float | str:
    """A number stays one, so that it can still be compared and summed."""
    if isinstance(original, str):
        return figure
    return float(figure) if "." in figure else int(figure)
