"""Search by keyword and by meaning."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import log

import numpy as np

from bot.language.embed import Embedder
from bot.language.words import Floats, keywords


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
        for term in self._rows.keys() & terms:
            total[self._rows[term]] += self.rarity[term] ** power
        return total


class Texts(Postings):
    """Documents of several texts each, of which the first `embedded` are searched by meaning too."""

    def __init__(self, documents: Sequence[Sequence[str]], embedder: Embedder, embedded: int | None = None) -> None:
        super().__init__([keywords(*texts) for texts in documents])
        self._owners = np.array([row for row, texts in enumerate(documents) for _ in texts[:embedded]], int)
        every = [text for texts in documents for text in texts[:embedded]]
        places = {text: place for place, text in enumerate(dict.fromkeys(every))}  # documents share many texts
        self._places, self._vectors = np.array([places[text] for text in every], int), embedder.embed_all(list(places))

    def meaning(self, vector: Floats) -> Floats:
        """The cosine of each document's nearest text."""
        nearest = np.zeros(self._size, np.float32)
        np.maximum.at(nearest, self._owners, (self._vectors @ vector)[self._places])
        return nearest
