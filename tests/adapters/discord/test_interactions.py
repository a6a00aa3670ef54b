"""Buttons, slash commands, private answers and hand-offs."""

import asyncio
import json

from tests.adapters.discord.running import STAFF
from tests.fakes.discord import GENERAL, STAFF_CHANNEL, STAFF_ROLE
from tests.fakes.model import Says, call

ORDER = call("placeOrder", lines=[{"flavour": "Vanilla"}])


def public(discord):
    """Every text that the channel has ever shown."""
    return " ".join(text for post in discord.posts(GENERAL) if not post.only_for for _, text in post.versions)


async def orders(discord, model):
    model.next = [call("listOrders"), "Listed."]
    await discord.reply(discord.dm("my orders?"), "Listed.")
    return model.requests[-1].results[0].count("Vanilla")


async def test_a_card_goes_by_direct_message_survives_a_restart_and_runs_once(start, discord, model):
    async with start():
        model.next = [ORDER]
        await discord.reply(discord.say("a vanilla please"), "privately")
        card = await discord.post("Vanilla", discord.dm_channel("ann"))
    async with start():
        presses = [discord.press(card, "Confirm") for _ in range(2)]
        await discord.until(lambda: "Done" in card.content and all(press.acknowledged for press in presses))
        assert not card.buttons
        assert await orders(discord, model) == 1
    assert "Vanilla" not in public(discord)


async def test_with_direct_messages_closed_only_the_asker_can_open_the_answer_and_confirm(bot, discord, model):
    discord.closed_dms.add("ann")
    model.next = [ORDER]
    pointer = await discord.reply(discord.say("a vanilla please"), "Only you")
    refusal = await discord.reply(discord.press(pointer, "Show me", "bob"), "Only the person")
    card = await discord.reply(discord.press(pointer, "Show me"), "Vanilla")
    assert (refusal.only_for, card.only_for) == (discord.user("bob"), discord.user("ann"))
    discord.press(card, "Confirm")
    await discord.until(lambda: "Done" in card.content)
    assert "Vanilla" not in public(discord)


async def test_a_stranger_cannot_confirm_and_the_asker_can_cancel(bot, discord):
    card = await discord.reply(discord.say("forget me"), "Shall I go ahead")
    assert (await discord.reply(discord.press(card, "Confirm", "bob"), "Only the person")).only_for
    assert card.buttons
    discord.press(card, "Cancel")
    await discord.until(lambda: "Cancelled" in card.content and not card.buttons)


async def test_a_thumb_is_stored_with_its_turn(bot, discord):
    answer = await discord.reply(discord.say("hi"))
    assert (await discord.reply(discord.press(answer, "👎"), "Thanks")).only_for
    assert await bot.database.read(lambda db: db.exec_driver_sql("select rating from turns").scalar()) == -1


async def test_ask_streams_into_its_public_response_and_goes_on_in_the_channel(bot, discord, model):
    assert {"ask", "help", "reset", "export", "forget", "link", "unlink"} <= {c["name"] for c in discord.commands}
    model.next = [Says(["Start. ", "word " * 450, "END"], pace=0.15)]
    asked = discord.slash("ask", "tell me")
    await discord.until(lambda: any(post.buttons for post in discord.posts()))
    first, second = discord.posts(GENERAL)
    assert first is asked.original and not first.only_for
    assert (first.content + second.content).count("word") == 450


async def test_a_private_answer_to_ask_never_lands_in_the_public_response(bot, discord, model):
    model.next = [call("listOrders"), "Your secret orders."]
    asked = discord.slash("ask", "my orders?")
    assert (await discord.reply(asked, "secret")).only_for == discord.user("ann")
    assert "privately" in asked.original.content and "secret" not in public(discord)


async def test_other_commands_show_only_to_the_asker(bot, discord, model):
    await discord.reply(discord.slash("remember", "I am allergic to nuts"), "remember")
    exported = await discord.reply(discord.slash("export"))
    content = discord.files[exported.attachments[0]["id"]].decode()
    assert json.loads(content)["user"] == f"discord:{discord.user('ann')}" and "nuts" in content
    assert not any(token in content for token in discord.interactions)
    assert not public(discord)
    await discord.reply(discord.say("hello"))
    assert "nuts" not in model.requests[-1].text


async def test_an_ephemeral_card_becomes_its_receipt_after_its_own_token_has_lapsed(bot, discord):
    asked = discord.slash("forget")
    card = await discord.reply(asked, "Shall I go ahead")
    asked.at -= 3600
    discord.press(card, "Confirm")
    await discord.post("erased")
    assert not card.buttons and not public(discord)


async def test_an_answer_that_outlives_its_token_goes_another_way(bot, discord, model, caplog):
    model.next = [Says(calls=[("listOrders", {})], delay=0.2), "Your secret orders."]
    asked = discord.slash("ask", "my orders?")
    await discord.until(lambda: asked.acknowledged)
    asked.at -= 3600
    await discord.post("secret", discord.dm_channel("ann"))
    assert asked.token not in caplog.text


async def test_an_interaction_is_acknowledged_while_the_database_is_slow(bot, discord, monkeypatch):
    stored, accept = asyncio.Event(), bot.accept

    async def slowly(incoming):
        await stored.wait()
        return await accept(incoming)

    monkeypatch.setattr(bot, "accept", slowly)
    asked = discord.slash("ask", "hi")
    await discord.until(lambda: asked.acknowledged)
    stored.set()
    await discord.reply(asked, "Answer to hi")


async def test_staff_answer_a_hand_off_by_replying_to_it(start, discord):
    discord.roles["sam"] = [STAFF_ROLE]
    async with start(STAFF):
        asked = discord.say("human")
        handoff = await discord.post("would like a person", STAFF_CHANNEL)
        relayed = discord.slash("ask", "is it vegan?")
        await discord.post("is it vegan?", STAFF_CHANNEL)
        discord.say("It is.", "sam", STAFF_CHANNEL, mention=False, reply_to=handoff)
        await discord.reply(asked, "It is.")
        await discord.until(lambda: relayed.original and not relayed.original.loading)
