"""Ask the store about what customers wait for, and hand their news to the journal at a pace."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from sqlalchemy import Connection

from bot.dialogue.shopping import Shop
from bot.domain.events import Reply
from bot.domain.incoming import Incoming
from bot.domain.watch import Watched
from bot.locale import speaking
from bot.settings import Settings
from bot.shop.news import news_of_order, news_of_product
from bot.storage import Storage
from bot.storage.database import StorageError
from bot.storage.journal import Journal
from bot.storage.watches import MOST_WATCHES, Whose, end_with_news, of_user, on_platforms
from store_api.errors import RequestError
from store_api.shop.types import Customer, Order

log = logging.getLogger(__name__)
T = TypeVar("T")

TICK_SECONDS = 1
NEWS_A_TICK = 10  # on each platform, whatever the number of processes
SHARE_OF_THE_QUEUE = 0.1
PRODUCTS_A_LOOK, ORDERS_A_LOOK = 100, 20
LEASE_SECONDS = 20  # after which another process goes on, if the one that was reading has died
LOOKING, NOBODY = "looking for news", ""  # a lease, and its user


@dataclass(frozen=True)
class Watcher:
    settings: Settings
    shop: Shop
    journal: Journal
    storage: Storage
    platforms: Collection[str]  # those that this process can reply to
    wake: Callable[[Incoming], None]

    async def run(self) -> None:
        """Apart, so that a slow store holds up no news that is ready."""
        await asyncio.gather(_at_every_tick(self.look), _at_every_tick(self.release))

    async def catch_up(self, user: str) -> None:
        """For a surface that cannot speak first: queue this user's news, to go before the answer to their message."""
        with suppress(StorageError):
            if not await self.storage.watches.of(user):
                return
            with suppress(TimeoutError):
                async with asyncio.timeout(self.settings.limits.tool_seconds):
                    for of_orders in (True, False):
                        if subjects := await self._due(of_user(user), of_orders):
                            await self._look_at(of_user(user), subjects, of_orders)
            await self._queue_news(of_user(user), MOST_WATCHES)

    async def look(self) -> None:
        """Read all that is due, unless another process is reading. Orders and products take turns."""
        whose, leases = on_platforms(self.platforms), self.storage.leases
        while due := {kind: subjects for kind in (True, False) if (subjects := await self._due(whose, kind))}:
            for of_orders in due:
                if not await leases.claim(NOBODY, LOOKING, LEASE_SECONDS):
                    return
                try:
                    # Asked again, since the lease's last holder may just have read them.
                    await self._look_at(whose, await self._due(whose, of_orders), of_orders)
                finally:
                    await leases.release(NOBODY, LOOKING)

    async def release(self) -> None:
        """A platform that is slow to take its news gets no more until it has."""
        watches = self.storage.watches
        most = min(NEWS_A_TICK, max(1, int(self.settings.limits.queue_depth * SHARE_OF_THE_QUEUE)))
        for platform in list(self.platforms):
            whose = on_platforms([platform])
            if not await watches.has_news(whose):
                continue
            if await self.storage.leases.claim(NOBODY, f"news for {platform}", TICK_SECONDS):
                room = max(0, most - await watches.news_under_way(platform))
                for recipient in await self._queue_news(whose, room):
                    self.wake(recipient)

    async def _queue_news(self, whose: Whose, most: int) -> list[Incoming]:
        """A watch ends in the transaction that queues its news, so neither can happen without the other."""

        def work(connection: Connection) -> list[Incoming]:
            ended = end_with_news(connection, whose, most)
            for recipient, reply in ended:
                self.journal.queue_reply(connection, recipient, reply)
            return [recipient for recipient, _ in ended]

        return await self.journal.database.write(work)

    async def _due(self, whose: Whose, of_orders: bool) -> list[str]:
        """Rounds go by the clock, so that watches which began at different times are read together."""
        assert self.settings.store
        now, most = time.time(), ORDERS_A_LOOK if of_orders else PRODUCTS_A_LOOK
        round_began = now - now % self.settings.store.watch_seconds
        return await self.storage.watches.due(whose, round_began, most, of_orders=of_orders)

    async def _look_at(self, whose: Whose, subjects: list[str], of_orders: bool) -> None:
        awaited = await self.storage.watches.begin_look(whose, subjects, of_orders=of_orders)
        try:
            await (self._read_orders(awaited) if of_orders else self._read_products(awaited))
        except RequestError as error:
            log.warning("Watched products could not be read, and wait for the next round. %s", error)

    async def _read_products(self, awaited: list[Watched]) -> None:
        asked_at = time.time()
        read = await self.shop.store.read(sorted({each.subject for each in awaited})) if awaited else []
        products = {product.id: product for product in read}
        news = {each: _worded(news_of_product, each, products.get(each.subject)) for each in awaited}
        changed = {each.subject for each, reply in news.items() if reply}
        await self.shop.catalogue.note([products[id] for id in changed], asked_at)  # or Add could say "sold out"
        await self.storage.watches.record(news, asked_at)

    async def _read_orders(self, awaited: list[Watched]) -> None:
        store, asked_at = self.shop.store, time.time()
        orders: dict[str, Order | None] = {}
        with suppress(RequestError):  # each is then asked for by itself
            orders |= await store.read_orders(sorted({each.subject for each in awaited}))
        for watched in awaited:
            assert watched.asker
            customer = Customer(watched.asker.id, watched.asker.name, watched.asker.email)
            try:
                if store.knows_customers or watched.subject not in orders:
                    orders[watched.subject] = await store.find_order(watched.subject, customer)
            except RequestError as error:
                log.warning("A watched order could not be read, and waits for the next round. %s", error)
                continue
            if news := _worded(news_of_order, watched, orders[watched.subject]):
                await self.storage.watches.record({watched: news}, asked_at)


def _worded(news_of: Callable[[Watched, T], Reply | None], watched: Watched, found: T | None) -> Reply | None:
    with speaking(watched.locale):
        return news_of(watched, found) if found else None


async def _at_every_tick(work: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await work()
        except Exception as error:  # whatever a store's data does, later rounds must still run
            log.warning("Watches must wait: %s", error, exc_info=not isinstance(error, StorageError))
        await asyncio.sleep(TICK_SECONDS)
