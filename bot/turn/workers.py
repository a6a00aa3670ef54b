"""Several machines: on PostgreSQL, `serve` defers a job for each message, and workers advance the conversations.

A job only names a conversation. The journal says what is left to do, and its fence keeps a stale worker out.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, Protocol

import procrastinate
from procrastinate.exceptions import ProcrastinateException
from procrastinate.schema import SchemaManager
from sqlalchemy import Connection, column, exists, inspect, select, table, text

from bot.domain.events import Outlet
from bot.domain.incoming import Incoming
from bot.storage.database import Database
from bot.storage.journal import Journal
from bot.storage.migrate import MIGRATION_LOCK
from bot.storage.tables import UNFINISHED, turns
from bot.turn.runner import DRAIN_SECONDS

log = logging.getLogger(__name__)

CONCURRENCY = 200
HEARTBEAT_SECONDS = 2
STALLED_SECONDS = 10
UPKEEP = "upkeep"  # the queue that every worker takes; the others are named for their platforms
RETRY_SECONDS = 5
RESCUE_LOCK = MIGRATION_LOCK + 1

DEFERRING = procrastinate.App(connector=procrastinate.SyncPsycopgConnector())  # never opened: it is lent connections
JOBS = table("procrastinate_jobs", column("lock"), column("status"))
HAS_JOB = exists().where(JOBS.c.lock == turns.c.conversation, text("status IN ('todo', 'doing')"))
JOBLESS = select(turns.c.conversation, turns.c.platform).distinct().where(text(UNFINISHED), ~HAS_JOB)


class Core(Protocol):
    """What workers need of the bot."""

    database: Database
    journal: Journal
    outlets: dict[str, Outlet]
    wake: Callable[[Incoming], None]

    async def advance(self, conversation: str) -> None: ...


async def hand_to_workers(bot: Core) -> None:
    """From now on this process answers nothing itself: each turn's job commits with the turn."""
    await bot.database.write(_install)
    bot.journal.on_queued = lambda connection, incoming: _defer(
        connection, incoming.conversation, incoming.place.platform
    )
    bot.wake = lambda incoming: None
    log.info("Messages are queued in PostgreSQL, and `scoopsie worker` answers them")


async def answer_queued(bot: Core) -> None:
    await hand_to_workers(bot)
    address = bot.database.url.set(drivername="postgresql").render_as_string(hide_password=False)
    limited = {"options": f"-c idle_in_transaction_session_timeout={STALLED_SECONDS}s"}  # or a paused rescue blocks all
    connector = procrastinate.PsycopgConnector(conninfo=address, kwargs=limited, min_size=1, max_size=4)
    app = procrastinate.App(connector=connector)

    @app.task(name="advance", retry=procrastinate.RetryStrategy(wait=RETRY_SECONDS))
    async def advance(conversation: str) -> None:
        await bot.advance(conversation)

    @app.periodic(cron="* * * * * */3")
    @app.task(name="rescue", queue=UPKEEP)
    async def rescue(timestamp: int) -> None:
        # One at a time: a second rescue could put a job back after a live worker had taken it.
        async with connector.pool.connection() as connection, connection.transaction():
            locked = await connection.execute("SELECT pg_try_advisory_xact_lock(%s)", [RESCUE_LOCK])
            if await locked.fetchone() != (True,):
                return
            for job in await app.job_manager.get_stalled_jobs(seconds_since_heartbeat=STALLED_SECONDS):
                await app.job_manager.retry_job(job)
        await bot.database.write(lambda connection: _defer_jobless(connection, list(bot.outlets)))

    log.info("Answering for: %s", ", ".join(bot.outlets))
    while True:
        try:
            async with app.open_async():
                await app.run_worker_async(
                    queues=[*bot.outlets, UPKEEP],
                    concurrency=CONCURRENCY,
                    delete_jobs="always",
                    fetch_job_polling_interval=0.5,  # a job that waits for its conversation's lock is not announced
                    update_heartbeat_interval=HEARTBEAT_SECONDS,
                    shutdown_graceful_timeout=DRAIN_SECONDS,
                    install_signal_handlers=False,
                )
        except ProcrastinateException as error:
            log.warning("The worker lost its place in the database, and starts again: %s", error)
        await asyncio.sleep(1)


def _install(connection: Connection) -> None:
    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
    if not inspect(connection).has_table(JOBS.name):
        _driver(connection).execute(SchemaManager.get_schema())


def _defer_jobless(connection: Connection, platforms: list[str]) -> None:
    """Turns that were moved from SQLite, queued by `scoopsie chat`, or cut short by a worker's shutdown."""
    for conversation, platform in connection.execute(JOBLESS.where(turns.c.platform.in_(platforms))).all():
        _defer(connection, conversation, platform)


def _defer(connection: Connection, conversation: str, platform: str) -> None:
    job = DEFERRING.configure_task("advance", queue=platform, lock=conversation, connection=_driver(connection))
    job.defer(conversation=conversation)


def _driver(connection: Connection) -> Any:
    return connection.connection.driver_connection
