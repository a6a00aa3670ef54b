"""Dates, times of day and lengths of time, as people type them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from string import ascii_lowercase

from bot.language.figures import in_digits
from bot.language.tokens import Token, tokens_of
from bot.language.words import ENGLISH, phrases, words

CALENDAR = {kind: frozenset(phrases(text)) for kind, text in ENGLISH["calendar"].items()}
DAYS, MONTHS, LINKS = CALENDAR["days"] | CALENDAR["weekdays"], CALENDAR["months"], CALENDAR["links"]
ORDINAL = re.compile(r"(0?[1-9]|[12]\d|3[01])(?:st|nd|rd|th)")
DAY_OF_MONTH = re.compile(r"(0?[1-9]|[12]\d|3[01])(?:st|nd|rd|th)?")
YEAR = re.compile(r"(?:19|20)\d\d(?:-\d\d-\d\d)?")  # alone, or as the start of 2031-03-05
RANGE = rf"(?: ?[-–] ?| (?:{'|'.join(CALENDAR['ranges'])}) (?:the )?)"
CLOCK = re.compile(
    rf"\b(?<![$€£])(?P<at>at |around )?(?:(?P<past>{'|'.join(ENGLISH['minutes_past'])}) )?"
    r"(?P<hour>\d\d?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|noon|midday)"
    r"(?P<minute>[:.][0-5]\d| fifteen| thirty| forty[ -]five)?(?::00)?"
    r"(?: ?(?P<half>[ap])\.?m| ?(?P<oclock>o['’ ]?clock|ish))?\b"
    rf"(?! (?:{ENGLISH['words_for']['people']}))",
    re.IGNORECASE | re.ASCII,
)
LENGTH = re.compile(
    rf"\b(half an|\w{{1,9}}) (?:more |extra |less |fewer )?({'|'.join(ENGLISH['minutes_in'])})s?\b",
    re.IGNORECASE | re.ASCII,
)
NOON = ("noon", "midday")
MIDNIGHT = datetime(2000, 1, 1)  # of any day
LONGEST_DATE = 6  # words
MOST_DATES = 6  # in a message: each takes the library some milliseconds
FIRST_USUAL_HOUR = 8  # "7:30" is more often said of the evening than written for the morning

# What words such as "Friday", "the 5th" and "5 March" fix of a date, and how soon such a date comes round again.
WEEKDAY, IN_MONTH, IN_YEAR, EXACT = "%a", "%d", "%d %m", "%d %m %Y"
RETURNS_IN = {WEEKDAY: timedelta(7), IN_MONTH: timedelta(30), IN_YEAR: timedelta(365), EXACT: timedelta(36_500)}


@dataclass(frozen=True)
class Day:
    start: int
    end: int
    example: date  # one of the dates that the words fit
    fixes: str

    def fits(self, day: date) -> bool:
        return day.strftime(self.fixes) == self.example.strftime(self.fixes)

    def first_from(self, day: date, step: int = 1) -> date:
        """With a `step` of -1, it looks back."""
        days = (day + timedelta(step * count) for count in range(4 * 366))
        return self.example if self.fixes == EXACT else next(filter(self.fits, days), self.example)

    def near(self, day: date) -> date:
        """The nearest that is not past."""
        return self.first_from(max(date.today(), day - RETURNS_IN[self.fixes] / 2))


@dataclass(frozen=True)
class Clock:
    start: int
    end: int
    readings: tuple[time, ...]  # two, if it could be morning or evening
    plain: time | None = None  # the one to take when nothing else tells

    def near(self, other: time) -> time:
        return min(self.readings, key=lambda reading: abs(reading.hour - other.hour))


@dataclass(frozen=True)
class Length:
    start: int
    end: int
    value: timedelta
    unit: str


def days_in(text: str) -> list[Day]:
    """In order. 3/4 is none: it is March or April."""
    tokens = tokens_of(text)
    days: list[Day] = []
    for at, token in enumerate(tokens):
        is_free = len(days) < MOST_DATES and (not days or token.start >= days[-1].end)
        if is_free and (day := _day_at(tokens[at : at + LONGEST_DATE])):
            days.append(day)
    return _with_other_end(text, days[0]) if len(days) == 1 else days


def bare_days_in(text: str) -> list[Day]:
    """The days of "24" and "13 to 15", for where dates are due."""
    match = re.search(rf"(?i)\b{DAY_OF_MONTH.pattern}(?:{RANGE}{DAY_OF_MONTH.pattern})?(?: instead| please)?\W*$", text)
    return [_in_month(*match.span(), figure) for figure in match.groups() if figure] if match else []


def months_in(text: str) -> Iterator[Day]:
    """The first day of each. "May I" names none."""
    for token in tokens_of(text):
        is_a_verb = token.word == "may" and re.match(r"(?i) (?!not|instead)\w", text[token.end :])
        if token.word in MONTHS and not is_a_verb and (first := _parse(f"1 {token.word}")):
            yield Day(token.start, token.end, first, IN_YEAR)


def from_and_to(first: Day, last: Day, near: date) -> tuple[date, date]:
    """The end that says less borrows from the other, as in "3 to 8 May" and "3 May to 8 May 2031"."""
    if first.fixes != WEEKDAY and RETURNS_IN[first.fixes] < RETURNS_IN[last.fixes]:
        end = last.near(near)
        return first.first_from(end - timedelta(1), step=-1), end
    start = first.near(near)
    return start, last.first_from(start + timedelta(1))


def _day_at(tokens: Sequence[Token]) -> Day | None:
    """The longest run of calendar words that reads as a date."""
    said = [in_digits(ENGLISH["other_names"].get(token.word, token.word)) for token in tokens]
    has_apostrophe = tokens[0].end - tokens[0].start > len(tokens[0].word)
    if said[0] == "wed" and (has_apostrophe or said[1:2] == ["like"]):  # we'd
        return None
    for length in range(len(said), 0, -1):
        run, start, end = said[:length], tokens[0].start, tokens[length - 1].end
        fixes = _fixed_by(run)
        is_a_position = tokens[length - 1].word.isalpha() and (length == 1 or said[length : length + 1] == ["1"])
        if fixes == IN_MONTH and not is_a_position:
            return _in_month(start, end, run[-1])
        if fixes and fixes != IN_MONTH and (example := _parse(" ".join(run))):
            return Day(start, end, example, fixes)
    return None


def _fixed_by(run: list[str]) -> str:
    """Nothing, unless it has the parts of a date: the library makes a date of almost anything."""
    figures, years = list(filter(DAY_OF_MONTH.fullmatch, run)), list(filter(YEAR.fullmatch, run))
    if not set(run) <= {*DAYS, *MONTHS, *LINKS, *figures, *years} or run[-1] in LINKS:
        return ""
    if run[-1] in ("day", "days", "week", "weeks"):
        return EXACT if run[0] in ("in", "next") else ""
    if run[0] in ("of", "in", "after") or len(figures) > 1:
        return ""
    if MONTHS & set(run):
        return (EXACT if years else IN_YEAR) if figures else ""
    if figures:
        return IN_MONTH if ORDINAL.fullmatch(run[-1]) else ""
    if years:
        return EXACT if len(run) == 1 and "-" in run[0] else ""
    return WEEKDAY if run[-1] in CALENDAR["weekdays"] else EXACT


def _in_month(start: int, end: int, figure: str) -> Day:
    day = int(figure.rstrip(ascii_lowercase))  # "3rd"
    return Day(start, end, date(2000, 1, day), IN_MONTH)


def _with_other_end(text: str, day: Day) -> list[Day]:
    """A bare number is a day too, in "3 to 8 May" and "May 3-8"."""
    if day.fixes == WEEKDAY or not re.search(r"\d", text[day.start : day.end]):
        return [day]
    joiner = rf"(?:{RANGE}| and (?:the )?)" if "between" in words(text) else RANGE
    if before := re.search(rf"(?i)\b{DAY_OF_MONTH.pattern}{joiner}$", text[: day.start]):
        return [_in_month(before.start(), day.start, before[1]), day]
    if after := re.match(rf"(?i){joiner}{DAY_OF_MONTH.pattern}\b", text[day.end :]):
        return [day, _in_month(day.end, day.end + after.end(), after[1])]
    return [day]


def _parse(text: str) -> date | None:
    import dateparser  # type: ignore[import-untyped]  # slow to load, and few forms take a date

    moment: datetime | None = dateparser.parse(text, languages=["en"], settings={"PREFER_DATES_FROM": "future"})
    return moment.date() if moment else None


def clocks_in(text: str, is_due: bool) -> Iterator[Clock]:
    """Where a time `is_due`, a number by itself is one."""
    said = set(words(text))
    part_of_day = "p" if said & CALENDAR["pm"] else "a" if said & CALENDAR["am"] else ""
    for match in CLOCK.finditer(text):
        is_marked = any(match.group("at", "past", "minute", "half", "oclock")) or match["hour"].lower() in NOON
        readings = _readings(match, part_of_day) if is_marked or (is_due and len(said) == 1) else ()
        if readings:
            is_plain = len(readings) == 1 or (match["minute"] and readings[0].hour >= FIRST_USUAL_HOUR)
            yield Clock(*match.span(), readings, readings[0] if is_plain else None)


def _readings(clock: re.Match[str], part_of_day: str) -> tuple[time, ...]:
    figure, minute, past, half = ((each or "").lower() for each in clock.group("hour", "minute", "past", "half"))
    hour = 12 if figure in NOON else int(in_digits(figure))
    minutes = (int(in_digits(minute[1:])) if minute else 0) + ENGLISH["minutes_past"].get(past, 0)
    is_24_hour = hour > 12 or (not half and (hour == 12 or figure.startswith("0")))
    halves = half or part_of_day or "ap"  # a.m., p.m., or either
    hours = [hour] if is_24_hour else [hour % 12 + (12 if each == "p" else 0) for each in halves]
    return tuple((MIDNIGHT + timedelta(hours=each, minutes=minutes)).time() for each in hours if each < 24)


def lengths_in(text: str) -> Iterator[Length]:
    for match in LENGTH.finditer(text):
        figure, unit = in_digits(match[1].lower()), match[2].lower()
        count = int(figure) if re.fullmatch(r"\d{1,3}", figure) else ENGLISH["lengths"].get(figure)
        if count:
            yield Length(*match.span(), timedelta(minutes=count * ENGLISH["minutes_in"][unit]), unit)
