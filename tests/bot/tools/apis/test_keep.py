import asyncio
import itertools
import json
import re
import secrets
from functools import partial

from aiohttp import web

from tests.fakes.stores.anything import TEXT, endpoint, shop

BY_ID = """
public = ["*"]
operations."POST *".confirm = false
[apis.shop.keep.cart]
operations = ["* /carts/*"]
set_by = ["newCart"]
field = "id"
argument = "cart_id"
checkout = "https://shop.test/pay/{cart}"
"""


async def test_a_cart_id_is_kept_for_its_user_and_hidden_from_the_model(tmp_path):
    numbers = itertools.count(7)
    endpoints = [
        endpoint("newCart", "POST /carts", lambda _: {"id": next(numbers), "lines": [{"id": 7}]}),
        endpoint("add", "POST /carts/{cart_id}/lines", body={"item": TEXT}),
    ]
    async with shop(tmp_path, endpoints, BY_ID) as chat:
        assert await chat.result("newCart") == '{"lines":[{"id":7}]}'
        assert "no cart yet" in await chat.result("add", {"cart_id": "7", "item": "kite"}, user="bo")
        await chat.do("newCart", user="bo")
        await chat.do("add", {"cart_id": "7", "item": "kite"}, user="bo")
        assert chat.seen[-1].path == {"cart_id": "8"}

        reply = await chat.do("checkout", channel="hall")
        sealed = re.search(r"/checkout/([\w-]+)", reply.text)[1]
        leads_to = partial(chat.bot.apis.checkout_target, chat.bot.storage)
        assert reply.private and await leads_to(sealed) == "https://shop.test/pay/7"
        assert await leads_to(sealed[:-5] + "é") is None
        await chat.say("forget me")
        assert (await chat.say("yes")).erase
        await chat.say("hello")  # answered only once that turn has ended
        assert await leads_to(sealed) is None


async def test_first_calls_at_once_start_one_cart_and_its_token_is_never_echoed(tmp_path):
    tokens = set()

    async def cart(seen):
        tokens.add(token := seen.headers.get("X-Cart") or secrets.token_hex(8))
        await asyncio.sleep(0.02)
        status = 409 if seen.query["view"] == "bad" else 200
        return web.json_response({"about": f"cart {token}"}, headers={"X-Cart": token}, status=status)

    table = 'public = ["*"]\nkeep.cart = { header = "X-Cart", operations = ["cart"] }'
    async with shop(tmp_path, [endpoint("cart", "GET /cart", cart, query={"view": TEXT})], table) as chat:
        await chat.do("cart", {"view": "a"}, {"view": "b"}, {"view": "c"})
        await chat.do("cart", {"view": "bad"})
    [token] = tokens
    assert token not in json.dumps([request.body for request in chat.model.requests])
