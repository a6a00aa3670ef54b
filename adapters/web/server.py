"""Listen, and keep visitors from using up the file descriptors that the platforms and the database need too."""

import asyncio
import logging
import os
import socket
import sys
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import cast

from aiohttp import web
from cachetools import TTLCache

from adapters.web.pages import Handler
from bot.domain.errors import SetupError

MOST_CONNECTIONS = 1024
BACKLOG = 2048  # connections that wait in the system, where they cost this process nothing
REQUEST_SECONDS = 10  # for a new connection's headers, and again for any body
KEEP_ALIVE_SECONDS = 75  # longer than proxies usually keep an unused connection
# When the server is full, a connection keeps its place this long if it is new, or is being answered.
NEW_SECONDS, ANSWERING_SECONDS = 0.1, 30


class OnceAMinute(logging.Filter):
    """Anyone can cause these lines, as often as they like."""

    def __init__(self) -> None:
        self._logged: TTLCache[object, bool] = TTLCache(maxsize=100, ttl=60)

    def filter(self, record: logging.LogRecord) -> bool:
        kind = (record.msg, record.exc_info and record.exc_info[0])
        if kind in self._logged:
            return False
        self._logged[kind] = True
        return True


log = logging.getLogger(__name__)
log.addFilter(OnceAMinute())


class Connection(web.RequestHandler):
    def __init__(self, server: web.Server, connections: set["Connection"]) -> None:
        loop = asyncio.get_running_loop()
        super().__init__(server, loop=loop, keepalive_timeout=KEEP_ALIVE_SECONDS, logger=log)
        self._connections = connections
        self._wire: asyncio.Transport | None = None  # aiohttp forgets it while unsent bytes still hold it open
        self.header_timer = loop.call_later(REQUEST_SECONDS, self.drop)
        self.keep_place(NEW_SECONDS)
        connections.add(self)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._wire = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: BaseException | None) -> None:
        super().connection_lost(exc)
        self.header_timer.cancel()
        self._connections.discard(self)

    def keep_place(self, seconds: float) -> None:
        self.place_ends = time.monotonic() + seconds

    def drop(self) -> None:
        if self._wire:
            self._wire.abort()
        self._connections.discard(self)


@asynccontextmanager
async def listening(app: web.Application, host: str, port: int) -> AsyncIterator[int]:
    """Serve the application, and yield its port."""
    app.middlewares.append(_whole_request)
    runner = web.AppRunner(app, shutdown_timeout=5)
    await runner.setup()
    assert runner.server
    async with AsyncExitStack() as stack:
        stack.push_async_callback(runner.cleanup)
        listeners = [stack.enter_context(each) for each in await _bind(host, port)]
        connections: set[Connection] = set()
        for listener in listeners:
            accepting = asyncio.create_task(_accept(listener, runner.server, connections))
            stack.push_async_callback(asyncio.wait, [accepting])
            stack.callback(accepting.cancel)
        yield listeners[0].getsockname()[1]


async def _bind(host: str, port: int) -> list[socket.socket]:
    """asyncio's own server would accept without limit, so it only finds the addresses and binds them."""
    try:
        async with await asyncio.get_running_loop().create_server(
            asyncio.Protocol, host, port, start_serving=False
        ) as bound:
            listeners = [each.dup() for each in bound.sockets]
        for listener in listeners:
            listener.listen(BACKLOG)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise SetupError(f"Cannot listen on {host} port {port}: {cause}. Set another port under [web].") from None
    return listeners


async def _accept(listener: socket.socket, server: web.Server, connections: set[Connection]) -> None:
    loop, most = asyncio.get_running_loop(), _most_connections()
    async with asyncio.TaskGroup() as opening:
        while True:
            try:
                accepted, _ = await loop.sock_accept(listener)
            except OSError as error:
                log.warning("The web server could not accept a connection: %s", error.strerror)
                await asyncio.sleep(NEW_SECONDS)
                continue
            while len(connections) >= most:
                await _make_room(connections)
            opening.create_task(_open(accepted, Connection(server, connections)))


async def _open(accepted: socket.socket, connection: Connection) -> None:
    try:
        await asyncio.get_running_loop().connect_accepted_socket(lambda: connection, accepted)
    except OSError:  # the visitor has left already
        accepted.close()
        connection.drop()


async def _make_room(connections: set[Connection]) -> None:
    """Turning the newcomer away would let idle sockets lock everyone out. So the longest idle goes instead."""
    log.warning("The web server is full, at %d connections. It closes idle ones to make room.", len(connections))
    now = time.monotonic()
    overdue = sorted((each for each in connections if each.place_ends < now), key=lambda each: each.place_ends)
    for connection in overdue[: len(connections) // 10 + 1]:
        connection.drop()
    await asyncio.sleep(0 if overdue else NEW_SECONDS / 4)


def _most_connections() -> int:
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    descriptors, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return min(descriptors // 3, MOST_CONNECTIONS)


@web.middleware
async def _whole_request(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A connection counts as idle until all of its request is here."""
    connection = cast(Connection, request.protocol)
    connection.header_timer.cancel()
    try:
        async with asyncio.timeout(REQUEST_SECONDS):
            await request.read()
    except (TimeoutError, ConnectionError):
        connection.drop()
        raise web.HTTPRequestTimeout from None
    connection.keep_place(ANSWERING_SECONDS)
    try:
        return await handler(request)
    finally:
        connection.keep_place(0)
