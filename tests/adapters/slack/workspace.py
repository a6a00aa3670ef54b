"""The real bot on the real SDK, in a fake workspace."""

import asyncio
import sqlite3
from contextlib import AsyncExitStack, asynccontextmanager, closing

from aiohttp import web

import adapters.slack
from bot.app import open_bot
from bot.settings.load import parse_settings
from bot.storage.bookmarks import Bookmarks
from tests.chat import DEMO
from tests.fakes.model import call
from tests.fakes.server import serving

ORDER = call("placeOrder", lines=[{"flavour": "Vanilla"}])


class Workspace:
    def __init__(self, folder, slack, model, shop=f"{DEMO}[router]\nembeddings = false\n"):
        self.folder, self.slack, self.model, self.shop = folder, slack, model, shop

    def settings(self, config="", **environment):
        """`config` goes on from the [slack] section."""
        text = self.shop + (self.model.config if self.model else "") + self.slack.config + config
        return parse_settings(text, self.folder, environment or self.slack.environment)

    @asynccontextmanager
    async def running(self, config="", http=False, **environment):
        """On the way out every delivery and every turn is over, so what has not happened never will."""
        slack, app = self.slack, web.Application()
        environment = (slack.http_environment if http else slack.environment) | environment
        async with AsyncExitStack() as stack:
            self.bot = await stack.enter_async_context(open_bot(self.settings(config, **environment)))
            await stack.enter_async_context(adapters.slack.sending(self.bot))
            self.connection = await stack.enter_async_context(adapters.slack.receiving(self.bot, app))
            if http:
                slack.events_url = f"{await stack.enter_async_context(serving(app))}/slack/events"
            else:
                await slack.connected()
                while not self.connection.connected:
                    await asyncio.sleep(0.002)
            await self.bot.recover()
            try:
                yield self.bot
                await self.settle()
            finally:
                await self.bot.runner.drain(0)
        await slack.until(lambda: not slack.sockets)

    async def settle(self):
        await self.slack.acknowledged()
        async with asyncio.timeout(20):
            while self.connection.catch_up.behind and self.connection.connected:
                await asyncio.sleep(0.005)
        await self.bot.runner.drain(20)

    async def marked(self, bot, message):
        """Wait until catch-up has stored that it need not go back before this message."""
        async with asyncio.timeout(20):
            while await Bookmarks(bot.database).mark("slack T1 UBOT", first=0) < int(message.ts.replace(".", "")):
                await asyncio.sleep(0.01)

    async def crash(self):
        """Stop every turn where it stands."""
        await self.bot.runner.drain(0)

    async def card(self, channel="DU1"):
        def cards():
            return [each for each in self.slack.posts(channel) if "Confirm" in each.buttons]

        return (await self.slack.until(cards))[-1]

    def orders(self):
        with closing(sqlite3.connect(self.folder / "demo-shop.db")) as books:
            return books.execute("SELECT count(*) FROM orders").fetchone()[0]
