"""Everyday words for goods, which the embedding model does not know well enough to tell from unrelated ones."""

from bot.language.tables import read_table
from bot.language.words import phrases
from bot.shop.catalogue.wording import stemmed

THESAURUS = read_table(__package__, "thesaurus.toml")
SAME = [phrases(line) for line in THESAURUS["same"].splitlines()]
NEEDS, NAMINGS = phrases(THESAURUS["needs"]), phrases(THESAURUS["namings"])
VAGUE = frozenset(map(stemmed, phrases(THESAURUS["vague"])))
SORTS = {stemmed(word): list(map(stemmed, phrases(others))) for word, others in THESAURUS["sorts"].items()}
RELATED = {stemmed(word): list(map(stemmed, phrases(others))) for word, others in THESAURUS["related"].items()}


def is_vague(wanted: str) -> bool:
    """As "a birthday present" is, which could be anything."""
    return any(stemmed(word) in VAGUE for word in wanted.split()[-1:])
