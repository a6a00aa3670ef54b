"""A real WooCommerce that runs already. Its products are replaced, so it must be a shop that is kept for tests.

SCOOPSIE_TEST_WOOCOMMERCE gives its address. SCOOPSIE_TEST_WOOCOMMERCE_KEY and _SECRET give an administrator's name and
application password.
"""

import os
from contextlib import asynccontextmanager
from hashlib import sha256
from html import unescape

import aiohttp

from tests.fakes.shops import COUPON
from tests.fakes.shops.woocommerce import StockedWooCommerce
from tests.fakes.shops.woocommerce_data import SECRETS, as_offered, as_parcels


class Administered(StockedWooCommerce):
    """It is changed through its REST API."""

    def __init__(self, url, key, secret, catalogue, session):
        super().__init__(url, key, secret, catalogue)
        self._session = session
        self._auth = aiohttp.encode_basic_auth(key, secret)
        self.withdrawn, self.offered = [], []

    async def admin(self, method, route, body=None, **query):
        url, headers = f"{self.url}/wp-json/wc/v3/{route}", {"Authorization": self._auth}
        async with self._session.request(method, url, json=body, params=query, headers=headers) as response:
            assert response.ok, await response.text()
            return await response.json()

    async def add_order(self, email, sku, quantity=1, tracking="", **fields):
        product = await self._by_sku(sku)
        order = {
            "status": "completed" if tracking else "processing",
            "billing": {"email": email},
            "line_items": [{"product_id": product["id"], "quantity": quantity}],
            "meta_data": as_parcels(tracking),
        }
        number = (await self.admin("POST", "orders", order | fields))["number"]
        await self.change(sku, count=product["stock_quantity"])
        return number

    async def change(self, sku, *, price=None, count=None):
        product = await self._by_sku(sku)
        changes = {} if price is None else {"regular_price": str(price)}
        if count is not None:
            changes["stock_quantity"] = count
        parent = f"{product['parent_id']}/variations/" if product["parent_id"] else ""
        await self.admin("PUT", f"products/{parent}{product['id']}", changes)

    async def withdraw(self, title):
        item = next(item for item in self.catalogue if item.title == title)
        product = await self._by_sku(item.variants[0].sku)
        self.withdrawn.append(product["parent_id"] or product["id"])
        await self.edit(self.withdrawn[-1], status="draft")

    async def _by_sku(self, sku):
        (product,) = await self.admin("GET", "products", sku=sku)
        return product

    async def stock(self):
        """The draft, which is made last, bears the catalogue's digest as its SKU."""
        digest = sha256(repr(self.catalogue).encode()).hexdigest()
        if await self.admin("GET", "products", sku=digest, _fields="id"):
            return
        while old := await self.admin("GET", "products", per_page=20, _fields="id"):
            await self.admin("POST", "products/batch", {"delete": [product["id"] for product in old]})
        for item in self.catalogue:
            await self.offer(item.title, **as_offered(item))
        self.offered.clear()
        if not await self.admin("GET", "coupons", code=COUPON):
            await self.admin("POST", "coupons", {"code": COUPON, "discount_type": "percent", "amount": "10"})
        await self.admin("POST", "products", SECRETS[0])
        await self.admin("POST", "products", {**SECRETS[1], "sku": digest})

    async def offer(self, name, *, category="", options=None, variations=(), custom=False, **fields):
        """Add a product until the end of `running`, and return its id. `fields` are the REST API's.

        A variation is its values and its fields. `custom` options belong to the product alone, and have no slugs.
        """
        product = {"name": name, "attributes": [], **fields}
        if category:
            product["categories"] = [{"id": await self._id_of("products/categories", category)}]
        attributes = {}
        for option, values in (options or {}).items():
            attributes[option] = (
                {"name": option} if custom else {"id": await self._id_of("products/attributes", option)}
            )
            product["attributes"].append({**attributes[option], "options": values, "variation": True})
            product["type"] = "variable"
        made = (await self.admin("POST", "products", product))["id"]
        self.offered.append(made)
        for values, own_fields in variations:
            chosen = [{**attributes[option], "option": value} for option, value in values.items()]
            await self.admin("POST", f"products/{made}/variations", {"attributes": chosen, **own_fields})
        return str(made)

    async def edit(self, product, **fields):
        await self.admin("PUT", f"products/{product}", fields)

    async def _id_of(self, route, name):
        """Of a category or an attribute, which is made if need be. The slug avoids names that WordPress reserves."""
        for each in await self.admin("GET", route, per_page=100):
            if unescape(each["name"]) == name:
                return each["id"]
        return (await self.admin("POST", route, {"name": name, "slug": f"our {name}"[:27]}))["id"]


@asynccontextmanager
async def running(catalogue):
    url, key, secret = (os.environ[f"SCOOPSIE_TEST_WOOCOMMERCE{part}"] for part in ("", "_KEY", "_SECRET"))
    async with aiohttp.ClientSession() as session:
        shop = Administered(url.rstrip("/"), key, secret, catalogue, session)
        try:
            await shop.stock()
            yield shop
        finally:
            await shop.store.close()
            for product in shop.withdrawn:
                await shop.edit(product, status="publish")
            for product in shop.offered:
                await shop.admin("DELETE", f"products/{product}", force="true")
