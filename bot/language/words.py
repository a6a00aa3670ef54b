"""Text as keywords."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import log

import numpy as np
from numpy.typing import NDArray
from Stemmer import Stemmer  # type: ignore[import-not-found]

Floats = NDArray[np.float32]

WORD = re.compile(r"[^\W_]+")
HUMP = re.compile(r"(?<=[a-z\d])(?=[A-Z])")
FILLER = frozenset(
    WORD.findall("""
    a about all also am an and any anything are as at be been but by can could d did do does for from get give go got
    had has have hello hey hi how i if in is it its just know let like ll m many may me much my need of on one or our
    please re s see should show so some something t tell than thanks that the their them there these they this to us
    ve want was we were what when where which who why will with would you your
    """)
)
stem = lru_cache(20_000)(Stemmer("english", 0).stemWord)


def words(text: str) -> list[str]:
    return WORD.findall(text.casefold())


def spelt_out(name: str) -> str:
    """`listSpecial_offers` as `list special offers`."""
    return " ".join(words(HUMP.sub(" ", name)))


def keywords(*texts: str) -> frozenset[str]:
    return frozenset(stem(word) for text in texts for word in words(text) if word not in FILLER)


def ramp(values: Floats, low: float, high: float) -> Floats:
    """0 up to `low`, rising to 1 at `high`."""
    return np.clip((values - low) / (high - low), 0, 1)


class Postings:
    """Which documents hold which terms."""

    def __init__(self, documents: Sequence[Iterable[str]]) -> None:
        holders = defaultdict(list)
        for row, terms in enumerate(documents):
            for term in terms:
                holders[term].append(row)
        self._size = len(documents)
        self._rows = {term: np.array(rows) for term, rows in holders.items()}
        # 1 for a term that one document has; near 0 for one that all have.
        self.rarity = {term: log(1 + self._size / len(rows), 1 + self._size) for term, rows in holders.items()}

    def match(self, terms: Iterable[str], power: int = 1) -> Floats:
        """For each document, the summed rarity of the terms that it holds."""
        total = np.zeros(self._size, np.float32)
        for term in terms:
            if term in self._rows:
                total[self._rows[term]] += self.rarity[term] ** power
        return total
