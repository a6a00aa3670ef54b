import pytest

from adapters.slack.sender import SlackSender
from tests.fakes.model import Says, call

pytestmark = pytest.mark.usefixtures("quick_drafts")

WORDS = (
    "We have **three fine** kites, at [the shop](https://shop.example/kites).\n\n```py\nfly()\nland()\n```\n\nEnjoy!"
)
SITE = '[persona]\nfacts = ["Our kites are at https://shop.example/"]'  # so the link is the shop's own
SLOWLY = Says([WORDS[at : at + 5] for at in range(0, len(WORDS), 5)], pace=0.02)


def assert_one_finished(slack, asked):
    (reply,) = slack.posts()
    assert (reply.shown, reply.thread, reply.streaming) == (WORDS, asked.thread or asked.ts, "")
    assert reply.metadata and "👍" in reply.buttons


@pytest.mark.parametrize("channel", ["C1", "DU1"])
async def test_a_streamed_draft_grows_into_the_final_message(workspace, slack, model, channel):
    model.script = [SLOWLY]
    async with workspace.running(SITE):
        asked = slack.mention("kites?", channel=channel)
    assert_one_finished(slack, asked)
    assert slack.called("agents.sessions.setStatus") and slack.called("chat.appendStream")
    assert not (slack.called("chat.update") or slack.called("chat.postMessage") or slack.errors)


async def test_a_quick_answer_is_one_post(workspace, slack, monkeypatch):
    monkeypatch.setattr(SlackSender, "pace", 60)
    async with workspace.running(SITE):
        slack.mention("hello")
    assert [method for method, _ in slack.calls if method.startswith("chat.")] == ["chat.postMessage"]


@pytest.mark.parametrize(
    ("method", "error", "after"),
    [
        ("chat.startStream", "channel_type_not_supported", False),
        ("chat.startStream", 429, False),
        ("chat.startStream", 500, True),
        ("chat.appendStream", "stopped_by_user", False),
        ("chat.appendStream", 429, False),
        ("chat.appendStream", 500, True),
        ("chat.stopStream", 429, False),
        ("chat.stopStream", 500, True),
    ],
)
async def test_no_text_is_lost_or_doubled_when_a_stream_fails(workspace, slack, model, method, error, after):
    model.script = [SLOWLY]
    slack.fail(method, error, after=after)
    async with workspace.running(SITE):
        asked = slack.mention("kites?")
    assert (method, error) in slack.errors
    assert_one_finished(slack, asked)


async def test_an_expired_stream_is_finished_by_an_update(workspace, slack, model):
    model.script, slack.stream_seconds = [SLOWLY], 0
    async with workspace.running(SITE):
        asked = slack.mention("kites?")
    assert_one_finished(slack, asked)


async def test_words_before_a_tool_call_give_way_to_the_answer(workspace, slack, model):
    model.script = [Says("Let me look that up for you", call("getMenu").calls, pace=0.04), SLOWLY]
    async with workspace.running(SITE):
        asked = slack.mention("kites?")
    assert_one_finished(slack, asked)
    assert slack.posts()[0].versions[0][1].startswith("Let")


@pytest.mark.parametrize("streams", [True, False], ids=["a stream", "edits"])
async def test_a_ping_cut_across_chunks_pings_nobody_and_a_table_has_no_pipes(workspace, slack, model, streams):
    slack.fail("chat.startStream", "channel_type_not_supported", times=not streams)
    pieces = [
        "Hi <",
        "!chan",
        "nel> <",
        "@U2> @",
        "here ann@example.com\n\n| Kite | Pr",
        "ice |\n|--",
        "-|---|\n| Red | 4 |",
    ]
    model.script = [Says(pieces, pace=0.06)]
    async with workspace.running(SITE):
        slack.mention("kites?")
    (reply,) = slack.posts()
    assert "ann@example.com" in reply.shown and "Price: 4" in reply.shown
    assert not any("|" in shown or "@here" in shown for _, shown in reply.versions)


@pytest.mark.parametrize("recorded", [True, False])
async def test_a_draft_left_by_a_dead_process_is_finished_in_place(workspace, slack, model, recorded):
    model.script = [Says("An earlier beginning " + "of sorts " * 50, pace=0.05, breaks="stall"), SLOWLY]
    slack.latency["chat.appendStream" if recorded else "chat.startStream"] = 60
    async with workspace.running(SITE):
        asked = slack.mention("kites?")
        await slack.until(lambda: slack.called("chat.appendStream" if recorded else "chat.startStream"))
        await workspace.crash()
    slack.latency.clear()
    async with workspace.running(SITE):
        pass
    assert_one_finished(slack, asked)


async def test_recovery_never_takes_another_users_draft_in_the_same_thread(workspace, slack, model):
    model.script = lambda request: Says("Still writing this", pace=0.05, breaks="stall")
    async with workspace.running(SITE):
        slack.latency |= {"chat.startStream": 60, "chat.postMessage": 60}
        asked = slack.mention("about red")
        slack.mention("about blue", user="U2", thread=asked.ts)
        await slack.until(lambda: len(slack.posts()) == 2)
        await workspace.crash()
    slack.latency.clear()
    model.script = lambda request: f"It is {request.question.split()[-1]}."
    async with workspace.running(SITE):
        pass
    assert sorted(each.shown for each in slack.posts()) == ["It is blue.", "It is red."]


async def test_drafts_leave_room_in_the_rate_limits_for_every_final_answer(workspace, slack, model):
    slack.rate_limits = True
    model.script = lambda request: Says("word " * 12, pace=0.05)
    async with workspace.running(SITE):
        for number in range(30):
            slack.dm("kites?", user=f"U{number}")
    assert [each.shown for each in slack.posts()] == [("word " * 12).strip()] * 30
    assert slack.called("chat.startStream")
    assert not [method for method, _ in slack.errors if method != "chat.postMessage"]
