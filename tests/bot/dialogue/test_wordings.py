"""The ways in which people correct an order, and point at what they have been shown."""

import pytest

from tests.bot.dialogue.customer import Customer, in_one_loop, indexed, lines_in, link_in, shared, titles_in
from tests.fakes.shops import read_catalogue, woocommerce

pytestmark = in_one_loop

VANILLA, MANGO = (2, "Vanilla"), (1, "Mango Sorbet")
KNIVES = "show me knives under $50"


@shared
async def kitchen(tmp_path_factory):
    async with woocommerce.running(read_catalogue()) as store:
        variations = [
            ({"Colour": colour}, {"regular_price": "30", "sku": colour}) for colour in ("Matte Black", "Cream")
        ]
        await store.offer("Down Under Kettle", options={"Colour": ["Matte Black", "Cream"]}, variations=variations)
        async with indexed(tmp_path_factory.mktemp("kitchen"), store.config) as chat:
            yield chat


@pytest.mark.parametrize(
    ("said", "lines"),
    [
        ("keep the vanilla but change the other to strawberry", [VANILLA, (1, "Strawberry")]),
        ("my friend doesn't want the mango any more", [VANILLA]),
        ("actually just the mango, but three scoops", [(3, "Mango Sorbet")]),
        ("never mind the mango, chocolate please", [VANILLA, (1, "Chocolate")]),
        ("add a scoop", [VANILLA, (2, "Mango Sorbet")]),
        ("can I add a topping", [VANILLA, MANGO]),
        ("4 not 1", [VANILLA, (4, "Mango Sorbet")]),
        ("hmm, pistachio sounds better", [VANILLA, (1, "Pistachio")]),
        ("sprinkles on the mango|take all the toppings off", [VANILLA, MANGO]),
        ("the vanilla should be three scoops", [(3, "Vanilla"), MANGO]),
        ("never mind, I'll stick with the mango", [VANILLA, MANGO]),
        ("is the mango vegan?|put it in a waffle cone then", [VANILLA, (*MANGO, "Waffle Cone")]),
        (
            "the mango in a waffle cone and the vanilla in a sugar cone",
            [(*VANILLA, "Sugar Cone"), (*MANGO, "Waffle Cone")],
        ),
    ],
)
async def test_a_correction_changes_only_what_it_names(demo, said, lines):
    assert lines_in(await Customer(demo).say("two scoops vanilla and one mango", *said.split("|"))) == lines


@pytest.mark.parametrize(
    ("said", "lines"),
    [
        ("one vanilla 2 scoops and a mango 1 scoop sugar cone", [VANILLA, (*MANGO, "Sugar Cone")]),
        ("two waffle cones of mint", [(1, "Mint Chip", "Waffle Cone")] * 2),
        ("two scoops of vanilla|same again for my brother", [VANILLA, VANILLA]),
        ("a scoop of vanilla|add a scoop of vanilla", [VANILLA]),
        ("a cup with one scoop of mango and a sugar cone with two of vanilla", [MANGO, (*VANILLA, "Sugar Cone")]),
    ],
)
async def test_two_servings_are_not_one_of_twice_the_size(demo, said, lines):
    assert lines_in(await Customer(demo).say(*said.split("|"))) == lines


@pytest.mark.parametrize(
    ("said", "lines"),
    [
        (["remove the mango", "no, put it back"], [VANILLA, MANGO]),
        (["make the mango three scoops", "undo that"], [VANILLA, MANGO]),
        (["swap the mango for chocolate", "no, keep the mango"], [VANILLA, MANGO]),
        (["no mango", "chocolate instead"], [VANILLA, (1, "Chocolate")]),
        (["not vanilla sorry, strawberry"], [MANGO, (2, "Strawberry")]),
        (["add sprinkles", "I meant on the vanilla"], [(*VANILLA, "Sprinkles"), MANGO]),
        (["add sprinkles", "the sprinkles were for the vanilla"], [(*VANILLA, "Sprinkles"), MANGO]),
        (["add sprinkles", "the vanilla too"], [(*VANILLA, "Sprinkles"), (*MANGO, "Sprinkles")]),
        (
            ["the mango in a sugar cone", "the other in a waffle cone"],
            [(*VANILLA, "Waffle Cone"), (*MANGO, "Sugar Cone")],
        ),
        (["2 is too few, 3"], [(3, "Vanilla"), MANGO]),
        (["just a waffle cone for the vanilla"], [(*VANILLA, "Waffle Cone"), MANGO]),
    ],
)
async def test_a_correction_can_look_back_at_the_last_change(demo, said, lines):
    assert lines_in(await Customer(demo).say("two scoops of vanilla and one of mango", *said)) == lines


@pytest.mark.parametrize("said", ["I want two bananas", "3 hot dogs please", "cancel my order 4321"])
async def test_a_number_that_is_for_something_else_changes_no_line(demo, said):
    customer = Customer(demo)
    await customer.say("add a scoop of mango to my cart", said)
    assert await customer.cart() == [MANGO]


async def test_it_is_the_extra_that_was_just_priced(demo):
    reply = await Customer(demo).say("two scoops of vanilla", "how much is a waffle cone?", "ok add it")
    assert lines_in(reply) == [(*VANILLA, "Waffle Cone")]


async def test_an_extra_that_has_the_allergen_is_shown_with_it(demo):
    reply = await Customer(demo).say("is the waffle cone gluten free?")
    assert reply.text.startswith("Sorry, no.") and "wheat" in reply.text


async def test_a_change_to_a_placed_order_is_not_taken_for_one_to_the_cart(demo):
    reply = await Customer(demo).say("a scoop of mango", "yes", "can I change my order?")
    assert "cart is empty" not in reply.text and not titles_in(reply)


@pytest.mark.parametrize("said", ["my ice cream had a hair in it", "I got the wrong flavour"])
async def test_a_complaint_is_offered_no_products(demo, said):
    reply = await Customer(demo).say(said)
    assert "staff" in reply.text and not titles_in(reply)


async def test_a_message_can_correct_itself(demo):
    assert lines_in(await Customer(demo).say("two scoops of mint, no wait, make that mango")) == [(2, "Mango Sorbet")]


async def test_a_wish_to_change_is_asked_about(demo):
    reply = await Customer(demo).say("two scoops of mint", "I'd like to change my order", "chocolate")
    assert lines_in(reply) == [(2, "Chocolate")]


async def test_starting_over_empties_the_cart(demo):
    assert lines_in(await Customer(demo).say("two scoops of mint", "start over", "one mango")) == [MANGO]


@pytest.mark.parametrize("text", ["do you have anything dairy free?", "I'm lactose intolerant, what can I have?"])
async def test_whoever_avoids_dairy_is_offered_no_milk(demo, text):
    assert titles_in(await Customer(demo).say(text)) == ["Mango Sorbet"]


async def test_a_question_of_what_is_in_it_gets_no_yes(demo):
    reply = await Customer(demo).say("how much is the mint chip?", "is there any gluten in that?")
    assert "Contains: milk" in reply.text
    assert "Yes" not in reply.text


@pytest.mark.parametrize(
    ("said", "places"),
    [("number 2 please", [1]), ("add #1", [0]), ("add 1 and 2", [0, 1]), ("2|add it", [1]), ("I'll have both", [0, 1])],
)
async def test_a_number_picks_from_the_list_just_shown(kitchen, said, places):
    ann = Customer(kitchen)
    shown = titles_in(await ann.say(KNIVES))
    await ann.say(*said.split("|"))
    assert await ann.cart() == [(1, shown[place]) for place in places]


@pytest.mark.parametrize(
    ("said", "cart"),
    [
        (f"{KNIVES}|I'll take the cheaper one", [(1, "Paring Knife")]),
        ("add the most expensive apron in L, tan", [(1, "Canvas Apron", "L", "Tan")]),
        ("two mugs, blue and white", [(1, "Stoneware Mug", "Blue"), (1, "Stoneware Mug", "White")]),
        ("add two mugs|one blue one white", [(1, "Stoneware Mug", "Blue"), (1, "Stoneware Mug", "White")]),
        ("add 3 mugs|one blue, the rest white", [(1, "Stoneware Mug", "Blue"), (2, "Stoneware Mug", "White")]),
        ("add two mugs|blue and white", [(1, "Stoneware Mug", "Blue"), (1, "Stoneware Mug", "White")]),
        ("aprons in black|add the linen one in M", [(1, "Linen Apron", "M", "Black")]),
        ("add a chef's knife|the big one", [(1, "Chef's Knife", "20 cm")]),
        ("add a black kettle", [(1, "Down Under Kettle", "Matte Black")]),
        ("add the oven gloves|show me aprons|the canvas one|sorry, I meant the linen one", [(1, "Oven Gloves")]),
    ],
)
async def test_what_is_in_view_fills_in_what_is_not_said(kitchen, said, cart):
    ann = Customer(kitchen)
    await ann.say(*said.split("|"))
    assert await ann.cart() == cart


@pytest.mark.parametrize(("minutes", "kept"), [(10, [(1, "Oven Gloves")]), (90, [])])
async def test_what_is_added_long_after_a_checkout_link_starts_a_new_cart(kitchen, minutes, kept):
    ann = Customer(kitchen)
    await ann.say("add the oven gloves", "checkout")
    await kitchen.bot.journal.database.write(
        lambda connection: connection.exec_driver_sql(
            "UPDATE carts SET cart = json_set(cart, '$.linked', json_extract(cart, '$.linked') - ?)", (minutes * 60,)
        )
    )
    assert lines_in(await ann.say("add a bread knife")) == [*kept, (1, "Bread Knife")]


async def test_a_message_past_the_limit_is_refused(kitchen):
    reply = await Customer(kitchen).say("add a bread knife" + " please" * 200)
    assert "too long" in reply.text


@pytest.mark.parametrize("text", ["add a bread knife ´", "\u0301 add a bread knife"])
async def test_a_stray_accent_is_no_word(kitchen, text):
    assert lines_in(await Customer(kitchen).say(text)) == [(1, "Bread Knife")]


@pytest.mark.parametrize("text", ["knives from 20 to 50 dollars", "any knives between $20 and $50?"])
async def test_two_amounts_are_a_range_of_prices(kitchen, text):
    assert titles_in(await Customer(kitchen).say(text)) == ["Bread Knife"]


@pytest.mark.parametrize(
    ("said", "total"),
    [
        (["how much for two scoops of vanilla in a waffle cone?"], "$7.00"),
        (["how much is the pistachio?", "and what would three come to?"], "$10.80"),
    ],
)
async def test_a_price_is_asked_for_several_and_nothing_is_ordered(demo, said, total):
    assert f"Total: {total}" in (await (ann := Customer(demo)).say(*said)).text
    assert await ann.cart() == []


async def test_one_container_holds_all_that_is_ordered(demo):
    assert lines_in(await Customer(demo).say("three scoops of mango in one sugar cone")) == [
        (3, "Mango Sorbet", "Sugar Cone")
    ]


async def test_a_question_with_again_in_it_orders_nothing_again(demo):
    await (ann := Customer(demo)).say("a scoop of mango", "it's for my gran. what's your street called again")
    assert await ann.cart() == [(1, "Mango Sorbet")]


@pytest.mark.parametrize("said", ["do you match your rivals' prices?", "can you gift wrap?", "do you have wifi?"])
async def test_the_opening_hours_answer_no_other_question(demo, said):
    assert "11:00" not in (await Customer(demo).say(said)).text


async def test_a_price_that_a_customer_quotes_is_put_right_and_is_no_quantity(demo):
    reply = await Customer(demo).say("my neighbour says pistachio is 2.25 a scoop")
    assert "$4.00" in reply.text and "How many" not in reply.text and not reply.card


@pytest.mark.parametrize(
    "said",
    [
        ["Could I please have two scoops of mango in a sugar cone?"],
        ["how much is the mango?", "I'll have two scoops of that one in a sugar cone"],
        ["I need two scoops of mango in a sugar cone for a sick friend"],
    ],
)
async def test_polite_words_and_reasons_change_no_order(demo, said):
    reply = await Customer(demo).say(*said)
    assert lines_in(reply) == [(2, "Mango Sorbet", "Sugar Cone")] and "couldn't find" not in reply.text


async def test_what_to_avoid_is_named_and_empties_no_cart(demo):
    ann = Customer(demo)
    reply = await ann.say("a scoop of mango", "I have a nut allergy, what should I steer clear of?")
    assert "Please avoid Pistachio and Toasted Almonds." in reply.text and "check with the staff" in reply.text
    assert await ann.cart() == [(1, "Mango Sorbet")]


async def test_an_allergy_is_checked_against_the_extras_just_listed(demo):
    reply = await Customer(demo).say("what toppings are there?", "are any of those ok with a nut allergy?")
    assert "Sprinkles" in reply.text and "Almonds" not in reply.text and "Vanilla" not in reply.text


async def test_a_coeliac_is_not_told_that_they_can_have_wheat(demo):
    reply = await Customer(demo).say("my niece is coeliac, is the waffle cone safe?")
    assert reply.text.startswith("Sorry, no.") and "check with the staff" in reply.text


def mugs(count, *colours):
    return [(count, "Stoneware Mug", colour) for colour in colours]


@pytest.mark.parametrize(
    ("said", "lines"),
    [
        ("two mugs in each colour", mugs(2, "Blue", "Red", "White")),
        ("three mugs|one of each", mugs(1, "Blue", "Red", "White")),
        ("a medium linen apron in every colour", [(1, "Linen Apron", "M", "Black")]),  # green is sold out
        ("add a red mug, and my sister wants the same in blue", mugs(1, "Red", "Blue")),
        ("add the bigger skillet", [(1, "Cast Iron Skillet", "L")]),
        ("two red mugs|I don't need two mugs, just one", mugs(1, "Red")),
        ("three red mugs|I don't need three|two", mugs(2, "Red")),
        ("five red mugs|I don't need two of them", mugs(3, "Red")),
        ("a red mug and a blue mug|I don't really need two mugs. Lose the blue one", mugs(1, "Red")),
        ("do you have the mug in red?|what about white|yes", mugs(1, "White")),
    ],
)
async def test_counts_and_options_that_are_only_implied(kitchen, said, lines):
    assert lines_in(await Customer(kitchen).say(*said.split("|"))) == lines


async def test_an_open_question_is_asked_again_after_the_cart_and_after_a_yes(kitchen):
    ann = Customer(kitchen)
    question = (await ann.say("a red mug", "and a skillet")).text
    assert await ann.cart() == mugs(1, "Red") and ann.reply.text.endswith(question)
    assert (await ann.say("yes")).text == question


async def test_what_is_sold_out_is_not_offered(kitchen):
    reply = await Customer(kitchen).say("linen apron", "green medium")
    assert "sold out" in reply.text and "Shall I add" not in reply.text


async def test_a_limit_on_one_products_price_gets_its_price(kitchen):
    assert "$42.00" in (await Customer(kitchen).say("is the bread knife under $40?")).text


async def test_a_present_is_anything_within_the_budget(kitchen):
    reply = await Customer(kitchen).say("looking for a leaving present under $15")
    assert sorted(titles_in(reply)) == ["Stoneware Mug", "Tea Towel"] and "“" not in reply.text


async def test_a_sauce_is_no_flavour(demo):
    assert lines_in(await Customer(demo).say("a scoop of vanilla", "can I have caramel sauce on it")) == [
        (1, "Vanilla")
    ]


@pytest.mark.parametrize("before", [(), ("where is my order?",)])
async def test_cancel_it_is_for_the_order_that_was_just_shown(demo, before):
    assert "cancelled" in (await Customer(demo).say("a scoop of vanilla", "yes", *before, "cancel it", "yes")).told


async def test_what_it_comes_with_is_about_the_product_in_view(kitchen):
    reply = await Customer(kitchen).say("how much is the skillet?", "does it come with a lid")
    assert titles_in(reply) == ["Cast Iron Skillet"]


async def test_all_that_is_a_total(kitchen):
    assert "$61.50" in (await Customer(kitchen).say(KNIVES, "how much would all that be")).text


async def test_to_buy_what_is_in_the_cart_is_to_check_out(kitchen):
    reply = await Customer(kitchen).say("a bread knife", "ok buy it")
    assert lines_in(reply) == [(1, "Bread Knife")] and link_in(reply)


@pytest.mark.parametrize(
    "said",
    [
        "can you give me 10% off",
        "knock $2 off",
        "take 5 off the price",
        "I'll give you 10 for it",
        "I need it in 3 days",
        "I'll pick it up in 5",
        "give me 2 secs",
        "can I have them by 5",
        "send it to 12 High Street",
        "I'm 10% sure",
        "drop it off at reception",
        "don't remove them",
    ],
)
async def test_talk_that_only_sounds_like_an_edit_leaves_the_cart_alone(kitchen, said):
    ann = Customer(kitchen)
    await ann.say("seven red mugs", said)
    assert await ann.cart() == mugs(7, "Red")
