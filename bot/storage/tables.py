"""The tables. A test holds them equal to what migrations/ builds."""

import time

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Double,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    bindparam,
    false,
    or_,
    text,
)
from sqlalchemy.dialects.postgresql import TSVECTOR

metadata = MetaData()
Id = BigInteger().with_variant(Integer, "sqlite")

# Queries repeat these conditions to the letter, which is how SQLite knows to use the partial indexes.
UNFINISHED = "state IN ('accepted', 'answered')"
FINISHED = f"NOT ({UNFINISHED})"
HAS_CARD = "confirmation = 'pending'"
QUOTES = "quotes"

EARNINGS = ("visits", "settled", "carts", "checkouts", "orders")
HAS_NEWS = "news <> ''"

turns = Table(
    "turns",
    metadata,
    Column("id", Id, primary_key=True),
    Column("key", Text, nullable=False, unique=True),
    Column("user_id", Text, nullable=False),  # empty once erased; the row stays so that a redelivery is still a repeat
    Column("conversation", Text, nullable=False),
    Column("thread", Text, nullable=False),
    Column("platform", Text, nullable=False),
    Column("payer", Text, nullable=False),
    Column("created", Double, nullable=False),
    Column("answered", Double, nullable=False, default=0),
    Column("state", Text, nullable=False),
    Column("runs", Integer, nullable=False, default=0),
    Column("private", Boolean, nullable=False),
    Column("archived", Boolean, nullable=False, default=False),  # left out of history
    Column("confirmation", Text, nullable=False, default=""),
    Column("resumes", Id, nullable=False, default=0),
    Column("rating", Integer, nullable=False, default=0),
    Column("route", Text, nullable=False, default=""),
    Column("posted", Text, nullable=False, default="{}"),
    Column("incoming", Text, nullable=False),
    Column("entries", Text, nullable=False, default="[]"),
    Column("reply", Text, nullable=False, default="null"),
    Column("dialogue", Text, nullable=False, server_default="null"),
    Column("quotes", Boolean, nullable=False, server_default=false()),  # so it may hold another user's words
    Column("visit", Id, nullable=False, server_default="0"),  # the turn that began it; see earnings.py
    Index("turns_of_conversation", "conversation", "id"),
    Index("turns_of_thread", "thread", "conversation", "id"),
    Index("turns_of_user", "user_id", "private", "id"),
    Index("turns_of_payer", "payer", "created"),
    Index("turns_unfinished", "conversation", "id", sqlite_where=text(UNFINISHED), postgresql_where=text(UNFINISHED)),
    Index("turns_with_card", "user_id", "id", sqlite_where=text(HAS_CARD), postgresql_where=text(HAS_CARD)),
    Index("turns_that_quote", "id", sqlite_where=text(QUOTES), postgresql_where=text(QUOTES)),
    Index("turns_by_time", "created"),
    sqlite_autoincrement=True,  # a button names its turn by id, so an id is never used again
)

marks = Table(
    "marks",
    metadata,
    Column("turn", Id, primary_key=True, autoincrement=False),
    Column("kind", Text, primary_key=True),
    Column("detail", Text, nullable=False, server_default=""),
    Column("handled", Boolean, nullable=False, server_default=false()),
    Index("marks_of_kind", "kind", "handled", "turn"),
)

search_words = Table(
    "search_words",
    metadata,
    Column("turn", Id, primary_key=True, autoincrement=False),
    Column("words", TSVECTOR().with_variant(Text, "sqlite"), nullable=False),
    Index("search_by_word", "words", postgresql_using="gin", sqlite_where=text("false")),  # SQLite has the parts below
)

search_parts = Table(
    "search_parts",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),  # on SQLite, search_NUMBER is an FTS5 table
    Column("stale", Boolean, nullable=False),
)

carts = Table(
    "carts",
    metadata,
    Column("user_id", Text, primary_key=True),
    Column("cart", Text, nullable=False),
)

memories = Table(
    "memories",
    metadata,
    Column("user_id", Text, primary_key=True),
    Column("turn", Id, primary_key=True, autoincrement=False),
    Column("text", Text, nullable=False),
    Column("told", Text, nullable=False),
)

locales = Table(
    "locales",
    metadata,
    Column("user_id", Text, primary_key=True),
    Column("source", Text, primary_key=True),  # the user's own choice, or what their platform last said
    Column("locale", Text, nullable=False),
    Column("expires", Double),
)

handoffs = Table(
    "handoffs",
    metadata,
    Column("user_id", Text, primary_key=True),
    Column("conversation", Text, primary_key=True),
    Column("number", Id, nullable=False),
    Column("post", Text, nullable=False),
    Column("expires", Double, nullable=False),  # when the bot answers again; the row stays
    Column("asked", BigInteger, nullable=False, server_default="0"),
    Column("private", Boolean, nullable=False, server_default=false()),
    Column("waiting", Double, nullable=False, server_default="0"),
    Column("taken_by", Text, nullable=False, server_default=""),
    Column("missed", Text, nullable=False, server_default=""),
)

watches = Table(
    "watches",
    metadata,
    Column("user_id", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("platform", Text, nullable=False),
    Column("awaited", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("watched", Text, nullable=False),
    Column("recipient", Text, nullable=False),
    Column("news", Text, nullable=False, server_default=""),  # the reply, from when it is due until it is queued
    Column("created", Double, nullable=False),
    Column("looked", Double, nullable=False),
    Column("expires", Double, nullable=False),
    Index("watches_of_subject", "subject"),
    Index("watches_by_look", "looked"),
    Index("watches_with_news", "platform", sqlite_where=text(HAS_NEWS), postgresql_where=text(HAS_NEWS)),
)

credentials = Table(
    "credentials",
    metadata,
    Column("user_id", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("sealed", Text, nullable=False),  # empty for an account whose provider has revoked it
    Column("expires", Double),
    Index("credentials_by_name", "kind", "name"),
)

leases = Table(
    "leases",
    metadata,
    Column("user_id", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("expires", Double, nullable=False),
)

attempts = Table(
    "attempts",
    metadata,
    Column("user_id", Text, primary_key=True),  # empty for a guess at the console's password
    Column("name", Text, primary_key=True),
    Column("expires", Double, nullable=False),
)

console_sessions = Table(
    "console_sessions",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("expires", Double, nullable=False),
)

lessons = Table(
    "lessons",
    metadata,
    Column("id", Id, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("phrases", Text, nullable=False),  # one a line
    sqlite_autoincrement=True,
)

read_marks = Table(
    "read_marks",
    metadata,
    Column("reader", Text, primary_key=True),
    Column("message", BigInteger, nullable=False),
)

direct_channels = Table(
    "direct_channels",
    metadata,
    Column("channel", BigInteger, primary_key=True, autoincrement=False),
    Column("expires", Double, nullable=False),
)

last_writes = Table(
    "last_writes",
    metadata,
    Column("target", Text, primary_key=True),
    Column("at", Double, nullable=False),
)

spending = Table(
    "spending",
    metadata,
    Column("day", Integer, primary_key=True, autoincrement=False),  # UTC days since 1970
    Column("payer", Text, primary_key=True),
    Column("tokens", BigInteger, nullable=False),
    Column("messages", BigInteger, nullable=False, server_default="0"),
    Column("characters", BigInteger, nullable=False, server_default="0"),
)

hours = Table(
    "hours",
    metadata,
    Column("hour", Integer, primary_key=True, autoincrement=False),  # hours since 1970
    Column("within_ms", Integer, primary_key=True, autoincrement=False),  # latency bucket: a power of two
    Column("turns", BigInteger, nullable=False),
    Column("ms", BigInteger, nullable=False),
    Column("model_calls", BigInteger, nullable=False),
    Column("input_tokens", BigInteger, nullable=False),
    Column("output_tokens", BigInteger, nullable=False),
    Column("tool_calls", BigInteger, nullable=False),
    Column("tool_failures", BigInteger, nullable=False),
    Column("model_failures", BigInteger, nullable=False, server_default="0"),
)

# The last month in finer grain than `hours`, for the console. Everything is counted in its hour and in its minute.
periods = Table(
    "periods",
    metadata,
    Column("seconds", Integer, primary_key=True, autoincrement=False),  # its length
    Column("start", BigInteger, primary_key=True, autoincrement=False),
    Column("within_ms", Integer, primary_key=True, autoincrement=False),
    *(Column(each.name, BigInteger, nullable=False, server_default="0") for each in hours.c if not each.primary_key),
    *(Column(name, BigInteger, nullable=False, server_default="0") for name in EARNINGS),
)

staff_writes = Table(
    "staff_writes",
    metadata,
    Column("id", Id, primary_key=True),
    Column("at", Double, nullable=False),
    Column("user_id", Text, nullable=False),
    Column("user_name", Text, nullable=False),
    Column("turn", Id, nullable=False),
    Column("operation", Text, nullable=False),
    Column("arguments", Text, nullable=False),
    Column("outcome", Text, nullable=False, server_default=""),  # done, refused, not done or unknown
    Index("staff_writes_of_turn", "turn"),
)


def unexpired(table: Table) -> ColumnElement[bool]:
    """The clock is read each time that the query runs."""
    now = bindparam("now", callable_=lambda: time.time(), type_=Double)
    return or_(table.c.expires.is_(None), table.c.expires > now)
