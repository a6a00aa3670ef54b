"""On a plain API, an order ends right though the model only talks, or never revises its card."""

import pytest

from tests.bot.dialogue.customer import Customer, in_one_loop, shared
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
