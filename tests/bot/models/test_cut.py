"""Answers that end early, answers that never end, and what they cost."""

import pytest

from bot.models import ModelFailed
from bot.models.options import MAX_TOKENS
from bot.models.partial import CUT
from tests.bot.models.asking import asking, shown
from tests.fakes.model import TABLES, Fault, Says

pytestmark = pytest.mark.parametrize("wire", TABLES)
HALF = "Pistachio is safe for"
LOOK = [("look", {"item": "tea"})]


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr("bot.models.FIRST_PAUSE_SECONDS", 0)


@pytest.mark.parametrize("finish", ["length", "content_filter"])
async def test_an_answer_stopped_by_a_limit_or_a_filter_is_marked(wire, finish):
    async with asking([Says(HALF, finish=finish)], wire=wire) as asker:
        assert (await asker.step()).text == f"{HALF}…\n\n{CUT}"


async def test_a_stream_that_just_closes_is_tried_again(wire):
    async with asking([Says(HALF, breaks="close"), "Whole."], wire=wire) as asker:
        assert (await asker.step()).text == shown(asker.events) == "Whole."


async def test_a_stream_that_always_just_closes_is_marked(wire):
    async with asking(lambda _: Says(HALF, breaks="close"), wire=wire) as asker:
        assert (await asker.step()).text == f"{HALF}…\n\n{CUT}"


@pytest.mark.parametrize("cut", [{"finish": "length"}, {"breaks": "close"}])
async def test_no_call_of_a_cut_answer_runs_though_it_reads_as_whole(wire, cut):
    async with asking(lambda _: Says("Done!", LOOK, **cut), wire=wire) as asker:
        with pytest.raises(ModelFailed):
            await asker.step()
    assert shown(asker.events) == ""


async def test_output_is_capped_by_default(wire):
    async with asking(["Hi"], wire=wire) as asker:
        await asker.step()
    assert asker.server.requests[0].cap == MAX_TOKENS


@pytest.mark.parametrize("uncapped", [False, True])
async def test_an_answer_that_never_ends_is_cut_whether_or_not_the_server_keeps_to_the_cap(wire, uncapped):
    async with asking([Says("again " * 1000, uncapped=uncapped)], "options.max_tokens = 50", wire) as asker:
        said = await asker.step()
    assert said.text.endswith(CUT)
    assert 50 <= said.text.count("again") < 100
    assert len(shown(asker.events)) <= 400


async def test_arguments_that_never_end_are_given_up(wire):
    endless = Says(calls=[("look", {"item": "tea " * 1000})])
    async with asking([endless], "options.max_tokens = 50", wire) as asker:
        with pytest.raises(ModelFailed, match="max_tokens"):
            await asker.step()


async def test_failed_attempts_are_counted_with_the_step(wire):
    async with asking(["Whole.", Says("word " * 100, breaks="error"), Fault(503), "Whole."], wire=wire) as asker:
        alone, retried = await asker.step(), await asker.step()
    assert alone.input_tokens < retried.input_tokens < 2 * alone.input_tokens
    assert retried.output_tokens > 100


async def test_a_step_that_fails_altogether_says_what_it_cost(wire):
    async with asking(lambda _: Says("word " * 100, breaks="error"), wire=wire) as asker:
        with pytest.raises(ModelFailed) as failure:
            await asker.step()
    assert failure.value.spent.output_tokens > 300
