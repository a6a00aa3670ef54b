"""Kills on either side of a commit, which no platform can see. The process does it to itself when it finds a note."""

import os
import signal
import time

from sqlalchemy import Engine, Pool, event

SLOW_DISK_SECONDS = 0.3  # time for an acknowledgement that does not wait for the commit to get out


def note_for(log, moment):
    """A moment reads "before carts" or "after turns": the next commit that writes to that table."""
    return log.with_suffix(f".{moment}")


def obey_notes(log):
    def is_noted(side, tables):
        return any(note_for(log, f"{side} {table}").exists() for table in tables)

    @event.listens_for(Engine, "after_execute")
    def written(connection, statement, *details):
        if getattr(statement, "is_dml", False):
            connection.info.setdefault("written", set()).add(statement.table.name)

    @event.listens_for(Engine, "commit")
    def before_commit(connection):
        if is_noted("before", connection.info.get("written", ())):
            time.sleep(SLOW_DISK_SECONDS)
            os.kill(os.getpid(), signal.SIGKILL)

    @event.listens_for(Pool, "checkin")
    def after_commit(driver_connection, record):
        if is_noted("after", record.info.pop("written", ())):
            os.kill(os.getpid(), signal.SIGKILL)
