"""Slips of the hand. A short real word is never one: "plants" are not "pants"."""

import json
from collections.abc import Collection
from functools import cache
from importlib.metadata import version
from itertools import groupby

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from bot.language.cache import remembered_bytes

RARE = 50  # the count that the dictionary gives a word that it never saw in use
SHORTEST_MISSPELT, LETTERS_FOR_TWO_SLIPS, LONG_WORD = 4, 7, 9


def is_english(word: str) -> bool:
    return f" {word} " in _dictionary().get(_opening(word), "")


@cache
def _dictionary() -> dict[str, str]:
    """By their opening letters, words between spaces. The library's takes 30 MB to unpack, so this is kept on disk."""

    def unpack(_: str) -> bytes:
        from spellchecker import SpellChecker

        in_use = sorted(word for word, count in SpellChecker().word_frequency.items() if count > RARE)
        return json.dumps({opening: f" {' '.join(words)} " for opening, words in groupby(in_use, _opening)}).encode()

    [kept] = remembered_bytes("english", [f"{version('pyspellchecker')} {RARE}"], unpack)
    return dict(json.loads(kept))


def _opening(word: str) -> str:
    return word[:2]


def corrected(word: str, spellings: Collection[str], *, long_words_too: bool = False) -> str | None:
    """The one of `spellings` that a word misspells. Slips seldom change the first letter."""
    may_be_a_near_miss = long_words_too and len(word) >= LONG_WORD  # "margarita", for a Margherita
    if len(word) < SHORTEST_MISSPELT or not word.isalpha() or (is_english(word) and not may_be_a_near_miss):
        return None
    alike = sorted(each for each in spellings if each[0] == word[0] and len(each) >= SHORTEST_MISSPELT - 1)
    most_slips = 1 if len(word) < LETTERS_FOR_TWO_SLIPS else 2
    nearest = extractOne(word, alike, scorer=OSA.distance, score_cutoff=most_slips)
    return nearest[0] if nearest else None
