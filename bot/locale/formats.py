"""Money, numbers, dates and lists, as the current locale writes them. Babel is loaded when first needed."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import Literal, Protocol

from bot.locale import ENGLISH, current_language, current_locale, language_of

PRICES_KEPT = 2_000


class Amount(Protocol):
    @property
    def amount(self) -> Decimal: ...

    @property
    def currency(self) -> str: ...


def babel_locale() -> str:
    return current_locale.get().replace("-", "_")


def money(price: Amount) -> str:
    return money_in(price.currency, price.amount)


def money_in(currency: str, amount: Decimal) -> str:
    return _money(currency, str(amount), babel_locale())


@lru_cache(PRICES_KEPT)
def _money(currency: str, amount: str, locale: str) -> str:
    from babel.numbers import format_currency

    return format_currency(amount, currency, locale=locale, decimal_quantization=False)


def number(value: float | Decimal) -> str:
    from babel.numbers import format_decimal

    return format_decimal(value, locale=babel_locale(), decimal_quantization=False)


def thousands_mark() -> str:
    from babel.numbers import get_group_symbol

    return get_group_symbol(babel_locale())


def day(when: date) -> str:
    from babel.dates import format_date

    return format_date(when, "long", locale=babel_locale())


def weekday(when: date) -> str:
    from babel.dates import format_date

    return format_date(when, "EEEE", locale=babel_locale())


def all_of(words: Iterable[str]) -> str:
    """A, B and C."""
    return _listed(words, "standard")


def one_of(words: Iterable[str]) -> str:
    """A, B or C."""
    return _listed(words, "or")


def language_name(locale: str, written_in: str) -> str:
    from babel import Locale

    return str(Locale(language_of(written_in)).languages[language_of(locale)])


def _listed(words: Iterable[str], style: Literal["standard", "or"]) -> str:
    from babel.lists import format_list

    # The bot's English has no comma before the last item.
    return format_list(list(words), style, "en_GB" if current_language() == ENGLISH else babel_locale())
