"""A lock between processes that share a database. The system lets go of it when its holder dies."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from zlib import crc32

from filelock import AsyncFileLock
from sqlalchemy import func, select

from bot.storage.database import Database
from bot.storage.migrate import MIGRATION_LOCK

LOCK_FILES = 64  # names share them, so that the files neither pile up nor say who has written
POLL_SECONDS = 0.05


@asynccontextmanager
async def exclusively(database: Database, name: str) -> AsyncIterator[None]:
    if database.file:
        number = crc32(name.encode()) % LOCK_FILES
        async with AsyncFileLock(f"{database.file}.{number}.lock", mode=0o600, poll_interval=POLL_SECONDS):
            yield
        return
    key = (MIGRATION_LOCK, func.hashtext(name))
    with await asyncio.to_thread(database.engine.connect) as connection:
        connection.execution_options(isolation_level="AUTOCOMMIT")
        while not await asyncio.to_thread(connection.scalar, select(func.pg_try_advisory_lock(*key))):
            await asyncio.sleep(POLL_SECONDS)
        try:
            yield
        finally:
            await asyncio.to_thread(connection.scalar, select(func.pg_advisory_unlock(*key)))
