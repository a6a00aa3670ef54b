"""Real workers on a real PostgreSQL."""

import asyncio
import signal
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace

import pytest

from bot.delivery.live import Live
from bot.storage.personal import sweep
from tests.chat import chatting, message
from tests.fakes.kites import kite_store
from tests.fakes.model import Says, call, scripted_model
from tests.program import logged, run, started


def on_the_web(text, **details):
    incoming = message(text, **details)
    return replace(incoming, place=replace(incoming.place, platform="web"))


@asynccontextmanager
async def cluster(folder, url, script, keyed=False):
    """This process accepts, as `serve` does, and `worker()` starts a process that answers."""
    from bot.turn.workers import hand_to_workers

    async with AsyncExitStack() as stack:
        store = await stack.enter_async_context(kite_store(folder, keyed))
        model = await stack.enter_async_context(scripted_model(script))
        config = f'{store.config}{model.config}[database]\nurl = "{url}"\n'
        (folder / "config.toml").write_text(config)
        chat = await stack.enter_async_context(chatting(folder, config))
        await hand_to_workers(chat.bot)

        async def worker():
            process = await stack.enter_async_context(started(folder, "worker"))
            await logged(process, "Answering for")
            return process

        chat.live, chat.store, chat.model, chat.worker = Live(chat.bot, "web"), store, model, worker
        yield chat


async def test_two_workers_answer_each_conversation_in_order(tmp_path, postgres):
    async with cluster(
        tmp_path, postgres, lambda request: Says(f"after {request.text.count('ping')}", delay=0.05)
    ) as chat:
        sent = [on_the_web("ping", user=user, awaited=True) for _ in range(4) for user in "abc"]
        for incoming in sent:
            await chat.bot.accept(incoming)
        await asyncio.gather(chat.worker(), chat.worker())
        replies = [done.reply.text for done in await asyncio.gather(*map(chat.live.ask, sent))]
    assert replies == [f"after {number}" for number in range(1, 5) for _ in "abc"]
    assert len(chat.model.requests) == 12


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGSTOP])
async def test_a_dead_or_paused_workers_write_is_taken_over_and_takes_effect_once(tmp_path, postgres, stop):
    def script(request):
        return "Enjoy." if request.results else call("order", kite="Delta", count=1)

    async with cluster(tmp_path, postgres, script, keyed=True) as chat:
        first = await chat.worker()
        await chat.send(on_the_web("order"))
        chat.store.faults["POST /orders"] = "hang"
        answer = asyncio.create_task(chat.send(yes := on_the_web("yes")))
        await chat.store.arrived.wait()
        first.send_signal(stop)
        await chat.worker()
        reply = await answer
        if stop == signal.SIGSTOP:
            first.send_signal(signal.SIGCONT)
            await logged(first, "taken this turn over")
        assert (await chat.bot.journal.find(key=yes.key)).reply == reply
    assert ("700" in reply.markdown, len(chat.store.orders)) == (True, 1)


async def test_a_deployment_moves_to_postgresql_whole(tmp_path, postgres):
    async with kite_store(tmp_path) as store, scripted_model([call("order", kite="Delta", count=1), "Enjoy."]) as model:
        async with chatting(tmp_path, store.config + model.config) as chat:
            for text in ("remember that I like red", "order"):
                await chat.say(text)
        assert "turns: 2 rows" in (await run(tmp_path, "move", postgres)).stdout
        assert "holds Scoopsie's data already" in (await run(tmp_path, "move", postgres)).stderr
        async with chatting(tmp_path, f'{store.config}{model.config}[database]\nurl = "{postgres}"') as chat:
            assert "700" in (await chat.say("yes")).markdown
            assert chat.turn == 3
    assert "like red" in model.requests[-1].text


async def test_a_button_of_a_deleted_turn_confirms_nothing_after_a_move(tmp_path, postgres):
    order = call("order", kite="Delta", count=1)
    async with kite_store(tmp_path) as store, scripted_model([order, order, "Enjoy."]) as model:
        async with chatting(tmp_path, store.config + model.config) as chat:
            await chat.say("order")
            old_turn = chat.turn
            await chat.bot.runner.idle()
            await sweep(chat.bot.database, retention_days=1e-9)
        (tmp_path / "config.toml").write_text(store.config, encoding="utf-8")
        assert "turns: 0 rows" in (await run(tmp_path, "move", postgres)).stdout
        async with chatting(tmp_path, f'{store.config}{model.config}[database]\nurl = "{postgres}"') as chat:
            assert (await chat.say("order")).card
            await chat.say(press=f"confirm:{old_turn}")
    assert not store.orders


async def test_sigterm_lets_a_worker_finish_its_turn(tmp_path, postgres):
    async with cluster(tmp_path, postgres, [Says("Late.", delay=1)]) as chat:
        worker = await chat.worker()
        answer = asyncio.create_task(chat.send(on_the_web("slow one")))
        while not chat.model.active:
            await asyncio.sleep(0.01)
        worker.send_signal(signal.SIGTERM)
        assert ((await answer).text, await worker.wait()) == ("Late.", 0)
