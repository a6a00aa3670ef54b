"""Time each console page on a large journal, against its time on a tenth of that.

python -m benchmarks.console [--messages 1000000] [--rounds 15] [--databases SMALL_URL LARGE_URL]
"""

import argparse
import asyncio
import statistics
import sys
import time
from contextlib import AsyncExitStack
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from adapters.web import add_pages
from benchmarks.fill import fill
from bot.app import open_bot
from bot.settings.load import parse_settings

TARGET = 3
PASSWORD = "for this benchmark"
PAGES = [
    "/console",
    "/console?span=7+days",
    "/console?span=30+days",
    "/console/conversations",
    "/console/conversations?before={middle}",
    "/console/conversations?q=order",  # in a fifth of the turns
    "/console/conversations?q=wrapped",  # in one of 2,000
    "/console/conversations?q=customer17",  # one of the first customers
    "/console/conversations?q=customer17+order",
    "/console/conversations?q=zanzibar",  # in none
    "/console/conversations?q={day}",
    "/console/conversations?q=refund&from={day}&to={day}",
    "/console/turn?id={middle}",
    "/console/unanswered",
    "/console/unanswered?before={middle}",
    "/console/disliked",
    "/console/failed",
    "/console/undelivered",
    "/console/inbox",
    "/console/writes",
    "/metrics",
]
Client = TestClient[web.Request, web.Application]


def address(page: str, messages: int) -> str:
    return page.format(middle=messages // 2, day=date.today() - timedelta(days=45))


async def signed_in(stack: AsyncExitStack, url: str, messages: int) -> Client:
    folder = Path(stack.enter_context(TemporaryDirectory()))
    config = f'[database]\nurl = "{url}"\n[web]\nconsole_password = "{PASSWORD}"\nmetrics = "local"'
    bot = await stack.enter_async_context(open_bot(parse_settings(config, folder, {})))
    print(f"Filling a database with {messages:,} messages", file=sys.stderr)
    await asyncio.sleep(0.5)  # the sweep at start-up writes too
    fill(bot.database, messages)
    app = web.Application()
    await add_pages(app, bot, {})
    client = await stack.enter_async_context(TestClient(TestServer(app), raise_for_status=True))
    await client.post("/console", data={"password": PASSWORD})
    return client


async def milliseconds(client: Client, path: str) -> float:
    started = time.perf_counter()
    async with client.get(path) as response:
        await response.read()
    return (time.perf_counter() - started) * 1000


async def measure(messages: int, rounds: int, urls: list[str]) -> float:
    sizes, worst = (messages // 10, messages), 0.0
    async with AsyncExitStack() as stack:
        clients = {size: await signed_in(stack, url, size) for url, size in zip(urls, sizes, strict=True)}
        print(f"{'median ms':56}{sizes[0]:>11,}{sizes[1]:>11,}{'ratio':>8}")
        for page in PAGES:
            # The two sizes take turns, so that a busy machine slows both alike.
            times = [
                [await milliseconds(client, address(page, size)) for size, client in clients.items()]
                for _ in range(rounds)
            ]
            small, large = map(statistics.median, zip(*times, strict=True))
            print(f"{page:56}{small:11.1f}{large:11.1f}{large / small:8.2f}")
            worst = max(worst, large / small)
    print(f"Worst ratio: {worst:.2f} (target: at most {TARGET})")
    return worst


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--messages", type=int, default=1_000_000)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--databases", nargs=2, default=["sqlite:///scoopsie.db"] * 2, help="two empty databases")
    options = parser.parse_args()
    sys.exit(asyncio.run(measure(options.messages, options.rounds, options.databases)) > TARGET)
