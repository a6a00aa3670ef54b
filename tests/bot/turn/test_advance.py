"""Nothing lost, nothing twice: a run is cut short, and the next one goes on from the journal."""

import asyncio
import sqlite3

import pytest
from sqlalchemy import event

from bot.domain.events import Unavailable
from bot.domain.transcript import State
from bot.storage import database
from bot.turn.advance import MOST_RUNS
from tests.chat import chatting, message
from tests.fakes.kites import kite_shop, kite_store
from tests.fakes.model import Says, call, scripted_model


async def recovered(chat, incoming):
    await chat.bot.recover()
    await chat.bot.runner.drain(10)
    turn = await chat.bot.journal.find(key=incoming.key)
    assert turn.state is State.DELIVERED
    return turn.reply


@pytest.mark.parametrize(("keyed", "sends", "told"), [(False, 1, "may have gone through"), (True, 2, "700")])
async def test_a_write_cut_off_in_flight_takes_effect_once(tmp_path, keyed, sends, told):
    script = [call("order", kite="Delta", count=1), "Well."]
    async with kite_store(tmp_path, keyed) as store, scripted_model(script) as model:
        async with chatting(tmp_path, store.config + model.config) as chat:
            await chat.say("order")
            store.faults["POST /orders"] = "hang"
            await chat.bot.accept(yes := message("yes"))
            await store.arrived.wait()
            await chat.bot.runner.drain(0)
        async with chatting(tmp_path, store.config + model.config) as chat:
            assert told in (await recovered(chat, yes)).markdown
    assert (len(store.sent("POST /orders")), len(store.orders)) == (sends, 1)


async def test_a_message_that_stops_every_run_gets_an_apology_and_the_next_is_answered(tmp_path):
    async with kite_shop(tmp_path, ["Hello."]) as chat:
        await chat.bot.journal.accept(poison := message("poison"), chat.bot.settings.limits)
        for _ in range(MOST_RUNS):
            await chat.bot.journal.begin(poison.conversation)
        assert "Sorry" in (await recovered(chat, poison)).text
        assert (await chat.say("hi")).text == "Hello."


async def test_a_reply_waits_out_a_platform_outage_and_is_not_made_twice(tmp_path):
    delivered = []

    class Flaky:
        def open(self, delivery):
            self.resumed = delivery.resumed
            return self

        draft_seconds = 0

        def show(self, event): ...

        def close(self): ...

        async def finish(self, reply, file):
            if not self.resumed:
                raise Unavailable("down")
            delivered.append(reply.text)

    async with kite_shop(tmp_path, ["Once."]) as chat:
        chat.bot.outlets["test"] = Flaky()
        for _ in range(3):
            await chat.bot.accept(message("hi", key="the same"))
    assert (delivered, len(chat.model.requests)) == (["Once."], 1)


async def test_a_locked_database_is_told_and_not_acknowledged(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    async with kite_shop(tmp_path, ["Back."]) as chat:
        await asyncio.sleep(0.05)
        other = sqlite3.connect(tmp_path / "scoopsie.db")
        other.execute("BEGIN EXCLUSIVE")
        assert "can't take messages" in (await chat.say("hi")).text
        assert not await chat.bot.accept(message("hi"))
        other.close()
        assert (await chat.say("hi")).text == "Back."


async def test_a_full_database_is_told_and_takes_messages_again_when_there_is_room(tmp_path):
    async with kite_shop(tmp_path, ["Back."]) as chat:
        # A migration leaves free pages. Were the message to fit in them, its turn would wait for room without end.
        await chat.bot.database.read(lambda connection: connection.exec_driver_sql("VACUUM"))
        pages = [1]
        event.listen(
            chat.bot.database.engine, "checkout", lambda raw, *_: raw.execute(f"PRAGMA max_page_count = {pages[0]}")
        )
        assert "can't take messages" in (await chat.say("long " * 3000)).text
        pages[0] = 100_000
        assert (await chat.say("hi")).text == "Back."


async def test_a_turn_that_was_given_up_between_calls_leaves_a_valid_history(tmp_path):
    script = [Says(calls=[("getWind", {"beach": "x"}), ("vote", {"design": "red"})]), "Hello."]
    async with kite_shop(tmp_path, script, "[apis.kites.operations.vote]\nconfirm = false") as chat:
        chat.store.faults["POST /votes"] = "hang"
        await chat.bot.accept(poison := message("wind, and vote"))
        await chat.store.arrived.wait()
        await chat.bot.runner.drain(0)
        for _ in range(MOST_RUNS):
            await chat.bot.journal.begin(poison.conversation)
        assert "may have gone through" in (await recovered(chat, poison)).text
        assert (await chat.say("hi")).text == "Hello."
