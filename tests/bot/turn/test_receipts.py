"""What the store has done is told, whatever happens to the database meanwhile."""

import asyncio
import sqlite3
from contextlib import closing

from adapters.terminal.session import CUSTOMER, Session
from bot.storage import database
from bot.turn.advance import MOST_RUNS
from tests.chat import chatting, message
from tests.fakes.kites import kite_shop, kite_store
from tests.fakes.model import Says, call, scripted_model

ORDER = call("order", kite="Delta", count=1)


async def until_it_has_waited(times, caplog):
    async with asyncio.timeout(20):
        while sum("locked" in record.message for record in caplog.records) < times:
            await asyncio.sleep(0.01)


async def test_a_database_that_fails_after_a_write_is_waited_out_and_nothing_is_asked_again(
    tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    monkeypatch.setattr(database, "RETRY_SECONDS", 0.01)
    async with kite_shop(tmp_path, [ORDER, "Enjoy."]) as chat:
        await chat.say("order")
        with closing(sqlite3.connect(tmp_path / "scoopsie.db", timeout=1)) as other:

            class LockingOrders(dict):
                def setdefault(self, key, order):
                    other.execute("BEGIN EXCLUSIVE")
                    return super().setdefault(key, order)

            chat.store.orders = LockingOrders()
            done = asyncio.create_task(chat.live.ask(message("yes")))
            await until_it_has_waited(2 * MOST_RUNS, caplog)
        reply = (await done).reply
    assert ("✅" in reply.told, reply.text, len(chat.store.sent("POST /orders"))) == (True, "Enjoy.", 1)
    assert len(chat.model.requests) == 2


async def test_a_second_terminal_waits_for_the_turn_of_the_first(tmp_path, database_url):
    async def say(chat, text):
        return [event async for event in Session(chat.bot).say(CUSTOMER, text)][-1].reply

    script = [ORDER, Says("Enjoy.", delay=0.3), "Hello."]
    async with kite_store(tmp_path) as store, scripted_model(script) as model:
        config = f'{store.config}{model.config}\n[database]\nurl = "{database_url}"'
        async with chatting(tmp_path, config) as first, chatting(tmp_path, config) as second:
            await say(first, "order")
            ordering = asyncio.create_task(say(first, "yes"))
            while not store.orders:
                await asyncio.sleep(0.01)
            assert (await say(second, "hi")).text == "Hello."
            receipt = await ordering
    assert ("✅" in receipt.told, receipt.text, len(model.requests)) == (True, "Enjoy.", 3)
