"""The chat on the shop's own site: a script that draws a launcher, and the page that it frames."""

import asyncio

from aiohttp import web

from adapters.web.drawing import chat_page
from adapters.web.pages import HEADERS, guarded, in_visitors_language, render
from bot.app import Bot

FOR_OTHER_SITES = {
    "Cache-Control": "private, max-age=600",
    "Cross-Origin-Resource-Policy": "cross-origin",
    "Vary": "Accept-Language",
}


def widget_routes(bot: Bot) -> list[web.RouteDef]:
    settings, origins = bot.settings, bot.settings.web.embed_origins

    async def script(request: web.Request) -> web.Response:
        text = await asyncio.to_thread(render, "widget.js", persona=settings.persona, origins=origins)
        return web.Response(text=text, content_type="text/javascript", headers=HEADERS | FOR_OTHER_SITES)

    async def frame(request: web.Request) -> web.Response:
        return await chat_page(bot, framed_by=origins)

    handlers = {"/widget.js": script, "/embed": frame} if origins else {}
    return [
        web.get(path, in_visitors_language(guarded(handler, settings.web), settings))
        for path, handler in handlers.items()
    ]
