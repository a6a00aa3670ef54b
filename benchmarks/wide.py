"""Time each feature through each interface, on small and large inputs, and watch for a blocked event loop.

The model takes no time and the platforms have no rate limits, so a figure is the bot's own time. It needs
SCOOPSIE_DATA for a 614-operation document. An argument sets the length of the history.
"""

import asyncio
import json
import os
import sys
import time
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import ClientSession, CookieJar, web

from tests.adapters.web.site import Visitor
from tests.fakes.discord import fake_discord
from tests.fakes.model import Says, call, scripted_model
from tests.fakes.server import serving
from tests.fakes.slack import fake_slack
from tests.program import free_port, logged, run, started

HISTORY = int(sys.argv[1]) if sys.argv[1:] else 2000
END = "The end."
LONG = "".join(f"Line {n} of a **long** answer, with a [link](https://example.com/{n}).\n\n" for n in range(290))
STOCK = json.dumps(
    [{"id": n, "name": f"Widget {n}", "price": n % 90, "about": "Fine and sturdy. " * 56} for n in range(5000)]
)
CONFIG = """
[apis.shop]
spec = "demo"
public = ["*"]
bind = {{ customer_id = "{{user.id}}" }}
[apis.bulk]
base_url = "{bulk}"
public = ["*"]
[apis.bulk.operations."GET /stock"]
name = "stock"
description = "Every widget in the warehouse"
[limits]
messages_per_minute = 100_000
messages_per_day = 100_000
user_tokens_per_day = 1_000_000_000
[web]
port = {port}
"""
LARGE = '[apis.large]\nspec = "{}/specs/magento-admin.yaml"\nbase_url = "{}"\npublic = ["*"]\n'
# What is timed, what is said, and what the last reply holds.
CASES = [
    ("A store question", "which flavours have you got?", END),
    ("An order's card", "order vanilla", "Vanilla"),
    ("Its confirmation", "yes", END),
    ("A 5 MB response", "price of widget 4321?", END),
    ("A 20,000-character reply", "say a lot", END),
    ("help", "help", "Commands"),
    ("remember", "remember that I like tea", "remember"),
    (f"Each of {HISTORY:,} turns", None, END),
    ("A question after them", "which flavours have you got?", END),
    ("export", "export", "stored"),
    ("reset", "reset", "afresh"),
    ("forget's card", "forget", "Erase"),
    ("forget", "yes", "erased"),
]


def script(request):
    said = request.question.rpartition("\n")[2]
    if not request.results and said.startswith(("order", "price")):
        return call("placeOrder", lines=[{"flavour": "Vanilla"}]) if said.startswith("order") else call("stock")
    return Says(f"{LONG if said == 'say a lot' else 'Here you are. '}{END}")


async def interfaces(stack, folder, discord, slack, site):
    """For each interface, a function that says something and waits for the reply."""
    visitor = Visitor(await stack.enter_async_context(ClientSession(site, cookie_jar=CookieJar(unsafe=True))))
    await visitor.status("/")
    terminal = await stack.enter_async_context(started(folder, "chat", "--json"))

    async def on_discord(text, expected):
        await discord.reply(discord.dm(text), containing="")
        await discord.until(lambda: expected in discord.posts()[-1].shown)

    async def on_slack(text, expected):
        asked = slack.dm(text)
        await slack.until(
            lambda: (last := slack.posts("DU1")[-1:]) and last[0].ts > asked.ts and expected in last[0].shown
        )

    async def on_the_web(text, _):
        await visitor.say(text)

    async def in_the_terminal(text, _):
        terminal.stdin.write(json.dumps({"user": "ann", "text": text}).encode() + b"\n")
        await terminal.stdout.readline()

    return {"Discord": on_discord, "Slack": on_slack, "Web": on_the_web, "Terminal": in_the_terminal}


async def watch(http, site, stalls):
    """A request that does no work takes as long as the bot's event loop is blocked."""
    while True:
        begun = time.monotonic()
        async with http.get(f"{site}/nothing"):
            stalls.append(time.monotonic() - begun)
        await asyncio.sleep(0.005)


async def conversations(folder, config, port, cases):
    async with AsyncExitStack() as stack:
        discord = await stack.enter_async_context(fake_discord(limits=False, keep=50))
        slack = await stack.enter_async_context(fake_slack())
        model = await stack.enter_async_context(scripted_model(script))
        (folder / "config.toml").write_text(config + discord.config + slack.config + model.config)
        serve = await stack.enter_async_context(started(folder, "serve", **discord.environment, **slack.environment))
        await logged(serve, "Serving on")
        stack.callback(asyncio.create_task(drain(serve.stderr)).cancel)
        await asyncio.gather(discord.ready(), slack.connected())
        site, stalls = f"http://127.0.0.1:{port}", []
        ways = await interfaces(stack, folder, discord, slack, site)
        stack.callback(
            asyncio.create_task(watch(await stack.enter_async_context(ClientSession()), site, stalls)).cancel
        )
        print(f"{'ms':32}", *(f"{name:>9}" for name in (*ways, "Stall")))
        for say in ways.values():
            for _, text, expected in CASES[:3]:
                await say(text, expected)
        for name, text, expected in cases:
            stalls.clear()
            seconds = []
            for say in ways.values():
                await asyncio.sleep(0.1)
                begun = time.monotonic()
                for _ in range(1 if text else HISTORY):
                    await say(text or "hello there", expected)
                    model.requests.clear()
                seconds.append((time.monotonic() - begun) / (1 if text else HISTORY))
            print(f"{name:32}", *(f"{each * 1000:9.0f}" for each in (*seconds, max(stalls))))


async def drain(stream):
    while await stream.read(1 << 16):
        pass


async def commands(folder, config):
    (folder / "config.toml").write_text(config)
    (folder / "cases.jsonl").write_text('{"text": "any deals?", "operations": ["GET /special-offers"]}\n' * 20)
    spec = f"{os.environ['SCOOPSIE_DATA']}/specs/magento-admin.yaml" if "apis.large" in config else "demo"
    init = ["init", *([spec] if spec != "demo" else []), "--yes", "--force", "--config", "new.toml"]
    for arguments in (
        ["ask", "any deals?"],
        ["tools", "--json"],
        ["call", "getMenu"],
        ["doctor"],
        ["eval", "cases.jsonl"],
        init,
    ):
        begun = time.monotonic()
        await run(folder, *arguments)
        print(f"scoopsie {arguments[0]:23} {(time.monotonic() - begun) * 1000:9.0f}")


async def main():
    async def stock(_):
        return web.Response(text=STOCK, content_type="application/json")

    bulk = web.Application()
    bulk.router.add_get("/stock", stock)
    async with serving(bulk) as url:
        large = LARGE.format(os.environ["SCOOPSIE_DATA"], url)
        for title, extra, cases in [("10 operations", "", CASES), ("624 operations", large, CASES[:3] + CASES[5:6])]:
            print(f"\n{title}")
            with TemporaryDirectory() as folder:
                config = CONFIG.format(bulk=url, port=(port := free_port())) + extra
                await conversations(Path(folder), config, port, cases)
                await commands(Path(folder), config)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        asyncio.run(main())
