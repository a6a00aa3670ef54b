"""Chat through pipes: a line in and an answer out, as plain text or as JSON."""

import asyncio
import json
import sys
from collections.abc import AsyncIterator
from threading import Thread
from typing import Any

from adapters.terminal.session import Session, printable, save, trace
from bot.delivery.live import Done
from bot.domain.events import Reply, ToolProgress
from bot.domain.incoming import User
from bot.domain.parts import Bill, Link, Products
from bot.present.markdown import Dialect, render
from bot.present.view import view_of

PLAIN = Dialect(0, bold="", italic="", strike="", heading_levels=0, text=str, link="{} ({})".format)
LONGEST_LOCALE = 64
BAD_LINE = 'Each line must be a JSON object such as {"user": "ann", "text": "hello"}.'


async def plain_lines(session: Session, user: User, verbose: bool) -> None:
    print(session.greeting, flush=True)
    async for line in _input_lines():
        await plain_answer(session, user, line, verbose)


async def plain_answer(session: Session, user: User, text: str, verbose: bool) -> None:
    async for event in session.say(user, text):
        if isinstance(event, ToolProgress) and verbose:
            print(trace(event), file=sys.stderr)
        elif isinstance(event, Done):
            for reply in [*session.take_late(), event.reply]:
                print(printable(render(reply.markdown, PLAIN)), flush=True)
                if pages := [source.url for source in reply.sources if source.url]:
                    print(printable(f"From: {', '.join(pages)}"), flush=True)
            if event.file:
                print(save(event.file), flush=True)


async def json_lines(session: Session) -> None:
    async for line in _input_lines():
        try:
            asked = json.loads(line)
            name, press = str(asked.get("user", "customer")), asked.get("press", "").strip()
            text = "" if press else asked["text"].strip()
            locale = str(asked.get("locale") or "")[:LONGEST_LOCALE]
        except (ValueError, KeyError, AttributeError, RecursionError):
            _write({"reply": BAD_LINE, "sources": [], "pending": False, "model_calls": 0, "error": BAD_LINE})
        else:
            # ASCII, so that any name can be stored; and under a prefix, so that none is the operator's.
            known_as = json.dumps(name)[1:-1]
            await json_answer(session, User(f"terminal:user:{known_as}", known_as), text, press, locale)


async def json_answer(session: Session, user: User, text: str, press: str = "", locale: str = "") -> None:
    async for event in session.say(user, text, press, locale):
        if isinstance(event, Done):
            reply, late = event.reply, [each.markdown for each in session.take_late()]
            _write(
                {
                    "reply": reply.markdown,
                    "sources": [source.label for source in reply.sources],
                    "pending": bool(reply.card) or await session.has_card_waiting(user),
                    "model_calls": reply.model_calls,
                }
                | _parts(reply, event.turn)
                | ({"file": json.loads(event.file.content)} if event.file else {})
                | ({"late_replies": late} if late else {})
            )


def _parts(reply: Reply, turn: int) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for part in reply.parts:
        match part:
            case Products(cards):
                fields["products"] = fields.get("products", []) + [
                    {
                        "id": card.id,
                        "title": card.title,
                        "price": card.figure or None,
                        "currency": card.currency,
                        "in_stock": card.in_stock,
                    }
                    for card in cards
                ]
            case Bill(lines) if not part.order:
                listed = [
                    {
                        "id": line.id,
                        "title": line.title,
                        "options": [*line.options, *line.extras],
                        "quantity": line.quantity,
                    }
                    | ({"without": line.without} if line.without else {})
                    | ({"refusal": line.refusal} if line.refusal else {})
                    for line in lines
                ]
                fields["cart"] = {"lines": listed, "total": part.figure}
            case Link(url=url):
                fields["links"] = [*fields.get("links", ()), url]
    if buttons := view_of(reply, turn).controls:
        fields["buttons"] = [
            {"label": button.label, "press": button.action} | ({"about": button.about} if button.about else {})
            for button in buttons
        ]
    return fields


def _write(answer: dict[str, Any]) -> None:
    print(json.dumps(answer), flush=True)


async def _input_lines() -> AsyncIterator[str]:
    """Read on a daemon thread: unlike an executor's, it does not keep the program from ending."""
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[str | None] = asyncio.Queue(1)

    def read() -> None:
        with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as source:
            for line in filter(str.strip, source):
                asyncio.run_coroutine_threadsafe(lines.put(line.strip()), loop).result()
        asyncio.run_coroutine_threadsafe(lines.put(None), loop)

    Thread(target=read, daemon=True).start()
    while (line := await lines.get()) is not None:
        yield line
