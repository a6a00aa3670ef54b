import asyncio

from bot.routing import start
from tests.chat import chatting
from tests.fakes.kites import STAFF, kite_shop, kite_store
from tests.fakes.outfitter import KEYWORDS, routing

FACTS = ["Find us at 9 Tarn Road.", "We open at 8 and close at 6."]
QUESTIONS = {
    "what do you sell?": "GET /kit",
    "do you have a spork?": "GET /kit",
    "how much is the Zephyr bivvy": "GET /kit",
    "any discounts going?": "GET /promotions",
    "Where should I wander": "GET /trails",
    "Hello! One titanium spork, please.": "POST /orders",
    "has order 7 been sent?": "GET /orders/{id}",
    "please cancel order 7": "DELETE /orders/{id}",
}
CHAT = {"good morning": "greeting", "thank you!": "thanks", "bye": "goodbye", "tell me a joke": "open"}


async def test_questions_facts_and_chat_are_told_apart(mode):
    async with routing(mode, facts=FACTS) as route:
        routes = {text: await route(text) for text in [*QUESTIONS, *CHAT, "when do you close?", "what's your address?"]}
    assert {text: routes[text].tool and routes[text].tool.label for text in QUESTIONS} == QUESTIONS
    assert {text: routes[text].chat for text in CHAT} == CHAT
    assert [routes[text].fact.text for text in ("what's your address?", "when do you close?")] == FACTS
    assert not any(routes[text].prefetch for text in CHAT)


async def test_a_question_fetches_its_data_ahead_and_an_order_the_catalogue(mode):
    async with routing(mode) as route:
        assert (await route("any discounts going?")).prefetch[0].label == "GET /promotions"
        assert [tool.label for tool in (await route("I'd like a titanium spork")).prefetch] == ["GET /kit"]


async def test_any_text_is_routed(mode):
    async with routing(mode) as route:
        for text in ("", " ", "\0", "\ud800", "🙂", "*", "{}", "天気は？"):
            assert len((await route(text)).ranked) == 6
        assert (await route("Well. " * 3000 + "Any discounts or promotions?")).ranked[0].label == "GET /promotions"


async def test_a_bot_with_nothing_to_rank_still_chats(tmp_path, mode):
    async with chatting(tmp_path, mode) as chat:
        assert (await chat.say("hello")).text == "Hi! How can I help?"


async def test_a_customer_is_neither_routed_to_nor_offered_what_is_for_staff(tmp_path):
    async with kite_shop(tmp_path, ["No.", "Yes."]) as chat:
        await chat.say("what are today's takings?")
        await chat.say("what are today's takings?", user="bo", roles=STAFF)
        customer, staff = chat.model.requests
        assert "getTakings" not in str(customer.body)
        assert "getTakings" in staff.tools
        assert chat.store.sent("GET /takings") == []


async def test_only_public_reads_that_need_nobody_are_sampled(tmp_path):
    async with kite_store(tmp_path) as store:
        async with chatting(tmp_path, store.config + KEYWORDS + "sample = false"):
            assert store.requests == []
        async with chatting(tmp_path, store.config + KEYWORDS):
            assert [label for label, *_ in store.requests] == ["GET /kites"]


async def test_a_shop_that_hangs_does_not_hold_up_the_start(tmp_path):
    async with kite_store(tmp_path) as store:
        store.faults["GET /kites"] = "hang"
        async with chatting(tmp_path, store.config + KEYWORDS) as chat:
            assert "Delta" in (await chat.say("what kites do you sell?")).text


async def test_a_shop_that_was_down_is_sampled_later(tmp_path, monkeypatch):
    monkeypatch.setattr(start, "RETRY_SECONDS", 0.01)
    async with kite_store(tmp_path) as store:
        store.faults["GET /kites"] = 503
        async with chatting(tmp_path, store.config + KEYWORDS) as chat, asyncio.timeout(30):
            while not any("Delta" in subject.values for subject in chat.bot.router.index.subjects):
                await asyncio.sleep(0.01)
        assert len(store.sent("GET /kites")) == 2


async def test_the_askers_own_data_is_fetched_ahead_only_in_private(tmp_path):
    async with kite_shop(tmp_path, lambda _: "Done.") as chat:
        await chat.say("show my orders", channel="lobby")
        assert chat.store.sent("GET /orders") == []
        await chat.say("show my orders")
        assert chat.store.sent("GET /orders") == [{"customer": "test:ann"}]
