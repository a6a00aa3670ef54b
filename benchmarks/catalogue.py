"""The catalogue's index: how often it finds a product, and what that costs with 500 products and with 50,000."""

import asyncio
import os
import pickle
import re
import sqlite3
import tomllib
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, nullcontext
from decimal import Decimal
from itertools import product as combinations
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from unittest.mock import patch
from uuid import uuid4

import numpy as np
import psutil

from bot.domain.query import Query
from bot.language.embed import Embedder, open_embedder
from bot.settings import Settings
from bot.settings.load import parse_settings
from bot.shop.catalogue import open_catalogue
from bot.shop.catalogue.file import index_path
from store_api.shop.types import Product, Variant
from tests.chat import chatting
from tests.fakes.shops import read_catalogue
from tests.fakes.shops.memory import MemoryStore, dollars, products_of

SIZES = {"Size": ("S", "M", "L", "XL")}
DEPARTMENTS = {
    "Tops": "Hoodie,Sweatshirt,T-Shirt,Polo Shirt,Cardigan,Blouse,Vest,Tunic",
    "Outerwear": "Jacket,Rain Jacket,Parka,Coat,Gilet,Poncho",
    "Trousers": "Jeans,Chinos,Joggers,Shorts,Leggings,Dungarees",
    "Footwear": "Boots,Hiking Boots,Sandals,Sneakers,Slippers,Loafers",
    "Accessories": "Beanie,Cap,Scarf,Gloves,Belt,Socks,Wallet,Umbrella",
    "Bags": "Backpack,Tote Bag,Duffel Bag,Satchel,Suitcase,Laptop Sleeve",
    "Kitchen": "Mug,Teapot,Bread Knife,Saucepan,Chopping Board,Apron,Bowl,Kettle",
    "Furniture": "Chair,Desk,Coffee Table,Bookcase,Stool,Bench,Wardrobe",
    "Bedding": "Pillow,Blanket,Duvet Cover,Sheet Set,Cushion,Quilt",
    "Lighting": "Desk Lamp,Floor Lamp,Lantern,Candle,Headlamp",
    "Garden": "Planter,Trowel,Watering Can,Hammock,Bird Feeder,Hose",
    "Stationery": "Notebook,Fountain Pen,Pencil Case,Planner,Sketchbook",
}
SIZED = ("Tops", "Outerwear", "Trousers", "Footwear")
STYLES = "Classic,Slim,Essential,Heritage,Everyday,Premium,Compact,Alpine,Coastal,Urban,Vintage,Studio,Trail,Nordic"
MATERIALS = "Cotton,Linen,Wool,Leather,Canvas,Bamboo,Steel,Oak,Ceramic,Recycled,Merino,Copper"
COLOURS = "Black,White,Navy,Grey,Red,Green,Blue,Tan,Olive,Yellow"
SYLLABLES = "al,ber,cor,da,el,fen,gra,hol,is,jun,kel,lo,mar,nor,os,pen,quin,ro,sa,tor,ul,ver,wes,yar,zen"
SENTENCES = (
    "Made to last, and easy to clean.",
    "A favourite for weekends away.",
    "Waterproof and light enough for hiking.",
    "Finished by hand in small batches.",
    "Comes in a gift box with a two-year guarantee.",
    "Warm in winter and cool in summer.",
)
NEEDS = ("a present for a gardener", "somewhere to sit and read", "something to brew tea", "what can I carry?")
ABSENT = ("kayak", "guitar", "dog food", "skis", "microwave", "lipstick", "chainsaw", "plants")
SAMPLE, TURNS = 200, 150
WARMING_SECONDS = 10  # for what a start leaves to the background
CONFIG = '[store]\nkind = "woocommerce"\nurl = "https://shop.example"\nrefresh_minutes = 1440'
SHOPS = {
    "outdoors": Path(os.environ.get("SCOOPSIE_DATA", ""), "stores/outdoors.json"),
    "kitchen": Path(__file__).parents[1] / "tests/fakes/shops/kitchen.json",
}


def generate(count, seed=0):
    """Products with distinct titles, made of few words, so that many differ by one word or one letter."""
    random, products = Random(seed), {}
    things = [(category, thing) for category, things in DEPARTMENTS.items() for thing in things.split(",")]
    names = ["".join(parts).title() for parts in combinations(SYLLABLES.split(","), repeat=3)]
    brands, ranges = random.sample(names, max(10, count // 200)), random.sample(names, max(20, count // 10))
    while len(products) < count:
        category, thing = random.choice(things)
        style, material = random.choice(STYLES.split(",")), random.choice(MATERIALS.split(","))
        optional = [(random.choice(brands), 0.7), (random.choice(ranges), 0.4), (style, 0.7), (material, 0.6)]
        title = " ".join([*(word for word, chance in optional if random.random() < chance), thing])
        title += random.choice(["", "", "", "", " II", " Pro", f" {random.randrange(100, 1000, 50)}"])
        description = f"{material} {thing.lower()}. {' '.join(random.sample(SENTENCES, 2))}"
        description += f" Goes well with our {random.choice(things)[1].lower()}."
        options = (SIZES if category in SIZED else {}) | {"Colour": tuple(random.sample(COLOURS.split(","), 2))}
        id, price = str(len(products) + 1), random.randrange(5, 200)
        variants = tuple(_variants(id, options, price, random))
        products.setdefault(title, Product(id, title, variants, description, (category,), options))
    return list(products.values())


def _variants(id, options, price, random):
    former_price = dollars(price + 10) if random.random() < 0.1 else None
    for place, values in enumerate(combinations(*options.values())):
        chosen, in_stock = dict(zip(options, values, strict=True)), random.random() < 0.85
        yield Variant(f"{id}-{place}", chosen, dollars(price), former_price, in_stock, sku=f"SKU-{id}-{place}")


def misspelt(title, random):
    """With two letters of its longest word swapped, or one left out."""
    word = max(title.split(), key=len)
    at = random.randrange(1, len(word) - 1)
    slip = random.choice([word[:at] + word[at + 1 :], word[:at] + word[at + 1] + word[at] + word[at + 2 :]])
    return title.replace(word, slip).lower()


def questions(products):
    """For each kind of question: what is asked, and the id that should come first, if any."""
    random = Random(1)
    sample = random.sample(products, SAMPLE)
    things = [random.choice(random.choice(list(DEPARTMENTS.values())).split(",")).lower() for _ in sample]
    budgets = [Decimal(random.randrange(20, 200)) for _ in sample]
    filters = {"options": (("Black", "Navy"),), "in_stock": True, "order": "cheapest"}
    return {
        "search: its name": [(Query(each.title.lower()), each.id) for each in sample],
        "search: its name, misspelt": [(Query(misspelt(each.title, random)), each.id) for each in sample],
        "search: a kind of thing": [(Query(thing), None) for thing in things],
        "search: a category": [(Query(each.categories[0]), None) for each in sample],
        "search: a kind, filtered and sorted": [
            (Query(thing, highest=budget, **filters), None) for thing, budget in zip(things, budgets, strict=True)
        ],
        "search: the whole shop, by price": [
            (Query(highest=budget, order="cheapest"), None) for budget in budgets[:40]
        ],
        "search: by meaning, or not sold": [(Query(words), None) for words in (NEEDS + ABSENT) * 5],
        "named: an order": [
            (f"hi, I'd like two of the {each.title.lower()} in black please", each.id) for each in sample
        ],
        "named: an order, misspelt": [(f"can I get the {misspelt(each.title, random)}?", each.id) for each in sample],
        "named: a kind of thing": [(f"do you have any {thing}?", None) for thing in things],
        "named: no product": [("where is my order? it has been a week", None)] * SAMPLE,
    }


class RandomVectors(Embedder):
    """Stands for the model while products are indexed. Its vectors take the same room, and mean nothing."""

    def __init__(self, model):
        self.identity, self._width = model.identity, len(model.embed("width"))
        self._random = np.random.default_rng(0)

    def embed(self, text):
        vector = self._random.standard_normal(self._width, np.float32)
        return vector / np.linalg.norm(vector)


class StoreOnDisk(MemoryStore):
    """Keeps the shop's products out of the memory that is measured."""

    def __init__(self, path):
        super().__init__([])
        self._database = sqlite3.connect(path)

    def fill(self, products):
        with self._database as database:
            database.execute("CREATE TABLE IF NOT EXISTS products (id TEXT PRIMARY KEY, pickled)")
            database.executemany("REPLACE INTO products VALUES (?, ?)", ((p.id, pickle.dumps(p)) for p in products))

    async def read(self, ids):
        found = [self._database.execute("SELECT pickled FROM products WHERE id = ?", [id]).fetchone() for id in ids]
        return [pickle.loads(row[0]) for row in found if row]


def messages(products):
    """For each kind of turn: what is said, and the title that should come first, if any."""
    random = Random(2)
    priced, browsed, added = (random.sample(products, TURNS) for _ in range(3))
    turns = {
        "turn: a product's price": [(f"how much is the {each.title.lower()}?", each.title) for each in priced],
        "turn: a category, filtered": [
            (f"show me {each.categories[0].lower()} in black under ${random.randrange(50, 200)}", None)
            for each in browsed
        ],
        "turn: an add": [],
    }
    for each in added:
        if variant := next((variant for variant in each.variants if variant.for_sale), None):
            text = f"add the {each.title.lower()} in {', '.join(variant.options.values())} to my cart"
            turns["turn: an add"].append((text, each.title))
    return turns


async def build(count, folder, random_vectors):
    """Index a shop, and return what to ask of it."""
    products, settings = generate(count), parse_settings(CONFIG, folder, {})
    StoreOnDisk(folder / "store.db").fill(products)
    model, began = open_embedder(settings.router), process_time()
    async with open_catalogue(
        MemoryStore(products), settings, RandomVectors(model) if random_vectors else model
    ) as catalogue:
        while not catalogue.overview.complete or vectors_in(index_path(settings)) < count:
            await asyncio.sleep(1)
    return {"CPU to index": f"{process_time() - began:.0f} s"}, questions(products), messages(products)


def vectors_in(path):
    with closing(sqlite3.connect(path)) as index:
        return index.execute("SELECT count(*) FROM vectors").fetchone()[0]


async def measure(folder, asked, said):
    """In a process that has only started the bot, on an index that is whole."""
    figures, store = {}, StoreOnDisk(folder / "store.db")
    with patch("bot.app.open_store", lambda *_: nullcontext(store)):
        async with chatting(folder, CONFIG) as chat:
            began = process_time()
            await chat.say(said["turn: a product's price"][0][0], user="first")
            figures["the first turn after a start"] = f"{(process_time() - began) * 1000:.0f} ms"
            await asyncio.sleep(WARMING_SECONDS)

            async def first_title(text):
                reply = await chat.say(text, user=uuid4().hex)
                return next(iter(re.findall(r"\*\*(.*?)\*\*", reply.text)), None)

            async def first_id(question):
                catalogue = chat.bot.shop.catalogue
                if isinstance(question, Query):
                    return next((each.id for each in (await catalogue.search(question, 5)).products), None)
                return next((each.id for each in await catalogue.named(question)), None)

            began = process_time()
            figures |= {kind: await timed(first_title, cases) for kind, cases in said.items()}
            figures["turn: all three"] = f"{(process_time() - began) / sum(map(len, said.values())) * 1000:.2f} ms"
            figures |= {kind: await timed(first_id, cases) for kind, cases in asked.items()}
            figures["resident memory"] = f"{psutil.Process().memory_info().rss / 1e6:.0f} MB"
    return figures


async def timed(answer, cases):
    """The CPU for one case, and how often the wanted product came first."""
    right, began = 0, process_time()
    for question, wanted in cases:
        right += await answer(question) == wanted
    cost = f"{(process_time() - began) / len(cases) * 1000:.2f} ms"
    return f"{cost}, {right / len(cases):.1%} first" if wanted else cost


async def judge(path, cases, folder):
    """Print how many queries put the right product first, and how many for what is not sold show nothing."""
    settings = Settings(store={"kind": "woocommerce", "url": f"https://{path.stem}.example"}, folder=folder)
    embedder = open_embedder(settings.router)
    async with open_catalogue(MemoryStore(products_of(read_catalogue(path))), settings, embedder) as catalogue:
        for kind, queries in cases.items():
            wrong = {}
            for words, wanted in queries.items():
                first = [each.title for each in (await catalogue.search(Query(words), 1)).products]
                if not (wanted in first[0] if first and wanted else not first and not wanted):
                    wrong[words] = first
            print(f"{path.stem}, {kind}: {len(queries) - len(wrong)} of {len(queries)}", wrong or "")


def run(work, *arguments):
    return asyncio.run(work(*arguments))


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="*", default=[500, 50_000])
    parser.add_argument("--folder", type=Path, help="keep the indexes here, and use them again within a day")
    parser.add_argument("--random-vectors", action="store_true", help="embedding 50,000 products takes minutes")
    arguments, results = parser.parse_args(), []
    with TemporaryDirectory() as scratch, ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for name, cases in tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")).items():
            if SHOPS[name].is_file():
                asyncio.run(judge(SHOPS[name], cases, Path(scratch)))
        for size in arguments.sizes:
            folder = (arguments.folder or Path(scratch)) / f"{size}{'-random' * arguments.random_vectors}"
            folder.mkdir(parents=True, exist_ok=True)
            figures, asked, said = pool.submit(run, build, size, folder, arguments.random_vectors).result()
            results.append(figures | pool.submit(run, measure, folder, asked, said).result())
    print(f"{'products':38}", *(f"{size:<24,}" for size in arguments.sizes))
    for name in results[0] if results else ():
        print(f"{name:38}", *(f"{figures[name]:24}" for figures in results))
    if arguments.random_vectors:
        print("The products' vectors were random. The model was loaded, and embedded the questions.")


if __name__ == "__main__":
    main()
