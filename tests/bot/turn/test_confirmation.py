import asyncio
import time

from bot.models.prompt import EXAMPLE_MESSAGES
from tests.chat import chatting, message
from tests.fakes.kites import kite_shop, kite_store
from tests.fakes.model import Says, call, scripted_model

ORDER = call("order", kite="Delta", count=2)


async def test_a_write_waits_for_a_yes_and_its_receipt_comes_from_the_store(tmp_path):
    async with kite_shop(tmp_path, [ORDER, "Enjoy."]) as chat:
        asked = await chat.say("my usual")
        assert all(part in asked.card for part in ("Order a kite", "Delta", "2"))
        assert chat.store.orders == {}
        done = await chat.say("Yes please!")
    assert "700" in done.settled.text
    assert done.text == "Enjoy."
    assert "700" in chat.model.requests[-1].results[0]
    assert "awaiting" not in chat.model.requests[-1].text


async def test_a_claim_with_no_call_gets_no_receipt(tmp_path):
    async with kite_shop(tmp_path, ["Your order is placed."]) as chat:
        reply = await chat.say("order")
    assert (reply.settled, "✅" in reply.markdown) == (None, False)


async def test_a_no_cancels_for_good(tmp_path):
    async with kite_shop(tmp_path, [ORDER, "What?"]) as chat:
        await chat.say("my usual")
        asked = chat.turn
        assert "othing was done" in (await chat.say("no")).settled.text
        await chat.say("yes")
        await chat.say(press=f"confirm:{asked}")
    assert chat.store.orders == {}


async def test_an_edit_withdraws_the_card_and_only_the_new_one_can_be_confirmed(tmp_path):
    async with kite_shop(tmp_path, [ORDER, call("order", kite="Delta", count=3), "Enjoy."]) as chat:
        await chat.say("my usual")
        old = chat.turn
        changed = await chat.say("yes, but make it three")
        new = chat.turn
        assert (changed.withdrawn.turn, "othing was done" in changed.withdrawn.text) == (old, True)
        assert (await chat.bot.journal.find(id=old)).confirmation == "cancelled"
        assert "no longer waiting" in (await chat.say(press=f"confirm:{old}")).text
        assert chat.store.orders == {}
        await chat.say(press=f"confirm:{new}")
    assert [order["count"] for order in chat.store.orders.values()] == [3]


async def test_a_card_comes_back_after_a_side_question_and_any_copy_confirms_it_once(tmp_path):
    async with kite_shop(tmp_path, [ORDER, "It is windy.", "Enjoy."]) as chat:
        card = (await chat.say("my usual")).card
        old = chat.turn
        aside = await chat.say("tell me a joke")
        new = chat.turn
        assert aside.text == "It is windy.\n\nNothing is done until you confirm."
        assert (aside.card, aside.withdrawn.turn, chat.store.orders) == (card, old, {})
        assert [(await chat.bot.journal.find(id=id)).confirmation for id in (old, new)] == ["repeated", "pending"]
        for id in (old, new, old):
            await chat.say(press=f"confirm:{id}")
    assert len(chat.store.sent("POST /orders")) == 1


async def test_a_typed_yes_confirms_only_the_last_thing_said(tmp_path):
    async with kite_shop(tmp_path, [ORDER, "Enjoy."]) as chat:
        card = (await chat.say("my usual")).card
        await chat.say("help")
        assert ((await chat.say("yes")).card, chat.store.orders) == (card, {})
        await chat.say("yes")
    assert len(chat.store.orders) == 1


async def test_a_late_yes_does_nothing(tmp_path):
    async with kite_shop(tmp_path, [ORDER], "[limits]\nconfirmation_minutes = 0.000001") as chat:
        await chat.say("my usual")
        assert "expired" in (await chat.say("yes")).markdown
    assert chat.store.orders == {}


async def test_a_yes_that_came_before_the_card_confirms_nothing(tmp_path):
    async with kite_shop(tmp_path, [Says(calls=ORDER.calls, delay=0.2), "Done."]) as chat:
        await asyncio.gather(chat.live.ask(message("my usual")), chat.live.ask(message("yes")))
        assert chat.store.orders == {}
        await chat.say("yes")
    assert len(chat.store.orders) == 1


async def test_only_the_asker_can_confirm_and_a_double_click_runs_once(tmp_path):
    async with kite_shop(tmp_path, [call("vote", design="red"), "Huh?", "Counted."]) as chat:
        await chat.say("vote red", channel="shop")
        press = f"confirm:{chat.turn}"
        refused = await chat.say(user="bob", channel="shop", press=press)
        await chat.say("yes", user="bob", channel="shop")
        assert (refused.private, chat.store.sent("POST /votes")) == (True, [])
        clicks = await asyncio.gather(*(chat.live.ask(message(channel="shop", press=press)) for _ in range(2)))
    assert sorted(click.reply.quiet for click in clicks) == [False, True]
    assert len(chat.store.sent("POST /votes")) == 1


async def test_a_yes_in_another_thread_confirms_nothing(tmp_path):
    async with kite_shop(tmp_path, [ORDER, "Yes what?"]) as chat:
        await chat.say("my usual", channel="shop", thread="1")
        await chat.say("yes", channel="shop", thread="2")
    assert chat.store.orders == {}


async def test_a_card_that_went_private_is_confirmed_in_the_dm_after_a_restart(tmp_path):
    async with kite_store(tmp_path) as store, scripted_model([ORDER, "Enjoy."]) as model:
        async with chatting(tmp_path, store.config + model.config) as chat:
            assert (await chat.say("my usual", channel="shop")).private
        async with chatting(tmp_path, store.config + model.config) as restarted:
            await restarted.say(press=f"confirm:{chat.turn}")
    assert (len(store.orders), model.refused) == (1, [])


async def test_each_write_of_a_longer_task_is_confirmed_and_the_model_sees_one_loop(tmp_path):
    async with kite_shop(tmp_path, [ORDER, call("vote", design="red"), "Both done.", "Bye."]) as chat:
        replies = [await chat.say(text) for text in ("order and vote", "yes", "yes", "thanks")]
    assert [bool(reply.card) for reply in replies] == [True, True, False, False]
    roles = [each["role"] for each in chat.model.requests[-1].messages[1 + len(EXAMPLE_MESSAGES) :]]
    assert roles == ["user", "assistant", "tool", "assistant", "tool", "assistant", "user"]


async def test_a_yes_written_during_the_same_outage_as_its_request_confirms_nothing(tmp_path):
    async with kite_shop(tmp_path, [ORDER, "Done."]) as chat:
        for text in ("my usual", "ok"):
            await chat.say(text, written=time.time() - 600)
        assert chat.store.orders == {}
        await chat.say("yes")
    assert len(chat.store.orders) == 1


async def test_a_yes_counts_though_the_clock_has_been_set_back(tmp_path, monkeypatch):
    async with kite_shop(tmp_path, [ORDER, "Done."]) as chat:
        await chat.say("my usual")
        clock = time.time
        monkeypatch.setattr(time, "time", lambda: clock() - 3600)
        await chat.say("yes")
    assert len(chat.store.orders) == 1


async def test_a_public_card_that_had_to_go_by_dm_can_be_confirmed_there(tmp_path):
    async with kite_shop(tmp_path, [call("vote", design="red"), "Counted."]) as chat:
        await chat.say("vote red", channel="shop")
        assert (await chat.say(press=f"confirm:{chat.turn}")).text == "Counted."
