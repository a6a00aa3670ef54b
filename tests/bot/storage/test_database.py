import asyncio
import sqlite3
import stat

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, insert, select

from bot.domain.errors import SetupError
from bot.storage import Storage
from bot.storage.database import Database
from bot.storage.memories import Memory, memories_of
from bot.storage.personal import sweep
from bot.storage.tables import metadata, spending


@pytest.fixture
async def database(database_url, tmp_path):
    database = Database(database_url, tmp_path)
    yield database
    await database.close()


def spend(payer):
    return lambda connection: connection.execute(insert(spending).values(day=1, payer=payer, tokens=1)).rowcount


async def test_the_migrations_build_exactly_the_tables(database):
    assert await database.read(lambda each: compare_metadata(MigrationContext.configure(each), metadata)) == []


async def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    file = tmp_path / "new.db"
    with sqlite3.connect(file) as connection:
        connection.executescript(
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9999')"
        )
    before = file.read_bytes()
    with pytest.raises(SetupError, match="newer release"):
        Database("sqlite:///new.db", tmp_path)
    assert file.read_bytes() == before


async def test_only_the_owner_can_read_the_files(tmp_path):
    database = Database("sqlite:///deep/er.db", tmp_path)
    await database.write(spend("ann"))
    modes = {name: stat.S_IMODE((tmp_path / "deep" / name).stat().st_mode) for name in ("er.db", "er.db-wal")}
    await database.close()
    assert set(modes.values()) == {0o600}


@pytest.mark.parametrize("url", ["mysql://host/name", "nonsense", "sqlite://", "sqlite:///not-a-database"])
def test_a_wrong_url_is_named(tmp_path, url):
    (tmp_path / "not-a-database").write_text("words " * 100)
    with pytest.raises(SetupError, match=r"database\.url"):
        Database(url, tmp_path)


async def test_writes_that_wait_together_share_a_commit(tmp_path):
    database, commits = Database("sqlite:///one.db", tmp_path), []
    event.listen(database.engine, "commit", commits.append)
    await asyncio.gather(*(database.write(spend(str(number))) for number in range(50)))
    await database.close()
    assert len(commits) == 1


async def test_a_faulty_write_does_not_undo_its_neighbours(database):
    results = await asyncio.gather(*map(database.write, map(spend, "aab")), return_exceptions=True)
    assert sum(isinstance(result, Exception) for result in results) == 1
    assert sorted(await database.read(lambda each: each.scalars(select(spending.c.payer)).all())) == ["a", "b"]


async def test_one_of_many_gets_a_lease_and_another_gets_it_when_it_lapses(database):
    leases = Storage(database).leases
    assert await leases.claim("ann", "x", seconds=-1)
    assert sum(await asyncio.gather(*(leases.claim("ann", "x", seconds=60) for _ in range(8)))) == 1
    await leases.release("ann", "x")
    assert await leases.claim("ann", "x", seconds=60)


async def test_attempts_made_at_once_all_count_and_a_right_one_is_given_back(database):
    attempts = Storage(database).attempts
    claimed = await asyncio.gather(*(attempts.claim("ann", "shop", most=3, seconds=60) for _ in range(8)))
    first, _, _ = filter(None, claimed)
    await attempts.give_back(first)
    assert await attempts.claim("ann", "shop", most=3, seconds=60) == first


async def test_a_credential_is_swapped_only_if_unchanged_and_is_taken_once(database):
    storage = Storage(database)
    await storage.logins.put("ann", "x", "first")
    assert await storage.accounts.get("ann", "x") is None
    assert await storage.logins.swap("ann", "x", "first", "second")
    assert not await storage.logins.swap("ann", "x", "first", "third")
    taken = await asyncio.gather(*(storage.logins.take("x") for _ in range(8)))
    assert [each.sealed for each in taken if each] == ["second"]


async def test_a_memory_with_a_nul_in_it_is_stored(database):
    await Storage(database).memories.add("ann", Memory(1, "a\0b", told=""))
    (memory,) = await database.read(lambda connection: memories_of(connection, "ann"))
    assert memory.text == "a\N{REPLACEMENT CHARACTER}b"


async def test_a_readers_mark_starts_once_and_then_only_moves(database):
    bookmarks = Storage(database).bookmarks
    assert [await bookmarks.mark("shard", first) for first in (2**62, 7)] == [2**62, 2**62]
    await bookmarks.move_mark("shard", 2**62 + 1)
    assert await bookmarks.mark("shard", 7) == 2**62 + 1


async def test_what_has_expired_is_not_found_and_is_swept(database):
    storage = Storage(database)
    for number, seconds in enumerate([-1, 60, 90]):
        await storage.kept.put("ann", str(number), "sealed", seconds)
        await storage.console_sessions.begin(str(number), seconds)
        await storage.bookmarks.note_direct_channel(number, seconds)
    assert sorted(each.name for each in await storage.kept.of("ann")) == ["1", "2"]
    assert [await storage.console_sessions.is_open(digest) for digest in "01"] == [False, True]
    assert await storage.bookmarks.latest_direct_channels(5) == [2, 1]
    await sweep(database, None)
    for name in ("credentials", "console_sessions", "direct_channels"):
        assert len(await database.rows(select(metadata.tables[name]))) == 2
