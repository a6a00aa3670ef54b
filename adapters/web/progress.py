"""A running turn's events, as the changes that the page makes to its draft."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import suppress
from typing import Any

from adapters.web.markup import StreamedHtml, to_html
from adapters.web.pages import render
from bot.delivery.live import Done
from bot.domain.events import Event, Text, ToolProgress
from bot.shop.tools import PLACE, ROLES

PACE_SECONDS = 0.05
HEARTBEAT_SECONDS = 10  # keeps proxies from closing the stream, and shows when the browser has left


def is_shown_as_step(tool: str) -> bool:
    """A chat command is not, since the user typed it. Nor are the shop's tools, since the reply says what they did."""
    return not tool.startswith("/") and tool not in (*ROLES, PLACE)


async def updates(events: AsyncIterator[Event | Done]) -> AsyncGenerator[dict[str, Any]]:
    """Events that come close together share one update, so a fast model costs no more rendering than a slow one."""
    waiting: list[Event | Done] = []
    news, draft = asyncio.Event(), StreamedHtml()

    async def listen() -> None:
        try:
            async for event in events:
                waiting.append(event)
                news.set()
        finally:
            news.set()

    listener = asyncio.create_task(listen())
    try:
        while waiting or not listener.done():
            with suppress(TimeoutError):
                await asyncio.wait_for(news.wait(), HEARTBEAT_SECONDS)
            news.clear()
            batch, waiting = waiting, []
            update: dict[str, Any] = {}
            for event in batch:
                match event:
                    case Text(text, restart):
                        if restart:
                            draft, update["restart"] = StreamedHtml(), True
                        draft.add(text)
                    case ToolProgress() if is_shown_as_step(event.tool):
                        update.setdefault("steps", []).append(render("step.html", step=event))
                    case Done(turn, reply):
                        html = await asyncio.to_thread(to_html, reply.told, reply.images)
                        yield update | {"done": {"turn": turn, "html": html, "erased": reply.erase}}
                        return
            if blocks := await asyncio.to_thread(draft.advance):
                update["finished"], update["open"] = blocks
            yield update
            await asyncio.wait([listener], timeout=PACE_SECONDS)
        await listener  # it ended without Done, so it has an error to raise
    finally:
        listener.cancel()
