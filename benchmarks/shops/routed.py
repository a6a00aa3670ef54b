"""An invented shop's router. A shop that lists its `goods` is a typed one, and has the four tools of a store."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from benchmarks.shops import Shop, running
from bot.evaluate import Examiner, open_examiner
from bot.language.embed import open_embedder
from bot.routing import Route, Router, open_indexer
from bot.tools.tool import Output, Request, Tool, object_schema

STORE_TOOLS = {
    "search_products": (
        "Search the shop's products, with prices and stock",
        "catalogue find price stock details categories options diet popular new again",
    ),
    "edit_cart": ("Add to, change or show the cart", "order add drop amend cart coupon"),
    "check_out": ("Check out", "checkout"),
    "find_order": ("Find an order and its status", "status orders"),
}


@dataclass(frozen=True)
class Routed:
    file: Shop
    tools: list[Tool]
    router: Router
    examiner: Examiner

    def goods(self, text: str) -> list[str]:
        """The words that a store's lexicon would know."""
        patterns = [rf"\b{re.escape(name)}(?:e?s)?\b" for name in self.file.get("goods", ())]
        return [found for pattern in patterns for found in re.findall(pattern, text, re.IGNORECASE)]

    async def route(self, text: str) -> Route:
        return await self.router.route(self.examiner.conversation(text), self.goods(text))


@asynccontextmanager
async def routed(file: Shop, more: str = "") -> AsyncIterator[Routed]:
    async with running(file, more) as settings, open_examiner(settings, customer=True) as examiner:
        bot = examiner.bot
        if "goods" not in file:
            yield Routed(file, bot.catalogue, bot.router, examiner)
            return
        tools = bot.catalogue + [
            Tool(name, title, object_schema(), _do_nothing, title, public=True, serves=tuple(intents.split()))
            for name, (title, intents) in STORE_TOOLS.items()
        ]
        async with open_indexer(settings, tools, bot.apis, open_embedder(settings.router)) as indexer:
            yield Routed(file, tools, indexer.router, examiner)


async def _do_nothing(request: Request) -> Output:
    return Output()
