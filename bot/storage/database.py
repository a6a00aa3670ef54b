"""Transactions off the event loop, on SQLite or PostgreSQL."""

import asyncio
import logging
import os
import sqlite3
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import (
    URL,
    ColumnElement,
    Connection,
    Delete,
    Engine,
    Executable,
    Row,
    Select,
    Table,
    Update,
    create_engine,
    event,
    make_url,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from bot.domain.errors import SetupError
from bot.storage.migrate import migrate

log = logging.getLogger(__name__)

T = TypeVar("T")
Work = Callable[[Connection], T]
THREADS = 4
BUSY_SECONDS = 5
RETRY_SECONDS = 1
SCRUB_WAIT_MS = 100  # for readers to leave; every write waits meanwhile


class StorageError(Exception):
    """The database is locked, full or out of reach."""


class MaybeCommitted(StorageError):
    """The server was lost during the commit, so doing the work again might do it twice."""


class Database:
    """Runs plain SQLAlchemy functions on threads: one hop a transaction, where an async driver makes several a query.

    SQLite has one writer, so the writes that queue up during a commit share the next one, and its fsync.
    """

    def __init__(self, url: str, folder: Path) -> None:
        self.url = locate(url, folder)
        self.file = sqlite_file(self.url)
        self.engine = _open(self.url, self.file)
        self._threads = ThreadPoolExecutor(THREADS, "database")
        self._queued: list[tuple[Work[Any], asyncio.Future[Any]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._writing = asyncio.Lock()
        self._scrubber: asyncio.Task[None] | None = None

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        return insert_into(table, self.engine.dialect.name)

    async def read(self, work: Work[T]) -> T:
        (result,) = await self._on_a_thread([work])
        return result  # type: ignore[no-any-return]

    async def write(self, work: Work[T]) -> T:
        """Return once `work` is durable. It may run twice, so it must change nothing but the database."""
        if not self.file:  # PostgreSQL takes many writers, so a write is one more transaction
            return await self.read(work)
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queued.append((work, done))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_queued())
        return await done

    async def write_patiently(self, work: Work[T]) -> T:
        """Wait out a lock, a full disk or an outage, for what only this process knows, such as a store's answer."""
        while True:
            try:
                return await self.write(work)
            except MaybeCommitted:
                raise
            except StorageError as error:
                log.warning("A turn waits for the database: %s", error)
                await asyncio.sleep(RETRY_SECONDS)

    async def rows(self, query: Select[*tuple[Any, ...]]) -> Sequence[Row[*tuple[Any, ...]]]:
        return await self.read(lambda connection: connection.execute(query).all())

    async def change(self, statement: Update | Delete) -> bool:
        """Return whether it found any row."""
        return await self.write(lambda connection: connection.execute(statement).rowcount > 0)

    async def put(self, table: Table, row: Mapping[str, object], only_over: ColumnElement[bool] | None = None) -> bool:
        """Add a row, or replace the one with its key, if that one meets `only_over`. Return whether it was written."""
        key = list(table.primary_key)
        rest = {name: value for name, value in row.items() if name not in table.primary_key.columns}
        insert = self.insert(table).values(dict(row))
        upsert = insert.on_conflict_do_update(index_elements=key, set_=rest, where=only_over)
        return await self.write(lambda connection: connection.execute(upsert.returning(*key)).first() is not None)

    async def scrub(self, seconds: float = 0) -> bool:
        """Empty SQLite's write-ahead log, where erased text would linger.

        Another program's open read prevents that. If it outlasts `seconds`, return False and go on trying.
        """
        deadline = time.monotonic() + seconds
        while self.file and not await self._empty_log():
            if time.monotonic() >= deadline:
                if self._scrubber is None or self._scrubber.done():
                    self._scrubber = asyncio.create_task(self._keep_scrubbing())
                return False
            await asyncio.sleep(RETRY_SECONDS)
        return True

    async def close(self) -> None:
        if self._scrubber:
            self._scrubber.cancel()
        if self._writer:
            await self._writer
        await asyncio.to_thread(self._threads.shutdown)
        self.engine.dispose()

    async def _write_queued(self) -> None:
        while self._queued:
            group, self._queued = self._queued, []
            async with self._writing:
                await self._write_group(group)

    async def _keep_scrubbing(self) -> None:
        while not await self._empty_log():
            await asyncio.sleep(RETRY_SECONDS)

    async def _empty_log(self) -> bool:
        def checkpoint(connection: Connection) -> bool:
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {SCRUB_WAIT_MS}")
            try:
                is_busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {round(BUSY_SECONDS * 1000)}")
            return not is_busy

        with suppress(StorageError):
            async with self._writing:
                return await self.read(checkpoint)
        return False

    async def _write_group(self, group: list[tuple[Work[Any], asyncio.Future[Any]]]) -> None:
        try:
            results = await self._on_a_thread([work for work, _ in group])
        except Exception as error:
            for work, done in group:
                if len(group) > 1 and not isinstance(error, StorageError):
                    await self._write_group([(work, done)])  # one of them is at fault; the others must not fail
                elif not done.done():
                    done.set_exception(error)
        else:
            for (_, done), result in zip(group, results, strict=True):
                if not done.done():
                    done.set_result(result)

    async def _on_a_thread(self, works: list[Work[Any]]) -> list[Any]:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._transact, works)

    def _transact(self, works: list[Work[Any]]) -> list[Any]:
        is_committing = False
        try:
            with self.engine.begin() as connection:
                results = [work(connection) for work in works]
                is_committing = True
            return results
        except DBAPIError as error:
            if is_committing and error.connection_invalidated:
                raise MaybeCommitted(_cause(error)) from None
            if isinstance(error, OperationalError) or error.connection_invalidated:
                raise StorageError(_cause(error)) from None
            raise


def insert_into(table: Table, dialect: str) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that takes an ON CONFLICT clause."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


def add_if_new(connection: Connection, table: Table, row: Mapping[str, object]) -> bool:
    """False if the table has a row with its key already."""
    return connection.execute(_insert_if_new(table, connection.dialect.name), row).first() is not None


@cache  # building a statement takes longer than running it
def _insert_if_new(table: Table, dialect: str) -> Executable:
    return insert_into(table, dialect).on_conflict_do_nothing().returning(*table.primary_key)


def locate(url: str, folder: Path) -> URL:
    """Pick the driver, and start a relative SQLite path at `folder`. Links are followed, so a file has one lock."""
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = URL.create("unknown")
    if parsed.get_backend_name() == "sqlite" and parsed.database not in (None, "", ":memory:"):
        return parsed.set(
            drivername="sqlite", database=os.path.realpath(folder / Path(str(parsed.database)).expanduser())
        )
    if parsed.get_backend_name() in ("postgresql", "postgres"):
        return parsed.set(drivername="postgresql+psycopg")
    raise SetupError("database.url must be sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME.")


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def _open(url: URL, file: Path | None) -> Engine:
    try:
        if file:
            file.parent.mkdir(parents=True, exist_ok=True)
            if not file.exists():
                file.touch(mode=0o600)  # SQLite gives its WAL files the same mode
            options = {"timeout": BUSY_SECONDS, "isolation_level": "IMMEDIATE"}
            engine = create_engine(url, connect_args=options, hide_parameters=True)
            event.listen(engine, "connect", _set_pragmas)
        else:
            engine = create_engine(url, connect_args={"connect_timeout": 10}, pool_pre_ping=True, hide_parameters=True)
            event.listen(engine, "connect", _limit_idle_transactions)
        migrate(engine)
    except ModuleNotFoundError:
        raise SetupError("PostgreSQL needs an extra. In the clone, run: pip install '.[postgres]'") from None
    except (OSError, DBAPIError) as error:
        raise SetupError(f"Cannot open the database {file or url}: {_cause(error)}. Check database.url.") from None
    return engine


def _set_pragmas(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA secure_delete = ON")


def _limit_idle_transactions(connection: Any, _: object) -> None:
    """A paused process must not keep its row locks from the one that takes over."""
    connection.execute(f"SET idle_in_transaction_session_timeout = '{2 * BUSY_SECONDS}s'")
    connection.commit()


def _cause(error: Exception) -> str:
    return str(getattr(error, "orig", error)).partition("\n")[0]
