import json

import pytest
from aiohttp import web

from bot.domain.errors import SetupError
from bot.settings.load import parse_settings
from bot.tools.apis import open_apis
from tests.fakes.stores.anything import TEXT, WHOLE, endpoint, record, shop, store_of

ENDPOINTS = [
    endpoint("products", "GET /products", [{"name": "Kite", "cost": 3}], query={"status": TEXT, "q": TEXT}),
    endpoint("myOrders", "GET /customers/{customer}/orders"),
    endpoint("points", "GET /points", header={"X-Email": TEXT}),
    endpoint("getOrder", "GET /orders/{id}"),
    endpoint("order", "POST /orders", query={"customer": TEXT}, body={"customer": TEXT, "gift": record(customer=TEXT)}),
    endpoint("review", "POST /reviews", body={"review": record(customer=TEXT, text=TEXT), "meta": {"type": "object"}}),
    endpoint("wipe", "DELETE /products"),
    endpoint("signUp", "POST /users", body={"name": TEXT, "password": TEXT, "card": record(number=TEXT, name=TEXT)}),
]
BOUND = 'public = ["*"]\nbind = { customer = "{user.id}" }\n'


async def tools_of(folder, table, more=""):
    async with store_of(folder, ENDPOINTS) as (url, _):
        config = f'[apis.shop]\nspec = "shop.json"\nbase_url = "{url}"\n{table}\n{more}'
        async with open_apis(parse_settings(config, folder, {})) as apis:
            return {tool.name: tool for tool in apis.tools}


@pytest.mark.parametrize(
    ("table", "opened"),
    [
        ("", ""),
        ('public = ["get  /products", "get*"]', "products getOrder"),
        (BOUND, "products myOrders points order review"),
        (
            BOUND.replace('"*"', '"*", "GET /orders/{id}", "wipe"'),
            "products myOrders points getOrder order review wipe",
        ),
        (
            BOUND + 'operations.getOrder.owner = { field = "email", ask = "email" }\noperations.points.hide = true',
            "products myOrders getOrder order review",
        ),
        (
            BOUND + "operations.products.write = true\noperations.wipe.write = false",
            "myOrders points order review wipe",
        ),
        ('public = ["DELETE *"]\nbind = { status = "publish" }', "wipe"),
    ],
)
async def test_customers_reach_only_what_is_opened(tmp_path, table, opened):
    assert {name for name, tool in (await tools_of(tmp_path, table)).items() if tool.public} == set(opened.split())


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ('public = ["prodcts"]', 'Did you mean "products"'),
        ('operations."GET /product".hide = true', 'Did you mean "GET /products"'),
        ('bind = { custmer = "{user.id}" }', 'Did you mean "customer"'),
        ('operations.products.bind = { customer = "{user.id}" }', '"customer" matches nothing'),
        ('operations.products.offer = ["staus"]', 'Did you mean "status"'),
        ('bind = { customer = "{user.ID}" }', "{user.ID} is unknown"),
        ('operations.wipe.owner = { field = "email", ask = "email" }', "Set via"),
        ('operations.getOrder.owner = { field = "name", equals = "{user.name}" }', "an identity"),
        ('login = { client_id = "app" }', "authorize_url"),
    ],
)
async def test_a_mistake_stops_the_start_and_names_the_fix(tmp_path, table, message):
    with pytest.raises(SetupError) as raised:
        await tools_of(tmp_path, table)
    assert message in str(raised.value)


async def test_identity_comes_from_the_platform_wherever_it_is_sent(tmp_path):
    async with shop(tmp_path, ENDPOINTS, BOUND) as chat:
        assert (await chat.do("myOrders", {"customer": "test:bo"}, channel="hall")).private
        forged = {"customer": "test:bo"}
        await chat.do("order", forged | {"body_customer": "test:bo"})
        await chat.say("yes")
        await chat.do("review", {"review": {"text": "Good"}, "meta": {"on": [forged]}})
        await chat.say("yes")
    order, review = [each for each in chat.seen if each.label.startswith("POST")]
    own = {"customer": "test:ann"}
    assert [each.path for each in chat.seen if each.path][-1] == order.query == order.body == own
    assert review.body == {"review": {"text": "Good"} | own, "meta": {"on": [own]}}
    assert "customer" not in json.dumps([tool.parameters for tool in chat.tools.values()])


async def test_an_email_that_is_not_verified_is_never_sent_empty(tmp_path):
    async with shop(tmp_path, ENDPOINTS, 'public = ["points"]\nbind = { x-email = "{user.email}" }') as chat:
        assert "verified email" in await chat.result("points")
        assert chat.seen == []
        await chat.do("points", email="ann@example.com")
    assert chat.seen[-1].headers["X-Email"] == "ann@example.com"


async def test_a_header_can_name_the_user(tmp_path):
    async with shop(tmp_path, ENDPOINTS, 'public = ["points"]\nheaders = { X-Email = "{user.id}" }') as chat:
        assert (await chat.do("points", {"X-Email": "bo"}, channel="hall")).private
    assert {each.headers["X-Email"] for each in chat.seen} == {"test:ann"}


async def test_a_constant_is_not_personal_and_fields_come_before_any_selection(tmp_path):
    table = 'public = ["products"]\noperations.products = { bind = { status = "publish" }, fields = ["name"] }'
    async with shop(tmp_path, ENDPOINTS, table) as chat:
        reply = await chat.do("products", {"status": "draft"}, channel="hall")
        assert (reply.text, reply.private) == ('[{"name":"Kite"}]', False)
        assert await chat.result("products", {"_select": "[?cost==`3`]"}) == "[]"
        assert await chat.bot.apis.sample(chat.tools["products"]) == [{"name": "Kite"}]
        assert await chat.bot.apis.sample(chat.tools["points"]) is None
    assert {each.query["status"] for each in chat.seen} == {"publish"}


async def test_passwords_and_card_numbers_are_neither_offered_nor_taken(tmp_path):
    async with shop(tmp_path, ENDPOINTS, 'public = ["signUp"]') as chat:
        for arguments in ({"password": "hunter22"}, {"card": {"number": "4242"}}):
            assert (await chat.result("signUp", arguments)).startswith("Error")
    offered = json.dumps(chat.tools["signUp"].parameters)
    assert "password" not in offered and "number" not in offered


async def test_a_table_that_names_an_operation_overrides_a_glob(tmp_path):
    table = """
        operations.order = { confirm = true, title = "Buy" }
        operations."POST *" = { confirm = false, idempotent = true }
    """
    tools = await tools_of(tmp_path, table)
    assert [tools[name].confirm for name in ("order", "review", "wipe")] == ["always", "never", "always"]
    assert [tools[name].idempotent for name in ("order", "wipe", "products")] == [True, False, False]
    assert tools["order"].title == "Buy"


async def test_two_apis_never_share_a_name_and_one_needs_no_document(tmp_path):
    other = """
        [apis.outlet]
        base_url = "http://127.0.0.1:1"
        public = ["products"]
        operations."GET /wares" = { name = "products", description = "Search", arguments = { q = "Words" } }
    """
    tools = await tools_of(tmp_path, "", other)
    assert "products" not in tools and not tools["shop_products"].public
    assert (tools["outlet_products"].public, tools["outlet_products"].origin) == (True, "outlet")
    assert list(tools["outlet_products"].parameters["properties"]) == ["q"]


@pytest.mark.parametrize(
    ("status", "idempotent", "sends", "told"),
    [(422, True, 1, "Not done"), (503, False, 1, "may have gone through"), (503, True, 3, "may have gone through")],
)
async def test_a_write_is_sent_again_only_where_its_key_is_honoured(tmp_path, status, idempotent, sends, told):
    failing = [endpoint("buy", "POST /buy", lambda _: web.json_response({}, status=status), body={"count": WHOLE})]
    async with shop(tmp_path, failing, f'public = ["*"]\nidempotent = {str(idempotent).lower()}') as chat:
        await chat.do("buy", {"count": 1})
        assert told in (await chat.say("yes")).told
    assert len(chat.seen) == sends and len({each.headers["Idempotency-Key"] for each in chat.seen}) == 1


@pytest.mark.parametrize(("status", "advice"), [(200, "answers"), (401, "Check auth"), (404, "Check base_url")])
async def test_the_check_says_what_to_fix_and_writes_nothing(tmp_path, status, advice):
    endpoints = [endpoint("wipe", "DELETE /a"), endpoint("a", "GET /a", lambda _: web.json_response({}, status=status))]
    async with shop(tmp_path, endpoints) as chat:
        [(ok, text)] = await chat.bot.apis.check()
    assert ok is (status == 200) and advice in text
    assert {each.label for each in chat.seen} == {"GET /a"}
