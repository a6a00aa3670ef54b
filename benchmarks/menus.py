"""Order food in one message from a plain API, say yes to the card, and see what reaches the shop.

python -m benchmarks.menus [DATA] [--group tuning] [--failures] [--model URL]

A menu is NAME.json (an OpenAPI document, synonyms and products) and NAME.jsonl (messages, each with its items).
Those in benchmarks/conversations are model-labelled. DATA (or SCOOPSIE_DATA) adds two of FoodOrdering's to the tuning
group, with orders that its authors' annotators wrote and labelled.
"""

import argparse
import asyncio
import json
import os
from pathlib import Path
from typing import Any

from benchmarks.conversations import FOLDER, GROUPS, Outcome, add_common_options, print_failures, share
from benchmarks.conversations.chat import Customer, chatting
from benchmarks.conversations.counter import Counter, lines, open_counter

VERDICTS = ("exact", "wrong card", "question", "no card or question")


def read_orders(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


async def place(order: dict[str, Any], customer: Customer, counter: Counter) -> tuple[str, Outcome]:
    answer = await customer.say(order["text"])
    if answer["pending"]:
        await customer.say("yes")
    received = counter.take_orders()
    if not answer["pending"]:
        verdict = "question" if "?" in answer["reply"] else "no card or question"
    elif list(map(lines, received)) == [lines(order)]:
        return "exact", Outcome(customer.transcript, [])
    else:
        verdict = "wrong card"
    fault = f"{verdict}; expected {order['items']}, and the shop received {received}"
    return verdict, Outcome(customer.transcript, [fault])


async def measure(group: str, options: argparse.Namespace) -> None:
    paths = sorted((FOLDER / group).glob("*.jsonl"))
    if group == "tuning" and options.data:
        paths += sorted((options.data / "menus").glob("*.jsonl"))
    for path in paths:
        if options.only not in path.stem:
            continue
        async with open_counter(path.with_suffix(".json")) as counter, chatting(counter.config, options) as program:
            results = [await place(order, Customer(program), counter) for order in read_orders(path)]
        if options.failures:
            print_failures(group, [outcome for _, outcome in results])
        verdicts = [verdict for verdict, _ in results]
        figures = [f"{verdict} {share(verdicts.count(verdict), len(verdicts))}" for verdict in VERDICTS]
        print(f"{group}, {path.stem}:", ", ".join(figures), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", nargs="?", type=Path, default=os.environ.get("SCOOPSIE_DATA"))
    add_common_options(parser)
    options = parser.parse_args()
    for group in [options.group] if options.group else GROUPS:
        asyncio.run(measure(group, options))
