"""One key or one value of a JSON document, as a person would write it."""

import re
from contextlib import suppress
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import Any

from bot.locale import ENGLISH, current_language, gettext
from bot.locale.formats import day, money_in
from bot.present.markdown import escape
from store_api.names import spelt_out
from store_api.text import plain_text

ACRONYMS = frozenset({"id", "url", "sku", "isbn", "vat", "eta", "upc", "ean"})
SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£"}
MONEY = re.compile(r"\b(?:price|cost|fee|subtotal|fare)$|^price (?:per|from)\b")
MONEY_BESIDE_A_CURRENCY = re.compile(r"\b(?:total|amount|balance)$")
CENTS = re.compile(r"(.+?) (?:in )?(?:cents|pence)")
DECIMAL = re.compile(r"\d{1,15}(?:\.\d{1,4})?")
MOMENT = re.compile(r"(\d{4}-\d\d-\d\d)T(\d\d:\d\d)(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?")


@lru_cache(maxsize=4096)
def label(key: str) -> str:
    """A key that is no identifier is data, such as a product's name, and stays as it is."""
    if not re.fullmatch(r"[a-z][\w.\[\]]*|[A-Z][a-z]+(?:[A-Z][a-z]*)+", key):
        return exactly(key)
    text = " ".join(word.upper() if word in ACRONYMS else word for word in spelt_out(key).split())
    return text[0].upper() + text[1:]


def exactly(value: Any) -> str:
    """A value on one line, with nothing in it that cannot be seen."""
    if isinstance(value, bool):
        return gettext("yes") if value else gettext("no")
    if value is None or isinstance(value, dict | list):
        return gettext("none")
    text = "".join(each if each.isprintable() else "↵" if each == "\n" else ascii(each)[1:-1] for each in str(value))
    return escape(text if text and text == text.strip() else f"“{text}”")


def plain(value: Any) -> str:
    """A value's text on one line, with no HTML. It is not yet escaped."""
    return plain_text(str(value))


def worded(key: str, value: Any, currency: str) -> tuple[str, str]:
    """The Markdown for a key and for its value."""
    words = spelt_out(key)
    if isinstance(value, bool):
        return label(words[3:].replace(" ", "_") if words.startswith("is ") else key), exactly(value)
    if type(value) is int and (cents := CENTS.fullmatch(words)) and currency != "JPY":
        sign, (whole, hundredths) = "-" if value < 0 else "", divmod(abs(value), 100)
        return label(cents[1].replace(" ", "_")), money(f"{sign}{whole}.{hundredths:02}", currency)
    if (MONEY.search(words) or (currency and MONEY_BESIDE_A_CURRENCY.search(words))) and DECIMAL.fullmatch(str(value)):
        units, point, fraction = str(value).partition(".")
        return label(key), money(f"{units}.{fraction:0<2}" if point else units, currency)
    if moment := MOMENT.fullmatch(str(value)):
        zone = "UTC" if moment[3] in ("Z", "+00:00") else moment[3]
        return label(key), " ".join(filter(None, [_day(moment[1]), moment[2], zone]))
    return label(key), escape(plain(f"{value:.12g}" if isinstance(value, float) and abs(value) < 1e9 else value))


def _day(iso: str) -> str:
    """English keeps the ISO form, which no region misreads."""
    with suppress(ValueError):
        if current_language() != ENGLISH:
            return day(date.fromisoformat(iso))
    return iso


def money(amount: str, currency: str) -> str:
    if currency and current_language() != ENGLISH:
        return money_in(currency, Decimal(amount))
    return f"{SYMBOLS[currency]}{amount}" if currency in SYMBOLS else f"{amount} {currency}".strip()
