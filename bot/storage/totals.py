"""Running totals, so that budgets, charts and metrics never scan the journal."""

from typing import Any

from sqlalchemy import Connection, Executable, Table, bindparam, func, select

from bot.domain.incoming import Incoming
from bot.domain.transcript import By, Turn
from bot.storage.database import Database
from bot.storage.rows import failures
from bot.storage.tables import hours, spending

HOUR = 3600
DAY = 24 * HOUR
FASTEST_BUCKET_MS = 16

OF_PAYER = (spending.c.day == bindparam("day")) & (spending.c.payer == bindparam("payer"))
SENT = select(spending.c.messages, spending.c.characters).where(OF_PAYER)
SPENT = select(
    select(spending.c.tokens).where(OF_PAYER).scalar_subquery(),
    select(func.sum(hours.c.input_tokens + hours.c.output_tokens))
    .where(hours.c.hour >= bindparam("midnight"))
    .scalar_subquery(),
)


class Totals:
    def __init__(self, database: Database) -> None:
        def adding_to(table: Table) -> Executable:
            insert = database.insert(table)
            sums = {column.name: column + insert.excluded[column.name] for column in table.c if not column.primary_key}
            return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=sums)

        self._add_hour, self._add_spending = adding_to(hours), adding_to(spending)

    def add_message(self, connection: Connection, incoming: Incoming, now: float) -> None:
        sent = {"messages": 1, "characters": len(incoming.text) + len(incoming.quote), "tokens": 0}
        connection.execute(self._add_spending, {"day": int(now // DAY), "payer": incoming.payer} | sent)

    def add(self, connection: Connection, turn: Turn) -> None:
        steps = turn.steps
        ms = max(0, round((turn.answered - turn.created) * 1000))
        hour: dict[str, Any] = {
            "hour": int(turn.answered // HOUR),
            "within_ms": max(FASTEST_BUCKET_MS, 1 << ms.bit_length()),
            "turns": 1,
            "ms": ms,
            "model_calls": sum(step.by is By.MODEL for step in steps),
            "input_tokens": sum(step.input_tokens for step in steps),
            "output_tokens": sum(step.output_tokens for step in steps),
            "tool_calls": sum(len(step.calls) for step in steps),
            "tool_failures": failures(turn),
        }
        connection.execute(self._add_hour, hour)
        if tokens := hour["input_tokens"] + hour["output_tokens"]:
            spent = {"day": int(turn.answered // DAY), "payer": turn.incoming.payer, "tokens": tokens}
            connection.execute(self._add_spending, spent)


def sent_today(connection: Connection, payer: str, now: float) -> tuple[int, int]:
    """Messages and characters since midnight UTC."""
    row = connection.execute(SENT, {"day": int(now // DAY), "payer": payer}).first()
    return (row.messages, row.characters) if row else (0, 0)


def spent_today(connection: Connection, payer: str, now: float) -> tuple[int, int]:
    """Tokens used since midnight UTC: by this payer, and by everyone."""
    day = int(now // DAY)
    own, overall = connection.execute(SPENT, {"day": day, "payer": payer, "midnight": day * 24}).one()
    return int(own or 0), int(overall or 0)
