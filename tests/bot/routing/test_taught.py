import pytest

from benchmarks.taught import as_settings
from bot.domain.errors import SetupError
from bot.routing.taught import MOST_EXAMPLES
from tests.chat import chatting
from tests.fakes.model import scripted_model
from tests.fakes.outfitter import KEYWORDS, needs_the_model, routing

DOGS = {"text": "Dogs are welcome on the terrace.", "questions": ["can I bring my dog?"]}
ANSWERS = [
    DOGS,
    {"text": "Cut to measure.", "questions": ["do you sell groundsheets?", "I need a groundsheet"]},
    {"text": "Tell us within an hour.", "questions": ["how do I change the address of my order?"]},
    {"text": "Well met, walker.", "questions": ["good morning"]},
    {"text": "The Zephyr is made in Wales.", "questions": ["where is the Zephyr bivvy made?"]},
]


def taught(route):
    return route.fact.text if route.fact and route.fact.taught else None


async def test_one_question_teaches_its_answer_and_knows_when_it_does_not_fit(mode):
    async with routing(mode + as_settings([DOGS])) as route:
        assert taught(await route("Can I bring my dog")) == DOGS["text"]
        assert taught(await route("can I bring my dog along?")) == DOGS["text"]
        for text in ("can I pay by card?", "tell me a joke", "what do you sell?", ""):
            assert taught(await route(text)) is None


async def test_a_taught_answer_beats_a_general_intent_and_small_talk(mode):
    async with routing(mode + as_settings(ANSWERS)) as route:
        goods, greeting = await route("do you sell groundsheets?"), await route("Good morning!")
    assert (taught(goods), goods.tool, goods.intent) == ("Cut to measure.", None, "")
    assert (taught(greeting), greeting.chat) == ("Well met, walker.", "")


async def test_a_taught_answer_leaves_the_shop_its_questions_and_orders(mode):
    wanted = {
        "do you sell sporks?": "GET /kit",
        "how much is the Zephyr bivvy?": "GET /kit",
        "I'd like a Zephyr bivvy": "POST /orders",
        "where is my order 7?": "GET /orders/{id}",
    }
    async with routing(mode + as_settings(ANSWERS)) as route:
        tools = {text: (await route(text)).tool for text in wanted}
    assert {text: tool and tool.label for text, tool in tools.items()} == wanted


async def test_a_misspelling_and_another_wording_find_the_answer():
    needs_the_model()
    async with routing(as_settings(ANSWERS)) as route:
        assert taught(await route("i need a grondshet")) == "Cut to measure."
        assert taught(await route("may I take my dog in?")) == DOGS["text"]


async def test_a_complaint_gets_the_answer_about_returns():
    needs_the_model()
    returns = {"text": "Within 30 days.", "questions": ["what's your returns policy?"]}
    async with routing(as_settings([*ANSWERS, returns])) as route:
        complaint = await route("my spork came snapped in half and I'm not happy")
    assert (taught(complaint), complaint.intent) == ("Within 30 days.", "complain")


async def test_a_customer_gets_the_answer_and_a_model_is_shown_only_those_that_are_near(tmp_path):
    async with chatting(tmp_path, KEYWORDS + as_settings(ANSWERS)) as chat:
        assert (await chat.say("can I bring my dog?")).text == DOGS["text"]
    async with (
        scripted_model(["Yes."]) as model,
        chatting(tmp_path, KEYWORDS + as_settings(ANSWERS) + model.config) as chat,
    ):
        await chat.say("can I bring my dog on Sunday?", user="bo")
    assert DOGS["text"] in model.requests[0].text
    assert "Cut to measure" not in model.requests[0].text


async def test_too_many_questions_are_refused(tmp_path):
    answer = {"text": "Yes.", "questions": [f"question {number}" for number in range(MOST_EXAMPLES + 1)]}
    with pytest.raises(SetupError, match="over 3,000 questions"):
        async with chatting(tmp_path, KEYWORDS + as_settings([answer])):
            pass
