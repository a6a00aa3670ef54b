"""Medusa 2: its Store API for products and carts, and its Admin API for orders."""

import re
from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any

from aiohttp import encode_basic_auth
from yarl import URL

from store_api.errors import RequestError
from store_api.sentence import Sentence
from store_api.shop.medusa_data import CART_FIELDS, ORDER_FIELDS, PRODUCT_FIELDS, order_of, product_of, quote_of
from store_api.shop.refusals import no_longer_sold, quote_marking_refusals
from store_api.shop.site import KEY_WITHHELD, Site, data_of, get_once
from store_api.shop.store import Refused, Store
from store_api.shop.types import Customer, Line, Order, Product, Quote, Variant, quantities_of

CHECKOUT_ROUTE = "/cart/recover/{cart_id}"  # the one that Medusa's abandoned-cart tutorial adds to a storefront
KEY_HEADER = "x-publishable-api-key"
PAGE = 50
ORDER_NUMBER = re.compile(r"#?0*([0-9]{1,10})")


async def recognise(url: str) -> bool:
    """With no key, a Medusa answers by asking for one."""
    response = await get_once(URL(url) / "store/regions")
    return response.status == 400 and KEY_HEADER in str(response.data)


class Medusa(Store):
    checkout_advice = (
        "Set store.checkout_url to your storefront's address, and give it the route in docs/reference/medusa.md."
    )

    def __init__(self, url: str, key: str, secret: str = "", region: str = "", checkout_url: str = "") -> None:
        self._site = Site(url, {KEY_HEADER: key})
        self._admin = {"Authorization": encode_basic_auth(secret)}
        self._region_name, self._region_id = region, ""
        self._checkout_url = checkout_url or url
        if "{cart_id}" not in self._checkout_url:
            self._checkout_url = self._checkout_url.rstrip("/") + CHECKOUT_ROUTE
        self._has_secret = bool(secret)
        self.finds_orders = self._has_secret and self._site.keeps_secrets

    async def pages(self) -> AsyncIterator[list[Product]]:
        offset, seen = 0, set[str]()
        while page := await self._products(limit=PAGE, offset=offset):
            # A product that is published meanwhile pushes one that was already listed onto the next page.
            yield [product for product in page if product.id not in seen]
            seen.update(product.id for product in page)
            offset += len(page)

    async def search(self, words: str, limit: int) -> list[Product]:
        return await self._products(q=words.replace("\0", " ").strip(), limit=limit)  # PostgreSQL fails on a NUL

    async def read(self, ids: Sequence[str]) -> list[Product]:
        ids, products = list(dict.fromkeys(ids)), []
        for start in range(0, len(ids), PAGE):
            products += await self._products(id=ids[start : start + PAGE], limit=PAGE)
        return products

    async def quote(self, lines: Sequence[Line], coupons: Sequence[str], customer: Customer) -> Quote:
        async def ask(lines: Sequence[Line], coupons: Sequence[str]) -> Quote:
            cart, refused_coupons = await self._make_cart(lines, coupons)
            return quote_of(cart, lines, refused_coupons)

        return await quote_marking_refusals(ask, lines, coupons)

    async def checkout_link(self, lines: Sequence[Line], coupons: Sequence[str], customer: Customer) -> str:
        cart, _ = await self._make_cart(lines, coupons)
        return self._checkout_url.replace("{cart_id}", cart["id"])

    async def end_checkout(self, link: str) -> None:
        """Medusa cannot delete a cart, and one that has become an order is the shop's record."""
        pattern = re.escape(self._checkout_url).replace(re.escape("{cart_id}"), r"(\w+)")
        if not (match := re.fullmatch(pattern, link)):
            return
        path = f"store/carts/{match[1]}"
        try:
            cart = (await self._get(path, fields="completed_at,items.id"))["cart"]
        except RequestError as error:
            if error.status == 404:
                return
            raise
        for item in [] if cart.get("completed_at") else cart["items"]:
            await self._ask("DELETE", f"{path}/line-items/{item['id']}", None, {})

    async def find_order(self, number: str, customer: Customer) -> Order | None:
        """Orders cannot be filtered by number, only searched, and "12" also finds order 112 and 12 High Street."""
        if not self.finds_orders or not (match := ORDER_NUMBER.fullmatch(number.strip())):
            return None
        wanted, offset = int(match[1]), 0
        search = {"q": wanted, "order": "display_id", "fields": "id,display_id", "limit": PAGE}
        while found := (await self._get("admin/orders", **search, offset=offset))["orders"]:
            for order in found:
                if order["display_id"] == wanted:
                    return order_of((await self._get(f"admin/orders/{order['id']}", fields=ORDER_FIELDS))["order"])
                if order["display_id"] > wanted:
                    return None
            offset += len(found)
        return None

    async def check(self) -> list[tuple[bool, str]]:
        region = await self._find_region()
        prices = f"Prices are those of {region['name']}, in {region['currency_code'].upper()}."
        return [(True, prices), await self._check_secret()]

    async def _check_secret(self) -> tuple[bool, str]:
        if not self._has_secret:
            return True, "With a secret API key as store.secret, customers could ask where their orders are."
        if not self.finds_orders:
            return False, KEY_WITHHELD
        await self._get("admin/orders", fields="id", limit=1)
        return True, "The secret key works, so customers can ask where their orders are."

    async def close(self) -> None:
        await self._site.close()

    async def _products(self, **query: Any) -> list[Product]:
        region = await self._region()
        data = await self._get("store/products", region_id=region, fields=PRODUCT_FIELDS, order="id", **query)
        return [product_of(product) for product in data["products"]]

    async def _region(self) -> str:
        self._region_id = self._region_id or (await self._find_region())["id"]
        return self._region_id

    async def _find_region(self) -> Any:
        regions = (await self._get("store/regions", order="created_at", limit=1000))["regions"]
        if not regions:
            raise RequestError("Medusa has no region, so nothing has a price. Add one under Settings > Regions.")
        for region in regions:
            if self._region_name.casefold() in ("", region["id"].casefold(), region["name"].casefold()):
                return region
        names = ", ".join(region["name"] for region in regions)
        raise RequestError(f'Medusa has no region "{self._region_name}". Set store.region to one of: {names}.')

    async def _make_cart(self, lines: Sequence[Line], coupons: Sequence[str]) -> tuple[Any, dict[str, str]]:
        """A new cart, and its refused coupons. Lines are checked here first: Medusa's own reasons suit no customer."""
        products, quantities = await self.read([line.product for line in lines]), quantities_of(lines)
        variants = {variant.id: variant for product in products for variant in product.variants}
        for line in lines:
            if reason := _refusal(line, variants.get(line.variant), quantities[line.variant]):
                raise Refused(reason)
        items = [{"variant_id": variant, "quantity": quantity} for variant, quantity in quantities.items()]
        cart = await self._cart_unless_refused("store/carts", {"region_id": await self._region(), "items": items})
        if cart is None:  # by a rule of the shop's own, which most often concerns what was added last
            quantity, product = lines[-1].quantity, _name(lines[-1])
            raise Refused(
                Sentence("The shop cannot sell {quantity} of {product} just now.", quantity=quantity, product=product)
            )
        refused_coupons = {}
        for code in coupons:
            cart, reason = await self._add_coupon(cart, code)
            if reason:
                refused_coupons[code] = reason
        return cart, refused_coupons

    async def _add_coupon(self, cart: Any, code: str) -> tuple[Any, str]:
        """The cart, and why the code was refused. Medusa minds its case, and silently drops one that has no effect."""
        spellings = dict.fromkeys([code, code.upper()]) if code.isprintable() else {}
        path = f"store/carts/{cart['id']}/promotions"
        for spelling in spellings:
            if changed := await self._cart_unless_refused(path, {"promo_codes": [spelling]}):
                if spelling in [promotion["code"] for promotion in changed["promotions"]]:
                    return changed, ""
                return changed, Sentence(
                    '"{code}" takes nothing off this cart. If it is for delivery, enter it at checkout.', code=code
                )
        return cart, Sentence('The shop has no code "{code}".', code=code)

    async def _cart_unless_refused(self, path: str, body: Mapping[str, Any]) -> Any:
        try:
            return (await self._ask("POST", path, body, {"fields": CART_FIELDS}))["cart"]
        except RequestError as error:
            if error.status == 400:
                return None
            raise

    async def _get(self, path: str, **query: Any) -> Any:
        return await self._ask("GET", path, None, query)

    async def _ask(self, method: str, path: str, body: Any, query: Mapping[str, Any]) -> Any:
        as_admin = path.startswith("admin/")
        url = (self._site.url / path).with_query(query)
        # A second cart, or the same coupon again, does no harm.
        response = await self._site.ask(method, url, body, self._admin if as_admin else None, repeatable=True)
        if as_admin and response.status == 401:
            raise RequestError("Medusa refused store.secret. Make one under Settings > Secret API Keys.")
        if response.status == 400 and re.search(r"publishable (api )?key (is )?required", str(response.data), re.I):
            raise RequestError("Medusa refused store.key. Copy one from Settings > Publishable API Keys.")
        return data_of(response)


def _refusal(line: Line, variant: Variant | None, quantity: int) -> str:
    if variant is None:
        return no_longer_sold(_name(line))
    if variant.price is None:
        return Sentence("{product} has no price, so it cannot be bought.", product=_name(line))
    if not variant.in_stock:
        return Sentence("{product} is sold out.", product=_name(line))
    if variant.stock is not None and quantity > variant.stock:
        return Sentence("The shop has only {stock} of {product}.", stock=variant.stock, product=_name(line))
    return ""


def _name(line: Line) -> str:
    return f"{line.title} ({', '.join(line.options.values())})" if line.options else line.title
