"""No text from a customer or a model costs more than in step with its length, or breaks a turn."""

import asyncio
from contextlib import AsyncExitStack
from uuid import uuid4

import pytest
from hypothesis import example, given

from tests.bot.dialogue.customer import APOLOGY, ICE_CREAM, indexed
from tests.chat import DEMO, chatting
from tests.fakes.model import Says, scripted_model
from tests.linear import Run, assert_linear, fewer_examples, runs_of

CUSTOMERS = [
    *"1a@.,?#$' \n😀´",
    "1 ",
    "add ",
    "link ",
    "no ",
    "and ",
    "to ",
    "two ",
    "vanilla ",
    "3 may ",
    "order ",
    "under ",
]
MODELS = [
    *"1a$.,| \n✅[*&",
    "1 ",
    "![",
    "](",
    "your order ",
    "added ",
    "I've ",
    ":white_check",
    "nine dollars ",
    "From: ",
]


@pytest.fixture(scope="module")
def say(tmp_path_factory):
    """Says a text to a shop as a new customer, on this thread, whose clock the checks read."""

    async def open_shops():
        model = await stack.enter_async_context(scripted_model())
        shops = {
            "store": indexed(tmp_path_factory.mktemp("store")),
            "api": chatting(tmp_path_factory.mktemp("api"), DEMO),
            "model": indexed(tmp_path_factory.mktemp("model"), ICE_CREAM + model.config),
        }
        return model, {name: await stack.enter_async_context(shop) for name, shop in shops.items()}

    def say(shop, text, answer=""):
        model.script, model.requests = [Says([answer[at : at + 20] for at in range(0, len(answer), 20)])], []
        reply = loop.run(chats[shop].say(text, user=uuid4().hex))
        assert APOLOGY not in reply.text
        return reply

    with asyncio.Runner() as loop:
        stack = AsyncExitStack()
        model, chats = loop.run(open_shops())
        yield say
        loop.run(stack.aclose())


@pytest.mark.parametrize("shop", ["store", "api"])
@fewer_examples
@given(make=runs_of(*CUSTOMERS))
@example(make=Run("link ", "1", "x"))
@example(make=Run("", "1 ", "x"))
def test_any_message_is_answered_in_linear_time(say, shop, make):
    for size in (60, 990):  # up to the most that the rules read, and up to the most that is accepted
        assert_linear(lambda text: say(shop, f"{text}!"), make, size)


@fewer_examples
@given(make=runs_of(*MODELS))
def test_any_answer_is_checked_in_linear_time_and_holds_no_tick(say, make):
    def answered(answer):
        assert "✅" not in say("model", "surprise me", answer).markdown

    assert_linear(answered, make, size=500)
