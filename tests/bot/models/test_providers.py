import subprocess
import sys
from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from bot.domain.errors import SetupError
from bot.domain.transcript import By, Call, Step
from bot.models import ModelFailed
from bot.models.prompt import ToolMessage, UserMessage
from tests.bot.models.asking import Asker, asking, configured, shown
from tests.fakes.model import TABLES, Fault, Says, call, scripted_model

every_wire = pytest.mark.parametrize("wire", TABLES)
SAID = TypeAdapter(Step)


@every_wire
async def test_text_streams_and_is_counted(wire):
    async with asking([Says("Good day to you", pace=0.01)], wire=wire) as asker:
        said = await asker.step()
    assert (said.by, said.text, said.calls, said.extra) == (By.MODEL, "Good day to you", (), {})
    assert shown(asker.events) == said.text
    assert (said.input_tokens, said.output_tokens) == (asker.server.requests[0].tokens, 4)


@every_wire
async def test_parallel_calls_go_back_with_their_signatures(wire):
    calls = [("look", {"item": "tea"}), ("look", {"item": "café"})]
    script = [Says("One moment.", calls, reasoning="They want two.", signature="sig-1"), "Both are in."]
    async with asking(script, wire=wire) as asker:
        first = SAID.validate_json(SAID.dump_json(await asker.step()))
        results = [ToolMessage(each.id, each.tool, "in stock") for each in first.calls]
        second = await asker.step(UserMessage("Hello"), first, *results)
    assert [(each.tool, each.arguments) for each in first.calls] == calls
    assert (first.text, second.text) == ("One moment.", "Both are in.")
    assert len(asker.server.requests[1].results) == 2
    assert "One moment." in asker.server.requests[1].text
    assert wire in ("gemini", "ollama") or "sig-1" in str(asker.server.requests[1].body)


@every_wire
async def test_a_signed_answer_is_valid_history(wire):
    async with asking([Says("Yes.", reasoning="Hm.", signature="sig-1"), "Again."], wire=wire) as asker:
        first = await asker.step()
        await asker.step(history=[[UserMessage("Any tea?"), first]])
    assert first.text == "Yes."
    assert asker.server.requests[1].text.count("Yes.") == 1


@every_wire
async def test_another_models_extras_and_direct_answers_go_as_plain_messages(wire):
    extra = {"fields": {"reasoning_content": "foreign"}, "blocks": [{"type": "reasoning", "id": "foreign"}]}
    other = Step(By.MODEL, calls=(Call("look", id="functions.look:0"),), model="other:model", extra=extra)
    direct = Step(By.DIRECT, "We have tea.", extra={"choices": "foreign"})
    async with asking(["Fine."], wire=wire) as asker:
        await asker.step(history=[[UserMessage("Tea?"), other, ToolMessage("functions.look:0", "look", "7"), direct]])
    request = asker.server.requests[0]
    assert "We have tea." in request.text
    assert "foreign" not in str(request.body)
    assert "functions.look:0" not in str(request.body)


@every_wire
async def test_a_wrong_key_is_named_with_its_fix_and_not_retried(wire):
    async with asking(["Hi"], 'api_key = "sk-wrong-0123456789"', wire, key="right") as asker:
        with pytest.raises(ModelFailed, match=r"key was refused.*model\.api_key") as failure:
            await asker.step()
    assert "sk-wrong" not in str(failure.value)
    assert len(asker.server.requests) == 1


@every_wire
@pytest.mark.parametrize("fault", [Fault(503), Says("Half an", breaks="cut"), Says("Half an", breaks="error")])
async def test_a_passing_fault_is_tried_again_and_what_it_showed_is_taken_back(wire, fault):
    async with asking([fault, "Whole."], wire=wire) as asker:
        said = await asker.step()
    assert said.text == shown(asker.events) == "Whole."


@every_wire
async def test_retries_are_bounded(wire):
    async with asking(lambda _: Fault(500), wire=wire) as asker:
        with pytest.raises(ModelFailed, match="HTTP 500"):
            await asker.step()
    assert len(asker.server.requests) == 3


@every_wire
async def test_an_overflow_drops_the_oldest_exchanges_whole(wire):
    def exchange(n):
        asked = Step(By.MODEL, calls=(Call("look", id=f"c{n}"),))
        return [UserMessage(f"question {n}"), asked, ToolMessage(f"c{n}", "look", "x" * 2000), Step(By.MODEL, "Ok.")]

    async with asking(["Fits."], wire=wire, context=2000) as asker:
        said = await asker.step(history=map(exchange, range(8)))
    assert said.text == "Fits."
    assert "question 7" in asker.server.requests[-1].text
    assert "question 0" not in asker.server.requests[-1].text


@pytest.mark.parametrize("wire", ["completions", "responses", "anthropic"])
async def test_arguments_that_were_cut_short_are_not_guessed(wire):
    async with asking([Says(calls=[("look", '{"item": "te')])], wire=wire) as asker:
        (cut,) = (await asker.step()).calls
    assert (cut.arguments, cut.error) == ({}, "The arguments are not valid JSON.")


@every_wire
async def test_an_image_reaches_the_model(wire):
    async with asking(["A dot."], "images = true", wire) as asker:
        await asker.step(UserMessage("What is it?", ("data:image/png;base64,QUJDREVG",)))
    assert "QUJDREVG" in str(asker.server.requests[0].body)


async def test_responses_stores_nothing_and_does_not_make_schemas_strict():
    async with asking([replace(call("look"), whole=True)], wire="responses") as asker:
        assert (await asker.step()).calls[0].tool == "look"
    body = asker.server.requests[0].body
    assert (body["store"], body["tools"][0]["strict"]) == (False, False)


async def test_a_key_alone_chooses_the_default_model_on_responses():
    async with configured("", OPENAI_API_KEY="sk-test") as models:
        (model,) = models._models
    assert (model.name, model.key_home, model.sees) == ("openai:gpt-6-luna", "OPENAI_API_KEY", True)


async def test_a_base_url_gets_chat_completions_with_the_options_as_they_are():
    async with scripted_model(["Hi"], key="sk-test") as server:
        config = server.config + "options = { max_tokens = 80, top_k = 3 }"
        async with configured(config, OPENAI_API_KEY="sk-test") as models:
            await Asker(models).step()
    (request,) = server.requests
    usual = ("messages", "tools", "stream", "stream_options")
    assert request.path == "/v1/chat/completions"
    sent = {key: value for key, value in request.body.items() if key not in usual}
    assert sent == {"model": "scripted", "max_tokens": 80, "top_k": 3}


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ('name = "openai:gpt-6-luna"', "Set OPENAI_API_KEY"),
        ('name = "gemini:gemini-3-flash"', "Set GOOGLE_API_KEY"),
        ('name = "gpt-6-luna"', 'such as "openai:gpt-6-luna"'),
        ('name = "opnai:x"', "opnai"),
        ('base_url = "http://127.0.0.1:1"', "has no name"),
        ('name = "openai:x"\nbase_url = "localhost:1"', "must start with http"),
        ('name = "openai:x"\napi_key = "k"\noptions = { temperature = "hot" }', "model.options.temperature"),
    ],
)
async def test_a_mistake_in_the_table_is_one_line_with_its_fix(table, cause):
    with pytest.raises(SetupError, match=cause) as error:
        async with configured(f"[model]\n{table}"):
            pass
    assert "\n" not in str(error.value)


async def test_a_missing_package_is_named_with_its_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "langchain_ollama", None)
    with pytest.raises(SetupError, match=r"pip install '\.\[ollama\]'"):
        async with configured('[model]\nname = "ollama:qwen3"'):
            pass


def test_with_no_model_langchain_is_not_imported():
    program = """
import asyncio, sys
from bot.models import open_models
from bot.settings import Settings
async def main():
    async with open_models(Settings()) as models:
        print(models, [name for name in sys.modules if name.startswith(("langchain", "openai"))])
asyncio.run(main())
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "None []\n"


async def test_traces_stay_off_whatever_the_environment_says(monkeypatch):
    from langsmith.utils import tracing_is_enabled

    monkeypatch.setenv("LANGSMITH_TRACING", "true")
    async with asking([], wire="ollama"):
        assert tracing_is_enabled() is False
