"""Keyword search."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import log

import numpy as np

from bot.language.words import Floats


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
