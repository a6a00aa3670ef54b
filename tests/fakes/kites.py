"""A small store that records every request and can be made to fail."""

import asyncio
import json
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from aiohttp import web

from tests.chat import chatting
from tests.fakes.model import scripted_model
from tests.fakes.server import serving

TEXT, WHOLE = {"type": "string"}, {"type": "integer", "minimum": 1}
CUSTOMER = {"name": "customer", "in": "query", "required": True, "schema": TEXT}
STAFF = {"hq": ("clerk",)}
PHOTO = "https://kites.test/delta.png"


def operation(name, summary, *parameters, **body):
    schema = {"type": "object", "properties": body, "required": list(body)}
    content = {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}} if body else {}
    return {"operationId": name, "summary": summary, "parameters": list(parameters), "responses": {}} | content


def document(keyed):
    key = [{"name": "Idempotency-Key", "in": "header", "schema": TEXT}] if keyed else []
    return {
        "openapi": "3.1.0",
        "info": {"title": "Kites", "version": "1"},
        "paths": {
            "/kites": {"get": operation("listKites", "List the kites for sale, with prices")},
            "/wind": {
                "get": operation(
                    "getWind", "Wind at a beach", {"name": "beach", "in": "query", "required": True, "schema": TEXT}
                )
            },
            "/orders": {
                "get": operation("myOrders", "List my orders", CUSTOMER),
                "post": operation("order", "Order a kite", *key, customer=TEXT, kite=TEXT, count=WHOLE),
            },
            "/votes": {"post": operation("vote", "Vote for a design", design=TEXT)},
            "/takings": {"get": operation("getTakings", "Today's takings")},
            "/refunds": {"post": operation("refund", "Refund an order", order=WHOLE)},
            "/prices": {"post": operation("setPrice", "Set a price", price=WHOLE)},
        },
    }


@dataclass
class Kites:
    requests: list = field(default_factory=list)  # (label, arguments, Idempotency-Key)
    orders: dict = field(default_factory=dict)  # by key, where the store honours keys
    faults: dict = field(default_factory=dict)  # label -> "hang", "html" or a status, for the next request only
    arrived: asyncio.Event = field(default_factory=asyncio.Event)  # set when a request starts to hang
    note: str = "Flies well"
    config: str = ""

    def sent(self, label):
        return [arguments for each, arguments, _ in self.requests if each == label]

    async def handle(self, request):
        label, key = f"{request.method} {request.path}", request.headers.get("Idempotency-Key")
        arguments = dict(request.query) | (await request.json() if request.can_read_body else {})
        self.requests.append((label, arguments, key))
        if label == "POST /orders":
            self.orders.setdefault(key, {"number": 700 + len(self.orders)} | arguments)
        match self.faults.pop(label, None):
            case "hang":
                self.arrived.set()
                await asyncio.sleep(60)
            case "html":
                return web.Response(text="<html>Maintenance</html>", content_type="text/html")
            case int(status):
                return web.json_response({"error": "No"}, status=status)
        answers = {
            "GET /kites": [{"name": "Delta", "price": 25, "photo": PHOTO, "note": self.note}],
            "GET /wind": {"knots": 14},
            "GET /orders": [order for order in self.orders.values() if order["customer"] == arguments.get("customer")],
            "POST /orders": self.orders.get(key),
            "GET /takings": {"takings": 98765},
        }
        return web.json_response(answers.get(label, {"accepted": True}))


@asynccontextmanager
async def kite_store(folder, keyed=False):
    store, app = Kites(), web.Application()
    app.router.add_route("*", "/{path}", store.handle)
    (folder / "kites.json").write_text(json.dumps(document(keyed)))
    async with serving(app) as url:
        store.config = f"""
[apis.kites]
spec = "kites.json"
base_url = "{url}"
public = ["listKites", "getWind", "myOrders", "order", "vote"]
bind = {{ customer = "{{user.id}}" }}

[staff.clerks]
server = "hq"
roles = ["clerk"]
operations = ["refund"]
"""
        yield store


@asynccontextmanager
async def kite_shop(folder, script=(), config="", keyed=False):
    """The real core on the kite store and a scripted model, which must have refused nothing by the end."""
    async with kite_store(folder, keyed) as store, scripted_model(script) as model:
        async with chatting(folder, store.config + model.config + config) as chat:
            chat.store, chat.model = store, model
            yield chat
        assert model.refused == []
