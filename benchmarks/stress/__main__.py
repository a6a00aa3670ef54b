"""python -m benchmarks.stress [--rounds 200] [--seed 1] [--postgres URL]

Each round ends in one `kill -9`. The seed fixes the plan of kills and each customer's choices, though not the timing.
"""

import asyncio
import json
import shutil
import sys
import time
from argparse import ArgumentParser
from collections import Counter, deque
from contextlib import AsyncExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from uuid import uuid4

from aiohttp import web
from sqlalchemy import NullPool, create_engine, make_url

from benchmarks.stress.customers import Customer, OnDiscord, OnSlack
from benchmarks.stress.ledger import Ledger
from benchmarks.stress.processes import Process
from bot.storage.database import locate
from bot.storage.tables import UNFINISHED
from bot.turn.advance import MOST_RUNS
from tests.fakes.discord import fake_discord
from tests.fakes.kites import document
from tests.fakes.model import scripted_model
from tests.fakes.server import serving
from tests.fakes.slack import fake_slack

CONFIG = """
database.url = "{database}"
web.port = 0
router.embeddings = false
limits.messages_per_minute = 10_000
limits.user_tokens_per_day = 50_000_000

[apis.kites]
spec = "kites.json"
base_url = "{store}"
public = ["myOrders", "order", "vote"]
bind.customer = "{{user.id}}"
"""
MOMENTS = {"start-up": 1, "any moment": 4, "discord": 2, "slack": 2, "store": 1}  # or as a call lands there
OUTAGE_SHARE = 0.1
WORKERS = 3
# The bot gives up, with an apology, on a message that five crashes have interrupted. So that every message left
# unanswered is a fault, the kills pause while any is on its last run.
ON_LAST_RUN = f"state = 'accepted' AND runs >= {MOST_RUNS - 1}"


async def kill_round(random, processes, ledger, slack, discord, tally):
    (moment,), victim = random.choices(list(MOMENTS), MOMENTS.values()), random.choice(processes)
    seconds, outage = random.uniform(0, 1.5), random.random() < OUTAGE_SHARE
    if moment != "start-up":
        await victim.ready()
    await asyncio.sleep(seconds / 4 if moment == "start-up" else seconds)
    if moment not in ("start-up", "any moment"):
        landed = asyncio.Event()
        ledger.on_effect = lambda where: where == moment and (victim.kill(), landed.set())
        with suppress(TimeoutError):
            await asyncio.wait_for(landed.wait(), 1.5)
        ledger.on_effect = lambda where: None
        tally["kills as a post or a write landed"] += landed.is_set()

    down = processes if outage else [victim]
    await asyncio.gather(*(process.stop() for process in down))
    # What a long outage does: Discord forgets its nonces and Slack's streams expire, until the next kill.
    discord.rest.nonce_seconds, slack.stream_seconds = (0, 0) if outage else (120, 300)
    await asyncio.sleep(1 if outage else 0)
    for process in down:
        await process.start()
    tally.update({"kills": 1, "long outages": outage})


async def stress(options, folder, database):
    ledger, tally, closing = Ledger(), Counter(), asyncio.Event()
    async with AsyncExitStack() as stack:
        slack = await stack.enter_async_context(fake_slack())
        slack.retry_delays = [0] + [1] * 60  # as with Delayed Events
        discord = await stack.enter_async_context(fake_discord(limits=False))
        model = await stack.enter_async_context(scripted_model(ledger.script))
        model.requests = deque(maxlen=1)
        store = web.Application()
        store.router.add_route("*", "/{path}", ledger.store)
        config = CONFIG.format(database=database, store=await stack.enter_async_context(serving(store)))
        (folder / "config.toml").write_text(config + model.config + discord.config + slack.config)
        (folder / "kites.json").write_text(json.dumps(document(keyed=True)))

        platforms, customers = [OnDiscord(discord), OnSlack(slack)], []
        for platform in platforms:
            platform.fake.on_write = partial(ledger.hear, platform)
            channels = [platform.channel(number) for number in range(options.customers // 4 + 1)]
            for number in range(options.customers // 2):
                random = Random(f"{options.seed} {platform.name} {number}")
                customers.append(Customer(f"U{number}", channels[number // 2], platform, ledger, random))

        commands = ["serve"] + ["worker"] * (WORKERS if options.postgres else 0)
        environment = slack.environment | discord.environment
        processes = [Process(command, f"{command}-{n}", folder, environment) for n, command in enumerate(commands)]
        for process in processes:
            stack.push_async_callback(process.stop)
            await process.start()
            await process.ready()
        await discord.ready()
        await asyncio.gather(*(customer.introduce() for customer in customers))
        shopping = asyncio.gather(*(customer.shop(closing) for customer in customers))
        stack.callback(shopping.cancel)

        random, journal = Random(options.seed), create_engine(locate(database, folder), poolclass=NullPool)
        for _ in range(options.rounds):
            await asyncio.to_thread(wait_for_turns, journal, ON_LAST_RUN)
            if any(customer.gave_up for customer in customers):
                break
            await kill_round(random, processes, ledger, slack, discord, tally)
        closing.set()
        await shopping
        await slack.acknowledged()
        await asyncio.to_thread(wait_for_turns, journal, UNFINISHED)  # a second copy may still be on its way

    tally.update(questions=len(ledger.asks), writes=ledger.effects.total())
    tally["redeliveries"] = slack.retries + sum(customer.redeliveries for customer in customers)
    return tally, *ledger.audit(platforms)


def wait_for_turns(journal, condition):
    """Wait, for a minute at most, until no turn meets the condition."""
    for _ in range(600):
        with journal.connect() as connection:
            if not connection.exec_driver_sql(f"SELECT count(*) FROM turns WHERE {condition}").scalar():
                return
        time.sleep(0.1)


@contextmanager
def fresh_database(server, folder):
    if not server:
        yield f"sqlite:///{folder}/scoopsie.db"
        return
    import psycopg

    name = f"stress_{uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield make_url(server).set(database=name).render_as_string(hide_password=False)
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


def main():
    parser = ArgumentParser(prog="python -m benchmarks.stress", description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--customers", type=int, default=24)
    parser.add_argument("--postgres", metavar="URL", help="a server on which to make a database, for three workers")
    options, folder, began = parser.parse_args(), Path(mkdtemp(prefix="scoopsie-stress-")), time.monotonic()
    with fresh_database(options.postgres, folder) as database:
        tally, faults, apart = asyncio.run(stress(options, folder, database))

    print(f"In {time.monotonic() - began:.0f} s:", ", ".join(f"{count:,} {name}" for name, count in tally.items()))
    for name, cases in faults.items():
        print(f"{name}: {len(cases)} (target 0)", *cases[:10], sep="\n    ")
    for name, count in apart.items():
        print(f"{name}: {count} (counted apart)")
    if any(faults.values()):
        sys.exit(f"The logs are in {folder}")
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
