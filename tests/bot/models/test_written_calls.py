"""Calls that arrive as the answer's text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.models.visible import Visible
from tests.bot.models.asking import asking, shown
from tests.fakes.model import TABLES, Says
from tests.linear import assert_linear, fewer_examples, runs_of

CALL = '{"name": "look", "arguments": {"item": "tea"}}'
PIECES = ["{", "}", '"', "name", "look", "(", ":", " ", "\n", "`", "[", "<", "|", "<tool_call>", "</think>", CALL]


def read(pieces):
    events = []
    visible = Visible(events.append, ("look",))
    for piece in pieces:
        visible.add(piece)
    return visible.finish(), visible.calls, events


def splits(text):
    return [list(text), *([text[:cut], text[cut:]] for cut in range(len(text)))]


@pytest.mark.parametrize(
    "written",
    [
        CALL,
        f"[{CALL}]",
        f"```json\n{CALL}\n```",
        f"<tool_call>\n{CALL}\n</tool_call>",
        f"<tool_call>{CALL}",
        f"[TOOL_CALLS][{CALL}]",
        '[TOOL_CALLS]look[ARGS]{"item": "tea"}',
        '<|python_tag|>{"type": "function", "name": "look", "parameters": {"item": "tea"}}',
        '{"arguments": {"item": "tea"}, "name": "functions.look"}',
        '{"tool_calls": [{"id": "1", "function": {"name": "look", "arguments": "{\\"item\\":\\"tea\\"}"}}]}',
        '<function=look>{"item": "tea"}</function>',
        'look({"item": "tea"})',
        'look\n{"item": "tea"}',
    ],
)
@pytest.mark.parametrize("before", ["", "One moment. "])
def test_a_whole_call_is_read_and_never_shown(before, written):
    for pieces in splits(before + written):
        text, calls, events = read(pieces)
        assert calls == [("look", '{"item":"tea"}')]
        assert text == "".join(event.text for event in events).strip() == before.strip()


@pytest.mark.parametrize(
    "written",
    [
        CALL[:-5],
        CALL.replace("look", "invented"),
        CALL.replace('"', "'"),
        '[look(item="tea")]',
        '<function_calls><invoke name="look"><parameter name="item">tea</parameter></invoke></function_calls>',
        "<｜tool▁calls▁begin｜>",
        f"<think>{CALL}</think>",
    ],
)
def test_a_call_that_cannot_be_read_is_dropped(written):
    for pieces in splits(written):
        assert read(pieces) == ("", [], [])


@pytest.mark.parametrize(
    "text",
    ['{"name": "Mint", "price": 3}', "Have a look", "A look (or two) at [this](x).", "```py\nx = {1: 2}\n```\nSo."],
)
def test_what_only_resembles_a_call_is_shown_whole(text):
    for pieces in splits(text):
        final, calls, events = read(pieces)
        assert (final, shown(events), calls) == (text, text, [])


def test_the_end_of_an_ordinary_word_is_not_held_back():
    events = []
    Visible(events.append, ("look",)).add("It is real")
    assert shown(events) == "It is real"


@given(st.lists(st.sampled_from(PIECES)))
def test_the_reading_does_not_depend_on_how_the_text_was_split(pieces):
    text, calls, events = read(pieces)
    assert (text, calls) == read(["".join(pieces)])[:2]
    assert not any('"arguments"' in event.text for event in events)


@fewer_examples
@given(runs_of(*PIECES))
def test_reading_takes_linear_time(make):
    assert_linear(lambda text: read([text]), make)
    assert_linear(read, make, size=200)


@pytest.mark.parametrize("wire", TABLES)
async def test_it_becomes_the_steps_call_on_every_wire(wire):
    async with asking([CALL], wire=wire) as asker:
        step = await asker.step()
    assert ([(each.tool, each.arguments) for each in step.calls], asker.events) == ([("look", {"item": "tea"})], [])


async def test_it_does_not_run_beside_a_proper_call_or_from_a_cut_answer():
    async with asking([Says(CALL, [("look", {"item": "jam"})]), Says(f"So. {CALL}", finish="length")]) as asker:
        assert [each.arguments for each in (await asker.step()).calls] == [{"item": "jam"}]
        assert (await asker.step()).calls == ()


async def test_reasoning_with_no_opening_tag_is_held_back_once_the_model_is_known_for_it():
    async with asking(["A secret.</think>Yes.", "Another secret.</think>No.", "Plain."]) as asker:
        await asker.step()
        assert (await asker.step()).text == "No."
        assert "secret" not in str(asker.events)
        assert (await asker.step()).text == shown(asker.events) == "Plain."
