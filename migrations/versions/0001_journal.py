"""The journal, users' belongings, and the running totals."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    big_id = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    op.create_table(
        "turns",
        sa.Column("id", big_id, primary_key=True),
        sa.Column("key", sa.Text, nullable=False, unique=True),
        *required(sa.Text(), "user_id", "conversation", "thread", "platform", "payer"),
        *required(sa.Double(), "created", "answered"),
        *required(sa.Text(), "state"),
        *required(sa.Integer(), "runs"),
        *required(sa.Boolean(), "private", "archived"),
        *required(sa.Text(), "confirmation"),
        *required(big_id, "resumes"),
        *required(sa.Integer(), "rating"),
        *required(sa.Text(), "attention", "route", "posted", "incoming", "entries", "reply"),
        sqlite_autoincrement=True,
    )
    op.create_index("turns_of_conversation", "turns", ["conversation", "id"])
    op.create_index("turns_of_thread", "turns", ["thread", "conversation", "id"])
    op.create_index("turns_of_user", "turns", ["user_id", "private", "id"])
    op.create_index("turns_of_payer", "turns", ["payer", "created"])
    for name, first, where in [
        ("turns_unfinished", "conversation", "state IN ('accepted', 'answered')"),
        ("turns_for_attention", "attention", "attention <> ''"),
    ]:
        op.create_index(name, "turns", [first, "id"], sqlite_where=sa.text(where), postgresql_where=sa.text(where))

    op.create_table(
        "belongings",
        *required(sa.Text(), "user_id", "kind", "name", "value"),
        sa.Column("expires", sa.Double),
        sa.PrimaryKeyConstraint("user_id", "kind", "name"),
    )
    op.create_index("belongings_by_kind", "belongings", ["kind", "name"])
    op.create_table(
        "spending",
        *required(sa.Integer(), "day"),
        *required(sa.Text(), "payer"),
        *required(sa.BigInteger(), "tokens"),
        sa.PrimaryKeyConstraint("day", "payer"),
    )
    op.create_table(
        "hours",
        *required(sa.Integer(), "hour", "within_ms"),
        *required(sa.BigInteger(), "turns", "ms", "model_calls", "input_tokens", "output_tokens"),
        *required(sa.BigInteger(), "tool_calls", "tool_failures"),
        sa.PrimaryKeyConstraint("hour", "within_ms"),
    )
    op.create_table(
        "staff_writes",
        sa.Column("id", big_id, primary_key=True),
        *required(sa.Double(), "at"),
        *required(sa.Text(), "user_id", "user_name"),
        *required(big_id, "turn"),
        *required(sa.Text(), "operation", "arguments"),
    )


def required(kind: sa.types.TypeEngine[Any], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]
