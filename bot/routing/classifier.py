"""The one classifier, for the built-in intents and for what the operator has taught.

It is kernel ridge regression, which is solved in one step and scores a message unlike any example near zero.
"""

from collections.abc import Callable, Sequence
from math import sqrt

import numpy as np

from bot.language.cache import remembered
from bot.language.embed import Embedder
from bot.language.words import Floats
from bot.routing.search import Postings

SHARPNESS = 2.0  # how fast likeness falls off with the angle between two texts
RIDGE = 0.2
UNSEEN = 0.5  # what a term that no example has adds to a text's length


class Classifier:
    def __init__(
        self, classes: Sequence[Sequence[str]], terms: Callable[[str], set[str]], weight: float, embedder: Embedder
    ) -> None:
        """Each class is given as its examples. A text's `terms` are its wording, which has `weight` beside meaning."""
        texts = [text for examples in classes for text in examples]
        labels = [label for label, examples in enumerate(classes) for _ in examples]
        wordings = [terms(text) for text in texts]
        self._terms, self._vectors, self._postings = terms, embedder.embed_all(texts), Postings(wordings)
        self._weight = weight
        self._lengths = np.array([self._length(wording) for wording in wordings], np.float32)

        def train(_: str) -> Floats:
            kernel = self._vectors @ self._vectors.T
            for row, wording in enumerate(wordings):
                kernel[row] = self._likeness(kernel[row], self._overlaps(wording))
                kernel[row, row] += RIDGE
            return np.linalg.solve(kernel, np.eye(len(classes))[labels]).astype(np.float32)

        recipe = repr((embedder.identity, SHARPNESS, RIDGE, weight, classes, [sorted(each) for each in wordings]))
        self._coefficients = remembered("classifier", [recipe], train)[0].reshape(len(texts), len(classes))

    def classify(self, text: str, vector: Floats) -> tuple[Floats, float]:
        """How well the text fits each class, and how near it is to the nearest example: all from 0 to 1."""
        cosines, overlaps = self._vectors @ vector, self._overlaps(self._terms(text))
        fits = np.clip(self._likeness(cosines, overlaps) @ self._coefficients, 0, 1)
        return fits, float((cosines if cosines.any() else overlaps).max(initial=0))

    def _overlaps(self, wording: set[str]) -> Floats:
        """The cosine of this wording with each example's, by TF-IDF."""
        return self._postings.match(wording, power=2) / (self._lengths * self._length(wording))

    def _length(self, wording: set[str]) -> float:
        return sqrt(sum(self._postings.rarity.get(term, UNSEEN) ** 2 for term in wording)) or 1

    def _likeness(self, cosines: Floats, overlaps: Floats) -> Floats:
        """With no embedding model every cosine is zero, and the wording decides alone."""
        return self._weight * overlaps + (np.exp(SHARPNESS * (cosines - 1)) if cosines.any() else 0)
