import re

import pytest
from aiohttp import web

from adapters.slack import history, listener
from bot.domain.errors import SetupError
from tests.fakes.server import serving


async def stored(bot, message):
    return (await bot.journal.find(key=f"slack:T1:{message.channel}:{message.ts}")).incoming


async def test_chatter_bots_and_mentions_in_code_are_not_answered(workspace, slack):
    async with workspace.running():
        slack.say("just chatting")
        slack.say("<!everyone> and <!channel>, lunch?")
        slack.say("type `<@UBOT> hi` or\n```\n<@UBOT> hi\n```")
        slack.mention("from a bot", user="U7", bot_id="B7")
        slack.mention("has joined", subtype="channel_join")
        slack.dm("a reminder", user="USLACKBOT")
    assert not slack.posts()


async def test_a_follow_up_needs_no_mention_but_other_peoples_talk_is_left_alone(workspace, slack, model):
    async with workspace.running():
        asked = slack.mention("first question")
        slack.say("second question", thread=asked.ts)
        slack.say("is that thing any good?", user="U2", thread=asked.ts)
        slack.say("<@U2> it is", thread=asked.ts)
        slack.say("elsewhere", thread=slack.say("lunch?").ts)
    assert len(slack.posts()) == len(slack.replies(asked)) == 2
    assert "first question" in model.requests[1].text and "second question" in model.requests[1].question


async def test_messages_are_answered_in_order_though_the_first_waits_for_a_look_up(workspace, slack, model):
    slack.latency["users.info"] = 0.1
    async with workspace.running():
        for number in range(6):
            slack.dm(f"message {number}")
    assert re.findall(r"message (\d)", model.requests[-1].text) == list("012345")
    assert len(slack.called("users.info")) == 1


async def test_a_slow_look_up_does_not_hold_up_the_answer(workspace, slack, monkeypatch):
    monkeypatch.setattr(listener, "LOOK_UP_SECONDS", 0.05)
    monkeypatch.setattr(history, "THREAD_SECONDS", 0.05)
    slack.latency |= {"users.info": 60, "conversations.replies": 60}
    async with workspace.running():
        await slack.answer(slack.mention("hello", thread=slack.say("a root", user="U2").ts))
    assert slack.retries == 0


async def test_markup_is_decoded(workspace, slack):
    async with workspace.running() as bot:
        text = "ask <@U2> in <#C9|orders> if 1 &lt; 2 &amp;amp; see <https://a.example/?x=1&amp;y=2|this>"
        await slack.answer(asked := slack.mention(f"{text} <mailto:a@b.example|a@b.example> <!here>"))
        incoming = await stored(bot, asked)
    assert incoming.text == (
        "ask @name-of-U2 in #orders if 1 < 2 &amp; see this (https://a.example/?x=1&y=2) a@b.example @here"
    )


async def test_identity_names_the_users_own_workspace_and_only_ours_vouches_for_it(workspace, slack):
    slack.groups["S1"] = ["U1", "U2"]
    slack.users |= {"U2": {"team_id": "T2"}, "U3": {"is_email_confirmed": False}}
    async with workspace.running('[staff.counter]\nserver = "T1"\nroles = ["S1"]') as bot:
        asked = [slack.mention("hello", user=user) for user in ("U1", "U2", "U3")]
        await workspace.settle()
        users = [(await stored(bot, each)).user for each in asked]
    assert [(user.id, user.email, user.roles) for user in users] == [
        ("slack:T1:U1", "u1@example.com", {"T1": ("S1",)}),
        ("slack:T2:U2", "", {"T2": ()}),
        ("slack:T1:U3", "", {"T1": ()}),
    ]
    assert len(slack.called("usergroups.list")) == 1


async def test_with_the_fewest_scopes_the_bot_still_answers(workspace, slack):
    slack.scopes = {"chat:write"}
    async with workspace.running():
        for user in ("U1", "U2"):
            await slack.answer(slack.mention("hello", user=user, thread=slack.say("a root").ts))
    assert (len(slack.called("users.info")), slack.called("usergroups.list")) == (1, [])


async def test_lists_and_open_channels_decide_who_is_heard(workspace, slack):
    slack.groups["S9"] = ["U2"]
    async with workspace.running('open_channels = ["C2"]\ndeny = { roles = ["S9"], channels = ["C3"] }'):
        heard = slack.say("no mention", channel="C2")
        slack.dm("hello", user="U2")
        slack.mention("hello", channel="C3")
    assert [each.thread for each in slack.posts()] == [heard.ts]


async def test_a_deny_list_that_cannot_be_applied_stops_the_start(workspace, slack):
    slack.scopes.remove("usergroups:read")
    with pytest.raises(SetupError, match=r"slack\.deny\.roles"):
        async with workspace.running('deny = { roles = ["S9"] }'):
            pass


async def test_the_messages_tab_suggests_the_personas_starters(workspace, slack):
    async with workspace.running('[persona]\nstarters = ["a", "b", "c", "d", "e"]'):
        slack.event({"type": "app_home_opened", "tab": "messages", "user": "U1", "channel": "DU1"})
        slack.event({"type": "app_home_opened", "tab": "home", "user": "U1", "channel": "DU1"})
    (suggested,) = slack.called("assistant.threads.setSuggestedPrompts")
    assert [each["message"] for each in suggested["prompts"]] == ["a", "b", "c", "d"]


async def test_files_are_read_from_slack_alone_and_within_the_limit(workspace, slack, model):
    visits = []

    async def visit(request):
        visits.append(request)
        return web.Response(text="planted")

    other = web.Application()
    other.router.add_get("/", visit)
    async with serving(other) as elsewhere, workspace.running():
        files = [
            slack.file("list.txt", b"\xef\xbb\xbftwo kites", "text/plain"),
            slack.file("far.txt", b"", "text/plain") | {"url_private": elsewhere},
            slack.file("big.txt", b"x" * 60_000, "text/plain") | {"size": 1},
            slack.file("song.mp3", b"la", "audio/mpeg"),
        ]
        reply = await slack.answer(slack.dm("see these", files=files))
    assert "two kites" in model.requests[0].text and not visits
    assert all(words in reply.shown for words in ("not stored on Slack", "larger than", "song.mp3"))
