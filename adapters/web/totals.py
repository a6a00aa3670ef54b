"""The running totals, read back for the console's charts and for the metrics."""

import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from sqlalchemy import Connection, Label, Table, func, select, text

from bot.storage.tables import UNFINISHED, hours, periods, turns
from bot.storage.totals import HOUR, MINUTE


@dataclass(frozen=True)
class Period:
    """The sums over a stretch of time, for each latency bucket."""

    start: int = 0
    buckets: defaultdict[int, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def add(self, within_ms: int, **sums: int) -> None:
        self.buckets[within_ms].update({name: int(value) for name, value in sums.items() if value})

    def sum(self, name: str) -> int:
        return sum(bucket[name] for bucket in self.buckets.values())

    @property
    def tokens(self) -> int:
        return self.sum("input_tokens") + self.sum("output_tokens")

    def turns_within(self, ms: int) -> int:
        return sum(bucket["turns"] for bound, bucket in self.buckets.items() if bound <= ms)

    def latency(self, share: float) -> float:
        """A percentile in milliseconds, estimated as the mean of the bucket that it falls in."""
        left = share * self.sum("turns")
        for _, bucket in sorted(self.buckets.items()):
            if (left := left - bucket["turns"]) <= 0 and bucket["turns"]:
                return bucket["ms"] / bucket["turns"]
        return 0


@dataclass(frozen=True)
class Queue:
    depth: int
    seconds: float  # that the oldest has waited


def ever(connection: Connection) -> Period:
    whole = Period()
    for row in connection.execute(select(hours.c.within_ms, *_sums(hours)).group_by(hours.c.within_ms)).mappings():
        whole.add(**row)
    return whole


def recent(connection: Connection, count: int, hours_each: int) -> tuple[Period, list[Period]]:
    """The last `count` periods, to the minute: all together, and one by one.

    They begin on the clock's hours, so there is one more, and the first and the last are only partly filled.
    """
    length = hours_each * HOUR
    since = int(time.time() // MINUTE) * MINUTE - count * length
    first, first_whole_hour = since // length * length, (since // HOUR + 1) * HOUR
    whole, each = Period(since), [Period(first + number * length) for number in range(count + 1)]

    by_the_minute = (periods.c.seconds == MINUTE) & periods.c.start.between(since, first_whole_hour - 1)
    by_the_hour = (periods.c.seconds == HOUR) & periods.c.start.between(first_whole_hour, each[-1].start + length - 1)
    number = ((periods.c.start - first) // length).label("number")
    query = select(number, periods.c.within_ms, *_sums(periods)).group_by("number", periods.c.within_ms)
    for stretch in (by_the_minute, by_the_hour):
        for row in connection.execute(query.where(stretch)):
            sums = row._asdict()
            each[sums.pop("number")].add(**sums)
            whole.add(**sums)
    return whole, each


def _sums(table: Table) -> list[Label[int]]:
    return [func.sum(column).label(column.name) for column in table.c if not column.primary_key]


def queue(connection: Connection) -> Queue:
    depth, oldest = connection.execute(select(func.count(), func.min(turns.c.created)).where(text(UNFINISHED))).one()
    return Queue(depth, max(0, time.time() - oldest) if depth else 0)
