import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from store_api.openapi.load import read_api
from store_api.openapi.schema import accepted_schema, is_trimmed, look_up, object_schema
from tests.store_api.documents import NUMBER, TEXT, api_from, body, document, parameter, posting, record, ref


def passes(schema, value):
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema).is_valid(value)


async def test_only_true_cycles_are_cut():
    schemas = {"A": record(b=ref("B")), "B": record(a=ref("A"), n=NUMBER), "Place": record(city=TEXT)}
    arguments = await posting(record(a=ref("A"), trip=record(start=ref("Place"), end=ref("Place"))), **schemas)
    assert object_schema(arguments) == record(
        a=record(b=record(a={"type": "object"}, n=NUMBER)), trip=record(start=record(city=TEXT), end=record(city=TEXT))
    )
    assert passes(accepted_schema(arguments), {"a": {"b": {"a": {"b": {"n": 1}}}}})


async def test_path_parameters_and_an_all_of_body_are_merged():
    put = {"parameters": [parameter("q", schema=NUMBER)]} | body({"allOf": [ref("Base"), record("b", b=NUMBER)]})
    item = {"parameters": [parameter("q"), parameter("stray", "path"), parameter("Accept", "header")], "put": put}
    api = await api_from(document({"/a/{undeclared}": item}, {"Base": record("a", a=TEXT)}))
    expected = record("undeclared", "a", "b", undeclared=TEXT, q=NUMBER, a=TEXT, b=NUMBER)
    assert object_schema(api.operations[0].arguments) == expected


async def test_a_one_of_body_offers_every_field_and_requires_the_common_ones():
    post = record("kind", "street", kind={"const": "post"}, street=TEXT)
    collect = record("kind", "shop", kind={"const": "collect"}, shop=NUMBER)
    schema = object_schema(await posting({"oneOf": [post, collect]}))
    assert (list(schema["properties"]), schema["required"]) == (["kind", "street", "shop"], ["kind"])
    assert [passes(schema, {"kind": kind}) for kind in ("post", "collect", "fly")] == [True, True, False]


async def test_a_parent_that_lists_its_children_loads():
    schemas = {"Pet": record(name=TEXT) | {"oneOf": [ref("Cat"), ref("Dog")]}}
    schemas |= {"Cat": {"allOf": [ref("Pet"), record(lives=NUMBER)]}, "Dog": {"allOf": [ref("Pet"), record(bark=TEXT)]}}
    assert list(object_schema(await posting(ref("Pet"), **schemas))["properties"]) == ["name", "lives", "bark"]
    assert passes(object_schema(await posting(record(pet=ref("Pet")), **schemas)), {"pet": {"name": "x", "lives": 9}})


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ({"type": "array", "items": NUMBER}, {"type": "array", "items": NUMBER}),
        ({"type": "array"}, {"type": "array", "items": {}}),
        ({"type": "array", "enum": ["a"], "items": TEXT}, {"type": "array", "items": TEXT | {"enum": ["a"]}}),
        ({"type": "Int", "minimum": "1", "exclusiveMinimum": True}, NUMBER | {"exclusiveMinimum": 1}),
        ({"type": "integer", "enum": ["1", 2, None], "default": "2"}, NUMBER | {"enum": [1, 2], "default": 2}),
        ({"type": "integer", "enum": ["low"], "default": "none"}, TEXT | {"enum": ["low"]}),
        ({"type": "string", "pattern": "(", "maxLength": -1, "xml": {}}, TEXT),
        ({"type": "string", "pattern": "/^[a-z]+$/i"}, TEXT),
        ({"type": "string", "pattern": r"^\p{L}+$"}, TEXT),
        ({"type": ["string", "null"]}, TEXT),
        ({"anyOf": [TEXT, {"type": "null"}]}, TEXT),
        ({"type": "number", "multipleOf": 0.01}, {"type": "number"}),
        ({"type": "mixed"}, {}),
        (record(a=TEXT | {"required": True}, b=TEXT | {"required": False}), record("a", a=TEXT, b=TEXT)),
        (record("id", "a", "ghost", id=TEXT | {"readOnly": True}, a=TEXT), record("a", a=TEXT)),
        (TEXT | {"example": 7}, TEXT | {"description": 'Example: "7"'}),
    ],
)
async def test_a_sloppy_schema_is_mended(written, meant):
    assert object_schema(await posting(record(value=written))) == record(value=meant)


async def test_a_pattern_that_could_hang_the_check_is_shown_but_not_run():
    arguments = await posting(record(slow=TEXT | {"pattern": "^([a-z]+ ?)*$"}, quick=TEXT | {"pattern": "^[a-z]+$"}))
    assert not passes(object_schema(arguments), {"slow": "a!"})
    assert passes(accepted_schema(arguments), {"slow": "a!"}) and not passes(accepted_schema(arguments), {"quick": "!"})


async def test_null_passes_where_the_document_allows_it():
    schema = accepted_schema(await posting(record(a=record(maybe=TEXT | {"nullable": True}, always=TEXT))))
    assert passes(schema, {"a": {"maybe": None}})
    assert not passes(schema, {"a": {"always": None}}) and not passes(schema, {"a": {"maybe": 1}})


async def test_passwords_and_card_numbers_are_never_offered():
    card = record("number", "name", number=TEXT, cvc=TEXT, name=TEXT)
    secret = {"newPassword": TEXT, "card_number": TEXT, "phrase": TEXT | {"format": "password"}}
    plain = {"number": TEXT, "gift_card_code": TEXT, "has_password": {"type": "boolean"}}
    arguments = await posting(record("newPassword", card=card, **secret, **plain))
    assert object_schema(arguments) == record(card=record("name", name=TEXT), **plain)
    assert {each.name for each in arguments if each.secret} == set(secret)
    assert not passes(accepted_schema(arguments), {"card": {"name": "Ann", "number": "4242"}})
    with pytest.raises(LookupError):
        look_up(arguments, "card.number")


async def test_a_short_description_stays_whole_and_a_long_one_can_be_looked_up():
    words = "The [size](https://shop.test/sizes) to <b>order</b>. " + "It matters a great deal to those who wear it" * 9
    arguments = await posting(record(size=TEXT | {"description": words}))
    assert object_schema(arguments)["properties"]["size"]["description"] == words
    assert object_schema(arguments, 200)["properties"]["size"]["description"] == "The size to order."
    assert look_up(arguments, "size")["description"] == words


async def test_what_is_trimmed_can_be_looked_up_and_still_passes():
    inner = record("f0", **{f"f{n}": NUMBER for n in range(40)})
    arguments = await posting(record(**{f"part{n}": {"type": "array", "items": inner} for n in range(40)}))
    offered = object_schema(arguments)
    assert is_trimmed(arguments) and offered["properties"]["part3"]["items"] == record("f0", f0=NUMBER)
    assert (look_up(arguments, "part3")["items"], look_up(arguments, "part3[].f9")) == (inner, NUMBER)
    for schema in (offered, accepted_schema(arguments)):
        assert passes(schema, {"part3": [{"f0": 1, "f9": 2}]})
    assert not passes(accepted_schema(arguments), {"part3": [{"f0": 1, "f9": "two"}]})


@pytest.mark.parametrize(
    ("schema", "value"),
    [
        (record("f1999", **{f"f{n}": TEXT for n in range(2000)}), {"f1999": "a", "f1998": "b"}),
        (record(city={"enum": [f"城市{n}" for n in range(5000)]}), {"city": "城市4999"}),
        (record(a=TEXT | {"description": "長" * 50_000, "default": "x" * 50_000}), {"a": "b"}),
        (ref("L0"), {"a": {"b": {"c": {}}}}),
        (record(a=ref("V0")), {"a": 1}),
    ],
    ids=["wide", "choices", "words", "unfolding", "branching"],
)
async def test_no_schema_passes_16_kb(schema, value):
    schemas = {f"L{n}": record(**{key: ref(f"L{n + 1}") for key in "abcdefgh"}) for n in range(40)}
    schemas |= {f"V{n}": {"anyOf": [ref(f"V{n + 1}"), {"items": ref(f"V{n + 1}")}, NUMBER]} for n in range(40)}
    arguments = await posting(schema, **schemas)
    assert len(json.dumps(object_schema(arguments))) <= 16_000
    assert passes(object_schema(arguments), value) and passes(accepted_schema(arguments), value)


KEYS = (
    "type enum const default example examples items properties required allOf oneOf additionalProperties minimum "
    "exclusiveMinimum maxLength pattern format nullable description name in schema content style $ref"
)
LEAVES = st.sampled_from([None, True, False, 0, -1.5, "", "(", "array", "object", "string", "integer", "query", "path"])
JUNK = st.recursive(
    LEAVES,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS.split()), inner),
    max_leaves=12,
)


@given(JUNK, JUNK)
def test_any_junk_in_a_document_gives_a_valid_schema(one, other):
    keys = ("requestBody", "responses", "tags", "security", "servers", "summary", "consumes", "operationId")
    junk = dict.fromkeys(keys, other) | {"parameters": [one, parameter("a", schema=one, style=other)]}
    paths = {"/a": {"get": junk, "put": body(one), "post": body(record(a=one, b=other))}, "/b": one}
    for operation in read_api(document(paths, servers=one, securityDefinitions={"a": other}), "").operations:
        Draft202012Validator.check_schema(object_schema(operation.arguments))
        assert all(isinstance(each, str) for each in operation.response_fields)
