"""A watch's news on each surface, and the store's webhooks."""

import asyncio
import hmac
import json
from base64 import b64encode

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from sqlalchemy import select, update

from adapters.web.webhooks import PATH, webhook_routes
from bot.domain.transcript import Turn
from bot.domain.watch import Awaited, Watched
from bot.storage.tables import watches
from tests.adapters.surfaces import WITH_CHANNELS
from tests.chat import chatting, message
from tests.fakes.shops import woocommerce
from tests.program import started

SECRET = "a secret for webhooks"
WOO, SHOPIFY = "X-WC-Webhook-Signature", "X-Shopify-Hmac-Sha256"


@pytest.fixture
async def store():
    async with woocommerce.running([]) as store:
        await store.offer("Camp Stove", regular_price="30", sku="stove", manage_stock=True, stock_quantity=0)
        yield store


@pytest.mark.parametrize("surface", WITH_CHANNELS)
@pytest.mark.parametrize("how", ["in a channel", "by a button", "in private"])
async def test_news_is_one_direct_message_and_leaves_nothing_in_the_channel(tmp_path, store, surface, how):
    async with surface(tmp_path, store.config) as on:
        if how == "by a button":
            await on.press(await on.say("how much is the camp stove?", "bob"), "Tell me when it's back")
        else:
            await (on.say if how == "in a channel" else on.whisper)("tell me when the camp stove is back")
        await store.change("stove", count=2)
        await on.bot.database.change(update(watches).values(looked=0))
        await on.bot.watcher.look()
        before = len(on.fake.posts())
        news = await on._after(lambda: asyncio.create_task(on.bot.watcher.release()), "ann")
        assert len(on.fake.posts()) == before + 1 and not news.public and not on.fake.posts()[-1].only_for
        assert "Camp Stove is back in stock" in news.private
        assert "1 × " in (await on.press(news, "Add")).private


async def test_json_lines_bring_news_with_its_own_users_next_answer(tmp_path, store):
    (tmp_path / "config.toml").write_text(f"{store.config}watch_seconds = 1")
    async with started(tmp_path, "chat", "--json") as process:

        async def late_replies(user, text):
            process.stdin.write(f"{json.dumps({'user': user, 'text': text})}\n".encode())
            return json.loads(await process.stdout.readline()).get("late_replies", [])

        await late_replies("ann", "tell me when the camp stove is back")
        await store.change("stove", count=2)
        await asyncio.sleep(1)  # into the next round
        assert await late_replies("bob", "hello") == []
        (news,) = await late_replies("ann", "hello")
        assert "Camp Stove is back in stock" in news and await late_replies("ann", "hello") == []


def signed(header, record, secret=SECRET):
    body = json.dumps(record).encode()
    return body, {header: b64encode(hmac.digest(secret.encode(), body, "sha256")).decode()}


def of_an_order(body, headers):
    return body, headers | {"X-WC-Webhook-Resource": "order"}


@pytest.mark.parametrize(
    ("kind", "sent", "status", "hurried"),
    [
        ("woocommerce", signed(WOO, {"id": 15, "parent_id": 12}), 200, [("stock", "12")]),
        ("woocommerce", of_an_order(*signed(WOO, {"id": 7, "number": "12"})), 200, [("order", "12")]),
        ("woocommerce", signed(WOO, {"id": 12}, "another secret"), 401, []),
        ("woocommerce", (b'{"id": 12}', {}), 401, []),
        ("woocommerce", signed(WOO, [12]), 400, []),
        ("woocommerce", (b"webhook_id=1", {}), 200, []),
        ("shopify", signed(SHOPIFY, {"id": 5, "admin_graphql_api_id": "gid://5"}), 200, [("stock", "gid://5")]),
    ],
)
async def test_only_a_signed_webhook_brings_a_look_forward(tmp_path, store, kind, sent, status, hurried):
    config = f'[store]\nkind = "{kind}"\nurl = "{store.url}"\nwebhook_secret = "{SECRET}"'
    async with chatting(tmp_path, config) as chat:
        bot, app = chat.bot, web.Application()
        for watched in (Watched(Awaited.STOCK, "12"), Watched(Awaited.ORDER, "12"), Watched(Awaited.STOCK, "gid://5")):
            await bot.storage.watches.add(Turn(1, message(), 0), watched)
        app.add_routes(webhook_routes(bot))
        async with TestClient(TestServer(app)) as client:
            assert (await client.post(PATH, data=sent[0], headers=sent[1])).status == status
        due = await bot.database.rows(select(watches.c.awaited, watches.c.subject).filter_by(looked=0))
        assert [tuple(row) for row in due] == hurried
