"""Many conversations, many messages, and a large database: `scoopsie serve` on a loopback Slack, shop and model."""

import asyncio
from argparse import ArgumentParser
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.compare.script import QUESTIONS
from benchmarks.compare.stage import US, plain_api, staged
from benchmarks.fill import fill
from bot.storage.database import Database

NO_BUDGET = "[limits]\ntokens_per_day = 1_000_000_000_000\n"
TURNS_A_USER = 5
AT_ONCE = 40


def faults(bot):
    return [line for line in (bot.folder / "log").read_text().splitlines() if " info " not in line]


async def crowd(conversations):
    """The model takes so long that every conversation is under way before the first is answered."""
    async with staged(
        US, plain_api, conversations / 50, config=f"[limits]\nmodel_calls_at_once = {conversations}\n"
    ) as bot:
        await bot.slack.connected()
        answers = await asyncio.gather(*(bot.ask(QUESTIONS[n % len(QUESTIONS)], f"U{n}") for n in range(conversations)))
        await bot.slack.acknowledged()
        twice = sum(len(bot.slack.replies(each.asked)) > 1 for each in answers)
        print(
            f"{bot.model.most_active:,} conversations in flight at once: {len(answers):,} answered, {twice} twice, "
            f"{len(faults(bot))} warnings or errors, {bot.process.memory_info().rss / 1e6:.0f} MB (target: no error)"
        )
        print(*faults(bot)[:5], sep="\n", end="")


async def memory(messages):
    async with staged(US, plain_api, 0, config=NO_BUDGET) as bot:
        users, sizes = count(), []

        async def customers(until):
            while (user := next(users)) * TURNS_A_USER < until:
                for question in QUESTIONS[:TURNS_A_USER]:
                    await bot.ask(question, f"U{user}")
                for record in (bot.model.requests, bot.slack.calls):
                    record.clear()

        for tenth in range(1, 11):
            await asyncio.gather(*(customers(messages * tenth // 10) for _ in range(AT_ONCE)))
            users = count(messages * tenth // 10 // TURNS_A_USER)
            sizes.append(bot.process.memory_info().rss / 1e6)
        print(
            f"Memory at message {messages // 10:,}: {sizes[0]:.0f} MB; at {messages:,}: {sizes[-1]:.0f} MB, "
            f"{sizes[-1] / sizes[0] - 1:+.1%} (target: within 10%); {len(faults(bot))} warnings or errors"
        )


async def large_database(stored, turns):
    """The two bots take turns, so that noise falls on both."""
    with TemporaryDirectory() as folder:
        database = Database("sqlite:///bot.db", Path(folder))
        fill(database, stored)
        await database.close()
        async with (
            staged(US, plain_api, 0, config=NO_BUDGET) as empty,
            staged(US, plain_api, 0, Path(folder), config=NO_BUDGET) as full,
        ):
            seconds = [[], []]
            for number in range(turns):
                for bot, waits in zip((empty, full), seconds, strict=True):
                    exchange = await bot.ask(QUESTIONS[number % len(QUESTIONS)], f"U{number // TURNS_A_USER}")
                    waits.append(exchange.seconds)
                    await asyncio.sleep(0.005)
    small, large = (median(waits[turns // 10 :]) * 1000 for waits in seconds)
    print(
        f"A turn: {small:.1f} ms when empty, {large:.1f} ms on {stored:,} messages, {large / small:.2f}x (target: 1.2x)"
    )


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__, epilog="A size of 0 skips its measure.")
    parser.add_argument("--conversations", type=int, default=1000)
    parser.add_argument("--messages", type=int, default=10_000)
    parser.add_argument("--stored", type=int, default=1_000_000)
    sizes = parser.parse_args()
    if sizes.conversations:
        asyncio.run(crowd(sizes.conversations))
    if sizes.stored:
        asyncio.run(large_database(sizes.stored, turns=500))
    if sizes.messages:
        asyncio.run(memory(sizes.messages))
