import asyncio
import time
from dataclasses import replace

import pytest
from sqlalchemy import event, select, update

from bot.domain.events import Reply
from bot.domain.transcript import By, Call, Result, State, Status, Step
from bot.settings import Limits
from bot.storage.admission import Admission
from bot.storage.database import Database
from bot.storage.journal import Journal, Superseded
from bot.storage.personal import sweep
from bot.storage.tables import turns
from tests.chat import message


@pytest.fixture
async def journal(database_url, tmp_path):
    database = Database(database_url, tmp_path)
    yield Journal(database)
    await database.close()


async def answered(journal, incoming, **changes):
    """Take a message through the journal, and return what it began with."""
    await journal.accept(incoming, Limits())
    begun = await journal.begin(incoming.conversation)
    turn = replace(begun.turn, state=State.ANSWERED, reply=Reply("ok"), answered=time.time(), **changes)
    await journal.save(turn)
    await journal.finish(turn, State.DELIVERED)
    return begun


async def history(journal, **where):
    return [turn.incoming.text for turn in (await answered(journal, message("look", **where))).earlier]


async def test_of_many_deliveries_at_once_one_is_accepted(journal):
    incoming = message("hi")
    admissions = await asyncio.gather(*(journal.accept(incoming, Limits()) for _ in range(10)))
    assert admissions.count(Admission.ACCEPTED) == 1
    assert admissions.count(Admission.REPEAT) == 9


async def test_the_rate_limit_is_exact_when_messages_race(journal):
    admissions = await asyncio.gather(*(journal.accept(message("hi"), Limits()) for _ in range(30)))
    assert admissions.count(Admission.ACCEPTED) == 20
    assert await journal.accept(message("hi", user="bob"), Limits()) is Admission.ACCEPTED


async def test_entries_come_back_as_they_went_in(journal):
    call = Call("find", {"q": "nul \0 and 🍓", "flag": False})
    entries = [Step(By.MODEL, calls=(call,), extra={"signature": "x"}), Result(call.id, Status.OK, [0, None, {}])]
    await answered(journal, message("first \0"), entries=entries)
    (earlier,) = (await answered(journal, message("second"))).earlier
    assert (earlier.entries, earlier.incoming.text) == (entries, "first \0")


async def test_a_run_that_was_taken_over_cannot_write(journal):
    incoming = message("hi")
    await journal.accept(incoming, Limits())
    paused, replacement = await journal.begin(incoming.conversation), await journal.begin(incoming.conversation)
    with pytest.raises(Superseded):
        await journal.save(paused.turn)
    await journal.save(replacement.turn)


async def test_a_confirmation_is_claimed_once(journal):
    asked = (await answered(journal, message("buy"), confirmation="pending")).turn
    await journal.accept(yes := message("yes"), Limits())
    by = (await journal.begin(yes.conversation)).turn
    assert sum(await asyncio.gather(*(journal.settle(asked, "confirmed", by) for _ in range(5)))) == 1


async def test_each_place_continues_its_own_history(journal):
    await answered(journal, message("dm"))
    await answered(journal, message("other user", user="bob", channel="shop"))
    await answered(journal, message("other channel", channel="chat"))
    await answered(journal, message("thread one", channel="shop", thread="1"))
    await answered(journal, message("thread two", channel="shop", thread="2"))
    assert await history(journal, channel="shop") == ["thread one", "thread two"]
    assert await history(journal, channel="shop", thread="1") == ["thread one"]
    assert await history(journal) == ["dm"]


async def test_no_query_of_a_turn_scans_the_journal(tmp_path):
    journal, queries = Journal(Database("sqlite:///plans.db", tmp_path)), []
    event.listen(journal.database.engine, "before_cursor_execute", lambda *call: queries.append(call[2:4]))
    for where in ({}, {"channel": "shop"}, {"channel": "shop", "thread": "1"}):
        await answered(journal, message("hi", **where))
    with journal.database.engine.connect() as connection:
        plans = [
            row[3]
            for sql, values in list(queries)
            if not sql.startswith(("CREATE", "INSERT"))
            for row in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", values)
        ]
    await journal.database.close()
    assert [plan for plan in plans if "turns_of_thread" in plan]
    assert not [plan for plan in plans if "TEMP B-TREE" in plan or ("SCAN turns" in plan and "unfinished" not in plan)]


async def test_old_turns_go_only_when_a_retention_is_set(journal):
    for text in ("old", "new"):
        await answered(journal, message(text, key=text))
    await journal.database.write(lambda each: each.execute(update(turns).where(turns.c.key == "old").values(created=0)))
    for days, left in [(None, ["new", "old"]), (30, ["new"])]:
        await sweep(journal.database, days)
        assert sorted(await journal.database.read(lambda each: each.scalars(select(turns.c.key)).all())) == left
