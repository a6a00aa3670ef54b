"""Amounts of money: those that a text states, and those that data or a customer's words allow."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from bot.dialogue.grounding.wording import PHRASES, any_of
from bot.language.figures import in_digits
from bot.language.words import FILLER
from bot.locale.formats import thousands_mark
from store_api.names import spelt_out

CODES = "USD|EUR|GBP|CAD|AUD|NZD|CHF|JPY|CNY|INR|SEK|NOK|DKK|PLN|CZK|BRL|MXN|ZAR|SGD|HKD|AED|KWD|BHD|KRW"
SIGN = r"(?:[A-Z]{0,2}[$¥]|[£円元\u20a0-\u20c0])"  # US$ too; the range is Unicode's currency signs
CURRENCY = rf"(?:{SIGN}|(?:{CODES}|{any_of(PHRASES['currencies'])})\b)"
HUNDREDTHS = rf"{any_of(PHRASES['hundredths'])}(?!\w)"
FIGURE = re.compile(r"(?<![\d.,])(?:\d{1,3}(?: \d{3}){1,4}(?!\d)|\d{1,15})(?:[.,]\d{1,3}){0,5}(?!\d)")
TWO_DECIMALS = re.compile(r"\d+[.,]\d\d")
NEARBY = 16  # characters
PLAIN_SPACES = str.maketrans("\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}", "  ")  # which many locales put in a price

CURRENCY_BEFORE = re.compile(rf"(?:{SIGN}|\b(?:{CODES})) ?$", re.IGNORECASE)
CURRENCY_AFTER = re.compile(rf"[ -]?{CURRENCY}", re.IGNORECASE)
HUNDREDTHS_AFTER = re.compile(rf" ?{HUNDREDTHS}|p\b", re.IGNORECASE)
CUE_BEFORE = re.compile(rf"\b{any_of(PHRASES['price_cues'])}:? $", re.IGNORECASE)
UNIT_AFTER = re.compile(r" ?(?P<unit>[%°×]|[^\W\d]+)|[:/]\d")
SPELT_OUT = re.compile(rf"[a-z] (?:{any_of(PHRASES['currencies'])}\b|{HUNDREDTHS})", re.IGNORECASE)
NOT_MONEY = re.compile(r"\b(?:id|ids|sku|stock|count|quantity|rating|page|year|weight|number)$")


def amounts_stated(text: str) -> set[Decimal]:
    """With a currency, after a word such as "costs", or written as only prices are: 9.50."""
    text = text.translate(PLAIN_SPACES)
    text = in_digits(text.encode(errors="replace").decode()) if SPELT_OUT.search(text) else text
    amounts = set()
    for figure in FIGURE.finditer(text):
        before, after = text[max(0, figure.start() - NEARBY) : figure.start()], _after(figure)
        has_a_currency = CURRENCY_BEFORE.search(before) or CURRENCY_AFTER.match(after)
        looks_like_a_price = CUE_BEFORE.search(before) or TWO_DECIMALS.fullmatch(figure[0])
        if HUNDREDTHS_AFTER.match(after):
            amounts.add(_value(figure[0]) / 100)
        elif has_a_currency or (looks_like_a_price and not _has_a_unit(after)):
            amounts.add(_value(figure[0]))
    return amounts


def amounts_allowed_by(prose: str) -> set[Decimal]:
    """A bare number may be money, as in "under 20", unless it counts or measures something."""
    prose = prose.translate(PLAIN_SPACES)
    bare = {_value(figure[0]) for figure in FIGURE.finditer(prose) if not _has_a_unit(_after(figure))}
    return bare | amounts_stated(prose)


def amounts_in_data(data: Any, key: str = "") -> Iterator[Decimal]:
    if isinstance(data, dict):
        for name, value in data.items():
            yield from amounts_in_data(value, name)
    elif isinstance(data, list):
        for value in data:
            yield from amounts_in_data(value, key)
    elif isinstance(data, str | int | float) and not NOT_MONEY.search(spelt_out(key)):
        written = str(round(data, 3) if isinstance(data, float) else data)
        for amount in amounts_allowed_by(written):
            yield amount
            if written.isdigit() and amount >= 50:  # many APIs count in cents, and few say so
                yield amount / 100


def _after(figure: re.Match[str]) -> str:
    return figure.string[figure.end() : figure.end() + NEARBY]


def _has_a_unit(after: str) -> bool:
    match = UNIT_AFTER.match(after)
    return bool(match and (match["unit"] or "").lower() not in (*FILLER, "each", "per"))


def _value(figure: str) -> Decimal:
    """1,200.50 and 1.200,50 are the same. A lone comma, or the locale's mark, before 3 digits parts thousands."""
    *groups, last = re.split(r"[.,]", figure.replace(" ", ""))
    is_whole = not groups or (len(last) == 3 and (figure[-4] in (",", thousands_mark()) or figure.count(".") > 1))
    return Decimal("".join([*groups, last]) if is_whole else f"{''.join(groups)}.{last}")
