"""Logging in, reconnecting, shards, and recovery from a crash."""

import asyncio

import pytest

from adapters.discord import check
from bot.domain.errors import SetupError
from bot.settings.load import parse_settings
from tests.adapters.discord.running import STAFF
from tests.chat import DEMO
from tests.fakes.discord import GENERAL, SERVER, STAFF_ROLE
from tests.fakes.model import Says, call
from tests.program import free_port, run, started


async def test_what_was_written_while_the_bot_was_down_is_answered_once_and_in_order(start, discord, model):
    before_it_ever_ran = discord.say("ancient")
    thread = discord.thread()
    async with start():
        asked = [discord.say("number1"), discord.dm("number2")]
        await discord.until(lambda: len(discord.posts()) == 2)
    asked += [discord.say("number3"), discord.dm("number4"), discord.say("number5", channel=thread)]
    for _ in range(150):
        discord.say("chatter", "bob", mention=False)
    discord.rest.nonce_seconds = 0
    async with start():
        asked.append(discord.say("number6"))
        await discord.until(lambda: all(discord.replies(each) for each in asked))
    assert [post.text[10:] for post in discord.posts(GENERAL)] == ["number1", "number3", "number6"]
    assert len(discord.posts()) == len(model.requests) == 6
    assert not discord.replies(before_it_ever_ran)


async def test_a_first_direct_message_that_was_missed_is_answered_when_its_user_writes_again(start, discord):
    async with start():
        pass
    discord.dm("number1")
    async with start():
        await discord.reply(discord.say("meanwhile", "bob"))
        await discord.reply(discord.dm("number2"))
    assert [post.text for post in discord.posts(discord.dm_channel("ann"))] == [
        "Answer to number1",
        "Answer to number2",
    ]


async def test_roles_count_before_their_server_has_arrived_over_the_gateway(start, discord):
    discord.roles["eve"], discord.gateway.servers_arrive = [STAFF_ROLE], False
    async with start(f"deny.roles = [{STAFF_ROLE}]"):
        await discord.reply(discord.slash("ask", "hi", "eve"), "can't answer you here")
        await discord.reply(discord.slash("ask", "hi"), "Answer to hi")


async def test_a_direct_message_has_roles_from_a_server_that_this_process_does_not_hold(start, discord):
    discord.roles["eve"], discord.gateway.servers_arrive = [STAFF_ROLE], False
    async with start(f"allow.servers = [{SERVER}]\ndeny.roles = [{STAFF_ROLE}]"):
        direct = discord.dm_channel
        await discord.reply(discord.slash("ask", "hi", "eve", direct("eve")), "can't answer you here")
        await discord.reply(discord.slash("ask", "hi", "ann", direct("ann")), "Answer to hi")


async def test_a_missed_message_has_its_authors_roles(start, discord):
    discord.roles["eve"] = [STAFF_ROLE]
    async with start():
        pass
    denied, heard = discord.say("one", "eve"), discord.say("two")
    async with start(f"deny.roles = [{STAFF_ROLE}]"):
        await discord.reply(heard)
    assert not discord.replies(denied)


@pytest.mark.parametrize("resumable", [True, False])
async def test_reconnects_lose_nothing_and_repeat_nothing(bot, discord, model, resumable):
    for number in range(4):
        await discord.gateway.drop(resumable=resumable)
        await discord.reply(discord.say(f"number{number}"))
    assert len(discord.posts()) == len(model.requests) == 4
    assert bot.connection.connected


async def test_catching_up_is_tried_again_after_an_outage(bot, discord):
    discord.rest.fail("history", 503, times=3)
    await discord.gateway.drop(resumable=False)
    await discord.reply(discord.say("hi"))


async def test_a_message_waits_for_roles_that_cannot_be_read(start, discord):
    async with start(STAFF):
        discord.rest.fail("member", 503)
        await discord.reply(discord.dm("hi"))


@pytest.mark.parametrize("nonce_seconds", [120, 0])
@pytest.mark.parametrize("kind", ["draft", "answer", "private"])
async def test_a_post_that_landed_as_the_bot_stopped_is_not_posted_again(start, discord, model, kind, nonce_seconds):
    steps = {"draft": [Says("Half", breaks="stall")], "answer": ["Whole."], "private": [call("listOrders"), "Whole."]}
    async with start():
        model.next = steps[kind]
        discord.rest.fail("post", None, lands=True, hold=asyncio.Event())
        discord.say("go")
        await discord.until(discord.posts)
    discord.rest.nonce_seconds, model.next = nonce_seconds, ["Whole."] * (kind == "draft")
    async with start():
        await discord.reply(discord.say("last"))
    texts = [post.text for post in discord.posts()]
    assert texts == ["Whole.", *["I've answered you privately."] * (kind == "private"), "Answer to last"]


@pytest.mark.parametrize("first", [Says("Half", breaks="stall"), "Whole."])
async def test_a_response_is_completed_in_place_after_its_token_has_lapsed(start, discord, model, first):
    async with start():
        model.next = [first, "Whole."]
        discord.rest.fail("edit_response", None, lands=True, hold=asyncio.Event())
        asked = discord.slash("ask", "go")
        await discord.until(discord.posts)
    asked.at -= 3600
    async with start():
        await discord.reply(discord.say("last"))
    assert asked.original.text == "Whole." and len(discord.posts()) == 2


async def test_a_nonce_that_brings_back_a_draft_has_it_completed(bot, discord, model):
    discord.rest.fail("post", 503, lands=True)
    discord.rest.fail("history", 403, times=100)
    model.next = [Says("a b c END", pace=0.06)]
    asked = discord.say("go")
    await discord.until(lambda: any(post.buttons for post in discord.posts()))
    assert [post.text for post in discord.replies(asked)] == ["a b c END"]


async def test_shards_each_hear_their_servers_and_catch_up(start, discord):
    channels = [GENERAL, discord.channel(server=str(int(SERVER) + (1 << 22)))]
    async with start("shard_count = 2"):
        await discord.gateway.drop(resumable=False)
        for asked in [discord.say("hi", channel=channel) for channel in channels]:
            await discord.reply(asked)
        await discord.reply(discord.dm("hi"))
    assert {tuple(each["shard"]) for each in discord.gateway.identifies} == {(0, 2), (1, 2)}


async def test_commands_that_cannot_be_registered_stop_nothing(start, discord, caplog):
    discord.commands = [{}]
    discord.rest.fail("register", 403)
    async with start():
        await discord.reply(discord.say("hi"))
    assert "Slash commands were not registered" in caplog.text


@pytest.mark.parametrize(("code", "fix"), [(4004, "Reset Token"), (4011, "shard_count"), (4014, "Privileged")])
async def test_a_refusal_for_good_names_its_fix(bot, discord, code, fix):
    await discord.gateway.drop(code)
    with pytest.raises(SetupError, match=fix):
        await bot.connection.failure()


async def test_doctor_gives_the_invite_link_and_each_fault(tmp_path, discord):
    async def findings(config="", token=None):
        environment = discord.environment | ({"DISCORD_TOKEN": token} if token else {})
        return await check(parse_settings(discord.config + config, tmp_path, environment))

    [fine] = await findings()
    assert fine.ok and "permissions=309237763136" in fine.text
    assert [each.ok for each in await findings(token="wrong")] == [False]
    discord.denied[SERVER].add("history")
    discord.shards_needed = 2
    faults = " ".join(each.text for each in await findings("open_channels = [7]") if not each.ok)
    assert all(fix in faults for fix in ("Privileged", "shard_count = 2", "Read Message History", "channel 7"))


@pytest.mark.parametrize("fault", ["token", "gateway"])
async def test_the_program_stops_with_one_line(tmp_path, discord, fault):
    config = discord.config.replace("/gateway", "/nowhere") if fault == "gateway" else discord.config
    (tmp_path / "config.toml").write_text(f"{config}[web]\nport = {free_port()}")
    environment = {"DISCORD_TOKEN": "wrong"} if fault == "token" else discord.environment
    result = await run(tmp_path, "serve", **environment)
    assert result.returncode and "Traceback" not in result.stderr
    assert {"token": "DISCORD_TOKEN", "gateway": "discord.gateway_url"}[fault] in result.stderr.splitlines()[-1]


async def test_after_a_kill_the_program_completes_its_draft_in_place(tmp_path, discord, model):
    (tmp_path / "config.toml").write_text(f"{DEMO}{model.config}{discord.config}[web]\nport = {free_port()}")
    model.next = [Says("Half of it", breaks="stall"), "All of it.", "All of it."]  # either may be answered first
    async with started(tmp_path, "serve", **discord.environment):
        await discord.ready()
        draft = await discord.reply(discord.say("go"), "Half", seconds=30)
    missed = discord.say("missed", "bob")
    async with started(tmp_path, "serve", **discord.environment):
        await discord.until(lambda: draft.text == "All of it." and discord.replies(missed), 40)
    assert len(discord.posts()) == 2
