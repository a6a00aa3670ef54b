"""`scoopsie serve` and `scoopsie worker`: the commands that run until they are stopped."""

import asyncio
import logging
import signal
from collections.abc import Coroutine, Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from typing import Any

from aiohttp import web
from filelock import FileLock, Timeout

from adapters.cli import collector
from adapters.cli.platforms import platforms
from adapters.cli.tools import reach
from adapters.web import add_pages
from adapters.web.server import listening
from bot.app import Bot, open_bot
from bot.delivery.live import Live
from bot.domain.errors import SetupError
from bot.language.embed import Embedder
from bot.settings import Settings
from bot.storage.database import locate, sqlite_file
from bot.turn.runner import DRAIN_SECONDS

log = logging.getLogger(__name__)

Loading = asyncio.Future[Embedder] | None


async def serve(settings: Settings, loading: Loading = None) -> None:
    async with AsyncExitStack() as stack:
        stack.enter_context(sole_process(settings))
        bot = await _open(settings, loading, stack)
        if not bot.database.file:
            from bot.turn.workers import hand_to_workers

            await hand_to_workers(bot)
        app = web.Application()
        connections = {
            name: await stack.enter_async_context(platform.receiving(bot, app))
            for name, platform in platforms(settings).items()
        }
        stop = _stop_signal()  # before anything else is awaited, since messages are now being taken
        admission = await add_pages(app, bot, connections)
        port = await stack.enter_async_context(listening(app, settings.web.host, settings.web.port))
        log.info("%s", reach(bot.catalogue))
        log.info("Serving on %s", admission.link(port))
        watching: list[Coroutine[Any, Any, None]] = [connection.failure() for connection in connections.values()]
        await _until_stopped(stop, *watching, *_watcher(bot), *([bot.keep_recovering()] if bot.database.file else []))


async def work(settings: Settings, loading: Loading = None) -> None:
    if sqlite_file(locate(settings.database.url, settings.folder)):
        raise SetupError("Workers need PostgreSQL: set database.url. On SQLite, `scoopsie serve` answers by itself.")
    async with AsyncExitStack() as stack:
        bot = await _open(settings, loading, stack)
        Live(bot, "web")  # an outlet that nobody listens to: the page reads the reply from the journal
        from bot.turn.workers import answer_queued

        await _until_stopped(_stop_signal(), answer_queued(bot), *_watcher(bot))


@contextmanager
def sole_process(settings: Settings) -> Iterator[None]:
    """Hold a SQLite file against a second `serve`. The system lets go of the lock when a process dies."""
    if (file := sqlite_file(locate(settings.database.url, settings.folder))) is None:
        yield
        return
    try:
        held = FileLock(f"{file}.lock", mode=0o600).acquire(timeout=1)
    except Timeout:
        raise SetupError(
            f"Another `scoopsie serve` is using {file}. Stop it, or use PostgreSQL to run several."
        ) from None
    except OSError as error:
        raise SetupError(f"Cannot open the database {file}: {error.strerror}. Check database.url.") from None
    with held:
        yield


async def _open(settings: Settings, loading: Loading, stack: AsyncExitStack) -> Bot:
    """On the way out, messages stop arriving first, then turns drain, and the senders close last."""
    bot = await stack.enter_async_context(open_bot(settings, loading))
    for platform in platforms(settings).values():
        await stack.enter_async_context(platform.sending(bot))
    stack.push_async_callback(bot.runner.drain, DRAIN_SECONDS)
    return bot


def _watcher(bot: Bot) -> list[Coroutine[Any, Any, None]]:
    return [bot.watcher.run()] if bot.watcher else []


def _stop_signal() -> asyncio.Event:
    """It is set by SIGTERM or Ctrl-C."""
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels this task instead
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def _until_stopped(stop: asyncio.Event, *work: Coroutine[Any, Any, None]) -> None:
    """Or until some of the work fails."""
    collector.started()
    tasks: list[asyncio.Task[Any]] = [asyncio.create_task(each) for each in (stop.wait(), *work)]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
        log.info("Stopping: turns under way have %d seconds to finish", DRAIN_SECONDS)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
