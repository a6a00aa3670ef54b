"""Each measure of one bot."""

import asyncio
import re
import time
from contextlib import AsyncExitStack
from dataclasses import replace
from html import unescape
from random import Random
from statistics import median

from benchmarks.compare.script import CART, CHAT, LINK, QUESTIONS, VISIT
from benchmarks.compare.stage import US, plain_api, stage_with, staged, store
from bot.domain.transcript import compact
from tests.fakes.discord import fake_discord

MODEL_SECONDS = 0.6
WARM_UP = 5  # customers
OPENINGS = {plain_api: QUESTIONS[0], store: VISIT[0]}


async def questions(name):
    """One customer at a time, each with a first question for the plain API."""
    async with staged(name, plain_api, MODEL_SECONDS) as bot:
        await bot.ask(QUESTIONS[0], "UWARM")
        size = _without_data(bot.model.requests[0])
        bot.model.requests.clear()
        waits = [(await bot.ask(question, f"U{n}")).seconds for n, question in enumerate(QUESTIONS)]
        return {
            "wait": median(waits) * 1000,
            "calls": len(bot.model.requests) / len(waits),
            "tokens": sum(request.tokens for request in bot.model.requests) / len(waits),
            "bytes": size,
        }


async def visit(name):
    """One customer's visit to the store."""
    async with staged(name, store, MODEL_SECONDS) as bot:
        await _shop(bot, "UWARM", VISIT)
        bot.model.requests.clear()
        exchanges = await _shop(bot, "U1", VISIT)
        requests = list(bot.model.requests)
        await bot.ask(CHAT, "U2")  # the visit's own first request may already hold some history
        return {
            "wait": sum(each.seconds for each in exchanges) * 1000,
            "calls": len(requests),
            "tokens": sum(request.tokens for request in requests),
            "bytes": _without_data(bot.model.requests[len(requests)]),
        }


async def crowds(names, kind, users, repeats):
    """Each bot's median figures. They take turns, so that noise falls on all."""
    runs = {name: [] for name in names}
    for _ in range(repeats):
        for name in names:
            runs[name].append(await crowd(name, kind, users))
    return [{measure: median(run[measure] for run in own) for measure in own[0]} for own in runs.values()]


async def crowd(name, kind, users):
    """Many customers at once, each in a thread: on a visit to the store, or with the questions for the plain API."""
    async with staged(name, kind, MODEL_SECONDS) as bot:
        await _all_at_once(bot, kind, range(users, users + WARM_UP))
        cpu, disk = await bot.settled_cpu(), bot.disk()
        turns = await _all_at_once(bot, kind, range(users))
        return {
            "cpu": (await bot.settled_cpu() - cpu) / turns * 1000,
            "disk": (bot.disk() - disk) / turns / 1000,
            "memory": bot.process.memory_info().rss / 1e6,
        }


async def memory(users):
    """Scoopsie's resident MB, after as many visits on Discord as on Slack."""
    async with (
        fake_discord(limits=False) as discord,
        staged(US, store, MODEL_SECONDS, config=discord.config, environment=discord.environment) as bot,
    ):
        await _all_at_once(bot, store, range(users))
        await discord.ready()
        for message in VISIT:
            sent = [discord.dm(message.text, f"user{n}") for n in range(users)]
            for each in sent:
                await discord.until(lambda each=each: _is_answered(discord, each), seconds=180)
        return bot.process.memory_info().rss / 1e6


async def starts(bots, repeats):
    """From starting a process to its first answer, with a model that takes no time. `bots` has names and shops."""
    seconds = {each: [] for each in bots}
    async with AsyncExitStack() as stack:
        stages = [await stack.enter_async_context(stage_with(kind)) for _, kind in bots]
        for _ in range(repeats + 1):
            for (name, kind), stage in zip(bots, stages, strict=True):  # they take turns, so noise falls on all
                async with stage.start(name, 0) as bot:
                    await bot.ask(OPENINGS[kind], "U1")
                    seconds[name, kind].append(time.monotonic() - bot.started)
    return [median(each[1:]) for each in seconds.values()]  # the first start warms the caches


def _is_answered(discord, message):
    last = [*discord.channels[message.channel].messages.values()][-1]
    return last is not message and last.buttons


def _without_data(request):
    fetched = "".join(re.findall(r"<data .*?</data>\n", request.question, re.DOTALL))
    return request.size - len(compact(fetched).encode()) + len('""')


async def _all_at_once(bot, kind, customers):
    """Return the number of turns."""

    def customer(number):
        if kind is store:
            return _shop(bot, f"U{number}", _as_typed_by(number, VISIT))
        first = number % len(QUESTIONS)
        return _converse(bot, f"U{number}", _as_typed_by(number, QUESTIONS[first:] + QUESTIONS[:first]))

    return sum(map(len, await asyncio.gather(*map(customer, customers))))


def _as_typed_by(customer, messages):
    """With their own capitals, or a bot that remembers texts would do a crowd's work only once."""
    random = Random(customer)

    def typed(text):
        return " ".join(random.choice([word.lower(), word.capitalize(), word.upper()]) for word in text.split())

    return [replace(message, text=typed(message.text)) for message in messages]


async def _shop(bot, user, messages):
    exchanges = await _converse(bot, user, messages)
    basket = await bot.shop.basket(unescape(LINK.search(exchanges[-1].reply)[0]))
    if basket != CART:
        raise SystemExit(f"The visit ended with {basket} in the cart, and not {CART}.")
    return exchanges


async def _converse(bot, user, messages):
    exchanges = [await bot.ask(messages[0], user)]
    return exchanges + [await bot.ask(message, user, exchanges[0].asked.ts) for message in messages[1:]]
