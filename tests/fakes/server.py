"""Serve an aiohttp application on a free loopback port."""

from contextlib import asynccontextmanager

from aiohttp import web


@asynccontextmanager
async def serving(app, port=0):
    """Yield the server's URL, with no slash at the end."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", port, backlog=2048).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()
