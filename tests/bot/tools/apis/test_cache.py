import asyncio
from types import SimpleNamespace

import pytest
from aiohttp import web
from multidict import CIMultiDict

from bot.domain.incoming import User
from bot.tools.apis.cache import fresh_for
from bot.tools.tool import Request, Skipped, ToolError
from tests.chat import chatting
from tests.fakes.stores.anything import TEXT, endpoint, shop

NOON = "Mon, 01 Jan 2024 12:00:00 GMT"


@pytest.mark.parametrize(
    ("headers", "shared", "personal"),
    [
        ({}, 0, 0),
        ({"cache-control": "Max-Age=60", "age": "20"}, 40, 40),
        ({"Cache-Control": "private, max-age=60"}, 0, 60),
        ({"Cache-Control": "max-age=60, s-maxage=5"}, 5, 60),
        ({"Cache-Control": "max-age=60, no-store"}, 0, 0),
        ({"Date": NOON, "Expires": NOON.replace("00:00", "01:00")}, 60, 60),
        ({"Date": NOON, "Expires": "0"}, 0, 0),
    ],
)
def test_headers_say_how_long_a_read_may_be_reused(headers, shared, personal):
    assert [fresh_for(CIMultiDict(headers), each) for each in (False, True)] == [shared, personal]


def read(chat, tool, user="ann", prefetch=False, likeliest=False):
    conversation = SimpleNamespace(user=User(user), storage=chat.bot.storage)
    return chat.tools[tool].run(Request({}, conversation, "", prefetch, likeliest))


async def test_a_read_is_reused_only_as_allowed_for_one_identity_and_until_any_process_writes(tmp_path):
    def counted(**headers):
        numbers = iter(range(100))
        return lambda _: web.json_response(next(numbers), headers=headers)

    endpoints = [
        endpoint("stock", "GET /stock", counted()),
        endpoint("hours", "GET /hours", counted()),
        endpoint("points", "GET /points", counted(**{"Cache-Control": "public, max-age=60"}), query={"who": TEXT}),
        endpoint("buy", "POST /buy"),
    ]
    table = 'public = ["buy"]\nbind = { who = "{user.id}" }\noperations.hours.cache_seconds = 60'
    async with shop(tmp_path, endpoints, table) as chat:

        async def numbers(tool, *users):
            return [(await read(chat, tool, user)).data for user in users]

        assert await numbers("stock", "ann", "ann") == [0, 1]
        assert await numbers("hours", "ann", "bo") == [0, 0]
        assert await numbers("points", "ann", "bo", "ann") == [0, 1, 0]
        async with chatting(tmp_path, chat.config) as other:
            await other.say('[["buy", {}]]')
            await other.say("yes")
        assert await numbers("hours", "ann") + await numbers("points", "ann") == [1, 2]


async def test_equal_prefetches_share_a_request_and_a_failing_read_gets_a_rest(tmp_path):
    endpoints = [endpoint("menu", "GET /menu"), endpoint("broken", "GET /broken", lambda _: web.Response(status=503))]
    async with shop(tmp_path, endpoints, "") as chat:
        outputs = await asyncio.gather(*(read(chat, "menu", f"user {n}", prefetch=True) for n in range(50)))
        assert [output.data for output in outputs] == [{"ok": True}] * 50
        for _ in range(5):
            with pytest.raises(ToolError):
                await read(chat, "broken", prefetch=True)
        assert [each.label for each in chat.seen] == ["GET /menu", "GET /broken"]
        with pytest.raises(ToolError, match="can't answer"):
            await read(chat, "broken")


async def test_a_huge_read_is_fetched_ahead_only_when_it_is_the_likeliest(tmp_path):
    async with shop(
        tmp_path, [endpoint("stock", "GET /stock", lambda _: web.json_response(["x" * 300_000]))], ""
    ) as chat:
        await read(chat, "stock", prefetch=True)
        with pytest.raises(Skipped):
            await read(chat, "stock", prefetch=True)
        await read(chat, "stock", prefetch=True, likeliest=True)
    assert len(chat.seen) == 2
