"""Fill a form's dates and times. A correction is read beside what it corrects: "until the 7th", "an hour later"."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from bot.dialogue.form import Slot
from bot.dialogue.operations.unread import Unread, pattern_of, says, sign_of
from bot.language.dates import Day, Length, bare_days_in, clocks_in, days_in, from_and_to, lengths_in, months_in
from bot.language.words import keywords

PLAIN_NOUNS = ("date", "day", "time", "check in", "check out")  # "today" is no filter on when a product was added
ONE_DAY = timedelta(1)
FIRST, LAST = 0, 1


def take_times(message: Unread) -> None:
    slots = [slot for slot in message.form.slots if slot.required or message.write or slot.noun in PLAIN_NOUNS]
    if not any(slot.kind in ("date", "time", "moment") for slot in slots):
        return
    times = _Times(message, [slot for slot in slots if slot.kind in ("time", "moment")][:2])
    days = _Days(message, [slot for slot in slots if slot.kind in ("date", "moment")][:2])
    times.read()
    days.read()
    for length in lengths_in(message.rest):
        if any(slot.numeric and slot.cues & keywords(length.unit) for slot in message.form.slots):
            continue  # a slot such as `nights` takes it
        clause = message.before(length.start) + message.rest[length.start : length.end] + message.after(length.end)
        shifted = times if length.value < ONE_DAY else days
        if shifted.shift(length, clause):
            message.use(length.start, length.end)

    day_of = dict(zip(days.slots, days.values, strict=True))
    time_of = dict(zip(times.slots, times.values, strict=True))
    said = [slot for each in (days, times) if each.were_said for slot in each.slots]
    for slot in said:
        if value := written(slot, day_of.get(slot), time_of.get(slot)):
            message.fill(slot, value)
            message.use_all(f"{pattern_of('first_day')}|{pattern_of('last_day')}")
            message.use_all(f"{pattern_of('later', 'changes')}|{pattern_of('earlier', 'changes')}")


def written(slot: Slot, day: date | None, clock: time | None) -> str:
    """Half of a moment is kept on its side of the T, until the other half is known."""
    if day and clock:
        return datetime.combine(day, clock).astimezone().isoformat()
    is_a_moment = slot.kind == "moment"
    if day:
        return f"{day}T" if is_a_moment else str(day)
    if clock:
        text = clock.isoformat("seconds" if slot.schema.get("format") == "time" else "minutes")
        return f"T{text}" if is_a_moment else text
    return ""


def _earlier_day(message: Unread, slot: Slot) -> date | None:
    day = message.earlier.get(slot.name, "").partition("T")[0]
    return date.fromisoformat(day) if day else None


def earlier_time(message: Unread, slot: Slot) -> time | None:
    clock = message.earlier.get(slot.name, "").rpartition("T")[2][:5]
    return time.fromisoformat(clock) if clock else None


class _Times:
    """A time of day and, in some forms, a second one."""

    def __init__(self, message: Unread, slots: list[Slot]) -> None:
        self._message, self.slots, self.were_said = message, slots, False
        self.values = [earlier_time(message, slot) for slot in slots]

    def read(self) -> None:
        """Of two for one slot, the later corrects the earlier."""
        message = self._message
        asked = [at for at, slot in enumerate(self.slots) if slot == message.asked]
        found = list(clocks_in(message.rest, is_due=bool(asked)))
        wanted = message.wanted(found)[-len(self.slots) :]
        places = asked if asked and len(wanted) == 1 else range(len(self.slots))
        for place, clock in zip(places, wanted, strict=False):
            old = self.values[place]
            self.values[place] = clock.near(old) if old else clock.plain
            self.were_said = True
        message.use_each(found)

    def shift(self, length: Length, clause: str) -> bool:
        if not (sign := sign_of(clause, "later", "earlier")):
            return False
        by = sign * length.value
        self.values = [(datetime.combine(date.today(), each) + by).time() if each else None for each in self.values]
        self.were_said = True
        return True


class _Days:
    """A first day and, in some forms, a last."""

    def __init__(self, message: Unread, slots: list[Slot]) -> None:
        self._message, self.slots, self.were_said = message, slots, False
        self.values = [_earlier_day(message, slot) for slot in slots]

    def read(self) -> None:
        if not self.slots:
            return
        found = days_in(self._message.rest) or self._bare_days()
        wanted = self._message.wanted(found)
        first, last = self.values[FIRST], self.values[-1]
        is_a_range = len(wanted) > 1 and len(self.slots) == 2
        if is_a_range and last and wanted[0].fits(last) and self._side(wanted[0].start) == LAST:
            self._set(LAST, wanted[-1])  # "move the check-out from the 6th to the 7th"
        elif is_a_range:
            self.values = list(from_and_to(wanted[-2], wanted[-1], near=first or date.today()))
        elif wanted:
            replaced = [day for day in found if day not in wanted]
            self._set(self._place_of(wanted[-1], like=(replaced or wanted)[-1]), wanted[-1])
        elif first:  # "not June, July"
            found = list(months_in(self._message.rest))
            wanted = self._message.wanted(found)
            if wanted:
                month = wanted[-1]
                same_day_in_it = replace(month, example=month.example + timedelta(first.day - 1))
                self._move(same_day_in_it.near(first) - first)
        self.were_said = bool(wanted)
        self._message.use_each(found)

    def shift(self, length: Length, clause: str) -> bool:
        if not self.slots:
            return False
        later, longer = sign_of(clause, "later", "earlier"), sign_of(clause)
        first, last = self.values[FIRST], self.values[-1]
        if not first or not (later or len(self.slots) == 2):
            return False
        if later:
            self._move(later * length.value, only=self._side(length.start))
        elif last and longer:  # "one more night"
            self.values[LAST] = last + longer * length.value
        else:  # "for three nights"
            self.values[LAST] = first + length.value
        self.were_said = True
        return True

    def _bare_days(self) -> list[Day]:
        """Plain numbers are days only beside a date that is known, and only as an answer or as a pair."""
        bare = bare_days_in(self._message.rest)
        is_an_answer = self._message.asked in self.slots and self._message.rest.strip(" .").isdecimal()
        return bare if any(self.values) and (is_an_answer or len(bare) == len(self.slots) == 2) else []

    def _side(self, start: int) -> int | None:
        """The end that the words before a place lead up to, if they tell."""
        lead = self._message.before(start)
        if len(self.slots) == 2 and says("last_day", lead):
            return LAST
        return FIRST if len(self.slots) == 1 or says("first_day", lead) or says("origin", lead) else None

    def _place_of(self, day: Day, like: Day) -> int:
        """Which end a lone date is. Where nothing else tells, it is the one that is nearer to `like`."""
        if (side := self._side(day.start)) is not None:
            return side
        if self._message.asked in self.slots:
            return self.slots.index(self._message.asked)
        first, last = self.values
        if not (first and last):
            return self.values.index(None)
        return LAST if abs(like.near(last) - last) < abs(like.near(first) - first) else FIRST

    def _set(self, place: int, day: Day) -> None:
        old, first, last = self.values[place], self.values[FIRST], self.values[-1]
        earliest = first + ONE_DAY if first else date.today()
        new = day.near(old) if old else day.first_from(earliest)
        if place == FIRST and first and last and new >= last:  # a stay that would begin after its end moves whole
            self._move(new - first)
        self.values[place] = new

    def _move(self, by: timedelta, only: int | None = None) -> None:
        self.values = [day + by if day and only in (None, place) else day for place, day in enumerate(self.values)]
