"""The web chat: one more adapter on the same events. The page shows the journal, and a draft of the running turn."""

import asyncio
import json
import logging
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from dataclasses import replace
from typing import Any
from uuid import uuid4

from aiohttp import web

from adapters.web import history
from adapters.web.admission import Admission
from adapters.web.drawing import chat_page, turn_html
from adapters.web.identity import anonymous, framed_user, is_framed
from adapters.web.pages import HEADERS, NUMBER, YEAR, Cookie, Handler, guarded, in_visitors_language, notice, number_in
from adapters.web.progress import updates
from adapters.web.sent import Sent, read_sent
from adapters.web.visitor import browser_locale, meter
from bot.app import Bot
from bot.delivery.live import Live
from bot.dialogue.shopping.viewing import VIEWING, ShopPage, product_on
from bot.domain.incoming import Incoming, Place, User
from bot.locale import gettext, marked, speaking
from bot.storage.locales import Locales
from bot.storage.personal import export_file

log = logging.getLogger(__name__)

CLOSED = marked(
    "The chat is not open to you. If you run it, use the link that `scoopsie serve` printed, or set web.chat."
)
STREAMING = {"Content-Type": "application/x-ndjson", "X-Accel-Buffering": "no"}


class Chat:
    def __init__(self, bot: Bot, admission: Admission) -> None:
        self._admission = admission
        self._bot, self._live, self._settings = bot, Live(bot, "web"), bot.settings
        self._cookie = Cookie("scoopsie-chat", YEAR, bot.settings.web)
        settings = bot.settings.web
        self.routes = [
            web.get("/", in_visitors_language(guarded(self._page, settings), bot.settings)),
            web.get("/chat/turns", self._guarded(self._turns)),
            web.post("/chat/turns", self._guarded(self._send)),
            web.get(f"/chat/turns/{{turn:{NUMBER}}}/file", self._guarded(self._file)),
        ]
        is_public = settings.chat == "public" or settings.embed_origins
        if is_public and settings.public_url and not settings.trusted_proxies:
            log.warning("All visitors behind a proxy share one allowance until web.trusted_proxies names it.")

    def _guarded(self, handler: Handler) -> Handler:
        settings = self._settings.web

        async def admit(request: web.Request) -> web.StreamResponse:
            if not (is_framed(request, settings) or self._admission.admits(request, settings.chat)):
                raise web.HTTPForbidden(text=gettext(CLOSED))
            return await handler(request)

        return in_visitors_language(guarded(admit, settings), self._settings)

    async def _page(self, request: web.Request) -> web.Response:
        if not self._admission.admits(request, self._settings.web.chat):
            return await notice(gettext(CLOSED), 403, self._settings.persona)
        token = self._cookie.token(request) or self._cookie.new_token()
        visit = self._incoming(request, anonymous(token))
        with speaking(await Locales(self._bot.database).of(visit, self._settings.persona.language)):
            response = await chat_page(self._bot)
        self._cookie.set(request, response, token)
        self._admission.remember(request, response)
        return response

    async def _turns(self, request: web.Request) -> web.Response:
        """A page of the conversation. The turns whose versions the browser says it has come without their HTML."""
        conversation, before = self._incoming(request, self._user(request)).conversation, number_in(request, "before")
        known, minutes = set(request.query.get("have", "").split()), self._settings.limits.confirmation_minutes
        found = await self._bot.database.read(lambda db: history.changes(db, conversation, known, before, minutes))
        html = await asyncio.to_thread(lambda: {each.turn.id: turn_html(each, self._bot) for each in found.changed})
        turns = [{"id": id, "version": version, "html": html.get(id)} for id, version in found.versions.items()]
        return web.json_response({"turns": turns, "earlier": found.earlier}, headers=HEADERS)

    async def _send(self, request: web.Request) -> web.StreamResponse:
        """Take a message or a press, and answer with a line of JSON for each change to the draft."""
        incoming, sent = self._incoming(request, self._user(request)), await read_sent(request)
        address = await self._viewing(sent)
        incoming = replace(incoming, text=sent.text.strip(), press=sent.press, fields=sent.fields, address=address)
        return await _stream(request, updates(self._live.converse(incoming)))

    async def _file(self, request: web.Request) -> web.Response:
        user = self._user(request)
        turn = await self._bot.journal.find(id=int(request.match_info["turn"]))
        file = await export_file(self._bot.database, turn) if turn and turn.incoming.user.id == user.id else None
        if file is None:
            raise web.HTTPNotFound(text=gettext("There is no such file."))
        download = {"Content-Disposition": f'attachment; filename="{file.name}"'}
        return web.Response(body=file.content, content_type="application/json", headers=HEADERS | download)

    def _user(self, request: web.Request) -> User:
        if is_framed(request, self._settings.web):
            return framed_user(request, self._settings.web)
        if (token := self._cookie.token(request)) is None:
            raise web.HTTPForbidden(
                text=gettext("The chat needs its cookie. Please allow cookies, and reload the page.")
            )
        return anonymous(token)

    def _incoming(self, request: web.Request, user: User) -> Incoming:
        place, payer = Place("web", user.id, direct=True), meter(request, self._settings.web)
        return Incoming(f"web:{uuid4().hex}", user, place, locale=browser_locale(request), meter=payer)

    async def _viewing(self, sent: Sent) -> dict[str, str]:
        """Only the product's id is stored, since a page's address may hold a secret, such as an order's key."""
        if not (sent.page and self._bot.shop):
            return {}
        product = await product_on(ShopPage(**sent.page.model_dump()), self._bot.shop)
        return {VIEWING: product.id} if product else {}


async def _stream(request: web.Request, lines: AsyncGenerator[dict[str, Any]]) -> web.StreamResponse:
    response = web.StreamResponse(headers=HEADERS | STREAMING)
    with suppress(ConnectionError):  # the turn goes on, and the page finds its reply in the journal
        await response.prepare(request)
        async with aclosing(lines):
            async for line in lines:
                await response.write(f"{json.dumps(line)}\n".encode())
    return response
