"""What every kind of store can be asked."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Sequence

from store_api.errors import RequestError
from store_api.sentence import Sentence
from store_api.shop.types import Customer, Line, Order, Product, Quote


class Refused(RequestError):
    """The store works, and will not do this. The message is a sentence fit for a customer."""


class CannotList(Exception):
    """The store can only be searched."""


class Store(ABC):
    """A shop as its customers may see it: no method ever returns a hidden, draft or private product.

    Any method may raise RequestError. Unless it is a Refused, the store is at fault or out of reach: its message is
    then for the operator, and names the fix.
    """

    takes_orders = False  # checkout is `place`, after a confirmation; otherwise it is `checkout_link`
    repeats_safely = False  # `place` makes one order for a key, however often it is sent
    takes_coupons = True
    finds_orders = False  # `find_order` works
    knows_customers = False  # `find_order` and `orders_of` give only the asker's own, so no email is needed
    checkout_advice = "Check that the shop's checkout works in a browser."  # for a link that does not open

    @abstractmethod
    def pages(self) -> AsyncIterator[list[Product]]:
        """The whole catalogue, each product once. Nothing is fetched ahead, so the caller sets the pace."""

    @abstractmethod
    async def search(self, words: str, limit: int) -> list[Product]:
        """The store's own search, best first. With no words, its first products."""

    @abstractmethod
    async def read(self, ids: Sequence[str]) -> list[Product]:
        """These products as they are now, in few requests. One that is gone or hidden is left out."""

    async def quote(self, lines: Sequence[Line], coupons: Sequence[str], customer: Customer) -> Quote | None:
        """None if the store prices no carts. A line or a coupon that it refuses is marked, and raises nothing."""
        return None

    async def checkout_link(self, lines: Sequence[Line], coupons: Sequence[str], customer: Customer) -> str:
        """An address that gives a browser the store's checkout, with exactly these lines."""
        raise Refused(Sentence("This shop has no checkout that I can link to."))

    async def end_checkout(self, link: str) -> None:  # noqa: B027
        """Empty the cart behind a link of `checkout_link`'s, where the store allows. Any other link is ignored."""

    async def place(self, lines: Sequence[Line], coupons: Sequence[str], customer: Customer, key: str) -> Order:
        """Raises NoAnswer if the order may have been placed."""
        raise Refused(Sentence("This shop takes orders only on its own site."))

    async def find_order(self, number: str, customer: Customer) -> Order | None:
        """`number` is the customer's own text. Unless the store `knows_customers`, the caller checks the owner."""
        return None

    async def read_orders(self, numbers: Sequence[str]) -> dict[str, Order]:
        """By number, those that one request can fetch. Any other takes `find_order`. The caller checks the owner."""
        return {}

    async def orders_of(self, customer: Customer) -> list[Order]:
        """The latest first. Only for a store that `knows_customers`."""
        return []

    async def check(self) -> list[tuple[bool, str]]:
        """For `scoopsie doctor`, what is particular to this kind: whether its key works, or what one would add."""
        return []

    async def close(self) -> None:  # noqa: B027
        pass
