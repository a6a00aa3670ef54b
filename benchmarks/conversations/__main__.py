"""Score whole conversations by how they end.

python -m benchmarks.conversations shopping [--store KIND] [--group tuning] [--failures] [--model URL]
python -m benchmarks.conversations repairs|talk [--group tuning] [--failures] [--model URL]

One of the tuning catalogues is read from SCOOPSIE_DATA.
"""

import argparse
import asyncio

from benchmarks.conversations import (
    FOLDER,
    GROUPS,
    Outcome,
    add_common_options,
    print_failures,
    read_scripts,
    repairs,
    share,
    shopping,
    talk,
)
from tests.fakes.shops.kinds import KINDS

BENCHMARKS = {"shopping": shopping.run, "repairs": repairs.run, "talk": talk.run}


async def measure(group: str, options: argparse.Namespace) -> None:
    everything: list[Outcome] = []
    for name, script in read_scripts(group, options.benchmark).items():
        if options.only not in name:
            continue
        outcomes = await BENCHMARKS[options.benchmark](script, FOLDER / group, options)
        if options.failures:
            print_failures(group, outcomes)
        print_score(f"{group}, {name}", outcomes)
        everything += outcomes
    print_score(f"{group}, in all", everything)


def print_score(title: str, outcomes: list[Outcome]) -> None:
    if outcomes:
        right = sum(not outcome.faults for outcome in outcomes)
        print(f"{title:36}{share(right, len(outcomes))} end right", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("benchmark", choices=BENCHMARKS)
    parser.add_argument("--store", choices=KINDS, default="woocommerce", help="the kind of store to shop in")
    parser.add_argument("--wait", type=float, default=5, help="seconds for the bot to index the store first")
    add_common_options(parser)
    options = parser.parse_args()
    for group in [options.group] if options.group else GROUPS:
        asyncio.run(measure(group, options))
