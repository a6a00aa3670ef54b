"""A whole visit on Slack: on a real workspace (docs/reference/testing.md), or else on the stand-in."""

import asyncio
import json
import sqlite3
import time
from contextlib import AsyncExitStack, closing

import pytest
from aiohttp import web
from slack_sdk.web.async_client import AsyncWebClient

import adapters.slack
from bot.app import open_bot
from bot.settings.load import parse_settings
from tests.chat import DEMO
from tests.fakes.model import Says, call, scripted_model
from tests.fakes.slack import fake_slack

VARIABLES = [f"SCOOPSIE_TEST_SLACK_{name}" for name in ("BOT_TOKEN", "APP_TOKEN", "CHANNEL", "STAFF_CHANNEL", "USER")]


class AtTheKeyboard:
    """Slack lets no program press a button for a user, so a person is told what to do."""

    patience, pause = 300, 3

    def write(self, text, channel, thread="", mention=False):
        where = "In the thread under the latest message" if thread else "As a new message"
        print(f"\n{where} in channel {channel}, {'mention the bot and ' if mention else ''}write: {text}", flush=True)

    def press(self, label, channel, message):
        print(f"\nPress {label} on the bot's latest message in channel {channel}.", flush=True)


class OnTheStandIn:
    patience, pause = 20, 0.05

    def __init__(self, slack, user):
        self.slack, self.user = slack, user

    def write(self, text, channel, thread="", mention=False):
        (self.slack.mention if mention else self.slack.say)(text, self.user, channel, thread=thread)

    def press(self, label, channel, message):
        self.slack.press(self.slack.channels[channel][message["ts"]], label, self.user)


class Visit:
    """All that it sees, it reads back through Slack's API."""

    def __init__(self, client, person, user, channel, staff_channel):
        self.client, self.person, self.user = client, person, user
        self.channel, self.staff_channel = channel, staff_channel
        self.started = f"{time.time():.6f}"

    async def until(self, look):
        async with asyncio.timeout(self.person.patience):
            while not (found := await look()):
                await asyncio.sleep(self.person.pause)
        return found

    async def shown(self, channel, *words, thread="", by_bot=True):
        """Wait for a message that holds all these words, in its text or its blocks."""

        def fits(message):
            whole = json.dumps(message, ensure_ascii=False)
            return ("bot_id" in message) == by_bot and all(each in whole for each in words)

        async def look():
            if thread:
                page = await self.client.conversations_replies(channel=channel, ts=thread, oldest=self.started)
            else:
                page = await self.client.conversations_history(channel=channel, oldest=self.started)
            return next(filter(fits, page["messages"]), None)

        return await self.until(look)


@pytest.fixture
async def model():
    async with scripted_model() as model:
        yield model


@pytest.fixture
async def visit(real_service, tmp_path, model):
    async with AsyncExitStack() as stack:
        if values := real_service(*VARIABLES):
            api_url, person = AsyncWebClient.BASE_URL, AtTheKeyboard()
        else:
            slack = await stack.enter_async_context(fake_slack())
            values = [*slack.environment.values(), "C1", "CSTAFF", "U1"]
            api_url, person = slack.api_url, OnTheStandIn(slack, "U1")
        bot_token, app_token, channel, staff_channel, user = values
        visit = Visit(AsyncWebClient(bot_token, api_url), person, user, channel, staff_channel)
        team = (await visit.client.auth_test())["team_id"]
        config = f"""{DEMO}{model.config}
            [slack]
            api_url = "{api_url}"
            staff_channel = "{staff_channel}"
            [staff.counter]
            server = "{team}"
            users = ["{user}"]
        """
        settings = parse_settings(config, tmp_path, {"SLACK_BOT_TOKEN": bot_token, "SLACK_APP_TOKEN": app_token})
        assert [each.text for each in await adapters.slack.check(settings) if not each.ok] == []
        visit.bot = await stack.enter_async_context(open_bot(settings))
        await stack.enter_async_context(adapters.slack.sending(visit.bot))
        stack.push_async_callback(visit.bot.runner.drain, 20)
        connection = await stack.enter_async_context(adapters.slack.receiving(visit.bot, web.Application()))
        await visit.until(lambda: asyncio.sleep(0, connection.connected))
        yield visit


@pytest.mark.timeout(3_000)
async def test_a_customer_asks_rates_orders_and_reaches_a_person(visit, model, tmp_path):
    person, channel = visit.person, visit.channel
    profile = (await visit.client.users_info(user=visit.user))["user"]["profile"]
    name = profile["display_name"] or profile["real_name"]

    async def ratings():
        query = "SELECT rating FROM turns WHERE rating <> 0"
        return await visit.bot.database.read(lambda db: db.exec_driver_sql(query).scalars().all())

    # Two turns, the first with a tool and slow enough to be streamed.
    model.script = [call("getMenu"), Says("We have vanilla and a good few more.", pace=0.15), "Vanilla it is."]
    person.write("what is on the menu?", channel, mention=True)
    thread = (await visit.shown(channel, "what is on the menu?", by_bot=False))["ts"]
    await visit.shown(channel, "a good few more", "From: ", thread=thread)
    person.write("which would you pick?", channel, thread)
    answer = await visit.shown(channel, "Vanilla it is", thread=thread)
    assert "what is on the menu?" in model.requests[-1].text
    assert (await visit.bot.journal.find(id=1)).incoming.user.name == name

    person.press("👍", channel, answer)
    assert await visit.until(ratings) == [1]

    # A card, which is private, and becomes the receipt.
    model.script = [call("placeOrder", lines=[{"flavour": "Vanilla"}]), "Enjoy!"]
    person.write("my usual please", channel, thread)
    direct = (await visit.client.conversations_open(users=visit.user))["channel"]["id"]
    card = await visit.shown(direct, "Vanilla", "Confirm")
    person.press("Confirm", direct, card)
    await visit.shown(direct, "Done", card["ts"])
    await visit.shown(direct, "Enjoy!")
    with closing(sqlite3.connect(tmp_path / "demo-shop.db")) as books:
        assert books.execute("SELECT count(*) FROM orders").fetchone() == (1,)

    # A hand-off, in a thread of its own so that it shares nothing private.
    person.write("reset", channel, mention=True)
    thread = (await visit.shown(channel, "reset", by_bot=False))["ts"]
    await visit.shown(channel, "afresh", thread=thread)
    person.write("human", channel, thread)
    post = await visit.shown(visit.staff_channel, "would like a person")
    person.write("We open at nine.", visit.staff_channel, post["ts"])
    await visit.shown(channel, "We open at nine.", "(staff)", thread=thread)
