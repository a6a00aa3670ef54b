import asyncio

import pytest

from bot.models import ModelFailed
from bot.models.prompt import UserMessage
from tests.bot.models.asking import Asker, asking, configured, shown
from tests.fakes.model import Fault, Says, scripted_model

NO_RETRIES = "options = { max_retries = 0 }\n"
QUICK = "stall_seconds = 0.3\n" + NO_RETRIES


@pytest.mark.parametrize(
    "fault",
    [Fault(400, "Bad text: my address"), Fault(404), Fault(429, code="insufficient_quota"), Fault(429, retry_after=60)],
)
async def test_what_a_retry_cannot_mend_is_not_retried_or_quoted(fault):
    async with asking([fault, "Unused"]) as asker:
        with pytest.raises(ModelFailed) as failure:
            await asker.step()
    assert len(asker.server.requests) == 1
    assert "my address" not in str(failure.value)


async def test_a_short_rate_limit_is_waited_out():
    async with asking([Fault(429, retry_after=0.05), "Now."]) as asker:
        assert (await asker.step()).text == "Now."


@pytest.mark.parametrize("stall", [Says("Late", delay=5), Says("Half", breaks="stall")])
async def test_silence_ends_the_wait_though_the_connection_is_kept_alive(stall):
    async with asking([stall], "stall_seconds = 0.3") as asker:
        with pytest.raises(ModelFailed, match="silent"):
            await asker.step()
    assert (shown(asker.events), len(asker.server.requests)) == ("", 1)


async def test_a_slow_answer_that_keeps_coming_is_no_stall():
    async with asking([Says("word " * 30, pace=0.05)], "stall_seconds = 1") as asker:
        assert (await asker.step()).text.count("word") == 30


async def test_a_slow_answer_that_keeps_repeating_itself_is_cut(monkeypatch):
    monkeypatch.setattr("bot.models.model.SECONDS_FOR_A_LOOP", 0)
    circles = Says(["We also have caramel, and more caramel besides. "] * 500, pace=0.01)
    varied = Says([f"Point {number} is another point altogether. " for number in range(50)], pace=0.01)
    async with asking([circles, varied], "stall_seconds = 2") as asker:
        cut, whole = await asker.step(), await asker.step()
    assert "cut off" in cut.text and cut.text.count("We also") < 500
    assert whole.text == "".join(varied.pieces).strip()


async def test_a_message_too_large_for_the_context_fails_without_closing_the_model_to_others():
    async with asking(["Fits."], context=500) as asker:
        for _ in range(4):
            with pytest.raises(ModelFailed, match="does not fit"):
                await asker.step(UserMessage("x" * 5000))
        assert (await asker.step()).text == "Fits."


async def test_the_fallback_answers_and_is_not_given_the_first_providers_key():
    async with scripted_model(lambda _: Fault(500)) as first, scripted_model(lambda _: "Instead.") as second:
        config = first.config + NO_RETRIES + second.table(heading="model.fallback")
        async with configured(config, OPENAI_API_KEY="sk-first") as models:
            assert {(await Asker(models).step()).text for _ in range(5)} == {"Instead."}
            assert models.available
    assert len(first.requests) == 3
    assert "sk-first" in first.requests[0].headers["Authorization"]
    assert "sk-first" not in str(second.requests[0].headers)


async def test_a_dead_provider_is_left_out_until_it_answers_again(monkeypatch):
    monkeypatch.setattr("bot.models.model.FIRST_PROBE_SECONDS", 0.05)
    async with asking(lambda _: Says("Late", delay=5), QUICK + "[limits]\nmodel_calls_at_once = 1") as asker:
        failures = await asyncio.gather(*(asker.step() for _ in range(10)), return_exceptions=True)
        assert all(isinstance(each, ModelFailed) for each in failures)
        assert sum(request.question == "Hello" for request in asker.server.requests) == 2
        assert not asker.models.available

        asker.server.script = lambda _: "Back."
        while not asker.models.available:
            await asyncio.sleep(0.02)
        assert (await asker.step()).text == "Back."


async def test_calls_at_once_are_capped():
    async with asking(lambda _: Says("Hi", delay=0.1), "[limits]\nmodel_calls_at_once = 3") as asker:
        await asyncio.gather(*(asker.step() for _ in range(9)))
    assert (asker.server.most_active, len(asker.server.requests)) == (3, 9)


async def test_a_model_that_refuses_an_image_is_told_that_there_was_one():
    async with asking([Fault(400, "No images"), "I cannot see it."]) as asker:
        await asker.step(UserMessage("What is it?", ("data:image/png;base64,QUJD",)))
    assert "cannot see" in asker.server.requests[1].question
    assert "QUJD" not in str(asker.server.requests[1].body)


async def test_check_reports_each_model_with_the_providers_reason():
    async with scripted_model(lambda _: "OK") as first, scripted_model([Fault(400, "tools need --jinja")]) as second:
        async with configured(first.config + second.table(heading="model.fallback")) as models:
            (good, _), (bad, reason) = await models.check()
        assert (good, bad) == (True, False)
    assert "tools need --jinja" in reason


async def test_a_server_that_is_not_there_is_named():
    async with scripted_model() as gone:
        pass
    async with configured(gone.config + QUICK) as models:
        ((good, reason),) = await models.check()
    assert not good
    assert "base_url" in reason


async def test_a_call_that_the_server_could_not_read_is_tried_again_and_closes_nothing(monkeypatch):
    monkeypatch.setattr("bot.models.FIRST_PAUSE_SECONDS", 0)
    fault = Fault(400, "Failed to call a function. failed_generation: context length", "tool_use_failed")
    async with asking([*[fault] * 10, "At last."]) as asker:
        for _ in range(3):
            with pytest.raises(ModelFailed):
                await asker.step()
        assert (await asker.step()).text == "At last."
