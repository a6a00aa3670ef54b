"""What a page is about, as far as its address or a link's words tell."""

import re
import unicodedata

from bot.language.tables import read_table

_table = read_table(__package__, "topics.toml")
PROPOSED = {topic: set(words.split()) for topic, words in _table["proposed"].items()}
HELPFUL = set(_table["others"]["words"].split()).union(*PROPOSED.values())
FILLER, CATALOGUE = set(_table["others"]["filler"].split()), set(_table["others"]["catalogue"].split())


def topics_of(name: str) -> list[str]:
    """Those of `PROPOSED` that it names."""
    return [topic for topic, words in PROPOSED.items() if words & _words(name)] if is_helpful(name) else []


def is_helpful(name: str) -> bool:
    """Most of its words must say so: "returns-policy" does, and "return-of-the-king" does not."""
    words = _words(name)
    return len(words & HELPFUL) > len(words) / 2


def lists_goods(sitemap_name: str) -> bool:
    return bool(_words(sitemap_name) & CATALOGUE)


def is_in_the_catalogue(path: str) -> bool:
    """As /products/mug and /product-category/mugs are, and /pages/product-care is not."""
    names = [_words(name) for name in path.split("/")]
    return any(words and words <= CATALOGUE for words in names)


def last_name(path: str) -> str:
    return path.rstrip("/").rpartition("/")[2]


def _words(name: str) -> set[str]:
    unaccented = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return set(re.findall("[a-z]+", unaccented)) - FILLER
