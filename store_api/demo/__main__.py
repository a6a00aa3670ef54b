"""Run the demo shop alone: python -m store_api.demo --port 8080"""

import asyncio
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path

from store_api.demo import running


async def serve(port: int) -> None:
    async with running(Path.cwd(), port) as url:
        print(f"The demo shop is at {url}, and its document at {url}/openapi.json", flush=True)
        await asyncio.Event().wait()


parser = ArgumentParser(prog="python -m store_api.demo", description="Run the demo shop.")
parser.add_argument("--port", type=int, default=8080, help="0 picks a free one")
try:
    with suppress(KeyboardInterrupt):
        asyncio.run(serve(parser.parse_args().port))
except OSError as error:
    raise SystemExit(f"The demo shop cannot start: {error.strerror}. Choose another --port or folder.") from None
