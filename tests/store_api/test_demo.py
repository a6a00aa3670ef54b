import asyncio
from contextlib import asynccontextmanager

import pytest
from aiohttp import ClientSession

from store_api.demo import CATALOGUE, running


@asynccontextmanager
async def shop(folder):
    async with running(folder) as url, ClientSession(url) as session:

        async def send(method, path, key=None, **body):
            headers = {"Idempotency-Key": key} if key else {}
            async with session.request(method, path, json=body or None, headers=headers) as response:
                return response.status, await response.json()

        yield send


async def stock(send, flavour):
    return {item["name"]: item["stock"] for item in (await send("GET", "/menu"))[1]["flavours"]}[flavour]


async def test_orders_lower_the_stock_outlive_a_restart_and_can_be_cancelled_once(tmp_path):
    async with shop(tmp_path) as send:
        _, order = await send(
            "POST",
            "/orders",
            customer_id="ann",
            lines=[{"flavour": "Strawberry", "scoops": 3, "toppings": ["Sprinkles"]}],
        )
        assert (order["total"], order["offer"]) == (9.22, "Triple Treat")
    async with shop(tmp_path) as send:
        assert await stock(send, "Strawberry") == 72
        assert await send("GET", "/orders?customer_id=ann") == (200, [order])
        assert [(await send("DELETE", "/orders/1?customer_id=ann"))[0] for _ in range(2)] == [200, 409]
        assert await stock(send, "Strawberry") == 75


async def test_two_shops_on_one_file_cannot_oversell(tmp_path):
    async with shop(tmp_path) as one, shop(tmp_path) as two:
        orders = (
            send("POST", "/orders", customer_id="ann", lines=[{"flavour": "Pistachio"}]) for send in [one, two] * 15
        )
        assert sorted(status for status, _ in await asyncio.gather(*orders)) == [201] * 12 + [409] * 18
        assert await stock(one, "Pistachio") == 0


async def test_a_repeated_key_gets_the_first_answer(tmp_path):
    async with shop(tmp_path) as send:
        answers = await asyncio.gather(
            *(send("POST", "/orders", "k", customer_id="ann", lines=[{"flavour": "Vanilla"}]) for _ in range(5))
        )
        assert {order["order_id"] for _, order in answers} == {1}
        assert (await send("POST", "/orders", "k", customer_id="bob", lines=[{"flavour": "Vanilla"}]))[0] == 422


async def test_an_order_is_its_customers_alone(tmp_path):
    async with shop(tmp_path) as send:
        await send("POST", "/orders", customer_id="ann", lines=[{"flavour": "Vanilla"}])
        assert [(await send(method, "/orders/1?customer_id=bob"))[0] for method in ("GET", "DELETE")] == [404, 404]


@pytest.mark.parametrize(
    "wrong", [{"scoops": 0}, {"scoops": 7}, {"scoops": True}, {"flavour": "Soup"}, {"toppings": 3}]
)
async def test_a_wrong_order_is_refused_with_its_reason(tmp_path, wrong):
    async with shop(tmp_path) as send:
        lines = [{"flavour": "Vanilla"}, {"flavour": "Vanilla"} | wrong]
        status, answer = await send("POST", "/orders", customer_id="ann", lines=lines)
        assert (status, bool(answer["error"]), await stock(send, "Vanilla")) == (400, True, 120)


@pytest.mark.parametrize("wrong", [{"customer_id": ""}, {"lines": []}, {"lines": [1]}, {"lines": [{}] * 21}])
async def test_an_order_needs_a_customer_and_a_few_lines(tmp_path, wrong):
    async with shop(tmp_path) as send:
        body = {"customer_id": "ann", "lines": [{"flavour": "Vanilla"}]} | wrong
        assert (await send("POST", "/orders", **body))[0] == 400


async def test_the_document_offers_what_the_catalogue_holds(tmp_path):
    async with shop(tmp_path) as send:
        _, document = await send("GET", "/openapi.json")
    fields = document["components"]["schemas"]["Lines"]["items"]["properties"]
    offered = {
        "flavours": fields["flavour"],
        "containers": fields["container"],
        "toppings": fields["toppings"]["items"],
    }
    assert all(schema["enum"] == [item["name"] for item in CATALOGUE[kind]] for kind, schema in offered.items())
