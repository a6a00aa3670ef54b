"""What `init` opens gives away nothing, and `doctor` fails what does."""

import json
from contextlib import asynccontextmanager

import pytest
from aiohttp import web

from adapters.cli.init import init
from bot.settings.load import parse_settings
from bot.tools.apis import open_apis
from tests.adapters.cli.test_init import returning
from tests.chat import chatting
from tests.fakes.model import call, scripted_model
from tests.fakes.server import serving
from tests.store_api.documents import NUMBER, TEXT, document, parameter, record


def many(schema):
    return {"type": "array", "items": schema}


STATE = {"type": "string", "enum": ["draft", "scheduled", "live"]}
BOOK = record(id=NUMBER, title=TEXT, state=STATE, unitCost=TEXT)
COMMENT = record(id=NUMBER, text=TEXT, approved=NUMBER, author=record(nick=TEXT, emailAddress=TEXT))
BOOKING = record(id=NUMBER, seats=NUMBER, guest=record(email=TEXT, phone=TEXT))
ID = {"parameters": [parameter("id", "path", NUMBER, required=True)]}
FILTERS = [parameter("state", schema=STATE), parameter("ids", schema=many(NUMBER))]
PATHS = {
    "/books": {"get": {"parameters": FILTERS} | returning(record(books=many(BOOK)))},
    "/books/{id}": {"get": ID | returning(record(book=BOOK))},
    "/books/{id}/editions": {"get": ID},
    "/comments": {"get": {"parameters": [parameter("q")]} | returning(many(COMMENT))},
    "/branches": {"get": returning(many(record(name=TEXT, phone=TEXT, email=TEXT)))},
    "/bookings/{id}": {"get": ID | returning(record(booking=BOOKING)), "delete": ID},
    "/invoices/{id}": {"get": ID},
    "/coupons": {"get": {}},
    "/notes": {"get": {}},
}
BOOKS = [{"id": id, "title": f"Volume {id}", "state": "live", "unitCost": "SECRET"} for id in (1, 2, 3)]
BOOKS += [{"id": 4, "title": "SECRET", "state": "draft"}, {"id": 5, "title": "SECRET", "state": "scheduled"}]
REPLIES = {
    "/comments": [
        {"id": 1, "text": "Gripping", "approved": 1, "author": {"nick": "Bo", "emailAddress": "SECRET@example.com"}},
        {"id": 2, "text": "SECRET", "approved": 0},
    ],
    "/branches": [{"name": "Quay", "phone": "555 0100", "email": "quay@example.com"}],
    "/bookings/7": {"booking": {"id": 7, "seats": 12, "guest": {"email": "ann@example.com", "phone": "SECRET"}}},
    "/notes": [{"id": 1, "by": "SECRET@example.com"}],
} | {f"/books/{each['id']}": {"book": each} for each in BOOKS}


async def answer(request):
    """As PHP does, it keeps only the last of a repeated key."""
    ids = request.query.getall("ids[]", None) or request.query.getall("ids", [])[-1:]
    books = [each for each in BOOKS if request.query.get("state", each["state"]) == each["state"]]
    replies = REPLIES | {"/books": {"books": [each for each in books if not ids or str(each["id"]) in ids]}}
    status = 200 if request.path in replies else 404
    return web.json_response(replies.get(request.path, {}), status=status, headers={"X-Powered-By": "PHP/8.3"})


@asynccontextmanager
async def bookshop(folder, handler=answer):
    app = web.Application()
    app.router.add_route("*", "/{rest:.*}", handler)
    async with serving(app) as url:
        (folder / "api.json").write_text(json.dumps(document(PATHS, servers=[{"url": url}])))
        yield


async def initialised(folder, *public):
    path = folder / "config.toml"
    await init(str(folder / "api.json"), path=path, yes=True, force=False, public=list(public), base_url=None)
    return path.read_text()


async def faults(folder, config):
    async with open_apis(parse_settings(config, folder, {})) as apis:
        return [text for ok, text in await apis.check() if not ok]


async def test_what_init_opens_shows_a_customer_what_is_public_and_nothing_else(tmp_path):
    async with bookshop(tmp_path), scripted_model() as model:
        config = await initialised(tmp_path, "* /b*", "GET /co*", "GET /invoices/{id}")
        assert await faults(tmp_path, config) == []
        async with chatting(tmp_path, config + model.config) as chat:
            tools = {tool.label: tool.name for tool in chat.bot.apis.tools if tool.public}
            assert set(tools) == {
                f"GET /{each}" for each in ("books", "books/{id}", "comments", "branches", "bookings/{id}")
            }

            async def result(label, **arguments):
                model.script = [call(tools[label], **arguments), "Done."]
                reply = await chat.say("look it up", user=f"user{len(model.requests)}")
                return "".join(model.requests[-1].results) + reply.text

            assert (await result("GET /books", ids=[1, 2, 3, 4])).count("Volume") == 3
            assert "Volume 2" in await result("GET /books/{id}", id=2)
            assert "found nothing" in await result("GET /books/{id}", id=4)
            assert "found nothing" in await result("GET /books/{id}", id=5)
            assert "Gripping" in await result("GET /comments")
            assert "Gripping" not in await result("GET /comments", q="ann@example.com")
            assert "555 0100" in await result("GET /branches")
            assert "seats" not in await result("GET /bookings/{id}", id=7, email="eve@example.com")
            assert "seats" in await result("GET /bookings/{id}", id=7, email="ann@example.com")
        assert not any("SECRET" in request.text for request in model.requests)


@pytest.mark.parametrize(
    ("label", "settings", "fault"),
    [
        ("GET /books", "", "books.state is draft"),
        ("GET /books", "bind = { ids = 1 }", "lets anyone ask for what is not published"),
        ("GET /books", 'bind = { state = "live" }', ""),
        ("GET /books", 'where = { "books.state" = { not = ["Draft", "scheduled"] } }', ""),
        ("GET /books", 'where = { state = "live" }', "books.state is draft"),
        ("GET /books/{id}", 'fields = ["title"]', "book.state is draft"),
        ("GET /books/{id}/editions", "", "unpublished records"),
        ("GET /comments", "where = { approved = true }", "author.emailAddress"),
        ("GET /comments", 'where = { approved = true }\nfields = ["author.emailAddress"]', "author.emailAddress"),
        ("GET /comments", 'fields = ["text"]', "approved is 0"),
        ("GET /branches", "", ""),
        ("GET /bookings/{id}", "", "other people's records (booking.guest.email"),
        ("GET /bookings/{id}", 'fields = ["seats", "guest"]', "booking.guest.phone"),
        ("GET /invoices/{id}", "", "other people's records"),
        ("GET /notes", "", "people's details (by)"),
    ],
)
async def test_doctor_fails_a_public_read_that_gives_too_much(tmp_path, label, settings, fault):
    config = f'[apis.shop]\nspec = "api.json"\npublic = ["{label}"]\n[apis.shop.operations."{label}"]\n{settings}'
    async with bookshop(tmp_path):
        found = await faults(tmp_path, config)
    assert [fault in each for each in found] == ([True] if fault else []), found
    assert "SECRET" not in str(found)


@pytest.mark.parametrize("status", [400, 401, 403, 422])
async def test_doctor_gives_a_refusal_in_the_stores_own_words(tmp_path, status):
    async def refuse(request):
        return web.json_response({"message": "The header x-channel is required"}, status=status)

    async with bookshop(tmp_path, refuse):
        [fault] = await faults(tmp_path, '[apis.shop]\nspec = "api.json"\npublic = ["GET /branches"]')
    assert "x-channel is required" in fault and "base_url" not in fault
