"""The words that a shop uses, and which of them a customer's word may stand for."""

from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.language.spelling import is_english
from bot.language.words import stem

SHORTEST_GUESS = 3
LETTERS_FOR_TWO_SLIPS = 8
MOST_GUESSES = 8


class Vocabulary:
    def __init__(self) -> None:
        self.terms: set[str] = set()
        self._words: list[str] = []
        self._by_opening: dict[str, list[str]] = defaultdict(list)  # by their first few letters

    def add(self, new_words: Iterable[str]) -> None:
        for word in new_words:
            self.terms.add(stem(word))
            if word.isalpha():
                self._words.append(word)
                self._by_opening[word[:SHORTEST_GUESS]].append(word)

    def forms(self, word: str) -> list[str]:
        """How the shop may write this very word, in stems: whole, or in two parts ("t shirt")."""
        found = [stem(word)]
        for cut in range(1, min(len(word) - 1, 15)):
            if word[:cut] in self.terms and stem(word[cut:]) in self.terms:
                found.append(f"{word[:cut]} {stem(word[cut:])}")
        return found

    def guesses(self, word: str) -> list[str]:
        """The stems of the words that it misspells or begins. A real word is neither: "plants" are not "pants"."""
        if len(word) < SHORTEST_GUESS or not word.isalpha() or is_english(word):
            return []
        slips = 1 if len(word) < LETTERS_FOR_TWO_SLIPS else 2
        close = process.extract(word, self._words, scorer=OSA.distance, score_cutoff=slips, limit=16)
        found = [other for other, distance, _ in close if distance == close[0][1]]
        found = found or sorted(self._beginning_with(word), key=len)
        return list(dict.fromkeys(map(stem, found)))[:MOST_GUESSES]

    def completions(self, word: str) -> list[str]:
        """The stems of the words of which even a real word is the greater part: "hood" of "hoodie"."""
        longer = self._beginning_with(word) if len(word) > SHORTEST_GUESS else []
        return [stem(other) for other in longer if len(other) < 2 * len(word)]

    def _beginning_with(self, word: str) -> list[str]:
        return [other for other in self._by_opening.get(word[:SHORTEST_GUESS], ()) if other.startswith(word)]
