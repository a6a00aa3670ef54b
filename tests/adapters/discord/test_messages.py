"""Which messages are answered, and what the core is told of them."""

import pytest

from tests.adapters.discord.running import STAFF
from tests.chat import DEMO
from tests.fakes.discord import BOT, BOT_ROLE, GENERAL, SERVER, STAFF_ROLE
from tests.fakes.model import call


async def ignored(discord, *messages, **where):
    """A user's messages are taken in order, so a later answer shows that these were passed over."""
    await discord.reply(discord.say("last", **where))
    return not any(discord.replies(message) for message in messages)


async def test_mentions_replies_and_direct_messages_are_answered_in_place_with_no_privileged_intent(bot, discord):
    first = await discord.reply(discord.say("one"), "Answer to one")
    second = await discord.reply(discord.say("two", mention=False, reply_to=first), "Answer to two")
    third = await discord.reply(discord.dm("three"), "Answer to three")
    assert [each.channel for each in (first, second, third)] == [GENERAL, GENERAL, discord.dm_channel("ann")]
    assert discord.gateway.identifies[0]["intents"] == 1 | 1 << 9 | 1 << 12


async def test_only_a_real_mention_counts(start, discord):
    discord.content_intent = True
    async with start("message_content = true"):
        texts = ["hello all", "@everyone hi", f"use `<@{BOT}>`", f"```\n<@{BOT}>\n```", f"<@&{STAFF_ROLE}> help"]
        others = [discord.say(text, mention=False) for text in texts]
        assert await ignored(discord, *others, discord.say("beep", bot=True))
        await discord.reply(discord.say(f"<@&{BOT_ROLE}> role", mention=False), "Answer to role")
        await discord.reply(discord.say(f"<@!{BOT}>, nickname", mention=False), "Answer to nickname")


async def test_a_call_whose_text_is_withheld_gets_advice(bot, discord):
    await discord.reply(discord.say(f"<@&{BOT_ROLE}> hi", mention=False), "mention me")
    answer = await discord.reply(discord.say("hi", "bob"))
    await discord.reply(discord.say("more", "bob", mention=False, reply_to=answer, ping=False), "ping on")


async def test_markup_is_decoded_and_the_message_replied_to_is_quoted(bot, discord, model):
    earlier = discord.say("the blue one is best", "bob", mention=False)
    text = f"<@{discord.user('bob')}> <@&{STAFF_ROLE}> <#{GENERAL}> <a:yum:12> <https://a.example/x> <t:0:R> `<@1>`"
    await discord.reply(discord.say(text, reply_to=earlier))
    assert "@bob @Staff #general :yum: https://a.example/x 1970-01-01 00:00 UTC `<@1>`" in model.requests[0].question
    assert "the blue one is best" in model.requests[0].question
    assert BOT not in model.requests[0].question


async def test_a_burst_is_answered_in_order_and_a_redelivery_once(start, discord):
    async with start(STAFF):
        asked = [discord.dm(f"remember that number{n}") for n in range(6)]  # commands are never merged
        discord.deliver(asked[0])
        await discord.reply(discord.dm("help"))
    assert [f"number{n}" in post.text for n, post in enumerate(discord.posts()[:-1])] == [True] * 6


async def test_a_thread_needs_no_new_mention_from_the_one_who_is_talking_with_the_bot(start, discord):
    discord.content_intent = True
    thread, other = discord.thread(), discord.thread()
    async with start("message_content = true"):
        assert (await discord.reply(discord.say("one", channel=thread))).channel == thread
        await discord.reply(discord.say("two", channel=thread, mention=False), "Answer to two")
        bobs = discord.say("chatter", "bob", thread, mention=False)
        assert await ignored(discord, bobs, user="bob")
        aside = discord.say(f"<@{discord.user('bob')}> look", channel=thread, mention=False)
        to_bob = discord.say("true", channel=thread, mention=False, reply_to=bobs, ping=False)
        assert await ignored(discord, aside, to_bob, discord.say("elsewhere", channel=other, mention=False))


async def test_a_private_thread_never_feeds_its_channel(bot, discord, model):
    await discord.reply(discord.say("my secret", channel=discord.thread(private=True)))
    await discord.reply(discord.say("hello"))
    assert "my secret" not in model.requests[-1].text


async def test_each_conversation_can_get_a_thread(start, discord, model):
    async with start("threads = true"):
        asked = discord.say("one")
        await discord.post("Answer to one", asked.id)
        await discord.reply(discord.say("two", channel=asked.id))
        assert "Answer to one" in model.requests[-1].text
        discord.denied[GENERAL].add("threads")
        assert (await discord.reply(discord.say("three"))).channel == GENERAL


async def test_every_message_in_an_open_channel_is_answered(start, discord):
    discord.content_intent = True
    desk = discord.channel()
    async with start(f"open_channels = [{desk}]"):
        await discord.reply(discord.say("one", channel=desk, mention=False), "Answer to one")
        assert await ignored(discord, discord.say("two", mention=False))


async def test_lists_hold_in_channels_direct_messages_and_slash_commands(start, discord):
    discord.roles["eve"], discord.outsiders = [STAFF_ROLE], {"zed"}
    async with start(f"allow.servers = [{SERVER}]\ndeny.roles = [{STAFF_ROLE}]"):
        unheard = [discord.say("hi", "eve"), discord.dm("hi", "eve"), discord.dm("hi", "zed")]
        await discord.reply(discord.slash("ask", "hi", "eve"), "can't answer you here")
        await discord.reply(discord.slash("help", "", "zed", discord.dm_channel("zed")), "can't answer you here")
        await discord.reply(discord.dm("hi"))
    assert not any(discord.replies(message) for message in unheard)


async def test_staff_are_staff_in_a_direct_message_until_they_confirm_without_the_role(start, discord, model):
    discord.roles["sam"] = [STAFF_ROLE]
    shop = DEMO.replace('"postReview",', "")
    async with start(STAFF + 'operations = ["postReview"]', shop):
        model.next = [call("postReview", rating=5, comment="Fine")]
        card = await discord.reply(discord.dm("post a review", "sam"), "Shall I go ahead")
        discord.roles["sam"] = []
        discord.press(card, "Confirm", "sam")
        await discord.until(lambda: "Not done" in card.content)


async def test_a_text_file_reaches_the_prompt(bot, discord, model):
    await discord.reply(discord.dm("read it", files=[("list.txt", b"\xef\xbb\xbftwo cones\r\n", "text/plain")]))
    assert "two cones" in model.requests[0].question


@pytest.mark.parametrize(
    ("trick", "told"),
    [("host", "not on Discord's file servers"), ("redirect", "would not hand it over"), ("size", "larger than")],
)
async def test_files_come_only_from_discord_and_within_their_limit(bot, discord, model, trick, told):
    asked = discord.dm("read it", files=[("a.txt", b"small", "text/plain")])
    file = asked.attachments[0]
    if trick == "host":
        file["url"] = file["url"].replace("127.0.0.1", "localhost")
    else:
        elsewhere = discord.store("b.txt", b"other", "text/plain")["url"]
        discord.files[file["id"]] = elsewhere if trick == "redirect" else b"x" * 60_000
    await discord.reply(asked, told)
