"""Fill a form's dates and times. A correction is read beside what it corrects: "until the 7th", "an hour later"."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from bot.dialogue.form import Slot
from bot.dialogue.operations.unread import Unread, pattern_of, says, sign_of
from bot.language.dates import Day, Length, bare_days_in, clocks_in, days_in, from_and_to, lengths_in, months_in
from bot.language.words import keywords

PLAIN_NOUNS = ("date", "day", "time", "check in", "check out")  # "today" is no filter on when a product was added
ONE_DAY = timedelta(1)

Days = list[date | None]  # for each slot that takes one: a first and, in some forms, a last
Times = list[time | None]


def take_times(message: Unread, write: bool) -> None:
    slots = [slot for slot in message.form.slots if slot.required or write or slot.noun in PLAIN_NOUNS]
    dated = [slot for slot in slots if slot.kind in ("date", "moment")][:2]
    timed = [slot for slot in slots if slot.kind in ("time", "moment")][:2]
    if not (dated or timed):
        return
    days, times = [_day_had(message, slot) for slot in dated], [time_had(message, slot) for slot in timed]
    said = _take_clocks(message, timed, times) + _take_days(message, dated, days)
    for length in lengths_in(message.rest):
        if not any(slot.numeric and slot.cues & keywords(length.unit) for slot in message.form.slots):
            said += _shift_times(message, length, timed, times) + _shift_days(message, length, dated, days)
    if said:
        message.use_all(f"{pattern_of('first_day')}|{pattern_of('last_day')}")
        message.use_all(f"{pattern_of('later', 'changes')}|{pattern_of('earlier', 'changes')}")
    for slot in said:
        day = dict(zip(dated, days, strict=True)).get(slot)
        if value := _written(slot, day, dict(zip(timed, times, strict=True)).get(slot)):
            message.fill(slot, value)


def _earlier(message: Unread, slot: Slot) -> str:
    return "" if slot.many else str(message.earlier.get(slot.name, ""))


def _day_had(message: Unread, slot: Slot) -> date | None:
    day = _earlier(message, slot).partition("T")[0]
    return date.fromisoformat(day) if day else None


def time_had(message: Unread, slot: Slot) -> time | None:
    clock = _earlier(message, slot).rpartition("T")[2][:5]
    return time.fromisoformat(clock) if clock else None


def _written(slot: Slot, day: date | None, clock: time | None) -> str:
    """Half of a moment is kept on its side of the T, until the other half is known."""
    if day and clock:
        return datetime.combine(day, clock).astimezone().isoformat()
    exactness = "seconds" if slot.schema.get("format") == "time" else "minutes"
    halves = [day.isoformat() if day else "", clock.isoformat(exactness) if clock else ""]
    return ("T" if slot.kind == "moment" and any(halves) else "").join(halves)


def _take_clocks(message: Unread, slots: list[Slot], times: Times) -> list[Slot]:
    """These functions change `times` or `days`, and return the slots that they have set."""
    clocks = list(clocks_in(message.rest, is_due=message.asked in slots))
    wanted = [clock for clock in clocks if not message.follows("replaced", clock.start)]
    for clock in clocks:
        message.use(clock.start, clock.end)
    places = [slots.index(message.asked)] if message.asked in slots and len(wanted) == 1 else range(len(slots))
    for place, clock in zip(places, wanted[-len(slots) :], strict=False):
        if had := times[place]:
            times[place] = min(clock.readings, key=lambda reading: abs(reading.hour - had.hour))
        else:
            times[place] = clock.plain
    return slots if wanted else []


def _take_days(message: Unread, slots: list[Slot], days: Days) -> list[Slot]:
    found, bare = days_in(message.rest) if slots else [], bare_days_in(message.rest)
    is_an_answer = message.asked in slots and message.rest.strip(" .").isdecimal()
    if not found and any(days) and (is_an_answer or len(bare) == len(days) == 2):
        found = bare
    wanted = [day for day in found if not message.follows("replaced", day.start)]
    if len(days) == len(wanted) == 2 and days[1] and wanted[0].fits(days[1]) and _side(message, wanted[0].start) == 1:
        days[1] = wanted[1].near(days[1])  # "move the check-out from the 6th to the 7th"
    elif len(days) == 2 and len(wanted) >= 2:
        days[:] = from_and_to(wanted[-2], wanted[-1], near=days[0] or date.today())
    elif wanted:
        _set_day(wanted[-1], _place_of(message, wanted[-1], found, slots, days), days)
    for day in found:
        message.use(day.start, day.end)
    return slots if wanted or _take_month(message, days) else []


def _take_month(message: Unread, days: Days) -> bool:
    """As in "not June, July": the same days of another month."""
    first, months = days[0] if days else None, list(months_in(message.rest))
    wanted = [month for month in months if not message.follows("replaced", month.start)]
    if not (first and wanted):
        return False
    moved = replace(wanted[-1], example=wanted[-1].example + timedelta(first.day - 1)).near(first)
    days[:] = [day and day + (moved - first) for day in days]
    for month in months:
        message.use(month.start, month.end)
    return True


def _side(message: Unread, start: int) -> int | None:
    """0 for words that lead up to a first day, and 1 for a last."""
    lead = message.before(start)
    return 1 if says("last_day", lead) else 0 if says("first_day", lead) or says("origin", lead) else None


def _place_of(message: Unread, day: Day, found: list[Day], slots: list[Slot], days: Days) -> int:
    """Which end a lone date is."""
    if len(slots) == 1:
        return 0
    if (side := _side(message, day.start)) is not None:
        return side
    if message.asked in slots:
        return slots.index(message.asked)
    first, last = days
    if not (first and last):
        return days.index(None)
    replaced = next((each for each in found if each is not day), day)
    return int(abs(replaced.near(last) - last) < abs(replaced.near(first) - first))


def _set_day(day: Day, place: int, days: Days) -> None:
    """A stay that would begin after its end is moved whole."""
    had, first, last = days[place], days[0], days[-1]
    new = day.near(had) if had else day.first_from(first + ONE_DAY if first else date.today())
    if place == 0 and first and last and new >= last:
        days[-1] = new + (last - first)
    days[place] = new


def _around(message: Unread, length: Length) -> str:
    return message.before(length.start) + message.rest[length.start : length.end] + message.after(length.end)


def _shift_times(message: Unread, length: Length, slots: list[Slot], times: Times) -> list[Slot]:
    sign = sign_of(_around(message, length), "later", "earlier")
    if length.value >= ONE_DAY or not sign:
        return []
    times[:] = [each and (datetime.combine(date.today(), each) + sign * length.value).time() for each in times]
    message.use(length.start, length.end)
    return slots


def _shift_days(message: Unread, length: Length, slots: list[Slot], days: Days) -> list[Slot]:
    if length.value < ONE_DAY or not (days and days[0]):
        return []
    around, side = _around(message, length), _side(message, length.start)
    if later := sign_of(around, "later", "earlier"):
        for place, day in enumerate(days):
            if day and (side in (None, place) or len(days) == 1):
                days[place] = day + later * length.value
    elif len(days) == 1:
        return []
    elif days[1] and (longer := sign_of(around)):
        days[1] += longer * length.value
    else:
        days[1] = days[0] + length.value
    message.use(length.start, length.end)
    return slots
