"""The web chat: one more adapter on the same events. The page shows the journal, and a draft of the running turn."""

import asyncio
import json
import logging
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from dataclasses import replace
from hashlib import sha256
from typing import Any
from uuid import uuid4

from aiohttp import web
from pydantic import BaseModel, Field, ValidationError

from adapters.web import history
from adapters.web.admission import Admission
from adapters.web.pages import HEADERS, NUMBER, POLICY, YEAR, Cookie, Handler, guarded, number_in, page, render
from adapters.web.progress import is_news, updates
from adapters.web.visitor import meter
from bot.app import Bot
from bot.delivery.live import Live
from bot.domain.events import ToolProgress
from bot.domain.incoming import Incoming, Place, User
from bot.domain.transcript import Status, Turn
from bot.present.view import view_of
from bot.storage.personal import export_file

log = logging.getLogger(__name__)

CLOSED = "The chat is not open to you. If you run it, use the link that `scoopsie serve` printed, or set web.chat."
NO_COOKIE = "The chat needs its cookie. Please allow cookies, and reload the page."
STREAMING = {"Content-Type": "application/x-ndjson", "X-Accel-Buffering": "no"}


class Sent(BaseModel, defer_build=True):
    text: str = ""
    press: str = Field(default="", pattern=f"^((confirm|cancel|up|down):{NUMBER}|pick:{NUMBER}:[0-9]{{1,2}})?$")


class Chat:
    def __init__(self, bot: Bot, admission: Admission) -> None:
        self._admission = admission
        self._bot, self._live, self._settings = bot, Live(bot, "web"), bot.settings
        self._cookie = Cookie("scoopsie-chat", YEAR, bot.settings.web)
        self.routes = [
            web.get("/", self._guarded(self._page)),
            web.get("/chat/turns", self._guarded(self._turns)),
            web.post("/chat/turns", self._guarded(self._send)),
            web.get(f"/chat/turns/{{turn:{NUMBER}}}/file", self._guarded(self._file)),
        ]
        settings = bot.settings.web
        if settings.chat == "public" and settings.public_url and not settings.trusted_proxies:
            log.warning("All visitors behind a proxy share one allowance until web.trusted_proxies names it.")

    def _guarded(self, handler: Handler) -> Handler:
        async def admit(request: web.Request) -> web.StreamResponse:
            if not self._admission.admits(request, self._settings.web.chat):
                raise web.HTTPForbidden(text=CLOSED)
            return await handler(request)

        return guarded(admit, self._settings.web)

    async def _page(self, request: web.Request) -> web.Response:
        response = await page("chat", persona=self._settings.persona)
        response.headers["Content-Security-Policy"] = f"{POLICY} https: http:"  # for Reply.images
        self._cookie.set(request, response, self._cookie.token(request))
        self._admission.remember(request, response)
        return response

    async def _turns(self, request: web.Request) -> web.Response:
        """A page of the conversation. The turns whose versions the browser says it has come without their HTML."""
        conversation, before = self._incoming(request).conversation, number_in(request, "before")
        known = set(request.query.get("have", "").split())
        found = await self._bot.database.read(lambda db: history.changes(db, conversation, known, before))
        html = await asyncio.to_thread(lambda: {each.turn.id: self._html(each) for each in found.changed})
        turns = [{"id": id, "version": version, "html": html.get(id)} for id, version in found.versions.items()]
        return web.json_response({"turns": turns, "earlier": found.earlier}, headers=HEADERS)

    async def _send(self, request: web.Request) -> web.StreamResponse:
        """Take a message or a press, and answer with a line of JSON for each change to the draft."""
        incoming = self._incoming(request)
        if request.content_type != "application/json":  # which no form on another site can send
            raise web.HTTPUnsupportedMediaType(text="Send JSON.")
        try:
            sent = Sent.model_validate_json(await request.read())
        except ValidationError:
            sent = Sent()
        if bool(sent.text.strip()) == bool(sent.press):
            raise web.HTTPBadRequest(text="Send either a text or a press.")
        events = self._live.converse(replace(incoming, text=sent.text.strip(), press=sent.press))
        return await _stream(request, updates(events))

    async def _file(self, request: web.Request) -> web.Response:
        user = self._incoming(request).user
        turn = await self._bot.journal.find(id=int(request.match_info["turn"]))
        file = await export_file(self._bot.database, turn) if turn and turn.incoming.user.id == user.id else None
        if file is None:
            raise web.HTTPNotFound(text="There is no such file.")
        download = {"Content-Disposition": f'attachment; filename="{file.name}"'}
        return web.Response(body=file.content, content_type="application/json", headers=HEADERS | download)

    def _incoming(self, request: web.Request) -> Incoming:
        """The user's id is a hash of the cookie, so staff and APIs, who see the id, cannot pose as its user."""
        if (token := self._cookie.token(request)) is None:
            raise web.HTTPForbidden(text=NO_COOKIE)
        user = User(f"web:{sha256(token.encode()).hexdigest()[:32]}")
        place = Place("web", user.id, direct=True)
        return Incoming(f"web:{uuid4().hex}", user, place, meter=meter(request, self._settings.web))

    def _html(self, record: history.Record) -> str:
        turn = record.turn
        buttons = view_of(turn.reply, turn.id).controls if turn.reply else ()
        return render("turn", turn=turn, record=record, buttons=buttons, steps=self._steps(turn))

    def _steps(self, turn: Turn) -> list[ToolProgress]:
        """The calls that the gate let through, as it announced them."""
        tools, gate = self._bot.answerer.tools, self._bot.answerer.gate
        return [
            ToolProgress(call.id, tool.name, tool.title, gate.as_sent(call).arguments, result.status, result.text)
            for call, result in ((each.call, each.result) for each in turn.outcomes)
            if (tool := tools.get(call.tool))
            and tool.public
            and is_news(tool.name)
            and result.status not in (Status.WAITING, Status.INVALID, Status.SKIPPED)
        ]


async def _stream(request: web.Request, lines: AsyncGenerator[dict[str, Any]]) -> web.StreamResponse:
    response = web.StreamResponse(headers=HEADERS | STREAMING)
    with suppress(ConnectionError):  # the turn goes on, and the page finds its reply in the journal
        await response.prepare(request)
        async with aclosing(lines):
            async for line in lines:
                await response.write(f"{json.dumps(line)}\n".encode())
    return response
