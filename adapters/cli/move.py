"""`scoopsie move`: take a deployment from SQLite to PostgreSQL."""

from contextlib import AsyncExitStack

from sqlalchemy import Connection, Table, func, insert, select, text

from adapters.cli.serve import sole_process
from bot.domain.errors import SetupError
from bot.settings import Settings
from bot.storage.database import Database, locate, sqlite_file
from bot.storage.tables import metadata

ROWS_AT_ONCE = 1000


async def move(settings: Settings, url: str) -> None:
    """Copy everything in one transaction, and leave the SQLite file as it is."""
    file = sqlite_file(locate(settings.database.url, settings.folder))
    if not (file and file.exists()) or sqlite_file(locate(url, settings.folder)):
        raise SetupError("database.url must name the existing SQLite file, and the argument a PostgreSQL database.")
    async with AsyncExitStack() as stack:
        stack.enter_context(sole_process(settings))
        source, target = (Database(each, settings.folder) for each in (settings.database.url, url))
        stack.push_async_callback(source.close)
        stack.push_async_callback(target.close)
        with source.engine.connect() as reading, target.engine.begin() as writing:
            if any(writing.execute(select(table).limit(1)).first() for table in metadata.sorted_tables):
                raise SetupError("That PostgreSQL database holds Scoopsie's data already. Name an empty one.")
            for table in metadata.sorted_tables:
                for rows in reading.execute(select(table)).mappings().partitions(ROWS_AT_ONCE):
                    writing.execute(insert(table), [dict(row) for row in rows])
                if "id" in table.c:
                    sequence = func.pg_get_serial_sequence(table.name, "id")
                    writing.execute(select(func.setval(sequence, _last_id_given(reading, table))))
                print(f"{table.name}: {writing.scalar(select(func.count()).select_from(table)):,} rows")
    print("Now set database.url to the PostgreSQL URL, and start `scoopsie serve` and `scoopsie worker`.")


def _last_id_given(sqlite: Connection, table: Table) -> int | None:
    """Its row may have been deleted. If a new turn got that id, an old button would act on it."""
    counted = sqlite.scalar(text("SELECT seq FROM sqlite_sequence WHERE name = :name"), {"name": table.name})
    last: int | None = counted or sqlite.scalar(select(func.max(table.c.id)))
    return last
