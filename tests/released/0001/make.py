"""Makes the files beside it. It runs on commit 46ff7a7, not on today's code: see README.md."""

import asyncio
import json
import shutil
import sqlite3
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import bot
from adapters.discord.catch_up import CatchUp, DirectChannels
from tests.adapters.web.site import website
from tests.chat import chatting
from tests.fakes.stores.anything import endpoint, shop
from tests.fakes.stores.oauth import CLIENT_ID, CLIENT_SECRET, Provider, code_for

RELEASE, HERE, FOLDER = Path(sys.argv[1]).resolve(), Path(__file__).parent, Path.cwd()
CONFIG = (RELEASE / "config.toml").read_text()
NOTES = {}
LOGIN = f"""
public = ["*"]
[apis.shop.login]
client_id = "{CLIENT_ID}"
client_secret = "{CLIENT_SECRET}"
authorize_url = "URL/authorize"
token_url = "URL/api/token"
"""
CARTS = """
public = ["*"]
operations.newCart.confirm = false
operations.order.owner = { field = "email", equals = "{user.email}", ask = "email", attempts = 3 }
keep.cart = { operations = ["* /carts/*"], set_by = ["newCart"], field = "id", argument = "cart_id" }
"""


async def shop_at_the_demo():
    async with chatting(FOLDER, CONFIG + '[slack]\nstaff_channel = "desk"') as chat:
        for text in ("which flavours have you got?", "remember that I like cones"):
            await chat.say(text, channel="hall")
        await chat.say("remember that I am allergic to nuts 🥜")
        for user, order in [("ann", "two scoops of strawberry"), ("bo", "one scoop of vanilla")]:
            await chat.say(f"I'd like to order {order}", user=user)
            await chat.say("yes", user=user)
        for text in ("I'd like to order three scoops of chocolate", "yes", "cancel order 3", "yes"):
            await chat.say(text)
        assert (await chat.say("I'd like to order two scoops of vanilla", user="cy")).card
        assert "Chocolate" in (await chat.say("I'd like to order three scoops", user="di")).text
        await chat.say("Can I talk to a person?", user="bo", channel="hall")

        discord = SimpleNamespace(me=42, client=SimpleNamespace(shard_count=1))
        await CatchUp(0, discord, chat.bot.belongings, None).load()
        for channel in (1300000000000000001, 1300000000000000002):
            await DirectChannels(chat.bot.belongings).note(channel)


async def link_accounts():
    provider = Provider()
    async with shop(FOLDER, [endpoint("me", "GET /me", provider.bearer)], LOGIN, provider.routes()) as chat:
        await chat.say(await code_for(chat, await chat.say("link", user="eve"), "eve"), user="eve")
        provider.access_tokens.clear()
        provider.refresh_tokens.clear()
        assert "need your login" in (await chat.do("me", user="eve")).text
        await chat.say(await code_for(chat, await chat.say("link"), "ann"))
        NOTES["token"] = provider.issued[-2]
        NOTES["code"] = await code_for(chat, await chat.say("link", user="flo"), "flo")


async def keep_a_cart_and_guess():
    endpoints = [
        endpoint("newCart", "POST /carts", {"id": "cart-of-ann"}),
        endpoint("cart", "GET /carts/{cart_id}"),
        endpoint("order", "GET /orders/{id}", {"email": "ann@example.com"}),
    ]
    async with shop(FOLDER, endpoints, CARTS) as chat:
        await chat.do("newCart")
        await chat.do("order", *({"id": "1", "email": f"{n}@example.com"} for n in range(3)), user="eve")
        await chat.bot.belongings.claim("test:flo", "lease", "account shop", True, seconds=30)  # as a crash leaves it


async def use_the_console():
    async with website(FOLDER, CONFIG) as site:
        visitor = await site.visitor()
        await visitor.sign_in("a wrong password")
        await visitor.sign_in()
        await visitor.read("/healthz")


async def export():
    async with chatting(FOLDER, CONFIG) as chat:
        await chat.say("export")
        (HERE / "export.json").write_bytes(chat.file.content + b"\n")


assert Path(bot.__file__).is_relative_to(RELEASE)
for step in (link_accounts, keep_a_cart_and_guess, shop_at_the_demo, use_the_console, export):
    asyncio.run(step())
for name in ("scoopsie", "demo-shop"):
    (HERE / f"{name}.sql").write_text("\n".join(sqlite3.connect(f"{name}.db").iterdump()) + "\n")
shutil.copyfile("scoopsie.key", HERE / "key.txt")
(HERE / "notes.json").write_text(json.dumps(NOTES | {"made": time.time()}, indent=1) + "\n")
(HERE / "config.toml").write_text(CONFIG)
