"""Any API as a store, through a mapping of its operations and fields."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from dataclasses import asdict
from typing import Any, Protocol

from store_api.errors import NoAnswer, RequestError, Unsendable
from store_api.openapi.request import escape
from store_api.parse import parse_json
from store_api.reasons import for_a_customer
from store_api.sentence import Sentence
from store_api.shop.mapped_record import Record, evaluate
from store_api.shop.mapped_types import order_of, product_of, quote_of
from store_api.shop.mapping import Call, Mapping
from store_api.shop.refusals import quote_marking_refusals
from store_api.shop.store import Refused, Store
from store_api.shop.types import Customer, Line, Order, Product, Quote

NOT_ABOUT_THE_CART = (403, 405, 406, 415)  # statuses that are the operator's to mend
LONGEST_NUMBER = 100  # characters
READS_AT_ONCE = 4


class Operations(Protocol):
    """An API's operations, by the mapping's key for each: "products", "quote" and so on."""

    repeats_safely: bool
    knows_customers: bool

    async def send(
        self, role: str, arguments: dict[str, Any], customer: Customer | None = None, key: str = ""
    ) -> Any: ...

    def pages(self, role: str, arguments: dict[str, Any], customer: Customer | None = None) -> AsyncIterator[Any]: ...


class Mapped(Store):
    def __init__(self, mapping: Mapping, operations: Operations) -> None:
        assert mapping.products
        self._mapping, self._fields, self._operations = mapping, mapping.products, operations
        self.takes_orders, self.finds_orders = mapping.place is not None, bool(mapping.order.operation)
        self.repeats_safely, self.knows_customers = operations.repeats_safely, operations.knows_customers
        if mapping.place:
            self.takes_coupons = mapping.place.reads("coupons")
        else:
            self.takes_coupons = bool(mapping.checkout and "{coupon}" in mapping.checkout.url)

    async def pages(self) -> AsyncIterator[list[Product]]:
        seen, is_first = set[str](), True
        async for reply in self._operations.pages("products", _arguments(self._fields)):
            if is_first:
                self._check_fit(Record(reply, self._mapping))
                is_first = False
            new = {each.id: each for each in self._products(reply, self._fields.items) if each.id not in seen}
            seen.update(new)
            yield list(new.values())

    def _check_fit(self, first_page: Record) -> None:
        """A misspelt field would otherwise look like a shop that sells nothing."""
        fields, records = self._fields, first_page.records(self._fields.items)
        if not isinstance(first_page.value(fields.items), list):
            raise RequestError(f"Set store.products.items to where {fields.operation} has its list of products.")
        if records and not any(each.id(fields.id) and each.text(fields.title) for each in records):
            raise RequestError("No product has both an id and a title. Check id and title in store.products.")

    async def search(self, words: str, limit: int) -> list[Product]:
        if words.strip() and (call := self._mapping.search):
            reply = await self._operations.send("search", _arguments(call, words=words, limit=limit))
            return self._products(reply, call.items if "items" in call.model_fields_set else self._fields.items)[:limit]
        found: list[Product] = []
        async for page in self.pages():
            found += [product for product in page if _mentions(product, words)]
            if len(found) >= limit:
                break
        return found[:limit]

    async def read(self, ids: Sequence[str]) -> list[Product]:
        wanted, found = list(dict.fromkeys(ids)), dict[str, Product]()
        if call := self._mapping.read:
            for start in range(0, len(wanted), READS_AT_ONCE):
                some = await asyncio.gather(*(self._read_one(call, id) for id in wanted[start : start + READS_AT_ONCE]))
                found |= {product.id: product for products in some for product in products}
        elif wanted:
            async for page in self.pages():
                found |= {product.id: product for product in page if product.id in wanted}
                if len(found) == len(wanted):
                    break
        return [found[id] for id in wanted if id in found]

    async def _read_one(self, call: Call, id: str) -> list[Product]:
        try:
            return self._products(await self._operations.send("read", _arguments(call, id=id)), call.items)
        except RequestError as error:
            if _is_not_there(error):
                return []
            raise

    def _products(self, reply: Any, items: str) -> list[Product]:
        records = Record(reply, self._mapping).records(items)
        return [product for record in records if (product := product_of(record, self._fields))]

    async def quote(self, lines: Sequence[Line], coupons: Sequence[str], customer: Customer) -> Quote | None:
        if not (fields := self._mapping.quote):
            return None

        async def ask(lines: Sequence[Line], coupons: Sequence[str]) -> Quote:
            return quote_of(await self._send_cart("quote", lines, coupons, customer), fields, lines, coupons)

        return await quote_marking_refusals(ask, lines, coupons)

    async def checkout_link(self, lines: Sequence[Line], coupons: Sequence[str], customer: Customer) -> str:
        if not (checkout := self._mapping.checkout):
            return await super().checkout_link(lines, coupons, customer)
        if any(line.extras or line.without for line in lines):
            raise Refused(
                Sentence("This shop's checkout link cannot carry extras. Please take them off, or order on its site.")
            )
        if len(coupons) > 1:
            raise Refused(Sentence("This shop's checkout takes one coupon at a time."))
        written = checkout.separator.join(
            checkout.line.format(product=escape(each.product), variant=escape(each.variant), quantity=each.quantity)
            for each in lines
        )
        return checkout.url.format(lines=written, coupon=escape("".join(coupons)))

    async def place(self, lines: Sequence[Line], coupons: Sequence[str], customer: Customer, key: str) -> Order:
        if not (call := self._mapping.place):
            return await super().place(lines, coupons, customer, key)
        reply = await self._send_cart("place", lines, coupons, customer, key)
        try:
            return self._orders(reply, call)[0]
        except (IndexError, RequestError):  # a RequestError would say that nothing was ordered
            raise NoAnswer(
                "The store's answer names no order.", "Its reply could not be read. Check store.order."
            ) from None

    async def _send_cart(
        self, role: str, lines: Sequence[Line], coupons: Sequence[str], customer: Customer, key: str = ""
    ) -> Record:
        with_extras = {each.id: each for each in await self.read([line.product for line in lines if line.extras])}
        described = [_described(line, with_extras.get(line.product)) for line in lines]
        arguments = _arguments(self._mapping.calls[role], lines=described, coupons=list(coupons))
        try:
            return Record(await self._operations.send(role, arguments, customer, key), self._mapping)
        except RequestError as error:
            if not error.is_refusal or error.status in NOT_ABOUT_THE_CART:
                raise
            if sentence := for_a_customer(self._sentence(error.detail)) or error.reason:
                raise Refused(sentence) from None
            if error.status < 300:
                raise Refused(
                    Sentence("The shop refused this, with no reason that I can pass on."), detail=str(error)
                ) from None
            raise

    def _sentence(self, said: str) -> str:
        try:
            return Record(parse_json(said), self._mapping).text(self._mapping.refusal)
        except ValueError:
            return ""

    async def find_order(self, number: str, customer: Customer) -> Order | None:
        call, number = self._mapping.order, number.strip().removeprefix("#")
        if not (self.finds_orders and 0 < len(number) <= LONGEST_NUMBER):
            return None
        try:
            async for reply in self._operations.pages("order", _arguments(call, number=number), customer):
                for order in self._orders(Record(reply, self._mapping), call):
                    if order.number.lower() == number.lower():
                        return order
        except RequestError as error:
            is_anothers = error.status == 403 and self.knows_customers
            if not (_is_not_there(error) or is_anothers):
                raise
        return None

    async def orders_of(self, customer: Customer) -> list[Order]:
        if not (call := self._mapping.orders):
            return []
        reply = await self._operations.send("orders", _arguments(call), customer)
        return self._orders(Record(reply, self._mapping), call)

    async def check(self) -> list[tuple[bool, str]]:
        advice = []
        if not (self._mapping.place or self._mapping.checkout):
            advice.append("With [store.checkout] or [store.place], customers could check out.")
        if not self.finds_orders:
            advice.append("With [store.order], customers could ask where their orders are.")
        if not self._fields.hidden:
            advice.append("Products that say they are drafts are left out. To hide others, set store.products.hidden.")
        return [(True, each) for each in advice]

    def _orders(self, reply: Record, call: Call) -> list[Order]:
        orders = [order_of(record, self._mapping.order) for record in reply.records(call.items)]
        return [order for order in orders if order.number]


def _arguments(call: Call, **known: Any) -> dict[str, Any]:
    return {name: evaluate(expression, known) for name, expression in call.arguments.items()}


def _is_not_there(error: RequestError) -> bool:
    return isinstance(error, Unsendable) or (error.is_refusal and error.status in (200, 400, 404, 410, 422))


def _described(line: Line, product: Product | None) -> dict[str, Any]:
    """A line as a mapping's `arguments` see it."""
    kinds = {extra.name: extra.kind for extra in product.extras} if product else {}
    by_kind: dict[str, list[str]] = {}
    for name in line.extras:
        if name not in kinds:  # left out quietly, it would make another order than the one confirmed
            raise Refused(
                Sentence("Sorry, {product} with {extra} is no longer on sale.", product=line.title, extra=name)
            )
        by_kind.setdefault(kinds[name], []).append(name)
    return asdict(line) | {"extras": list(line.extras), "without": list(line.without), "extras_by_kind": by_kind}


def _mentions(product: Product, words: str) -> bool:
    text = " ".join([product.title, product.description, *product.categories]).casefold()
    return all(word in text for word in words.casefold().split())
