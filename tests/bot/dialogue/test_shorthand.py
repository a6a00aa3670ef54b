"""What people type in place of a sentence: lists, trailing counts, "each" and a starred correction."""

import pytest

from tests.bot.dialogue.customer import Customer, in_one_loop, lines_in
from tests.chat import chatting

pytestmark = in_one_loop

THE_LIST = [(3, "Oven Gloves"), (1, "Bread Knife"), (2, "Kitchen Scale")]


@pytest.mark.parametrize(
    "text",
    [
        "please add:\n1. oven gloves x3\n2. bread knife\n3. kitchen scale x2",
        "1) oven gloves, qty 3\r\n2) bread knife\r\n\r\n3) kitchen scale, qty 2",
        "• oven gloves (3)\n• bread knife\n• kitchen scale (2)",
        "- 3 oven gloves\n- bread knife\n- 2x kitchen scale\nthanks",
        "Mum: oven gloves 3\nDad: bread knife\nAunt Jo: kitchen scale 2",
        "oven gloves x3 bread knife, kitchen scale x2",
    ],
)
async def test_each_count_of_a_list_stays_with_its_thing_and_its_numbering_counts_nothing(kitchen, text):
    assert lines_in(await Customer(kitchen).say(text)) == THE_LIST


async def test_a_list_that_is_asked_about_is_not_ordered(kitchen):
    await (ann := Customer(kitchen)).say("how much are these?\n1. oven gloves\n2. bread knife")
    assert await ann.cart() == []


async def test_one_thing_may_be_described_over_several_lines(demo):
    assert lines_in(await Customer(demo).say("vanilla\n2 scoops\nwaffle cone")) == [(2, "Vanilla", "Waffle Cone")]


async def test_a_plain_api_reads_a_list_too(tmp_path):
    async with chatting(tmp_path) as chat:
        await (ann := Customer(chat)).say("1. vanilla, two scoops\n2. mango x3")
        [order] = await ann.waiting()
    assert order["lines"] == [{"flavour": "Vanilla", "scoops": 2}, {"flavour": "Mango Sorbet", "scoops": 3}]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("add a bread knife each for me and my two sisters", 3),
        ("Hello\nadd a bread knife each for me and my two sisters\nThanks", 3),
        ("add two bread knives for each of the twins", 4),
        ("add a bread knife each for me and my 19 year old", 2),
        ("we have 3 flats and I want 2 bread knives per flat", 6),
        ("add two bread knives each for me and my sisters", 2),
    ],
)
async def test_each_multiplies_only_by_those_who_are_counted(kitchen, text, count):
    assert lines_in(await Customer(kitchen).say(text)) == [(count, "Bread Knife")]


async def test_each_person_gets_a_serving_of_their_own(demo):
    assert lines_in(await Customer(demo).say("two scoops of mango each for my three kids")) == [(2, "Mango Sorbet")] * 3


@pytest.mark.parametrize(
    ("text", "lines"),
    [("*mango", [(2, "Mango Sorbet")]), ("3*", [(3, "Vanilla")]), ("*a mango*", [(2, "Vanilla"), (1, "Mango Sorbet")])],
)
async def test_one_star_corrects_and_two_only_stress(demo, text, lines):
    assert lines_in(await Customer(demo).say("two scoops of vanilla", text)) == lines


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("a vanilla and a mango, two scoops each", [(2, "Vanilla"), (2, "Mango Sorbet")]),
        ("a vanilla and a mango, sprinkles on both", [(1, "Vanilla", "Sprinkles"), (1, "Mango Sorbet", "Sprinkles")]),
        ("a vanilla and a mango, with sprinkles", [(1, "Vanilla"), (1, "Mango Sorbet", "Sprinkles")]),
    ],
)
async def test_what_is_said_of_each_goes_to_every_thing(demo, text, lines):
    assert lines_in(await Customer(demo).say(text)) == lines
