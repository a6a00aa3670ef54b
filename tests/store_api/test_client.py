import asyncio
import gzip
import time
from urllib.parse import parse_qs

import pytest
from aiohttp import web

from store_api.errors import DocumentError, NoAnswer, RequestError
from store_api.openapi.auth import Auth
from store_api.openapi.client import Client
from store_api.pool import CONNECTIONS
from tests.store_api.documents import api_from, document, parameter, recording, says, store

READ, WRITE = 0, 1
NOW = {"Retry-After": "0"}
OK = says({"ok": True})


def shop_with(**schemes):
    item = {"get": {"parameters": [parameter("ids", explode=False)]}, "put": {}}
    return document({"/things": item}, components={"securitySchemes": schemes})


async def hangs_up(request):
    request.transport.abort()
    return web.Response()


async def stalls(request):
    await asyncio.sleep(30)


@pytest.mark.parametrize("failure", [says(status=429, headers=NOW), says(status=503, headers=NOW), hangs_up])
async def test_a_read_is_tried_three_times(failure):
    async with store(shop_with(), failure, failure, OK, failure) as shop:
        assert (await shop.send()).data == {"ok": True}
        with pytest.raises(RequestError):
            await shop.send()
        assert len(shop.seen) == 6


async def test_retry_after_is_waited_out_unless_it_is_long():
    later = says(status=429, headers={"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"})
    async with store(shop_with(), says(status=429, headers={"Retry-After": "0.5"}), OK, later) as shop:
        started = time.monotonic()
        await shop.send()
        assert time.monotonic() - started >= 0.5
        with pytest.raises(RequestError, match="429"):
            await shop.send()
        assert len(shop.seen) == 3


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        (hangs_up, NoAnswer),
        (stalls, NoAnswer),
        (says(status=503, headers=NOW), NoAnswer),
        (says(text="<html>Oops</html>", content_type="text/html"), NoAnswer),
        (says(status=302, headers={"Location": "/login"}), NoAnswer),
        (says(status=307, headers={"Location": "/things/"}), RequestError),
        (says(status=429, headers=NOW), RequestError),
        (says(status=422), RequestError),
    ],
)
async def test_a_write_is_sent_once_and_its_error_tells_whether_it_may_have_counted(answer, error):
    async with store(shop_with(), OK, answer, timeout=1) as shop:
        await shop.send()  # aiohttp repeats a PUT that fails on a connection that it has used before
        with pytest.raises(error):
            await shop.send(index=WRITE, idempotency_key="k1")
        assert [each.headers.get("Idempotency-Key") for each in shop.seen] == [None, "k1"]


async def test_a_get_that_the_operator_calls_a_write_is_not_retried():
    async with store(shop_with(), hangs_up) as shop:
        with pytest.raises(NoAnswer):
            await shop.send(write=True)
        assert len(shop.seen) == 1


async def test_a_write_to_a_store_that_is_down_never_left():
    async with recording() as gone:
        api = await api_from(shop_with(), gone.url)
    async with Client(api) as client:
        with pytest.raises(RequestError, match="cannot be reached"):
            await client.send(api.operations[WRITE], {})


async def test_see_other_after_a_write_is_read():
    async with store(shop_with(), says(status=303, headers={"Location": "/orders/7"}), says({"id": 7})) as shop:
        assert (await shop.send(index=WRITE)).data == {"id": 7}
        assert [(each.method, each.target) for each in shop.seen] == [("PUT", "/things"), ("GET", "/orders/7")]


async def test_redirects_stay_on_the_origin():
    async with recording() as other:
        targets = ("/moved", other.url, other.url.removeprefix("http:"))
        near, *far = (says(status=302, headers={"Location": to}) for to in targets)
        async with store(shop_with(), near, OK, *far, near) as shop:
            await shop.send()
            assert [each.target for each in shop.seen] == ["/things", "/moved"]
            for cause in ("outside", "outside", "too many"):
                with pytest.raises(RequestError, match=cause):
                    await shop.send()
        assert not other.seen


async def test_cookies_are_not_kept():
    async with store(shop_with(), says({}, headers={"Set-Cookie": "cart=ann"})) as shop:
        assert (await shop.send()).headers["set-cookie"] == "cart=ann"
        await shop.send()
        assert "Cookie" not in shop.seen[1].headers


async def endless(request):
    response = web.StreamResponse()
    await response.prepare(request)
    for _ in range(1000):
        await response.write(b" " * 10_000)
    await stalls(request)


@pytest.mark.parametrize(
    "answer", [endless, says(body=gzip.compress(b" " * 10**7), headers={"Content-Encoding": "gzip"})]
)
async def test_a_large_body_is_refused_while_it_streams(answer):
    async with store(shop_with(), answer, max_bytes=100_000) as shop:
        with pytest.raises(RequestError, match="too large"):
            await shop.send()


@pytest.mark.parametrize(
    ("content", "kind", "data"),
    [
        (b"", "application/json", None),
        (b'\xef\xbb\xbf{"a": 1}', "text/html", {"a": 1}),
        (
            rb'[NaN, 1e999, "\ud83d", 123456789012345678901]',
            "application/json",
            [None, None, "\ufffd", "123456789012345678901"],
        ),
        (b"[" + b'{"a": 1},' * 200_000 + b"2]", "application/json", [{"a": 1}] * 200_000 + [2]),
        (b"caf\xe9", "text/plain; charset=latin-1", "café"),
        (b"ok", "text/plain; charset=nonsense", "ok"),
        (b"\x89PNG\x00", "image/png", "A file of type image/png, which cannot be shown here."),
    ],
    ids=range(7),
)
async def test_a_body_becomes_clean_data(content, kind, data):
    async with store(shop_with(), says(body=content, headers={"Content-Type": kind})) as shop:
        assert (await shop.send()).data == data


@pytest.mark.parametrize(
    ("content", "kind"),
    [("<p>Closed</p>", "text/html"), ("<html>", "application/json"), ('{"a": ', "application/json")],
)
async def test_a_page_or_broken_json_is_an_error(content, kind):
    async with store(shop_with(), says(text=content, content_type=kind)) as shop:
        with pytest.raises(RequestError, match="instead of data"):
            await shop.send()


async def test_one_slow_api_holds_up_no_other():
    async with store(shop_with(), stalls) as slow, store(shop_with()) as quick:
        waiting = [asyncio.create_task(slow.send()) for _ in range(CONNECTIONS + 1)]
        while len(slow.seen) < CONNECTIONS:
            await asyncio.sleep(0.01)
        assert (await quick.send()).status == 200
        assert all(task.cancel() for task in waiting)


@pytest.mark.parametrize(
    ("place", "auth", "target", "headers"),
    [
        ("query", Auth(api_key="a&b"), "&k=a%26b", {}),
        ("header", Auth(api_key={"key": "abc"}), "", {"k": "abc"}),
        ("cookie", Auth(api_key="abc"), "", {"Cookie": "k=abc"}),
        ("header", Auth(token="abc"), "", {"Authorization": "Bearer abc"}),
        ("header", Auth(username="ann", password="pw"), "", {"Authorization": "Basic YW5uOnB3"}),
    ],
)
async def test_credentials_go_where_the_document_says(place, auth, target, headers):
    async with store(shop_with(key={"type": "apiKey", "in": place, "name": "k"}), auth=auth) as shop:
        await shop.send({"ids": [1, "a,b"]})
        assert shop.seen[0].target == f"/things?ids=1,a%2Cb{target}"
        assert {name: shop.seen[0].headers[name] for name in headers} == headers


@pytest.mark.parametrize("auth", [Auth(api_key="abc"), Auth(client_id="id")])
async def test_a_credential_with_nowhere_to_go_is_a_fault_of_set_up(auth):
    with pytest.raises(DocumentError):
        Client(await api_from(shop_with()), auth=auth)


async def test_a_users_token_replaces_the_operators_for_one_call():
    async with store(shop_with(), headers={"authorization": "Bearer operator", "X-Admin": "1"}) as shop:
        await shop.send(token="ann", headers={"x-admin": None})
        await shop.send()
        assert [(each.headers.getall("Authorization"), each.headers.get("X-Admin")) for each in shop.seen] == [
            (["Bearer ann"], None),
            (["Bearer operator"], "1"),
        ]


async def test_an_error_has_the_stores_words_without_the_credentials():
    async def echo(request):
        return web.json_response({"error": "No stock", "url": request.raw_path, **request.headers}, status=409)

    root = shop_with(key={"type": "apiKey", "in": "query", "name": "k"})
    async with store(root, echo, auth=Auth(api_key="hunter2/a"), headers={"X-Key": "hunter2b"}) as shop:
        with pytest.raises(RequestError, match="No stock") as raised:
            await shop.send(token="hunter2c")
    assert "hunter2" not in str(raised.value) and raised.value.status == 409


async def test_client_credentials_are_fetched_and_renewed_once_for_all_callers():
    issued, valid = [], set()

    async def answer(request):
        if request.path != "/token":
            header = request.headers["Authorization"]
            return web.json_response({"echo": header}, status=200 if header[7:] in valid else 401)
        form = parse_qs(await request.text())
        if "client_secret" not in form:
            return web.json_response({"error": "invalid_client"}, status=401)
        assert (form["grant_type"], form["scope"]) == (["client_credentials"], ["a b"])
        issued.append(f"access-token-{len(issued)}")
        valid.add(issued[-1])
        return web.json_response({"access_token": issued[-1], "expires_in": "3600"})

    root = shop_with(app={"type": "oauth2", "flows": {"clientCredentials": {"tokenUrl": "/token"}}})
    async with store(root, answer, auth=Auth(client_id="id", client_secret="secret", scopes=("a", "b"))) as shop:
        for count in (1, 2):
            answers = await asyncio.gather(*(shop.send() for _ in range(20)))
            assert (len(issued), {each.data["echo"] for each in answers}) == (count, {"Bearer [hidden]"})
            valid.clear()


async def test_a_write_whose_token_never_came_never_left():
    root = shop_with(app={"type": "oauth2", "flow": "application", "tokenUrl": "/token"})
    async with store(root, hangs_up, auth=Auth(client_id="id")) as shop:
        with pytest.raises(RequestError):
            await shop.send(index=WRITE)
        assert [each.target for each in shop.seen] == ["/token"]
