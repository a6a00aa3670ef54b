import json
from pathlib import Path

import pytest
import yaml

import adapters.slack
from bot.domain.errors import SetupError
from bot.storage.database import StorageError
from tests.adapters.slack.workspace import ORDER

BOTH_WAYS = pytest.mark.parametrize("http", [False, True], ids=["socket", "http"])


@BOTH_WAYS
async def test_a_mention_is_answered_once_in_its_thread_however_often_it_is_delivered(workspace, slack, model, http):
    async with workspace.running(http=http):
        asked = slack.mention("hello there")
        slack.redeliver(asked)
        await slack.answer(asked)
        slack.edit(asked, "<@UBOT> hello again")
    async with workspace.running(http=http):
        slack.redeliver(asked)
    assert [(each.thread, each.shown, each.text) for each in slack.posts()] == [(asked.ts, "An answer.", "An answer.")]
    assert (len(model.requests), slack.retries) == (1, 0)


@BOTH_WAYS
async def test_a_message_that_cannot_be_stored_is_not_acknowledged(workspace, slack, monkeypatch, http):
    slack.ack_seconds, slack.retry_delays = 0.3, []

    async def full(*arguments):
        raise StorageError("database or disk is full")

    async with workspace.running(http=http) as bot:
        with monkeypatch.context() as patch:
            patch.setattr(bot.journal, "accept", full)
            asked = slack.dm("hello")
            assert not await next(iter(slack.deliveries))
        slack.redeliver(asked)
        await slack.answer(asked, "An answer.")


@BOTH_WAYS
async def test_a_yes_typed_during_an_outage_confirms_no_card_that_came_later(workspace, slack, model, http):
    model.script = [ORDER]
    asked, yes = slack.add("DU1", "U1", "one vanilla"), slack.add("DU1", "U1", "ok")
    slack.first_attempt = 1
    async with workspace.running(http=http):
        for message in (asked, yes):
            slack.redeliver(message)
            await workspace.settle()
    assert workspace.orders() == 0 and await workspace.card()


@BOTH_WAYS
async def test_presses_commands_and_unknown_events_are_acknowledged(workspace, slack, http):
    async with workspace.running(http=http):
        assert await slack.press(await slack.answer(slack.dm("hello")), "👍")
        assert await slack.command("help")
        assert await slack.event({"type": "reaction_added", "user": "U1"})


async def test_only_fresh_requests_with_the_right_signature_are_heard(workspace, slack, caplog):
    event = {"type": "message", "user": "U1", "channel": "DU1", "ts": "1.1", "text": "hello"}
    body = json.dumps({"type": "event_callback", "team_id": "T1", "event": event})
    async with workspace.running(http=True):
        assert (await slack.post_signed(body, secret="another"))[0] == 401
        assert (await slack.post_signed(body, age=400))[0] == 401
        assert (await slack.post_signed(body, headers={"X-Slack-Request-Timestamp": "soon"}))[0] == 401
        for broken in ("{", "[1]", '{"event": 1}', ""):
            assert (await slack.post_signed(broken, secret="another"))[0] == 401
        status, text = await slack.post_signed(json.dumps({"type": "url_verification", "challenge": "abc"}))
        assert status == 200 and "abc" in text
    assert not slack.posts()
    assert "Traceback" not in caplog.text


@pytest.mark.parametrize("warn", [True, False], ids=["asked to move", "dropped"])
async def test_a_lost_connection_is_made_again(workspace, slack, warn, quick_reconnects):
    async with workspace.running():
        slack.fail("apps.connections.open", 503)
        await slack.disconnect(warn)
        await slack.answer(slack.dm("hello"))
        assert workspace.connection.connected


async def test_a_url_that_fails_is_given_up_for_a_new_one(workspace, slack, quick_reconnects):
    async with workspace.running():
        slack.dead_urls = 1
        await slack.disconnect()
        await slack.answer(slack.dm("hello"))


async def test_an_app_token_that_is_revoked_later_stops_the_bot_with_one_line(workspace, slack, caplog):
    async with workspace.running():
        slack.fail("apps.connections.open", "token_revoked")
        await slack.disconnect()
        with pytest.raises(SetupError, match="SLACK_APP_TOKEN"):
            await workspace.connection.failure()
    assert "Traceback" not in caplog.text


async def test_a_press_under_way_is_acknowledged_before_the_connection_closes(workspace, slack):
    slack.echo = False
    async with workspace.running():
        answer = await slack.answer(slack.dm("hello"))
        slack.latency["users.info"] = 0.2
        pressing = slack.press(answer, "👍", user="U2")
        await slack.until(lambda: len(slack.called("users.info")) == 2)
        await workspace.connection.aclose()
        assert await pressing


async def test_oauth_variables_in_the_environment_change_nothing(workspace, slack, monkeypatch):
    monkeypatch.setenv("SLACK_CLIENT_ID", "1.2")
    monkeypatch.setenv("SLACK_CLIENT_SECRET", "stray")
    async with workspace.running():
        assert (await slack.answer(slack.mention("hello"))).shown == "An answer."


@pytest.mark.parametrize("name", ["SLACK_BOT_TOKEN", "SLACK_APP_TOKEN"])
@pytest.mark.parametrize("token", ["xoxb-wrong", "xoxb-two\nlines", ""])
async def test_a_wrong_token_is_one_line_that_names_it(workspace, name, token):
    with pytest.raises(SetupError, match=name) as caught:
        async with workspace.running(**{name: token}):
            pass
    assert "\n" not in str(caught.value) and "xoxb-wrong" not in str(caught.value)


async def test_a_revoked_token_stops_the_bot_and_keeps_the_reply_for_the_next_start(workspace, slack):
    slack.fail("chat.postMessage", "token_revoked")
    async with workspace.running():
        asked = slack.dm("hello")
        with pytest.raises(SetupError, match="SLACK_BOT_TOKEN"):
            await workspace.connection.failure()
        assert not workspace.connection.connected
        await workspace.crash()
    async with workspace.running():
        pass
    assert [each.shown for each in slack.replies(asked)] == ["An answer."]


async def test_the_doctor_names_a_missing_scope_and_a_wrong_token(workspace, slack):
    assert [each.ok for each in await adapters.slack.check(workspace.settings())] == [True]
    slack.scopes.remove("files:read")
    assert "files:read" in (await adapters.slack.check(workspace.settings()))[-1].text
    (finding,) = await adapters.slack.check(workspace.settings(**slack.environment | {"SLACK_APP_TOKEN": "xapp-no"}))
    assert not finding.ok and "SLACK_APP_TOKEN" in finding.text


@pytest.mark.usefixtures("status_at_once")
async def test_an_app_made_from_the_manifest_answers_guests_and_passes_the_doctor(workspace, slack, caplog):
    page = (Path(__file__).parents[3] / "docs/reference/discord-and-slack.md").read_text()
    slack.install(yaml.safe_load(page.split("```yaml")[1].partition("```")[0]))
    slack.guests.add("U1")
    assert [each.ok for each in await adapters.slack.check(workspace.settings())] == [True]
    async with workspace.running('[persona]\nstarters = ["a"]'):
        slack.event({"type": "app_home_opened", "tab": "messages", "user": "U2", "channel": "DU2"})
        for _ in range(2):
            await slack.answer(slack.mention("hello"))
    assert len(slack.called("agents.sessions.setStatus")) == 1 and "Slack refused" not in caplog.text
