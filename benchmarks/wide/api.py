"""A plain API's features with a scripted model, and the commands. It also watches for a blocked event loop."""

import asyncio
import json
import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import ClientSession, web

from benchmarks.wide.interfaces import serving_everywhere
from tests.fakes.model import Says, call, scripted_model
from tests.fakes.server import serving
from tests.program import run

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
"""
LARGE = '[apis.large]\nspec = "{}/specs/magento-admin.yaml"\nbase_url = "{}"\npublic = ["*"]\n'
# What is timed, what is said, and what the last reply holds.
CASES = [
    ("A store question", "which flavours have you got?", END),
    ("An order's card", "order my usual", "Vanilla"),
    ("Its confirmation", "yes", END),
    ("A 5 MB response", "price of widget 4321?", END),
    ("A 20,000-character reply", "say a lot", END),
    ("help", "help", "Commands"),
    ("remember", "remember that I like tea", "remember"),
    ("Each turn of a long conversation", None, END),
    ("A question after it", "which flavours have you got?", END),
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


async def watch(site, stalls):
    """A request that does no work takes as long as the bot's event loop is blocked."""
    async with ClientSession() as http:
        while True:
            begun = time.monotonic()
            async with http.get(site / "nothing"):
                stalls.append(time.monotonic() - begun)
            await asyncio.sleep(0.005)


async def conversations(folder, config, cases, history):
    async with scripted_model(script) as model, serving_everywhere(folder, config + model.config) as bot:
        stalls = []
        watching = asyncio.create_task(watch(bot.site, stalls))
        print(f"{'ms':32}", *(f"{name:>9}" for name in (*bot.interfaces, "Stall")))
        for interface in bot.interfaces.values():
            for _, text, expected in CASES[:3]:
                await interface.say("U1", text, expected)
        for name, text, expected in cases:
            stalls.clear()
            seconds, repeats = [], 1 if text else history
            for interface in bot.interfaces.values():
                await asyncio.sleep(0.1)
                begun = time.monotonic()
                for _ in range(repeats):
                    await interface.say("U1", text or "hello there", expected)
                    model.requests.clear()
                seconds.append((time.monotonic() - begun) / repeats)
            print(f"{name:32}", *(f"{each * 1000:9.0f}" for each in (*seconds, max(stalls))), flush=True)
        watching.cancel()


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


async def measure(history):
    async def stock(_):
        return web.Response(text=STOCK, content_type="application/json")

    bulk = web.Application()
    bulk.router.add_get("/stock", stock)
    async with serving(bulk) as url:
        large = LARGE.format(os.environ["SCOOPSIE_DATA"], url)
        for title, extra, cases in [("10 operations", "", CASES), ("624 operations", large, CASES[:3] + CASES[5:6])]:
            print(f"\n{title}")
            with TemporaryDirectory() as folder:
                config = CONFIG.format(bulk=url) + extra
                await conversations(Path(folder), config, cases, history)
                await commands(Path(folder), config)
