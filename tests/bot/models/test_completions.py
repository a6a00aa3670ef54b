"""The habits of servers that speak Chat Completions."""

import asyncio
import json
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
from aiohttp import web

from bot.domain.transcript import By, Call, Step
from bot.models import ModelFailed
from bot.models.prompt import ToolMessage, UserMessage
from tests.bot.models.asking import Asker, asking, configured
from tests.fakes.model import Says, call, scripted_model
from tests.fakes.server import serving

TWO = [("look", {"item": "tea"}), ("look", {"item": "jam"})]


@asynccontextmanager
async def answering(body, content_type="text/event-stream", linger=0):
    """A server that gives these bytes, one at a time, to every request."""
    requests = []

    async def answer(request):
        requests.append(await request.json())
        response = web.StreamResponse(headers={"Content-Type": content_type})
        await response.prepare(request)
        for byte in body.encode():
            await response.write(bytes([byte]))
        await asyncio.sleep(linger)
        return response

    app = web.Application()
    app.router.add_post("/chat/completions", answer)
    table = '[model]\nname = "openai:raw"\noptions = { max_retries = 0 }\n'
    async with serving(app) as url, configured(f'{table}base_url = "{url}/"') as models:
        yield Asker(models, requests)


def stream(*deltas):
    frames = (json.dumps({"choices": [{"delta": delta}]}, ensure_ascii=False) for delta in deltas)
    return "".join(f": ping\r\n\r\ndata:{frame}\r\n\r\n" for frame in [*frames, "[DONE]"])


@pytest.mark.parametrize("habit", [{"finish": ""}, {"finish": "", "usage": False}, {"whole": True}, {"usage": False}])
async def test_all_text_is_delivered_and_counted(habit):
    async with asking([Says("All of the text", **habit)]) as asker:
        said = await asker.step()
    assert said.text == "All of the text"
    assert said.input_tokens > 20
    assert said.output_tokens > 2


@pytest.mark.parametrize(
    "habit",
    [{"indexed": False}, {"ids": ["a", "a"]}, {"ids": ["", ""], "indexed": False}, {"finish": "stop"}, {"whole": True}],
)
async def test_parallel_calls_stay_apart_with_ids_of_their_own(habit):
    async with asking([Says(calls=TWO, **habit)]) as asker:
        calls = (await asker.step()).calls
    assert [(each.tool, each.arguments) for each in calls] == TWO
    assert len({each.id for each in calls} - {""}) == 2


async def test_fragments_of_two_calls_may_alternate():
    def fragment(index, arguments, **first):
        return {"tool_calls": [{"index": index, "id": first.get("id"), "function": {"arguments": arguments} | first}]}

    opening = [fragment(n, '{"item":', id=f"c{n}", name="look") for n in (0, 1)]
    async with answering(stream(*opening, fragment(0, '"tea"}'), fragment(1, '"jam"}'))) as asker:
        assert [(each.tool, each.arguments) for each in (await asker.step()).calls] == TWO


async def test_an_id_that_the_history_holds_is_not_used_again():
    async with asking([replace(call("look"), ids=["call_0"])] * 2) as asker:
        first = await asker.step()
        second = await asker.step(UserMessage("Hello"), first, ToolMessage("call_0", "look", "7"))
    assert first.calls[0].id == "call_0" != second.calls[0].id


@pytest.mark.parametrize(
    ("written", "arguments", "readable"),
    [
        ("", {}, True),
        ("null", {}, True),
        ('{"item": "\\ud83d"}', {"item": "\ufffd"}, True),
        ("[1]", {}, False),
        ('{"item": NaN}', {}, False),
        ('{"item": 1e999}', {}, False),
        pytest.param("[" * 5000, {}, False, id="deep"),
    ],
)
async def test_odd_arguments_are_read_or_reported(written, arguments, readable):
    async with asking([Says(calls=[("look", written)])]) as asker:
        (made,) = (await asker.step()).calls
    assert (made.arguments, not made.error) == (arguments, readable)


async def test_an_invented_tool_name_does_not_spoil_the_history():
    async with asking([call("multi tool.use"), "Sorry."]) as asker:
        first = await asker.step()
        second = await asker.step(UserMessage("Hello"), first, ToolMessage(first.calls[0].id, "x", "No such tool"))
    assert second.text == "Sorry."


async def test_a_lone_surrogate_in_the_prompt_is_not_sent():
    async with asking(["Fine."]) as asker:
        assert (await asker.step(UserMessage("half \ud83d"))).text == "Fine."


async def test_comments_crlf_and_split_characters_do_not_matter():
    async with answering(stream({"content": "Crème "}, {"content": [{"type": "text", "text": "brûlée"}]})) as asker:
        assert (await asker.step()).text == "Crème brûlée"


async def test_the_answer_is_over_at_done_though_the_connection_stays_open():
    async with answering(stream({"content": "Yes."}), linger=100) as asker:
        assert (await asker.step()).text == "Yes."


async def test_a_line_that_never_ends_is_given_up(monkeypatch):
    monkeypatch.setattr("bot.models.wire.MOST_BYTES", 500)
    async with answering("data: " + "x" * 1000, linger=100) as asker:
        with pytest.raises(ModelFailed, match="a limit"):
            await asker.step()


async def test_claudes_thinking_behind_a_gateway_is_not_sent_after_a_changed_prompt():
    detail = {"type": "reasoning.text", "format": "anthropic-claude-v1", "text": "Hm.", "signature": "sig"}
    async with answering(stream({"reasoning_details": [detail]}, {"content": "Yes."})) as asker:
        first = await asker.step(UserMessage("Tea?"))
        await asker.step(history=[[UserMessage("Tea?"), first]])
        await asker.step(history=[[UserMessage("Tea, rewritten?"), first]])
    assert ["reasoning_details" in each["messages"][2] for each in asker.server[1:]] == [True, False]


async def test_reasoning_details_go_back_whole():
    def detail(**fields):
        return {"type": "reasoning.text", "format": "v1", "index": 0} | fields

    parts = [detail(text="Let me "), detail(text="see."), detail(signature="sig")]
    deltas = [{"reasoning": part.get("text"), "reasoning_details": [part]} for part in parts]
    async with answering(stream(*deltas, {"content": "Yes."})) as asker:
        await asker.step(history=[[UserMessage("Tea?"), await asker.step()]])
    sent = {"role": "assistant", "content": "Yes.", "reasoning_details": [detail(text="Let me see.", signature="sig")]}
    assert asker.server[1]["messages"][2] == sent


@pytest.mark.parametrize(("name", "stand_in"), [("gemini-3", "skip_thought"), ("deepseek-chat", "reasoning_content")])
async def test_another_models_call_gets_the_stand_in_that_the_server_wants(name, stand_in):
    other = Step(By.MODEL, calls=(Call("look", id="c"),), model="other:model")
    async with scripted_model(["Ok."]) as server, configured(server.config.replace("scripted", name)) as models:
        await Asker(models).step(UserMessage("Tea?"), other, ToolMessage("c", "look", "7"))
    assert stand_in in str(server.requests[0].messages[2])


@pytest.mark.parametrize(
    ("body", "content_type", "cause"),
    [
        ("<html>Welcome</html>", "text/html", "Check base_url"),
        ('{"error": {"code": 402, "message": "secret"}}', "application/json", "out of credit"),
        ("data: {secret\n\n", "text/event-stream", "not valid JSON"),
        ('data: {"choices": ["secret"]}\n\n', "text/event-stream", "expected form"),
    ],
)
async def test_nonsense_is_a_failure_that_quotes_none_of_it(body, content_type, cause):
    async with answering(body, content_type) as asker:
        with pytest.raises(ModelFailed, match=cause) as failure:
            await asker.step()
    assert "secret" not in str(failure.value)


async def test_only_a_plain_i_dont_know_counts_as_unanswered():
    script = ["I don't know.", "Sorry, I don’t know when we open.", "I don't know about you, but I like tea.", "Yes."]
    async with asking(script) as asker:
        assert [(await asker.step()).unanswered for _ in script] == [True, True, False, False]
