"""Orders amid other talk: stories, lists, conditions and second thoughts.

A file with a `catalogue` is scored as in `shopping`, and one with a `shop` as in `repairs`. Both groups use the same
shops, so the held-out group measures new wordings alone.
"""

from argparse import Namespace
from pathlib import Path

from benchmarks.conversations import Outcome, Script, repairs, shopping


async def run(script: Script, folder: Path, options: Namespace) -> list[Outcome]:
    return await (shopping if "catalogue" in script else repairs).run(script, folder, options)
