import pytest

import adapters.slack
from tests.fakes.model import Fault, Says, call

pytestmark = pytest.mark.usefixtures("status_at_once")


def statuses(slack):
    return [each["status"] for each in slack.called("agents.sessions.setStatus")]


@pytest.mark.parametrize(
    "script",
    [["An answer."], [call("listOrders"), "None."], [Fault(400, "No")] * 3],
    ids=["public", "private", "failed"],
)
async def test_the_spinner_is_cleared_at_the_end(workspace, slack, model, script):
    model.script = list(script)
    async with workspace.running():
        slack.mention("hello")
    assert statuses(slack) == ["processing", "active"]


async def test_an_answer_that_comes_at_once_has_no_spinner(workspace, slack, monkeypatch):
    monkeypatch.setattr("bot.delivery.paced.STATUS_AFTER_SECONDS", 60)
    async with workspace.running():
        slack.mention("hello")
    assert statuses(slack) == [] and len(slack.posts()) == 1


async def test_the_spinner_is_cleared_though_the_answer_cannot_be_delivered(workspace, slack):
    slack.fail("chat.postMessage", "restricted_action", times=2)
    slack.fail("chat.postEphemeral", "restricted_action")
    async with workspace.running():
        slack.mention("hello")
    assert statuses(slack) == ["processing", "active"] and not slack.posts()


async def test_a_failure_to_clear_it_is_tried_again(workspace, slack):
    slack.on_write = lambda message: slack.fail("agents.sessions.setStatus", 500)
    async with workspace.running():
        slack.mention("hello")
    assert statuses(slack) == ["processing", "active", "active"] and len(slack.posts()) == 1


async def test_a_spinner_that_a_dead_process_left_is_cleared(workspace, slack):
    slack.latency["chat.postMessage"] = 60
    async with workspace.running():
        slack.mention("hello")
        await slack.until(slack.posts)
        await workspace.crash()
    assert slack.spinning()
    async with workspace.running():
        pass
    assert not slack.spinning()


async def test_a_slow_step_is_named_in_the_draft(workspace, slack, model, quick_drafts, tmp_path, monkeypatch):
    monkeypatch.setattr(adapters.slack, "SLOW_STEP_SECONDS", 0.1)
    (tmp_path / "slow.py").write_text(
        "import asyncio\nfrom langchain_core.tools import tool\n\n"
        '@tool\nasync def count_kites() -> str:\n    "Count the kites"\n    return await asyncio.sleep(0.4, "3")\n'
    )
    model.script, slack.agent = [call("count_kites"), Says("Three.")], False
    async with workspace.running('[tools]\nmodules = ["slow.py"]'):
        slack.mention("count the kites")
    (reply,) = slack.posts()
    assert any("kites" in shown for _, shown in reply.versions) and reply.shown == "Three."
