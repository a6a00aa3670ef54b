"""What a customer, the model and the operator are each told of a store's reply."""

import json

import pytest
from aiohttp import web

from tests.fakes.stores.anything import TEXT, WHOLE, endpoint, record, shop

WAIVED = 'public = ["*"]\noperations.order.confirm = false\n'
SQL = "SQLSTATE[23000]: Duplicate entry 'bob@example.com' for key users_email"


def answering(body, status=200, content_type="application/json"):
    raw = body if isinstance(body, bytes) else json.dumps(body).encode()
    return lambda seen: web.Response(body=raw, status=status, headers={"Content-Type": content_type})


def told_to_the_model(chat):
    return json.dumps([request.body for request in chat.model.requests])


async def last_result(chat):
    return (await chat.bot.journal.find(id=chat.turn)).outcomes[-1].result


@pytest.mark.parametrize(
    ("answer", "mark", "words"),
    [
        (answering({"success": False, "message": "Mint is sold out"}), "❌ Not done", "Mint is sold out"),
        (answering(False), "❌ Not done", "refused"),
        (answering({"token": "t", "errors": {"e1": {"message": "Too few", "level": 20}}}), "❌ Not done", "Too few"),
        (answering(b"<error><message>Closed</message></error>", 200, "text/xml"), "❌ Not done", "Closed"),
        (answering({"error": "sold_out"}, 409), "❌ Not done", "sold out"),
        (answering({"message": "We will see"}), "⚠️", "may have gone through"),
        (answering(b"%PDF\0", 200, "application/pdf"), "✅ Done", "A file"),
        (answering({"id": 7, "errors": []}), "✅ Done", "7"),
    ],
)
async def test_a_confirmed_write_is_done_only_if_the_body_agrees(tmp_path, answer, mark, words):
    async with shop(tmp_path, [endpoint("order", "POST /orders", answer, body={"what": TEXT})]) as chat:
        await chat.do("order", {"what": "mint"})
        said = (await chat.say("yes")).settled.text
    assert said.startswith(mark) and words in said


@pytest.mark.parametrize("status", [200, 400, 401, 404, 409, 500])
@pytest.mark.parametrize("tool", ["menu", "order"])
async def test_an_errors_insides_reach_only_the_operator(tmp_path, caplog, status, tool):
    answer = answering({"success": False, "error": SQL}, status)
    endpoints = [endpoint("menu", "GET /menu", answer), endpoint("order", "POST /orders", answer)]
    async with shop(tmp_path, endpoints, WAIVED) as chat:
        reply = await chat.do(tool)
        shown, result = f"{reply} {chat.events} {told_to_the_model(chat)}", await last_result(chat)
        await chat.say("export")
    assert "bob@" not in shown and "SQL" not in shown and "✅ Done" not in reply.text
    assert SQL in result.detail and SQL in caplog.text and "bob@" not in repr(chat.file)


async def test_errors_beside_data_lose_their_insides_too(tmp_path, caplog):
    partial = {"data": {"kites": ["Delta"]}, "errors": [{"message": SQL}, {"message": "No reels", "trace": "a.py"}]}
    async with shop(tmp_path, [endpoint("menu", "GET /menu", partial)]) as chat:
        assert await chat.result("menu") == '{"data":{"kites":["Delta"]},"errors":"No reels"}'
    assert SQL in caplog.text


async def test_no_error_repeats_an_address(tmp_path):
    def refuse(seen):
        return web.json_response({"message": f"No flavour {seen.query['name']} here"}, status=404)

    address = "https://127.0.0.1/pixel.png?order=12"
    async with shop(tmp_path, [endpoint("menu", "GET /menu", refuse, query={"name": TEXT, "count": WHOLE})]) as chat:
        for arguments in ({"name": address}, {"count": address}, {address: 1}):
            result = await chat.result("menu", arguments)
            assert "(an address)" in result and "pixel" not in result


async def test_minor_units_are_converted_though_fields_drops_the_unit(tmp_path):
    prices = {"price": "1999", "currency_code": "USD", "currency_minor_unit": 2}
    table = 'public = ["*"]\noperations.menu.fields = ["name", "prices.price"]'
    async with shop(tmp_path, [endpoint("menu", "GET /menu", [{"name": "Kite", "prices": prices}])], table) as chat:
        assert '"price":"19.99"' in await chat.result("menu")


@pytest.mark.parametrize(
    ("encoding", "content_type", "declaration"),
    [
        ("latin-1", "application/xml", '<?xml version="1.0" encoding="ISO-8859-1"?>'),
        ("cp1252", "text/xml; charset=iso-8859-1", ""),
        ("utf-16", "application/xml", '<?xml version="1.0" encoding="UTF-16"?>'),
        ("utf-8", "text/plain", '<?xml version="1.0" encoding="UTF-16"?>'),
    ],
)
async def test_xml_is_data_in_its_declared_encoding(tmp_path, encoding, content_type, declaration):
    xml = f'{declaration}<products><product id="007"><name>Crème</name><cost>1</cost></product></products>'
    endpoints = [endpoint("menu", "GET /menu", answering(xml.encode(encoding), 200, content_type))]
    async with shop(tmp_path, endpoints, 'public = ["*"]\noperations.menu.fields = ["id", "name"]') as chat:
        assert '[{"id":"007","name":"Crème"}]' in await chat.result("menu")


async def test_arguments_are_sent_as_their_declared_types(tmp_path):
    body = {"lines": {"type": "array", "items": record(count=WHOLE, sku=TEXT)}, "tip": {"format": "int32"}}
    async with shop(tmp_path, [endpoint("order", "POST /orders", body=body)], WAIVED) as chat:
        await chat.do("order", {"lines": '[{"count": "2", "sku": 7}]', "tip": "3"})
        assert "not of type 'integer'" in await chat.result("order", {"tip": "three"})
    assert [seen.body for seen in chat.seen] == [{"lines": [{"count": 2, "sku": "7"}], "tip": 3}]


MODULE = f"""
from langchain_core.tools import tool

@tool
def reserve(how: str):
    "Reserve one."
    if how == "crash":
        raise RuntimeError("{SQL}")
    return {{"refuse": {{"ok": False, "error": "None left"}}, "no": False, "hedge": "Maybe", "fine": "Welcome!"}}[how]
"""


@pytest.mark.parametrize(
    ("how", "start"), [("refuse", "❌"), ("no", "❌"), ("hedge", "⚠️"), ("crash", "⚠️"), ("fine", "✅")]
)
async def test_a_modules_write_is_judged_as_an_apis_is(tmp_path, how, start):
    (tmp_path / "mine.py").write_text(MODULE)
    table = '[tools]\nmodules = ["mine.py"]\noptions.reserve.write = true\n'
    async with shop(tmp_path, [endpoint("menu", "GET /menu")], table) as chat:
        await chat.do("reserve", {"how": how})
        said = (await chat.say("yes")).settled.text
    assert said.startswith(start) and "bob@" not in said and ("None left" in said) == (how == "refuse")
