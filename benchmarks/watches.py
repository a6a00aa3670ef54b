"""What watches cost the store, and what a crowd's news costs other customers' answers.

python -m benchmarks.watches [--crowd 1000]
"""

import argparse
import asyncio
import statistics
import sys
import time
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import delete, update

from bot.domain.transcript import Turn
from bot.domain.watch import Awaited, Watched, is_news
from bot.storage.tables import watches
from tests.bot.dialogue.customer import indexed
from tests.chat import message
from tests.fakes.shops import woocommerce

PRODUCTS = 100
QUIET_SECONDS = 15
PAUSE_SECONDS = 0.1  # between one question and the next
POST_SECONDS = 0.1  # that the platform takes over a message
LONGEST_RELEASE_SECONDS = 600


class Platform:
    """It counts each user's news."""

    def __init__(self):
        self.told = Counter()

    def open(self, delivery):
        return Posting(self.told, delivery.incoming)


class Posting:
    def __init__(self, told, incoming):
        self._told, self._incoming = told, incoming

    async def finish(self, reply, file=None):
        await asyncio.sleep(POST_SECONDS)
        self._told[self._incoming.user.id] += is_news(self._incoming)

    def close(self):
        pass


async def wait_for(bot, products, customers):
    """In place of any earlier watches. Each customer waits for one of the products."""
    await bot.database.change(delete(watches))
    adding = []
    for number in range(customers):
        product, asked = products[number % len(products)], message(user=f"waiting-{number}")
        asked = replace(asked, place=replace(asked.place, platform="crowd"))
        adding.append(bot.storage.watches.add(Turn(number, asked, time.time()), Watched(Awaited.STOCK, product, "It")))
    await asyncio.gather(*adding)


async def one_round(bot, store):
    """The requests that it makes, and the seconds of CPU that it takes, the stand-in's included."""
    await bot.database.change(update(watches).values(looked=0))
    before, began = len(store.site.requests), time.process_time()
    await bot.watcher.look()
    return len(store.site.requests) - before, time.process_time() - began


async def delays(chat, is_over):
    """The milliseconds that each answer takes, and the most turns that were ever unfinished."""
    took, deepest = [], 0
    while not is_over():
        began = time.perf_counter()
        await chat.say("how much is the camp stove?", user="asking", operator=True)
        took.append((time.perf_counter() - began) * 1000)
        deepest = max(deepest, len(await chat.bot.journal.unfinished(chat.bot.outlets)))
        await asyncio.sleep(PAUSE_SECONDS)
    return took, deepest


def spread(took):
    p95 = statistics.quantiles(took, n=20)[-1]
    return f"median {statistics.median(took):.0f} ms, 95% within {p95:.0f} ms, longest {max(took):.0f} ms"


async def release(chat, store, product, crowd):
    """Whether each of the crowd was told once."""
    bot, told = chat.bot, chat.bot.outlets["crowd"].told
    await wait_for(bot, [product], crowd)
    watching, began = asyncio.create_task(bot.watcher.run()), time.monotonic()
    quiet, _ = await delays(chat, lambda: time.monotonic() - began > QUIET_SECONDS)
    await store.edit(product, stock_quantity=crowd)
    await bot.storage.watches.hurry([product], of_orders=False)
    began = time.monotonic()
    busy, deepest = await delays(chat, lambda: len(told) == crowd or time.monotonic() - began > LONGEST_RELEASE_SECONDS)
    watching.cancel()
    with suppress(asyncio.CancelledError):
        await watching
    print(f"Answers while {crowd:,} wait: {spread(quiet)}")
    print(f"Answers while they are told: {spread(busy)}")
    print(f"{told.total():,} messages to {len(told):,} customers in {time.monotonic() - began:.0f} s")
    print(f"At most {deepest} conversations were in the queue")
    return told.total() == len(told) == crowd


async def measure(folder, crowd):
    async with woocommerce.running([]) as store:
        sold_out = {"regular_price": "30", "manage_stock": True, "stock_quantity": 0}
        products = [await store.offer(f"Lantern {number}", **sold_out) for number in range(PRODUCTS)]
        await store.offer("Camp Stove", regular_price="30")
        async with indexed(folder, store.config) as chat:
            chat.bot.outlets["crowd"], costs = Platform(), []
            for customers in (100, 10_000):
                await wait_for(chat.bot, products, customers)
                requests, seconds = await one_round(chat.bot, store)
                costs.append(requests)
                print(
                    f"{customers:,} watches on {PRODUCTS} products: {requests} requests a round, {seconds:.2f} s of CPU"
                )
            return await release(chat, store, products[0], crowd) and costs[1] <= costs[0]


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.watches", description=__doc__)
    parser.add_argument("--crowd", type=int, default=1000)
    with TemporaryDirectory() as folder:
        if not asyncio.run(measure(Path(folder), parser.parse_args().crowd)):
            sys.exit("A target was missed.")


if __name__ == "__main__":
    main()
