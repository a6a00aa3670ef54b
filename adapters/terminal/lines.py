"""Chat through pipes: a line in and an answer out, as plain text or as JSON."""

import asyncio
import json
import sys
from collections.abc import AsyncIterator
from threading import Thread
from typing import Any

from adapters.terminal.session import Session, printable, save, trace
from bot.delivery.live import Done
from bot.domain.events import ToolProgress
from bot.domain.incoming import User
from bot.present.markdown import Dialect, render

PLAIN = Dialect(0, bold="", italic="", strike="", heading_levels=0, text=str, link="{} ({})".format)
BAD_LINE = 'Each line must be a JSON object such as {"user": "ann", "text": "hello"}.'


async def plain_lines(session: Session, user: User, verbose: bool) -> None:
    print(session.persona.greeting, flush=True)
    async for line in _input_lines():
        await plain_answer(session, user, line, verbose)


async def plain_answer(session: Session, user: User, text: str, verbose: bool) -> None:
    async for event in session.say(user, text):
        if isinstance(event, ToolProgress) and verbose:
            print(trace(event), file=sys.stderr)
        elif isinstance(event, Done):
            for reply in [*session.take_late(), event.reply]:
                print(printable(render(reply.markdown, PLAIN)), flush=True)
            if event.file:
                print(save(event.file), flush=True)


async def json_lines(session: Session) -> None:
    async for line in _input_lines():
        try:
            asked = json.loads(line)
            name, text = str(asked.get("user", "customer")), asked["text"].strip()
        except (ValueError, KeyError, AttributeError, RecursionError):
            _write({"reply": BAD_LINE, "sources": [], "pending": False, "model_calls": 0, "error": BAD_LINE})
        else:
            # ASCII, so that any name can be stored; and under a prefix, so that none is the operator's.
            known_as = json.dumps(name)[1:-1]
            await json_answer(session, User(f"terminal:user:{known_as}", known_as), text)


async def json_answer(session: Session, user: User, text: str) -> None:
    async for event in session.say(user, text):
        if isinstance(event, Done):
            reply, late = event.reply, [each.markdown for each in session.take_late()]
            _write(
                {
                    "reply": reply.markdown,
                    "sources": [source.label for source in reply.sources],
                    "pending": bool(reply.card),
                    "model_calls": reply.model_calls,
                }
                | ({"file": json.loads(event.file.content)} if event.file else {})
                | ({"late_replies": late} if late else {})
            )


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
