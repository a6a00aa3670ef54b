"""The router alone, on invented shops: python -m benchmarks.routing [DATA]

The router's weights and phrasings were fitted on the tuning shops, whose failures `--failures` lists. The held-out
shops are only scored. DATA (or SCOOPSIE_DATA) adds crowd-written small talk, order questions and food orders.
"""

import argparse
import asyncio
import json
import os
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean, median

from benchmarks.shops import questions, read_shops, small_talk
from benchmarks.shops.routed import Routed, routed
from bot.routing.router import can_prefetch

Figures = defaultdict[str, list[float]]
TARGETS = {
    "right operation": "at least 80%",
    "wrong operation": "at most 5%",
    "small talk sent to the shop": "at most 3%",
    "data prefetched": "at least 90%",
    "reads a prompt": "at most 2.5",
}


async def ask_questions(shop: Routed, figures: Figures, failures: list[str]) -> None:
    fetchable = {tool.label for tool in shop.tools if can_prefetch(tool)}
    for text, label in questions(shop.file):
        started = time.thread_time()
        route = await shop.route(text)
        figures["ms of CPU to route"].append((time.thread_time() - started) * 1000)
        if label == "fact":
            right = bool(route.fact)
            figures["facts quoted"].append(right)
        elif label == "none":
            right = not route.tool
            figures["unanswerable sent to an operation"].append(not right)
        else:
            right = bool(route.tool and route.tool.matches(label.split("|")))
            figures["right operation"].append(right)
            figures["wrong operation"].append(bool(route.tool) and not right)
            figures["reads a prompt"].append(len(route.prefetch))
        if reads := fetchable & {each.strip() for each in label.split("|")}:
            figures["data prefetched"].append(any(tool.label in reads for tool in route.prefetch))
        if not right:
            got = route.tool.label if route.tool else "fact" if route.fact else route.chat or "choices"
            failures.append(f"{text!r} ({route.intent}): {label}, not {got}")


async def chat(shop: Routed, texts: list[str], figures: Figures, failures: list[str], whose: str = "") -> None:
    for text in texts:
        route = await shop.route(text)
        sent = bool(route.tool and (route.tool.operation or route.tool.serves))
        figures[f"{whose}small talk sent to the shop"].append(sent)
        figures[f"{whose}small talk with a prefetch"].append(bool(route.prefetch))
        if sent and not whose:
            failures.append(f"{text!r} ({route.intent}): chat, not the shop")


async def ask_the_crowd(shop: Routed, data: Path, most: int, figures: Figures) -> None:
    def lines(name: str) -> list[dict[str, str]]:
        return [json.loads(line) for line in (data / "messages" / name).read_text(encoding="utf-8").splitlines()]

    def spread(texts: list[str]) -> list[str]:
        return texts[:: max(len(texts) // most, 1)]

    clinc = lines("clinc150.jsonl")
    idle = [each["text"] for each in clinc if each["intent"] not in ("order_status", "weather")]
    await chat(shop, spread(idle), figures, [], "crowd: ")
    asked = {
        "order status": [each["text"] for each in clinc if each["intent"] == "order_status"],
        "coffee": spread([each["text"] for each in lines("coffee-orders.jsonl")]),
    }
    for kind, label in shop.file.get("crowd", {}).items():
        for text in asked[kind]:
            tool = (await shop.route(text)).tool
            figures[f"crowd: {kind} sent to its operation"].append(bool(tool and tool.matches(label.split("|"))))


async def main(options: argparse.Namespace) -> None:
    for group in options.groups:
        figures: Figures = defaultdict(list)
        failures: list[str] = []
        files = read_shops(group)
        for file in files.values():
            async with routed(file, f"[router]\nembeddings = {str(not options.keywords).lower()}") as shop:
                await ask_questions(shop, figures, failures)
                await chat(shop, small_talk()[: options.chat], figures, failures)
                if options.data:
                    await ask_the_crowd(shop, options.data, options.chat, figures)
        print(f"\n{len(files)} {group} shops")
        for name, values in sorted(figures.items(), key=lambda pair: (pair[0] not in TARGETS, pair[0])):
            figure = {"ms of CPU to route": f"{median(values):.2f}", "reads a prompt": f"{mean(values):.2f}"}
            print(
                f"  {name:46}{figure.get(name, f'{mean(values):.1%}'):>7}  of {len(values):<5} {TARGETS.get(name, '')}"
            )
        if options.failures and group == "tuning":
            print(*Counter(failures), sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=os.environ.get("SCOOPSIE_DATA"))
    parser.add_argument("--groups", nargs="+", choices=["tuning", "held-out"], default=["tuning", "held-out"])
    parser.add_argument("--chat", type=int, default=400, help="about how many messages of each further kind, a shop")
    parser.add_argument("--keywords", action="store_true", help="without the embedding model")
    parser.add_argument("--failures", action="store_true")
    asyncio.run(main(parser.parse_args()))
