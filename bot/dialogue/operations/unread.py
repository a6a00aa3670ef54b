"""A message that is used up as it is read, so that no words fill two slots."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

from bot.dialogue.form import Form, Slot
from bot.dialogue.phrase import Piece
from bot.language.dates import Clock, Day
from bot.language.words import ENGLISH, phrases, words

CLAUSE_END = re.compile(r"[,.;!?]| (?:and|but|so) |   ", re.IGNORECASE)  # spaces stand for what has been read
NEARBY = 80  # characters

Placed = TypeVar("Placed", Day, Clock)


@cache
def pattern_of(what: str, table: str = "leads") -> str:
    """For phrases in forms.toml, the longest first, with or without their apostrophes and hyphens."""
    longest_first = sorted(phrases(ENGLISH[table][what]), key=len, reverse=True)
    # The file leaves apostrophes out, so one may stand between any two letters.
    patterns = ["['’]?".join(phrase).replace(" ", "[ -]") for phrase in longest_first]
    return rf"(?i:\b(?:{'|'.join(patterns)})\b)"


def says(what: str, text: str, table: str = "leads") -> bool:
    return bool(re.search(pattern_of(what, table), text))


def sign_of(text: str, up: str = "more", down: str = "less") -> int:
    """Which way some words change an amount: 1, -1, or 0 if they state it."""
    if says(down, text, "changes"):
        return -1
    return 1 if says(up, text, "changes") else 0


@dataclass
class Unread:
    rest: str  # what has been read is blanked out, so that every word keeps its place
    form: Form
    write: bool  # the form is a write's
    known: frozenset[str]  # the stems that only ask for the operation, or name one of its slots
    asked: Slot | None  # what the bot has just asked for
    earlier: dict[str, Any]  # by slot: the single values that were said before this message
    values: dict[str, Any] = field(default_factory=dict)
    linked: list[Piece] = field(default_factory=list)  # by the lexicon, once what has a format is read

    @property
    def pieces(self) -> list[Piece]:
        """Those that no slot has taken. One with no words of its own stands for what went without saying."""
        return [each for each in self.linked if not each.text.strip() or self.rest[each.start : each.end].strip()]

    def empty(self, *kinds: str) -> list[Slot]:
        """The slots that this message has not filled, the likeliest first."""
        empty = [slot for slot in self.form.slots if slot.kind in kinds and slot.name not in self.values]
        return sorted(empty, key=lambda slot: (slot != self.asked, not slot.required))

    def first_empty(self, kind: str) -> Slot | None:
        return next(iter(self.empty(kind)), None)

    def fill(self, slot: Slot, value: Any, start: int = 0, end: int = 0) -> None:
        self.values[slot.name] = [value] if slot.many else value
        self.use(start, end)

    def use(self, start: int, end: int) -> None:
        self.rest = self.rest[:start] + " " * (end - start) + self.rest[end:]

    def use_each(self, found: Sequence[Placed]) -> None:
        for each in found:
            self.use(each.start, each.end)

    def use_all(self, pattern: str) -> None:
        self.rest = re.sub(pattern, lambda match: " " * len(match[0]), self.rest)

    def wanted(self, found: Sequence[Placed]) -> list[Placed]:
        """Without the 7 pm of "8 pm, not 7 pm"."""
        return [each for each in found if not self.follows("replaced", each.start)]

    def before(self, start: int) -> str:
        """The unread words of the clause, up to there."""
        return CLAUSE_END.split(self.rest[max(0, start - NEARBY) : start])[-1]

    def after(self, end: int) -> str:
        return CLAUSE_END.split(self.rest[end : end + NEARBY])[0]

    def word_before(self, start: int) -> str:
        """Empty at the start of a clause."""
        return "".join(words(self.before(start))[-1:])

    def word_after(self, end: int) -> str:
        return "".join(words(self.after(end))[:1])

    def follows(self, lead: str, start: int) -> bool:
        return bool(re.search(rf"{pattern_of(lead)}:? $", self.rest[max(0, start - NEARBY) : start]))
