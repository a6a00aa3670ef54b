"""Whether a message is a plain yes or no, in any of the languages of answers.toml."""

from functools import cache, lru_cache
from typing import Literal

from bot.language.tables import read_table
from bot.language.tokens import tokens_of
from bot.language.words import phrases

LONGEST_ANSWER = 100  # characters
LONGEST_PHRASE = 6  # words
MESSAGES_KEPT = 200


@lru_cache(MESSAGES_KEPT)  # each stage of a turn asks
def plain_answer(text: str) -> Literal["yes", "no", "cancel", ""]:
    """A question is neither, nor is a message that says anything else besides."""
    said = _said(text)
    # "Ok, cancel that" and "no, that's fine" both refuse, and a doubt must not place an order.
    if "cancel" in said:
        return "cancel"
    if "no" in said:
        return "no"
    return "yes" if "yes" in said and "doubt" not in said else ""


def asks_to_wait(text: str) -> bool:
    return "doubt" in _said(text)


def _said(text: str) -> set[str]:
    """The tables of answers.toml that its phrases are in. None, if it has any other word."""
    if len(text) > LONGEST_ANSWER or "?" in text:
        return set()
    left = [token.word for token in tokens_of(text) if token.word.strip(",.!¡:;")]
    said = set()
    while left:
        known = [length for length in range(1, LONGEST_PHRASE + 1) if " ".join(left[:length]) in _meanings()]
        if not known:
            return set()
        said.add(_meanings()[" ".join(left[: known[-1]])])
        left = left[known[-1] :]
    return said


@cache
def _meanings() -> dict[str, str]:
    table = read_table(__package__, "answers.toml")
    return {
        phrase: meaning
        for meaning, languages in table.items()
        for text in languages.values()
        for phrase in phrases(text)
    }
