"""A store that speaks the Universal Commerce Protocol, as every Shopify shop does.

It finds no orders: the protocol gives one only by an id that customers do not know, and does not say whose it is.
"""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from store_api.errors import RequestError
from store_api.shop.site import Site
from store_api.shop.store import CannotList, Refused, Store
from store_api.shop.types import Customer, Line, Product, Quote
from store_api.shop.ucp import cart
from store_api.shop.ucp.catalogue import Catalogue
from store_api.shop.ucp.profile import DISCOUNT, VERSIONS, WELL_KNOWN, agent_profile, discover, recognise
from store_api.shop.ucp.transport import Transport

__all__ = ["VERSIONS", "WELL_KNOWN", "Ucp", "agent_profile", "recognise"]

NO_ORDERS = "No key is needed. Orders are not tracked: UCP does not say whose an order is."


class Ucp(Store):
    def __init__(self, url: str, profile_url: str) -> None:
        self._site, self._profile_url = Site(url), profile_url
        self._catalogue: Catalogue | None = None

    async def pages(self) -> AsyncIterator[list[Product]]:
        is_empty = True
        async with self._asking() as catalogue:
            async for page in catalogue.pages():
                is_empty = False
                yield page
        if is_empty:  # some stores find nothing without words, and an empty index would say that nothing is sold
            raise CannotList

    async def search(self, words: str, limit: int) -> list[Product]:
        async with self._asking() as catalogue:
            return await catalogue.search(words, limit)

    async def read(self, ids: Sequence[str]) -> list[Product]:
        async with self._asking() as catalogue:
            return await catalogue.read(ids)

    async def quote(self, lines: Sequence[Line], coupons: Sequence[str], customer: Customer) -> Quote | None:
        async with self._asking() as catalogue:
            return await cart.quote(catalogue.transport, lines, coupons)

    async def checkout_link(self, lines: Sequence[Line], coupons: Sequence[str], customer: Customer) -> str:
        async with self._asking() as catalogue:
            return await cart.checkout_link(catalogue.transport, lines, coupons)

    async def check(self) -> list[tuple[bool, str]]:
        async with self._asking() as catalogue:
            with suppress(Refused):  # which also shows that the store has read our profile
                await catalogue.search("", 1)
        business = catalogue.transport.business
        speaks = f"It speaks UCP {business.version} over {business.transport.upper()}, at {business.endpoint}"
        return [(True, speaks), (True, NO_ORDERS)]

    async def close(self) -> None:
        await self._site.close()

    @asynccontextmanager
    async def _asking(self) -> AsyncIterator[Catalogue]:
        """The store's profile is read at first use, and again after its endpoint is found to have gone."""
        try:
            if not self._catalogue:
                business = await discover(self._site)
                self._catalogue = Catalogue(Transport(self._site, business, self._profile_url))
                self.takes_coupons = DISCOUNT in business.capabilities
            yield self._catalogue
        except RequestError as error:
            if error.status in (404, 410):
                self._catalogue = None
            raise
        except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
            raise RequestError("The store's answer does not follow UCP. Tell its provider.", 0, repr(error)) from error
