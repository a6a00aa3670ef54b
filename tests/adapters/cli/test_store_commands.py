"""`call`, `tools`, `eval` and the start-up line, on a store."""

import json
import re

import pytest

from adapters.cli.evaluate import evaluate
from adapters.cli.tools import call_tool, list_tools, reach
from bot.app import open_bot
from bot.domain.errors import SetupError
from bot.settings.load import parse_settings
from tests.fakes.shops import read_catalogue, woocommerce

DEMO_STORE = '[store]\nkind = "demo"\n'


@pytest.fixture
async def stocked():
    async with woocommerce.running(read_catalogue()) as stocked:
        yield stocked


@pytest.fixture
def call(tmp_path, capsys):
    async def call(config, tool, yes=False, **arguments):
        await call_tool(parse_settings(config, tmp_path, {}), tool, json.dumps(arguments), yes=yes)
        return capsys.readouterr().out

    return call


def adding(item, quantity):
    return [{"action": "add", "item": item, "quantity": quantity}]


async def test_call_finds_products_fills_the_operators_cart_and_gives_its_link(call, stocked):
    found = await call(stocked.config, "search_products", query="knives", max_price=45)
    assert ("Bread Knife" in found, "$19.50" in found, "Chef" in found) == (True, True, False)
    assert "$68.00" in await call(stocked.config, "edit_cart", changes=adding("linen apron M black", 2))
    link = re.search(r"pay at the shop \((\S+)\)", await call(stocked.config, "check_out"))[1]
    assert await stocked.basket(link) == {"LINEN-APRON-M-BLACK": 2}


async def test_call_tells_where_an_order_stands(call, stocked):
    number = await stocked.add_order("ann@example.com", "BREAD-KNIFE", tracking="ZX81")
    assert "ZX81" in await call(stocked.config, "find_order", number=number, email="ann@example.com")


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        ("edit_cart", {"changes": adding("linen apron", 1)}, "Which size"),
        ("edit_cart", {"changes": [{"action": "juggle"}]}, "juggle"),
        ("find_order", {"number": "7"}, "Which email"),
    ],
)
async def test_a_call_that_lacks_something_fails_in_one_line(call, stocked, tool, arguments, cause):
    with pytest.raises(SetupError, match=rf"\A[^\n]*{cause}[^\n]*\Z"):
        await call(stocked.config, tool, **arguments)


async def test_only_a_checkout_with_yes_places_an_order(call):
    assert "Vanilla" in await call(DEMO_STORE, "edit_cart", yes=True, changes=adding("vanilla", 2))
    with pytest.raises(SetupError, match="--yes"):
        await call(DEMO_STORE, "check_out")
    assert "Order 1 is placed" in await call(DEMO_STORE, "check_out", yes=True)
    assert "empty" in await call(DEMO_STORE, "check_out", yes=True)


async def test_a_mappings_operations_are_listed_as_the_stores_and_not_as_open_to_customers(tmp_path, capsys):
    settings = parse_settings(DEMO_STORE, tmp_path, {})
    await list_tools(settings, as_json=False)
    users = dict(line.split()[:2] for line in capsys.readouterr().out.splitlines())
    assert (users["check_out"], users["placeOrder"], users["postReview"]) == ("public", "store", "public")
    async with open_bot(settings) as bot:
        line = reach(bot.catalogue)
    assert "search_products, edit_cart, check_out, find_order" in line and "POST /orders" not in line


async def test_eval_knows_the_shops_tools_by_name(tmp_path, stocked, capsys):
    cases = [
        {"text": "got any aprons?", "operations": "search_products", "contains": "Linen Apron"},
        {"text": "add two bread knives to my cart", "operations": "edit_cart", "contains": "$84.00"},
        {"text": "where is order 7?", "operations": "find_order"},
        {"text": "hello", "operations": []},
    ]
    (path := tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    settings = parse_settings(stocked.config, tmp_path, {})
    code = await evaluate(settings, path, threshold=1, router_only=False, customer=True, as_json=False)
    assert code == 0, capsys.readouterr().out
