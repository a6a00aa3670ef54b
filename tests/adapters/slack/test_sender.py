import json

import pytest

from tests.adapters.slack.workspace import ORDER
from tests.fakes.model import Says, call


async def test_a_long_answer_and_a_long_code_block_continue_in_further_messages(workspace, slack, model):
    prose = [f"Sentence {number} goes on for a while." for number in range(160)]
    code = [f"print('line {number} of the listing')" for number in range(300)]
    model.script = [Says([" ".join(prose), "\n\n```py\n", "\n".join(code), "\n```"])]
    async with workspace.running():
        slack.mention("tell me all")
    parts = [each.shown for each in slack.posts()]
    assert all(any(line in part for part in parts) for line in prose + code)
    assert len(parts) > 3 and all(part.count("```") % 2 == 0 for part in parts) and not slack.errors


async def test_an_answer_names_its_source_and_its_notification_is_in_mrkdwn(workspace, slack, model):
    model.script = [call("getMenu"), "**Vanilla** & [more](https://shop.example/) <!channel>"]
    async with workspace.running():
        reply = await slack.answer(slack.mention("hello"))
    assert reply.text.splitlines()[0] == "*Vanilla* &amp; <https://shop.example/|more> &lt;\u200b!channel&gt;"
    assert reply.footer.startswith("From: ")


@pytest.mark.parametrize(("error", "after"), [(429, False), (500, False), (500, True), ("internal_error", True)])
async def test_a_post_that_fails_is_made_exactly_once(workspace, slack, error, after):
    slack.fail("chat.postMessage", error, after=after)
    async with workspace.running():
        slack.mention("hello")
    assert [each.shown for each in slack.posts()] == ["An answer."]


@pytest.mark.parametrize("private", [False, True])
async def test_a_post_that_was_never_recorded_is_found_among_later_messages(workspace, slack, model, private):
    model.script = [call("listOrders")] * private + ["An answer."]
    slack.latency["chat.postMessage"], slack.page_size = 60, 2
    async with workspace.running():
        asked = slack.mention("hello")
        for _ in range(5):
            slack.add("C1", "U2", "chatter", asked.ts)
        await slack.until(slack.posts)
        await workspace.crash()
    for _ in range(5):
        slack.add("DU1", "USLACKBOT", "later")
    slack.latency.clear()
    slack.fail("conversations.replies", 429)
    async with workspace.running():
        pass
    assert [each.shown for each in slack.posts()].count("An answer.") == 1


async def test_without_the_history_scope_a_reply_is_still_delivered(workspace, slack, caplog):
    slack.scopes.remove("channels:history")
    slack.fail("chat.postMessage", 500)
    async with workspace.running():
        slack.mention("hello")
    assert len(slack.posts()) == 1 and "reinstall" in caplog.text


async def test_a_channel_that_refuses_the_answer_leaves_a_direct_message_and_the_fix(workspace, slack, caplog):
    slack.fail("chat.postMessage", "not_in_channel")
    async with workspace.running():
        slack.mention("hello")
    assert [each.channel for each in slack.posts()] == ["DU1"] and "Invite the bot" in caplog.text


@pytest.mark.parametrize("direct_messages", [True, False])
async def test_a_private_answer_reaches_only_the_asker(workspace, slack, model, direct_messages):
    model.script = [call("listOrders"), "You have no orders."]
    slack.fail("chat.postMessage", "messages_tab_disabled", times=not direct_messages)
    async with workspace.running():
        slack.mention("my orders?")
    answer, pointer = slack.posts()
    assert (answer.channel, answer.only_for) == (("DU1", "") if direct_messages else ("C1", "U1"))
    assert (answer.shown, pointer.shown) == ("You have no orders.", "I've answered you privately.")


async def test_a_card_survives_a_restart_and_a_double_click_and_becomes_the_receipt(workspace, slack, model):
    model.script = [ORDER, "Enjoy!"]
    async with workspace.running():
        slack.mention("my usual")
    card = await workspace.card()
    assert "Vanilla" in card.shown and workspace.orders() == 0
    async with workspace.running():
        slack.press(card, "Confirm")
        slack.press(card, "Confirm")
    assert workspace.orders() == 1 and "Done" in card.shown and not card.buttons
    assert [each.shown for each in slack.posts("DU1")[1:]] == ["Enjoy!"]


async def test_a_card_pressed_before_its_turn_is_recovered_is_not_posted_again(workspace, slack, model):
    model.script, slack.latency["chat.postMessage"] = [ORDER, "Enjoy!"], 60
    async with workspace.running() as bot:
        slack.mention("my usual")
        card = await workspace.card()
        await workspace.crash()
        slack.latency.clear()
        slack.press(card, "Confirm")
        await workspace.settle()
        await bot.recover()
    assert "Done" in card.shown and [each.shown for each in slack.posts("DU1")[1:]] == ["Enjoy!"]


@pytest.mark.parametrize("where", ["channel", "under the card", "direct"])
async def test_a_typed_yes_confirms_wherever_it_is_natural(workspace, slack, model, where):
    model.script = [ORDER, "Enjoy!"]
    async with workspace.running():
        asked = slack.mention("one vanilla")
        await workspace.settle()
        card = await workspace.card()
        if where == "channel":
            slack.say("yes", thread=asked.ts)
        else:
            slack.dm("yes", thread=card.ts if where == "under the card" else "")
    assert workspace.orders() == 1 and "Done" in card.shown


async def test_someone_elses_press_is_refused_privately(workspace, slack):
    async with workspace.running():
        slack.mention("forget me")
        await workspace.settle()
        card = await workspace.card("C1")
        slack.press(card, "Confirm", user="U2")
        await workspace.settle()
        assert slack.posts()[-1].only_for == "U2" and "Confirm" in card.buttons
        slack.press(card, "Cancel")
    assert "Cancelled" in card.shown


async def test_a_thumb_is_stored_with_its_turn(workspace, slack):
    async with workspace.running() as bot:
        slack.press(await slack.answer(slack.mention("hello")), "👎")
        await workspace.settle()
        ratings = await bot.database.read(lambda db: db.exec_driver_sql("SELECT rating FROM turns").scalars().all())
    assert ratings == [-1] and slack.posts()[-1].only_for == "U1"


async def test_the_slash_command_runs_commands_and_asks_questions_for_the_asker_alone(workspace, slack, model):
    async with workspace.running():
        await slack.answer(slack.mention("an old question"))
        for text in ("", "RESET", "ask help me choose", "a secret question"):
            await slack.command(text)
            await workspace.settle()
        slack.mention("in public")
    help, reset, *answers = [each.shown for each in slack.posts() if each.only_for == "U1"]
    assert "Commands" in help and "afresh" in reset
    assert [answer.splitlines()[0] for answer in answers] == ["An answer."] * 2
    assert "help me choose" in model.requests[1].question and "old question" not in model.requests[1].text
    assert "secret question" not in model.requests[-1].text


async def test_an_export_is_one_file_in_the_direct_messages(workspace, slack):
    slack.fail("files.completeUploadExternal", 500, after=True)
    async with workspace.running():
        slack.mention("a question of mine")
        await workspace.settle()
        slack.command("export")
    (sent,) = slack.posts("DU1")
    assert "a question of mine" in json.dumps(json.loads(slack.files[sent.files[0]["id"]]))
    assert not any(each.files for each in slack.posts("C1"))


async def test_staff_answer_a_hand_off_in_its_thread(workspace, slack, model):
    async with workspace.running('staff_channel = "CSTAFF"\n[staff.counter]\nserver = "T1"\nusers = ["U9"]'):
        asked = slack.mention("human")
        await workspace.settle()
        (post,) = slack.posts("CSTAFF")
        slack.say("We open at nine.", user="U9", channel="CSTAFF", thread=post.ts)
        await slack.answer(asked, "We open at nine.")
    assert not model.requests


async def test_a_reply_that_went_by_direct_message_instead_is_not_repeated_after_a_crash(workspace, slack):
    slack.absent_from.add("C1")
    slack.on_write = lambda message: slack.latency.update({"chat.postMessage": 60})
    async with workspace.running():
        slack.mention("hello")
        await slack.until(slack.posts)
        await workspace.crash()
    slack.on_write, slack.latency = None, {}
    async with workspace.running():
        pass
    assert [each.channel for each in slack.posts()] == ["DU1"]
