"""Plain APIs to talk to, and a chat in which a test of a tool names that tool, whatever the router would say."""

import json
from contextlib import asynccontextmanager

from aiohttp import web

from bot.routing import Route
from tests.chat import DEMO, chatting
from tests.fakes.server import serving

TEXT, FLAG, PRICE = {"type": "string"}, {"type": "boolean"}, {"type": "number"}
WHOLE = {"type": "integer", "minimum": 1}


def one_of(*values):
    return {"type": "string", "enum": list(values)}


def fields(**schemas):
    """A name that ends in an underscore is optional."""
    properties = {name.rstrip("_"): schema for name, schema in schemas.items()}
    return {"type": "object", "properties": properties, "required": [name for name in schemas if name[-1] != "_"]}


DRINKS = ["Espresso", "Americano", "Latte", "Cappuccino", "Mocha", "Macchiato", "Cortado", "Cold Brew"]
DRINKS += ["Chai Latte", "Matcha Latte", "English Breakfast Tea", "Wild Strawberry Tea", "Hot Chocolate", "Steamer"]
CAFE = {
    "GET /menu": ("Menu", {}, {"drinks": [{"name": name, "price": 3 + n / 4} for n, name in enumerate(DRINKS)]}),
    "GET /options": ("Milks and syrups", {}, {"syrups": ["Vanilla", "Caramel", "Chocolate", "Sugar Free Vanilla"]}),
    "POST /orders": (
        "Order a drink",
        fields(
            drink=TEXT,
            quantity_=WHOLE | {"maximum": 10},
            milk_=one_of("whole", "2%", "oat", "almond", "lactose_free"),
            syrup_=TEXT,
            shots_=WHOLE,
            decaf_=FLAG,
            to_go_=FLAG,
            name_=TEXT,
        ),
        {"number": 41},
    ),
}

GOODS = [
    {"id": 7, "name": "Blue Mug", "price": 9.5, "in_stock": True},
    {"id": 8, "name": "Red Mug", "price": 9, "in_stock": False},
    {"id": 9, "name": "Trail Hoodie", "price": 42, "in_stock": True, "description": "<p>Warm <b>wool</b></p>"},
    {"id": 10, "name": "Rain Jacket", "price": 80, "in_stock": True, "waterproof": False},
]
LINES = {"type": "array", "items": fields(product_id=WHOLE, quantity=WHOLE)}
OUTFITTER = {
    "GET /products": (
        "List products",
        fields(q_=TEXT, max_price_=PRICE, waterproof_=FLAG, department_=one_of("kitchen", "clothing"), limit_=WHOLE),
        lambda query: {
            "data": [each for each in GOODS if query.get("q", "").lower() in each["name"].lower()],
            "page": 1,
        },
    ),
    "GET /products/{id}": ("Product details", fields(id=WHOLE), lambda query: GOODS[int(query["id"]) - 7]),
    "GET /parcels/{reference}": ("Track a parcel", fields(reference=TEXT), {"status": "on its way"}),
    "GET /trains": (
        "Find trains",
        fields(origin=one_of("York", "Leeds"), destination=one_of("York", "Leeds")),
        [{"leaves": "09:10"}],
    ),
    "POST /orders": ("Place an order", fields(items=LINES, email=TEXT), {"id": 500, "total": 19.0}),
    "POST /bookings": (
        "Book a table",
        fields(date=TEXT | {"format": "date"}, time=TEXT, guests=WHOLE | {"maximum": 8}, name=TEXT, note_=TEXT),
        {"id": 3},
    ),
    "POST /gifts": (
        "Send a gift",
        fields(size=one_of("S", "M", "L"), wrapped=FLAG, address=fields(street=TEXT, city=TEXT)),
        {},
    ),
    "POST /designs": ("Upload a design", fields(layers={"type": "object"}), {}),
}


def document(operations):
    paths = {}
    for label, (summary, schema, _) in operations.items():
        method, path = label.lower().split()
        operation = paths.setdefault(path, {})[method] = {"summary": summary, "responses": {}}
        if method == "post":
            operation["requestBody"] = {"required": True, "content": {"application/json": {"schema": schema}}}
        else:
            operation["parameters"] = [
                {"name": name, "in": "path" if f"{{{name}}}" in path else "query", "schema": each}
                | {"required": name in schema["required"]}
                for name, each in schema.get("properties", {}).items()
            ]
    return {"openapi": "3.1.0", "info": {"title": "Shop", "version": "1"}, "paths": paths}


class Steered:
    def __init__(self, chat):
        self.chat, self.route = chat, Route()
        self.tools = {tool.label: tool for tool in chat.bot.catalogue} | chat.bot.answerer.tools

        async def route(conversation, goods=()):
            return self.route

        chat.bot.router.route = route

    async def say(self, text, to="open", **details):
        """`to` is a tool's name or label, a kind of chat, or a whole Route."""
        self.route = to if isinstance(to, Route) else Route(tool=self.tools[to]) if to in self.tools else Route(chat=to)
        return await self.chat.say(text, **details)

    async def waiting(self):
        """The arguments of each call on the last card."""
        turn = await self.chat.bot.journal.find(id=self.chat.turn)
        return [each.call.arguments for each in turn.waiting]


@asynccontextmanager
async def steered(folder, config=DEMO, **environment):
    async with chatting(folder, f"{config}\n[router]\nembeddings = false\nsample = false", **environment) as chat:
        yield Steered(chat)


@asynccontextmanager
async def serving_shop(folder, operations, requests, closed):
    """Yield the shop's settings."""
    app = web.Application()
    for label, (_, _, answer) in operations.items():

        async def handle(request, label=label, answer=answer):
            sent = dict(request.query) | request.match_info | (await request.json() if request.can_read_body else {})
            requests.append((label, sent))
            data = answer(sent) if callable(answer) else answer
            return data if isinstance(data, web.Response) else web.json_response(data)

        app.router.add_route(*label.split(), handle)
    (folder / "shop.json").write_text(json.dumps(document(operations)))
    async with serving(app) as url:
        public = json.dumps([each for each in operations if each not in closed])
        yield f'[apis.shop]\nspec = "shop.json"\nbase_url = "{url}"\npublic = {public}\n'


@asynccontextmanager
async def shop(folder, operations, config="", closed=()):
    """A chat with the real router. Its `requests` are those that the API has had."""
    requests = []
    async with (
        serving_shop(folder, operations, requests, closed) as settings,
        chatting(folder, settings + config) as chat,
    ):
        chat.requests = requests
        yield chat
