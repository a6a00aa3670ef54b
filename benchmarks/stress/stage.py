"""The bot's processes, with the stand-ins and the customers around them."""

import asyncio
import json
import time
from collections import Counter, deque
from collections.abc import Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from random import Random

from sqlalchemy import Engine, NullPool, create_engine

from benchmarks.stress import services
from benchmarks.stress.customers import Customer
from benchmarks.stress.ledger import Ledger
from benchmarks.stress.platforms import OnDiscord, OnSlack
from benchmarks.stress.processes import Process
from bot.storage.database import locate
from bot.storage.tables import UNFINISHED
from tests.fakes.discord import fake_discord
from tests.fakes.model import scripted_model
from tests.fakes.server import serving
from tests.fakes.slack import fake_slack

CONFIG = """
database.url = "{database}"
web.port = 0
router.embeddings = false
limits.messages_per_minute = 10_000
limits.messages_per_day = 100_000
limits.user_tokens_per_day = 50_000_000
limits.tokens_per_day = 1_000_000_000
"""
WORKERS = 3


@dataclass
class Stage:
    ledger: Ledger
    discord: OnDiscord
    slack: OnSlack
    customers: list[Customer]
    processes: list[Process]  # `serve`, then any workers
    new_process: Callable[[str, str], Process]
    journal: Engine  # read only to know how long to wait
    tally: Counter = field(default_factory=Counter)

    @property
    def platforms(self):
        return self.discord, self.slack

    async def ready(self):
        for each in (*self.processes, *self.platforms):
            await each.ready()

    async def settled(self):
        """Wait until the bot has nothing left to do: a second copy may still be on its way."""
        await self.slack.fake.acknowledged()
        await self.no_turns(UNFINISHED)

    async def no_turns(self, condition):
        """Wait, for a minute at most, until no turn meets the condition."""

        def count():
            with self.journal.connect() as connection:
                return connection.exec_driver_sql(f"SELECT count(*) FROM turns WHERE {condition}").scalar()

        deadline = time.monotonic() + 60
        while await asyncio.to_thread(count) and time.monotonic() < deadline:
            await asyncio.sleep(0.1)


@asynccontextmanager
async def open_stage(options, folder, database):
    ledger = Ledger()
    async with AsyncExitStack() as stack:
        slack = await stack.enter_async_context(fake_slack())
        slack.retry_delays = [0] + [1] * 60  # as with Delayed Events
        discord = await stack.enter_async_context(fake_discord(limits=False))
        model = await stack.enter_async_context(scripted_model(partial(services.script, ledger)))
        model.requests = deque(maxlen=1)
        store_url = await stack.enter_async_context(serving(services.Store(ledger).app))
        store = services.CONFIG.replace("URL", store_url) + services.CHECKOUTS[options.checkout]
        config = CONFIG.format(database=database) + store + model.config + discord.config + slack.config
        (folder / "config.toml").write_text(config)
        (folder / "kites.json").write_text(json.dumps(services.document()))

        platforms, customers = [OnDiscord(discord), OnSlack(slack)], []
        for platform in platforms:
            platform.fake.on_write = partial(ledger.hear, platform)
            channels = [platform.channel(number) for number in range(options.customers // 4 + 1)]
            for number in range(options.customers // 2):
                user, random = f"U{len(customers)}", Random(f"{options.seed} {platform.name} {number}")
                customers.append(Customer(user, channels[number // 2], platform, ledger, random, options))

        def new_process(command, name):
            process = Process(command, name, folder, slack.environment | discord.environment)
            stack.push_async_callback(process.stop)
            return process

        commands = ["serve"] + ["worker"] * (WORKERS if options.postgres else 0)
        processes = [new_process(command, f"{command}-{number}") for number, command in enumerate(commands)]
        for process in processes:
            await process.start()
            await process.ready()
        journal = create_engine(locate(database, folder), poolclass=NullPool)
        stage = Stage(ledger, *platforms, customers, processes, new_process, journal)
        await stage.ready()
        await asyncio.gather(*(customer.introduce() for customer in customers))
        await stage.settled()
        yield stage
