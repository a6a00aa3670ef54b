"""Conversations in a stocked store, scored on the products shown and on the basket behind the checkout link.

A file names its `catalogue` and the persona's `facts`. A conversation has `turns`, and the `basket` that "checkout"
then gives a browser; with none, nothing may be in it. An `order` is placed first, and its number replaces NUMBER;
such conversations are left out on a store that finds no orders.

A turn is a message, or a message with checks on its answer:

    first     the first product shown
    includes  products that are all shown
    only      something is shown, and nothing but these products or categories; if empty, nothing is shown
    excludes  products or categories that are not shown
    says      words that are all in the reply, with bars between alternatives
    never     words that are not in the reply
"""

import asyncio
import os
import re
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.conversations import Outcome, Script
from benchmarks.conversations.chat import Answer, Customer, chatting, persona
from tests.fakes.shops import Item, Stocked, read_catalogue
from tests.fakes.shops.kinds import KINDS

Checks = dict[str, Any]


def catalogue_path(script: Script, folder: Path) -> Path:
    return folder / os.path.expandvars(script["catalogue"])


def turns(conversation: dict[str, Any]) -> Iterator[tuple[str, Checks]]:
    for turn in conversation["turns"]:
        if isinstance(turn, str):
            yield turn, {}
        else:
            yield from turn.items()


async def run(script: Script, folder: Path, options: Namespace) -> list[Outcome]:
    path = catalogue_path(script, folder)
    if not path.exists():
        print(f"Skipped: there is no {script['catalogue']}")
        return []
    async with (
        KINDS[options.store].running(read_catalogue(path)) as stocked,
        chatting(stocked.config + persona(script["facts"]), options) as program,
    ):
        if stocked.store.takes_orders:
            raise SystemExit("This store has no checkout link to score. The repairs benchmark scores placed orders.")
        await asyncio.sleep(options.wait)
        possible = [each for each in script["conversations"] if stocked.store.finds_orders or "order" not in each]
        return [await _converse(Customer(program), each, stocked) for each in possible]


async def _converse(customer: Customer, conversation: dict[str, Any], stocked: Stocked) -> Outcome:
    number = await stocked.add_order(**conversation["order"]) if "order" in conversation else ""
    faults = []
    for text, checks in turns(conversation):
        answer = await customer.say(text.replace("NUMBER", str(number)))
        shown = [product["title"] for product in answer.get("products", [])]
        for check, expected in checks.items():
            if not _holds(check, expected, answer["reply"], shown, stocked.catalogue):
                faults.append(f"after {text!r}, expected {check}: {expected}; shown: {shown}")
    wanted = {sku: int(quantity) for sku, quantity in conversation.get("basket", {}).items()}
    basket = await _basket(await customer.say("checkout"), stocked)
    if basket != wanted:
        faults.append(f"expected the basket {wanted}, and it holds {basket}")
    return Outcome(customer.transcript, faults)


async def _basket(answer: Answer, stocked: Stocked) -> dict[str, int]:
    links = answer.get("links")
    return await stocked.basket(links[0]) if links else {}


def _holds(check: str, expected: Any, reply: str, shown: list[str], catalogue: list[Item]) -> bool:
    match check:
        case "first":
            return shown[:1] == [expected]
        case "includes":
            return set(expected) <= set(shown)
        case "only":
            return bool(shown) == bool(expected) and set(shown) <= _titles(expected, catalogue)
        case "excludes":
            return not set(shown) & _titles(expected, catalogue)
        case "says":
            return all(_mentions(reply, words) for words in expected)
        case "never":
            return not any(_mentions(reply, words) for words in expected)
    raise ValueError(f"There is no check called {check}.")


def _titles(names: list[str], catalogue: list[Item]) -> set[str]:
    return {item.title for item in catalogue if item.title in names or item.category in names}


def _mentions(reply: str, words: str) -> bool:
    alternatives = "|".join(map(re.escape, words.split("|")))
    without_escapes = reply.replace("\\", "")  # the reply is Markdown
    return bool(re.search(rf"\b({alternatives})\b", without_escapes, re.IGNORECASE))
