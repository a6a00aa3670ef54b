"""The demo shop as 0.1.0's settings name it: a plain API, with no [store]."""

import time

import pytest

from tests.bot.dialogue.customer import Customer, choices_in, in_one_loop, is_receipt, shared
from tests.chat import DEMO, chatting
from tests.fakes.model import Fault, call, scripted_model

pytestmark = in_one_loop


@shared
async def demo(tmp_path_factory):
    async with chatting(tmp_path_factory.mktemp("demo")) as chat:
        yield chat


@pytest.fixture
def ann(demo):
    return Customer(demo)


async def lines_waiting(customer):
    return [line for order in await customer.waiting() for line in order["lines"]]


def first_flavour(reply):
    return next(line for line in reply.text.splitlines() if line.startswith("- "))


async def test_a_new_user_browses_orders_and_cancels(ann):
    assert "Strawberry" in (await ann.say("which flavours have you got?")).text
    await ann.say("I'd like to order two scoops of strawberry")
    assert await lines_waiting(ann) == [{"flavour": "Strawberry", "scoops": 2}]
    assert is_receipt(await ann.say("yes"))
    assert (await ann.say("cancel my order")).card
    assert "cancelled" in (await ann.say("yes")).told


async def test_a_question_about_one_item_leads_with_it_and_names_the_rest(ann):
    reply = await ann.say("how much is chocolate?")
    assert "**Chocolate** — $3.25" in first_flavour(reply)
    assert "Vanilla" in reply.text
    assert [source.label for source in reply.sources] == ["GET /menu"]
    assert "Pistachio" in first_flavour(await ann.say("and pistachio?"))
    await ann.say("I'll take two")
    assert await lines_waiting(ann) == [{"flavour": "Pistachio", "scoops": 2}]


@pytest.mark.parametrize("text", ["anything without nuts?", "do you have nut-free flavours", "I'm allergic to nuts"])
async def test_what_is_refused_never_leads(ann, text):
    assert "Vanilla" in first_flavour(await ann.say(text))


async def test_an_item_that_is_not_listed_is_said_not_to_be(ann):
    assert "banana" in (await ann.say("do you have banana?")).text
    assert "discounts" not in (await ann.say("do you have any discounts?")).text


@pytest.mark.parametrize("answer", ["2", "the second one", "CHOCOLATE please", "choclate"])
async def test_the_next_message_completes_a_call(ann, answer):
    assert "2. Chocolate" in (await ann.say("three scoops please")).text
    await ann.say(answer)
    assert await lines_waiting(ann) == [{"flavour": "Chocolate", "scoops": 3}]


async def test_a_question_survives_a_restart(tmp_path):
    async with chatting(tmp_path) as chat:
        await chat.say("three scoops please")
    async with chatting(tmp_path) as chat:
        await (ann := Customer(chat, user="ann")).say("vanilla")
        assert await lines_waiting(ann) == [{"flavour": "Vanilla", "scoops": 3}]


async def test_a_question_waits_for_a_quarter_of_an_hour(tmp_path, monkeypatch):
    async with chatting(tmp_path) as chat:
        await (ann := Customer(chat)).say("three scoops please")
        clock = time.time
        monkeypatch.setattr(time, "time", lambda: clock() + 16 * 60)
        assert not (await ann.say("the second one")).card


async def test_a_question_in_between_is_answered_and_the_order_goes_on(ann):
    reply = await ann.say("three scoops please", "how much is chocolate?")
    assert "$3.25" in reply.text
    assert not reply.card
    await ann.say("chocolate")
    assert await lines_waiting(ann) == [{"flavour": "Chocolate", "scoops": 3}]


async def test_a_question_can_be_given_up(ann):
    assert "Vanilla" in choices_in(await ann.say("three scoops please", "banana"))
    assert not choices_in(await ann.say("cancel"))
    assert not (await ann.say("the second one")).card


async def test_another_users_message_answers_nothing(demo):
    await Customer(demo, channel="shop").say("three scoops please")
    assert not (await Customer(demo, channel="shop").say("the second one")).card


async def test_a_value_out_of_range_is_asked_for_again(ann):
    assert "from 1 to 6" in (await ann.say("ten scoops of vanilla")).text
    await ann.say("two")
    assert await lines_waiting(ann) == [{"flavour": "Vanilla", "scoops": 2}]


async def test_words_that_fit_two_options_are_asked_about(ann):
    assert choices_in(await ann.say("vanilla in a cone")) == ["Sugar Cone", "Waffle Cone"]
    await ann.say("sugar")
    assert await lines_waiting(ann) == [{"flavour": "Vanilla", "container": "Sugar Cone"}]


async def test_a_card_can_be_amended(ann):
    assert "marshmallows" in (await ann.say("a vanilla with sprinkles and marshmallows")).text
    await ann.say("make it three", "add hot fudge", "no sprinkles", "and a mango")
    assert await lines_waiting(ann) == [
        {"flavour": "Vanilla", "scoops": 3, "toppings": ["Hot Fudge"]},
        {"flavour": "Mango Sorbet"},
    ]


async def test_any_words_will_do_for_a_review(ann):
    await ann.say("I want to leave a review", "five", "What a menu, thanks!")
    assert await ann.waiting() == [{"rating": 5, "comment": "What a menu, thanks!"}]
    assert is_receipt(await ann.say("yes"))


async def test_a_digit_among_orders_is_an_id_and_not_a_position(tmp_path):
    async with chatting(tmp_path) as chat:
        ann = Customer(chat)
        assert "no order" in (await ann.say("cancel my order")).text
        await ann.say("a scoop of vanilla", "yes", "a scoop of chocolate", "yes")
        assert not (await ann.say("cancel my order")).card
        await ann.say("1")
        assert await ann.waiting() == [{"order_id": 1}]
        await ann.say("2")
        assert await ann.waiting() == [{"order_id": 2}]


async def test_questions_about_a_personal_tool_are_private(demo):
    ann = Customer(demo, channel="shop")
    for text in ("I want to order", "vanilla", "make it two"):
        assert (await ann.say(text)).private
    assert await lines_waiting(ann) == [{"flavour": "Vanilla", "scoops": 2}]


async def test_a_refusal_is_told_in_the_stores_words_with_no_status_code(ann):
    text = (await ann.say("where is order 999?")).text
    assert "You have no order 999." in text
    assert "404" not in text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("hi", "How can I help"),
        ("thanks", "welcome"),
        ("bye", "Goodbye"),
        ("who are you?", "Scoopsie"),
        ("what can you do?", "Special offers"),
    ],
)
async def test_chat_is_answered_with_no_call(ann, text, words):
    reply = await ann.say(text)
    assert words in reply.text
    assert not reply.sources


async def test_what_a_failed_model_had_fetched_is_shown(tmp_path):
    script = [call("getSpecialOffers"), Fault(400), Fault(400)]
    async with scripted_model(script) as model, chatting(tmp_path, DEMO + model.config) as chat:
        assert "Triple Treat" in (await chat.say("surprise me")).text
        text = (await chat.say("write me a poem")).text
    assert "just now" in text
    assert "OPENAI_API_KEY" not in text


async def test_the_nearest_tools_are_offered_when_the_router_is_unsure(demo, monkeypatch):
    for threshold in ("SURE", "SURE_UNRIVALLED"):
        monkeypatch.setattr(f"bot.routing.router.{threshold}", 1.1)
    ann = Customer(demo)
    assert "not sure" in (await ann.say("any special offers?")).text
    assert choices_in(ann.reply)[0] == "Special offers"
    assert "Triple Treat" in (await ann.say("the first one")).text
