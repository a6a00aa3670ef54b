"""Commands, arguments and results, on input that nobody chose: the right result, at linear cost."""

import asyncio
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.settings.load import parse_settings
from bot.tools.apis import Apis
from bot.tools.arguments import converted, fault_in
from bot.tools.commands import Commands
from bot.tools.shrink import shrink
from bot.tools.tool import Output, Tool, object_schema
from tests.linear import Run, assert_linear, fewer_examples, runs_of

WORDS = (
    "link ",
    "/link",
    "unlink",
    "remember ",
    "that ",
    "forget ",
    "please",
    "talk to ",
    "a ",
    "1",
    "x",
    " ",
    ",",
    "!",
)
SCALARS = (
    st.booleans() | st.integers(-(10**20), 10**20) | st.text(max_size=5) | st.integers(1, 999).map(lambda n: n / 8)
)
VALUES = st.recursive(
    SCALARS, lambda inner: inner.map(lambda each: [each]) | st.dictionaries(st.sampled_from("ab"), inner), max_leaves=6
)


@pytest.fixture(scope="module")
def commands_in(tmp_path_factory):
    settings = parse_settings("[slack]\n", tmp_path_factory.mktemp("commands"), {})
    commands = Commands(settings, [], Apis(settings), None)
    every = [*commands.listed, *commands.handoff.commands]
    return lambda text: {each.name: words for each in every if (words := each.words_in(text)) is not None}


@fewer_examples
@given(st.sampled_from(WORDS), runs_of(*WORDS))
def test_finding_a_command_costs_linear_time(commands_in, start, make):
    assert_linear(commands_in, lambda size: start + make(size))


def test_link_with_a_very_long_number_costs_linear_time(commands_in):
    assert_linear(commands_in, Run("link ", "1", " x"))


@given(st.text())
def test_a_slash_command_gets_its_words_unchanged(commands_in, words):
    assert commands_in(f"/link {words}") == {"link": words.strip()}


def taking(schema):
    return Tool("t", "", object_schema(value=schema), None, "")


def schema_of(value):
    if isinstance(value, dict):
        return {"type": "object", "properties": {name: schema_of(each) for name, each in value.items()}}
    if isinstance(value, list):
        return {"type": "array", "items": schema_of(value[0])}
    return {"type": {bool: "boolean", int: "integer", float: "number", str: "string"}[type(value)]}


def with_text_for_scalars(value):
    if isinstance(value, dict):
        return {name: with_text_for_scalars(each) for name, each in value.items()}
    if isinstance(value, list):
        return [with_text_for_scalars(each) for each in value]
    return value if isinstance(value, str) else json.dumps(value)


@given(VALUES)
def test_a_value_that_was_sent_as_text_comes_back_whole(value):
    tool = taking({"anyOf": [schema_of(value), {"type": "null"}]})
    as_text = value if isinstance(value, str) else json.dumps(value)
    for sent in (value, as_text, with_text_for_scalars(value)):
        assert converted({"value": sent}, tool) == {"value": value}


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        *[("integer", each) for each in ("007", "2.5", 2.5, True, "1e3", "three", "")],
        *[("number", "0.1234567890123456789012"), ("number", "NaN"), ("string", 1.1), ("string", {"a": 1})],
        *[("boolean", "maybe"), ("boolean", 2), ("array", "a,b"), ("array", "[1"), ("object", "[1]")],
    ],
)
def test_what_would_lose_something_is_refused_and_not_converted(kind, value):
    arguments = converted({"value": value}, tool := taking({"type": kind}))
    assert arguments["value"] is value and fault_in(arguments, tool)


@pytest.mark.parametrize("pattern", [".+@.+x", r"^(\w+\s?)*$"])
def test_a_services_pattern_costs_linear_time(pattern):
    tool = taking({"type": "string", "pattern": pattern})
    assert_linear(lambda text: fault_in({"value": text}, tool), Run("", "a", "!"))


@fewer_examples
@given(runs_of("@", "a", "A", " ", "\n", "<a ", "<br>", "http://", 'href="', "data:", "/v1", "\\"))
def test_fitting_a_review_costs_linear_time_and_fits(make):
    def work(text):
        review = Output([{"id": 1, "text": text, "href": text}, {text: 1}])
        fitted = asyncio.run(shrink(review, question=text, characters=1000, secrets=()))
        assert len(json.dumps(fitted.data, separators=(",", ":"))) <= 1000

    assert_linear(work, make, size=250)  # more is fitted on another thread, whose time is not counted
