"""The index of who wrote, what they wrote and what they were told.

`search_words` holds each turn's words, and a trigger deletes them when the turn is erased or deleted. PostgreSQL
indexes that table itself. SQLite's FTS5 keeps deleted words in its files, so its index is in parts that are small
enough to be written afresh: the trigger marks a part as stale, and `purge` rebuilds it.
"""

import re
from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, cast, func, literal, select, update
from sqlalchemy.dialects.postgresql import TSQUERY

from bot.domain.events import Reply
from bot.domain.incoming import Incoming
from bot.language.words import unaccented
from bot.storage.database import Database, add_if_new
from bot.storage.handoffs import STAFF_COPY
from bot.storage.tables import search_parts, search_words

TURNS_A_PART = 50_000  # the trigger has this number too
LONGEST_WORD = 40
LATEST_TURNS = 3_000
WIDENING = 20
ENOUGH = 25  # matches, for a page
# A number, a run of letters, or one character of a script that has no spaces.
WORD = re.compile(r"\d+|[^\W\d_\u3040-\u9fff]+|[^\W\d_]")


def words_in(texts: Iterable[str]) -> list[str]:
    """Without case, accents or a plural's s. They are letters or digits alone, so no database reads syntax in them."""
    joined = " ".join(texts)
    found = WORD.findall((joined if joined.isascii() else unaccented(joined)).casefold())
    return sorted({(word.removesuffix("s") if len(word) > 3 else word)[:LONGEST_WORD] for word in found})


def words_of(incoming: Incoming, reply: Reply) -> str:
    """A quote is left out: it is someone else's words, and they may ask to be forgotten."""
    if reply.erase or incoming.key.startswith(STAFF_COPY):
        return ""
    written = [incoming.text, *incoming.fields.values(), *(each.name for each in incoming.attachments)]
    user = incoming.user
    name = user.name or user.platform_id[-6:]  # as the console shows a visitor
    return " ".join(words_in([name, user.email, *written, reply.told, reply.card]))


def index_turn(connection: Connection, turn: int, words: str) -> None:
    is_new = words and add_if_new(connection, search_words, {"turn": turn, "words": words})
    if is_new and connection.dialect.name == "sqlite":
        part = turn // TURNS_A_PART
        _create_part(connection, part)
        connection.exec_driver_sql(f"INSERT INTO search_{part} (rowid, words) VALUES (?, ?)", (turn, words))


def index_all(connection: Connection) -> None:
    """Build SQLite's parts, after `search_words` was filled in bulk."""
    if connection.dialect.name == "sqlite":
        for part in connection.scalars(select(search_words.c.turn // TURNS_A_PART).distinct()).all():
            _create_part(connection, part)
            _rebuild_part(connection, part)


async def purge(database: Database) -> None:
    """Wipe deleted words. Each part takes a transaction of its own, so that other writes get in between."""

    def rebuild_one(connection: Connection) -> bool:
        part = connection.scalar(select(func.min(search_parts.c.number)).where(search_parts.c.stale))
        if part is not None:
            _rebuild_part(connection, part)
        return part is not None

    is_stale = database.file is not None
    while is_stale:
        is_stale = await database.write_patiently(rebuild_one)


def find(connection: Connection, words: Sequence[str], ids: range, most: int) -> tuple[list[int], int]:
    """The latest of these turns that have all the words, and the id down to which it has looked."""
    if connection.dialect.name == "sqlite":
        found = _find_in_parts(connection, words, ids, most)
    else:
        found, ids = _find_in_widening_stretches(connection, words, ids, most)
    return found, found[-1] if len(found) == most else ids.start


def _find_in_parts(connection: Connection, words: Sequence[str], ids: range, most: int) -> list[int]:
    number, all_of = search_parts.c.number, " ".join(f'"{word}"' for word in words)
    parts = select(number).where(number.between(ids.start // TURNS_A_PART, ids.stop // TURNS_A_PART))
    found: list[int] = []
    for part in connection.scalars(parts.order_by(number.desc())).all():
        query = f"SELECT rowid FROM search_{part}(?) WHERE rowid >= ? AND rowid < ? ORDER BY rowid DESC LIMIT ?"
        found += connection.exec_driver_sql(query, (all_of, ids.start, ids.stop, most - len(found))).scalars()
        if len(found) == most:
            break
    return found


def _find_in_widening_stretches(
    connection: Connection, words: Sequence[str], ids: range, most: int
) -> tuple[list[int], range]:
    """A GIN index gives every match, in no order, so a common word is looked for among the latest turns first."""
    # The values are written into the statement, since a plan that is prepared for one word is very slow for another.
    has_all = search_words.c.words.bool_op("@@")(cast(literal(" & ".join(words), literal_execute=True), TSQUERY))
    stretch = ids[-LATEST_TURNS:]
    while True:
        first, last = (literal(id, literal_execute=True) for id in (stretch[0], stretch[-1]))
        matching = select(search_words.c.turn).where(has_all, search_words.c.turn.between(first, last))
        rows = matching.cte().prefix_with("MATERIALIZED")  # or the planner may read every turn, hoping to stop early
        found = list(connection.scalars(select(rows.c.turn).order_by(rows.c.turn.desc()).limit(most)))
        if len(found) >= ENOUGH or stretch == ids:
            return found, stretch
        stretch = ids[-len(stretch) * WIDENING :]


def _create_part(connection: Connection, part: int) -> None:
    if connection.exec_driver_sql("INSERT OR IGNORE INTO search_parts VALUES (?, false)", (part,)).rowcount:
        options = "content='', detail=none, columnsize=0, tokenize=ascii"
        connection.exec_driver_sql(f"CREATE VIRTUAL TABLE search_{part} USING fts5(words, {options})")


def _rebuild_part(connection: Connection, part: int) -> None:
    connection.execute(update(search_parts).filter_by(number=part).values(stale=False))
    connection.exec_driver_sql(f"INSERT INTO search_{part} (search_{part}) VALUES ('delete-all')")
    connection.exec_driver_sql(
        f"INSERT INTO search_{part} (rowid, words) SELECT turn, words FROM search_words WHERE turn >= ? AND turn < ?",
        (part * TURNS_A_PART, (part + 1) * TURNS_A_PART),
    )
