"""Messages that wait are answered together."""

import asyncio

import pytest

from tests.chat import chatting, message
from tests.fakes.kites import kite_shop, kite_store
from tests.fakes.model import Says, scripted_model

DEMO_STORE = 'store.kind = "demo"\n'


async def replies_to(chat, *messages):
    """Store them all, as during a slow turn or an outage, and then answer."""
    for each in messages:
        await chat.bot.journal.accept(each, chat.bot.settings.limits)
    await chat.bot.recover()
    await chat.bot.runner.idle()
    turns = [await chat.bot.journal.find(key=each.key) for each in messages]
    return [turn.reply.markdown for turn in turns if turn.answered]


async def test_those_that_wait_get_one_answer_and_stand_once_in_history(tmp_path, database_url):
    async with kite_shop(tmp_path, ["Both.", "Bye."], f'[database]\nurl = "{database_url}"') as chat:
        parts = [message("my kite"), message("the red one"), message("how high can it fly?")]
        assert await replies_to(chat, *parts) == ["Both."]
        assert await replies_to(chat, *parts) == ["Both."]  # redelivered
        await chat.say("thanks")
    assert "my kite\nthe red one\nhow high can it fly?" in chat.model.requests[0].question
    assert chat.model.requests[1].text.count("the red one") == 1


async def test_a_merged_turn_that_is_cut_short_is_answered_once_with_what_came_since(tmp_path):
    parts = [message("my kite"), message("the red one"), message("how high can it fly?")]
    async with kite_store(tmp_path) as store, scripted_model([Says("Never.", delay=5), "All."]) as model:
        async with chatting(tmp_path, store.config + model.config) as chat:
            for each in parts[:2]:
                await chat.bot.journal.accept(each, chat.bot.settings.limits)
            await chat.bot.recover()
            while not model.requests:
                await asyncio.sleep(0.01)
            await chat.bot.runner.drain(0)
        async with chatting(tmp_path, store.config + model.config) as chat:
            assert await replies_to(chat, *parts) == ["All."]
    assert "my kite\nthe red one\nhow high can it fly?" in model.requests[1].question
    assert model.requests[1].text.count("the red one") == 1


@pytest.mark.parametrize(
    "second",
    [
        {"text": "yes"},
        {"text": "no"},
        {"text": "help"},
        {"text": "remember that I like red"},
        {"text": "can you delete my data?"},
        {"press": "confirm:1"},
        {"text": "and the wind?", "private": True},
        {"text": "and the wind?", "thread": "2"},
    ],
    ids=str,
)
async def test_some_messages_always_stand_alone(tmp_path, second):
    async with kite_shop(tmp_path, lambda _: "Well.") as chat:
        messages = [message(channel="shop", **each) for each in ({"text": "my kite"}, second, {"text": "the red one"})]
        assert len(await replies_to(chat, *messages)) == 3


async def test_a_surface_that_waits_for_each_reply_gets_each(tmp_path):
    async with kite_shop(tmp_path, lambda request: request.question.splitlines()[-1]) as chat:
        texts = ["my kite", "the red one", "how high can it fly?"]
        done = await asyncio.gather(*(chat.live.ask(message(text)) for text in texts))
    assert [each.reply.text for each in done] == texts


async def test_with_no_model_an_order_comes_out_whole_and_no_request_is_lost(tmp_path):
    cases = [
        (["two vanilla", "in a waffle cone"], 1, ["2 scoops of **Vanilla**", "Waffle Cone"]),
        (["two vanilla", "in a cone"], 1, ["Sugar Cone or Waffle Cone?"]),
        (["hi", "I want", "two scoops", "of strawberry"], 1, ["2 scoops of **Strawberry**"]),
        (["two vanilla", "actually make it three", "thanks"], 1, ["3 scoops of **Vanilla**"]),
        (["how much is", "the pistachio"], 1, ["Pistachio is $4.00"]),
        (["what flavours do you have", "any deals"], 1, ["Mango Sorbet", "Party Six"]),
        (["how much is vanilla", "how much is chocolate"], 1, ["$3.00", "$3.25"]),
        (["one scoop of mint", "what toppings do you have"], 1, ["1 scoop of **Mint Chip**", "Sprinkles"]),
        (["two vanilla", "where is my order"], 2, ["2 scoops of **Vanilla**", "any orders"]),
        (["how much is vanilla", "anything vegan"], None, ["$3.00", "Mango Sorbet"]),
        (
            ["any deals?", "what toppings are there?", "show me the reviews", "is the mint vegan?"],
            None,
            ["Party Six", "Sprinkles", "ating", "Mint Chip"],
        ),
    ]
    async with chatting(tmp_path, DEMO_STORE) as chat:
        for user, (texts, count, expected) in enumerate(cases):
            replies = await replies_to(chat, *(message(text, user=str(user)) for text in texts))
            assert count in (None, len(replies)), texts
            assert [each for each in expected if each not in "\n".join(replies)] == [], replies
