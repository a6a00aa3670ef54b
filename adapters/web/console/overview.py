"""The overview: what the bot did, and what it cost."""

from typing import Any

from aiohttp import web
from sqlalchemy import Connection

from adapters.web import history, totals
from adapters.web.charts import charts_of
from adapters.web.console.frame import MARKS, Frame
from bot.storage.handoffs import open_handoffs

SPANS = {"24 hours": (24, 1), "7 days": (28, 6), "30 days": (30, 24)}  # periods, and the hours in each


def routes(frame: Frame) -> list[web.RouteDef]:
    return [*frame.view("/console", _overview), *frame.view("/console/", _overview)]


async def _overview(frame: Frame, request: web.Request) -> web.Response:
    span = request.query.get("span", "24 hours")
    if span not in SPANS:
        raise web.HTTPBadRequest(text=f"`span` must be one of: {', '.join(SPANS)}.")

    def read(db: Connection) -> dict[str, Any]:
        whole, periods = totals.recent(db, *SPANS[span])
        counts = {mark: history.count_marked(db, mark, whole.start) for mark in MARKS}
        counts["handoffs"] = len(open_handoffs(db))
        return {"whole": whole, "charts": charts_of(periods), "counts": counts, "queue": totals.queue(db)}

    found, parts = await frame.read(read), await frame.health.parts()
    return await frame.page("overview", "", span=span, spans=SPANS, parts=parts, **found)
