import json

import pytest
from aiohttp import web

from store_api.errors import DocumentError, RequestError
from store_api.openapi.document import MOST_BYTES
from store_api.openapi.endpoints import Endpoint, describe_api
from store_api.openapi.load import load_api
from store_api.openapi.request import build_request
from store_api.openapi.schema import object_schema
from tests.store_api.documents import NUMBER, TEXT, api_from, body, document, parameter, record, recording, ref, says

YAML = """\
openapi: 3.0
info: {title: Café, version: 2024-01-05}
x-common: &common {in: query, required: True}
paths:
  /things:
    get:
      parameters:
        - {<<: *common, name: on, schema: {type: string, enum: [on, no, 012, 1.10, 12:30, True, 7, 2024-01-05]}}
        - {name: since, in: query, schema: {type: string, format: date, default: 2024-01-05}}
        - {name: price, in: query, schema: {type: number, minimum: 0.50, maximum: 1e3, default: 9.90}}
        - {name: gift, in: query, schema: {type: boolean, default: False}}
      responses:
        200:
          content: {application/json: {schema: {properties: {404: {}, no: {}}}}}
"""


async def from_text(tmp_path, text, name="api.yaml"):
    (tmp_path / name).write_bytes(text.encode())
    return await load_api(tmp_path / name)


def properties(api):
    return object_schema(api.operations[0].arguments)["properties"]


@pytest.mark.parametrize("text", [YAML, "\ufeff" + YAML.replace("\n", "\r\n"), f"---\n\n{YAML}# \x92\n---\nmore: 1"])
async def test_yaml_is_read_as_its_author_meant(tmp_path, text):
    api = await from_text(tmp_path, text)
    assert api.title == "Café"
    assert properties(api) == {
        "on": {"type": "string", "enum": ["on", "no", "012", "1.10", "12:30", "True", "7", "2024-01-05"]},
        "since": {"type": "string", "format": "date", "default": "2024-01-05"},
        "price": {"type": "number", "minimum": 0.5, "maximum": 1000, "default": 9.9},
        "gift": {"type": "boolean", "default": False},
    }
    assert [each.name for each in api.operations[0].arguments if each.required] == ["on"]
    assert api.operations[0].response_fields == ("404", "no")


async def test_half_a_surrogate_pair_and_nan_do_not_get_in(tmp_path):
    text = r'{"openapi": "3.1.0", "info": {"title": "a\ud83d \ud83d\ude00 \\ud83d", "x": NaN}, "paths": {}}'
    assert (await from_text(tmp_path, text)).title == "a\ufffd \U0001f600 \\ud83d"


BOMB = "openapi: 3.0.0\na0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BOMB, "aliases expand"),
        ("[" * 100_000, "nest"),
        ('{"a":' * 100_000, "nested too deeply"),
        ("openapi: 3.0.0\npaths: [unclosed", "line 2"),
        ("<html><body>Our API</body></html>", "not an OpenAPI document"),
        ("", "not an OpenAPI document"),
        ("swagger: '1.2'", "Convert it"),
    ],
    ids=range(7),
)
async def test_a_bad_document_is_refused_in_one_line(tmp_path, text, cause):
    with pytest.raises(DocumentError, match=cause) as raised:
        await from_text(tmp_path, text)
    assert "\n" not in str(raised.value)


async def test_a_missing_or_oversized_file_is_refused(tmp_path):
    with pytest.raises(DocumentError, match="no such file"):
        await load_api(tmp_path / "api.json")
    with (tmp_path / "api.json").open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    with pytest.raises(DocumentError, match="64 MB"):
        await load_api(tmp_path / "api.json")


async def test_a_failed_download_names_no_credential():
    async with recording(says(status=404)) as host:
        with pytest.raises(DocumentError, match="answered 404") as raised:
            await load_api(host.url.replace("//", "//ann:hunter2@") + "/api.json?key=hunter2")
    assert "hunter2" not in str(raised.value)


async def test_references_are_followed_through_chains_pointers_and_files(tmp_path):
    (tmp_path / "my parts").mkdir()
    (tmp_path / "my parts/item.yaml").write_text("post: {requestBody: {$ref: '../api.json#/x-bodies/0'}}")
    (tmp_path / "my parts/size.yaml").write_text("Size: {$ref: '#/Real'}\nReal: {type: integer}")
    thing = record(size={"$ref": "my%20parts/size.yaml#/Size"}, q={"$ref": "#/paths/~1b~1%7Bq%7D/parameters/0/schema"})
    paths = {"/a": {"$ref": "my parts/item.yaml"}, "/b/{q}": {"parameters": [parameter("q", "path")]}}
    root = document(paths, {"A": ref("B"), "B": thing}) | {"x-bodies": [body(ref("A"))["requestBody"]]}
    api = await from_text(tmp_path, json.dumps(root), "api.json")
    assert properties(api) == {"size": NUMBER, "q": TEXT}


async def test_a_dangling_reference_is_a_warning_only_where_an_operation_uses_it():
    quiet = {"x-policy": {"$ref": "gone.yaml"}, "parameters": [parameter("q", example={"$ref": "#/nowhere"})]}
    paths = {"/a": {"post": body(record(lost=ref("Gone"), loop=ref("Loop"), name=TEXT))}, "/b": {"get": quiet}}
    api = await api_from(document(paths, {"Unused": ref("AlsoGone"), "Loop": ref("Loop")}))
    assert properties(api) == {"lost": {}, "loop": {}, "name": TEXT}
    assert [each for each in api.warnings if "$ref" in each] == [
        "/a: the $ref '#/components/schemas/Gone' is left out: it points at nothing."
    ]


async def test_a_downloaded_document_reaches_its_own_host_and_nothing_else(tmp_path):
    (tmp_path / "local.json").write_text('{"description": "private"}')
    async with recording(says(NUMBER)) as other:
        targets = {"near": "near.json", "far": f"{other.url}/far.json", "moved": "moved.json"}
        targets["local"] = (tmp_path / "local.json").as_uri()
        root = document({"/a": {"post": body(record(**{name: {"$ref": to} for name, to in targets.items()}))}})

        async def files(request):
            if request.path == "/docs/moved.json":
                raise web.HTTPFound(f"{other.url}/far.json")
            return web.json_response({"/docs/api.json": root, "/docs/near.json": TEXT}[request.path])

        async with recording(files) as host:
            api = await load_api(f"{host.url}/docs/api.json")
        assert properties(api) == {"near": TEXT, "far": {}, "moved": {}, "local": {}}
        assert len(api.warnings) == 3
        assert properties(await from_text(tmp_path, json.dumps(root)))["far"] == {}
        assert not other.seen


async def test_headers_go_with_a_download_only_to_the_apis_own_origin():
    async with (
        recording(says(document({}))) as other,
        recording(says(status=302, headers={"Location": other.url})) as home,
    ):
        await load_api(f"{home.url}/api.json", home.url, {"X-Key": "k"})
    assert [each.headers.get("X-Key") for each in home.seen + other.seen] == ["k", None]


async def test_names_are_valid_unique_and_stable():
    ids = ["a.b", "a_b", "twice", "twice", "x" * 90, "x" * 89 + "y", None, "café list", "商品", 7, "keep-me_"]
    paths = {f"/p{n}/{{id}}": {"get": {"operationId": each}} for n, each in enumerate(ids)}
    names = [each.name for each in (await api_from(document(paths))).operations]
    assert len(set(names)) == len(ids) and max(map(len, names)) == 64
    assert names[1:3] + names[6:] == ["a_b", "twice", "get_p6_id", "cafe_list", "get_p8_id", "7", "keep-me_"]
    later = await api_from(document({"/new": {"get": {}}} | paths))
    assert [each.name for each in later.operations[1:]] == names


@pytest.mark.parametrize(
    ("root", "server"),
    [
        (
            {
                "servers": [
                    {"url": "https://{r}.shop.test/v{v}", "variables": {"r": {"enum": ["eu"]}, "v": {"default": 2}}}
                ]
            },
            "https://eu.shop.test/v2",
        ),
        ({"servers": [{"url": "https://{yours}"}, {"url": "//shop.test"}]}, "https://shop.test"),
        (
            {"swagger": "2.0", "host": "shop.test", "basePath": "v1", "schemes": ["http", "https"]},
            "https://shop.test/v1",
        ),
        ({"swagger": "2.0", "host": "shop.test", "schemes": ["http"]}, "http://shop.test/"),
    ],
)
async def test_the_server_comes_from_the_document(root, server):
    assert (await api_from({"paths": {"/a": {"get": {}}}} | root)).operations[0].server == server


async def test_the_nearest_server_wins_and_base_url_replaces_all():
    item = {"servers": [{"url": "https://item.test"}], "get": {}, "put": {"servers": [{"url": "https://own.test"}]}}
    root = document({"/a": item}, servers=[{"url": "https://root.test"}])
    assert [each.server for each in (await api_from(root)).operations] == ["https://item.test", "https://own.test"]
    assert {each.server for each in (await api_from(root, "https://mine.test")).operations} == {"https://mine.test"}
    with pytest.raises(DocumentError, match="base_url"):
        await api_from(root, "mine.test")


async def test_a_relative_server_starts_at_the_document_or_asks_for_base_url():
    root = document({"/a": {"get": {}}}, servers=[{"url": "../v2"}])
    async with recording(says(root)) as host:
        assert (await load_api(f"{host.url}/docs/api.json")).operations[0].server == f"{host.url}/v2"
    api = await api_from(root)
    assert "base_url" in api.warnings[0]
    with pytest.raises(RequestError, match="base_url"):
        build_request(api.operations[0], {})


async def test_deprecated_and_unusual_methods_load():
    item = {"get": {"deprecated": True}, "query": {}, "additionalOperations": {"COPY": {}}, "x-get": {}, "put": None}
    api = await api_from(document({"/a": item, "x-note": {"get": {}}, "/b": None}))
    assert [each.method for each in api.operations] == ["GET", "QUERY", "COPY"]


async def test_security_and_idempotency_are_reported():
    flows = {"authorizationCode": {"authorizationUrl": "/login", "tokenUrl": "token", "scopes": {"read": ""}}}
    schemes = {"user": {"type": "oauth2", "flows": flows}, "key": {"type": "apiKey", "in": "query", "name": "k"}}
    post = {"security": [{"user": ["read"]}], "parameters": [parameter("X-Idempotency-Key", "header"), parameter("k")]}
    root = document({"/a": {"get": {}, "post": post}}, components={"securitySchemes": schemes}, security=[{"key": []}])
    api = await api_from(root, "https://shop.test/v1")
    read, write = api.operations
    assert (read.security, write.security) == (({"key": ()},), ({"user": ("read",)},))
    assert (read.idempotency_header, write.idempotency_header) == ("", "X-Idempotency-Key")
    assert object_schema(write.arguments)["properties"] == {}
    user = api.schemes["user"]
    assert (user.authorization_url, user.token_url) == ("https://shop.test/login", "https://shop.test/v1/token")


async def test_response_fields_pass_through_lists_and_stop_at_cycles():
    answer = {"content": {"application/json": {"schema": record(items={"type": "array", "items": ref("Album")})}}}
    schemas = {"Album": record(id=TEXT, artist=ref("Artist")), "Artist": record(name=TEXT, best=ref("Artist"))}
    api = await api_from(document({"/a": {"get": {"responses": {"200": answer}}}}, schemas))
    fields = ("items", "items.id", "items.artist", "items.artist.name", "items.artist.best")
    assert api.operations[0].response_fields == fields


def test_endpoints_stand_in_for_a_document():
    arguments = {"note": "A note", "count": {"type": "integer", "required": True}, "dry": {"in": "query"}}
    api = describe_api({"post /carts/{id}": Endpoint("addToCart", "Add", arguments)}, "https://shop.test")
    (operation,) = api.operations
    assert (operation.name, object_schema(operation.arguments)["required"]) == ("addToCart", ["id", "count"])
    request = build_request(operation, {"id": "7", "count": 2, "dry": "yes"})
    assert (str(request.url), request.body) == ("https://shop.test/carts/7?dry=yes", b'{"count":2}')
    with pytest.raises(DocumentError, match="not an endpoint"):
        describe_api({"carts": Endpoint()}, "https://shop.test")
