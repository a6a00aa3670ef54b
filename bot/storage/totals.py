"""Running totals, so that budgets, charts and metrics never scan the journal."""

import math
from collections.abc import Mapping

from sqlalchemy import Connection, Executable, Table, bindparam

from bot.domain.incoming import Incoming
from bot.domain.transcript import By, Status, Turn
from bot.storage.database import Database
from bot.storage.marks import is_a_failure
from bot.storage.tables import hours, periods, spending

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
FASTEST_BUCKET_MS = 16
BUCKETS_A_DOUBLING = 8  # so the times in one bucket are within 10% of each other
PERIODS_KEPT_SECONDS = 32 * DAY

OF_PAYER = (spending.c.day == bindparam("day")) & (spending.c.payer == bindparam("payer"))


class Totals:
    def __init__(self, database: Database) -> None:
        def adding_to(table: Table) -> Executable:
            insert = database.insert(table)
            sums = {column.name: column + insert.excluded[column.name] for column in table.c if not column.primary_key}
            return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=sums)

        self._add_hour, self._add_period, self._add_spending = map(adding_to, (hours, periods, spending))

    def add_message(self, connection: Connection, incoming: Incoming, now: float) -> None:
        sent = {"messages": 1, "characters": len(incoming.text) + len(incoming.quote), "tokens": 0}
        connection.execute(self._add_spending, {"day": int(now // DAY), "payer": incoming.payer} | sent)

    def add(self, connection: Connection, turn: Turn) -> None:
        ms = max(0, round((turn.answered - turn.created) * 1000))
        counts = counts_of(turn) | {"ms": ms}
        connection.execute(self._add_hour, hour_of(turn.answered, ms) | counts)
        self.count(connection, turn.answered, counts)
        if tokens := counts["input_tokens"] + counts["output_tokens"]:
            spent = {"day": int(turn.answered // DAY), "payer": turn.incoming.payer, "tokens": tokens}
            connection.execute(self._add_spending, spent)

    def count(self, connection: Connection, at: float, counts: Mapping[str, int]) -> None:
        """Add to the console's figures alone."""
        connection.execute(self._add_period, [{**key, **counts} for key in periods_of(at, counts.get("ms", 0))])


def counts_of(turn: Turn) -> dict[str, int]:
    steps = turn.steps
    of_tools = [each for each in turn.outcomes if not each.call.tool.startswith("/")]  # not chat commands
    made = [each for each in of_tools if each.result.status in (Status.OK, Status.FAILED, Status.UNKNOWN)]
    return {
        "turns": 1,
        "model_calls": sum(step.by is By.MODEL for step in steps),
        "model_failures": sum(trouble.source == "model" for trouble in turn.troubles),
        "input_tokens": sum(step.input_tokens for step in steps),
        "output_tokens": sum(step.output_tokens for step in steps),
        "tool_calls": len(made),
        "tool_failures": sum(map(is_a_failure, made)),
    }


def hour_of(at: float, ms: int) -> dict[str, int]:
    return {"hour": int(at // HOUR), "within_ms": max(FASTEST_BUCKET_MS, 1 << ms.bit_length())}


def periods_of(at: float, ms: int) -> list[dict[str, int]]:
    bucket = math.ceil(math.log2(max(ms, 1)) * BUCKETS_A_DOUBLING)
    within_ms = int(2 ** (bucket / BUCKETS_A_DOUBLING))
    return [{"seconds": each, "start": int(at // each) * each, "within_ms": within_ms} for each in (HOUR, MINUTE)]
