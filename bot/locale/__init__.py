"""The bot's own words, in the language of whoever is being answered."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

ENGLISH = "en"
CATALOGUES = {path.stem: path for path in sorted(Path(__file__).parent.glob("*.po"))}  # by language
LANGUAGES = (ENGLISH, *CATALOGUES)
TAG = re.compile(r"(?P<language>[a-z]{2,3})(?:-[a-z]{4})?(?:-(?P<region>[a-z]{2}|[0-9]{3}))?(?:-[a-z0-9-]{1,40})?")

current_locale = ContextVar("current_locale", default=ENGLISH)  # "es", or with a region, "pt-BR"


def gettext(english: str, /, **values: object) -> str:
    """Translate the text, and fill its {gaps} from `values`."""
    return _catalogue(current_language()).gettext(english).format(**values)


def ngettext(one: str, several: str, count: int, /, **values: object) -> str:
    return _catalogue(current_language()).ngettext(one, several, count).format(count=count, **values)


def translated(text: str) -> str:
    """Translate the text if it is one of the bot's own. A store's or an operator's stays as it is."""
    return text and _catalogue(current_language()).gettext(text)


def marked(english: str) -> str:
    """For a constant: it goes into the catalogues, and `gettext` translates it where it is used."""
    return english


def current_language() -> str:
    return language_of(current_locale.get())


def language_of(locale: str) -> str:
    return locale.partition("-")[0]


def known_locale(tag: str) -> str:
    """What a platform or a person has named, such as "pt_br", as "pt-BR". Empty unless the bot speaks it."""
    parts = TAG.fullmatch(tag.strip().lower().replace("_", "-"))
    if not parts or parts["language"] not in LANGUAGES:
        return ""
    if not parts["region"]:
        return parts["language"]
    from babel.localedata import exists

    language, region = parts["language"], parts["region"].upper()
    return f"{language}-{region}" if exists(f"{language}_{region}") else language


@contextmanager
def speaking(locale: str) -> Iterator[None]:
    """Use this locale within the block."""
    before = current_locale.set(locale)
    try:
        yield
    finally:
        current_locale.reset(before)


@cache
def _catalogue(language: str) -> NullTranslations:
    if language not in CATALOGUES:
        return NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    with CATALOGUES[language].open("rb") as file:
        write_mo(compiled, read_po(file))
    compiled.seek(0)
    return GNUTranslations(compiled)
