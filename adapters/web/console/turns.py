"""Conversations, the turns that need attention, and staff's writes."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from aiohttp import web
from sqlalchemy import Connection, select

from adapters.web.console import records
from adapters.web.console.frame import MARKS, Frame
from adapters.web.console.search import LONGEST_QUERY, conversations_with, wanted_in
from adapters.web.history import PAGE, page_of_rows
from adapters.web.pages import form_in, number_in, numbers_in
from bot.domain.transcript import Turn
from bot.storage.marks import Mark, is_a_failure, latest_marked, set_handled
from bot.storage.tables import staff_writes

TROUBLES = {Mark.FAILED: "store", Mark.MODEL: "model", Mark.UNDELIVERED: "delivery"}


@dataclass(frozen=True)
class Reason:
    """Why a turn is on a list."""

    source: str  # a tool's name, or where the trouble was
    text: str
    at: float


def routes(frame: Frame) -> list[web.RouteDef]:
    lists = f"/console/{{kind:{'|'.join(MARKS)}}}"
    return [
        *frame.view("/console/conversations", _conversations),
        *frame.view("/console/turn", _conversation),
        *frame.view(lists, _attention),
        *frame.action(f"{lists}/{{change:handle|reopen}}", _handle),
        *frame.view("/console/writes", _writes),
    ]


async def _conversations(frame: Frame, request: web.Request) -> web.Response:
    before, wanted = number_in(request, "before"), wanted_in(request)
    if wanted:
        found = await frame.read(lambda db: conversations_with(db, wanted, before))
    else:
        found = await frame.read(lambda db: records.conversations(db, before))
    asked = {name: value for name in ("q", "from", "to") if (value := request.query.get(name))}
    return await frame.page("turns", "conversations", found=found, asked=asked, longest=LONGEST_QUERY)


async def _conversation(frame: Frame, request: web.Request) -> web.Response:
    id = number_in(request, "id") or 0
    found, newer = await frame.read(lambda db: records.conversation(db, id))
    return await frame.page("conversation", "conversations", 200 if found.items else 404, found=found, newer=newer)


async def _attention(frame: Frame, request: web.Request) -> web.Response:
    mark, before, handled = Mark(request.match_info["kind"]), number_in(request, "before"), "handled" in request.query

    def read(db: Connection) -> dict[str, Any]:
        found = records.marked(db, mark, before, handled)
        reasons = {record.turn.id: _reasons(record.turn, mark) for record in found.items}
        has_summary = mark is Mark.FAILED and not (before or handled)
        return {"found": found, "reasons": reasons, "failing": _failing(db) if has_summary else []}

    return await frame.page("attention", mark, handled=handled, **await frame.read(read))


async def _handle(frame: Frame, request: web.Request) -> web.Response:
    mark, is_handled = Mark(request.match_info["kind"]), request.match_info["change"] == "handle"
    ids = numbers_in(await form_in(request), "turns")
    if not 0 < len(ids) <= PAGE:
        raise web.HTTPBadRequest(text=f"`turns` must hold from 1 to {PAGE} numbers.")
    await frame.bot.database.write(lambda db: set_handled(db, mark, ids, is_handled))
    raise web.HTTPSeeOther(f"/console/{mark}" if is_handled else f"/console/{mark}?handled=1")


async def _writes(frame: Frame, request: web.Request) -> web.Response:
    before = number_in(request, "before")
    found = await frame.read(lambda db: page_of_rows(db, select(staff_writes), before))
    return await frame.page("writes", "writes", found=found)


def _reasons(turn: Turn, mark: Mark) -> list[Reason]:
    calls = [
        Reason(each.call.tool, each.result.detail or each.result.note, turn.created)
        for each in turn.outcomes
        if (mark is Mark.FAILED and is_a_failure(each)) or (mark is Mark.REFUSED and each.result.refused)
    ]
    troubles = [each for each in turn.troubles if each.source == TROUBLES.get(mark)]
    return calls + [Reason(each.source, each.detail, turn.created) for each in troubles]


def _failing(connection: Connection) -> list[tuple[Reason, int]]:
    """Among the latest turns with a failure: each tool's last error, and how often it failed."""
    latest = latest_marked(connection, Mark.FAILED, records.COUNTED)
    reasons = [reason for turn in latest for reason in _reasons(turn, Mark.FAILED)]
    last = {reason.source: reason for reason in reversed(reasons)}
    return [(last[source], times) for source, times in Counter(each.source for each in reasons).most_common()]
