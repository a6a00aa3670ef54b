"""Where the links that an API's tools give out lead: the end of a login, and a checkout."""

import re
from urllib.parse import parse_qsl, urlencode

from aiohttp import web

from adapters.web.pages import HEADERS, in_visitors_language, notice, page
from adapters.web.visitor import is_https
from bot.app import Bot
from bot.locale import gettext
from bot.tools.apis.accounts import LOGIN_MINUTES

COMMAND = re.compile(r"(link [0-9][A-Z0-9]+)")
SHOWN = "scoopsie-login"  # a login's code works once, so this cookie keeps the page's words for a reload


def link_routes(bot: Bot) -> list[web.RouteDef]:
    persona = bot.settings.persona

    async def oauth_callback(request: web.Request) -> web.Response:
        state, shown = request.query.get("state", ""), dict(parse_qsl(request.cookies.get(SHOWN, "")))
        if state in shown:
            return await finishing(shown[state])
        ok, text = await bot.apis.finish_login(bot.storage, dict(request.query))
        if not ok:
            return _without_referrer(await notice(text, 400, persona))
        response = await finishing(text)
        response.set_cookie(
            SHOWN,
            urlencode({state: text}),
            max_age=LOGIN_MINUTES * 60,
            path=request.path,
            secure=is_https(request, bot.settings.web),
            httponly=True,
            samesite="Lax",
        )
        return response

    async def finishing(text: str) -> web.Response:
        return _without_referrer(await page("notice", persona=persona, pieces=COMMAND.split(text, maxsplit=1)))

    async def checkout(request: web.Request) -> web.Response:
        if url := await bot.apis.checkout_target(bot.storage, request.match_info["sealed"]):
            return _without_referrer(web.Response(status=302, headers=HEADERS | {"Location": url}))
        return _without_referrer(
            await notice(gettext("This link has expired. Ask for a new one in chat."), 410, persona)
        )

    return [
        web.get("/oauth/callback", in_visitors_language(oauth_callback, bot.settings), allow_head=False),
        web.get("/checkout/{sealed}", in_visitors_language(checkout, bot.settings)),
    ]


def _without_referrer(response: web.Response) -> web.Response:
    response.headers["Referrer-Policy"] = "no-referrer"  # these pages' addresses are secrets
    return response
