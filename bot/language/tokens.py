"""A message as tokens that know where they stand."""

import re
from dataclasses import dataclass

from bot.language.words import WORD, fold, stem, unaccented

EMAIL = re.compile(r"[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}")
TOKEN = re.compile(
    rf"""{EMAIL.pattern}
    | \d{{4}}-\d\d-\d\d                              # a date
    | \d+(?:[.,]\d+)+ | \d+(?=x\b) | x(?=\d+\b)      # 1,200.50, and the two halves of 3x and of x3
    | {WORD.pattern}
    | [^\s\w'’"“”*`()/\-\ufe0f\U0001f3fb-\U0001f3ff\ud800-\udfff]  # a sign, but none that only joins, quotes or tints
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class Token:
    word: str  # with no capitals, accents or apostrophe
    stem: str
    start: int
    end: int
    dashed: bool = False  # a hyphen stands straight before it
    glossed: bool = False  # it is the English for what stands there


def tokens_of(text: str) -> list[Token]:
    """An accent that stands by itself is none."""
    return [
        Token(word, stem(each[0]), *each.span(), dashed=text.endswith("-", 0, each.start()))
        for each in TOKEN.finditer(text)
        if (word := unaccented(fold(each[0])).strip())
    ]
