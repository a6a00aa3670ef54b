"""A table for each thing that `belongings` held as JSON."""

import json
from collections import defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

ROWS_AT_ONCE = 1000


def upgrade() -> None:
    op.rename_table("belongings", "old_belongings")  # which locks out any older process that would still add a row
    tables = {table.name: table for table in create_tables()}
    old = op.get_bind().execute(sa.text("SELECT user_id, kind, name, value, expires FROM old_belongings"))
    for batch in old.partitions(ROWS_AT_ONCE):
        moved = defaultdict(list)
        for row in batch:
            table, new = new_home(*row)
            moved[table].append(new)
        for table, rows in moved.items():
            op.bulk_insert(tables[table], rows)
    op.drop_table("old_belongings")


def new_home(user: str, kind: str, name: str, stored: str, expires: float | None) -> tuple[str, dict[str, Any]]:
    value = json.loads(stored)
    named = {"user_id": user, "name": name, "expires": expires}
    match kind:
        case "memory":
            text = value["text"].replace("\0", "\N{REPLACEMENT CHARACTER}")  # PostgreSQL's text cannot hold a NUL
            return "memories", {"user_id": user, "turn": int(name), "text": text, "told": value["told"]}
        case "handoff":
            return "handoffs", {"user_id": user, "conversation": name, "expires": expires} | value
        case "login" | "code" | "account" | "kept":
            return "credentials", named | {"kind": kind, "sealed": value or ""}  # a revoked account held null
        case "lease":
            return "leases", named
        case "attempts" | "console guess":
            return "attempts", named
        case "console session":
            return "console_sessions", {"digest": name, "expires": expires}
        case "discord mark":
            return "read_marks", {"reader": name, "message": value}
        case "discord direct":
            return "direct_channels", {"channel": int(name), "expires": expires}
        case "written":
            return "last_writes", {"target": name, "at": value}
        case "health":
            return "last_writes", {"target": "health probe", "at": value}
    raise ValueError(f"Format 0001 has no belongings of the kind {kind!r}")


def create_tables() -> list[sa.Table]:
    text, number = sa.Text(), sa.BigInteger()
    moment: sa.Double[float] = sa.Double()
    big_id = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    tables = [
        op.create_table(
            "memories", key("user_id", text), key("turn", big_id), required("text", text), required("told", text)
        ),
        op.create_table(
            "handoffs",
            key("user_id", text),
            key("conversation", text),
            required("number", big_id),
            required("post", text),
            required("expires", moment),
        ),
        op.create_table(
            "credentials",
            key("user_id", text),
            key("kind", text),
            key("name", text),
            required("sealed", text),
            sa.Column("expires", moment),
        ),
        op.create_table("leases", key("user_id", text), key("name", text), required("expires", moment)),
        op.create_table("attempts", key("user_id", text), key("name", text), required("expires", moment)),
        op.create_table("console_sessions", key("digest", text), required("expires", moment)),
        op.create_table("read_marks", key("reader", text), required("message", number)),
        op.create_table("direct_channels", key("channel", number), required("expires", moment)),
        op.create_table("last_writes", key("target", text), required("at", moment)),
    ]
    op.create_index("credentials_by_name", "credentials", ["kind", "name"])
    return tables


def key(name: str, kind: sa.types.TypeEngine[Any]) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def required(name: str, kind: sa.types.TypeEngine[Any]) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)
