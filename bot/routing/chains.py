"""Order the operations of a large API by their chance of being needed at some step of a request."""

from functools import lru_cache
from itertools import compress

import numpy as np

from bot.language.words import FILLER, Floats, keywords, words
from bot.routing.id_kinds import id_tables
from bot.routing.index import Index, Reading
from bot.routing.route import Passage
from bot.routing.search import Texts, ramp
from bot.routing.subject import PATTERNS
from bot.tools.tool import Tool

MOST_WORDS = 12  # that vote
SHARPNESS = 10  # the log-odds that a perfect likeness is worth
IN_PASSING = 0.7  # a word of an operation's fields or description, beside one of its name
NEEDY = 0.5  # how much less an operation appeals for each id that it needs


class Chains:
    def __init__(self, index: Index) -> None:
        subjects, self._index = index.subjects, index
        self._needs, self._yields = id_tables(subjects)
        self._searches = np.array([each.searches and "search" in " ".join(each.names) for each in subjects])
        self._names = Texts([_words(*each.names) for each in subjects], index.embedder)
        rest = [
            [*each.fields, *each.prose, *each.values[:20]] if isinstance(each.thing, Tool) else [] for each in subjects
        ]
        self._rest = Texts([_words(*texts) for texts in rest], index.embedder)
        self._having = lru_cache(2_000)(self._have)

    def needed(self, reading: Reading, allowed: Floats) -> Floats:
        """The whole request has a vote. So has each word, or the loudest topic would take every place."""
        index = self._index
        odds = np.exp(SHARPNESS * index.texts.meaning(reading.vector)) * allowed
        votes = _shares(odds)
        for word in _words(reading.text)[:MOST_WORDS]:
            has = self._having(word) * allowed
            votes += has.max() / 2 * _shares(odds * np.exp(SHARPNESS * has))
        # Most requests start with a search, and the one that a name sounds most like comes first.
        names = " ".join(PATTERNS["proper_name"].findall(reading.text))
        sounds = index.texts.meaning(index.embedder.embed(names) if names else reading.vector)
        votes += _shares(np.exp(SHARPNESS * sounds) * self._searches * allowed) / 2

        # Votes pass back to the operations that yield the ids needed, then on to those that take the ids yielded.
        appeal = (np.sqrt(votes) * NEEDY ** self._needs.sum(axis=1))[:, None]
        votes += _shares(self._yields * appeal) @ np.minimum(votes @ self._needs, 1)
        in_hand = np.minimum(_shares(self._yields.T) @ votes, 1)
        votes += _shares(self._needs * appeal) @ in_hand / 2
        return votes

    def onward(self, tool: Tool) -> list[Tool | Passage]:
        """The operations that take the ids which this one yields."""
        things = self._index.things
        return list(compress(things, self._needs @ self._yields[things.index(tool)])) if tool in things else []

    def _have(self, word: str) -> Floats:
        """How nearly each subject has this word, from 0 to 1."""
        vector = self._index.embedder.embed(word)

        def likeness(texts: Texts) -> Floats:
            return ramp(np.maximum(texts.meaning(vector), np.sign(texts.match(keywords(word)))), 0.3, 0.9)

        has: Floats = np.maximum(likeness(self._names), IN_PASSING * likeness(self._rest))
        return has


def _words(*texts: str) -> list[str]:
    return [word for word in dict.fromkeys(words(" ".join(texts))) if word.isalpha() and word not in FILLER]


def _shares(weights: Floats) -> Floats:
    """Scaled so that each column adds up to 1."""
    shares: Floats = weights / np.maximum(weights.sum(axis=0), 1e-30)
    return shares
