"""Tracking, cancelling and reviewing are finished, though the model only ever talks."""

import pytest

from tests.bot.dialogue.customer import ICE_CREAM, Customer, in_one_loop, indexed, is_receipt, lines_in, shared
from tests.chat import DEMO, chatting
from tests.fakes.model import scripted_model

pytestmark = in_one_loop

FOBBING_OFF = "Please contact our customer service."


@shared
async def shops(tmp_path_factory):
    async with (
        scripted_model() as model,
        indexed(tmp_path_factory.mktemp("store"), ICE_CREAM + model.config) as store,
        chatting(tmp_path_factory.mktemp("api"), DEMO + model.config) as api,
    ):
        store.model = api.model = model
        yield {"store": store, "api": api}


def customer_of(chat, answer=FOBBING_OFF):
    chat.model.script, chat.model.requests = lambda request: answer, []
    return Customer(chat)


@pytest.mark.parametrize("said", ["where's my order", "is it ready yet?", "what did I order"])
async def test_an_order_is_tracked_with_no_call(shops, said):
    reply = await customer_of(shops["store"]).say("a scoop of vanilla", "yes", said)
    assert lines_in(reply, of_order=True) == [(1, "Vanilla")]
    assert shops["store"].model.requests == []


@pytest.mark.parametrize("said", ["please cancel my order", "oh no wrong flavour, cancel that"])
async def test_an_order_is_cancelled(shops, said):
    reply = await customer_of(shops["store"]).say("a scoop of vanilla", "yes", said, "yes")
    assert is_receipt(reply) and "cancelled" in reply.told


@pytest.mark.parametrize("shop", ["store", "api"])
async def test_an_order_that_is_not_to_be_cancelled_is_left(shops, shop):
    reply = await customer_of(shops[shop]).say("a scoop of vanilla", "yes", "don't cancel my order")
    assert reply.text.startswith("No problem") and not reply.card


@pytest.mark.parametrize("shop", ["store", "api"])
async def test_a_form_that_the_rules_began_needs_no_more_calls(shops, shop):
    ann = customer_of(shops[shop])
    await ann.say("I want to leave a review", "4", "Lovely and creamy")
    assert await ann.waiting() == [{"rating": 4, "comment": "Lovely and creamy"}]
    assert len(shops[shop].model.requests) == 1


async def test_a_models_own_question_stands(shops):
    reply = await customer_of(shops["store"], "Gladly! How many stars?").say("I want to leave a review")
    assert reply.text.startswith("Gladly! How many stars?")


async def test_a_model_may_say_that_it_does_not_know_what_names_no_operation(shops):
    assert (await customer_of(shops["api"], "I don't know.").say("do you take cheques?")).text == "I don't know."


async def test_an_extra_that_is_not_sold_is_not_left_to_the_model(shops):
    reply = await customer_of(shops["store"], "Yes, you can.").say("can I get marshmallows as a topping?")
    assert reply.text.startswith("I found no “marshmallows”") and "Sprinkles" in reply.text


async def test_a_number_is_a_line_of_the_cart_unless_it_is_an_address(shops):
    ann = customer_of(shops["store"])
    await ann.say("a scoop of vanilla", "a scoop of chocolate", "add sprinkles to number 1", "take it to number 4")
    assert await ann.cart() == [(1, "Vanilla", "Sprinkles"), (1, "Chocolate")]
