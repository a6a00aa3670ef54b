"""Scoopsie against its alternatives: python -m benchmarks.compare

First: pip install -r benchmarks/requirements.txt. The model is scripted, so this measures what each bot costs, not how
well it answers. A token is four bytes of a request. CPU and memory are those of the bot's process alone.
"""

import argparse
import asyncio
import os
from pathlib import Path

from benchmarks import playlist
from benchmarks.compare import measures, planner
from benchmarks.compare.script import VISIT
from benchmarks.compare.stage import AGENT, CHAINS, DIRECT, US, plain_api, store

BOTS = (US, AGENT, CHAINS)


def row(title, figures, digits=0, ratio=None, most=None):
    """Our figure, then each alternative's with its ratio to ours. `ratio` is the target against the first of them."""
    ours, *others = figures
    cells = [f"{ours:,.{digits}f}", *(f"{each:,.{digits}f} ({each / ours:.2f}x)" for each in others)]
    target = ""
    if ratio or most:
        met = others[0] / ours >= ratio if ratio else ours <= most
        target = f"{f'{ratio}x' if ratio else f'{most:,}'}: {'met' if met else 'MISSED'}"
    line(title, cells, target)


def heading(title, bots):
    print()
    line(title, bots, "Target")


def line(title, cells, target):
    print(f"{title:<48}{''.join(f'{cell:>18}' for cell in cells):<54}   {target}".rstrip(), flush=True)


async def visit(options):
    heading(f"A visit of {len(VISIT)} messages to a store", BOTS[:2])
    found = [await measures.visit(name) for name in BOTS[:2]]
    row("Model calls", [each["calls"] for each in found], ratio=2.5)
    row("Prompt tokens", [each["tokens"] for each in found], ratio=3)
    row("Bytes in the first request, without data", [each["bytes"] for each in found], most=2500)
    row("Ms spent waiting, at 600 ms a call", [each["wait"] for each in found])
    found = await measures.crowds(BOTS[:2], store, options.users, options.repeats)
    row(f"CPU ms for an answer, {options.users} visits at once", [each["cpu"] for each in found], 1, ratio=2.5)
    row("Disk KB for a turn", [each["disk"] for each in found], 1, ratio=10)
    row("Resident MB, Slack and Discord", [await measures.memory(options.users)], most=300)


async def api(options):
    heading("Questions for a plain API of 11 operations", BOTS)
    found = [await measures.questions(name) for name in BOTS]
    row("Model calls for an answer", [each["calls"] for each in found], 2)
    row("Prompt tokens for a first answer", [each["tokens"] for each in found])
    row("Bytes in the first request, without data", [each["bytes"] for each in found], most=5000)
    row("Median ms to the whole answer, 600 ms a call", [each["wait"] for each in found], ratio=1.8)
    found = await measures.crowds(BOTS, plain_api, options.users, options.repeats)
    row(f"CPU ms for an answer, {options.users} users at once", [each["cpu"] for each in found], 1, ratio=2.5)
    row("Resident MB, Slack alone", [each["memory"] for each in found])


async def start(options):
    """The store's agent borrows Scoopsie's modules, which would slow its start. So the plain API's stands for it."""
    heading("Seconds from start to first answer", BOTS[:2])
    bots = [(AGENT, plain_api), (US, store), (DIRECT, store)]
    agent, with_a_model, without = await measures.starts(bots, options.repeats)
    row("On a store", [with_a_model, agent], 2, ratio=1)
    row("The same, Scoopsie with no model", [without, agent], 2, ratio=2)


async def plan(options):
    if not options.data:
        return print("The playlist task is skipped: give --data, or set SCOOPSIE_DATA.")
    document = options.data.resolve() / "specs/spotify-official.yaml"
    ours, (theirs, tracks) = await playlist.measure(document, whole=True), await planner.measure(document)
    heading("The playlist task, Spotify's whole document", [US, "(c) planner"])
    row("Model calls", [len(ours), len(theirs)], most=playlist.MOST_CALLS)
    row("Prompt tokens", [sum(one.tokens for one in each) for each in (ours, theirs)], most=playlist.MOST_TOKENS)
    return line("Tracks added", ["all", tracks], "(c) cuts each response at 5,000 characters")


async def main():
    parts = {part.__name__: part for part in (visit, api, start, plan)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--users", type=int, default=100)
    parser.add_argument("--repeats", type=int, default=3, help="of each crowd and each start")
    parser.add_argument("--data", type=Path, default=os.environ.get("SCOOPSIE_DATA"))
    options = parser.parse_args()
    for name in options.only:
        await parts[name](options)


asyncio.run(main())
