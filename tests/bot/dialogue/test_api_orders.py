"""On a plain API, an order ends right though the model only talks, or never revises its card."""

import pytest

from tests.bot.dialogue.customer import Customer, in_one_loop, shared
from tests.bot.dialogue.shops import OUTFITTER, shop
from tests.chat import DEMO, chatting
from tests.fakes.model import call, scripted_model

pytestmark = in_one_loop

VANILLA, CHOCOLATE = {"flavour": "Vanilla", "scoops": 2}, {"flavour": "Chocolate", "toppings": ["Sprinkles"]}
TALK = "What a lovely choice. Would you like anything else?"


@shared
async def api(tmp_path_factory):
    async with scripted_model() as model, chatting(tmp_path_factory.mktemp("api"), DEMO + model.config) as chat:
        chat.model = model
        yield chat


@shared
async def outfitter(tmp_path_factory):
    async with scripted_model() as model, shop(tmp_path_factory.mktemp("outfitter"), OUTFITTER, model.config) as chat:
        chat.model = model
        yield chat


def customer_of(api, *script):
    api.model.script, api.model.requests = list(script), []
    return Customer(api)


async def test_an_order_whose_words_are_all_known_takes_no_call(api):
    ann = customer_of(api)
    await ann.say("ok give me a mango sorbet", "two scoops")
    assert await ann.waiting() == [{"lines": [{"flavour": "Mango Sorbet", "scoops": 2}]}]
    assert api.model.requests == []


async def test_an_order_with_other_words_is_the_models(api):
    ann = customer_of(api, call("placeOrder", lines=[VANILLA, CHOCOLATE]))
    await ann.say("two scoops of vanilla, plus my usual")
    assert await ann.waiting() == [{"lines": [VANILLA, CHOCOLATE]}]


async def test_an_order_that_a_model_only_talks_about_is_taken(api):
    ann = customer_of(api, TALK)
    await ann.say("my exams are over, so I'd like two scoops of vanilla")
    assert await ann.waiting() == [{"lines": [VANILLA]}]
    assert len(api.model.requests) == 1


@pytest.mark.parametrize(
    ("said", "lines"),
    [
        ("no chocolate after all", [VANILLA]),
        ("change the vanilla to strawberry", [VANILLA | {"flavour": "Strawberry"}, CHOCOLATE]),
        ("no sprinkles", [VANILLA, {"flavour": "Chocolate"}]),
        ("remove the vanilla, since my sister has gone home", [CHOCOLATE]),
    ],
)
async def test_a_models_card_is_changed(api, said, lines):
    ann = customer_of(api, call("placeOrder", lines=[VANILLA, CHOCOLATE]), TALK)
    await ann.say("our usual", said)
    assert await ann.waiting() == [{"lines": lines}]


async def test_talk_leaves_a_models_card_as_it_is(api):
    ann = customer_of(api, call("placeOrder", lines=[VANILLA]), "Knock knock.")
    assert (await ann.say("our usual", "tell me a joke")).text.startswith("Knock knock.")
    assert await ann.waiting() == [{"lines": [VANILLA]}]


@pytest.mark.parametrize("said", ["I'll take two", "two of those"])
async def test_what_a_model_recommends_can_be_ordered(api, said):
    ann = customer_of(api, "Try the Vanilla.")
    await ann.say("what would you recommend?", said)
    assert await ann.waiting() == [{"lines": [VANILLA]}]


async def test_of_two_that_a_model_recommends_neither_is_guessed(api):
    reply = await customer_of(api, "Try Vanilla or Pistachio.").say("what would you recommend?", "I'll take two")
    assert not reply.card and "Which flavour" in reply.text


async def test_a_change_is_shown_though_a_question_stays_open(api):
    reply = await customer_of(api).say("two scoops of vanilla in a cone", "actually make it strawberry")
    assert reply.text.startswith("- 2 × Strawberry\n\nWhich container")


@pytest.mark.parametrize(
    ("said", "shown", "not_shown"),
    [("do you have anything vegan?", "Mango", "Pistachio"), ("is the strawberry dairy free?", "milk", "Mango")],
)
async def test_a_diet_is_answered_from_the_menu(api, said, shown, not_shown):
    reply = await customer_of(api).say(said)
    assert shown in reply.text and not_shown not in reply.text
    assert api.model.requests == []


async def test_a_waiting_time_that_the_shop_never_gave_is_taken_out(api):
    reply = await customer_of(api, "It takes about 17 minutes.").say("a vanilla", "how long will it take?")
    assert "17" not in reply.text


async def test_goods_that_only_a_list_names_are_ordered_with_no_call(outfitter):
    ann = customer_of(outfitter)
    await ann.say("2 blue mugs please", "a@b.co", "and a rain jacket for my husband")
    items = [{"product_id": 7, "quantity": 2}, {"product_id": 10, "quantity": 1}]
    assert (await ann.waiting(), outfitter.model.requests) == ([{"items": items, "email": "a@b.co"}], [])


async def test_a_models_ids_are_known_by_their_names(outfitter):
    order = next(tool.name for tool in outfitter.bot.catalogue if tool.label == "POST /orders")
    mug, hoodie = {"product_id": 7, "quantity": 2}, {"product_id": 9, "quantity": 1}
    ann = customer_of(outfitter, call(order, items=[mug, hoodie], email="a@b.co"))
    await ann.say("our usual", "remove the blue mugs")
    assert await ann.waiting() == [{"items": [hoodie], "email": "a@b.co"}]


async def test_a_model_may_refuse_what_no_list_has(outfitter):
    reply = await customer_of(outfitter, "We don't sell kayaks. A hoodie?").say("I'd like to order a kayak")
    assert reply.text.startswith("We don't sell kayaks.") and not reply.card


async def test_a_booking_is_made_and_changed_with_no_call(outfitter):
    ann = customer_of(outfitter)
    await ann.say("book a table for 4 on 5 March 2031 at 7pm, name is Dee", "make it 8pm")
    assert await ann.waiting() == [{"date": "2031-03-05", "time": "20:00", "guests": 4, "name": "Dee"}]
    assert outfitter.model.requests == []


async def test_talk_is_not_taken_for_goods_that_a_list_lacks(outfitter):
    reply = await customer_of(outfitter, "Knock knock.").say("2 blue mugs please", "a@b.co", "tell me a joke")
    assert reply.text.startswith("Knock knock.") and reply.card
