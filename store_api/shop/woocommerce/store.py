"""A WooCommerce shop as a Store."""

import re
from collections.abc import AsyncIterator, Sequence
from itertools import count

from aiohttp import encode_basic_auth

from store_api.errors import RequestError
from store_api.shop.site import KEY_WITHHELD
from store_api.shop.store import Store
from store_api.shop.types import Customer, Line, Order, Product, Quote
from store_api.shop.woocommerce.api import Api
from store_api.shop.woocommerce.cart import Carts, quote_of
from store_api.shop.woocommerce.checkout import empty_session, find_cart_page, link_to_checkout
from store_api.shop.woocommerce.orders import ORDERS, find_order, read_orders
from store_api.shop.woocommerce.products import (
    MOST_A_REQUEST,
    as_products,
    behind_passwords,
    list_records,
    read_records,
)

PAGE = 50  # half of what the API allows, to spare a shop on a slow host
LONGEST_SEARCH = 200
PLURAL_ENDING = re.compile(r"(?<=\w{3})(ies|ves|es|s)$", re.IGNORECASE)
NO_DESCRIPTIONS = (
    "Descriptions are left out, since I cannot tell which products have a password. "
    "Allow /wp-json/wp/v2/product in the shop's firewall or security plugin."
)


class WooCommerce(Store):
    def __init__(self, url: str, key: str = "", secret: str = "") -> None:
        self._api = Api(url)
        self._carts = Carts(self._api)
        self._has_key = bool(key and secret)
        self.finds_orders = self._has_key and self._api.site.keeps_secrets
        # It goes only with requests for orders: with it, the Store API would sell what only the owner may see.
        self._key = {"Authorization": encode_basic_auth(key, secret)}

    async def pages(self) -> AsyncIterator[list[Product]]:
        last_id = 0
        for page in count(1):
            records = await list_records(self._api, page=page, per_page=PAGE, orderby="id", order="asc")
            # A product that is published meanwhile pushes one of the last page onto this one.
            unseen = [record for record in records if record["id"] > last_id]
            if not unseen:
                return
            last_id = max(record["id"] for record in unseen)
            yield await as_products(self._api, unseen)

    async def search(self, words: str, limit: int) -> list[Product]:
        if limit < 1:  # to the API, a page of none is the whole shop
            return []
        most = min(limit, MOST_A_REQUEST)
        # The shop looks for the very letters in its titles, so "hoodies" would miss "Hoodie".
        letters = PLURAL_ENDING.sub("", words[:LONGEST_SEARCH])
        records = await list_records(self._api, search=letters, per_page=most, orderby="popularity")
        return await as_products(self._api, records)

    async def read(self, ids: Sequence[str]) -> list[Product]:
        return await as_products(self._api, await read_records(self._api, ids))

    async def quote(self, lines: Sequence[Line], coupons: Sequence[str], customer: Customer) -> Quote:
        return quote_of(await self._carts.fill(lines, coupons), lines)

    async def checkout_link(self, lines: Sequence[Line], coupons: Sequence[str], customer: Customer) -> str:
        return await link_to_checkout(self._api, self._carts, lines, coupons)

    async def end_checkout(self, link: str) -> None:
        await empty_session(self._api, link)

    async def find_order(self, number: str, customer: Customer) -> Order | None:
        return await find_order(self._api, self._key, number, customer.email) if self.finds_orders else None

    async def read_orders(self, numbers: Sequence[str]) -> dict[str, Order]:
        return await read_orders(self._api, self._key, numbers) if self.finds_orders else {}

    async def check(self) -> list[tuple[bool, str]]:
        first = await list_records(self._api, per_page=1)
        findings = [await self._check_key()]
        if await behind_passwords(self._api, first) is None:
            findings.append((False, NO_DESCRIPTIONS))
        if await find_cart_page(self._api) is None:
            findings.append((False, "Checkout links need WooCommerce 10.0 or later. Update the plugin."))
        return findings

    async def _check_key(self) -> tuple[bool, str]:
        if not self._has_key:
            return True, "With a read-only REST key in store.key and store.secret, customers could track their orders."
        if not self.finds_orders:
            return False, KEY_WITHHELD
        try:
            await self._api.get(ORDERS, {"per_page": 1, "_fields": "id"}, self._key)
        except RequestError as error:
            if error.status not in (401, 403):
                raise
            return False, (
                "The shop refuses store.key and store.secret. They must be allowed to read orders. A REST key works "
                "only with HTTPS and pretty permalinks; otherwise give a user and an application password."
            )
        return True, "The key works: customers can track their orders."

    async def close(self) -> None:
        await self._api.site.close()
