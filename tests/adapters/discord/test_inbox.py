"""The inbox, for a customer on Discord."""

from bot.tools.commands.handoff_inbox import Act
from tests.adapters.discord.running import STAFF, running
from tests.adapters.surfaces import OnDiscord
from tests.fakes.discord import GENERAL, STAFF_CHANNEL, STAFF_ROLE


async def test_a_hand_off_from_the_panel_goes_on_by_direct_message(tmp_path, discord):
    discord.roles["sam"] = [STAFF_ROLE]
    async with running(tmp_path, discord, None, STAFF, shop='[store]\nkind = "demo"\n') as bot:
        panel = await OnDiscord(discord, bot).say("panel", "sam")
        discord.press(await discord.reply(discord.press(panel.post, "Talk to a person"), "Shall I go"), "Confirm")
        await discord.post("would like a person", STAFF_CHANNEL)
        (handoff,) = await bot.storage.handoffs.all()
        await bot.inbox.reply(handoff, Act("Jo", "1"), "Where do you live?")
        await discord.post("Where do you live?", discord.dm_channel("ann"))

        discord.dm("At 5 Elm Road")
        relayed = await discord.post("At 5 Elm Road", STAFF_CHANNEL)
        discord.say("On its way", "sam", STAFF_CHANNEL, mention=False, reply_to=relayed)
        await discord.post("On its way", discord.dm_channel("ann"))
        await discord.reply(discord.dm("reset"), "afresh")
        late = discord.say("Anything else?", "sam", STAFF_CHANNEL, mention=False, reply_to=relayed)
        await discord.reply(late, "No open hand-off")
    assert not any("live" in post.content or "its way" in post.content for post in discord.posts(GENERAL))
