"""The bot's own words, in the language of whoever is being answered."""

from contextvars import ContextVar
from functools import cache
from gettext import NullTranslations, translation
from pathlib import Path

current_locale = ContextVar("current_locale", default="en")


def gettext(english: str, /, **values: object) -> str:
    """`values` fill its {gaps}."""
    return _catalogue(current_locale.get()).gettext(english).format(**values)


def ngettext(one: str, several: str, count: int, /, **values: object) -> str:
    return _catalogue(current_locale.get()).ngettext(one, several, count).format(count=count, **values)


def marked(english: str) -> str:
    """For a constant: it goes into the catalogues, and `gettext` translates it where it is used."""
    return english


@cache
def _catalogue(locale: str) -> NullTranslations:
    return translation("messages", Path(__file__).parent, [locale], fallback=True)
