"""A store's features with no model, on generated shops in the stand-in for WooCommerce."""

import asyncio
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.catalogue import ABSENT, generate, misspelt, vectors_in
from benchmarks.wide.interfaces import serving_everywhere
from tests.fakes.shops import Item, Stock, woocommerce

SEED = 7  # not that of the shops on which the catalogue was tuned
TAUGHT = """
[[answers]]
questions = ["can I bring my dog?", "are pets allowed in the shop?"]
text = "Dogs are welcome."
"""
PARCEL = "ZX81"
NEEDS = ("keep my ears warm", "read by at night", "carry my shopping in", "take on a picnic", "water the roses with")


@dataclass(frozen=True)
class Step:
    expected: str
    text: str = ""
    button: str = ""


def items_of(products):
    def stock(variant):
        return Stock(variant.sku, variant.options, variant.price.amount, count=1000)

    return [
        Item(each.title, each.categories[0], each.description, tuple(map(stock, each.variants))) for each in products
    ]


async def visit(stocked, random):
    """By feature, what one customer does. Each has their own products, so that no answer is a remembered one."""
    seen, wanted, other = random.sample(stocked.catalogue, 3)
    email = f"customer{random.randrange(10**6)}@example.com"
    order = await stocked.add_order(email, other.variants[0].sku, tracking=PARCEL)
    return {
        "A search, filtered": Step("$", f"show me {seen.category.lower()} under ${random.randrange(200, 300)}"),
        "A misspelt name": Step("$", f"do you sell the {misspelt(other.title, random)}?"),
        "A need": Step("", f"I need something to {random.choice(NEEDS)}"),
        "What is not sold": Step("", f"do you have any {random.choice(ABSENT)}?"),
        "A product's card": Step(seen.title, f"how much is the {_in_full(seen)}?"),
        "A press on it": Step("1 ×", button="Add"),
        "An add": Step("2 ×", f"add two of the {_in_full(wanted)}"),
        "A change": Step("3 ×", "make that three"),
        "Checkout": Step("checkout-link", "checkout"),
        "Tracking an order": Step(PARCEL, f"where is order {order}? my email is {email}"),
        "A watch": Step("message you", f"let me know if the {other.title.lower()} gets cheaper"),
        "A taught answer": Step("Dogs are welcome", "could I bring a dog with me?"),
    }


def _in_full(item):
    return f"{item.title.lower()} in {', '.join(item.variants[0].options.values())}"


async def take(interface, user, step):
    """Return the seconds that it took."""
    begun = time.monotonic()
    if step.button:
        await interface.press(user, step.button, step.expected)
    else:
        await interface.say(user, step.text, step.expected)
    return time.monotonic() - begun


async def wait_for_the_index(web, stocked, folder):
    begun, random, waits = time.monotonic(), Random(SEED), []
    while not waits or vectors_in(next(folder.glob("catalogue-*.db"))) < len(stocked.catalogue):
        asked = f"how much is the {random.choice(stocked.catalogue).title.lower()}?"
        waits.append(await take(web, f"early{len(waits)}", Step("", asked)))
        await asyncio.sleep(1)
    print(
        f"Indexed within {time.monotonic() - begun:.0f} s. "
        f"A question meanwhile took {median(waits) * 1000:.0f} ms, at worst {max(waits) * 1000:.0f}."
    )


async def time_features(bot, stocked, customers):
    random, rows = Random(SEED), {}
    for interface in bot.interfaces.values():
        for step in (await visit(stocked, random)).values():
            await take(interface, "UWARM", step)
        visits = {f"U{number}": await visit(stocked, random) for number in range(customers)}
        for feature in visits["U0"]:
            cpu = bot.cpu_seconds()
            waits = [await take(interface, user, steps[feature]) for user, steps in visits.items()]
            await asyncio.sleep(0.05)  # for the work that follows the last reply
            cpu = (bot.cpu_seconds() - cpu) / customers
            rows.setdefault(feature, []).append(f"{median(waits) * 1000:.0f} ({cpu * 1000:.0f})")
    for title, cells in {"Median ms (mean CPU ms)": bot.interfaces, **rows}.items():
        print(f"{title:32}", *(f"{cell:>10}" for cell in cells))


async def measure(sizes, customers):
    for size in sizes:
        print(f"\nA store of {size:,} products", flush=True)
        with TemporaryDirectory() as folder:
            async with (
                woocommerce.running(items_of(generate(size, SEED))) as stocked,
                serving_everywhere(Path(folder), stocked.config + TAUGHT) as bot,
            ):
                await wait_for_the_index(bot.interfaces["Web"], stocked, Path(folder))
                await time_features(bot, stocked, customers)
