"""Slips of the hand. A short real word is never one: "plants" are not "pants"."""

from collections.abc import Collection
from functools import cache

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

RARE = 50  # the count that the dictionary gives a word that it never saw in use
SHORTEST_MISSPELT, LETTERS_FOR_TWO_SLIPS, LONG_WORD = 4, 7, 9


@cache
def english() -> frozenset[str]:
    from spellchecker import SpellChecker  # it takes a third of a second

    return frozenset(word for word, count in SpellChecker().word_frequency.items() if count > RARE)


def corrected(word: str, spellings: Collection[str], *, long_words_too: bool = False) -> str | None:
    """The one of `spellings` that a word misspells. Slips seldom change the first letter."""
    if len(word) < SHORTEST_MISSPELT or not word.isalpha():
        return None
    alike = sorted(each for each in spellings if each[0] == word[0] and len(each) >= SHORTEST_MISSPELT - 1)
    nearest = extractOne(word, alike, scorer=OSA.distance, score_cutoff=1 + (len(word) >= LETTERS_FOR_TWO_SLIPS))
    is_a_near_miss = long_words_too and len(word) >= LONG_WORD  # "margarita", for a Margherita
    return nearest[0] if nearest and (is_a_near_miss or word not in english()) else None
