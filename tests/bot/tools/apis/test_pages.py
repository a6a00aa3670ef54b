import json

import pytest
from aiohttp import web

from bot.tools.apis.fields import only, tree_of
from bot.tools.apis.select import select
from bot.tools.tool import ToolError
from tests.fakes.stores.anything import TEXT, WHOLE, endpoint, shop

ITEMS = [{"id": n, "price": 0.1} for n in range(25)]


def by_link(seen):
    start = int(seen.query.get("from", 0))
    link = {"Link": f'<https://shop.test/other?from={start + 10}&status=draft>; rel="next"'} if start < 20 else {}
    return web.json_response({"items": ITEMS[start : start + 10]}, headers=link)


def by_cursor(seen):
    start = int(seen.query.get("cursor", 0))
    return {"items": ITEMS[start : start + 10], "meta": {"next_cursor": str(start + 10) if start < 20 else None}}


def by_last_id(seen):
    start = int(seen.query.get("starting_after", -1)) + 1
    return {"items": ITEMS[start : start + 10], "has_more": start < 20}


def by_offset(seen):
    if int(seen.query.get("limit", 10)) > 10:
        return web.json_response({"error": "limit is at most 10"}, status=400)
    return {"items": ITEMS[int(seen.query.get("offset", 0)) :][:10], "total": 25}


def by_number_with_no_hint(seen):
    return {"items": ITEMS[(int(seen.query.get("page", 1)) - 1) * 10 :][:10]}


STYLES = [
    (by_link, {"from": WHOLE}),
    (by_cursor, {"cursor": TEXT}),
    (by_last_id, {"starting_after": TEXT}),
    (by_offset, {"offset": WHOLE, "limit": WHOLE}),
    (by_number_with_no_hint, {"page": WHOLE, "limit": WHOLE}),
]
LISTS = [endpoint(f.__name__, f"GET /{f.__name__}", f, query=query | {"status": TEXT}) for f, query in STYLES]
TABLE = 'public = ["*"]\nbind = { status = "publish" }\n'


async def test_each_style_of_paging_gives_the_next_page_and_a_whole_sum(tmp_path):
    async with shop(tmp_path, LISTS, TABLE) as chat:
        for name in chat.tools:
            assert "more pages" in await chat.result(name), name
            assert json.loads(await chat.result(name, {"_page": 3}))["items"] == ITEMS[20:], name
            assert await chat.result(name, {"_all_pages": True, "_select": "sum(items[].price)"}) == "2.5", name
    assert {each.query["status"] for each in chat.seen} == {"publish"}


@pytest.mark.parametrize("count", [{"totalPages": 3}, {"totalElements": 25}])
async def test_pages_that_are_numbered_from_zero_end_at_the_last(tmp_path, count):
    def from_zero(seen):
        return {"content": ITEMS[int(seen.query.get("page", 0)) * 10 :][:10]} | count

    query = {"page": WHOLE | {"default": 0}, "limit": WHOLE | {"default": 10}}
    async with shop(tmp_path, [endpoint("items", "GET /items", from_zero, query=query)], 'public = ["*"]') as chat:
        assert "more pages" in await chat.result("items", {"page": 1})
        assert "more pages" not in await chat.result("items", {"page": 2})


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("field", ["number", "page", "currentPage"])
@pytest.mark.parametrize("count", [{"totalPages": 3}, {"totalElements": 25}, {}])
async def test_a_reply_tells_where_pages_start_if_the_document_does_not(tmp_path, first, field, count):
    def numbered(seen):
        number = int(seen.query.get("page", first))
        return {"content": ITEMS[(number - first) * 10 :][:10], field: number} | count

    listing = endpoint("items", "GET /items", numbered, query={"page": WHOLE})
    async with shop(tmp_path, [listing], 'public = ["*"]') as chat:
        assert "more pages" in await chat.result("items")
        assert json.loads(await chat.result("items", {"_page": 3}))["content"] == ITEMS[20:]
        assert await chat.result("items", {"_all_pages": True, "_select": "length(content)"}) == "25"


async def test_the_settings_tell_where_pages_start_if_nothing_else_does(tmp_path):
    def from_zero(seen):
        return ITEMS[int(seen.query.get("page", 0)) * 10 :][:10]

    table = 'public = ["*"]\noperations.items.arguments.page = { type = "integer", in = "query", default = 0 }'
    async with shop(tmp_path, [endpoint("items", "GET /items", from_zero, query={"page": WHOLE})], table) as chat:
        assert await chat.result("items", {"_all_pages": True, "_select": "length(@)"}) == "25"


async def test_a_count_that_stops_at_the_page_limit_says_so(tmp_path):
    async with shop(tmp_path, LISTS, TABLE + "pages = 2") as chat:
        result = await chat.result("by_offset", {"_all_pages": True, "_select": "length(items)"})
    assert result == "20\nThis covers only 20 of 25 items: there are more pages."


async def test_the_extra_arguments_are_offered_only_once_a_result_was_partial(tmp_path):
    async with shop(tmp_path, [*LISTS[:1], endpoint("few", "GET /few", ITEMS[:2])], TABLE) as chat:
        await chat.do("few")
        await chat.do("by_link")
    offered = [[name for name, tool in each.tools.items() if "_select" in str(tool)] for each in chat.model.requests]
    assert "few" not in offered[1] and offered[-1] == ["by_link"]
    assert "_select" not in str([tool.parameters for tool in chat.tools.values()])


@pytest.mark.parametrize(
    "expression",
    [
        "'https://evil.test/a.png'",
        '{"https://evil.test/": @}',
        "join(name, [name, name])",
        "[@,@]|" * 60 + "@",
        "a[",
        "sum(name)",
        "(" * 499,
    ],
)
def test_a_selection_can_neither_make_data_up_nor_blow_up(expression):
    with pytest.raises(ToolError):
        select(expression, {"name": "Kite"})


def test_a_selection_can_filter_by_a_literal():
    assert select("[?id>`22` && contains(to_string(id), '4')].{n: id}", ITEMS) == [{"n": 24}]


KITE, SHOWN = {"name": "Kite", "total": 5, "cost": 3}, {"name": "Kite", "total": 5}


@pytest.mark.parametrize(
    ("data", "names", "left"),
    [
        ([KITE, "stray"], "name total", [SHOWN]),
        ({"total": 1, "orders": [KITE], "buyer": {"name": "Ann"}}, "name total", {"orders": [SHOWN]}),
        ({"data": {"order": KITE}}, "name total", {"data": {"order": SHOWN}}),
        ({"orders": [], "debug": "x"}, "name", {"orders": []}),
        ({"orders": [KITE], "count": 1}, "orders.name count", {"orders": [{"name": "Kite"}], "count": 1}),
        ({"id": 1, "buyer": {"name": "Ann"}}, "name", {}),
        ({"buyer": "Ann, 1 Main Street"}, "buyer.name", {"buyer": None}),
        ("plain text", "name", None),
    ],
)
def test_fields_are_found_in_any_wrapper_and_all_else_is_dropped(data, names, left):
    assert only(data, tree_of(names.split())) == left
