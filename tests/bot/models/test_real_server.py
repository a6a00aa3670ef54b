"""Against a real local server (docs/reference/testing.md). It proves the protocol, not the answers."""

import os

import pytest

from bot.domain.transcript import By, Call, Step
from bot.models.prompt import Prompt, ToolMessage, UserMessage
from tests.bot.models.asking import Asker, configured, shown
from tests.chat import DEMO, chatting

URL = os.environ.get("SCOOPSIE_MODEL_URL")
NAME = os.environ.get("SCOOPSIE_MODEL", "HuggingFaceTB/SmolLM2-135M-Instruct")
CONFIG = f"""
[model]
name = "openai:{NAME}"
base_url = "{URL}"
stall_seconds = 100
options = {{ max_tokens = 24 }}
"""
pytestmark = pytest.mark.skipif(not URL, reason="SCOOPSIE_MODEL_URL is not set")


async def test_text_streams_within_max_tokens():
    async with configured(CONFIG) as models:
        events = []
        said = await models.step(Prompt("", [], [UserMessage("Write a long story about a cat.")], []), events.append)
    print(said)
    assert len(events) > 1
    assert said.text.startswith(shown(events).strip())
    assert 0 < said.output_tokens <= 24


async def test_a_history_with_a_call_and_its_result_is_taken():
    asked = Step(By.MODEL, calls=(Call("look", {"item": "tea"}, "c1"),))
    async with configured(CONFIG) as models:
        said = await Asker(models).step(UserMessage("Is there tea?"), asked, ToolMessage("c1", "look", "7 in stock"))
    print(said)
    assert said.text or said.calls


async def test_the_model_answers_a_whole_turn(tmp_path):
    async with chatting(tmp_path, DEMO + CONFIG) as chat:
        assert [good for good, _ in await chat.bot.models.check()] == [True]
        reply = await chat.say("Which flavours have you got?")
    print(reply)
    assert reply.text
    assert reply.model_calls >= 1
