"""Order the operations of a large API by their chance of being needed at some step of a request."""

import re
from functools import lru_cache

import numpy as np

from bot.language.words import FILLER, Floats, keywords, words
from bot.routing.id_sources import IdSources
from bot.routing.index import Index, Reading
from bot.routing.postings import ramp
from bot.tools.tool import Tool

CLAUSE_END = re.compile(r"[,;.?!]\s+|\s(?:and|then|but)\s", re.IGNORECASE)
PROPER_NAME = re.compile(
    r"""(?<!\w)["'“‘][^"'”’]{2,60}["'”’]|(?<=[\w,:] )(?!I\b)[A-Z][a-z]\w*(?: (?:of |the )*[A-Z]\w*)*"""
)
MOST_CLAUSES, MOST_WORDS = 3, 8

# Beside the whole request and each clause, which count 1:
AS_ONE_QUESTION, EACH_WORD, A_NAME = 0.4, 0.5, 0.5
IN_PASSING = 0.7  # a word of an operation's fields or description, beside one of its name


class Ranker:
    def __init__(self, index: Index) -> None:
        subjects = index.subjects
        self._index, self.id_sources = index, IdSources(subjects)
        said = [set(words(" ".join([*each.names, *each.examples]))) - FILLER for each in subjects]
        held = [(each.fields | set(words(" ".join([*each.prose, *each.values[:20]])))) - FILLER for each in subjects]
        held = [own if isinstance(each.thing, Tool) else frozenset() for own, each in zip(held, subjects, strict=True)]
        vocabulary = sorted({word for own in said + held for word in own if word.isalpha()})
        place = {word: at for at, word in enumerate(vocabulary)}
        self._vocabulary = index.embedder.embed_all(vocabulary)
        self._said, self._held = (
            np.array([(row, place[word]) for row, own in enumerate(each) for word in own & place.keys()], int)
            .reshape(-1, 2)
            .T
            for each in (said, held)
        )
        self._has = lru_cache(2_000)(self._have)

    def needed(self, reading: Reading, scores: Floats, allowed: Floats) -> Floats:
        """`scores` say which one operation answers the whole message; a request may take several."""
        index, searches = self._index, self.id_sources.searches
        names = " ".join(PROPER_NAME.findall(reading.text))
        bare = PROPER_NAME.sub("", reading.text)  # the words of a title would pull towards operations that share them
        fit = self._fit(bare, reading)
        wanted = _divided(fit, allowed) + AS_ONE_QUESTION * _divided(scores, allowed) * ramp(scores.max(), -3, 3)
        clauses = [clause for clause in CLAUSE_END.split(bare) if keywords(clause)][:MOST_CLAUSES]
        for clause in clauses if len(clauses) > 1 else ():
            wanted += _divided(self._fit(clause, reading), allowed)

        # Each word has a vote of its own, so that the loudest topic does not take every place.
        for word in [word for word in dict.fromkeys(words(bare)) if word not in FILLER][:MOST_WORDS]:
            has = self._has(word) * allowed
            wanted += EACH_WORD * has.max() * _divided(fit / np.float32(2), has * has * has)

        # A name must be searched for, and the search that it sounds most like comes first.
        named = 1 if names else 0.5 * any(term not in index.prose.postings.rarity for term in reading.terms)
        sounds = index.names.meaning(index.embedder.embed(names)) if names and searches.sum() > 1 else 0
        wanted += A_NAME * named * _divided(np.asarray(0.15 * fit + 10 * sounds, np.float32), searches * allowed)
        return self.id_sources.spread(wanted, allowed, named)

    def _fit(self, text: str, reading: Reading) -> Floats:
        """Log-odds, up to a constant."""
        index, terms = self._index, keywords(text)
        vector = reading.vector if text == reading.text else index.embedder.embed(text)
        fit: Floats = (
            2 * index.names.meaning(vector)
            + 5 * np.maximum(index.prose.meaning(vector), index.examples.meaning(vector))
            + index.names.postings.match(terms)
            + (index.prose.postings.match(terms) + index.values.postings.match(terms)) / 2
        )
        return fit

    def _have(self, word: str) -> Floats:
        """How nearly each subject has this word."""
        index, terms = self._index, keywords(word)
        alike = ramp(self._vocabulary @ index.embedder.embed(word), 0.3, 0.9)
        elsewhere = index.fields.match(terms) + index.prose.postings.match(terms) + index.values.postings.match(terms)
        has: Floats = np.maximum(np.sign(index.names.postings.match(terms)), IN_PASSING * np.sign(elsewhere))
        np.maximum.at(has, self._said[0], alike[self._said[1]])
        np.maximum.at(has, self._held[0], IN_PASSING * alike[self._held[1]])
        return has


def _divided(scores: Floats, among: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max()) * among
    return odds / max(odds.sum(), np.float32(1e-30))
