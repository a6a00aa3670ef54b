"""What the real services ask of a request, beyond its format."""

from dataclasses import replace

import pytest

from bot.domain.transcript import By, Step
from bot.models import ModelFailed
from bot.models.prompt import ToolMessage, UserMessage
from tests.bot.models.asking import LOOK, Asker, asking, configured, prompt
from tests.fakes.model import TABLES, Fault, Says, call, scripted_model
from tests.fakes.model_anthropic import STALE
from tests.fakes.model_schema import check_against_schema

THOUGHTFUL = replace(call("look", item="tea"), reasoning="Check.", signature="sig-")


def thinking_in(request):
    return str(request.body["messages"]).count("'signature'")


@pytest.mark.parametrize(
    "change",
    [
        {"system": "Be short."},
        {"tools": [(LOOK, {"type": "object", "properties": {}})]},
        {"history": [[UserMessage("Hi"), Step(By.DIRECT, "Hello.")]]},
    ],
)
async def test_claudes_thinking_goes_back_only_after_what_it_was_signed_with(change):
    async with asking(lambda _: THOUGHTFUL, wire="anthropic") as asker:
        loop = [UserMessage("Tea?")]
        for changed in ({}, {}, change, change):
            step = await asker.models.step(replace(prompt(*loop), **changed), lambda _: None)
            loop += [step, ToolMessage(step.calls[0].id, "look", "7")]
    assert list(map(thinking_in, asker.server.requests)) == [0, 1, 0, 1]


async def test_thinking_that_is_refused_all_the_same_is_left_out():
    async with asking([THOUGHTFUL, Fault(400, STALE), "Seven."], wire="anthropic") as asker:
        first = await asker.step()
        second = await asker.step(UserMessage("Hello"), first, ToolMessage(first.calls[0].id, "look", "7"))
    assert (second.text, thinking_in(asker.server.requests[-1])) == ("Seven.", 0)


@pytest.mark.parametrize(
    ("deployed", "options", "path", "sent"),
    [
        ("gpt-6-luna", "", "chat/completions", {"reasoning_effort": "none", "max_completion_tokens": 4096}),
        ("gpt-6-luna", 'reasoning_effort = "low"', "responses", {"reasoning": {"effort": "low"}}),
        ("gpt-6.2-sol", "temperature = 0.2", "responses", {"store": False, "max_output_tokens": 4096}),
        ("llama-4", "", "chat/completions", {"max_tokens": 4096}),
    ],
)
@pytest.mark.parametrize("name", ["our-deployment", "gpt-6-something"])
async def test_the_server_and_not_the_name_decides_how_a_model_is_asked(name, deployed, options, path, sent):
    async with scripted_model([call("look"), "Seven."], deployed=deployed) as server:
        config = server.config.replace("scripted", name) + f"options = {{ {options} }}"
        async with configured(config) as models:
            first = await Asker(models).step()
            refused = len(server.refused)
            second = await Asker(models).step(UserMessage("Hello"), first, ToolMessage(first.calls[0].id, "look", "7"))
    assert (second.text, len(server.refused)) == ("Seven.", refused)
    assert server.requests[-1].path == f"/v1/{path}"
    assert sent.items() <= server.requests[-1].body.items()
    check_against_schema(server.requests)


async def test_the_default_cap_gives_way_to_a_small_context():
    too_much = Fault(400, "'max_tokens' is too large: 4096. This model's maximum context length is 4096 tokens")
    async with asking(lambda request: too_much if request.cap else "Fits.") as asker:
        assert (await asker.step()).text == "Fits."


def long_history(exchanges):
    return [[UserMessage(f"question {n} " + "x" * 4000), Step(By.DIRECT, "Ok.")] for n in range(exchanges)]


async def test_ollama_is_asked_for_a_context_that_fits_and_for_few_sizes():
    async with asking(lambda _: "Ok.", wire="ollama") as asker:
        for exchanges in (1, 5, 30, 1):
            await asker.step(history=long_history(exchanges))
    assert all("question 0 " in request.text for request in asker.server.requests)
    assert len({request.body["options"]["num_ctx"] for request in asker.server.requests}) == 2


async def test_a_context_that_the_owner_chose_for_ollama_is_kept_to_in_whole_exchanges():
    async with asking(["Ok."], "options = { num_ctx = 4096 }", "ollama") as asker:
        await asker.step(history=long_history(8))
        with pytest.raises(ModelFailed, match="does not fit"):
            await asker.step(UserMessage("x" * 20_000))
    (request,) = asker.server.requests
    assert (request.body["options"]["num_ctx"], len(request.messages)) == (4096, len(request.body["messages"]))


def counting(request):
    is_asked = "count_stock" in request.question and not request.results
    said = call("count_stock", item="tea") if is_asked else Says("Seven.")
    return replace(said, reasoning="Hm.", signature="sig-")


@pytest.mark.parametrize("wire", TABLES)
async def test_doctor_holds_two_turns_with_a_tool_call(wire):
    async with asking(counting, wire=wire) as asker:
        ((good, said),) = await asker.models.check()
    assert good
    assert "two turns, with a tool call" in said
    assert "7 in stock" in asker.server.requests[2].text


async def test_doctor_finds_a_fault_that_only_the_second_turn_has():
    def script(request):
        return Fault(400, "Bad history") if "again" in request.question else counting(request)

    async with asking(script) as asker:
        ((good, said),) = await asker.models.check()
    assert not good
    assert "Bad history" in said
