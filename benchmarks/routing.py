"""Direct answers and prefetching, on invented shops: python -m benchmarks.routing [DATA]

The router's weights and phrasings were fitted on the tuning shops, whose failures `--failures` lists. The held-out
shops are only scored. DATA (or SCOOPSIE_DATA) adds crowd-written small talk, order questions and coffee orders.
"""

import argparse
import asyncio
import json
import os
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean, median

from benchmarks.shops import Shop, questions, read_shops, running, small_talk
from bot.evaluate import Case, Examiner, open_examiner
from bot.routing.router import can_prefetch

Figures = defaultdict[str, list[float]]
TARGETS = {
    "right operation": "at least 80%",
    "wrong operation": "at most 5%",
    "small talk sent to the shop": "at most 3%",
    "data prefetched": "at least 90%",
    "reads a prompt": "at most 2.5",
}


async def ask_questions(examiner: Examiner, shop: Shop, figures: Figures, failures: list[str]) -> None:
    fetchable = {tool.label for tool in examiner.bot.catalogue if can_prefetch(tool)}
    for text, label in questions(shop):
        case = Case(text=text, operations=() if label in ("fact", "none") else (label,))
        answered, routed = await examiner.answer(case), await examiner.route(case)
        figures["ms to route"].append(routed.ms)
        right = not answered.faults
        if label == "fact":
            right = right and bool((await examiner.bot.router.route(examiner.conversation(text))).fact)
            figures["facts quoted"].append(right)
        elif label == "none":
            figures["unanswerable sent to an operation"].append(not right)
        else:
            figures["right operation"].append(right)
            figures["wrong operation"].append(not right and bool(answered.used))
            figures["reads a prompt"].append(len(routed.prefetched))
        if reads := fetchable & {each.strip() for each in label.split("|")}:
            figures["data prefetched"].append(not reads.isdisjoint(routed.prefetched))
        failures += [] if right else [f"{text!r}: {label}, not {answered.used}"]


async def chat(examiner: Examiner, texts: list[str], figures: Figures, failures: list[str], whose: str = "") -> None:
    operations = {tool.label for tool in examiner.bot.catalogue if tool.operation}
    for text in texts:
        case = Case(text=text, operations=())
        sent = operations.intersection((await examiner.answer(case)).used)
        figures[f"{whose}small talk sent to the shop"].append(bool(sent))
        figures[f"{whose}small talk with a prefetch"].append(bool((await examiner.route(case)).prefetched))
        failures += [f"{text!r}: chat, not {sent}"] if sent and not whose else []


async def ask_the_crowd(examiner: Examiner, shop: Shop, data: Path, most: int, figures: Figures) -> None:
    def lines(name: str) -> list[dict[str, str]]:
        return [json.loads(line) for line in (data / "messages" / name).read_text(encoding="utf-8").splitlines()]

    def spread(texts: list[str]) -> list[str]:
        return texts[:: max(len(texts) // most, 1)]

    clinc, labels = lines("clinc150.jsonl"), shop.get("crowd", {})
    idle = [each["text"] for each in clinc if each["intent"] not in ("order_status", "weather")]
    await chat(examiner, spread(idle), figures, [], "crowd: ")
    asked = {
        "order status": [each["text"] for each in clinc if each["intent"] == "order_status"],
        "coffee": spread([each["text"] for each in lines("coffee-orders.jsonl")]),
    }
    for kind, label in labels.items():
        verdicts = [await examiner.answer(Case(text=text, operations=(label,))) for text in asked[kind]]
        figures[f"crowd: {kind} sent to {'an order' if kind == 'coffee' else 'its operation'}"] += [
            not each.faults for each in verdicts
        ]


async def main(options: argparse.Namespace) -> None:
    for group in options.groups:
        figures: Figures = defaultdict(list)
        failures: list[str] = []
        shops = read_shops(group)
        for shop in shops.values():
            router = f"[router]\nembeddings = {str(not options.keywords).lower()}"
            async with running(shop, router) as settings, open_examiner(settings, customer=True) as examiner:
                await ask_questions(examiner, shop, figures, failures)
                await chat(examiner, small_talk()[: options.chat], figures, failures)
                if options.data:
                    await ask_the_crowd(examiner, shop, options.data, options.chat, figures)
        print(f"\n{len(shops)} {group} shops")
        for name, values in sorted(figures.items(), key=lambda pair: (pair[0] not in TARGETS, pair[0])):
            figure = {"ms to route": f"{median(values):.2f}", "reads a prompt": f"{mean(values):.2f}"}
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
