"""Numbers, in digits or in words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from text_to_num import alpha2digit, find_numbers  # type: ignore[import-untyped]

from bot.language.tokens import Token

FIGURE = re.compile(r"\d{1,30}(?:,\d{3})*(?:\.\d{1,6})?")


@dataclass(frozen=True)
class Number:
    first: int  # token
    end: int
    value: int | float


@dataclass(frozen=True)
class _Word:
    """A token, as text2num wants it."""

    word: str

    def text(self) -> str:
        return self.word

    def nt_separated(self, previous: object) -> bool:
        return False

    def not_a_number_part(self) -> bool:
        return False


def numbers_in(tokens: Sequence[Token], language: str = "en") -> Iterator[Number]:
    for at, token in enumerate(tokens):
        if FIGURE.fullmatch(token.word):
            yield Number(at, at + 1, _whole_if_it_is(float(token.word.replace(",", ""))))
    for found in find_numbers([_Word(token.word) for token in tokens], language, 0):
        if not found.is_ordinal and found.value:  # a lone "o" is no zero here
            yield Number(found.start, found.end, _whole_if_it_is(found.value))


def in_digits(word: str) -> str:
    return str(alpha2digit(word, "en", 0))


def _whole_if_it_is(value: float) -> int | float:
    return int(value) if value.is_integer() else value
