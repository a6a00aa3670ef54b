"""Numbers, positions in a list, dates and times, as people type them."""

import re
from datetime import date, time, timedelta

from bot.dialogue.words import Message

UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
SMALL = {word: number for number, word in enumerate(f"{UNITS} seventeen eighteen nineteen".split())}
TENS = {
    word: 10 * n
    for n, word in enumerate(("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"), 2)
}
AMOUNTS = {"half a dozen": 6, "dozen": 12, "couple": 2, "hundred": 100, "single": 1, "double": 2, "triple": 3}
_SPELT = rf"(?:{'|'.join(TENS)})(?:[ -](?:{'|'.join(list(SMALL)[1:10])}))?|{'|'.join(SMALL)}"
NUMBER = re.compile(
    rf"(?:(?<![\w.,/-])|(?<=\bx))(?:-?\d{{1,18}}(?:,\d{{3}})*(?:\.\d{{1,6}})?(?=x\b|(?![\w%/]|[.,-]\d))"
    rf"|(?:(?:{_SPELT}) (?:dozen|hundred)|{_SPELT}|{'|'.join(AMOUNTS)})\b)",
    re.I,
)
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|(?:nov|dec)(?:ember)?)\b"
)
DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?\b(?!:| ?[ap]m)"
YEAR = r"(?:,? (?P<year>\d{4})\b)?"
# 3/4 is left out: it is March to some and April to others.
DATES = [
    r"\b(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)(?:T|\b)",
    rf"\b{DAY} (?:of )?{MONTH}{YEAR}",
    rf"\b{MONTH} (?:the )?{DAY}{YEAR}",
    rf"\b(?P<near>day after tomorrow|tomorrow|today|tonight|yesterday|{'|'.join(WEEKDAYS)})\b",
    rf"\bin (?P<count>\d{{1,3}}|{_SPELT}|a) (?P<unit>day|week)s?\b",
]
NEAR = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1, "day after tomorrow": 2}


def number(text: str) -> int | float:
    """The value of a match of NUMBER."""
    text = text.lower()
    if text[-1].isdigit():
        digits = text.replace(",", "")
        return float(digits) if "." in digits else int(digits)
    if text in AMOUNTS:
        return AMOUNTS[text]
    parts = re.split("[ -]", text)
    return sum((SMALL | TENS).get(part, 0) for part in parts) * AMOUNTS.get(parts[-1], 1)


def position(text: str, count: int, *, numbered: bool) -> int | None:
    """The index of "the second one" in a list of `count` or, if the list showed numbers, of "2"."""
    if match := re.search(
        rf"(?ai)\b(?:the |^\W*)({'|'.join(ORDINALS)}|last|\d(?:st|nd|rd|th))(?: one\b|\W*$|,| please)", text
    ):
        word = match[1].lower()
        place = count if word == "last" else int(word[0]) if word[0].isdigit() else ORDINALS.index(word) + 1
    elif numbered and (
        match := re.fullmatch(rf"(?i)\W*(?:(?:number|no|option)\W*)?(\d\d?|{_SPELT})(?:\W*please)?\W*", text)
    ):
        place = int(number(match[1]))
    else:
        return None
    return place - 1 if 1 <= place <= count else None


def take_date(message: Message, today: date) -> date | None:
    """The first date. One with no year, or a weekday, is the next such day."""
    found = [match for pattern in DATES if (match := re.search(pattern, message.rest, re.I | re.ASCII))]
    # In "Friday 5 March", the weekday only repeats the date.
    match = min(found, key=lambda each: (each[0].lower() in WEEKDAYS, each.start()), default=None)
    if match is None:
        return None
    message.take(*match.span())
    parts = {name: text.lower() for name, text in match.groupdict().items() if text}
    if near := parts.get("near"):
        return today + timedelta(NEAR[near] if near in NEAR else (WEEKDAYS.index(near) - today.weekday() - 1) % 7 + 1)
    if count := parts.get("count"):
        return today + timedelta((1 if count == "a" else number(count)) * (7 if parts["unit"] == "week" else 1))
    month = int(parts["month"]) if parts["month"].isdigit() else MONTHS.index(parts["month"][:3]) + 1
    day = int(parts["day"])
    try:
        return date(int(parts.get("year", today.year + ((month, day) < (today.month, today.day)))), month, day)
    except ValueError:
        return None


def take_time(message: Message) -> time | None:
    """A bare "at 7" is left out: it could be morning or evening."""
    if match := message.find(r"\b(1[0-2]|0?[1-9])(?:[:.]([0-5]\d))? ?([ap])\.?m\b"):
        return time(int(match[1]) % 12 + 12 * (match[3].lower() == "p"), int(match[2] or 0))
    if match := message.find(r"\b([01]?\d|2[0-3]):([0-5]\d)(?::00)?\b"):
        return time(int(match[1]), int(match[2]))
    return time(12) if message.find(r"\b(?:noon|midday)\b") else None
