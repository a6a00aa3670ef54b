"""Medusa 2: its Store API for products and carts, and its Admin API for orders."""

import re
from base64 import b64encode
from collections import Counter
from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any

from aiohttp import ClientError, ClientSession, ClientTimeout

from store_api.errors import RequestError
from store_api.shop.medusa_data import CART_FIELDS, ORDER_FIELDS, PRODUCT_FIELDS, order_of, product_of, quote_of
from store_api.shop.site import SECONDS, Site, data_of
from store_api.shop.store import Refused, Store
from store_api.shop.types import Customer, Line, Order, Product, Quote, Variant

CHECKOUT_ROUTE = "/cart/recover/{cart_id}"  # the one that Medusa's abandoned-cart tutorial adds to a storefront
KEY_HEADER = "x-publishable-api-key"
PAGE = 50
ORDER_NUMBER = re.compile(r"#?0*([0-9]{1,10})")


async def recognise(url: str) -> bool:
    """With no key, a Medusa answers by asking for one."""
    site = Site(url)
    try:
        response = await site.ask("GET", site.url / "store/regions", repeatable=False)
    finally:
        await site.close()
    return response.status == 400 and KEY_HEADER in str(response.data)


class Medusa(Store):
    def __init__(self, url: str, key: str, secret: str = "", region: str = "", checkout_url: str = "") -> None:
        self._site = Site(url, {KEY_HEADER: key})
        self._admin = {"Authorization": "Basic " + b64encode(f"{secret}:".encode()).decode()}
        self._region_name, self._region_id = region, ""
        self._checkout_url = checkout_url or url
        if "{cart_id}" not in self._checkout_url:
            self._checkout_url = self._checkout_url.rstrip("/") + CHECKOUT_ROUTE
        self.finds_orders = bool(secret)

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
        return (await self._make_cart(lines, coupons))[1]

    async def checkout_link(self, lines: Sequence[Line], coupons: Sequence[str], customer: Customer) -> str:
        cart_id, quote = await self._make_cart(lines, coupons)
        if refusals := dict.fromkeys(priced.refusal for priced in quote.lines if priced.refusal):
            raise Refused(" ".join(refusals))
        return self._checkout_url.replace("{cart_id}", cart_id)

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
        findings = []
        for check in (self._check_key, self._check_secret, self._check_storefront):
            try:
                findings.append((True, await check()))
            except RequestError as error:
                findings.append((False, str(error)))
        return list(dict.fromkeys(findings))  # a bad key fails more than one in the same words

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

    async def _make_cart(self, lines: Sequence[Line], coupons: Sequence[str]) -> tuple[str, Quote]:
        """Medusa refuses a whole cart for one line, without saying which, so the lines are checked first."""
        products = await self.read([line.product for line in lines])
        variants = {variant.id: variant for product in products for variant in product.variants}
        quantities = Counter[str]()
        for line in lines:
            quantities[line.variant] += line.quantity
        refusals = {}
        for line in lines:
            if reason := _refusal(line, variants.get(line.variant), quantities[line.variant]):
                refusals[line.variant] = reason
        cart = await self._fill({variant: count for variant, count in quantities.items() if variant not in refusals})
        held = {item["variant_id"] for item in cart["items"]}
        for line in lines:
            if line.variant not in held:
                refusals.setdefault(line.variant, f"The shop cannot sell {line.quantity} of {_name(line)} just now.")
        refused_coupons = {}
        for code in coupons:
            cart, reason = await self._add_coupon(cart, code)
            if reason:
                refused_coupons[code] = reason
        return cart["id"], quote_of(cart, lines, refusals, refused_coupons)

    async def _fill(self, quantities: Mapping[str, int]) -> Any:
        """A new cart. A shop's own rules may still refuse it: then it gets each item that is taken alone."""
        items = [{"variant_id": variant, "quantity": quantity} for variant, quantity in quantities.items()]
        empty = {"region_id": await self._region()}
        if cart := await self._cart_unless_refused("store/carts", empty | {"items": items}):
            return cart
        cart = (await self._ask("POST", "store/carts", empty, {}))["cart"]
        for item in items:
            cart = await self._cart_unless_refused(f"store/carts/{cart['id']}/line-items", item) or cart
        return cart

    async def _add_coupon(self, cart: Any, code: str) -> tuple[Any, str]:
        """The cart, and why the code was refused. Medusa minds its case, and silently drops one that has no effect."""
        spellings = dict.fromkeys([code, code.upper()]) if code.isprintable() else {}
        path = f"store/carts/{cart['id']}/promotions"
        for spelling in spellings:
            if changed := await self._cart_unless_refused(path, {"promo_codes": [spelling]}):
                if spelling in [promotion["code"] for promotion in changed["promotions"]]:
                    return changed, ""
                return changed, f'"{code}" takes nothing off this cart. If it is for delivery, enter it at checkout.'
        return cart, f'The shop has no code "{code}".'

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
        # A second cart or the same coupon again does no harm. The same item again would double it.
        repeatable = not path.endswith("/line-items")
        response = await self._site.ask(method, url, body, self._admin if as_admin else None, repeatable=repeatable)
        if as_admin and response.status == 401:
            raise RequestError("Medusa refused store.secret. Make one under Settings > Secret API Keys.")
        if response.status == 400 and re.search(r"publishable (api )?key (is )?required", str(response.data), re.I):
            raise RequestError("Medusa refused store.key. Copy one from Settings > Publishable API Keys.")
        return data_of(response)

    async def _check_key(self) -> str:
        region = await self._find_region()
        await self.search("", 1)  # this fails unless the key has exactly one sales channel
        return f"The publishable key works. Prices are those of {region['name']}, in {region['currency_code'].upper()}."

    async def _check_secret(self) -> str:
        if not self.finds_orders:
            return "With a secret API key as store.secret, customers could ask where their orders are."
        await self._get("admin/orders", fields="id", limit=1)
        return "The secret key works, so customers can ask where their orders are."

    async def _check_storefront(self) -> str:
        link = await self.checkout_link([], [], Customer(""))
        if fault := await _fault_of(link):
            raise RequestError(
                f"The checkout link, {self._checkout_url}, {fault}. Set store.checkout_url to your storefront's "
                "address, and give the storefront the route that docs/stores/medusa.md shows."
            )
        return f"The checkout link, {self._checkout_url}, answers."


async def _fault_of(link: str) -> str:
    """Open it as a browser would: a storefront may redirect to any page, and expect its cookies back."""
    try:
        async with ClientSession(timeout=ClientTimeout(SECONDS)) as browser, browser.get(link) as page:
            return "" if page.ok else f"answers {page.status}"
    except (ClientError, TimeoutError):
        return "cannot be opened"


def _refusal(line: Line, variant: Variant | None, quantity: int) -> str:
    if variant is None:
        return f"{_name(line)} is no longer sold."
    if variant.price is None:
        return f"{_name(line)} has no price, so it cannot be bought."
    if not variant.in_stock:
        return f"{_name(line)} is sold out."
    if variant.stock is not None and quantity > variant.stock:
        return f"The shop has only {variant.stock} of {_name(line)}."
    return ""


def _name(line: Line) -> str:
    return f"{line.title} ({', '.join(line.options.values())})" if line.options else line.title
