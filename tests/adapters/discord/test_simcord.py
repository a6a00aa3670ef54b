"""A second opinion: the main scenarios against simcord's Discord instead of our own."""

import asyncio
from contextlib import asynccontextmanager

import pytest
import simcord

from adapters.discord.receiver import Receiver
from adapters.discord.rest import Rest
from adapters.discord.sender import DiscordSender
from adapters.discord.words import text_of
from bot.app import open_bot
from bot.delivery.paced import Paced
from bot.settings.load import parse_settings
from bot.settings.platforms import StaffGroup
from tests.chat import DEMO
from tests.fakes.model import Says, call


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    """simcord waits for every timer that the bot sets, the one that closes idle HTTP connections included."""
    monkeypatch.setattr("aiohttp.helpers.weakref_handle", lambda *_, **__: None)


@pytest.fixture
def simulated(tmp_path, model):
    @asynccontextmanager
    async def simulated(config=DEMO + model.config, staff=False):
        async with open_bot(parse_settings(config, tmp_path, {})) as bot:
            rest = Rest(bot.settings)
            bot.outlets["discord"] = Paced(DiscordSender(bot, rest))
            async with simcord.run(rest.client, settle_timeout=30) as env, Receiver(bot, rest).listening():
                await asyncio.sleep(0)  # the commands are registered in the background
                server = env.create_guild()
                ann, bob = (server.add_member(env.create_user(name)) for name in ("ann", "bob"))
                if staff:
                    bot.settings.staff["team"] = StaffGroup(server=str(server.id), users=(str(ann.id),))
                yield server.create_text_channel("general"), ann, bob

    return simulated


async def test_mentions_replies_direct_messages_and_long_answers(simulated, model):
    async with simulated() as (channel, ann, _):
        asked = await ann.send(channel, f"{channel.guild.me.mention} one")
        answer = channel.last_message
        assert answer.content.startswith("Answer to one") and answer.reference.message_id == asked.id
        chatter = await ann.send(channel, "just chatting")
        assert channel.last_message.id == chatter.id
        await ann.send(channel, "two", reply_to=answer)
        assert channel.last_message.content.startswith("Answer to two")
        model.next = [Says(["@everyone " + "word " * 1000])]
        await ann.send_dm("three")
        parts = ann.user.dm_channel.history()[1:]
        assert sum(part.content.count("word") for part in parts) == 1000
        assert not any(part.mention_everyone for part in parts)


async def test_an_order_is_confirmed_in_private(simulated, model):
    async with simulated() as (channel, ann, bob):
        model.next = [call("placeOrder", lines=[{"flavour": "Vanilla"}])]
        asked = await ann.slash(channel, "ask", question="a vanilla please")
        [card] = asked.followups
        assert card.ephemeral and "Vanilla" in card.content
        await ann.click(card, label="Confirm")
        assert "Done" in asked.followups[0].content and not asked.followups[0].components
        assert [each.content for each in channel.history(viewer=bob)] == ["I've answered you privately."]


async def test_a_stranger_is_refused_and_an_export_is_ephemeral(simulated):
    async with simulated() as (channel, ann, bob):
        await ann.send(channel, f"{channel.guild.me.mention} forget me")
        [refusal] = (await bob.click(channel.last_message, label="Confirm")).followups
        assert refusal.ephemeral and "Only the person" in refusal.content
        exported = (await ann.slash(channel, "export")).response
        assert exported.ephemeral and exported.attachments[0].filename == "my-data.json"


async def test_cards_and_a_menu_lead_to_an_order_in_one_ephemeral_message(simulated):
    async with simulated('[store]\nkind = "demo"\n') as (channel, ann, bob):
        await ann.send(channel, f"{channel.guild.me.mention} how much is vanilla?")
        added = await bob.click(channel.last_message, label="Add")
        assert added.followups[0].ephemeral and added.followups[0].message.flags.components_v2
        await bob.click(added.followups[0], label="One more")
        await bob.select(added.followups[0], [_first_entry(added.followups[0].message)])
        await bob.click(added.followups[0], label="Checkout")
        await bob.click(added.followups[0], label="Confirm")
        assert "Order 1 is placed" in text_of(added.followups[0].message)


async def test_track_an_order_opens_a_form(simulated):
    async with simulated('[store]\nkind = "demo"\n', staff=True) as (channel, ann, _):
        await ann.send(channel, f"{channel.guild.me.mention} panel")
        opened = await ann.click(channel.last_message, label="Track an order")
        [answer] = (await ann.submit_modal(opened, {"number": "77"})).followups
        assert answer.ephemeral and "77" in answer.content


def _first_entry(message):
    return message.components[-2].children[0].options[0].value
