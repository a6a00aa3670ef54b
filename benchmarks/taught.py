"""Taught answers: python -m benchmarks.taught [DATA]

Each bot of HINT3 is taught its topics as [[answers]], and its customers' messages go through the real core. Then the
tuning shops are taught a few answers, which should take their own messages and leave the shop's alone.
"""

import argparse
import asyncio
import json
import os
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import mean
from typing import Any

import yaml

from benchmarks.shops import FOLDER, questions, read_shops, small_talk
from benchmarks.shops.routed import routed
from bot.evaluate import Case, open_examiner
from bot.language.words import phrases
from bot.settings.load import parse_settings


def as_settings(answers: list[dict[str, Any]]) -> str:
    quoted = partial(json.dumps, ensure_ascii=False)
    return "".join(
        f"[[answers]]\ntext = {quoted(each['text'])}\nquestions = {quoted(each['questions'])}\n" for each in answers
    )


async def score_bot(path: Path) -> None:
    lines = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    taught = defaultdict(list)
    for line in lines:
        if line["split"] == "train":
            taught[line["topic"]].append(line["text"])
    texts = {topic: f"This is answer {number} of {path.stem}." for number, topic in enumerate(taught)}
    config = as_settings([{"text": texts[topic], "questions": taught[topic]} for topic in taught])
    in_scope: list[bool] = []
    out_of_scope: list[bool] = []
    async with open_examiner(parse_settings(config, path.parent, {}), customer=True, with_model=False) as examiner:
        for line in lines:
            if line["split"] == "test":
                reply = (await examiner.answer(Case(text=line["text"]))).reply
                given = next((topic for topic, text in texts.items() if text in reply), None)
                (in_scope if line["topic"] else out_of_scope).append(given == line["topic"])
    print(f"{path.stem}: {len(taught)} answers")
    report(
        {"right, of all (at least 77%)": in_scope + out_of_scope, "in scope": in_scope, "out of scope": out_of_scope}
    )


async def score_shops() -> None:
    answers = yaml.safe_load((FOLDER / "answers.yaml").read_bytes())
    figures = defaultdict(list)
    for file in read_shops("tuning").values():
        async with routed(file, as_settings(answers)) as shop:
            for answer in answers:
                for text in phrases(answer["messages"]):
                    fact = (await shop.route(text)).fact
                    figures["their own messages answered"].append(bool(fact and fact.text == answer["text"]))
            for_the_shop = [text for text, label in questions(file) if label not in ("fact", "none")]
            for name, texts in {"the shop's messages taken": for_the_shop, "small talk taken": small_talk()}.items():
                facts = [(await shop.route(text)).fact for text in texts]
                figures[name] += [bool(fact and fact.taught) for fact in facts]
    print(f"tuning shops: {len(answers)} answers")
    report(figures)


def report(figures: dict[str, list[bool]]) -> None:
    for name, values in figures.items():
        print(f"  {name:32}{mean(values):7.1%}  of {len(values)}")


async def main(data: Path | None) -> None:
    for path in sorted(data.glob("hint3/*.jsonl")) if data else ():
        await score_bot(path)
    await score_shops()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=os.environ.get("SCOOPSIE_DATA"))
    asyncio.run(main(parser.parse_args().data))
