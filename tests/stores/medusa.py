"""A real Medusa, stocked through its Admin API. Every product that is not in the catalogue is deleted."""

import hashlib
import os
from contextlib import AsyncExitStack, aclosing, asynccontextmanager

from tests.fakes.shops.medusa import StockedMedusa
from tests.fakes.shops.medusa_catalogue import DRAFT, HIDDEN, REGIONS, options_of, title_of
from tests.stores.medusa_admin import Admin, add_promotion, set_up

PRODUCT_FIELDS = "title,status,external_id,variants.sku,variants.prices.amount,variants.prices.currency_code"
AT_ONCE = 5  # products, so that a busy machine answers in time


@asynccontextmanager
async def running(catalogue):
    url, key, secret = (os.environ[f"SCOOPSIE_TEST_MEDUSA{suffix}"] for suffix in ("", "_KEY", "_SECRET"))
    async with aclosing(Admin(url, key, secret)) as admin, AsyncExitStack() as undo:
        stocked = RealMedusa(admin, await set_up(admin), undo)
        await stocked.hold(catalogue)
        async with stocked.connected(url, key, secret, catalogue):
            yield stocked


class RealMedusa(StockedMedusa):
    def __init__(self, admin, shop, undo):
        self.admin, self._shop, self._undo = admin, shop, undo

    async def hold(self, catalogue):
        """Change only what differs, so that this is quick when the shop is as it should be."""
        wanted = {_fingerprint(item): item for item in [*catalogue, HIDDEN, DRAFT]}
        await self._look()
        for product in self._products.values():
            if product["external_id"] not in wanted:
                await self.admin.delete(f"products/{product['id']}")
        held = {product["external_id"] for product in self._products.values()}
        missing = [item for fingerprint, item in wanted.items() if fingerprint not in held]
        for start in range(0, len(missing), AT_ONCE):
            bodies = [await self._body_of(item) for item in missing[start : start + AT_ONCE]]
            await self.admin.post("products/batch", create=bodies)
        if missing:
            await self._look()
        await self._restore(wanted.values())

    async def _look(self):
        products = await self.admin.every("products", fields=PRODUCT_FIELDS)
        self._products = {product["title"]: product for product in products}
        self._variants = {
            variant["sku"]: variant | {"path": f"products/{product['id']}/variants/{variant['id']}"}
            for product in products
            for variant in product["variants"]
        }
        inventory = await self.admin.every("inventory-items", fields="id,sku,*location_levels")
        self._inventory = {item["sku"]: item for item in inventory}

    async def _body_of(self, item):
        options, variants = {}, []
        for rank, stock in enumerate(item.variants):
            chosen = options_of(stock)
            for name, value in chosen.items():
                options.setdefault(name, []).append(value)
            variant = {"title": title_of(stock), "sku": stock.sku, "variant_rank": rank}
            variants.append(variant | {"options": chosen, "prices": _prices(stock.price), "manage_inventory": True})
        return {
            "title": item.title,
            "handle": _fingerprint(item),
            "external_id": _fingerprint(item),
            "description": item.description,
            "status": "draft" if item is DRAFT else "published",
            "categories": [{"id": await self._category(item.category, is_active=True)}],
            "sales_channels": [] if item is HIDDEN else [{"id": self._shop.channel}],
            "shipping_profile_id": self._shop.profile,
            "options": [{"title": name, "values": list(dict.fromkeys(values))} for name, values in options.items()],
            "variants": variants,
        }

    async def _category(self, name, **flags):
        return await self.admin.ensure("product-categories", name=name, **flags)

    async def _restore(self, items):
        levels = {"create": [], "update": []}
        for item in items:
            if item is not DRAFT and self._products[item.title]["status"] != "published":
                await self._update(item.title, status="published")
            for stock in item.variants:
                prices = {price["currency_code"]: price["amount"] for price in self._variants[stock.sku]["prices"]}
                if prices.get(REGIONS[0].currency) != float(stock.price):
                    await self.change(stock.sku, price=stock.price)
                counts = [level["stocked_quantity"] for level in self._inventory[stock.sku]["location_levels"]]
                if counts != [stock.count]:
                    levels["update" if counts else "create"].append(self._level(stock.sku, stock.count))
        if levels["create"] or levels["update"]:
            await self.admin.post("inventory-items/location-levels/batch", **levels)

    def _level(self, sku, count):
        item = self._inventory[sku]["id"]
        return {"inventory_item_id": item, "location_id": self._shop.location, "stocked_quantity": count}

    async def _update(self, title, **fields):
        await self.admin.post(f"products/{self._products[title]['id']}", **fields)

    async def change(self, sku, *, price=None, count=None):
        if price is not None:
            await self.admin.post(self._variants[sku]["path"], prices=_prices(price))
        if count is not None:
            await self.admin.post("inventory-items/location-levels/batch", update=[self._level(sku, count)])

    async def withdraw(self, title):
        await self._update(title, status="draft")

    async def add_order(self, email, sku, quantity=1, tracking=""):
        """It is bought as a storefront would buy it, and the stock is then put back."""
        (level,) = await self.admin.every(f"inventory-items/{self._inventory[sku]['id']}/location-levels")
        order = await self._buy(email, self._variants[sku]["id"], quantity)
        items = [{"id": order["items"][0]["id"], "quantity": quantity}]
        if tracking:
            path = f"admin/orders/{order['id']}/fulfillments"
            packed = await self.admin.ask("POST", path, {"items": items}, fields="fulfillments.id")
            label = {"tracking_number": tracking, "tracking_url": "#", "label_url": "#"}  # as the dashboard sends it
            shipments = f"{path}/{packed['order']['fulfillments'][0]['id']}/shipments"
            await self.admin.ask("POST", shipments, {"items": items, "labels": [label]})
            await self.change(sku, count=level["stocked_quantity"])
        for reservation in await self.admin.every("reservations", line_item_id=items[0]["id"]):
            await self.admin.delete(f"reservations/{reservation['id']}")
        return str(order["display_id"])

    async def _buy(self, email, variant, quantity):
        ask = self.admin.ask
        items = [{"variant_id": variant, "quantity": quantity}]
        wanted = {"region_id": self._shop.region, "email": email, "items": items}
        cart = (await ask("POST", "store/carts", wanted))["cart"]["id"]
        (delivery,) = await self.admin.every("shipping-options")
        await ask("POST", f"store/carts/{cart}/shipping-methods", {"option_id": delivery["id"]})
        payment = (await ask("POST", "store/payment-collections", {"cart_id": cart}))["payment_collection"]["id"]
        await ask("POST", f"store/payment-collections/{payment}/payment-sessions", {"provider_id": "pp_system_default"})
        return (await ask("POST", f"store/carts/{cart}/complete", {}))["order"]

    async def cancel(self, number):
        (order,) = [each for each in await self.admin.every("orders", q=number) if str(each["display_id"]) == number]
        await self.admin.post(f"orders/{order['id']}/cancel")

    async def remove_price(self, sku):
        await self.admin.post(self._variants[sku]["path"], prices=[])

    async def set_inventory(self, sku, **flags):
        # Medusa unlinks the inventory of a variant that stops being managed, so the product must be made anew.
        (title,) = [item.title for item in self.catalogue for stock in item.variants if stock.sku == sku]
        self._undo.push_async_callback(self.admin.delete, f"products/{self._products[title]['id']}")
        self._undo.push_async_callback(self.admin.delete, f"inventory-items/{self._inventory[sku]['id']}")
        await self.admin.post(self._variants[sku]["path"], **flags)

    async def put_on_sale(self, sku, price):
        prices = [each | {"variant_id": self._variants[sku]["id"]} for each in _prices(price)]
        sale = await self.admin.create(
            "price-lists", title="Sale", description="", type="sale", status="active", prices=prices
        )
        self._undo.push_async_callback(self.admin.delete, f"price-lists/{sale}")

    async def add_promotion(self, code, percent, **flags):
        promotion = await add_promotion(self.admin, code, percent, **flags)
        self._undo.push_async_callback(self.admin.delete, f"promotions/{promotion}")

    async def describe(self, title, *, material, tag, collection, internal_category):
        self._undo.push_async_callback(self.admin.delete, f"products/{self._products[title]['id']}")
        await self._update(
            title,
            material=material,
            tags=[{"id": await self.admin.ensure("product-tags", value=tag)}],
            collection_id=await self.admin.ensure("collections", title=collection),
            categories=[{"id": await self._category(internal_category, is_active=True, is_internal=True)}],
        )


def _prices(price):
    return [{"currency_code": region.currency, "amount": float(price * region.rate)} for region in REGIONS]


def _fingerprint(item):
    return hashlib.sha256(repr(item).encode()).hexdigest()[:16]
