"""The console: what the bot did, what it cost, and what needs the operator's attention. It changes nothing."""

from collections import Counter
from typing import Any

from aiohttp import web
from sqlalchemy import Connection

from adapters.web import history, totals
from adapters.web.charts import charts_of
from adapters.web.health import Health
from adapters.web.login import Login
from adapters.web.pages import guarded, number_in, page
from bot.app import Bot
from bot.domain.transcript import Status
from bot.storage.handoffs import open_handoffs

SPANS = {"24 hours": (24, 1), "7 days": (28, 6), "30 days": (30, 24)}  # periods, and the hours in each
MARKS = {
    "unanswered": "Unanswered questions",
    "disliked": "Thumbs down",
    "failed": "Failing operations",
    "undelivered": "Undelivered replies",
}
ATTENTION = MARKS | {"handoffs": "Open hand-offs"}


class Console:
    def __init__(self, bot: Bot, health: Health, login: Login) -> None:
        self._bot, self._health, self._read = bot, health, bot.database.read
        settings = bot.settings.web
        pages = {
            "/console": self._overview,
            "/console/": self._overview,
            "/console/conversations": self._conversations,
            "/console/turn": self._conversation,
            f"/console/{{kind:{'|'.join(ATTENTION)}}}": self._attention,
            "/console/writes": self._writes,
        }
        self.routes = [web.post("/console/sign-out", guarded(login.sign_out, settings))]
        for path, handler in pages.items():
            self.routes += [
                web.get(path, guarded(login.required(handler), settings)),
                web.post(path, guarded(login.sign_in, settings)),
            ]

    async def _overview(self, request: web.Request) -> web.Response:
        span = request.query.get("span", "24 hours")
        if span not in SPANS:
            raise web.HTTPBadRequest(text=f"`span` must be one of: {', '.join(SPANS)}.")

        def read(db: Connection) -> dict[str, Any]:
            whole, periods = totals.recent(db, *SPANS[span])
            counts = {mark: history.count_marked(db, mark, whole.start) for mark in MARKS}
            counts["handoffs"] = len(open_handoffs(db))
            return {"whole": whole, "charts": charts_of(periods), "counts": counts, "queue": totals.queue(db)}

        found, parts = await self._read(read), await self._health.parts()
        return await self._page("overview", "", span=span, spans=SPANS, parts=parts, **found)

    async def _conversations(self, request: web.Request) -> web.Response:
        before = number_in(request, "before")
        found = await self._read(lambda db: history.conversations(db, before))
        return await self._page("turns", "conversations", found=found, failing=[])

    async def _conversation(self, request: web.Request) -> web.Response:
        id = number_in(request, "id") or 0
        found, newer = await self._read(lambda db: history.conversation(db, id))
        return await self._page("conversation", "conversations", 200 if found.items else 404, found=found, newer=newer)

    async def _attention(self, request: web.Request) -> web.Response:
        kind, before = request.match_info["kind"], number_in(request, "before")

        def read(db: Connection) -> dict[str, Any]:
            found = history.marked(db, kind, before) if kind in MARKS else history.handoffs(db, before)
            return {"found": found, "failing": _failing(db) if kind == "failed" and not before else []}

        return await self._page("turns", kind, **await self._read(read))

    async def _writes(self, request: web.Request) -> web.Response:
        before = number_in(request, "before")
        return await self._page("writes", "writes", found=await self._read(lambda db: history.writes(db, before)))

    async def _page(self, template: str, section: str, status: int = 200, **values: Any) -> web.Response:
        shared = {"persona": self._bot.settings.persona, "attention": ATTENTION, "counted": history.COUNTED}
        return await page(f"console/{template}", status, section=section, **shared, **values)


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
