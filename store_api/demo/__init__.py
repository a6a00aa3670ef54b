"""The ice-cream shop: an HTTP server with its own OpenAPI document, reached like any other store."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from importlib.resources import files
from pathlib import Path
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler

from store_api.demo.shop import CATALOGUE, Refusal, Shop

Answer = Callable[[web.Request, dict[str, Any]], Any]


@asynccontextmanager
async def running(folder: Path, port: int = 0) -> AsyncIterator[str]:
    """Serve the shop on loopback, with its books in `folder`, and yield its URL."""
    shop = Shop(folder / "demo-shop.db")
    with closing(shop.books), ThreadPoolExecutor(1, "demo-shop") as clerk:
        runner = web.AppRunner(_application(shop, clerk), access_log=None)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", port).start()
            yield f"http://127.0.0.1:{runner.addresses[0][1]}"
        finally:
            await runner.cleanup()


def _application(shop: Shop, clerk: ThreadPoolExecutor) -> web.Application:
    def serve(answer: Answer, status: int = 200) -> Handler:
        def work(request: web.Request, content: bytes) -> Any:
            body = _object(content) if request.method == "POST" else {}
            if request.method == "GET":
                return answer(request, body)
            whole = json.dumps([request.method, request.path_qs, body], sort_keys=True)
            return shop.once(request.headers.get("Idempotency-Key"), whole, lambda: answer(request, body))

        async def handle(request: web.Request) -> web.Response:
            try:
                data = await asyncio.get_running_loop().run_in_executor(clerk, work, request, await request.read())
            except Refusal as refusal:
                return web.json_response({"error": str(refusal)}, status=refusal.status)
            return web.json_response(data, status=status)

        return handle

    document = json.loads((files("store_api.demo") / "openapi.json").read_bytes())
    choices = {key: CATALOGUE[key] for key in ("currency", "containers", "most_scoops")}
    offers = [{"name": offer["name"], "details": offer["details"]} for offer in CATALOGUE["offers"]]
    one_order = "/orders/{order_id:[0-9]{1,15}}"
    app = web.Application()
    app.add_routes(
        [
            web.get("/openapi.json", serve(lambda *_: document)),
            web.get("/menu", serve(lambda *_: shop.menu())),
            web.get("/customizations", serve(lambda *_: choices)),
            web.get("/special-offers", serve(lambda *_: offers)),
            web.get("/customer-reviews", serve(lambda *_: shop.reviews())),
            web.post("/customer-reviews", serve(lambda _, body: shop.review(body), 201)),
            web.post("/quotes", serve(lambda _, body: shop.quote(body))),
            web.get("/orders", serve(lambda request, _: shop.orders(_customer(request)))),
            web.post("/orders", serve(lambda _, body: shop.place(body), 201)),
            web.get(one_order, serve(lambda request, _: shop.order(*_own_order(request)))),
            web.delete(one_order, serve(lambda request, _: shop.cancel(*_own_order(request)))),
        ]
    )
    return app


def _object(content: bytes) -> dict[str, Any]:
    try:
        return {**json.loads(content)}
    except (ValueError, TypeError):
        raise Refusal(400, "The body must be a JSON object.") from None


def _customer(request: web.Request) -> str:
    if not (customer := request.query.get("customer_id")):
        raise Refusal(400, "customer_id is required.")
    return customer


def _own_order(request: web.Request) -> tuple[str, int]:
    return _customer(request), int(request.match_info["order_id"])
