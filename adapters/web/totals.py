"""The running totals, read back for the console's charts and for the metrics."""

import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from sqlalchemy import Connection, func, select, text

from bot.storage.tables import UNFINISHED, hours, turns
from bot.storage.totals import HOUR

SUMS = [func.sum(column).label(column.name) for column in hours.c if not column.primary_key]


@dataclass(frozen=True)
class Period:
    """The sums of `hours` over a stretch of time, for each latency bucket."""

    start: int = 0
    buckets: defaultdict[int, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def add(self, within_ms: int, *sums: int) -> None:
        self.buckets[within_ms].update({column.name: int(value) for column, value in zip(SUMS, sums, strict=True)})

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
            if (left := left - bucket["turns"]) <= 0:
                return bucket["ms"] / bucket["turns"]
        return 0


@dataclass(frozen=True)
class Queue:
    depth: int
    seconds: float  # that the oldest has waited


def ever(connection: Connection) -> Period:
    whole = Period()
    for row in connection.execute(select(hours.c.within_ms, *SUMS).group_by(hours.c.within_ms)):
        whole.add(*row)
    return whole


def recent(connection: Connection, count: int, hours_each: int) -> tuple[Period, list[Period]]:
    """The last `count` periods, the present one included: all together, and one by one."""
    first = (int(time.time() // HOUR) // hours_each - count + 1) * hours_each
    whole, periods = Period(first * HOUR), [Period((first + n * hours_each) * HOUR) for n in range(count)]
    number = ((hours.c.hour - first) // hours_each).label("number")
    query = select(number, hours.c.within_ms, *SUMS).where(hours.c.hour.between(first, first + count * hours_each - 1))
    for index, *row in connection.execute(query.group_by("number", hours.c.within_ms)):
        whole.add(*row)
        periods[index].add(*row)
    return whole, periods


def queue(connection: Connection) -> Queue:
    depth, oldest = connection.execute(select(func.count(), func.min(turns.c.created)).where(text(UNFINISHED))).one()
    return Queue(depth, max(0, time.time() - oldest) if depth else 0)
