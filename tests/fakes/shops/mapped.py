"""An ordinary REST shop, invented: pages, prices in cents, drafts in its listing, and a cart that is refused whole."""

from contextlib import AsyncExitStack, asynccontextmanager
from html import escape
from pathlib import Path

from aiohttp import ClientSession, web

from bot.settings.load import parse_settings
from bot.shop.open import open_store
from bot.tools.apis import open_apis
from tests.fakes.server import serving
from tests.fakes.shops import COUPON, Stocked

TOKEN = "the-shops-api-token"
MOST_A_PAGE = 50
CONFIG = """
[apis.shop]
spec = "URL/openapi.json"
headers = { Authorization = "Bearer TOKEN" }

[store]
kind = "openapi"
url = "URL"
minor_units = true
read = { operation = "getProduct", arguments = { id = "id" } }
search = { operation = "listProducts", arguments = { q = "words" } }
checkout.url = "URL/cart/{lines}?coupon={coupon}"

[store.products]
operation = "listProducts"
items = "data"
description = "description"
categories = "category.name"
image = "images[0].src"
url = "permalink"
hidden = "status != 'active' || !visible"
variants = { price = "price_cents", stock = "stock", sku = "sku", options = "options" }

[store.quote]
operation = "priceCart"
arguments = { items = "lines[].{variant_id: variant, quantity: quantity}", coupon = "coupons[0]" }
lines = "items"
line_total = "total_cents"
total = "total_cents"
discount = "discount_cents"

[store.order]
operation = "getOrder"
arguments = { number = "number" }
statuses = { paid = "placed", shipped = "on its way" }
total = "total_cents"
email = "customer.email"
lines = { items = "items", total = "total_cents" }
tracking = { items = "shipments", number = "tracking_number", carrier = "carrier" }
"""


def _parameter(name, place, kind="string", **schema):
    return {"name": name, "in": place, "required": place == "path", "schema": {"type": kind, **schema}}


def _record(**fields):
    properties = {name: {"type": kind} if isinstance(kind, str) else kind for name, kind in fields.items()}
    return {"type": "object", "properties": properties}


def _list(items):
    return {"type": "array", "items": items}


def _json(schema):
    return {"content": {"application/json": {"schema": schema}}}


PRODUCT = _record(id="integer", name="string", status="string", variants=_list(_record(price_cents="integer")))
CART = _record(items=_list(_record(variant_id="integer", quantity="integer")), coupon="string")
PAGING = [_parameter("page", "query", "integer"), _parameter("per_page", "query", "integer", maximum=MOST_A_PAGE)]
DOCUMENT = {
    "openapi": "3.0.3",
    "info": {"title": "Corner Shop", "version": "1"},
    "servers": [{"url": "/api"}],
    "paths": {
        "/products": {
            "get": {
                "operationId": "listProducts",
                "parameters": [*PAGING, _parameter("q", "query"), _parameter("status", "query")],
                "responses": {"200": _json(_record(data=_list(PRODUCT)))},
            }
        },
        "/products/{id}": {"get": {"operationId": "getProduct", "parameters": [_parameter("id", "path", "integer")]}},
        "/carts/price": {"post": {"operationId": "priceCart", "requestBody": _json(CART)}},
        "/orders/{number}": {"get": {"operationId": "getOrder", "parameters": [_parameter("number", "path")]}},
    },
}


def _refusal(status, message):
    return web.json_response({"error": {"code": status, "message": message}}, status=status)


class CornerShop(Stocked):
    def __init__(self, catalogue, token=TOKEN):
        self.catalogue, self.token = catalogue, token
        self.products, self.variants, self.orders, self.requests = [], {}, {}, []
        self._add(catalogue[0], "Secret Draft", status="draft")
        for item in catalogue:
            self._add(item, item.title)
        self._add(catalogue[0], "Secret Hidden", visible=False)

    def _add(self, item, title, **changes):
        number = len(self.products) + 1
        product = {
            "id": number,
            "name": title,
            "description": f"<p>{escape(item.description)}</p>",
            "category": {"id": 7, "name": item.category},
            "images": [{"src": f"/images/{number}.jpg"}],
            "permalink": f"/shop/{number}",
            "status": "active",
            "visible": True,
            "currency": self.currency.lower(),
            "supplier_email": "sales@wholesaler.example",
            "variants": [],
        } | changes
        self.products.append(product)
        for stock in item.variants:
            variant = {
                "id": 1000 + len(self.variants),
                "sku": f"SECRET-{number}-{stock.sku}" if changes else stock.sku,
                "options": [{"name": name, "value": value} for name, value in stock.options.items()],
                "price_cents": int(stock.price * 100),
                "cost_cents": 1,
                "stock": stock.count,
            }
            product["variants"].append(variant)
            self.variants[variant["id"]] = product, variant

    def application(self):
        @web.middleware
        async def guard(request, handler):
            self.requests.append(request)
            is_open = not (self.token and request.path.startswith("/api"))
            if not is_open and request.headers.get("Authorization") != f"Bearer {self.token}":
                return _refusal(401, "No such token.")
            return await handler(request)

        app = web.Application(middlewares=[guard])
        app.router.add_get("/openapi.json", self._document)
        app.router.add_get("/api/products", self._list)
        app.router.add_get("/api/products/{id}", self._product)
        app.router.add_post("/api/carts/price", self._price)
        app.router.add_get("/api/orders/{number}", self._order)
        app.router.add_get("/cart/{lines}", self._cart)
        return app

    async def _document(self, request):
        return web.json_response(DOCUMENT)

    async def _list(self, request):
        page, size = int(request.query.get("page", 1)), int(request.query.get("per_page", 10))
        if size > MOST_A_PAGE:
            return _refusal(422, "per_page is too large.")
        found = [each for each in self.products if request.query.get("q", "").lower() in each["name"].lower()]
        found = [each for each in found if request.query.get("status", each["status"]) == each["status"]]
        return web.json_response({"data": found[(page - 1) * size : page * size], "meta": {"total": len(found)}})

    async def _product(self, request):
        found = [each for each in self.products if str(each["id"]) == request.match_info["id"]]
        return web.json_response(found[0]) if found else _refusal(404, "No such product.")

    async def _price(self, request):
        cart, items = await request.json(), []
        for item in cart["items"]:
            product, variant = self.variants[item["variant_id"]]
            if product["status"] != "active":
                return _refusal(409, f"{product['name']} is no longer sold.")
            if item["quantity"] > variant["stock"]:
                return _refusal(409, f"We have only {variant['stock']} of &quot;{product['name']}&quot;.")
            items.append(item | {"total_cents": variant["price_cents"] * item["quantity"]})
        if cart.get("coupon", COUPON) != COUPON:
            return _refusal(422, "That coupon has expired.")
        goods = sum(item["total_cents"] for item in items)
        discount = goods // 10 if "coupon" in cart else 0
        totals = {"discount_cents": discount, "total_cents": goods - discount, "currency": self.currency}
        return web.json_response({"items": items} | totals)

    async def _order(self, request):
        order = self.orders.get(request.match_info["number"])
        return web.json_response(order) if order else _refusal(404, "No such order.")

    async def _cart(self, request):
        pairs = [line.split(":") for line in request.match_info["lines"].split(",")]
        return web.json_response({self.variants[int(id)][1]["sku"]: int(quantity) for id, quantity in pairs})

    def _by_sku(self, sku):
        return next((product, variant) for product, variant in self.variants.values() if variant["sku"] == sku)

    async def basket(self, link):
        async with ClientSession() as browser, browser.get(link) as response:
            return await response.json()

    async def add_order(self, email, sku, quantity=1, tracking=""):
        (product, variant), number = self._by_sku(sku), str(229 + len(self.orders))
        total = variant["price_cents"] * quantity
        self.orders[number] = {
            "id": f"ord_{number}x",
            "number": int(number),
            "status": "shipped" if tracking else "paid",
            "customer": {"email": email},
            "items": [{"name": product["name"], "quantity": quantity, "total_cents": total}],
            "total_cents": total,
            "currency": self.currency,
            "shipments": [{"tracking_number": tracking, "carrier": "UPS"}] if tracking else [],
        }
        return number

    async def change(self, sku, *, price=None, count=None):
        _, variant = self._by_sku(sku)
        if price is not None:
            variant["price_cents"] = int(price * 100)
        if count is not None:
            variant["stock"] = count

    async def withdraw(self, title):
        next(each for each in self.products if each["name"] == title)["status"] = "draft"


@asynccontextmanager
async def connected(config, folder=Path()):
    """The `Store` of a config, opened as the bot opens it."""
    settings = parse_settings(config, folder, {})
    async with open_apis(settings) as apis, open_store(settings, apis) as store:
        yield store


@asynccontextmanager
async def running(catalogue):
    shop = CornerShop(catalogue)
    async with AsyncExitStack() as stack:
        shop.url = await stack.enter_async_context(serving(shop.application()))
        shop.config = CONFIG.replace("URL", shop.url).replace("TOKEN", TOKEN)
        shop.store = await stack.enter_async_context(connected(shop.config))
        yield shop
