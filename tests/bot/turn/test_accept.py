"""Limits, lists and feedback."""

import time
from dataclasses import replace

import pytest
from sqlalchemy import select

from bot.domain.incoming import Incoming, Place, User
from bot.settings.load import parse_settings
from bot.storage.tables import marks, turns
from bot.tools.access import is_heard
from tests.chat import chatting, message
from tests.fakes.kites import kite_shop


async def test_the_twenty_first_message_in_a_minute_is_refused_and_the_refusal_is_no_flood(tmp_path):
    async with chatting(tmp_path, "") as chat:
        replies = [await chat.say("help") for _ in range(23)]
        assert "faster" not in (await chat.say("help", user="bob")).text
    assert [("faster" in reply.text, reply.quiet) for reply in replies[19:]] == [
        (False, False),
        (True, False),
        (True, True),
        (True, True),
    ]


async def test_erasing_oneself_does_not_reset_the_rate_limit(tmp_path):
    async with chatting(tmp_path, "[limits]\nmessages_per_minute = 2") as chat:
        replies = [await chat.say(text) for text in ("forget", "yes", "help")]
    assert "faster" in replies[-1].text


@pytest.mark.parametrize("limit", ["messages_per_day = 2", "characters_per_day = 30"])
async def test_past_the_days_allowance_only_export_and_forget_work_and_nothing_is_deleted(
    tmp_path, database_url, limit, monkeypatch
):
    async with chatting(tmp_path, f'database.url = "{database_url}"\nlimits.{limit}') as chat:
        for text in ("remember that I like red", "remember that I like blue"):
            await chat.say(text)
        for text in ("help", "yes", "/export " + "x" * 200):
            assert "today" in (await chat.say(text)).text
        assert "today" not in (await chat.say("help", user="bob")).text
        await chat.say("export")
        assert b"I like red" in chat.file.content
        await chat.say("forget me")
        assert "erased" in (await chat.say("yes")).text
        assert "today" in (await chat.say("help")).text

        clock = time.time
        monkeypatch.setattr(time, "time", lambda: clock() + 24 * 3600)
        assert "Commands" in (await chat.say("help")).text


async def test_a_clock_that_is_set_back_does_not_count_old_messages_as_new(tmp_path, monkeypatch):
    async with chatting(tmp_path, "limits.messages_per_minute = 2") as chat:
        for _ in range(2):
            await chat.say("help")
        clock = time.time
        monkeypatch.setattr(time, "time", lambda: clock() - 3600)
        assert "Commands" in (await chat.say("help")).text


async def test_a_huge_message_and_a_full_queue_are_refused(tmp_path):
    async with chatting(tmp_path, "[limits]\nqueue_depth = 1") as chat:
        assert "too long" in (await chat.say("x" * 16_001)).text
        await chat.bot.journal.accept(message("waiting", user="bob"), chat.bot.settings.limits)
        assert "busy" in (await chat.say("hi")).text


async def test_half_a_surrogate_pair_is_answered(tmp_path):
    async with kite_shop(tmp_path, ["Fine."]) as chat:
        assert (await chat.say("broken \ud83d emoji")).text == "Fine."


@pytest.mark.parametrize(("budget", "calls"), [("user_tokens_per_day", [1, 0, 1]), ("tokens_per_day", [1, 0, 0])])
async def test_past_a_token_budget_the_shop_is_answered_directly(tmp_path, budget, calls):
    async with kite_shop(tmp_path, lambda _: "The Delta.", f"[limits]\n{budget} = 10") as chat:
        replies = [await chat.say("list the kites for sale", user=user) for user in ("ann", "ann", "bob")]
    assert [reply.model_calls for reply in replies] == calls
    assert all("Delta" in reply.text for reply in replies)


async def test_only_the_askers_thumb_is_stored_with_the_turn(tmp_path):
    async with kite_shop(tmp_path, ["Hi."]) as chat:
        assert (await chat.say("hello")).rateable
        turn = chat.turn
        await chat.say(press=f"down:{turn}")
        await chat.say(press=f"up:{turn}", user="bob")
        stored = await chat.bot.database.read(
            lambda each: each.execute(
                select(turns.c.rating, marks.c.kind).join(marks, marks.c.turn == turns.c.id)
            ).all()
        )
    assert sorted(stored) == [(-1, "disliked"), (-1, "unsettled")]


@pytest.mark.parametrize(
    ("lists", "in_channel", "in_dm"),
    [
        ("", True, True),
        ("deny.users = [7]", False, False),
        ("deny.roles = ['r']", False, False),
        ("deny.channels = ['c']", False, True),
        ("allow.channels = ['other']", False, True),
        ("allow.servers = ['other']", False, False),
        ("allow = { servers = ['s'], roles = ['r'], users = ['other'] }", True, True),
        ("allow.users = [7]\ndeny.servers = ['s']", False, False),
    ],
)
def test_allow_and_deny_lists(tmp_path, lists, in_channel, in_dm):
    settings = parse_settings(f"[discord]\n{lists}", tmp_path, {})
    incoming = Incoming("k", User("discord:7", roles={"s": ("r",)}), Place("discord", "c", "s", thread="t"))
    direct = replace(incoming, place=Place("discord", "d", direct=True))
    assert (is_heard(incoming, settings), is_heard(direct, settings)) == (in_channel, in_dm)


async def test_presses_that_are_no_turns_are_limited_too(tmp_path):
    async with chatting(tmp_path, "[limits]\nmessages_per_minute = 2") as chat:
        await chat.say("help")
        press = f"up:{chat.turn}"
        assert ["faster" in (await chat.say(press=press)).text for _ in range(3)] == [False, False, True]
