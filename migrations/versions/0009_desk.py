"""What the console lists, counts and searches, filled from the turns that are stored."""

import json
import time
from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import TSVECTOR

from bot.storage import rows, search

revision = "0009"
down_revision = "0008"

BATCH = 500
MONTH_HOURS = 32 * 24
Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")
HOURLY = ["turns", "ms", "model_calls", "input_tokens", "output_tokens", "tool_calls", "tool_failures"]
NEW_COUNTS = ["model_failures", "visits", "settled", "carts", "checkouts", "orders"]
UNLIST = "DELETE FROM marks WHERE turn = old.id; DELETE FROM search_words WHERE turn = old.id;"
OUTCOMES = {"ok": "done", "failed": "not done"}


def upgrade() -> None:
    _create_totals()
    marks, words = _create_lists()
    op.add_column("turns", sa.Column("visit", Id, nullable=False, server_default="0"))
    op.create_index("turns_by_time", "turns", ["created"])
    op.add_column("staff_writes", sa.Column("outcome", sa.Text, nullable=False, server_default=""))
    op.create_index("staff_writes_of_turn", "staff_writes", ["turn"])

    connection, last = op.get_bind(), 0
    query = sa.text(f"SELECT * FROM turns WHERE id > :last AND user_id <> '' ORDER BY id LIMIT {BATCH}")
    while batch := connection.execute(query, {"last": last}).all():
        _fill(marks, [{"turn": row.id, "kind": kind} for row in batch if row.attention for kind in _marks_of(row)])
        _fill(words, [{"turn": row.id, "words": found} for row in batch if (found := _words_of(row))])
        for row in batch:
            _record_outcomes(row)
        last = batch[-1].id
    op.create_index("search_by_word", "search_words", ["words"], postgresql_using="gin", sqlite_where=sa.text("false"))
    search.index_all(connection)

    op.drop_index("turns_for_attention", "turns")
    op.drop_column("turns", "attention")
    _create_triggers()


def _create_totals() -> None:
    op.add_column("hours", sa.Column("model_failures", sa.BigInteger, nullable=False, server_default="0"))
    op.create_table(
        "periods",
        sa.Column("seconds", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("start", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("within_ms", sa.Integer, primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.BigInteger, nullable=False, server_default="0") for name in HOURLY + NEW_COUNTS),
    )
    copied, since = ", ".join(["within_ms", *HOURLY]), int(time.time() // 3600) - MONTH_HOURS
    for seconds in (3600, 60):  # the minute is not known, so it is the hour's last
        op.execute(
            f"INSERT INTO periods (seconds, start, {copied}) "
            f"SELECT {seconds}, CAST(hour + 1 AS BIGINT) * 3600 - {seconds}, {copied} FROM hours WHERE hour >= {since}"
        )


def _create_lists() -> tuple[sa.Table, sa.Table]:
    marks = op.create_table(
        "marks",
        sa.Column("turn", Id, primary_key=True, autoincrement=False),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("detail", sa.Text, nullable=False, server_default=""),
        sa.Column("handled", sa.Boolean, nullable=False, server_default=sa.false()),
    )
    op.create_index("marks_of_kind", "marks", ["kind", "handled", "turn"])
    words = op.create_table(
        "search_words",
        sa.Column("turn", Id, primary_key=True, autoincrement=False),
        sa.Column("words", TSVECTOR().with_variant(sa.Text, "sqlite"), nullable=False),
    )
    op.create_table(
        "search_parts",
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("stale", sa.Boolean, nullable=False),
    )
    return marks, words


def _create_triggers() -> None:
    """So that no way of erasing or deleting a turn can leave it in a list or in the index."""
    if op.get_bind().dialect.name == "sqlite":
        stale = "UPDATE search_parts SET stale = true WHERE number = old.turn / 50000;"
        op.execute(f"CREATE TRIGGER words_deleted AFTER DELETE ON search_words BEGIN {stale} END")
        action = f"BEGIN {UNLIST} END"
    else:
        op.execute(f"CREATE FUNCTION unlist() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN {UNLIST} RETURN NULL; END'")
        action = "EXECUTE FUNCTION unlist()"
    op.execute(f"CREATE TRIGGER turn_deleted AFTER DELETE ON turns FOR EACH ROW {action}")
    erased = "AFTER UPDATE OF user_id ON turns FOR EACH ROW WHEN (new.user_id = '')"
    op.execute(f"CREATE TRIGGER turn_erased {erased} {action}")


def _fill(table: sa.Table, values: list[dict[str, Any]]) -> None:
    if values:
        op.get_bind().execute(sa.insert(table), values)


def _marks_of(row: Any) -> list[str]:
    """The old column held only the last of them."""
    entries = json.loads(row.entries)
    earned = {
        "unanswered": any(entry.get("unanswered") for entry in entries),
        "failed": any(entry.get("status") in ("failed", "unknown") for entry in entries),
        "disliked": row.rating < 0,
        "undelivered": row.state == "undeliverable",
    }
    return [kind for kind, is_earned in earned.items() if is_earned]


def _words_of(row: Any) -> str:
    reply = rows.REPLY.validate_json(row.reply)
    return search.words_of(rows.INCOMING.validate_json(row.incoming), reply) if reply else ""


def _record_outcomes(row: Any) -> None:
    """Only where all of a turn's writes ended alike, since the old record does not say which is which."""
    if '"kind":"sending"' not in row.entries:
        return
    entries = json.loads(row.entries)
    sent = {entry["call"] for entry in entries if entry["kind"] == "sending"}
    statuses = {entry["call"]: entry["status"] for entry in entries if entry["kind"] == "result"}
    outcomes = {OUTCOMES.get(statuses.get(call, ""), "") for call in sent}
    if len(outcomes) == 1:
        change = sa.text("UPDATE staff_writes SET outcome = :outcome WHERE turn = :turn")
        op.get_bind().execute(change, {"outcome": outcomes.pop(), "turn": row.id})
