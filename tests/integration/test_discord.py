"""One visit to the shop, on a real Discord server (docs/reference/testing.md) or else on the stand-in.

Discord lets no program act as a user, so a real run tells the person at the keyboard what to do.
"""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass

import pytest
from aiohttp import web
from discord import Object
from discord.utils import time_snowflake, utcnow

from adapters.discord import check, receiving, sending
from adapters.discord.rest import Rest
from bot.app import open_bot
from bot.settings.load import parse_settings
from tests.chat import DEMO
from tests.fakes.discord import GENERAL, SERVER, STAFF_CHANNEL, TOKEN, FakeDiscord, fake_discord
from tests.fakes.model import call, scripted_model

VARIABLES = [f"SCOOPSIE_TEST_DISCORD_{name}" for name in ("TOKEN", "SERVER", "CHANNEL", "STAFF_CHANNEL", "USER")]
SCRIPT = [
    call("getSpecialOffers"),
    "Two for one.",
    "Until Sunday.",
    call("placeOrder", lines=[{"flavour": "Vanilla"}]),
]


@dataclass
class AtTheKeyboard:
    capsys: pytest.CaptureFixture
    config = "\n[discord]\n"
    patience, pause = 180, 2  # seconds

    def mention(self, channel, text):
        self._ask(f"In #{channel.name}, mention the bot and paste: {text}")

    def press(self, message, label):
        self._ask(f"Press {label} on {message.jump_url}")

    def reply(self, message, text):
        self._ask(f"Reply to {message.jump_url}, with the ping on: {text}")

    def _ask(self, step):
        with self.capsys.disabled():
            print(f"\n>>> {step}", flush=True)


@dataclass
class Scripted:
    fake: FakeDiscord
    patience, pause = 20, 0.05

    @property
    def config(self):
        return self.fake.config

    def mention(self, channel, text):
        self.fake.say(text, channel=str(channel.id))

    def press(self, message, label):
        self.fake.press(self.fake.messages[str(message.id)], label)

    def reply(self, message, text):
        earlier = self.fake.messages[str(message.id)]
        self.fake.say(text, channel=earlier.channel, mention=False, reply_to=earlier)


class Visit:
    """The running bot, and a second client that sees what it has posted as Discord's own API gives it back."""

    @classmethod
    async def begin(cls, stack, folder, person, values):
        token, server, channel, staff_channel, user = values
        self = cls()
        self.person, self.started = person, Object(time_snowflake(utcnow()))
        self.model = await stack.enter_async_context(scripted_model(SCRIPT))
        only_us = f'allow.users = ["{user}"]\nstaff_channel = "{staff_channel}"\n'
        staff = f'[staff.team]\nserver = "{server}"\nusers = ["{user}"]\n'
        config = DEMO + self.model.config + person.config + only_us + staff
        self.settings = parse_settings(config, folder, {"DISCORD_TOKEN": token})
        self.bot = await stack.enter_async_context(open_bot(self.settings))
        await stack.enter_async_context(sending(self.bot))
        stack.push_async_callback(self.bot.runner.drain, 1)
        receiver = await stack.enter_async_context(receiving(self.bot, web.Application()))

        self.client = (await stack.enter_async_context(Rest(self.settings).logged_in())).client
        self.channel = await self.client.fetch_channel(int(channel))
        self.staff_channel = await self.client.fetch_channel(int(staff_channel))
        self.member = await (await self.client.fetch_guild(int(server))).fetch_member(int(user))
        self.direct = await self.client.create_dm(self.member)
        await self.until(lambda: asyncio.sleep(0, receiver.connected))
        return self

    async def until(self, look):
        async with asyncio.timeout(self.person.patience):
            while not (found := await look()):
                await asyncio.sleep(self.person.pause)
        return found

    async def post(self, channel, containing, buttons=False):
        async def look():
            async for message in channel.history(after=self.started):
                ours = message.author == self.client.user
                if ours and containing in message.content and (message.components or not buttons):
                    return message
            return None

        return await self.until(look)


@pytest.fixture
async def visit(real_service, tmp_path, capsys):
    async with AsyncExitStack() as stack:
        if values := real_service(*VARIABLES):
            person = AtTheKeyboard(capsys)
        else:
            fake = await stack.enter_async_context(fake_discord(limits=False))
            person, values = Scripted(fake), [TOKEN, SERVER, GENERAL, STAFF_CHANNEL, fake.user("ann")]
        yield await Visit.begin(stack, tmp_path, person, values)


@pytest.mark.timeout(1500)
async def test_a_customer_asks_rates_orders_and_reaches_a_person(visit):
    person, channel = visit.person, visit.channel
    assert [finding.text for finding in await check(visit.settings) if not finding.ok] == []

    person.mention(channel, "any deals?")
    answer = await visit.post(channel, "Two for one.", buttons=True)
    assert "From: Special offers" in answer.content and not answer.mentions

    person.mention(channel, f"how long do they last, for {visit.member.mention} in {channel.mention}?")
    await visit.post(channel, "Until Sunday.", buttons=True)
    request = visit.model.requests[-1]
    assert "Two for one." in request.text
    assert f"@{visit.member.display_name} in #{channel.name}" in request.question

    person.press(answer, "👍")
    await visit.until(lambda: visit.bot.database.read(_thumbs_up))

    person.mention(channel, "surprise me")
    card = await visit.post(visit.direct, "Vanilla", buttons=True)
    person.press(card, "Confirm")
    receipt = await visit.post(visit.direct, "✅")
    assert receipt.id == card.id and not receipt.components

    person.mention(channel, "human")
    handoff = await visit.post(visit.staff_channel, "would like a person")
    assert visit.member.display_name in handoff.content.replace("\\", "")
    person.reply(handoff, "On its way.")
    await visit.post(channel, "On its way.")


def _thumbs_up(connection):
    return connection.exec_driver_sql("select count(*) from turns where rating = 1").scalar()
