"""Conversations, the turns that need attention, and staff's writes."""

from collections import Counter
from typing import Any

from aiohttp import web
from sqlalchemy import Connection

from adapters.web import history
from adapters.web.console.frame import ATTENTION, MARKS, Frame
from adapters.web.pages import number_in
from bot.domain.transcript import Status


def routes(frame: Frame) -> list[web.RouteDef]:
    return [
        *frame.view("/console/conversations", _conversations),
        *frame.view("/console/turn", _conversation),
        *frame.view(f"/console/{{kind:{'|'.join(ATTENTION)}}}", _attention),
        *frame.view("/console/writes", _writes),
    ]


async def _conversations(frame: Frame, request: web.Request) -> web.Response:
    before = number_in(request, "before")
    found = await frame.read(lambda db: history.conversations(db, before))
    return await frame.page("turns", "conversations", found=found, failing=[])


async def _conversation(frame: Frame, request: web.Request) -> web.Response:
    id = number_in(request, "id") or 0
    found, newer = await frame.read(lambda db: history.conversation(db, id))
    return await frame.page("conversation", "conversations", 200 if found.items else 404, found=found, newer=newer)


async def _attention(frame: Frame, request: web.Request) -> web.Response:
    kind, before = request.match_info["kind"], number_in(request, "before")

    def read(db: Connection) -> dict[str, Any]:
        found = history.marked(db, kind, before) if kind in MARKS else history.handoffs(db, before)
        return {"found": found, "failing": _failing(db) if kind == "failed" and not before else []}

    return await frame.page("turns", kind, **await frame.read(read))


async def _writes(frame: Frame, request: web.Request) -> web.Response:
    before = number_in(request, "before")
    return await frame.page("writes", "writes", found=await frame.read(lambda db: history.writes(db, before)))


def _failing(connection: Connection) -> list[tuple[str, int, str, float]]:
    """Among the latest turns with a failure: each tool, how often it failed, and its last error with the time."""
    failures = [
        (each.call.tool, f"{each.result.note} {each.result.detail}".strip(), record.turn.created)
        for record in history.marked(connection, "failed", None, history.COUNTED).items
        for each in record.turn.outcomes
        if each.result.status in (Status.FAILED, Status.UNKNOWN)
    ]
    last = {tool: (note, at) for tool, note, at in reversed(failures)}
    return [(tool, times, *last[tool]) for tool, times in Counter(tool for tool, _, _ in failures).most_common()]
