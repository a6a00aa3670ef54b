import re
from itertools import takewhile

import pytest

from adapters.slack import connection, history
from bot.storage.database import StorageError
from tests.adapters.slack.workspace import ORDER


@pytest.fixture(autouse=True)
def echoing(model):
    """Each message here is one word. Those that wait together are one question, a line each."""

    def echo(request):
        words = takewhile(re.compile(r"[\w-]+").fullmatch, reversed(request.question.splitlines()))
        return " ".join(reversed(list(words)))

    model.script = echo


def answers(slack, channel=None):
    return [word for each in slack.posts(channel) for word in each.shown.splitlines()[0].split()]


@pytest.mark.parametrize("http", [False, True], ids=["socket", "http"])
async def test_what_was_written_while_the_bot_was_down_is_answered_once_and_in_order(workspace, slack, http):
    slack.add("C1", "U1", "<@UBOT> ancient")
    async with workspace.running(http=http):
        asked, direct = slack.mention("before"), slack.dm("hello")
        lunch, unaddressed = slack.say("lunch?", user="U2"), slack.say("afterthought", user="U3")
    slack.losing, slack.page_size = True, 2
    slack.say("follow-up", thread=asked.ts)
    slack.say("chatter", user="U2", thread=asked.ts)
    slack.mention("threaded", thread=lunch.ts)
    slack.mention("new")
    slack.edit(unaddressed, "<@UBOT> edited")
    slack.dm("first", thread=direct.ts)
    slack.dm("second")
    slack.dm("stranger", user="U4")
    slack.mention("elsewhere", channel="C2")
    slack.losing = False
    for _ in range(2):
        async with workspace.running(http=http):
            pass
    assert [each for each in answers(slack, "C1") if each != "edited"] == ["before", "follow-up", "threaded", "new"]
    assert answers(slack, "DU1") == ["hello", "first", "second"]
    assert [answers(slack).count(each) for each in ("edited", "stranger", "elsewhere")] == [1, 1, 1]


async def test_a_lost_connection_is_caught_up_ahead_of_the_next_message(workspace, slack):
    async with workspace.running():
        slack.add("DU1", "U1", "missed")
        slack.latency["users.conversations"] = 0.2
        await slack.disconnect()
        slack.dm("live")
    assert answers(slack) == ["missed", "live"]


async def test_a_long_silence_of_the_events_api_is_caught_up(workspace, slack, monkeypatch):
    slack.echo = False
    async with workspace.running(http=True):
        slack.add("DU2", "U2", "missed")
        monkeypatch.setattr(connection, "RETRIED_SECONDS", 0)
        slack.dm("live")
    assert sorted(answers(slack)) == ["live", "missed"]


async def test_a_message_that_could_not_be_stored_in_time_for_any_retry_is_read_later(workspace, slack, monkeypatch):
    slack.ack_seconds, slack.retry_delays = 0.3, []

    async def full(*arguments):
        raise StorageError("database or disk is full")

    async with workspace.running() as bot:
        with monkeypatch.context() as patch:
            patch.setattr(bot.journal, "accept", full)
            slack.dm("hello")
            await slack.acknowledged()
    assert answers(slack).count("hello") == 1


@pytest.mark.parametrize("error", [429, 500])
@pytest.mark.parametrize("method", ["users.conversations", "conversations.history", "conversations.replies"])
async def test_a_reading_that_fails_is_made_again(workspace, slack, method, error):
    async with workspace.running():
        root = slack.say("lunch?")
    slack.add("C1", "U1", "<@UBOT> missed", root.ts)
    slack.fail(method, error)
    async with workspace.running():
        pass
    assert answers(slack) == ["missed"]


async def test_with_no_scope_to_list_them_the_known_conversations_and_their_old_threads_are_read(
    workspace, slack, monkeypatch
):
    monkeypatch.setattr(history, "PAGE_SIZE", 2)
    slack.scopes.remove("channels:read")
    async with workspace.running() as bot:
        asked = slack.mention("before")
        slack.mention("left", channel="C2")
        *_, last = [slack.say("chatter", user="U2") for _ in range(6)]
        await workspace.settle()
        await workspace.marked(bot, last)
    slack.absent_from.add("C2")
    slack.add("C1", "U1", "follow-up", asked.ts)
    async with workspace.running():
        pass
    assert answers(slack, "C1") == ["before", "follow-up"]


async def test_talk_from_before_someone_addressed_the_bot_is_still_left_alone(workspace, slack):
    async with workspace.running():
        root = slack.say("lunch?", user="U2")
        chatter = slack.say("chatter", thread=root.ts)
        await slack.answer(slack.mention("question", thread=root.ts))
    async with workspace.running():
        slack.redeliver(chatter)
    assert answers(slack) == ["question"]


async def test_a_yes_from_the_same_outage_confirms_no_card(workspace, slack, model):
    model.script = [ORDER]
    async with workspace.running():
        pass
    slack.add("DU1", "U1", "one vanilla")
    slack.add("DU1", "U1", "ok")
    async with workspace.running():
        await workspace.card()
    assert workspace.orders() == 0
