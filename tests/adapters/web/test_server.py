import asyncio
import resource
import signal
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import pytest
from aiohttp import ClientSession, CookieJar, TCPConnector, web
from yarl import URL

from adapters.web import server
from tests.adapters.web.site import Visitor, website
from tests.program import logged, started

UNFINISHED = {
    "nothing": b"",
    "half the headers": b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n",
    "half the body": b"POST /console HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\npassword=",
}
ANSWERED = b"GET /static/icon.svg HTTP/1.1\r\nHost: localhost\r\n\r\n"


@asynccontextmanager
async def connected(port, sent):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        writer.write(sent)
        yield reader
    finally:
        writer.close()


async def test_more_idle_sockets_than_descriptors_stop_no_visitor_and_fill_no_log(tmp_path):
    (tmp_path / "config.toml").write_text("[web]\nport = 0")
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    async with AsyncExitStack() as stack:
        resource.setrlimit(resource.RLIMIT_NOFILE, (200, limits[1]))  # which the program inherits
        try:
            serve = await stack.enter_async_context(started(tmp_path, "serve"))
        finally:
            resource.setrlimit(resource.RLIMIT_NOFILE, limits)
        link = URL((await logged(serve, "Serving on")).split()[-1])
        for sent in [*UNFINISHED.values(), ANSWERED, b"\x16\x03 not HTTP\r\n\r\n"] * 80:
            await stack.enter_async_context(connected(link.port, sent))
        async with ClientSession(link.origin(), cookie_jar=CookieJar(unsafe=True)) as http:
            visitor = Visitor(http)
            assert await visitor.status(link) == await visitor.status("/healthz") == 200
            assert (await visitor.say("/help"))["turn"]
        serve.send_signal(signal.SIGTERM)
        log = (await serve.stderr.read()).decode()
    assert log.count("The web server is full") == 1
    assert "open files" not in log and len(log) < 5000


@pytest.mark.parametrize("sent", UNFINISHED.values(), ids=UNFINISHED)
async def test_a_request_that_never_ends_is_hung_up_on(tmp_path, monkeypatch, sent):
    monkeypatch.setattr(server, "REQUEST_SECONDS", 0.05)
    async with website(tmp_path) as site, connected(URL(site.url).port, sent) as reader:
        with suppress(ConnectionResetError):
            await reader.read()
        assert reader.at_eof() or reader.exception()


async def test_a_full_server_cuts_no_answer_and_lets_the_rest_wait(monkeypatch):
    monkeypatch.setattr(server, "MOST_CONNECTIONS", 4)
    answering, most = set(), 0

    async def slowly(request):
        nonlocal most
        answering.add(request.path_qs)
        most = max(most, len(answering))
        await asyncio.sleep(2 * server.NEW_SECONDS)
        answering.remove(request.path_qs)
        return web.Response(text=await request.text())

    app = web.Application()
    app.router.add_post("/", slowly)
    async with server.listening(app, "127.0.0.1", 0) as port, ClientSession(connector=TCPConnector(limit=0)) as http:

        async def echoed(number):
            async with http.post(f"http://127.0.0.1:{port}/?{number}", data=str(number)) as response:
                return int(await response.text())

        assert await asyncio.gather(*map(echoed, range(12))) == list(range(12))
    assert most <= 4
