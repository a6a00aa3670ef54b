"""The overview: what the bot did, what it earned, and what it cost."""

from collections import Counter
from typing import Any

from aiohttp import web
from sqlalchemy import Connection

from adapters.web import totals
from adapters.web.charts import charts_of
from adapters.web.console import records
from adapters.web.console.frame import MARKS, Frame
from adapters.web.health import model_trouble
from bot.storage.handoffs import count_waiting
from bot.storage.marks import Mark

SPANS = {"24 hours": (24, 1), "7 days": (28, 6), "30 days": (30, 24)}  # periods, and the hours in each
MISSES_READ, MISSES_SHOWN = 1_000, 8


def routes(frame: Frame) -> list[web.RouteDef]:
    return [*frame.view("/console", _overview), *frame.view("/console/", _overview)]


async def _overview(frame: Frame, request: web.Request) -> web.Response:
    span = request.query.get("span", "24 hours")
    if span not in SPANS:
        raise web.HTTPBadRequest(text=f"`span` must be one of: {', '.join(SPANS)}.")

    def read(db: Connection) -> dict[str, Any]:
        whole, periods = totals.recent(db, *SPANS[span])
        counts = {mark.value: len(records.latest_marks(db, mark, whole.start)) for mark in MARKS}
        counts["inbox"] = count_waiting(db)
        return {
            "whole": whole,
            "charts": charts_of(periods),
            "counts": counts,
            "queue": totals.queue(db),
            "misses": _commonest_misses(db, whole.start),
            "model_trouble": model_trouble(db) if frame.bot.models else None,
        }

    found, parts = await frame.read(read), await frame.health.parts()
    return await frame.page("overview", "", span=span, spans=SPANS, parts=parts, misses_read=MISSES_READ, **found)


def _commonest_misses(connection: Connection, since: float) -> list[tuple[str, int, int]]:
    """What was looked for, how often, and in which turn last."""
    misses = records.latest_marks(connection, Mark.MISSED, since, MISSES_READ)
    last = {miss.detail: miss.turn for miss in reversed(misses)}
    commonest = Counter(miss.detail for miss in misses).most_common(MISSES_SHOWN)
    return [(wanted, times, last[wanted]) for wanted, times in commonest]
