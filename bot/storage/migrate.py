"""Bring a database to this release's format."""

from pathlib import Path

from filelock import FileLock
from sqlalchemy import Connection, Engine, inspect, text

import migrations
from bot.domain.errors import SetupError

SCRIPTS = Path(migrations.__file__).parent
MIGRATION_LOCK = 0x5C00_9519


def migrate(engine: Engine) -> None:
    revisions = sorted(script.name.partition("_")[0] for script in (SCRIPTS / "versions").glob("[0-9]*.py"))
    with engine.connect() as connection:
        known = inspect(connection).has_table("alembic_version")
        current = connection.scalar(text("SELECT version_num FROM alembic_version")) if known else None
        connection.commit()
        if current == revisions[-1]:
            return  # without importing Alembic, which takes longer than all the rest
        if current and current not in revisions:
            raise SetupError(f"The database has format {current}, from a newer release. Upgrade Scoopsie to open it.")
        if engine.dialect.name == "sqlite":
            lock = Path(f"{engine.url.database}.migrating")  # the change of journal mode does not wait its turn
            with FileLock(lock):
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                connection.exec_driver_sql("BEGIN EXCLUSIVE")
                _upgrade(connection)
            lock.unlink(missing_ok=True)
        else:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
            _upgrade(connection)


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    command.upgrade(config, "head")
    connection.commit()
