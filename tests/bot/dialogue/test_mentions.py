"""A product that a customer only speaks of is not ordered, and one that they then ask for is."""

import pytest

from tests.bot.dialogue.customer import Customer, in_one_loop, lines_in, shared, titles_in
from tests.chat import chatting

pytestmark = in_one_loop

VANILLA, MANGO = (1, "Vanilla"), (1, "Mango Sorbet")
STORIES = [
    ("last week we got the pistachio. today a vanilla", [VANILLA]),
    ("I was going to get chocolate but let's do vanilla", [VANILLA]),
    ("my wife has the chocolate, so just the vanilla", [VANILLA]),
    ("chocolate gives me a headache so mango sorbet", [MANGO]),
    ("a vanilla please, my uncle used to make pistachio in his shed", [VANILLA]),
    ("my niece is 4 so one scoop of mango", [MANGO]),
    ("my son is mad about vanilla so two scoops of that, and I'll have a mango", [(2, "Vanilla"), MANGO]),
    ("my daughter likes vanilla and I'll have a mango", [VANILLA, MANGO]),
    ("one vanilla for Anna, one for Ben, and a mango for me", [VANILLA, VANILLA, MANGO]),
    ("a mango please, and my sister wants one too", [MANGO, MANGO]),
    ("a vanilla|we have a chocolate cake waiting at home", [VANILLA]),
    ("a vanilla|I used to get a sugar cone every summer holiday", [VANILLA]),
]


@shared
async def plain_api(tmp_path_factory):
    async with chatting(tmp_path_factory.mktemp("api")) as chat:
        yield chat


@pytest.mark.parametrize(("said", "lines"), STORIES)
async def test_a_store_takes_only_what_is_asked_for(demo, said, lines):
    await (ann := Customer(demo)).say(*said.split("|"))
    assert await ann.cart() == lines


@pytest.mark.parametrize(("said", "lines"), STORIES)
async def test_so_does_a_plain_api(plain_api, said, lines):
    await (ann := Customer(plain_api)).say(*said.split("|"), "that's all")
    [order] = await ann.waiting()
    assert [(line.get("scoops", 1), line["flavour"]) for line in order["lines"]] == lines
    assert not any("container" in line for line in order["lines"])


@pytest.mark.parametrize(
    ("said", "lines"),
    [
        ("I'll take the oven gloves to go with my copper saucepan", [(1, "Oven Gloves")]),
        ("add a kitchen scale for my bread", [(1, "Kitchen Scale")]),
        ("one paring knife please, it's to sit next to the bread knife I got for Christmas", [(1, "Paring Knife")]),
        ("I bought a paring knife last month and love it, can I get two more", [(2, "Paring Knife")]),
        ("my sister has the kitchen scale and swears by it, I'll take one", [(1, "Kitchen Scale")]),
        ("add a bread knife|swap it for a paring knife", [(1, "Paring Knife")]),
        ("add a bread knife and oven gloves|the gloves can go back on the shelf", [(1, "Bread Knife")]),
    ],
)
async def test_what_a_thing_is_wanted_for_is_not_added_with_it(kitchen, said, lines):
    assert lines_in(await Customer(kitchen).say(*said.split("|"))) == lines


async def test_what_the_customer_owns_is_not_among_what_is_found(kitchen):
    reply = await Customer(kitchen).say("I've got a copper saucepan so I need an apron")
    assert set(titles_in(reply)) == {"Linen Apron", "Canvas Apron"}


@pytest.mark.parametrize(
    ("said", "lines"),
    [
        ("the scale won't fit my worktop, so I'll pass on it", [(1, "Bread Knife")]),
        ("Gran already owns a kitchen scale so let's not do that one", [(1, "Bread Knife")]),
        ("the scale is for my daughter's flat", [(1, "Bread Knife"), (1, "Kitchen Scale")]),
        ("just 2 bread knives, and skip the scale", [(2, "Bread Knife")]),
    ],
)
async def test_talk_of_what_is_in_the_cart_never_adds_more_of_it(kitchen, said, lines):
    await (ann := Customer(kitchen)).say("add a bread knife and a kitchen scale", said)
    assert await ann.cart() == lines


@pytest.mark.parametrize(
    ("said", "lines"),
    [
        ("5 scoops of vanilla, no let's say 4, and a mango", [(4, "Vanilla"), MANGO]),
        ("a mango in a sugar cone, or rather a waffle cone, sugar cones drip", [(*MANGO, "Waffle Cone")]),
    ],
)
async def test_the_last_word_on_a_count_or_an_option_stands(demo, said, lines):
    assert lines_in(await Customer(demo).say(said)) == lines


@pytest.mark.parametrize(
    "said", ["two scoops of vanilla, sorry I'm late, my son is 5", "two scoops of vanilla, sorry, not a waffle cone"]
)
async def test_an_apology_alone_corrects_nothing(demo, said):
    assert lines_in(await Customer(demo).say(said)) == [(2, "Vanilla")]


async def test_a_removal_with_an_object_of_its_own_is_not_of_what_was_just_praised(demo):
    await (ann := Customer(demo)).say("a vanilla and a mango", "the vanilla looks lovely, remove the last one")
    assert await ann.cart() == [VANILLA]
