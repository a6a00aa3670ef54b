"""Time each feature through each interface, on small and large inputs: python -m benchmarks.wide {store,api}

The model takes no time and the platforms have no rate limits, so a figure is the bot's own time. `api` needs
SCOOPSIE_DATA, for a document of 614 operations.
"""

import asyncio
from argparse import ArgumentParser

from benchmarks.wide import api, store

parser = ArgumentParser(description=__doc__)
parser.add_argument("shop", nargs="?", choices=["store", "api"], default="store")
parser.add_argument("--products", type=int, nargs="+", default=[50, 5000], help="the sizes of the store")
parser.add_argument("--customers", type=int, default=20, help="of the store, on each interface")
parser.add_argument("--history", type=int, default=500, help="the turns of a long conversation about the API")
options = parser.parse_args()
if options.shop == "store":
    asyncio.run(store.measure(options.products, options.customers))
else:
    asyncio.run(api.measure(options.history))
