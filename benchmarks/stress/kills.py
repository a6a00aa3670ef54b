"""Killing processes at a chosen moment, and the rounds that choose at random."""

import asyncio
import time
from contextlib import contextmanager

from benchmarks.stress.commits import note_for
from bot.turn.advance import MOST_RUNS

LANDINGS = ("discord", "slack", "store")  # as a call lands there; other moments are on one side of a commit
MOMENTS = {"start-up": 2, "any moment": 6, "discord": 4, "slack": 4, "store": 2}
MOMENTS |= {"before turns": 1, "after turns": 1, "before carts": 1, "after carts": 1}
OUTAGE_SHARE = 0.1
AIMING_SECONDS = 1.5
# The bot gives up, with an apology, on a message that five crashes have interrupted. So that every message left
# unanswered is a fault, the kills pause while any is on its last run.
ON_LAST_RUN = f"state = 'accepted' AND runs >= {MOST_RUNS - 1}"


@contextmanager
def aiming(stage, moment, victims):
    """While this lasts, the victims die when the moment comes."""

    def kill(where):
        if where == moment:
            for victim in victims:
                victim.kill()

    notes = [] if moment in LANDINGS else [note_for(victim.log, moment) for victim in victims]
    for note in notes:
        note.touch()
    stage.ledger.on_landing = kill
    try:
        yield
    finally:
        stage.ledger.on_landing = lambda where: None
        for note in notes:
            note.unlink()


async def death_among(victims, seconds):
    deadline = time.monotonic() + seconds
    while all(victim.is_alive for victim in victims):
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(0.01)
    return True


async def restart(stage, down, long_outage):
    await asyncio.gather(*(process.stop() for process in down))
    for platform in stage.platforms:
        platform.forget_recent_posts(long_outage)  # until the next kill
    await asyncio.sleep(1 if long_outage else 0)
    for process in down:
        await process.start()


async def random_round(stage, random):
    await stage.no_turns(ON_LAST_RUN)
    (moment,), victim = random.choices(list(MOMENTS), MOMENTS.values()), random.choice(stage.processes)
    seconds, long_outage = random.uniform(0, 1.5), random.random() < OUTAGE_SHARE
    if moment != "start-up":
        await victim.ready()
    await asyncio.sleep(seconds / 4 if moment == "start-up" else seconds)
    if moment not in ("start-up", "any moment"):
        with aiming(stage, moment, [victim]):
            stage.tally["kills at a post, a write or a commit"] += await death_among([victim], AIMING_SECONDS)
    await restart(stage, stage.processes if long_outage else [victim], long_outage)
    stage.tally.update({"kills": 1, "long outages": long_outage})
