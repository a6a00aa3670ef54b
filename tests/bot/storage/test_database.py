import asyncio
import sqlite3
import stat

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, insert, select

from bot.domain.errors import SetupError
from bot.storage.belongings import Belongings
from bot.storage.database import Database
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
    kept = Belongings(database)
    assert sum(await asyncio.gather(*(kept.claim("ann", "lease", "x", n, seconds=60) for n in range(8)))) == 1
    await kept.put("ann", "lease", "x", "old", seconds=-1)
    assert await kept.get("ann", "lease", "x") is None
    assert await kept.claim("ann", "lease", "x", "new")
    assert not await kept.swap("ann", "lease", "x", "old", "newer")
    assert [each.value for each in await kept.take("ann", "lease")] == ["new"]
