"""Large APIs, on RestBench: python -m benchmarks.restbench [DATA]

Each request goes through the real core to a scripted model, and its first model request is measured as it was sent.
The requests in benchmarks/requests/ are model-labelled, and were written from the two documents.
"""

import argparse
import asyncio
import json
import os
from itertools import product
from pathlib import Path
from statistics import mean

from aiohttp import web

from bot.evaluate import open_examiner, read_cases
from bot.settings.load import parse_settings
from tests.fakes.model import scripted_model
from tests.fakes.server import serving


async def main(options: argparse.Namespace) -> None:
    folder = options.data.resolve() / "restbench"
    for name, source in product(("tmdb", "spotify"), (folder, Path(__file__).with_name("requests"))):
        cases = read_cases(source / f"{name}.jsonl")[: options.most]
        async with serving(web.Application()) as url, scripted_model(lambda _: "Done.") as model:
            api = f'[apis.{name}]\nspec = "{name}_oas.json"\nbase_url = {json.dumps(url)}\npublic = ["*"]\n'
            async with open_examiner(parse_settings(api + model.config, folder, {}), customer=True) as examiner:
                verdicts = [await examiner.route(case) for case in cases]
                for case in cases:
                    await examiner.answer(case)
                operations = {tool.name for tool in examiner.bot.catalogue}
        covered = mean(not each.faults for each in verdicts)
        size = mean(request.size for request in model.requests)
        most = max(len(operations.intersection(request.tools)) for request in model.requests)
        print(f"{name}, from {source.name}/: {len(cases)} requests")
        print(f"  whole path offered   {covered:7.1%}  at least 80%")
        print(f"  bytes a request      {size:7,.0f}  at most 12,000, with no prefetched data: the stand-in has none")
        print(f"  operations offered   {most:7}  at most 12")
        for each in verdicts if options.failures else ():
            if each.faults:
                print(f"  {each.case.text}: {'; '.join(each.faults)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=os.environ.get("SCOOPSIE_DATA"))
    parser.add_argument("--most", type=int, help="requests to each API")
    parser.add_argument("--failures", action="store_true")
    arguments = parser.parse_args()
    if not arguments.data:
        parser.error("give the folder that holds restbench/, or set SCOOPSIE_DATA")
    asyncio.run(main(arguments))
