"""The lists that a turn is on. It can be on several, and a trigger takes it off them when it is erased or deleted."""

from collections.abc import Collection
from enum import StrEnum

from sqlalchemy import Connection, delete, select, update

from bot.domain.transcript import By, Outcome, Status, Turn
from bot.language.ignorance import admits_ignorance
from bot.storage.database import add_if_new
from bot.storage.rows import turn_from
from bot.storage.tables import marks, turns

SEARCH_CHARACTERS = 80


class Mark(StrEnum):
    UNANSWERED = "unanswered"
    DISLIKED = "disliked"
    FAILED = "failed"  # a service is at fault, or a write's outcome is unknown
    REFUSED = "refused"  # a service that works said no
    MODEL = "model"  # a model failed
    UNDELIVERED = "undelivered"
    MISSED = "missed"  # a search for products found nothing; the detail is what was looked for
    # On the first turn of a visit, so that each is counted once:
    UNSETTLED = "unsettled"
    CHECKOUT = "checkout"


def is_a_failure(outcome: Outcome) -> bool:
    return outcome.result.status in (Status.FAILED, Status.UNKNOWN) and not outcome.result.refused


def marks_of(turn: Turn) -> dict[Mark, str]:
    """The marks that an answered turn gets, each with its detail."""
    troubled, outcomes = {trouble.source for trouble in turn.troubles}, turn.outcomes
    by_a_model = [step.text for step in turn.steps if step.by is By.MODEL and not step.calls]
    earned = {
        Mark.UNANSWERED: any(step.unanswered for step in turn.steps) or any(map(admits_ignorance, by_a_model)),
        Mark.FAILED: "store" in troubled or any(map(is_a_failure, outcomes)),
        Mark.REFUSED: any(outcome.result.refused for outcome in outcomes),
        Mark.MODEL: "model" in troubled,
    }
    found = {mark: "" for mark, is_earned in earned.items() if is_earned}
    if "store" not in troubled and (wanted := _looked_for_in_vain(turn)):
        found[Mark.MISSED] = " ".join(wanted.lower().split())[:SEARCH_CHARACTERS]
    return found


def add_mark(connection: Connection, turn: int, mark: Mark, detail: str = "") -> bool:
    """Return whether it is new."""
    return add_if_new(connection, marks, {"turn": turn, "kind": mark.value, "detail": detail})


def remove_mark(connection: Connection, turn: int, mark: Mark) -> None:
    connection.execute(delete(marks).filter_by(turn=turn, kind=mark.value))


def set_handled(connection: Connection, mark: Mark, ids: Collection[int], handled: bool = True) -> None:
    connection.execute(update(marks).where(marks.c.kind == mark.value, marks.c.turn.in_(ids)).values(handled=handled))


def latest_marked(
    connection: Connection, mark: Mark, most: int, before: int | None = None, handled: bool = False
) -> list[Turn]:
    """The newest first."""
    query = select(turns).join(marks, marks.c.turn == turns.c.id)
    query = query.where(marks.c.kind == mark.value, marks.c.handled == handled)
    query = query.where(marks.c.turn < before) if before else query
    return [turn_from(row) for row in connection.execute(query.order_by(marks.c.turn.desc()).limit(most))]


def _looked_for_in_vain(turn: Turn) -> str:
    pages = [found for step in turn.steps if not step.unanswered for found in step.found]
    for page in pages:
        # A page past the last is empty too, as is a question about the products that were just shown.
        if page.query and not (page.cards or page.query.skip or page.query.among):
            return page.query.words or page.query.category or page.query.asked
    return ""
