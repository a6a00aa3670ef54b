"""The hours in which staff answer, such as "Mon-Fri 09:00-17:00"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import AfterValidator

DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
DAY, CLOCK = "|".join(DAYS), r"(?:[01]?\d|2[0-3]):[0-5]\d|24:00"
SHIFT = re.compile(rf"(?P<first>{DAY})(?:-(?P<last>{DAY}))? +(?P<start>{CLOCK})-(?P<end>{CLOCK})")


@dataclass(frozen=True)
class Shift:
    weekdays: frozenset[int]  # on which it starts; Monday is 0
    start: timedelta  # from that day's midnight
    end: timedelta


def read_shift(text: str) -> Shift:
    if not (parts := SHIFT.fullmatch(text.strip().lower())):
        raise ValueError('should be a day or days and a 24-hour span, as in "Mon-Fri 09:00-17:00" or "Sat 10:00-14:00"')
    first, last = DAYS.index(parts["first"]), DAYS.index(parts["last"] or parts["first"])
    weekdays = frozenset((first + later) % 7 for later in range((last - first) % 7 + 1))
    start, end = _from_midnight(parts["start"]), _from_midnight(parts["end"])
    return Shift(weekdays, start, end if end > start else end + timedelta(days=1))


def next_opening(hours: Sequence[str], zone: ZoneInfo | None, now: float) -> datetime | None:
    """None while staff are there, and if no hours are set. With no zone, the hours are this machine's."""
    clock = datetime.fromtimestamp(now, zone).replace(tzinfo=None)
    today, shifts = datetime.combine(clock, time()), [read_shift(each) for each in hours]
    starts = []
    for midnight in (today + timedelta(days=days) for days in range(-1, 8)):  # yesterday's shift may still be on
        for shift in (each for each in shifts if midnight.weekday() in each.weekdays):
            if midnight + shift.start > clock:
                starts.append(midnight + shift.start)
            elif midnight + shift.end > clock:
                return None
    if not starts:
        return None
    return min(starts).replace(tzinfo=zone) if zone else min(starts).astimezone()


def _from_midnight(clock: str) -> timedelta:
    hours, minutes = clock.split(":")
    return timedelta(hours=int(hours), minutes=int(minutes))


def _readable(text: str) -> str:
    read_shift(text)
    return text


Hours = tuple[Annotated[str, AfterValidator(_readable)], ...]
