"""The inbox: who waits for a person, and the page on which staff take, answer and release a hand-off."""

import secrets
from hashlib import sha256
from typing import Any
from urllib.parse import quote, unquote

from aiohttp import web
from sqlalchemy import Connection

from adapters.web.console import inbox_reading as reading
from adapters.web.console.frame import Frame
from adapters.web.pages import NUMBER, YEAR, form_in, number_in
from bot.present.parts import text_of
from bot.shop.pricing import by_the_catalogue
from bot.storage.carts import cart_of
from bot.storage.handoffs import FROM_STAFF, count_waiting
from bot.tools.commands.handoff_inbox import Act

NAME_COOKIE = "scoopsie-staff"
NAME_CHARACTERS = 40
HANDOFF = f"/console/inbox/{{number:{NUMBER}}}"


def routes(frame: Frame) -> list[web.RouteDef]:
    return [
        *frame.view("/console/inbox", _inbox),
        *frame.view(HANDOFF, _handoff),
        *frame.action(f"{HANDOFF}/{{act:take|reply|release}}", _act),
        *frame.view("/console/handoffs", _moved),
    ]


async def _moved(frame: Frame, request: web.Request) -> web.Response:
    raise web.HTTPFound("/console/inbox")


async def _inbox(frame: Frame, request: web.Request) -> web.Response:
    skip, commands = number_in(request, "skip") or 0, frame.bot.commands

    def read(db: Connection) -> dict[str, Any]:
        entries, has_more = reading.entries(db, skip, commands.listed)
        return {"entries": entries, "more": has_more and skip + reading.PAGE, "waiting": count_waiting(db)}

    return await frame.page("inbox", "inbox", offered=commands.handoff.offered, **await frame.read(read))


async def _handoff(frame: Frame, request: web.Request) -> web.Response:
    number, bot = int(request.match_info["number"]), frame.bot
    if (entry := await frame.read(lambda db: reading.entry(db, number, bot.commands.listed))) is None:
        return await frame.page("handoff", "inbox", 404, number=number, entry=None)

    def read(db: Connection) -> dict[str, Any]:
        turns, orders = reading.transcript(db, entry.handoff), reading.orders(db, entry.handoff.user_id)
        return {"turns": turns, "orders": orders, "waiting": count_waiting(db)}

    return await frame.page(
        "handoff",
        "inbox",
        number=number,
        entry=entry,
        has_a_shop=bot.shop is not None,
        cart=await _cart(frame, entry.handoff.user_id),
        from_staff=FROM_STAFF,
        name=unquote(request.cookies.get(NAME_COOKIE, "")),
        longest_name=NAME_CHARACTERS,
        once=secrets.token_hex(8),
        **await frame.read(read),
    )


async def _cart(frame: Frame, user: str) -> str:
    """As Markdown, at the catalogue's prices: the page asks too often for the store to quote."""
    cart = await frame.read(lambda db: cart_of(db, user))
    if not (frame.bot.shop and cart.lines):
        return ""
    products = await frame.bot.shop.catalogue.known([line.thing.value for line in cart.lines if line.thing])
    return text_of(by_the_catalogue(cart, products).bill)


async def _act(frame: Frame, request: web.Request) -> web.Response:
    number, kind, inbox = int(request.match_info["number"]), request.match_info["act"], frame.bot.inbox
    form = await form_in(request)
    name, answer = " ".join(form.get("name", "").split()), form.get("answer", "").replace("\r\n", "\n").strip()
    if not (name and name.isprintable() and len(name) <= NAME_CHARACTERS):
        raise web.HTTPBadRequest(text=f"Give your name, in up to {NAME_CHARACTERS} characters. The customer sees it.")
    longest = frame.bot.settings.limits.message_characters
    if kind == "reply" and not 0 < len(answer) <= longest:
        raise web.HTTPBadRequest(text=f"Write a reply, of up to {longest:,} characters.")

    # The same form with the same words is the same act, however often it is sent.
    once = form.get("once") or secrets.token_hex()
    digest = sha256(f"{number} {kind} {once} {name} {answer}".encode()).hexdigest()
    act, handoff = Act(name, f"console:{digest[:32]}"), await inbox.handoffs.numbered(number)
    if handoff is None and kind != "release":
        raise web.HTTPConflict(text="This hand-off has ended, so nothing was sent.")
    if handoff and kind == "take":
        await inbox.take(handoff, act)
    elif handoff and kind == "reply":
        await inbox.reply(handoff, act, answer)
    elif handoff:
        await inbox.release(handoff, act)

    onward = "/console/inbox" if kind == "release" else f"/console/inbox/{number}"
    response = web.Response(status=303, headers={"Location": onward})
    response.set_cookie(NAME_COOKIE, quote(name), max_age=YEAR, path="/console", httponly=True, samesite="Lax")
    return response
