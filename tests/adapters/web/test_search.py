"""Finding a conversation in the console."""

import json
import re
import time
from urllib.parse import urlencode

import pytest
from sqlalchemy import select, text, update

from adapters.cli.move import move
from benchmarks.fill import fill
from bot.domain.events import Reply
from bot.settings.load import parse_settings
from bot.storage import search
from bot.storage.personal import sweep
from bot.storage.tables import turns
from bot.storage.totals import DAY
from tests.adapters.web.site import MARKUP, STAFF, website
from tests.adapters.web.test_console import listed
from tests.bot.turn.test_forgetting import forget, on_disk
from tests.chat import Chat, message
from tests.fakes.model import scripted_model
from tests.test_released import CONFIG, contents, restore

DEMO_STORE = '[store]\nkind = "demo"\n'


def in_database(url):
    return f'[database]\nurl = "{url}"\n'


async def found(operator, q="", **dates):
    return await listed(operator, "/console/conversations?" + urlencode({"q": q, **dates}))


async def backdate(site, turn, at):
    await site.bot.runner.drain(10)
    await site.bot.database.change(update(turns).where(turns.c.id <= turn).values(created=at))


async def test_a_conversation_is_found_once_by_a_name_a_word_an_order_or_a_date(tmp_path, database_url):
    async with website(tmp_path, DEMO_STORE + in_database(database_url)) as site:
        chat, operator = Chat(site.bot), await site.operator()
        await chat.say("two scoops of pistachio", user="Dana")
        await chat.say("yes", user="Dana")
        await chat.say("where is order #88123?", user="José", email="jo@example.com")
        await site.bot.announce(message(user="Lee"), Reply("Your waffles are back."))
        await backdate(site, 2, 1_700_000_000)  # 14 November 2023

        expected = {"dana": [2], "PISTACHIO dana": [2], "placed": [2], "jose": [3], "88123": [3], "#88123": [3]}
        expected |= {"jo@example.com": [3], "waffle": [4], "2023-11-14": [2], "José 2023-11-14": [], "zanzibar": []}
        assert {query: await found(operator, query) for query in expected} == expected
        assert await found(operator, to="2023-11-14") == [2]
        assert await found(operator, **{"from": "2023-11-15"}) == [4, 3]


async def test_the_posts_for_staff_are_no_conversation(tmp_path):
    async with website(tmp_path, STAFF) as site:
        operator = await site.operator()
        *_, last = [(await operator.say(text))["turn"] for text in ("my kite broke", "/human", "yes")]
        await site.bot.runner.drain(10)
        assert await found(operator) == await found(operator, to="2999-01-01") == [last]
        assert len(await found(operator, "kite")) == 1


async def test_any_query_is_only_text(tmp_path, database_url):
    async with website(tmp_path, in_database(database_url)) as site:
        operator = await site.operator()
        await Chat(site.bot).say("tea NEAR the door OR not\0 抹茶アイス " + "x" * 3000)
        for query in (
            '"tea',
            "tea*",
            "NEAR(tea door)",
            "OR",
            "NOT tea",
            "tea:* & !door",
            "'tea'\\\0",
            "抹茶",
            "x" * 200,
        ):
            assert await found(operator, query) == [1], query
        for query in ("tea OR coffee", "words:tea", "%", "*", "'; --", "9999-99-99", MARKUP):
            assert await found(operator, query) == [], query
        assert "<script" not in await operator.read("/console/conversations", q=f'">{MARKUP}')
        for query in ("q=" + "x" * 201, "from=yesterday", "to=2026-02-30"):
            assert await operator.status(f"/console/conversations?{query}") == 400


async def test_paging_reaches_every_conversation_that_matches(tmp_path, database_url, monkeypatch):
    monkeypatch.setattr(search, "TURNS_A_PART", 400)
    monkeypatch.setattr(search, "LATEST_TURNS", 200)
    async with website(tmp_path, in_database(database_url)) as site:
        fill(site.bot.database, 1500)
        operator, rows = await site.operator(), await site.bot.database.rows(select(turns))
        conversation = {row.id: row.conversation for row in rows}
        for word in ("shipped", "abroad"):
            matching = {row.conversation for row in rows if word in row.reply + row.incoming}
            assert {conversation[id] for id in await found(operator, word)} == matching
        assert {conversation[id] for id in await found(operator, to="2999-01-01")} == set(conversation.values())


@pytest.mark.parametrize("way", ["forget", "retention"])
async def test_what_is_deleted_leaves_the_index_and_the_disk(tmp_path, database_url, way):
    async with (
        scripted_model(lambda _: "Noted, with kumquat.") as model,
        website(tmp_path, model.config + in_database(database_url)) as site,
    ):
        chat, operator = Chat(site.bot), await site.operator()
        await chat.say("my cat is Zanzibar")
        await chat.say("my dog is Quixote", user="bob")
        assert await found(operator, "zanzibar") == [1]
        if way == "forget":
            await forget(chat)
        else:
            await backdate(site, 1, time.time() - 9 * DAY)
            await sweep(site.bot.database, 7)
        assert b"anzibar" not in on_disk(tmp_path)  # the index keeps a word without its first letters
        assert [await found(operator, word) for word in ("zanzibar", "ann", "quixote", "kumquat")] == [[], [], [2], [2]]
    assert "anzibar" not in json.dumps(contents(database_url))


async def test_each_part_of_the_index_that_holds_a_user_is_wiped(tmp_path):
    async with website(tmp_path) as site:
        chat, database = Chat(site.bot), site.bot.database
        await chat.say("my cat is Zanzibar")
        skip = text(f"UPDATE sqlite_sequence SET seq = {3 * search.TURNS_A_PART - 2} WHERE name = 'turns'")
        await database.write(lambda connection: connection.execute(skip))
        for _ in range(2):
            await chat.say("yes, Zanzibar")
        assert await found(await site.operator(), "cat") == [1]
        await forget(chat)
        assert b"anzibar" not in on_disk(tmp_path)


@pytest.mark.parametrize("is_moved", [False, True])
async def test_turns_of_the_last_release_are_found_after_an_upgrade_and_a_move(tmp_path, request, is_moved):
    restore(tmp_path)
    last = contents(f"sqlite:///{tmp_path}/scoopsie.db")["turns"]
    turn = next(row for row in last if re.search(r"\w{5}", json.loads(row["incoming"]).get("text", "")))
    config = ""
    if is_moved:
        url = request.getfixturevalue("postgres")
        await move(parse_settings(CONFIG, tmp_path, {}), url)
        config = in_database(url)
    async with website(tmp_path, config) as site:
        ids = await found(await site.operator(), json.loads(turn["incoming"])["text"])
        assert turn["conversation"] in {row["conversation"] for row in last if row["id"] in ids}
