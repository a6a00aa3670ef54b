"""A running bot's four interfaces. Each says or presses something, and waits for a reply that holds given words."""

import asyncio
import json
import re
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

import psutil
from aiohttp import ClientSession, CookieJar
from yarl import URL

from tests.adapters.web.site import Visitor
from tests.fakes.discord import fake_discord
from tests.fakes.slack import fake_slack
from tests.program import free_port, logged, started

PATIENCE_SECONDS = 30
NO_LIMITS = """
[limits]
messages_per_minute = 100_000
messages_per_day = 100_000
user_tokens_per_day = 1_000_000_000
"""


class OnAPlatform:
    """By direct message, one customer at a time."""

    def __init__(self, fake):
        self._fake, self._written, self._last = fake, asyncio.Queue(), {}
        fake.on_write = self._written.put_nowait

    async def say(self, user, text, expected):
        self._fake.dm(text, user)
        await self._wait(user, expected)

    async def press(self, user, label, expected):
        self._fake.press(self._last[user], label, user)
        await self._wait(user, expected)

    async def _wait(self, user, expected):
        while not self._written.empty():  # the end of an earlier reply
            self._written.get_nowait()
        post = None
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not (post and expected in post.shown):
                    post = self._last[user] = await self._written.get()
        except TimeoutError:
            raise SystemExit(f"No reply holds {expected!r}. The last post: {post and post.shown!r}") from None


class OnTheWeb:
    def __init__(self, link, stack):
        self._link, self._stack = link, stack
        self._visitors, self._drawn, self._last = {}, {}, {}

    async def say(self, user, text, expected, press=""):
        if user not in self._visitors:
            http = ClientSession(self._link.origin(), cookie_jar=CookieJar(unsafe=True))
            self._visitors[user] = Visitor(await self._stack.enter_async_context(http))
            await self._visitors[user].status(self._link.path_qs)
        done = await self._visitors[user].say(text, press)
        # As the page does, it then fetches the turns that it has not drawn yet.
        page = await self._visitors[user].turns(have=self._drawn.get(user, ""))
        self._drawn[user] = " ".join(turn["version"] for turn in page["turns"])
        self._last[user] = page["turns"][-1]["html"] if page["turns"] else done["html"]  # after a reset
        _check(expected, self._last[user])

    async def press(self, user, label, expected):
        await self.say(user, "", expected, re.search(rf'data-press="([^"]+)"[^>]*>{label}', self._last[user])[1])


class InTheTerminal:
    def __init__(self, process):
        self._process, self._last = process, {}

    async def say(self, user, text, expected, press=""):
        self._process.stdin.write(json.dumps({"user": user, "text": text, "press": press}).encode() + b"\n")
        self._last[user] = json.loads(await self._process.stdout.readline())
        _check(expected, self._last[user]["reply"])

    async def press(self, user, label, expected):
        buttons = {button["label"]: button["press"] for button in self._last[user]["buttons"]}
        await self.say(user, "", expected, buttons[label])


@dataclass(frozen=True)
class Serving:
    site: URL
    interfaces: dict[str, OnAPlatform | OnTheWeb | InTheTerminal]
    processes: list[psutil.Process]

    def cpu_seconds(self):
        return sum(sum(process.cpu_times()[:2]) for process in self.processes)


@asynccontextmanager
async def serving_everywhere(folder, config):
    """`scoopsie serve` and `scoopsie chat --json`, in one folder."""
    async with AsyncExitStack() as stack:
        discord = await stack.enter_async_context(fake_discord(limits=False, keep=500))
        slack = await stack.enter_async_context(fake_slack())
        port = free_port()
        (folder / "config.toml").write_text(f"{config}{NO_LIMITS}{discord.config}{slack.config}[web]\nport = {port}\n")
        serve = await stack.enter_async_context(started(folder, "serve", **discord.environment, **slack.environment))
        link = URL((await logged(serve, "Serving on")).split()[-1])
        stack.callback(asyncio.create_task(_drain(serve.stderr)).cancel)
        await asyncio.gather(discord.ready(), slack.connected())
        terminal = await stack.enter_async_context(started(folder, "chat", "--json"))
        interfaces = {
            "Discord": OnAPlatform(discord),
            "Slack": OnAPlatform(slack),
            "Web": OnTheWeb(link, stack),
            "Terminal": InTheTerminal(terminal),
        }
        yield Serving(link.origin(), interfaces, [psutil.Process(each.pid) for each in (serve, terminal)])


def _check(expected, shown):
    if expected not in shown:
        raise SystemExit(f"A reply lacks {expected!r}: {shown[:2000]!r}")


async def _drain(stream):
    while await stream.read(1 << 16):
        pass
