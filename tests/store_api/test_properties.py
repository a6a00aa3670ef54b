"""Whatever a store or a document holds, the result is sound and its cost grows no faster than its size."""

import asyncio
import json
from decimal import Decimal
from xml.sax.saxutils import escape

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from store_api.decode import decoded
from store_api.errors import RequestError
from store_api.minor_units import with_named_units, with_stated_units
from store_api.openapi.paths import check_unambiguous
from store_api.openapi.request import build_request
from store_api.openapi.schema import accepted_schema, object_schema
from store_api.parse import parse_json, parse_yaml
from store_api.parse_xml import parse_xml
from store_api.reasons import reason_in
from store_api.text import plain_text, without_addresses
from store_api.verdict import Asked, Verdict, is_only_an_error, verdict_on
from tests.linear import Run, assert_linear, fewer_examples, runs_of
from tests.store_api.documents import api_from

SERVER = "http://127.0.0.1:1"
PIECES = ("@", "a", "A", "1", " ", ".", "/", "<", ">", "<a ", "<!--", "<script>", "&", "\\", "{", "*", ")", '"', "not ")
REPLY_KEYS = (
    *("id", "success", "ok", "status", "code", "message", "error", "errors", "data", "result", "level", "loc"),
    *("price", "amount", "price_cents", "currency", "currency_minor_unit", "precision", "divisor", "fractionDigits"),
)
SCHEMA_KEYS = (
    *("type", "format", "properties", "items", "required", "enum", "const", "default", "pattern", "minimum", "a"),
    *("allOf", "oneOf", "anyOf", "$ref", "nullable", "additionalProperties", "description", "example", "maxLength"),
)


def json_of(keys, words):
    leaves = st.none() | st.booleans() | st.integers(-2, 600) | st.sampled_from(words) | st.text(max_size=8)
    return st.recursive(
        leaves, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(keys), inner, max_size=4)
    )


REPLIES = json_of(REPLY_KEYS, ("USD", "1999", "failed", "ok", "Sold out", "bob@example.com", "see https://x.test/a"))
SCHEMAS = json_of(SCHEMA_KEYS, ("object", "array", "integer", "string", "int32", "a", "#/components/schemas/A", "("))


def read_reply(body):
    data = with_named_units(with_stated_units(body))
    return verdict_on(body, Asked(), words_must_confirm=True), is_only_an_error(body), reason_in(body), data


@given(REPLIES)
def test_any_reply_is_read_and_its_reason_holds_no_email_or_address(body):
    _, _, reason, data = read_reply(body)
    assert "bob@" not in reason and "x.test" not in reason
    assert parse_json(json.dumps(data, allow_nan=False)) == data


@given(
    st.dictionaries(st.sampled_from(REPLY_KEYS), REPLIES),
    st.sampled_from([{"success": False}, {"ok": "false"}, {"errors": ["Gone"]}, {"data": {"error": "Gone"}}]),
)
def test_a_refusal_is_never_done_whatever_stands_beside_it(rest, refusal):
    assert verdict_on(rest | refusal, Asked(), words_must_confirm=True) is not Verdict.DONE


@given(st.integers(-(10**15), 10**15), st.integers(0, 4))
def test_minor_units_are_converted_exactly_and_once(amount, decimals):
    data = with_stated_units({"price": str(amount), "currency_minor_unit": decimals})
    assert Decimal(data["price"]) * 10**decimals == amount and with_stated_units(data) == data


@given(
    st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=6), st.sampled_from(["utf-8", "utf-16", "koi8-r"])
)
def test_xml_gives_back_its_text_in_any_encoding(text, encoding):
    xml = f'<?xml version="1.0" encoding="{encoding}"?><item><name>{escape(text)}</name></item>'
    assert parse_xml(decoded(xml.encode(encoding, "xmlcharrefreplace"))) == {"name": text}


@given(st.binary(), st.sampled_from([None, "utf8mb4", "hex", "idna", "utf-16", "shift_jis", "a\0b"]))
def test_any_bytes_become_text(body, charset):
    assert decoded(decoded(body, charset).encode("utf-8-sig")) == decoded(body, charset)


@fewer_examples
@given(runs_of(*PIECES))
def test_a_stores_text_costs_linear_time(make):
    def work(text):
        for body in (text, {"message": text, "status": text}, {text: 1, "currency": "USD"}):
            read_reply(body)
        return without_addresses(plain_text(text)), parse_json(json.dumps([text, 10**30]))

    assert_linear(work, make)


@pytest.mark.parametrize("item", ["<a>1</a>", '<a b="1"><c/></a>', "text<a/>"])
def test_xml_costs_linear_time(item):
    assert_linear(lambda xml: read_reply(parse_xml(xml)), Run("<all>", item, "</all>"))


def document_with(schema, name="a", path="/things"):
    operation = {
        "operationId": name,
        "description": name,
        "parameters": [{"name": name, "in": "query", "schema": schema}],
        "requestBody": {"content": {"application/json": {"schema": schema}}},
    }
    return {"openapi": "3.1.0", "paths": {path: {"post": operation}}, "components": {"schemas": {"A": schema}}}


def schemas_in(document):
    [operation] = asyncio.run(api_from(json.loads(json.dumps(document)), SERVER)).operations
    return object_schema(operation.arguments), accepted_schema(operation.arguments)


@given(SCHEMAS)
def test_any_schema_becomes_a_valid_one_that_stands_alone(schema):
    for made in schemas_in(document_with(schema)):
        Draft202012Validator.check_schema(made)
        assert "$ref" not in made["properties"].get("a", {})


@given(json_of(SCHEMA_KEYS, ("a",)).filter(lambda data: json.dumps(data).isascii() and "\\" not in json.dumps(data)))
def test_yaml_gives_back_what_was_written(data):
    assert parse_yaml(yaml.safe_dump(data, default_style=None, width=10**6), 10**6) == data


@fewer_examples
@given(runs_of(*PIECES, "pwdconfirm", "[", "]("))
def test_a_documents_text_costs_linear_time(make):
    def work(text):
        return schemas_in(document_with({"type": "string", "description": text, "pattern": text}, text, f"/{text}"))

    assert_linear(work, make, size=500)


@pytest.mark.parametrize(
    "make",
    [
        lambda size: {"oneOf": [{"oneOf": [{"const": at}, {"const": -at}]} for at in range(size)]},
        lambda size: {"allOf": [{"properties": {f"f{at}": {}}} for at in range(size)]},
        lambda size: {"properties": {f"f{at}": {"$ref": "#/components/schemas/A"} for at in range(size)}},
        lambda size: {"enum": list(range(size))},
    ],
)
def test_a_wide_schema_costs_linear_time(make):
    assert_linear(lambda schema: schemas_in(document_with(schema)), make, size=100)


def test_a_path_value_costs_linear_time_and_cannot_pose_as_another_operation():
    paths = {path: {"get": {}} for path in ("/files/{id}", "/files/{name}.{size}.{kind}/raw")}
    operations = asyncio.run(api_from({"paths": paths}, SERVER)).operations

    def send(value):
        check_unambiguous(build_request(operations[0], {"id": value}).url, operations[0], operations)

    assert_linear(send, Run("a", ".a"))
    with pytest.raises(RequestError, match="another operation"):
        send("a.b.c.d/raw")
