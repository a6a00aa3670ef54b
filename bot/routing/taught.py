"""What the operator has taught: the questions of [[answers]], and the examples of operations."""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from bot.domain.errors import SetupError
from bot.language.embed import Embedder
from bot.language.words import WORD, Floats, fold, keywords, stem, stems, words
from bot.routing.classifier import Classifier
from bot.routing.route import Passage
from bot.tools.tool import Tool

MOST_EXAMPLES = 3_000  # training takes the square of this in memory
WORDING = 0.5  # more than for intents, since the embedding model does not know a shop's own words
LETTERS_A_SLIP = 4  # a word may be mended by one slip for each of this many letters, after its first


class Taught:
    def __init__(self, examples: Mapping[Tool | Passage, Sequence[str]], embedder: Embedder) -> None:
        texts = [text for each in examples.values() for text in each]
        if len(texts) > MOST_EXAMPLES:
            raise SetupError(f"answers: there are over {MOST_EXAMPLES:,} questions and examples. Remove some.")
        self._things, self._embedder = list(examples), embedder
        self._words = sorted({word for text in texts for word in words(text)})
        self._asked = {
            tuple(words(text)): thing for thing, each in examples.items() for text in each if isinstance(thing, Passage)
        }
        self._classifier = Classifier(list(examples.values()), _wording, WORDING, embedder)

    @property
    def has_answers(self) -> bool:
        return bool(self._asked)

    def word_for_word(self, text: str) -> Passage | None:
        """The answer that was taught for this very question."""
        said = tuple(words(text))
        return self._asked.get(said) if said else None

    def match(self, text: str, vector: Floats, spelt_right: Collection[str]) -> dict[Tool | Passage, float]:
        """How sure it is, from 0 to 1, that each answers the text. The stems in `spelt_right` are never mended."""
        if not self._things:
            return {}
        mended = WORD.sub(lambda word: word[0] if stem(word[0]) in spelt_right else self._mend(word[0]), text)
        fits, nearness = self._classifier.classify(mended, vector if mended == text else self._embedder.embed(mended))
        sureness = dict(zip(self._things, ((fits * nearness) ** 0.5).tolist(), strict=True))
        if answer := self.word_for_word(text):  # however like another answer's questions it is
            sureness[answer] = 1
        return sureness

    def _mend(self, word: str) -> str:
        """The taught word that this one misspells, if any."""
        found = extractOne(fold(word), self._words, scorer=OSA.distance, score_cutoff=(len(word) - 1) // LETTERS_A_SLIP)
        return found[0] if found and stem(found[0]) != stem(word) else word


def _wording(text: str) -> set[str]:
    """Words, pairs of words, and runs of four letters."""
    terms = stems(text)
    padded = [f"<{keyword}>" for keyword in keywords(text)]
    runs = {word[start : start + 4] for word in padded for start in range(len(word) - 3)}
    return {*terms, *map(" ".join, pairwise(terms)), *runs}
