"""Conversations with a correction or a side question, scored on the one order that the shop receives.

A file names its `shop` (`demo`, or an API's file beside it) and the persona's `facts`. A conversation has `turns`, and
the `order` that should arrive, if any; `or` is another way to write the same. Unless it `settles` that order itself,
it ends with "checkout" when no card waits, and then "yes". A booking's date is days from today (`+1`), or the next
such month and day (`03-14`).
"""

from argparse import Namespace
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from benchmarks.conversations import Outcome, Script
from benchmarks.conversations.chat import Customer, Program, chatting, persona
from benchmarks.conversations.counter import Body, lines, open_counter
from store_api.demo.shop import Shop

TakeOrders = Callable[[Customer], list[Body]]


async def run(script: Script, folder: Path, options: Namespace) -> list[Outcome]:
    async with _shop(script, folder, options) as (program, take_orders):
        return [await _converse(Customer(program), each, take_orders) for each in script["conversations"]]


@asynccontextmanager
async def _shop(script: Script, folder: Path, options: Namespace) -> AsyncIterator[tuple[Program, TakeOrders]]:
    facts = persona(script["facts"])
    if script["shop"] == "demo":
        async with chatting('[store]\nkind = "demo"' + facts, options) as program:
            yield program, _demo_orders
    else:
        async with (
            open_counter(folder / script["shop"]) as counter,
            chatting(counter.config + facts, options) as program,
        ):
            yield program, lambda _: counter.take_orders()


def _demo_orders(customer: Customer) -> list[Body]:
    shop = Shop(customer.program.folder / "demo-shop.db")
    with closing(shop.books):
        return shop.orders(f"terminal:user:{customer.name}")


async def _converse(customer: Customer, conversation: dict[str, Any], take_orders: TakeOrders) -> Outcome:
    for text in conversation["turns"]:
        answer = await customer.say(text)
    expected = [conversation[key] for key in ("order", "or") if key in conversation]
    if expected and "settles" not in conversation:
        if not answer["pending"]:
            await customer.say("checkout")
        answer = await customer.say("yes")
    received, faults = take_orders(customer), []
    if not _is_right(received, expected):
        faults.append(f"expected {' or '.join(map(str, expected)) or 'no order'}, and the shop received {received}")
    if answer["pending"]:
        faults.append("a card still waits")
    return Outcome(customer.transcript, faults)


def _is_right(received: list[Body], expected: list[Body]) -> bool:
    if not expected:
        return not received
    return len(received) == 1 and _meaning(received[0]) in map(_meaning, expected)


def _meaning(order: Body) -> object:
    """What is left of an order without the differences that a shop would not mind."""
    if "items" in order:
        counts: Counter[str] = Counter()
        for line in lines(order):  # a cola and another cola are two colas
            counts[repr(line._replace(quantity=1))] += line.quantity
        return counts
    if "lines" in order:
        return sorted(map(_ice_cream, order["lines"]))
    if "room" in order:
        stay = _day(order.get("check_in", "")), _day(order.get("check_out", ""))
        return stay, order["room"], str(order.get("guests")), order.get("name", "").casefold()
    day = _day(order.get("date", ""))
    return day, order.get("time", "")[:5], str(order.get("guests")), order.get("name", "").casefold()


def _ice_cream(line: Body) -> tuple[str, int, str, list[str]]:
    return line["flavour"], int(line["scoops"]), line.get("container", "Cup"), sorted(line.get("toppings", []))


def _day(written: str) -> str:
    today = date.today()
    if written.startswith("+"):
        return str(today + timedelta(days=int(written)))
    if len(written) == len("03-14"):
        this_year = f"{today.year}-{written}"
        return this_year if this_year >= str(today) else f"{today.year + 1}-{written}"
    return written
