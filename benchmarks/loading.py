"""How long real documents take to load, and how large their tools' schemas are.

python -m benchmarks.loading [DATA] [--runs 5]
"""

import argparse
import asyncio
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from store_api.openapi.load import load_api
from store_api.openapi.schema import object_schema

NOWHERE = "http://127.0.0.1:9"  # never called
STRIPE = "specs/stripe-2022-03.json"
# Every module that `scoopsie tools` needs, found by running it on a document with no operations.
BASELINE = "import json, sys; json.load(open(sys.argv.pop(1), 'rb')); from adapters.cli.main import main; main()"


async def survey(data: Path) -> None:
    print(f"{'document':32}{'operations':>11}{'load ms':>9}{'schemas ms':>12}{'median B':>10}{'largest B':>11}")
    every: list[int] = []
    for path in sorted([*data.glob("specs/*.*"), *data.glob("specs/*/*/swagger.yaml"), *data.glob("*/*_oas.json")]):
        started = time.perf_counter()
        api = await load_api(path, NOWHERE)
        loaded = time.perf_counter()
        sizes = [len(json.dumps(object_schema(operation.arguments))) for operation in api.operations]
        times = f"{(loaded - started) * 1000:9.0f}{(time.perf_counter() - loaded) * 1000:12.0f}"
        print(f"{path.name:32}{len(sizes):11}{times}{statistics.median(sizes or [0]):10.0f}{max(sizes, default=0):11}")
        every += sizes
    print(f"{len(every)} tools: median {statistics.median(every):.0f} B, largest {max(every)} B (target: 16,000)")


def seconds(*arguments: object) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True)
    return time.perf_counter() - started


def against_target(stripe: Path, runs: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        empty, whole, bare = Path(name, "empty.json"), Path(name, "whole.toml"), Path(name, "bare.toml")
        empty.write_text('{"openapi": "3.0.0", "paths": {}}')
        for config, spec in ((whole, stripe), (bare, empty)):
            config.write_text(f'[apis.shop]\nspec = {json.dumps(str(spec))}\nbase_url = "{NOWHERE}"\n')
        floor = min(seconds("-c", BASELINE, stripe, "--config", bare, "tools", "--json") for _ in range(runs))
        taken = min(seconds("-m", "adapters.cli", "--config", whole, "tools", "--json") for _ in range(runs))
    print(f"Stripe: `tools --json` {taken:.2f} s; parsing and starting with no operations {floor:.2f} s")
    print(f"Ratio: {taken / floor:.2f} (target: at most 3)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="?", default=os.environ.get("SCOOPSIE_DATA"))
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    if not options.data:
        parser.error("name the data folder, or set SCOOPSIE_DATA")
    asyncio.run(survey(options.data))
    against_target(options.data.resolve() / STRIPE, options.runs)
