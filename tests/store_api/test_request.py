import json
from email import message_from_bytes
from urllib.parse import unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from store_api.errors import RequestError
from store_api.openapi.load import read_api
from store_api.openapi.request import build_request
from tests.store_api.documents import NUMBER, TEXT, api_from, body, document, parameter, record, sent, store

LIST, OBJECT = [1, "a,b"], {"k": "v", "n": 2}


@pytest.mark.parametrize(
    ("declared", "value", "query"),
    [
        ({}, False, "p=false"),
        ({}, 0, "p=0"),
        ({}, "", "p="),
        ({}, 2.0, "p=2"),
        ({}, "a&b=c+é #", "p=a%26b%3Dc%2B%C3%A9%20%23"),
        ({"allowReserved": True}, "a/b:c&d", "p=a/b:c%26d"),
        ({}, LIST, "p=1&p=a%2Cb"),
        ({}, OBJECT, "k=v&n=2"),
        ({"explode": False}, LIST, "p=1,a%2Cb"),
        ({"explode": False}, OBJECT, "p=k,v,n,2"),
        ({"style": "spaceDelimited"}, [1, 2], "p=1%202"),
        ({"style": "pipeDelimited"}, [1, 2], "p=1%7C2"),
        ({"style": "deepObject"}, {"k": [{"a": 1}], "t": [2]}, "p%5Bk%5D%5B0%5D%5Ba%5D=1&p%5Bt%5D%5B%5D=2"),
        ({"content": {"application/json": {}}}, [1], "p=%5B1%5D"),
    ],
)
async def test_query_styles(declared, value, query):
    assert (await sent({"parameters": [parameter("p") | declared]}, {"p": value})).target == f"/things?{query}"


@pytest.mark.parametrize(
    ("style", "explode", "as_list", "as_object"),
    [
        ("simple", False, "1,a%2Cb", "k,v,n,2"),
        ("simple", True, "1,a%2Cb", "k=v,n=2"),
        ("label", False, ".1,a%2Cb", ".k,v,n,2"),
        ("label", True, ".1.a%2Cb", ".k=v.n=2"),
        ("matrix", False, ";p=1,a%2Cb", ";p=k,v,n,2"),
        ("matrix", True, ";p=1;p=a%2Cb", ";k=v;n=2"),
    ],
)
async def test_path_styles(style, explode, as_list, as_object):
    operation = {"parameters": [parameter("p", "path", style=style, explode=explode)]}
    for value, expected in ((LIST, as_list), (OBJECT, as_object)):
        assert (await sent(operation, {"p": value}, path="/{p}")).target == f"/{expected}"


@pytest.mark.parametrize(
    ("form", "query"),
    [
        (None, "p=1,2"),
        ("csv", "p=1,2"),
        ("ssv", "p=1%202"),
        ("tsv", "p=1%092"),
        ("pipes", "p=1%7C2"),
        ("multi", "p=1&p=2"),
    ],
)
async def test_swaggers_collection_formats(form, query):
    declared = {"name": "p", "type": "array", "items": NUMBER, "collectionFormat": form}
    in_query = await sent({"parameters": [declared | {"in": "query"}]}, {"p": [1, 2]}, swagger="2.0")
    in_form = await sent({"parameters": [declared | {"in": "formData"}]}, {"p": [1, 2]}, "post", swagger="2.0")
    assert (in_query.target, in_form.body.decode()) == (f"/things?{query}", query)


@given(st.text("./\\?#% ;a2eé\n", max_size=6))
def test_a_path_value_stays_in_its_segment_or_is_refused(value):
    (operation,) = read_api(document({"/a/{id}/b": {"get": {}}}), "https://shop.test/v1/").operations
    try:
        url = build_request(operation, {"id": value}).url
    except RequestError:
        assert not value or "." in value
    else:
        assert [unquote(each) for each in url.raw_path_qs.split("/")] == ["", "v1", "a", value, "b"]
        assert value not in (".", "..") and not url.query_string and not url.fragment


@pytest.mark.parametrize("value", ["export", "Export", "7/notes"])
async def test_a_path_value_cannot_select_another_operation(value):
    paths = {path: {"get": {}} for path in ("/orders/{id}", "/orders/export", "/orders/{id}/notes", "/{kind}/{id}")}
    async with store(document(paths)) as shop:
        with pytest.raises(RequestError, match="another operation"):
            await shop.send({"id": value})
        await shop.send({"id": "exported"})
        assert [each.target for each in shop.seen] == ["/orders/exported"]


@pytest.mark.parametrize("key", ["customer", "_method"])
async def test_an_objects_keys_cannot_pose_as_other_arguments(key):
    operation = {"parameters": [parameter("customer"), parameter("filter", schema={"type": "object"})]}
    with pytest.raises(RequestError, match=key):
        await sent(operation, {"customer": "ann", "filter": {key: "x"}})


async def test_clashing_and_bracketed_names_are_each_sent_where_declared():
    parameters = [parameter("id", "path"), parameter("page[size]"), parameter("page_size"), parameter("$top")]
    arguments = {"id": "1", "body_id": 2, "query_page_size": "3", "page_size": "4", "top": "5"}
    seen = await sent({"parameters": parameters} | body(record(id=NUMBER)), arguments, "put", "/a/{id}")
    assert (unquote(seen.target), seen.body) == ("/a/1?page[size]=3&page_size=4&$top=5", b'{"id":2}')


async def test_headers_and_cookies_stay_text():
    operation = {"parameters": [parameter("X-Tags", "header"), parameter("a", "cookie"), parameter("b", "cookie")]}
    seen = await sent(operation, {"X-Tags": [1, 2], "a": "x; admin=1", "b": False})
    assert (seen.headers["X-Tags"], seen.headers["Cookie"]) == ("1,2", "a=x%3B%20admin=1; b=false")
    with pytest.raises(RequestError, match="line break"):
        await sent(operation, {"X-Tags": "a\r\nX-Admin: 1"})


FORM = "application/x-www-form-urlencoded"


@pytest.mark.parametrize(
    ("declared", "arguments", "content"),
    [
        (body(record(a={}, b={}, c={})), {"a": False, "b": 0, "c": ""}, b'{"a":false,"b":0,"c":""}'),
        (body(record(a=TEXT), "application/vnd.api+json"), {}, b"{}"),
        (body({"type": "array", "items": NUMBER}), {"body": [1, 2]}, b"[1,2]"),
        (body({"type": "object"}), {"body": {"any": 1}}, b'{"any":1}'),
        (body(TEXT, "text/plain"), {"body": "café"}, "café".encode()),
        (body(record(a=TEXT), "application/xml"), {"body": "<a/>"}, b"<a/>"),
        (body(record(a={}, b={}), FORM), {"a": "x y", "b": [1, 2]}, b"a=x%20y&b=1&b=2"),
        (body(record(a={}), FORM, encoding={"a": {"style": "deepObject"}}), {"a": {"k": 1}}, b"a%5Bk%5D=1"),
        (body({"type": "object"}, FORM), {"body": {"any": 1}}, b"any=1"),
    ],
)
async def test_a_body_is_encoded_as_declared(declared, arguments, content):
    seen = await sent(declared, arguments, "post")
    assert (seen.body, seen.headers["Content-Type"]) == (content, *declared["requestBody"]["content"])


async def test_a_multipart_body_has_a_part_for_each_value():
    declared = body(record(file=TEXT | {"format": "binary"}, tags={}, meta={}), "multipart/form-data")
    seen = await sent(declared, {"file": "abc", "tags": ["é", 0], "meta": {"a": 1}}, "post")
    message = message_from_bytes(f"Content-Type: {seen.headers['Content-Type']}\r\n\r\n".encode() + seen.body)
    assert [
        (part.get_param("name", header="Content-Disposition"), part.get_filename(), part.get_payload(decode=True))
        for part in message.get_payload()
    ] == [("file", "file", b"abc"), ("tags", None, "é".encode()), ("tags", None, b"0"), ("meta", None, b'{"a":1}')]


async def test_a_get_has_a_body_only_when_it_is_given_one():
    declared = {"requestBody": {"content": {"application/json": {"schema": record(q=TEXT)}}}}
    assert json.loads((await sent(declared, {"q": "x"})).body) == {"q": "x"}
    bare = await sent(declared, {})
    assert (bare.body, bare.headers.get("Content-Type")) == (b"", None)


@pytest.mark.parametrize(
    ("media_type", "arguments", "query"),
    [(FORM, {"a": "x y"}, "a=x%20y"), ("application/json", {"all": {"a": "x"}}, "%7B%22a%22%3A%22x%22%7D")],
)
async def test_a_querystring_parameter_is_the_whole_query(media_type, arguments, query):
    declared = {"name": "all", "in": "querystring", "content": {media_type: {"schema": record(a=TEXT)}}}
    assert (await sent({"parameters": [declared]}, arguments)).target == f"/things?{query}"


async def test_a_query_or_fragment_in_the_documents_path_is_respected():
    api = await api_from(document({"/a?do=find#2": {"get": {"parameters": [parameter("q")]}}}), "https://shop.test")
    assert str(build_request(api.operations[0], {"q": "x"}).url) == "https://shop.test/a?do=find&q=x"
