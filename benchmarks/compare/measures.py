"""Each measure of one bot."""

import asyncio
import re
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.compare.script import END, QUESTIONS
from benchmarks.compare.stage import US, staged
from bot.domain.transcript import compact
from tests.fakes.discord import fake_discord

MODEL_SECONDS = 0.6


async def alone(name, repeats):
    """One customer at a time, each with a first question."""
    async with staged(name, MODEL_SECONDS) as bot:
        await bot.ask(QUESTIONS[0], "UWARM")
        first = bot.model.requests[0]
        fetched = "".join(re.findall(r"<data .*?</data>\n", first.question, re.DOTALL))
        bot.model.requests.clear()
        waits = [(await bot.ask(question, f"U{n}"))[1] for n, question in enumerate(QUESTIONS * repeats)]
        return {
            "wait": median(waits) * 1000,
            "calls": len(bot.model.requests) / len(waits),
            "tokens": sum(request.tokens for request in bot.model.requests) / len(waits),
            "bytes": first.size - len(compact(fetched).encode()) + len('""'),
        }


async def crowd(name, users, turns):
    """Many customers at once, each in a thread of several turns."""
    async with staged(name, MODEL_SECONDS) as bot:
        await _converse(bot, "UWARM", users=5, turns=2)
        cpu, disk = await bot.settled_cpu(), bot.disk()
        await _converse(bot, "U", users, turns)
        return {
            "cpu": (await bot.settled_cpu() - cpu) / (users * turns) * 1000,
            "disk": (bot.disk() - disk) / (users * turns) / 1000,
            "memory": bot.process.memory_info().rss / 1e6,
        }


async def memory(users, turns):
    """Scoopsie's resident MB, after as many customers on Discord as on Slack."""
    async with (
        fake_discord(limits=False) as discord,
        staged(US, MODEL_SECONDS, config=discord.config, environment=discord.environment) as bot,
    ):
        await _converse(bot, "U", users, turns)
        await discord.ready()
        channels = [discord.channel() for _ in range(users)]
        for turn in range(turns):
            sent = [
                discord.say(QUESTIONS[turn % len(QUESTIONS)].text, user=f"user{n}", channel=channel)
                for n, channel in enumerate(channels)
            ]
            for message in sent:
                await discord.reply(message, containing=END, seconds=180)
        return bot.process.memory_info().rss / 1e6


async def starts(names, repeats):
    """From starting the process to its first answer, with a model that takes no time. The bots take turns."""
    seconds = {name: [] for name in names}
    with TemporaryDirectory() as root:
        for _ in range(repeats + 1):
            for number, name in enumerate(names):
                (folder := Path(root, str(number))).mkdir(exist_ok=True)
                async with staged(name, 0, folder) as bot:
                    await bot.ask(QUESTIONS[0], "U1")
                    seconds[name].append(time.monotonic() - bot.started)
    return {name: median(each[1:]) for name, each in seconds.items()}  # the first start warms the caches


async def _converse(bot, prefix, users, turns):
    async def customer(number):
        thread = ""
        for turn in range(turns):
            asked, _ = await bot.ask(QUESTIONS[(number + turn) % len(QUESTIONS)], f"{prefix}{number}", thread)
            thread = thread or asked.ts

    await asyncio.gather(*map(customer, range(users)))
