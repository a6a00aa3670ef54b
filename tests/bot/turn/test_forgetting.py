"""All is gone before `forget` says so."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from bot.turn import forgetting
from tests.chat import chatting, message
from tests.fakes.kites import STAFF, kite_shop
from tests.fakes.model import Says, call
from tests.fakes.shops import medusa, read_catalogue
from tests.test_released import contents


async def forget(chat):
    await chat.say("forget me")
    return (await chat.say("yes")).text


def on_disk(folder):
    return b"".join(file.read_bytes() for file in folder.glob("scoopsie.db*"))


async def test_nothing_is_left_at_the_moment_when_the_reply_is_sent(tmp_path):
    left = []

    class Watching:
        def open(self, delivery):
            return self

        def posted_before(self, reference, message): ...

        draft_seconds = 0

        def show(self, event): ...

        def close(self): ...

        async def finish(self, reply, file):
            left.append(("erased" in reply.text, b"Zanzibar" in on_disk(tmp_path)))

    async with chatting(tmp_path, "") as chat:
        await chat.say("remember that my cat is Zanzibar")
        await chat.say("forget me")
        chat.bot.outlets["test"] = Watching()
        await chat.bot.accept(message("yes", quote="Zanzibar", email="Zanzibar@example.com"))
    assert left == [(True, False)]


async def test_the_users_words_leave_other_peoples_turns_and_the_rest_of_those_stays(tmp_path, database_url):
    more = f'[slack]\nstaff_channel = "desk"\n[database]\nurl = "{database_url}"'
    async with kite_shop(tmp_path, lambda _: "I see.", more) as chat:
        await chat.say("my cat Zanzibar ate the *kite*", channel="shop")
        await chat.say("human", channel="shop")
        (handoff,) = await chat.bot.storage.handoffs.all()
        post = (await chat.bot.journal.begin("slack:staff desk")).turn
        post.posted["0"] = "desk:1"
        await chat.bot.journal.record_posts(post)
        await chat.say(f"reply {handoff.number} Sorry!", user="sam", roles=STAFF, quote="Zanzib…", replies_to="desk:1")
        await chat.say("is that bad?", user="bob", channel="shop", quote="my cat Zanzibar ate the kite")
        await chat.say("is that so?", user="bob", channel="shop", quote="the wind is from the west")
        assert "erased" in await forget(chat)
        assert not await chat.bot.journal.unfinished(["slack"])
    stored = json.dumps(contents(database_url))
    assert ["Zanzib" in stored, "is that bad?" in stored, "from the west" in stored] == [False, True, True]


async def test_a_turn_that_is_still_running_elsewhere_stores_nothing(tmp_path, database_url):
    script = [Says("About Zanzibar.", delay=1)]
    async with kite_shop(tmp_path, script, f'[database]\nurl = "{database_url}"') as chat:
        await chat.bot.accept(message("my cat is Zanzibar", channel="shop"))
        while not chat.model.requests:
            await asyncio.sleep(0.01)
        assert "erased" in await forget(chat)
        assert "Zanzibar" not in json.dumps(contents(database_url))
    assert "Zanzibar" not in json.dumps(contents(database_url))


async def test_a_write_on_its_way_gets_its_receipt_first(tmp_path):
    async with kite_shop(tmp_path, [call("vote", design="red"), Says("Counted.", delay=0.5)]) as chat:
        await chat.say("vote red", channel="shop")
        voting = asyncio.create_task(chat.live.ask(message("yes", channel="shop")))
        while len(chat.model.requests) < 2:
            await asyncio.sleep(0.01)
        assert "erased" in await forget(chat)
        assert "✅" in (await voting).reply.told


@pytest.mark.parametrize(("patience", "says_erased"), [(20, True), (0.05, False)])
async def test_beside_a_reader_it_waits_or_says_what_is_left_and_then_wipes_it(
    tmp_path, monkeypatch, patience, says_erased
):
    monkeypatch.setattr(forgetting, "PATIENCE_SECONDS", patience)
    async with chatting(tmp_path, "") as chat:
        await chat.say("remember that my cat is Zanzibar")
        with closing(sqlite3.connect(tmp_path / "scoopsie.db")) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM turns").fetchall()
            reply = asyncio.create_task(forget(chat))
            await asyncio.wait([reply], timeout=0.5 if says_erased else None)
            assert reply.done() != says_erased
            assert "Commands" in (await chat.say("help", user="bob")).text
        assert ("erased" in await reply) == says_erased
        async with asyncio.timeout(10):
            while b"Zanzibar" in on_disk(tmp_path):
                await asyncio.sleep(0.05)


async def test_a_checkout_link_stops_opening_its_cart_and_another_users_goes_on(tmp_path):
    async with medusa.running(read_catalogue()) as stocked, chatting(tmp_path, stocked.config) as chat:
        links = {}
        for user in ("ann", "bob"):
            await chat.say("add two linen aprons in medium, black", user=user)
            links[user] = (await chat.say("checkout", user=user)).parts[-1].url
        assert await forget(chat) == "I've erased your messages, memories, carts and linked accounts."
        assert [len(await stocked.basket(link)) for link in links.values()] == [0, 1]
