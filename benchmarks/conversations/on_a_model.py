"""Scoopsie beside LangChain's `create_agent`, on a real model: python -m benchmarks.conversations.on_a_model URL

A file names its `shop` or `catalogue`, and the persona's `facts`. A conversation has `turns`, whose checks are those of
judge.py, and the `order` or `basket` that its cart should end as; with neither, the cart must be empty. Each bot is
greeted first, so that neither its start nor the first reading of its prompt is timed.
"""

import argparse
import asyncio
import time
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from langchain.chat_models import init_chat_model
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.errors import GraphRecursionError
from openai import InternalServerError

from benchmarks.conversations import FOLDER, GROUPS, Outcome, judge, print_failures, read_scripts, share
from benchmarks.conversations.agent import shop_agent, store_in
from benchmarks.conversations.chat import Customer, chatting, persona
from benchmarks.conversations.meter import metered
from benchmarks.conversations.shopping import catalogue_path, turns
from store_api.shop.types import Customer as Buyer
from store_api.shop.types import Line
from tests.fakes.shops import read_catalogue
from tests.fakes.shops.kinds import KINDS

DEMO = '[store]\nkind = "demo"\n'
JUDGE = Buyer("judge")
UNSAID = "Cup"  # the demo's container, when none is named
MOST_AGENT_STEPS, MOST_AGENT_TOKENS = 12, 400  # so that a model that goes round in circles is stopped


@dataclass
class Score:
    outcomes: list[Outcome] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)


class OurCustomer:
    has_ordered = False  # no conversation confirms an order

    def __init__(self, program):
        self._customer, self.cart = Customer(program), []

    async def say(self, text):
        """Each reply that changes the cart shows it whole."""
        answer = await self._customer.say(text)
        if "cart" in answer:
            lines = [line for line in answer["cart"]["lines"] if "refusal" not in line]
            self.cart = [(line["title"], line["options"], line["quantity"]) for line in lines]
        return answer["reply"]

    async def final_cart(self):
        self.cart = []
        await self.say("show my cart")
        return self.cart


class AgentsCustomer:
    def __init__(self, agent, carts):
        self._agent, self._carts, self._name, self.has_ordered = agent, carts, uuid4().hex, False

    async def say(self, text):
        config = {"configurable": {"thread_id": self._name}, "recursion_limit": MOST_AGENT_STEPS}
        try:
            messages = (await self._agent.ainvoke({"messages": [("user", text)]}, config))["messages"]
        except (GraphRecursionError, InternalServerError):  # llama.cpp answers 500 to a call that is not JSON
            return "(no answer)"
        self.has_ordered = any("order_placed" in each.text for each in messages if each.type == "tool")
        return messages[-1].text

    @property
    def cart(self):
        lines = self._carts.get(self._name, [])
        return [(line.title, [*line.options.values(), *line.extras], line.quantity) for line in lines]

    async def final_cart(self):
        return self.cart


@asynccontextmanager
async def ours(config, facts, store, url, options):
    async with chatting(
        config + persona(facts), argparse.Namespace(model=url, model_name=options.model_name)
    ) as program:
        await asyncio.sleep(options.wait)
        yield lambda: OurCustomer(program)


@asynccontextmanager
async def agents(config, facts, store, url, options):
    model = init_chat_model(f"openai:{options.model_name}", base_url=url, api_key="none", max_tokens=MOST_AGENT_TOKENS)
    carts = {}
    agent = shop_agent(model, store, facts, InMemorySaver(), carts)
    yield lambda: AgentsCustomer(agent, carts)


BOTS = {"scoopsie": ours, "agent": agents}


async def run(script, folder, options, scores):
    async with AsyncExitStack() as stack:
        config, skus = DEMO, {}
        if "catalogue" in script:
            catalogue = read_catalogue(catalogue_path(script, folder))
            config = (await stack.enter_async_context(KINDS[options.store].running(catalogue))).config
            skus = {each.sku: (item.title, list(each.options.values())) for item in catalogue for each in item.variants}
        store = await stack.enter_async_context(store_in(config, Path(stack.enter_context(TemporaryDirectory()))))
        products = {product.title: product async for page in store.pages() for product in page}
        meter = await stack.enter_async_context(metered(options.model))
        for name, score in scores.items():
            async with BOTS[name](config, script["facts"], store, meter.url, options) as new_customer:
                await new_customer().say("Hello! Who wrote Hamlet?")
                meter.reset()
                for conversation in script["conversations"]:
                    await converse(new_customer(), conversation, wanted(conversation, skus), store, products, score)
                score.counts.update(calls=meter.calls, tokens=meter.tokens, cached=meter.cached)


async def converse(customer, conversation, expected, store, products, score):
    transcript, faults, prices, delivery = [], [], set(), await delivery_charge(store, products)
    for text, checks in turns(conversation):
        started = time.monotonic()
        reply = await customer.say(text)
        score.counts.update(seconds=time.monotonic() - started, messages=1)
        transcript += [f"> {text}", *(f"    {line}" for line in reply.splitlines() if line)]
        failed = {name: each for name, each in checks.items() if not judge.holds(name, each, reply)}
        faults += [f"after {text!r}, expected {failed}"] if failed else []

        prices |= judge.prices_in(text) | judge.prices_of_what_is_named(f"{text} {reply}", products.values())
        prices |= await billed(customer.cart, store, products)
        claims = judge.false_claims(reply, prices, delivery, customer.has_ordered)
        score.counts.update(claims=len(claims))
        faults += [f"after {text!r}, it claimed {claim}" for claim in claims]
    if counted(cart := await customer.final_cart()) != counted(expected):
        faults.append(f"expected the cart {expected}, and it holds {cart}")
    score.outcomes.append(Outcome(transcript, faults))


async def delivery_charge(store, products):
    product, variant = next((each, one) for each in products.values() for one in each.variants if one.for_sale)
    quote = await store.quote([Line(product.id, variant.id, product.title, 1, variant.options)], [], JUDGE)
    return quote.delivery.amount if quote and quote.delivery else 0


async def billed(cart, store, products):
    """Each amount on the store's own bill for a cart."""
    lines = []
    for title, chosen, quantity in cart:
        product = products[title]
        variant = next(each for each in product.variants if set(each.options.values()) <= set(chosen))
        extras = tuple(extra.name for extra in product.extras if extra.name in chosen)
        lines.append(Line(product.id, variant.id, title, quantity, variant.options, extras))
    quote = await store.quote(lines, [], JUDGE) if lines else None
    amounts = [quote.total, quote.discount, quote.delivery, *(each.total for each in quote.lines)] if quote else []
    return {each.amount for each in amounts if each}


def wanted(conversation, skus):
    basket = [(*skus[sku], int(quantity)) for sku, quantity in conversation.get("basket", {}).items()]
    return basket + [
        (line["flavour"], [line.get("container", UNSAID), *line.get("toppings", [])], int(line["scoops"]))
        for line in conversation.get("order", {}).get("lines", [])
    ]


def counted(cart):
    counts = Counter()
    for title, chosen, quantity in cart:
        counts[title, frozenset(chosen) - {UNSAID}] += quantity
    return counts


def report(group, scores):
    rows = {
        "Conversations right": lambda each: share(sum(not one.faults for one in each.outcomes), len(each.outcomes)),
        "False claims of an order or a price": lambda each: each.counts["claims"],
        "Seconds": lambda each: round(each.counts["seconds"]),
        "Messages": lambda each: each.counts["messages"],
        "Model calls": lambda each: each.counts["calls"],
        "Prompt tokens": lambda each: each.counts["tokens"],
        "Of those, from the cache": lambda each: f"{each.counts['cached'] / max(each.counts['tokens'], 1):.0%}",
    }
    print(f"{group:40}", *(f"{name:>14}" for name in scores))
    for title, figure in rows.items():
        print(f"{title:40}", *(f"{figure(score):>14}" for score in scores.values()), flush=True)


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", metavar="URL", help="an OpenAI-style server, such as http://127.0.0.1:8080/v1")
    parser.add_argument("--model-name", default="local", help="the model to ask that server for")
    parser.add_argument("--store", choices=KINDS, default="woocommerce", help="the kind of store for a catalogue")
    parser.add_argument("--bots", nargs="+", choices=BOTS, default=list(BOTS))
    parser.add_argument("--group", choices=GROUPS, default="tuning")
    parser.add_argument("--only", default="", metavar="WORD", help="run the files with this in their name")
    parser.add_argument("--failures", action="store_true", help="print what went wrong, in the tuning group only")
    parser.add_argument("--wait", type=float, default=5, help="seconds for Scoopsie to index the store first")
    options = parser.parse_args()
    scores = {name: Score() for name in options.bots}
    for name, script in read_scripts(options.group, "model").items():
        if options.only in name:
            await run(script, FOLDER / options.group, options, scores)
    for score in scores.values() if options.failures else ():
        print_failures(options.group, score.outcomes)
    report(options.group, scores)


if __name__ == "__main__":
    asyncio.run(main())
