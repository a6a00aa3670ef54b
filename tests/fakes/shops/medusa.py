"""A stocked stand-in for Medusa, and the storefront that tests put in front of it or of a real one."""

from contextlib import asynccontextmanager

from aiohttp import ClientSession, CookieJar, web

from store_api.shop.medusa import Medusa
from tests.fakes.server import serving
from tests.fakes.shops import Stocked
from tests.fakes.shops.medusa_server import KEY, SECRET, Promotion, Server


@asynccontextmanager
async def running(catalogue):
    stocked = StandIn(Server(catalogue))
    async with serving(stocked.server.app) as url, stocked.connected(url, KEY, SECRET, catalogue):
        yield stocked


class StockedMedusa(Stocked):
    @asynccontextmanager
    async def connected(self, url, key, secret, catalogue):
        async with serving(_storefront(url, key)) as self.storefront:
            self.url, self.key, self.secret, self.catalogue = url, key, secret, catalogue
            self.config = (
                f'[store]\nkind = "medusa"\nurl = "{url}"\nkey = "{key}"\nsecret = "{secret}"\n'
                f'checkout_url = "{self.storefront}"\n'
            )
            self.store = Medusa(url, key, secret, checkout_url=self.storefront)
            try:
                yield
            finally:
                await self.store.close()

    async def cart(self, link):
        """Medusa's cart, as a browser that opens the link comes to it."""
        async with ClientSession(cookie_jar=CookieJar(unsafe=True)) as browser, browser.get(link) as page:
            return (await page.json())["cart"]

    async def basket(self, link):
        return {item["variant_sku"]: item["quantity"] for item in (await self.cart(link))["items"]}


class StandIn(StockedMedusa):
    def __init__(self, server):
        self.server = server

    async def add_order(self, email, sku, quantity=1, tracking=""):
        return self.server.add_order(email, self._variant(sku), quantity, tracking)

    async def cancel(self, number):
        self.server.orders[int(number) - 1] |= {"status": "canceled", "payment_status": "canceled"}

    async def change(self, sku, *, price=None, count=None):
        if price is not None:
            self._variant(sku).price = price
        if count is not None:
            self._variant(sku).count = count

    async def withdraw(self, title):
        self._product(title).on_sale = False

    async def remove_price(self, sku):
        self._variant(sku).price = None

    async def set_inventory(self, sku, **flags):
        self._variant(sku).flags |= flags

    async def put_on_sale(self, sku, price):
        self._variant(sku).sale_price = price

    async def add_promotion(self, code, percent, **flags):
        self.server.promotions[code] = Promotion(code, percent, **flags)

    async def describe(self, title, *, material, tag, collection, internal_category):
        self._product(title).fields |= {
            "material": material,
            "tags": [{"value": tag}],
            "collection": {"title": collection},
            "categories": [{"name": internal_category, "is_active": True, "is_internal": True}],
        }

    def _variant(self, sku):
        return next(variant for variant in self.server.variants.values() if variant.sku == sku)

    def _product(self, title):
        return next(product for product in self.server.products if product.fields["title"] == title)


def _storefront(url, key):
    """Like Medusa's starter, it sends a browser on to a country's pages, and keeps the cart's id in a cookie."""

    async def choose_country(request):
        raise web.HTTPTemporaryRedirect(f"/us{request.path}")

    async def adopt(request):
        redirect = web.HTTPTemporaryRedirect("/us/cart")
        redirect.set_cookie("_medusa_cart_id", request.match_info["id"])
        raise redirect

    async def show(request):
        if not (cart := request.cookies.get("_medusa_cart_id")):
            return web.json_response({"cart": None})
        headers = {"x-publishable-api-key": key}
        async with ClientSession(headers=headers) as session, session.get(f"{url}/store/carts/{cart}") as response:
            return web.json_response(await response.json(), status=response.status)

    app = web.Application()
    app.router.add_get("/{path:cart/.*|elsewhere/.*}", choose_country)
    app.router.add_get("/us/cart/recover/{id}", adopt)
    app.router.add_get("/us/cart", show)
    return app
