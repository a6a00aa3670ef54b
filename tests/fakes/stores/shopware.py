"""A stand-in for Shopware's Store API: a request with no context token starts a new cart."""

import asyncio
import secrets
from contextlib import asynccontextmanager

from aiohttp import web

from tests.fakes.server import serving

ACCESS_KEY = "SWSC0123456789ABCDEF"
PRODUCTS = {"a" * 32: ("Teapot", 30), "b" * 32: ("Mug", 8)}


class Shopware:
    def __init__(self):
        self.carts = {}  # token -> product id -> quantity
        self.environment = {"SHOPWARE_ACCESS_KEY": ACCESS_KEY, "PUBLIC_URL": "http://127.0.0.1:1"}

    async def handle(self, request):
        if request.headers.get("sw-access-key") != ACCESS_KEY:
            return web.json_response({"errors": [{"status": "401", "title": "Unauthorized"}]}, status=401)
        body = await request.json() if request.can_read_body else {}
        token = request.headers.get("sw-context-token") or secrets.token_hex(16)
        await asyncio.sleep(0.01)  # so that shoppers overlap
        match request.method, request.path.removeprefix("/store-api"):
            case "POST", "/search":
                return self._answer(token, self._search(body["search"]))
            case "GET", "/checkout/cart":
                pass
            case "POST", "/checkout/cart/line-item":
                cart = self.carts.setdefault(token, {})
                for item in body["items"]:
                    cart[item["referencedId"]] = cart.get(item["referencedId"], 0) + item["quantity"]
            case "PATCH", "/checkout/cart/line-item":
                self.carts[token] |= {item["id"]: item["quantity"] for item in body["items"]}
            case "POST", "/checkout/cart/line-item/delete":
                self.carts[token] = {key: count for key, count in self.carts[token].items() if key not in body["ids"]}
            case _:
                raise web.HTTPNotFound
        return self._answer(token, self._cart(token))

    def _answer(self, token, data):
        headers = {"sw-context-token": token, "Cache-Control": "no-cache, private", "Set-Cookie": f"session-={token}"}
        return web.json_response(data, headers=headers)

    def _search(self, words):
        elements = [
            {"id": key, "translated": {"name": name}, "calculatedPrice": {"unitPrice": price}, "available": True}
            for key, (name, price) in PRODUCTS.items()
            if words.lower() in name.lower()
        ]
        return {"elements": elements, "total": len(elements), "page": 1, "limit": 24, "apiAlias": "product_listing"}

    def _cart(self, token):
        cart = self.carts.get(token, {})
        lines = [
            {"id": key, "referencedId": key, "type": "product", "label": PRODUCTS[key][0], "quantity": count}
            for key, count in cart.items()
        ]
        price = {"totalPrice": sum(PRODUCTS[key][1] * count for key, count in cart.items())}
        return {"token": token, "price": price, "lineItems": lines, "errors": [], "apiAlias": "cart"}


@asynccontextmanager
async def shopware():
    store, app = Shopware(), web.Application()
    app.router.add_route("*", "/{path:.*}", store.handle)
    async with serving(app) as store.environment["SHOP_URL"]:
        yield store
