"""The catalogue's index: how often it finds a product, and what that costs with 500 products and with 50,000."""

import asyncio
import os
import tomllib
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from decimal import Decimal
from itertools import product as combinations
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

import psutil

from bot.domain.query import Query
from bot.language.embed import open_embedder
from bot.settings import Settings
from bot.shop.catalogue import open_catalogue
from store_api.shop.types import Product, Variant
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
NEEDS = ("a present for a gardener", "somewhere to sit and read", "brew a hot drink", "carry my things to work")
ABSENT = ("kayak", "guitar", "dog food", "skis", "microwave", "lipstick", "chainsaw", "plants")
SAMPLE = 200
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


async def measure(count, folder, embeddings):
    products = generate(count)
    store, asked = MemoryStore(products), questions(products)
    settings = Settings(
        store={"kind": "woocommerce", "url": f"https://{count}.example", "refresh_minutes": 1440}, folder=folder
    )
    embedder = open_embedder(settings.router.model_copy(update={"embeddings": embeddings}))
    process, figures = psutil.Process(), {}
    memory_before, began = process.memory_info().rss, process_time()
    async with open_catalogue(store, settings, embedder) as catalogue:
        process.cpu_percent()
        await asyncio.sleep(3)
        while is_embedding(process) or not catalogue.overview.complete:
            await asyncio.sleep(1)
        figures["CPU to index"] = f"{process_time() - began:.0f} s"
        for kind, cases in asked.items():
            right, began = 0, process_time()
            for question, wanted in cases:
                if isinstance(question, Query):
                    found = (await catalogue.search(question, 5)).products
                else:
                    found = await catalogue.named(question)
                right += bool(found) and found[0].id == wanted
            figures[kind] = f"{(process_time() - began) / len(cases) * 1000:.2f} ms"
            figures[kind] += f", {right / len(cases):.1%} first" if wanted else ""
        figures["memory added"] = f"{(process.memory_info().rss - memory_before) / 1e6:.0f} MB"
    return figures


def is_embedding(process):
    """The vectors follow the crawl, and are done when the process goes idle."""
    return process.cpu_percent() > 3


async def judge(path, cases, folder, embeddings):
    """Print how many queries put the right product first, and how many for what is not sold show nothing."""
    settings = Settings(store={"kind": "woocommerce", "url": f"https://{path.stem}.example"}, folder=folder)
    embedder = open_embedder(settings.router.model_copy(update={"embeddings": embeddings}))
    async with open_catalogue(MemoryStore(products_of(read_catalogue(path))), settings, embedder) as catalogue:
        for kind, queries in cases.items():
            wrong = {}
            for words, wanted in queries.items():
                first = [each.title for each in (await catalogue.search(Query(words), 1)).products]
                if not (wanted in first[0] if first and wanted else not first and not wanted):
                    wrong[words] = first
            print(f"{path.stem}, {kind}: {len(queries) - len(wrong)} of {len(queries)}", wrong or "")


def run(*arguments):
    return asyncio.run(measure(*arguments))


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="*", default=[500, 50_000])
    parser.add_argument("--folder", type=Path, help="keep the indexes here, and use them again")
    parser.add_argument("--no-embeddings", action="store_true", help="embedding 50,000 products takes minutes")
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch, ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        folder = arguments.folder or Path(scratch)
        for name, cases in tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")).items():
            if SHOPS[name].is_file():
                asyncio.run(judge(SHOPS[name], cases, Path(scratch), not arguments.no_embeddings))
        results = [pool.submit(run, size, folder, not arguments.no_embeddings).result() for size in arguments.sizes]
    print(f"{'products':38}", *(f"{size:<24,}" for size in arguments.sizes))
    for name in results[0] if results else ():
        print(f"{name:38}", *(f"{figures[name]:24}" for figures in results))


if __name__ == "__main__":
    main()
