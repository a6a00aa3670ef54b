"""python -m benchmarks.stress [--rounds 200] [--seed 1] [--postgres URL]

First come the drills, then the rounds under load, each of which ends in one `kill -9`. The seed fixes the plan of kills
and each customer's choices, though not the timing.
"""

import asyncio
import shutil
import sys
import time
from argparse import ArgumentParser
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from uuid import uuid4

from sqlalchemy import make_url

from benchmarks.stress.drills import DRILLS, Missed, can_run, run_drill
from benchmarks.stress.kills import random_round
from benchmarks.stress.services import CHECKOUTS
from benchmarks.stress.stage import open_stage


async def stress(options, folder, database):
    async with open_stage(options, folder, database) as stage:
        if await drills_pass(stage, options) and options.rounds:
            await rounds(stage, options)
    asks, tally = stage.ledger.asks, stage.tally
    tally["questions"], tally["carts checked"] = len(asks), sum(ask.cart is not None for ask in asks)
    tally["writes"] = sum(len(ask.writes) for ask in asks)
    tally["redeliveries"] = stage.slack.fake.retries + sum(customer.redeliveries for customer in stage.customers)
    return tally, *stage.ledger.audit(stage.platforms)


async def drills_pass(stage, options):
    for name in options.drills:
        if not can_run(DRILLS[name], options):
            continue
        try:
            await run_drill(stage, DRILLS[name], options.patience)
        except Missed as missed:
            sys.exit(f"The drill {name} proved nothing: its moment, {missed}, never came.")
        faults, _ = stage.ledger.audit(stage.platforms)
        if any(faults.values()):
            print(f"The drill {name} failed.")
            return False
    return True


async def rounds(stage, options):
    random, closing = Random(options.seed), asyncio.Event()
    async with asyncio.TaskGroup() as shopping:
        for customer in stage.customers:
            shopping.create_task(customer.shop(closing))
        for _ in range(options.rounds):
            if any(customer.gave_up for customer in stage.customers):
                break
            await random_round(stage, random)
        closing.set()
    await stage.settled()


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
    parser.add_argument("--drills", nargs="*", choices=DRILLS, default=list(DRILLS), help="only these")
    parser.add_argument("--checkout", choices=CHECKOUTS, default="order", help="the kind that the store has")
    parser.add_argument("--patience", type=float, default=90, help="seconds after which an answer counts as lost")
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
