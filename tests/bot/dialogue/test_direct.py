"""Conversations with no model, through the real core."""

import json
from difflib import get_close_matches

import pytest
from aiohttp import web

from bot.routing import Passage, Route
from tests.bot.dialogue.shops import CAFE, DRINKS, OUTFITTER, TEXT, WHOLE, fields, shop, steered
from tests.chat import DEMO, chatting
from tests.fakes.model import Fault, call, scripted_model


@pytest.fixture
async def demo(tmp_path):
    async with steered(tmp_path) as chat:
        yield chat


@pytest.fixture
async def outfitter(tmp_path):
    async with shop(tmp_path, OUTFITTER) as chat:
        yield chat


async def test_a_new_user_browses_orders_and_cancels_with_the_real_router(tmp_path):
    async with chatting(tmp_path) as chat:
        assert "Strawberry" in (await chat.say("which flavours have you got?")).text
        assert "Scoops: 2" in (await chat.say("I'd like to order two scoops of strawberry")).card
        assert "Order 1" in (await chat.say("yes")).told
        assert "Order ID: 1" in (await chat.say("cancel my order")).card
        assert "cancelled" in (await chat.say("yes")).told


async def test_a_question_about_one_item_leads_with_it_and_names_the_rest(demo):
    reply = await demo.say("how much is chocolate?", "getMenu")
    assert reply.text.splitlines()[1].startswith("- **Chocolate** — $3.25")
    assert "Vanilla" in reply.text
    assert [source.label for source in reply.sources] == ["GET /menu"]
    assert (await demo.say("and pistachio?")).text.splitlines()[1].startswith("- **Pistachio**")
    await demo.say("I'll take two", "placeOrder")
    assert await demo.waiting() == [{"flavour": "Pistachio", "scoops": 2}]


@pytest.mark.parametrize("text", ["anything without nuts?", "do you have nut-free flavours", "I'm allergic to nuts"])
async def test_what_is_refused_never_leads(demo, text):
    assert (await demo.say(text, "getMenu")).text.splitlines()[1].startswith("- **Vanilla**")


async def test_an_item_that_is_not_listed_is_said_not_to_be(demo):
    assert "no mention of “banana”" in (await demo.say("do you have banana?", "getMenu")).text
    assert "no mention" not in (await demo.say("do you have any discounts?", "getSpecialOffers")).text


@pytest.mark.parametrize("answer", ["2", "the second one", "CHOCOLATE please", "choclate"])
async def test_the_next_message_completes_a_call(demo, answer):
    assert "2. Chocolate" in (await demo.say("three scoops please", "placeOrder")).text
    await demo.say(answer, "getMenu")
    assert await demo.waiting() == [{"flavour": "Chocolate", "scoops": 3}]


async def test_a_question_survives_a_restart(tmp_path):
    async with steered(tmp_path) as chat:
        await chat.say("three scoops please", "placeOrder")
    async with steered(tmp_path) as chat:
        assert "Scoops: 3" in (await chat.say("vanilla")).card


async def test_a_question_in_between_is_answered_and_the_order_goes_on(demo):
    await demo.say("three scoops please", "placeOrder")
    reply = await demo.say("how much is chocolate?", "getMenu")
    assert "$3.25" in reply.text
    assert not reply.card
    await demo.say("chocolate", "getMenu")
    assert await demo.waiting() == [{"flavour": "Chocolate", "scoops": 3}]


async def test_a_question_can_be_given_up(demo):
    await demo.say("I want to order", "placeOrder")
    assert "didn't catch" in (await demo.say("banana")).text
    assert "No problem" in (await demo.say("cancel", "cancelOrder")).text
    assert not (await demo.say("vanilla")).card


async def test_another_users_message_answers_nothing(demo):
    await demo.say("I want to order", "placeOrder", channel="shop")
    assert not (await demo.say("vanilla", user="bob", channel="shop")).card


async def test_a_value_out_of_range_is_asked_for_again(demo):
    assert "from 1 to 6" in (await demo.say("ten scoops of vanilla", "placeOrder")).text
    await demo.say("two")
    assert await demo.waiting() == [{"flavour": "Vanilla", "scoops": 2}]


async def test_words_that_fit_two_options_are_asked_about(demo):
    reply = await demo.say("vanilla in a cone", "placeOrder")
    assert reply.text.endswith("1. Sugar Cone\n2. Waffle Cone")
    await demo.say("sugar")
    assert await demo.waiting() == [{"flavour": "Vanilla", "container": "Sugar Cone"}]


async def test_a_card_can_be_amended(demo):
    reply = await demo.say("a vanilla with sprinkles and marshmallows", "placeOrder")
    assert "“marshmallows”" in reply.text
    for change in ("make it three", "add hot fudge", "no sprinkles", "and a mango"):
        await demo.say(change)
    assert await demo.waiting() == [
        {"flavour": "Vanilla", "scoops": 3, "toppings": ["Hot Fudge"]},
        {"flavour": "Mango Sorbet"},
    ]


async def test_any_words_will_do_for_a_review(demo):
    await demo.say("I want to leave a review", "postReview")
    await demo.say("five")
    await demo.say("What a menu, thanks!", "getMenu")
    assert await demo.waiting() == [{"rating": 5, "comment": "What a menu, thanks!"}]
    assert (await demo.say("yes")).text == ""


async def test_a_digit_among_orders_is_an_id_and_not_a_position(demo):
    assert "no order of yours" in (await demo.say("cancel my order", "cancelOrder")).text
    await demo.say("a vanilla and a chocolate", "placeOrder")
    await demo.say("yes")
    assert "- 2 (placed, Chocolate, Cup)\n- 1 (" in (await demo.say("cancel my order", "cancelOrder")).text
    await demo.say("1")
    assert await demo.waiting() == [{"order_id": 1}]


async def test_questions_about_a_personal_tool_are_private(demo):
    assert (await demo.say("I want to order", "placeOrder", channel="shop")).private
    reply = await demo.say("vanilla", channel="shop")
    assert reply.private
    reply = await demo.say("make it two", channel="shop")
    assert reply.private
    assert "Scoops: 2" in reply.card


async def test_a_refusal_is_told_in_the_stores_words(demo):
    assert (await demo.say("where is order 99?", "getOrder")).text.endswith("You have no order 99.")


@pytest.mark.parametrize("pick", ["2", "the second one", "reviews"])
async def test_a_choice_of_tools_is_offered_and_taken(demo, pick):
    choices = Route(choices=(demo.tools["getMenu"], demo.tools["listReviews"]))
    assert "1. Menu\n2. Customer reviews" in (await demo.say("the sorbet", choices)).text
    reply = await demo.say(pick)
    assert [source.label for source in reply.sources] == ["GET /customer-reviews"]
    assert reply.text.index("sorbet") < reply.text.index("caramel")


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("greeting", "How can I help"),
        ("thanks", "welcome"),
        ("goodbye", "Goodbye"),
        ("identity", "I'm Scoopsie"),
        ("help", "- Special offers"),
        ("open", "OPENAI_API_KEY"),
    ],
)
async def test_chat_is_answered_with_no_call(demo, kind, words):
    reply = await demo.say("words", kind)
    assert words in reply.text
    assert not reply.sources


async def test_knowledge_is_quoted_with_its_source(demo):
    reply = await demo.say("returns?", Route(fact=Passage("**Returns**\nWithin 30 days.", "returns.md")))
    assert reply.text == "> **Returns**\n> Within 30 days."
    assert [source.label for source in reply.sources] == ["returns.md"]


async def test_a_person_is_offered_when_the_bot_cannot_help(tmp_path):
    async with steered(tmp_path, '[discord]\nstaff_channel = "1"') as chat:
        assert "`human`" in (await chat.say("write me a poem")).text
        assert "`human`" not in (await chat.say("hi", "greeting")).text


async def test_what_a_failed_model_had_fetched_is_shown(tmp_path):
    script = [call("getSpecialOffers"), Fault(400), Fault(400)]
    async with scripted_model(script) as model, steered(tmp_path, DEMO + model.config) as chat:
        assert "Triple Treat" in (await chat.say("surprise me")).text
        text = (await chat.say("write me a poem")).text
    assert "unavailable just now" in text
    assert "OPENAI_API_KEY" not in text


async def test_a_search_that_finds_nothing_is_widened(outfitter):
    assert "Red Mug" in (await outfitter.say("do you have mugs?", "GET /products")).text
    assert [sent for _, sent in outfitter.requests] == [{"q": "mugs"}, {"q": "mug"}]
    text = (await outfitter.say("anything in wool?", "GET /products")).text
    assert text.index("Trail Hoodie") < text.index("Blue Mug")


async def test_filters_are_shown_with_the_answer(outfitter):
    reply = await outfitter.say("show me clothing under $50", "GET /products")
    assert outfitter.requests == [("GET /products", {"max_price": "50", "department": "clothing"})]
    assert reply.text.startswith("*Max price: 50 · Department: clothing*")


async def test_a_name_becomes_an_id_through_the_stores_list(outfitter):
    assert (await outfitter.say("tell me about the mug", "GET /products/{id}")).text.endswith("1. Blue Mug\n2. Red Mug")
    await outfitter.say("red")
    assert outfitter.requests[-1] == ("GET /products/{id}", {"id": "8"})


async def test_an_unknown_name_is_not_taken_for_a_similar_one(outfitter):
    assert "Which product?" in (await outfitter.say("tell me about the denim jacket", "GET /products/{id}")).text


async def test_a_list_that_is_not_public_is_not_consulted(tmp_path):
    async with shop(tmp_path, OUTFITTER, closed=["GET /products"]) as chat:
        assert "number or ID" in (await chat.say("tell me about the mug", "GET /products/{id}")).text
        assert chat.requests == []


async def test_an_order_is_a_list_of_items(outfitter):
    assert "email" in (await outfitter.say("2 blue mugs and a hoodie", "POST /orders")).text
    assert "Product 9: **Trail Hoodie**" in (await outfitter.say("it's ann@example.com")).text
    await outfitter.say("yes")
    items = [{"product_id": 7, "quantity": 2}, {"product_id": 9, "quantity": 1}]
    assert outfitter.requests == [("GET /products", {}), ("POST /orders", {"items": items, "email": "ann@example.com"})]


async def test_a_booking_is_gathered_piece_by_piece(outfitter):
    await outfitter.say("a table for twelve on 5 March 2031", "POST /bookings")
    assert "didn't catch" in (await outfitter.say("at 7")).text
    assert "“12”" in (await outfitter.say("7.30pm")).text
    await outfitter.say("six")
    await outfitter.say("Bo")
    assert await outfitter.waiting() == [{"date": "2031-03-05", "time": "19:30", "guests": 6, "name": "Bo"}]


async def test_a_required_object_is_asked_for_field_by_field(outfitter):
    for text in ("send a gift", "m", "no", "12 High Street", "Leeds"):
        await outfitter.say(text, "POST /gifts")
    address = {"street": "12 High Street", "city": "Leeds"}
    assert await outfitter.waiting() == [{"size": "M", "wrapped": False, "address": address}]


async def test_from_and_to_are_not_mixed_up(outfitter):
    await outfitter.say("trains to York from Leeds", "GET /trains")
    assert outfitter.requests == [("GET /trains", {"origin": "Leeds", "destination": "York"})]


async def test_arguments_beyond_direct_answers_are_admitted(outfitter):
    assert "without a model" in (await outfitter.say("upload my design", "POST /designs")).text


async def test_an_owner_checks_question_is_answered(tmp_path):
    orders = {"GET /orders/{id}": ("Order status", fields(id=WHOLE), {"status": "packed", "email": "a@b.co"})}
    owner = (
        '[apis.shop.operations."GET /orders/{id}"]\nowner = { field = "email", equals = "{user.email}", ask = "email" }'
    )
    async with shop(tmp_path, orders, owner) as chat:
        assert "email" in (await chat.say("order 5", "GET /orders/{id}")).text
        assert "packed" in (await chat.say("a@b.co")).text


async def test_an_order_goes_on_when_the_list_is_down(tmp_path):
    down = {
        "GET /menu": ("Menu", {}, lambda _: web.Response(status=404)),
        "POST /orders": ("Order", fields(dish=TEXT), {}),
    }
    async with shop(tmp_path, down) as chat:
        assert "What is the dish?" in (await chat.say("I want soup", "POST /orders")).text
        assert "Dish: soup" in (await chat.say("soup")).card


@pytest.mark.parametrize("piece", ["a ", "1 ", "' ", "with x, ", "two mugs and ", "\x00", "é@", "in ", "9"])
async def test_the_longest_message_is_answered(outfitter, piece):
    for label in ("GET /products", "POST /orders", "POST /bookings"):
        reply = await outfitter.say((piece * 16_000)[:15_000], label, user=label)
        assert "on my side" not in reply.text


def resembles(drink, text):
    return any(get_close_matches(word, text.lower().split(), cutoff=0.7) for word in drink.lower().split())


async def test_peoples_coffee_orders_name_only_drinks_that_they_said(tmp_path, data):
    rows = map(json.loads, (data / "messages/coffee-orders.jsonl").read_text(encoding="utf-8").splitlines())
    texts = [row["text"] for row in rows if row["scenario"].startswith("order a coffee drink")][:50]
    cards = 0
    async with shop(tmp_path, CAFE) as chat:
        for number, text in enumerate(texts):
            await chat.say(text, "POST /orders", user=f"customer{number}")
            drinks = [each["drink"] for each in await chat.waiting()]
            assert all(drink in DRINKS and resembles(drink, text) for drink in drinks), text
            cards += bool(drinks)
    assert cards >= 40


async def test_a_number_in_a_name_is_no_id(tmp_path):
    books = [{"isbn": "111", "title": "Catch 22"}, {"isbn": "22", "title": "Emma"}]
    operations = {
        "GET /books": ("Books", {}, books),
        "GET /books/{isbn}": ("A book", fields(isbn=TEXT), books[0]),
        "POST /orders": ("Order", fields(isbn=TEXT), {}),
    }
    async with shop(tmp_path, operations) as chat:
        await chat.say("tell me about Catch 22", "GET /books/{isbn}")
        assert chat.requests[-1] == ("GET /books/{isbn}", {"isbn": "111"})
        assert "“two”" in (await chat.say("I want two Emmas", "POST /orders")).text
        assert await chat.waiting() == [{"isbn": "22"}]


async def test_a_thing_beyond_the_first_page_is_searched_for(tmp_path):
    def products(query):
        return (
            [{"id": 30, "name": "Tea Towel"}]
            if query.get("q") == "towel"
            else []
            if query
            else [{"id": 1, "name": "Mug"}]
        )

    operations = OUTFITTER | {"GET /products": ("List products", fields(q_=TEXT), products)}
    async with shop(tmp_path, operations) as chat:
        await chat.say("two towels for a@b.co", "POST /orders")
        assert await chat.waiting() == [{"items": [{"product_id": 30, "quantity": 2}], "email": "a@b.co"}]
