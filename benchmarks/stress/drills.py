"""Drills: one customer asks in a channel of a quiet bot, which dies at the very moment that a guard is there for."""

import asyncio
import signal
from contextlib import contextmanager
from dataclasses import dataclass

from benchmarks.stress.kills import aiming, death_among, restart

THAWED_SECONDS = 3  # for a worker that was frozen to do its worst


@dataclass(frozen=True)
class Drill:
    platform: str
    asks: tuple[str, ...]  # in order; the kill is aimed at the first that brings the moment about
    moment: str = ""
    long_outage: bool = False
    hurried: bool = False  # the customer presses Confirm twice
    history: bool = True  # whether Discord lets the bot read the channel's
    retries: bool = True  # whether Slack sends an event again
    freeze: bool = False  # the workers are not killed, but stand still until another has taken over


DRILLS = {
    "discord-private": Drill("discord", ("my orders", "quick", "memories", "order")),
    "slack-private": Drill("slack", ("my orders", "quick", "memories", "order")),
    "write": Drill("discord", ("vote",), "store"),
    "keyed-write": Drill("slack", ("order",), "store"),
    "double-press": Drill("slack", ("vote",), hurried=True),
    "checkout": Drill("discord", ("add", "checkout", "cart"), "store"),
    "cart-stored": Drill("slack", ("add", "change", "checkout", "cart"), "after carts"),
    "cart-not-stored": Drill("discord", ("add", "cart", "remove"), "before carts"),
    "discord-post": Drill("discord", ("quick",), "discord", long_outage=True),
    "discord-post-no-history": Drill("discord", ("quick",), "discord", history=False),
    "slack-post": Drill("slack", ("quick",), "slack"),
    "slack-stored": Drill("slack", ("quick",), "after turns"),
    "slack-not-stored": Drill("slack", ("command",), "before turns"),
    "slack-no-retry": Drill("slack", ("quick",), "before turns", retries=False),
    "discord-not-stored": Drill("discord", ("quick",), "before turns"),
    "news-not-queued": Drill("discord", ("watch",), "before turns"),
    "news-queued": Drill("slack", ("watch",), "after turns"),
    "discord-news": Drill("discord", ("watch",), "discord", long_outage=True),
    "slack-news": Drill("slack", ("watch",), "slack"),
    "frozen-worker": Drill("slack", ("quick",), "model", freeze=True),
}


class Missed(Exception):
    """The moment never came, so the drill proved nothing."""


def can_run(drill, options):
    needs_an_order = drill.moment == "store" and "checkout" in drill.asks
    return (options.postgres or not drill.freeze) and (options.checkout == "order" or not needs_an_order)


async def run_drill(stage, drill, seconds):
    customer = next(each for each in stage.customers if each.platform.name == drill.platform)

    async def ask():
        for name in drill.asks:
            await customer.visit(customer.checkout if name == "checkout" else name, customer.channel, drill.hurried)

    with _conditions(stage, drill, customer.channel):
        asking = asyncio.create_task(ask())  # it begins only once the aim is taken
        if drill.freeze:
            await _freeze(stage, drill, asking)
        elif drill.moment:
            while "watch" in drill.asks and not (asking.done() or _has_just_shipped(stage)):
                await asyncio.sleep(0.01)  # the kill is for the news, and not for the request
            await _kill(stage, drill, seconds)
        await asking
        await stage.settled()
    stage.tally["drills"] += 1


def _has_just_shipped(stage):
    ask = stage.ledger.asks[-1]
    return ask.shipped and not ask.answered


async def _kill(stage, drill, seconds):
    with aiming(stage, drill.moment, stage.processes):
        if not await death_among(stage.processes, seconds):
            raise Missed(drill.moment)
    await restart(stage, stage.processes, drill.long_outage)
    await stage.ready()


async def _freeze(stage, drill, asking):
    workers, frozen = stage.processes[1:], asyncio.Event()

    def freeze(where):
        if where == drill.moment and not frozen.is_set():
            for worker in workers:
                worker.send(signal.SIGSTOP)
            frozen.set()

    stage.ledger.on_landing = freeze
    relief = stage.new_process("worker", "relief")
    waiting = asyncio.create_task(frozen.wait())
    await asyncio.wait([waiting, asking], return_when=asyncio.FIRST_COMPLETED)
    if not frozen.is_set():
        raise Missed(drill.moment)
    await relief.start()
    await asking
    await stage.settled()
    await relief.stop()
    for worker in workers:
        worker.send(signal.SIGCONT)
    await asyncio.sleep(THAWED_SECONDS)


@contextmanager
def _conditions(stage, drill, channel):
    """Where two guards cover the same moment, leave one of them alone with it."""
    discord, slack = stage.discord.fake, stage.slack.fake
    retry_delays = slack.retry_delays
    if not drill.history:
        discord.denied[channel].add("history")
    if not drill.retries:
        slack.retry_delays = []
    yield
    discord.denied.pop(channel, None)
    slack.retry_delays = retry_delays
