"""The record of each write that is not public: who made it, and what came of it. It outlasts its turn."""

import time

from sqlalchemy import Connection, insert, update

from bot.domain.transcript import Call, Result, Sending, Status, Turn, compact
from bot.storage.tables import staff_writes


def record_sending(connection: Connection, turn: Turn, operation: str, call: Call) -> None:
    user = turn.incoming.user
    who = {"at": time.time(), "user_id": user.id, "user_name": user.name, "turn": turn.id}
    connection.execute(insert(staff_writes).values(operation=operation, arguments=compact(call.arguments), **who))


def record_outcome(connection: Connection, turn: Turn) -> None:
    """A turn is saved straight after each write, so the one that has no outcome yet is its last."""
    match turn.entries[-2:]:
        case [Sending(), Result() as result]:
            waiting = update(staff_writes).filter_by(turn=turn.id, outcome="")
            connection.execute(waiting.values(outcome=_outcome_of(result)))


def _outcome_of(result: Result) -> str:
    if result.refused:
        return "refused"
    return {Status.OK: "done", Status.UNKNOWN: "unknown"}.get(result.status, "not done")
