"""With no model: questions that go on from the last one, and orders among other talk."""

import pytest

from tests.bot.dialogue.customer import Customer, in_one_loop, lines_in

pytestmark = in_one_loop


@pytest.mark.parametrize(
    ("said", "told"),
    [
        (["how much is the bread knife?", "and for 3 of them"], "$126.00"),
        (["how much is the bread knife?", "and the kitchen scale?", "what would one of each come to?"], "$66.00"),
        (["how much is the bread knife?", "what would 2 be"], "$84.00"),
        (["how much more is the bread knife than the kitchen scale?"], "The difference is $18.00."),
        (["which costs less, the kitchen scale or the oven gloves?"], "The cheapest is Oven Gloves"),
        (["have you got the tea towel in purple?"], "doesn't come in Purple"),
        (["how much is the bread knife?", "is it copper?"], "Serrated"),
    ],
)
async def test_a_question_is_answered_and_orders_nothing(kitchen, said, told):
    ann = Customer(kitchen)
    assert told in (await ann.say(*said)).text
    assert await ann.cart() == []


@pytest.mark.parametrize(
    ("said", "lines"),
    [
        (["one bread knife, please. We are going to see our cousins in Leeds"], [(1, "Bread Knife")]),
        (["3 bread knives", "sorry just 2, one of the cooks found theirs"], [(2, "Bread Knife")]),
        (["a bread knife and the oven gloves please", "take the mitts out"], [(1, "Bread Knife")]),
        (["two red mugs", "make them blue, same size"], [(2, "Stoneware Mug", "Blue")]),
        (["how much is the stoneware mug?", "red, please"], [(1, "Stoneware Mug", "Red")]),
        (
            ["a bread knife and a large skillet", "actually the small skillet will do"],
            [(1, "Bread Knife"), (1, "Cast Iron Skillet", "S")],
        ),
    ],
)
async def test_the_cart_is_as_the_customer_meant(kitchen, said, lines):
    ann = Customer(kitchen)
    await ann.say(*said)
    assert await ann.cart() == lines


@pytest.mark.parametrize(
    ("said", "lines"),
    [
        (["two for the twins: a scoop of vanilla, and a scoop of chocolate"], [(1, "Vanilla"), (1, "Chocolate")]),
        (["I'll have the vanilla. Two scoops in a waffle cone"], [(2, "Vanilla", "Waffle Cone")]),
        (
            ["a scoop of vanilla with hot fudge", "leave the fudge off and give me sprinkles instead"],
            [(1, "Vanilla", "Sprinkles")],
        ),
    ],
)
async def test_servings_are_as_the_customer_meant(demo, said, lines):
    assert lines_in(await Customer(demo).say(*said)) == lines


async def test_whoever_avoids_wheat_is_warned_of_the_cones(demo):
    reply = await Customer(demo).say("I'm allergic to wheat, which flavours can I have?")
    assert "Please avoid Sugar Cone and Waffle Cone." in reply.text and "**Cup**" in reply.text


async def test_a_diet_that_the_shop_says_nothing_of_gets_no_list(demo):
    assert (await Customer(demo).say("is any of your ice cream kosher?")).text.startswith("I can't tell that")


@pytest.mark.parametrize(
    "said",
    [
        ["is it far? I'm only 4 mins away"],
        ["a scoop of vanilla please", "oh, my train is in. take that off, I won't have anything"],
        ["ten scoops of vanilla all in a single cup"],
    ],
)
async def test_nothing_is_left_in_the_cart_that_was_not_wanted(demo, said):
    ann = Customer(demo)
    await ann.say(*said)
    assert await ann.cart() == []


async def test_an_allergen_in_a_question_of_another_kind_gets_no_list(demo):
    assert (await Customer(demo).say("which hens lay your eggs?")).text.startswith("Sorry, I")
