"""Each hosted provider, or its stand-in. docs/reference/testing.md says how to run these against the real ones."""

from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from bot.domain.transcript import By
from tests.chat import chatting
from tests.fakes.model import Says, call, scripted_model
from tests.fakes.model_schema import check_against_schema

WIRES = {"openai": "responses", "anthropic": "anthropic", "gemini": "gemini", "deepseek": "deepseek"}
TOOLS = '''
from langchain.tools import tool

@tool
def count_stock(item: str) -> str:
    """Count how many of an item are in stock."""
    return "417" if "tea" in item.lower() else "926"
'''


def stand_in(request):
    item = "jam" if "jam" in request.question.splitlines()[-1] else "tea"
    said = Says(f"We have {request.results[-1]}.") if request.results else call("count_stock", item=item)
    return replace(said, reasoning="Count it.", signature="signature-")


@asynccontextmanager
async def model_table(provider, real_service):
    prefix = f"SCOOPSIE_TEST_{provider.upper()}"
    if real := real_service(f"{prefix}_MODEL", f"{prefix}_KEY"):
        name, key = real
        yield f'[model]\nname = "{provider}:{name}"\napi_key = "{key}"\nstall_seconds = 60\n'
        return
    async with scripted_model(stand_in) as server:
        yield server.table(WIRES[provider])
    assert server.refused == []
    check_against_schema(server.requests)


@pytest.mark.parametrize("provider", WIRES)
async def test_two_turns_with_a_tool_are_answered_and_counted(tmp_path, provider, real_service, monkeypatch):
    monkeypatch.setattr("bot.models.partial.BYTES_PER_TOKEN", 10**9)  # so that no estimate passes for a count
    (tmp_path / "stock.py").write_text(TOOLS)
    async with (
        model_table(provider, real_service) as table,
        chatting(tmp_path, f'{table}[tools]\nmodules = ["stock.py"]\n') as chat,
    ):
        assert "417" in (await chat.say("How many packs of tea are in stock?")).text
        first = chat.turn
        assert "926" in (await chat.say("And how many jars of jam?")).text
        turns = [await chat.bot.journal.find(id=id) for id in (first, chat.turn)]
        steps = [step for turn in turns for step in turn.steps if step.by is By.MODEL]
    assert len(steps) >= 4
    assert all(step.input_tokens > 50 and step.output_tokens > 1 for step in steps)
