"""Order the operations of a large API by their chance of being needed at some step of a request."""

import re

import numpy as np

from bot.route.feeds import Feeds
from bot.route.index import Index, Reading
from bot.route.words import Floats, keywords

CLAUSE_END = re.compile(r"[,;.?!]\s+|\s(?:and|then|but)\s", re.IGNORECASE)
PROPER_NAME = re.compile(
    r"""(?<!\w)["'“‘][^"'”’]{2,60}["'”’]|(?<=[\w,:] )(?!I\b)[A-Z][a-z][\w'’]*(?: (?:of |the )*[A-Z]\w*)*"""
)
MOST_CLAUSES = 3
NAMES, PROSE, NAME_WORD, PROSE_WORD, FIELD_WORD = 6.0, 6.0, 1.5, 0.5, 1.0
DIRECT = 1.0
CLAUSE = 1.0
FLAT = 1.0


def needed(index: Index, feeds: Feeds, reading: Reading, scores: Floats, allowed: Floats) -> Floats:
    """`scores` say which one operation answers the whole message; a request may take several."""
    bare = PROPER_NAME.sub("", reading.text)  # the words of a title would pull towards operations that share them
    clauses = [clause for clause in CLAUSE_END.split(bare) if keywords(clause)][:MOST_CLAUSES]
    wanted = DIRECT * _shares(scores, allowed) * (1 / (1 + np.exp(-scores.max())))
    for text in dict.fromkeys([bare, *(clauses if len(clauses) > 1 else ())]):
        vector = reading.vector if text == reading.text else index.embedder.embed(text)
        wanted += (1 if text == bare else CLAUSE) * _shares(_relevance(index, vector, keywords(text)), allowed)
    known = index.prose.postings.rarity
    named = bare != reading.text or 0.5 * any(term not in known for term in reading.terms)
    return feeds.spread(wanted, allowed, named)


def _relevance(index: Index, vector: Floats, terms: frozenset[str]) -> Floats:
    return (
        NAMES * index.names.meaning(vector)
        + PROSE * np.maximum(index.prose.meaning(vector), index.examples.meaning(vector))
        + NAME_WORD * index.names.postings.match(terms)
        + PROSE_WORD * (index.prose.postings.match(terms) + index.values.postings.match(terms))
        + FIELD_WORD * index.fields.match(terms)
    )


def _shares(scores: Floats, allowed: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max()) * allowed
    return odds / max(odds.sum(), np.float32(1e-30))
