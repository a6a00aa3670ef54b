"""The files that a release wrote open whole with today's code. released/0001/README.md says how they were made."""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, func, insert, select

from adapters.cli.move import move
from bot.domain.incoming import User
from bot.domain.transcript import Status
from bot.settings.load import parse_settings
from bot.storage import Storage
from bot.storage.database import Database, locate
from bot.storage.journal import Journal
from bot.storage.migrate import SCRIPTS
from bot.turn.call import call_alone
from tests.chat import chatting
from tests.fakes.stores.anything import WHOLE, endpoint, shop, store_of, stored
from tests.fakes.stores.oauth import CLIENT_ID, CLIENT_SECRET

RELEASED = Path(__file__).parent / "released" / "0001"
CONFIG = (RELEASED / "config.toml").read_text(encoding="utf-8")
NOTES = json.loads((RELEASED / "notes.json").read_bytes())
HOMES = {
    "memories": ["memory"],
    "handoffs": ["handoff"],
    "credentials": ["login", "code", "account", "kept"],
    "leases": ["lease"],
    "attempts": ["attempts", "console guess"],
    "console_sessions": ["console session"],
    "read_marks": ["discord mark"],
    "direct_channels": ["discord direct"],
    "last_writes": ["written", "health"],
}
DIE_BEFORE_THE_COMMIT = """
import os, pathlib, sys
from sqlalchemy import Engine, event
from bot.storage.database import Database

@event.listens_for(Engine, "after_cursor_execute")
def die(connection, cursor, statement, *rest):
    if "DROP TABLE" in statement:
        os._exit(9)

Database(sys.argv[1], pathlib.Path())
"""


@pytest.fixture
def url(database_url, tmp_path, monkeypatch):
    """The released files in tmp_path, their rows in the database at this URL, and the clock back at that day."""
    restore(tmp_path)
    if database_url.startswith("postgresql"):
        fill_postgres(database_url, contents(f"sqlite:///{tmp_path}/scoopsie.db"))
    clock, since = time.time, time.time() - NOTES["made"]
    monkeypatch.setattr(time, "time", lambda: clock() - since)
    return database_url


def restore(folder):
    for name in ("scoopsie", "demo-shop"):
        with closing(sqlite3.connect(folder / f"{name}.db")) as connection:
            connection.executescript((RELEASED / f"{name}.sql").read_text(encoding="utf-8"))
    shutil.copyfile(RELEASED / "key.txt", folder / "scoopsie.key")


def reflected(connection):
    metadata = MetaData()
    metadata.reflect(connection, only=lambda name, _: not re.match(r"search_\d", name))  # FTS5's own hold bytes
    return metadata.tables


def contents(url):
    """Every table's rows, read without migrating."""
    engine, found = create_engine(locate(url, Path())), {}
    with engine.connect() as connection:
        for name, table in reflected(connection).items():
            found[name] = [row._asdict() for row in connection.execute(select(table).order_by(*table.primary_key))]
    engine.dispose()
    return found


def fill_postgres(url, rows):
    engine = create_engine(locate(url, Path()))
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(SCRIPTS))
        command.upgrade(config, "0001")
        for name, table in reflected(connection).items():
            if rows[name] and name != "alembic_version":
                connection.execute(insert(table), rows[name])
        connection.execute(select(func.setval("turns_id_seq", rows["turns"][-1]["id"])))
    engine.dispose()


def demo(folder, url, more=""):
    return chatting(folder, f'{CONFIG}\n[database]\nurl = "{url}"\n{more}')


@asynccontextmanager
async def store(folder, url, endpoints, table):
    async with shop(folder, endpoints, f'public = ["*"]\n{table}\n[database]\nurl = "{url}"\n') as chat:
        yield chat


def assert_nothing_lost(before, after):
    listed = {(row["id"], kind) for row in before["turns"] if (kind := row.pop("attention"))}
    assert listed <= {(row["turn"], row["kind"]) for row in after["marks"]}
    for name in ("turns", "spending", "hours", "staff_writes"):
        assert len(after[name]) == len(before[name])
        assert all(old.items() <= new.items() for old, new in zip(before[name], after[name], strict=True))
    kinds = [row["kind"] for row in before["belongings"]]
    for name, its_kinds in HOMES.items():
        assert len(after[name]) == sum(kind in its_kinds for kind in kinds) > 0
    assert sum(len(after[name]) for name in HOMES) == len(kinds)


async def test_every_row_survives_and_every_turn_can_be_read(url, tmp_path):
    before = contents(url)
    database = Database(url, tmp_path)
    turns = [await Journal(database).find(id=row["id"]) for row in before["turns"]]
    await database.close()
    assert_nothing_lost(before, contents(url))
    assert [turn.incoming.key for turn in turns] == [row["key"] for row in before["turns"]]


async def test_a_migration_that_is_killed_changes_nothing_and_runs_again(url, tmp_path):
    before = contents(url)
    killed = subprocess.run([sys.executable, "-c", DIE_BEFORE_THE_COMMIT, url], cwd=Path(__file__).parents[1])
    assert killed.returncode == 9
    assert contents(url) == before
    await Database(url, tmp_path).close()
    assert_nothing_lost(before, contents(url))


async def test_thousands_of_rows_migrate_and_move_to_postgres_even_with_a_nul_in_a_memory(tmp_path, postgres):
    restore(tmp_path)
    memories = [(f"test:{number}", json.dumps({"text": "a\0b", "told": ""})) for number in range(2500)]
    with closing(sqlite3.connect(tmp_path / "scoopsie.db")) as connection, connection:
        connection.executemany("INSERT INTO belongings VALUES (?, 'memory', '000000000000001', ?, NULL)", memories)
    before = contents(f"sqlite:///{tmp_path}/scoopsie.db")
    await move(parse_settings(CONFIG, tmp_path, {}), postgres)
    assert_nothing_lost(before, contents(postgres))


async def test_discords_bookmarks_and_a_lease_still_hold(url, tmp_path):
    (mark,) = [int(row["value"]) for row in contents(url)["belongings"] if row["kind"] == "discord mark"]
    database = Database(url, tmp_path)
    storage = Storage(database)
    assert await storage.bookmarks.mark("42 0/1", first=0) == mark
    assert await storage.bookmarks.latest_direct_channels(9) == [1300000000000000002, 1300000000000000001]
    assert not await storage.leases.claim("test:flo", "account shop", 30)
    await database.close()


async def test_history_and_memories_reach_the_model_and_the_private_ones_only_in_private(url, tmp_path):
    async with store(tmp_path, url, [], "") as chat:
        await chat.say("hello again", channel="hall")
        await chat.say("hello again")
    public, private = (request.text for request in chat.model.requests)
    assert "which flavours have you got?" in public and "I like cones" in public
    assert "allergic" not in public and "two scoops of strawberry" not in public
    assert "I am allergic to nuts 🥜" in private and "two scoops of strawberry" in private


async def test_a_hand_off_is_still_open(url, tmp_path):
    async with demo(tmp_path, url, '[slack]\nstaff_channel = "desk"') as chat:
        assert (await chat.say("is anyone there?", user="bo", channel="hall")).quiet
        (handoff,) = await chat.bot.storage.handoffs.all()
        assert f"Hand-off {handoff.number}" in (await chat.bot.journal.find(key=handoff.post)).reply.text


async def test_a_linked_account_opens_a_login_can_be_finished_and_a_revoked_one_asks_again(url, tmp_path):
    login = f"""[apis.shop.login]
        client_id = "{CLIENT_ID}"
        client_secret = "{CLIENT_SECRET}"
        authorize_url = "URL/authorize"
        token_url = "URL/api/token"
    """
    async with store(tmp_path, url, [endpoint("me", "GET /me")], login) as chat:
        await chat.do("me")
        assert chat.seen[-1].headers["Authorization"] == f"Bearer {NOTES['token']}"
        assert "is linked" in (await chat.say(NOTES["code"], user="flo")).text
        assert "need your login" in (await chat.do("me", user="eve")).text


async def test_a_kept_cart_is_sent_back_and_wrong_attempts_still_count_even_after_forgetting(url, tmp_path):
    endpoints = [endpoint("cart", "GET /carts/{cart_id}"), endpoint("order", "GET /orders/{id}")]
    table = """
        operations.order.owner = { field = "email", equals = "{user.email}", ask = "email", attempts = 3 }
        keep.cart = { operations = ["cart"], set_by = ["cart"], field = "id", argument = "cart_id" }
    """
    async with store(tmp_path, url, endpoints, table) as chat:
        await chat.do("cart")
        assert chat.seen[-1].path == {"cart_id": "cart-of-ann"}
        for text in ("forget me", "yes"):
            await chat.say(text, user="eve")
        assert "too many" in await chat.result("order", {"id": "1", "email": "ann@example.com"}, user="eve")


async def test_an_export_holds_what_the_releases_did_and_forgetting_empties_it(url, tmp_path):
    then = json.loads((RELEASED / "export.json").read_bytes())
    async with demo(tmp_path, url) as chat:
        await chat.say("export")
        now = json.loads(chat.file.content)
        assert (now["kept"], now["staff_writes"]) == (then["kept"], then["staff_writes"])
        assert now["turns"][: len(then["turns"])] == then["turns"]
        for text in ("forget me", "yes", "export"):
            await chat.say(text)
        erased = json.loads(chat.file.content)
    assert (erased["kept"], len(erased["turns"])) == ([], 1)
    assert "allergic" not in json.dumps(contents(url))
    assert url.startswith("postgresql") or "allergic" not in stored(tmp_path)  # not even in the dropped table's pages


async def test_the_demo_shops_orders_are_listed_found_and_cancelled(url, tmp_path):
    async with demo(tmp_path, url) as chat:
        tools = {tool.name: tool for tool in chat.bot.catalogue}

        async def ann_calls(name, **arguments):
            return await call_alone(chat.bot.settings, User("test:ann"), tools[name], arguments)

        listed = json.dumps((await ann_calls("listOrders")).data)
        assert "Strawberry" in listed and "Chocolate" in listed and "Vanilla" not in listed
        assert "Strawberry" in json.dumps((await ann_calls("getOrder", order_id=1)).data)
        assert (await ann_calls("getOrder", order_id=2)).status is not Status.OK  # Bo's
        assert (await ann_calls("cancelOrder", order_id=3)).status is not Status.OK  # cancelled before the upgrade
        assert (await ann_calls("cancelOrder", order_id=1)).status is Status.OK
        assert "cancelled" in json.dumps((await ann_calls("getOrder", order_id=1)).data)


async def test_a_waiting_card_goes_on_and_a_half_asked_order_starts_afresh_where_the_api_is_unchanged(url, tmp_path):
    body = {"flavour": {"type": "string", "enum": ["Vanilla", "Chocolate"]}, "scoops": WHOLE}
    async with store_of(tmp_path, [endpoint("placeOrder", "POST /orders", body=body)]) as (address, seen):
        config = f'[apis.shop]\nspec = "shop.json"\nbase_url = "{address}"\npublic = ["*"]\n[database]\nurl = "{url}"'
        async with chatting(tmp_path, config) as chat:
            await chat.say("yes", user="cy")
            assert "3" not in (await chat.say("chocolate", user="di")).card  # the scoops of before the upgrade
            for text in ("cancel", "order three scoops of chocolate", "yes"):
                await chat.say(text, user="di")
    assert [each.body for each in seen] == [{"flavour": "Vanilla", "scoops": 2}, {"flavour": "Chocolate", "scoops": 3}]


async def test_a_waiting_card_in_the_demos_old_shape_has_expired(url, tmp_path):
    async with demo(tmp_path, url) as chat:
        assert "has expired" in (await chat.say("yes", user="cy")).told
    assert len(contents(f"sqlite:///{tmp_path}/demo-shop.db")["orders"]) == 3
