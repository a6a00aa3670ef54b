"""The router."""

from __future__ import annotations

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from bot.conversation import Conversation
from bot.route.route import Offer, Route
from bot.settings import Settings
from bot.tools.tool import Tool

if TYPE_CHECKING:
    from bot.apis import Apis


def _words(text: str) -> set[str]:
    return {word.rstrip("s") for word in re.findall(r"[a-z]{4,}", text.lower())}


class Router:
    def __init__(self, tools: list[Tool]) -> None:
        self._catalogue = tools
        self.tools: list[Tool] = []

    async def route(self, talk: Conversation) -> Route:
        asked = _words(talk.question)
        scores = {
            tool: len(asked & _words(" ".join([tool.label, tool.description, *tool.examples])))
            for tool in self._catalogue
            if not tool.when and talk.rights.allow(tool)
        }
        ranked = tuple(sorted(scores, key=lambda tool: -scores[tool]))
        if not ranked or not scores[ranked[0]]:
            return Route(ranked, chat="open")
        reads = [tool for tool in ranked if scores[tool] and not tool.write and not tool.parameters.get("required")]
        return Route(ranked, tuple(reads[:2]), tool=ranked[0])

    def offer(self, talk: Conversation, route: Route) -> Offer:
        return Offer(
            tuple(tool for tool in self._catalogue if tool in route.ranked[:12] or (tool.when and tool.when(talk)))
        )


@asynccontextmanager
async def open_router(settings: Settings, tools: list[Tool], apis: Apis) -> AsyncIterator[Router]:
    yield Router(tools)
