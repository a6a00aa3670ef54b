"""What kind of thing a message asks, whatever the shop: a classifier learnt from intents.toml."""

import re
import tomllib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from itertools import cycle, groupby, pairwise
from math import sqrt

import numpy as np

from bot.language.cache import remembered
from bot.language.embed import Embedder
from bot.language.words import Floats, stem, words
from bot.routing.postings import Postings

SHARPNESS = 2.0  # how fast likeness falls off with the angle between two texts
WORDING = 0.35  # the weight of a text's wording beside its meaning
RIDGE = 0.2
ANY_GOODS = "item"
ABOUT_GOODS = ("catalogue", "find", "price", "stock", "details", "order", "add", "again")
CONTRAST = 1.5
DOUBT = 0.2  # the share kept back for what no phrasing is like


@dataclass(frozen=True)
class Intent:
    name: str
    says: list[str]
    names: list[str]
    fields: list[str]
    clues: list[str]
    does: str = "read"  # or create, change, remove; or chat
    also: tuple[str, ...] = ()
    one: bool = False


class Intents:
    """Kernel ridge regression: it is solved in one step, and scores a message unlike any phrasing near zero."""

    def __init__(self, embedder: Embedder) -> None:
        table = tomllib.loads(files(__package__).joinpath("intents.toml").read_text(encoding="utf-8"))
        self.all = [
            Intent(name, **entry | {key: _split(entry.get(key, "")) for key in ("says", "names", "fields", "clues")})
            for name, entry in table["intents"].items()
        ] + [Intent(name, _split(says), [], [], [], "chat") for name, says in table["chat"].items()]
        self.column = {intent.name: column for column, intent in enumerate(self.all)}

        goods = cycle(_split(table["goods"]))
        rows = [
            (column, says, text)
            for column, intent in enumerate(self.all)
            for says in intent.says
            for text in dict.fromkeys([says.replace("*", ANY_GOODS), re.sub(r"\*", lambda _: next(goods), says)])
        ]
        texts = [text for _, _, text in rows]
        counts = Counter(stem(word) for intent in self.all for says in intent.says for word in words(says))
        telling = {stem(word) for each in self.all if each.name != "open" for word in words(" ".join(each.says))}
        self.telling = frozenset(telling)
        self._known = telling | {word for word, count in counts.items() if count > 1}
        wordings = [self._wording(says.replace("*", "0")) for _, says, _ in rows]
        self._vectors, self._postings = embedder.embed_all(texts), Postings(wordings)
        self._lengths = np.array([self._length(wording) for wording in wordings], np.float32)

        def solve(_: str) -> Floats:
            kernel = self._vectors @ self._vectors.T
            for at, wording in enumerate(wordings):
                kernel[at] = self._likeness(kernel[at], wording)
                kernel[at, at] += RIDGE
            wanted = np.eye(len(self.all))[[column for column, _, _ in rows]]
            return np.linalg.solve(kernel, wanted).astype(np.float32)

        recipe = repr((embedder.identity, SHARPNESS, WORDING, RIDGE, rows, [sorted(each) for each in wordings]))
        self._weights = remembered("intents", [recipe], solve)[0].reshape(len(rows), -1)

    def of(self, text: str, vector: Floats) -> Floats:
        """Each intent's share of the text."""
        scores: Floats = (
            np.clip(self._likeness(self._vectors @ vector, self._wording(text)) @ self._weights, 0, 1) ** CONTRAST
        )
        scores /= scores.sum() + DOUBT
        return scores

    def doing(self, acts: Sequence[str]) -> Floats:
        """For each act, 1 at the intents that ask for it."""
        return (np.array(acts, str)[:, None] == [intent.does for intent in self.all]).astype(np.float32)  # type: ignore[no-any-return]

    def _likeness(self, cosines: Floats, wording: set[str]) -> Floats:
        shared = self._postings.match(wording, power=2) / (self._lengths * self._length(wording))
        return np.exp(SHARPNESS * (cosines - 1)) * cosines.any() + WORDING * shared  # type: ignore[no-any-return]

    def _wording(self, text: str) -> set[str]:
        """Words and pairs of words, with a gap for each run of unknown ones: `do you have *` fits any goods."""
        stems = (each if each in self._known else "*" for each in map(stem, words(text)))
        terms = [term for term, _ in groupby(stems)]
        return {*terms, *map(" ".join, pairwise(["^", *terms, "$"]))}

    def _length(self, wording: set[str]) -> float:
        return sqrt(sum(self._postings.rarity.get(term, 0) ** 2 for term in wording)) or 1


def _split(text: str) -> list[str]:
    return [part.strip() for part in text.split("|") if part.strip()]
