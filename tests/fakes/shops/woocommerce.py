"""A stand-in for WooCommerce 10.0 on loopback. It gives the fields that a store needs, and not all the others."""

from contextlib import asynccontextmanager, suppress
from copy import copy
from math import ceil
from uuid import uuid4

import aiohttp
from aiohttp import web

from store_api.shop.woocommerce import WooCommerce
from tests.fakes.server import serving
from tests.fakes.shops import Stocked
from tests.fakes.shops.woocommerce_cart import Cart, WordPressError
from tests.fakes.shops.woocommerce_data import SECRETS, Shelf, as_offered, as_parcels

KEY, SECRET = "owner", "an application password"
STORE_API = "/wc/store/v1"


class StockedWooCommerce(Stocked):
    """What the stand-in and a real shop share."""

    def __init__(self, url, key, secret, catalogue):
        self.url, self.catalogue = url, catalogue
        self.config = f'[store]\nkind = "woocommerce"\nurl = "{url}"\nkey = "{key}"\nsecret = "{secret}"\n'
        self.store = WooCommerce(url, key, secret)

    async def basket(self, link):
        return {item["sku"]: item["quantity"] for item in (await self.browse(link))["items"]}

    async def browse(self, *links):
        """The cart of a new browser, after it has opened these links."""
        async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True), raise_for_status=True) as browser:
            for link in links:
                async with browser.get(link) as page:
                    await page.read()
            async with browser.get(f"{self.url}/", params={"rest_route": f"{STORE_API}/cart"}) as response:
                return await response.json()


class StandIn(StockedWooCommerce):
    def __init__(self, url, catalogue, site):
        super().__init__(url, KEY, SECRET, catalogue)
        self.site, self.shelf = site, site.shelf
        self.currency = self.shelf.currency["currency_code"]

    async def offer(self, name, **fields):
        return str(self.shelf.add(name, **fields).id)

    async def edit(self, product, **fields):
        vars(self.shelf.posts[int(product)]).update(fields)

    async def change(self, sku, *, price=None, count=None):
        post = self.shelf.by_sku(sku)
        post.regular_price = post.regular_price if price is None else str(price)
        post.stock_quantity = post.stock_quantity if count is None else count

    async def withdraw(self, title):
        next(post for post in self.shelf.posts.values() if post.name == title).status = "draft"

    async def add_order(self, email, sku, quantity=1, tracking="", **fields):
        post, order_id = self.shelf.by_sku(sku), next(self.shelf.ids)
        total = f"{post.price * quantity:.2f}"
        item = {"name": post.full_name, "quantity": quantity, "subtotal": total, "subtotal_tax": "0.00"}
        order = {
            "id": order_id,
            "number": str(order_id),
            "status": "completed" if tracking else "processing",
            "currency": self.currency,
            "prices_include_tax": False,
            "total": total,
            **dict.fromkeys(["discount_total", "discount_tax", "shipping_total", "shipping_tax", "total_tax"], "0.00"),
            "billing": {"email": email},
            "line_items": [item | {"product_id": post.product.id, "variation_id": post.id if post.parent else 0}],
            "meta_data": as_parcels(tracking),
        }
        self.site.orders.append(order | fields)
        return self.site.orders[-1]["number"]


class WordPress:
    def __init__(self, shelf, folder, pretty, checkout_links):
        self.shelf, self.folder, self.pretty, self.checkout_links = shelf, folder, pretty, checkout_links
        self.carts, self.orders, self.requests = {}, [], []
        self.nonce = uuid4().hex
        self.blocked = 0  # the status that a firewall gives for the API, if any
        self.closed_routes = []  # by a security plugin

    async def handle(self, request):
        self.requests.append(request)
        if not request.path.startswith(f"{self.folder}/"):
            raise web.HTTPNotFound
        path = request.path.removeprefix(self.folder)
        if path != "/" and not self.pretty:
            raise web.HTTPNotFound
        route = path.removeprefix("/wp-json") if path.startswith("/wp-json/") else request.query.get("rest_route")
        if not route:
            return self._page(request, path)
        if route in self.closed_routes:
            raise web.HTTPUnauthorized
        if self.blocked:
            return web.Response(status=self.blocked, text="<html>Blocked</html>", content_type="text/html")
        headers = {}
        try:
            status, body = await self._api(request, route, headers)
        except WordPressError as error:
            status, body = error.status, error.body
        return web.json_response(body, status=status, headers=headers)

    async def _api(self, request, route, headers):
        if route == f"{STORE_API}/products":
            posts = _page_of(self._products(request.query), request.query, headers)
            return 200, _fields([self.shelf.record(post, self._home(request)) for post in posts], request.query)
        if route == "/wp/v2/product":
            posts = _page_of(self._products(request.query), request.query, headers)
            return 200, [{"id": post.id, "content": {"protected": bool(post.post_password)}} for post in posts]
        if route.startswith("/wc/v3/orders"):
            return 200, self._orders(request, route.removeprefix("/wc/v3/orders").strip("/"), headers)
        token = (self.pretty and request.headers.get("Cart-Token")) or request.cookies.get("session")
        if token not in self.carts:
            token = self._keep(Cart(self.shelf))
        if (request.method, route) == ("DELETE", f"{STORE_API}/cart/items"):
            self._check_nonce(request.headers)
            self.carts[token].items = {}
            return 200, []
        body = await request.json() if request.method == "POST" else {}
        if route == f"{STORE_API}/batch":
            if len(body["requests"]) > 25:
                raise WordPressError("rest_invalid_param", "Invalid parameter(s): requests")
            answers = [self._step(token, step["path"], step["body"], step["headers"]) for step in body["requests"]]
            headers["Set-Cookie"] = f"session={token}; path=/; HttpOnly"
            return 207, {"responses": answers}
        answer = self._step(token, route, body, request.headers)
        headers.update(answer["headers"])
        return answer["status"], answer["body"]

    def _step(self, token, route, body, given):
        cart, headers = self.carts[token], {"Nonce": self.nonce, "Cart-Token": token}
        changes = {f"{STORE_API}/cart/add-item": cart.add_item, f"{STORE_API}/cart/apply-coupon": cart.apply_coupon}
        try:
            if route in changes:
                self._check_nonce(given)
                changes[route](**body)
            elif route != f"{STORE_API}/cart":
                raise WordPressError("rest_no_route", "No route was found matching the URL and request method.", 404)
        except WordPressError as error:
            return {"status": error.status, "body": error.body, "headers": headers}
        return {"status": 201 if route.endswith("add-item") else 200, "body": cart.record(), "headers": headers}

    def _check_nonce(self, given):
        if given.get("Cart-Token") in self.carts:
            return
        if "Nonce" not in given:
            raise WordPressError("woocommerce_rest_missing_nonce", "Missing the Nonce header.", 401)
        if given["Nonce"] != self.nonce:
            raise WordPressError("woocommerce_rest_invalid_nonce", "Nonce is invalid.", 403)

    def _products(self, query):
        posts = self.shelf.posts.values()
        if query.get("include"):
            ids = map(int, query["include"].split(","))
            posts = [self.shelf.posts[each] for each in ids if each in self.shelf.posts]
        variations = query.get("type") == "variation"
        posts = [post for post in posts if post.status == "publish" and bool(post.parent) == variations]
        if query.get("catalog_visibility") == "catalog":
            posts = [post for post in posts if post.catalog_visibility in ("visible", "catalog")]
        if words := query.get("search", "").lower():
            posts = [post for post in posts if words in post.name.lower()]
        return posts if query.get("order") == "asc" or query.get("orderby") == "include" else posts[::-1]

    def _orders(self, request, order_id, headers):
        if request.headers.get("Authorization") != aiohttp.encode_basic_auth(KEY, SECRET):
            raise WordPressError("woocommerce_rest_cannot_view", "Sorry, you cannot view this resource.", 401)
        query, orders = request.query, self.orders[::-1]
        if ids := order_id or query.get("include"):
            orders = [order for order in orders if str(order["id"]) in ids.split(",")]
        if order_id and not orders:
            raise WordPressError("woocommerce_rest_shop_order_invalid_id", "Invalid ID.", 404)
        if words := query.get("search"):
            orders = [order for order in orders if words in order["billing"]["email"] or words == str(order["id"])]
        return orders[0] if order_id else _fields(_page_of(orders, query, headers), query)

    def _page(self, request, path):
        if self.checkout_links and (path == "/checkout-link/" or "checkout-link" in request.query):
            return web.Response(status=302, headers={"Location": self._follow_link(request)})
        if path not in ("/", "/cart/", "/checkout/"):
            raise web.HTTPNotFound
        page = web.Response(text='<html><body class="woocommerce-no-js"></body></html>', content_type="text/html")
        if self.checkout_links and request.query.get("session") in self.carts:
            page.set_cookie("session", self._keep(copy(self.carts[request.query["session"]])))
        return page

    def _follow_link(self, request):
        cart = Cart(self.shelf)
        for product, quantity in dict(_pairs(request.query.get("products", ""))).items():
            with suppress(WordPressError):
                cart.add_item(product, int(quantity))
        with suppress(WordPressError):
            cart.apply_coupon(request.query.get("coupon", ""))
        name, query = ("checkout", f"session={self._keep(cart)}") if cart.items else ("cart", "wc_error=Invalid")
        return self._home(request) + (f"/{name}/?{query}" if self.pretty else f"/?pagename={name}&{query}")

    def _keep(self, cart):
        token = uuid4().hex
        self.carts[token] = cart
        return token

    def _home(self, request):
        return f"{request.url.origin()}{self.folder}"


def _pairs(products):
    return [each.split(":") for each in products.split(",") if each]


def _page_of(found, query, headers):
    size, page = int(query.get("per_page", 10)) or len(found), int(query.get("page", 1))
    if int(query.get("per_page", 10)) > 100:
        raise WordPressError("rest_invalid_param", "Invalid parameter(s): per_page")
    headers.update({"X-WP-Total": str(len(found)), "X-WP-TotalPages": str(ceil(len(found) / (size or 1)))})
    return found[(page - 1) * size : page * size]


def _fields(records, query):
    if "_fields" not in query:
        return records
    names = query["_fields"].split(",")
    return [{name: value for name, value in record.items() if name in names} for record in records]


@asynccontextmanager
async def running(catalogue, *, folder="", pretty=True, checkout_links=True, currency="USD", decimals=2):
    shelf = Shelf(currency, decimals)
    for item in catalogue:
        shelf.add(item.title, **as_offered(item))
    for secret in SECRETS:
        shelf.add(**secret)
    site, app = WordPress(shelf, folder, pretty, checkout_links), web.Application()
    app.router.add_route("*", "/{path:.*}", site.handle)
    async with serving(app) as url:
        shop = StandIn(url + folder, catalogue, site)
        try:
            yield shop
        finally:
            await shop.store.close()
