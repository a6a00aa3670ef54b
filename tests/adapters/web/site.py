"""The pages on a loopback port, around the real core, and visitors who speak HTTP to them."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from uuid import uuid4

from aiohttp import ClientSession, CookieJar, web

from adapters.web import add_pages
from adapters.web.server import listening
from bot.app import Bot, open_bot
from bot.delivery.live import Live
from bot.domain.incoming import Incoming, Place, User
from bot.settings.load import parse_settings

PASSWORD = "a long enough password"
MARKUP = '<img src=x onerror="window.ran=1"><script>window.ran=1</script>'
STAFF = """
[discord]
staff_channel = "5"
[staff.counter]
server = "1"
users = ["7"]
"""


class Visitor:
    def __init__(self, http):
        self.http = http

    async def send(self, text="", press="", headers=None, **more):
        """Return the stream's updates."""
        message = {"text": text, "press": press, **more}
        async with self.http.post("/chat/turns", json=message, headers=headers) as response:
            assert response.status == 200, await response.text()
            return [json.loads(line) for line in (await response.text()).splitlines()]

    async def say(self, *message, **details):
        return (await self.send(*message, **details))[-1]["done"]

    async def turns(self, **query):
        return json.loads(await self.read("/chat/turns", **query))

    async def history(self):
        return "".join(turn["html"] for turn in (await self.turns())["turns"])

    async def read(self, path, **query):
        async with self.http.get(path, params=query) as response:
            assert response.status == 200, await response.text()
            return await response.text()

    async def status(self, path, method="GET", **options):
        async with self.http.request(method, path, **options) as response:
            await response.read()
            return response.status

    async def sign_in(self, password=PASSWORD, **options):
        return await self.status("/console", "POST", data={"password": password}, **options)


@dataclass
class Site:
    bot: Bot
    url: str
    link: str  # as `serve` prints it
    stack: AsyncExitStack

    async def stranger(self, **options):
        """A new browser, which knows only the address."""
        http = ClientSession(self.url, cookie_jar=CookieJar(unsafe=True), **options)
        return Visitor(await self.stack.enter_async_context(http))

    async def visitor(self, **options):
        """A new browser, which has followed the link."""
        visitor = await self.stranger(**options)
        await visitor.status(self.link)
        return visitor

    async def operator(self):
        visitor = await self.visitor()
        assert await visitor.sign_in() == 200
        return visitor

    async def indexed(self):
        async with asyncio.timeout(60):
            while not self.bot.shop.catalogue.overview.complete:
                await asyncio.sleep(0.02)

    async def staff_say(self, text):
        staff = User("discord:7", "Counter", roles={"1": ()})
        return await self.bot.outlets["discord"].ask(Incoming(uuid4().hex, staff, Place("discord", "5", "1"), text))


@asynccontextmanager
async def website(folder, config="", web_config="", connections=None, password=PASSWORD, **environment):
    config += f"\n[web]\n{web_config}\n" + (f'console_password = "{password}"' if password else "")
    async with AsyncExitStack() as stack:
        bot = await stack.enter_async_context(open_bot(parse_settings(config, folder, environment)))
        Live(bot, "discord")
        app = web.Application()
        admission = await add_pages(app, bot, connections or {})
        port = await stack.enter_async_context(listening(app, "127.0.0.1", 0))
        yield Site(bot, f"http://127.0.0.1:{port}", str(admission.link(port)), stack)
