"""What the bot reads around a message: forwards, threads and edits."""

import pytest

from adapters.discord.thread import HIDDEN, LATER_CHARACTERS, LATEST_MESSAGES
from bot.domain.incoming import Remark
from tests.adapters.discord.test_messages import ignored
from tests.fakes.discord import BOT, BOT_ROLE, GENERAL
from tests.fakes.discord_wire import LONG_AGO

EMBED = {
    "title": "Order shipped",
    "description": "Two tubs of mint",
    "fields": [{"name": "Carrier", "value": "Polar Post"}],
    "footer": {"text": "Keep it cold"},
}
CARD = {"type": 17, "components": [{"type": 10, "content": "Pistachio, sold out"}]}
HELD = {"embeds": [EMBED], "components": [CARD], "files": [("list.txt", b"three cones", "text/plain")]}
READ = ["Order shipped", "Two tubs of mint", "Carrier: Polar Post", "Keep it cold", "sold out", "three cones"]


@pytest.fixture
async def reading_all(start, discord):
    discord.content_intent = True
    async with start("message_content = true") as bot:
        yield bot


async def remarks_before(bot, discord, asked):
    await discord.reply(asked)
    turn = await bot.journal.find(key=f"discord:{asked.id}")
    return await bot.outlets["discord"].read_thread(turn.incoming)


async def test_all_of_a_forward_is_read_in_a_direct_message(bot, discord, model):
    await discord.reply(discord.forward(discord.dm_channel("ann"), **HELD))
    assert [words for words in READ if words not in model.requests[0].question] == []


async def test_all_of_a_forward_is_read_when_a_mention_replies_to_it(bot, discord, model):
    await discord.reply(discord.say("what is this?", reply_to=discord.forward(GENERAL, "bob", **HELD)))
    assert [words for words in READ if words not in model.requests[0].question] == []


async def test_a_forward_is_answered_in_an_open_channel(start, discord, model):
    discord.content_intent = True
    async with start(f"open_channels = [{GENERAL}]"):
        await discord.reply(discord.forward(GENERAL, embeds=[EMBED]))
    assert "Polar Post" in model.requests[0].question


async def test_a_forum_post_gives_its_title_its_opening_and_its_latest_messages(reading_all, discord):
    post = discord.forum_post("Melted on arrival", "My tub came warm.", "bob")
    for number in range(30):
        discord.say(f"note{number} " + "x" * 1500, "eve", post.channel, mention=False)
    title, opening, *latest = await remarks_before(reading_all, discord, discord.say("help?", channel=post.channel))
    assert (title, opening) == (Remark("", "Melted on arrival"), Remark("bob", "My tub came warm."))
    assert [each.text.split()[0] for each in latest] == [f"note{n}" for n in range(30 - LATEST_MESSAGES, 30)]
    assert {(each.author, len(each.text)) for each in latest} == {("eve", LATER_CHARACTERS)}


async def test_the_model_reads_the_post_that_it_is_asked_under(reading_all, discord, model):
    post = discord.forum_post("Melted on arrival", "My tub came warm.", "bob")
    await discord.reply(discord.say("what now?", channel=post.channel))
    assert "Melted on arrival" in model.requests[0].text and "My tub came warm." in model.requests[0].text


async def test_a_thread_opens_with_the_message_that_it_grew_from(reading_all, discord):
    thread = discord.thread(starter=discord.say("Is mint vegan?", "bob", mention=False), title="Mint")
    discord.say("I think so", "eve", thread, mention=False)
    remarks = await remarks_before(reading_all, discord, discord.slash("ask", "well?", channel=thread))
    assert remarks == [Remark("", "Mint"), Remark("bob", "Is mint vegan?"), Remark("eve", "I think so")]


async def test_a_mention_in_the_opening_message_is_not_its_own_context(bot, discord):
    post = discord.forum_post("Is mint vegan?", f"<@{BOT}> see the title")
    assert await remarks_before(bot, discord, post) == [Remark("", "Is mint vegan?")]


async def test_without_the_intent_a_thread_gives_what_discord_shows_and_says_what_it_hides(bot, discord):
    thread = discord.forum_post("Melted", "My tub came warm.", "bob").channel
    discord.say("mine too", "eve", thread, mention=False)
    await discord.reply(discord.say("refunds", "bob", thread))
    assert await remarks_before(bot, discord, discord.say("and me?", channel=thread)) == [
        Remark("", "Melted"),
        Remark("bob", HIDDEN),
        Remark("bob", "refunds"),
        Remark("Scoopsie", "Answer to refunds"),
    ]


async def test_a_thread_whose_history_cannot_be_read_still_gives_its_title(bot, discord):
    thread = discord.forum_post("Melted", "My tub came warm.", "bob").channel
    discord.rest.fail("history", 503, times=9)
    discord.rest.fail("read", 403, times=9)
    assert await remarks_before(bot, discord, discord.say("well?", channel=thread)) == [Remark("", "Melted")]


async def test_a_mention_that_is_added_by_editing_is_answered_once(bot, discord, model):
    asked = discord.say("one", mention=False)
    discord.edit(asked, f"<@{BOT}> one")
    await discord.reply(asked, "Answer to one")
    discord.edit(asked, f"<@{BOT}> two")
    await discord.reply(discord.say("last"))
    assert len(discord.replies(asked)) == 1 and len(model.requests) == 2


async def test_no_other_update_is_answered(start, discord):
    old, chatter = discord.say("from before the first run"), discord.say("chatter", mention=False)
    async with start():
        discord.deliver(old, "MESSAGE_UPDATE")  # as for a link's preview
        old.edited = LONG_AGO
        discord.deliver(old, "MESSAGE_UPDATE")  # as for a pin
        discord.edit(chatter, "more chatter")
        assert await ignored(discord, old, chatter)


@pytest.mark.parametrize("call", ["a reply to /ask", "the bot's role"])
async def test_the_advice_on_hidden_text_works_when_it_is_followed(bot, discord, call):
    if call == "a reply to /ask":
        asked = discord.say("more", mention=False, reply_to=await discord.reply(discord.slash("ask", "hi")))
    else:
        asked = discord.say(f"<@&{BOT_ROLE}> more", mention=False)
    advice = await discord.reply(asked, "mention me")
    assert "ping" not in advice.content
    discord.edit(asked, f"<@{BOT}> more")
    await discord.reply(asked, "Answer to more")
