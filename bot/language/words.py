"""The one tokenizer: text as words, stems and keywords."""

import re
import unicodedata
from collections.abc import Iterable, Set
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from Stemmer import Stemmer  # type: ignore[import-not-found]

from bot.language.tables import read_table

Floats = NDArray[np.float32]

ENGLISH = {
    name: table for file in ("english.toml", "forms.toml") for name, table in read_table(__package__, file).items()
}
WORDS_KEPT = 20_000
LABELS_KEPT, LONGEST_LABEL = 5_000, 200  # characters
WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")
BRITISH_OUR = re.compile(r"(?<=\w{3})our(?=s?$|ed|ite)")
BRITISH_ISE = re.compile(r"(?<=\w{4})is(?=e[ds]?$|ation|ing)")


def phrases(text: str) -> list[str]:
    """A list as the data files write it, between bars."""
    return [phrase.strip() for phrase in text.split("|") if phrase.strip()]


FILLER = frozenset(phrases(ENGLISH["stop_words"]))
AUXILIARIES = frozenset(phrases(ENGLISH["auxiliaries"]))
TIME_PHRASES = phrases(ENGLISH["time_phrases"])


@lru_cache(WORDS_KEPT)
def fold(word: str) -> str:
    """Without its capitals and its apostrophe, which people often leave out."""
    return word.casefold().replace("'", "").replace("’", "")


def words(text: str) -> list[str]:
    return list(map(fold, WORD.findall(text)))


def unaccented(word: str) -> str:
    if word.isascii():
        return word
    return "".join(letter for letter in unicodedata.normalize("NFKD", word) if not unicodedata.combining(letter))


@lru_cache(WORDS_KEPT)
def stem(word: str) -> str:
    """The same for a word's inflections, with or without accents, in British or American spelling."""
    plain = unaccented(fold(word))
    american = BRITISH_ISE.sub("iz", BRITISH_OUR.sub("or", ENGLISH["spellings"].get(plain, plain)))
    return str(Stemmer("english", 0).stemWord(american))  # one stemmer cannot be shared between threads


def stems(text: str) -> list[str]:
    return list(map(stem, words(text)))


def keywords(*texts: str) -> frozenset[str]:
    found = [_keywords_of_a_label(text) if len(text) <= LONGEST_LABEL else _keywords_of(text) for text in texts]
    return found[0] if len(found) == 1 else frozenset().union(*found)


def _keywords_of(text: str) -> frozenset[str]:
    return frozenset(map(stem, set(words(text)) - FILLER))


_keywords_of_a_label = lru_cache(LABELS_KEPT)(_keywords_of)  # a shop's titles and options are read for each message


AVOIDED = {stem(word): phrases(others) for word, others in ENGLISH["avoided"].items()}


def avoided_with(unwanted: Iterable[str]) -> tuple[str, ...]:
    """These, and what goes with them: a shop lists "milk" where a customer says "dairy"."""
    return tuple(each for word in unwanted for each in (word, *AVOIDED.get(" ".join(stems(word)), ())))


ALLERGENS, DIETS, REACTIONS = (keywords(ENGLISH[name]) for name in ("allergens", "diets", "reactions"))


def tells_of_a_reaction(terms: Set[str]) -> bool:
    """As the keywords of "eggs give him a rash" do."""
    return bool(terms & ALLERGENS and terms & REACTIONS)
