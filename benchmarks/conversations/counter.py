"""A plain API on loopback that takes orders, from a file with an OpenAPI `document`, `synonyms` and `products`."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from aiohttp import web

from tests.fakes.server import serving

Body = dict[str, Any]


class Line(NamedTuple):
    product: str
    size: str
    options: list[str]
    without: list[str]
    quantity: int


@dataclass(frozen=True)
class Counter:
    config: str
    received: list[Body]

    def take_orders(self) -> list[Body]:
        """Those that have arrived since the last call."""
        orders = self.received.copy()
        self.received.clear()
        return orders


@asynccontextmanager
async def open_counter(path: Path) -> AsyncIterator[Counter]:
    """Every GET of the document answers with the products, and every POST is kept."""
    menu = json.loads(path.read_bytes())
    received: list[Body] = []

    async def read(request: web.Request) -> web.Response:
        return web.json_response(menu["document"] if request.path == "/openapi.json" else menu["products"])

    async def write(request: web.Request) -> web.Response:
        received.append(await request.json())
        return web.json_response({"status": "received", **received[-1]}, status=201)

    app = web.Application()
    app.add_routes([web.get("/{path}", read), web.post("/{path}", write)])
    async with serving(app) as url:
        config = f'[apis.shop]\nspec = "{url}/openapi.json"\nbase_url = "{url}"\npublic = ["*"]\n[synonyms]\n'
        for name, others in menu["synonyms"].items():
            config += f"{json.dumps(name)} = {json.dumps(others)}\n"
        yield Counter(config, received)


def lines(body: Body) -> list[Line]:
    """An order's items, in a form that compares equal whatever order they and their options came in."""
    return sorted(
        Line(
            item.get("product", ""),
            item.get("size", ""),
            sorted(item.get("options", [])),
            sorted(item.get("without", [])),
            int(item.get("quantity", 1)),
        )
        for item in body.get("items", [])
    )
