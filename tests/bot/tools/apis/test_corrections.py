"""What the settings say of a user and of an operation, and what the store is then sent."""

import re

import pytest

from bot.domain.errors import SetupError
from store_api.openapi.request import build_request
from tests.chat import chatting
from tests.fakes.stores.anything import TEXT, WHOLE, endpoint, record, shop, store_of

LIST = {"type": "array", "items": WHOLE}
BASKET = [endpoint("basket", "GET /basket", lambda seen: {"owner": seen.headers["Session"]})]
KEYED = 'public = ["*"]\nheaders = { Session = "{user.key}" }\n'


async def keys_in(folder, *users, **environment):
    owner = 'operations.basket.owner = { field = "owner", equals = "{user.key}" }\n'
    async with shop(folder, BASKET, KEYED + owner, **environment) as chat:
        results = [await chat.result("basket", user=user) for user in users]
        return [re.search(r'"owner":"(.*?)"', result)[1] for result in results]


async def test_a_users_key_is_their_own_and_outlives_a_restart(tmp_path):
    ann, bob = await keys_in(tmp_path, "42", "43")
    assert ann != bob
    assert re.fullmatch(r"[a-z][a-z0-9]{31}", ann)
    assert await keys_in(tmp_path, "42") == [ann]
    assert await keys_in(tmp_path, "42", SCOOPSIE_SECRET_KEY="s" * 32) != [ann]


@pytest.mark.parametrize(
    ("table", "query"),
    [
        ("", "include=1&include=2&q=a"),
        ('styles = { include = "comma" }', "include=1,2&q=a"),
        ('styles = { "*" = "brackets" }', "include%5B%5D=1&include%5B%5D=2&q=a"),
        ('styles = { "*" = "json" }', "include=%5B1%2C2%5D&q=a"),
        ('styles = { "*" = "comma" }\noperations.products.styles = { include = "pipe" }', "include=1%7C2&q=a"),
    ],
)
async def test_the_settings_choose_how_a_list_is_written(tmp_path, table, query):
    async with shop(
        tmp_path, [endpoint("products", "GET /products", query={"include": LIST, "q": TEXT})], table
    ) as chat:
        request = build_request(chat.tools["products"].operation, {"include": [1, 2], "q": "a"})
    assert request.url.raw_query_string == query


async def test_a_style_for_no_argument_stops_the_start(tmp_path):
    endpoints = [endpoint("products", "GET /products", query={"include": LIST})]
    with pytest.raises(SetupError, match='Did you mean "include"'):
        async with shop(tmp_path, endpoints, 'styles = { includ = "comma" }'):
            pass


async def test_the_settings_replace_a_wrong_body_and_retype_a_parameter(tmp_path):
    wrong = {"owner": TEXT | {"required": True}, "lines": record()}
    endpoints = [endpoint("add", "POST /baskets/{id}/add", query={"notify": TEXT, "lang": TEXT}, body=wrong)]
    table = """public = ["*"]
    [apis.shop.operations.add]
    confirm = false
    bind = { source = "chat" }
    arguments.url = { required = true }
    arguments.quantity = { type = "integer" }
    arguments.source = "Where it came from"
    arguments.notify = { type = "boolean" }
    """
    async with shop(tmp_path, endpoints, table) as chat:
        offered = chat.tools["add"].parameters
        await chat.do("add", {"id": "7", "url": "/kites/1", "quantity": 2, "notify": True})
    assert list(offered["properties"]) == ["id", "notify", "lang", "url", "quantity"]
    assert offered["required"] == ["id", "url"]
    assert (chat.seen[-1].path, chat.seen[-1].query) == ({"id": "7"}, {"notify": "true"})
    assert chat.seen[-1].body == {"url": "/kites/1", "quantity": 2, "source": "chat"}


async def test_generated_documents_work_with_no_model_and_no_correction(tmp_path):
    """Spring requires a `pageable` that needs no field, and .NET gives an integer no type."""
    pageable = {"name": "pageable", "in": "query", "required": True, "schema": record(page=WHOLE, size=WHOLE)}
    guests = {"format": "int32", "pattern": r"^-?(?:0|[1-9]\d*)$", "required": True}
    endpoints = [
        endpoint("listKites", "GET /kites", [{"name": "Delta"}]),
        endpoint("bookTable", "POST /bookings", body={"guests": guests}),
    ]
    endpoints[0][2]["parameters"].append(pageable)
    async with store_of(tmp_path, endpoints) as (url, seen):
        config = f'[apis.shop]\nspec = "shop.json"\nbase_url = "{url}"\npublic = ["*"]'
        async with chatting(tmp_path, config) as chat:
            assert "Delta" in (await chat.say("list the kites")).text
            await chat.say("book a table for three guests")
            await chat.say("yes")
    assert seen[-1].body == {"guests": 3}
