"""Numbers, dates and times, as people type them. The libraries read them; this finds where they stand."""

import re
from calendar import monthrange
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time

from text_to_num import alpha2digit, find_numbers  # type: ignore[import-untyped]

from bot.language.tokens import Token
from bot.language.words import ENGLISH, phrases

FIGURE = re.compile(r"\d{1,30}(?:,\d{3})*(?:\.\d{1,6})?")
DAY_OF_MONTH = re.compile(r"\d\d?(?:st|nd|rd|th)?")
CALENDAR_FIGURE = re.compile(r"\d{4}|\d\d?(?:st|nd|rd|th)?")
ISO_DATE = re.compile(r"\b\d{4}-\d\d-\d\d\b")
# "At 7" is left out: it could be morning or evening.
CLOCK = re.compile(r"\b\d\d?(?:[:.][0-5]\d)? ?[ap]\.?m\b|\b\d\d?:[0-5]\d\b|\b(?:noon|midday)\b", re.IGNORECASE)
DAYS, MONTHS, LINKS = (frozenset(phrases(ENGLISH["calendar"][name])) for name in ("days", "months", "links"))
RANGE_WORDS = frozenset(phrases(ENGLISH["calendar"]["ranges"]))
LONGEST_DATE = 6  # words


@dataclass(frozen=True)
class Number:
    first: int  # token
    end: int
    value: int | float


@dataclass(frozen=True)
class Day:
    first: int
    end: int
    value: date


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


def numbers_in(tokens: Sequence[Token]) -> Iterator[Number]:
    for at, token in enumerate(tokens):
        if FIGURE.fullmatch(token.word):
            yield Number(at, at + 1, _whole_if_it_is(float(token.word.replace(",", ""))))
    for found in find_numbers([_Word(token.word) for token in tokens], "en", 0):
        if not found.is_ordinal and found.value:  # a lone "o" is no zero here
            yield Number(found.start, found.end, _whole_if_it_is(found.value))


def in_digits(word: str) -> str:
    return str(alpha2digit(word, "en", 0))


def _whole_if_it_is(value: float) -> int | float:
    return int(value) if value.is_integer() else value


def time_of(text: str) -> time | None:
    """The time that a match of CLOCK says."""
    moment = _parse(text, datetime.now())
    return moment.time().replace(second=0, microsecond=0) if moment else None


def days_in(tokens: Sequence[Token], today: date) -> list[Day]:
    """Each date, in order. One with no year is the next such day. 3/4 is none: it is March or April."""
    found: list[Day] = []
    at = 0
    while at < len(tokens):
        day = _day_at(tokens, at, today)
        found += [day] if day else []
        at = day.end if day else at + 1
    if len(found) == 1:
        return _with_other_end(tokens, found[0])
    if len(found) == 2 and (years := (found[1].value - found[0].value).days // 366) > 0 and found[0].value.day < 29:
        # In "3 May to 8 May 2031", the year is said once.
        found[0] = replace(found[0], value=found[0].value.replace(year=found[0].value.year + years))
    return found


def _day_at(tokens: Sequence[Token], first: int, today: date) -> Day | None:
    """The longest run of calendar words from here that reads as a date."""
    run: list[str] = []
    for token in tokens[first : first + LONGEST_DATE]:
        word = in_digits(token.word)
        if not (word in DAYS | MONTHS | LINKS or CALENDAR_FIGURE.fullmatch(word) or ISO_DATE.fullmatch(word)):
            break
        run.append(word)
    for length in range(len(run), 0, -1):
        if _may_be_a_date(run[:length]) and (moment := _parse(" ".join(run[:length]), datetime.combine(today, time()))):
            return Day(first, first + length, moment.date())
    return None


def _may_be_a_date(run: list[str]) -> bool:
    """The library makes a date of almost anything, so it is shown only what has the parts of one."""
    figures = sum(bool(DAY_OF_MONTH.fullmatch(word)) for word in run)
    if (
        run[-1] in LINKS
        or run[0] in ("of", "a")
        or (run[0] in ("in", "after") and not run[-1].startswith(("day", "week")))
    ):
        return False
    if not MONTHS.isdisjoint(run):
        return figures == 1
    if run[-1] in ("day", "days", "week", "weeks"):
        return run[0] in ("in", "next")
    return any(map(ISO_DATE.fullmatch, run)) or (not figures and not DAYS.isdisjoint(run))


def _with_other_end(tokens: Sequence[Token], day: Day) -> list[Day]:
    """In "from 3 to 8 May" and "May 3-8", the bare day takes its month from the other."""
    for step, at in ((-1, day.first - 1), (1, day.end)):
        beside = [each for each in (at, at + step, at + 2 * step) if 0 <= each < len(tokens)]
        other = next((each for each in beside if tokens[each].word not in RANGE_WORDS), None)
        if other is None or not DAY_OF_MONTH.fullmatch(tokens[other].word):
            continue
        is_joined = other != at or tokens[other].dashed or tokens[day.first].dashed
        number = int(tokens[other].word.rstrip("stndrh"))
        if (
            is_joined
            and 0 < number <= monthrange(day.value.year, day.value.month)[1]
            and (number - day.value.day) * step > 0
        ):
            return [day, Day(other, other + 1, day.value.replace(day=number))][::step]
    return [day]


def _parse(text: str, now: datetime) -> datetime | None:
    import dateparser  # type: ignore[import-untyped]  # slow to load, and few forms take a date

    moment: datetime | None = dateparser.parse(
        text, languages=["en"], settings={"PREFER_DATES_FROM": "future", "RELATIVE_BASE": now}
    )
    return moment
