"""Slips of the hand. A short real word is never one: "plants" are not "pants"."""

from collections.abc import Collection
from functools import cache, lru_cache

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from bot.language.cache import remembered_bytes

RARE = 50  # the count that the dictionary gives a word that it never saw in use
SHORTEST_MISSPELT, LETTERS_FOR_TWO_SLIPS, LONG_WORD = 4, 7, 9


@lru_cache(4096)
def is_english(word: str) -> bool:
    return f"\n{word}\n" in _dictionary()


@cache
def _dictionary() -> str:
    """A word to a line. It is kept on disk, since the library's own form takes a tenth of a second and 30 MB."""
    import spellchecker

    def in_use(_: str) -> bytes:
        words = [word for word, count in spellchecker.SpellChecker().word_frequency.items() if count > RARE]
        return "\n".join(["", *words, ""]).encode()

    return remembered_bytes("dictionary", [f"{spellchecker.__version__} {RARE}"], in_use)[0].decode()


def corrected(word: str, spellings: Collection[str], *, long_words_too: bool = False) -> str | None:
    """The one of `spellings` that a word misspells. Slips seldom change the first letter."""
    if len(word) < SHORTEST_MISSPELT or not word.isalpha():
        return None
    most_slips = 1 if len(word) < LETTERS_FOR_TWO_SLIPS else 2
    found = extract(word, list(spellings), scorer=OSA.distance, score_cutoff=most_slips, limit=None)
    close = [(slips, each) for each, slips, _ in found if each[0] == word[0] and len(each) >= SHORTEST_MISSPELT - 1]
    is_a_near_miss = long_words_too and len(word) >= LONG_WORD  # "margarita", for a Margherita
    if not close or (not is_a_near_miss and is_english(word)):
        return None
    _, nearest = min(close)
    return nearest
