"""Fit the router's weights on the tuning shops, and write bot/routing/weights.toml: python -m benchmarks.fit"""

import asyncio
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import bot.routing
from benchmarks.shops import Shop, questions, read_shops, small_talk
from benchmarks.shops.routed import routed
from bot.language.words import Floats
from bot.routing import Passage
from bot.tools.tool import Tool

HEADER = "# What each signal in index.py adds to the log-odds. Written by `python -m benchmarks.fit`.\n"
MODES = {"embeddings": "", "keywords": "embeddings = false"}
SHRINK = 0.03
STEPS = 15


@dataclass(frozen=True)
class Example:
    signals: Floats  # a row for each subject, and a last row of zeros for "none of them"
    right: Floats


async def examples_of(file: Shop, router: str) -> tuple[list[str], list[Example]]:
    async with routed(file, f"[router]\n{router}") as shop:
        index = shop.router.index
    examples = []
    for text, label in questions(file) + [(text, "none") for text in small_talk()]:
        signals = index.signals(index.read(text, shop.goods(text)), np.ones(len(index.subjects), np.float32))
        rows = np.array(list(signals.values())).T
        right = [_is_right(subject.thing, label) for subject in index.subjects] + [label == "none"]
        examples.append(Example(np.vstack([rows, np.zeros(len(signals))]), np.array(right, np.float32)))
    return list(signals), examples


def fit(examples: list[Example]) -> Floats:
    """A conditional logit by Newton's method. Where several answers are right, their chances add up."""
    most, size = max(len(each.right) for each in examples), examples[0].signals.shape[1]
    signals = np.array([np.pad(each.signals, ((0, most - len(each.right)), (0, 0))) for each in examples])
    right = np.array([np.pad(each.right, (0, most - len(each.right))) for each in examples])
    real = np.array([np.arange(most) < len(each.right) for each in examples])
    weights = np.zeros(size)
    for _ in range(STEPS):
        odds = np.exp(signals @ weights) * real
        chances, wanted = (each / each.sum(axis=1, keepdims=True) for each in (odds, odds * right))
        centred = (signals - chances[:, None] @ signals).reshape(-1, size)
        slope = wanted.ravel() @ centred - SHRINK * weights
        curve = centred.T @ (centred * chances.reshape(-1, 1)) + SHRINK * np.eye(size)
        weights += 0.5 * np.linalg.solve(curve, slope)
    return weights.astype(np.float32)


def _is_right(thing: Tool | Passage, label: str) -> bool:
    return label == "fact" if isinstance(thing, Passage) else thing.matches(label.split("|"))


async def main() -> None:
    text = HEADER
    for mode, setting in MODES.items():
        examples = []
        for shop in read_shops("tuning").values():
            names, more = await examples_of(shop, setting)
            examples += more
        weights = zip(names, fit(examples), strict=True)
        text += f"\n[{mode}]\n" + "".join(f'"{name}" = {weight:.2f}\n' for name, weight in weights)
    Path(bot.routing.__file__).with_name("weights.toml").write_text(text, encoding="utf-8")
    print(text)


if __name__ == "__main__":
    asyncio.run(main())
