"""Order the operations of a large API by their chance of being needed at some step of a request."""

import re
from functools import lru_cache

import numpy as np

from bot.route.feeds import Feeds, shares
from bot.route.index import Index, Reading
from bot.route.words import FILLER, Floats, keywords, ramp, words

CLAUSE_END = re.compile(r"[,;.?!]\s+|\s(?:and|then|but)\s", re.IGNORECASE)
PROPER_NAME = re.compile(
    r"""(?<!\w)["'“‘][^"'”’]{2,60}["'”’]|(?<=[\w,:] )(?!I\b)[A-Z][a-z]\w*(?: (?:of |the )*[A-Z]\w*)*"""
)
MOST_CLAUSES, MOST_WORDS, LINKS = 3, 8, 3

NAMES, PROSE, NAME_WORD, PROSE_WORD = 2.0, 5.0, 1.0, 0.5
DIRECT = 0.4
CLAUSE = 1.0
VOTE = 0.5
VOTE_FIT = 0.5
FIELD = 0.7
UNLIKE = 0.3
SEARCH = 0.5
NAME_FIT = 10.0
SEARCH_FIT = 0.15
CHANCE = 0.01
SOURCE = 1.0
BY_SEARCH = 2.0
ONWARD = 0.5
LOOK_UP = 0.1
PLAIN = 0.3
SAME_PATH = 0.3


class Ranker:
    def __init__(self, index: Index) -> None:
        self._index, self._feeds = index, Feeds(index.subjects)
        self._searches = np.array(
            [each.searches and "search" in " ".join(each.names) for each in index.subjects], np.float32
        )
        self._reads = np.array([each.does == "read" for each in index.subjects], np.float32)
        said = [set(words(" ".join([*each.names, *each.examples]))) - FILLER for each in index.subjects]
        held = [
            (each.fields | set(words(" ".join([*each.prose, *each.values[:20]])))) - FILLER for each in index.subjects
        ]
        vocabulary = {word: at for at, word in enumerate(sorted({word for each in said + held for word in each}))}
        self._vocabulary = index.embedder.embed_all(list(vocabulary))
        self._said, self._held = (
            np.array([(row, vocabulary[word]) for row, own in enumerate(each) for word in own], int).reshape(-1, 2).T
            for each in (said, held)
        )
        self._has = lru_cache(2_000)(self._have)

    def needed(self, reading: Reading, scores: Floats, allowed: Floats) -> Floats:
        """`scores` say which one operation answers the whole message; a request may take several."""
        index, feeds = self._index, self._feeds
        names = " ".join(PROPER_NAME.findall(reading.text))
        bare = PROPER_NAME.sub("", reading.text)  # the words of a title would pull towards operations that share them
        fit = self._fit(bare, reading)
        wanted = _divided(fit, allowed) + DIRECT * _divided(scores, allowed) * ramp(scores.max(), -3, 3)
        clauses = [clause for clause in CLAUSE_END.split(bare) if keywords(clause)][:MOST_CLAUSES]
        for clause in clauses if len(clauses) > 1 else ():
            wanted += CLAUSE * _divided(self._fit(clause, reading), allowed)

        # Each word has a vote of its own, so that the loudest topic does not take every place.
        for word in [word for word in dict.fromkeys(words(bare)) if word not in FILLER][:MOST_WORDS]:
            has = self._has(word) * allowed
            wanted += VOTE * has.max() * _divided(VOTE_FIT * fit, has**3)

        # A name must be searched for, and the search that it sounds most like comes first.
        named = 1 if names else 0.5 * any(term not in index.prose.postings.rarity for term in reading.terms)
        sounds = index.names.meaning(index.embedder.embed(names)) if names and self._searches.sum() > 1 else 0
        wanted += SEARCH * named * _divided(SEARCH_FIT * fit + NAME_FIT * sounds, self._searches * allowed)

        # What is wanted brings the operations that yield its ids, and those that go on from the ids that it yields.
        appeal = (wanted + CHANCE * self._reads) ** SOURCE * allowed
        sources = shares(feeds.yields, appeal * (1 + BY_SEARCH * named * self._searches))
        sources = (1 - PLAIN) * sources + PLAIN * shares(feeds.lists, np.sqrt(appeal))
        np.add.at(wanted, feeds.shown_by, SAME_PATH * wanted * (1 - self._reads))
        total, link = wanted.copy(), wanted
        for _ in range(LINKS):
            link = sources @ np.minimum(link @ feeds.needs, 1)
            total += link
        in_hand = np.minimum(total @ feeds.yields, 1)
        return total + ONWARD * shares(feeds.needs, appeal) @ in_hand + LOOK_UP * feeds.looks_up @ in_hand

    def _fit(self, text: str, reading: Reading) -> Floats:
        index, terms = self._index, keywords(text)
        vector = reading.vector if text == reading.text else index.embedder.embed(text)
        return (
            NAMES * index.names.meaning(vector)
            + PROSE * np.maximum(index.prose.meaning(vector), index.examples.meaning(vector))
            + NAME_WORD * index.names.postings.match(terms)
            + PROSE_WORD * (index.prose.postings.match(terms) + index.values.postings.match(terms))
        )

    def _have(self, word: str) -> Floats:
        """How nearly each subject has this word."""
        index, terms = self._index, keywords(word)
        alike = ramp(self._vocabulary @ index.embedder.embed(word), UNLIKE, 0.9)
        elsewhere = index.fields.match(terms) + index.prose.postings.match(terms) + index.values.postings.match(terms)
        has = np.maximum(np.sign(index.names.postings.match(terms)), FIELD * np.sign(elsewhere))
        np.maximum.at(has, self._said[0], alike[self._said[1]])
        np.maximum.at(has, self._held[0], FIELD * alike[self._held[1]])
        return has


def _divided(scores: Floats, among: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max()) * among
    return odds / max(odds.sum(), np.float32(1e-30))
