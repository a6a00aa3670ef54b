"""The alternative: LangChain's `create_agent`, with Scoopsie's four tools over the same `Store`."""

import json
from contextlib import asynccontextmanager
from dataclasses import replace

from langchain.agents import create_agent
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import StructuredTool

from bot.language.words import keywords, words
from bot.settings.load import parse_settings
from bot.shop.open import open_store
from bot.shop.tools import CHECK_OUT, EDIT, FIND_ORDER, SEARCH, TOOLS
from bot.tools.apis import open_apis
from store_api.shop.types import Customer, Line

PERSONA = (
    "You are Scoopsie, a friendly assistant for this store. Use the tools to look up products and to change the cart. "
    "Speak of the store only from the tools and these facts. Chat about anything else. Be brief."
)
DESCRIPTIONS = {SEARCH: "Find products, with their prices, options and stock. With no query, list them all."}
MOST_FOUND = 7


@asynccontextmanager
async def store_in(config, folder):
    settings = parse_settings(config, folder, {})
    async with open_apis(settings) as apis, open_store(settings, apis) as store:
        yield store


def shop_agent(model, store, facts, checkpointer, carts):
    """`carts` is filled with each thread's lines."""
    shop = Shop(store, carts)
    runs = {SEARCH: shop.search, EDIT: shop.edit, CHECK_OUT: shop.check_out, FIND_ORDER: shop.find_order}
    tools = [
        StructuredTool(
            name=tool.name,
            description=DESCRIPTIONS.get(tool.name, tool.description),
            args_schema=tool.parameters,
            coroutine=runs[tool.name],
        )
        for tool in TOOLS
    ]
    return create_agent(model, tools, system_prompt="\n".join([PERSONA, *facts]), checkpointer=checkpointer)


class CannotAdd(Exception):
    pass


class Shop:
    """Stores' own searches want exact words, so the catalogue is kept here, and what is found is read afresh."""

    def __init__(self, store, carts):
        self._store, self._carts, self._products = store, carts, []

    async def search(self, query="", exclude="", max_price=None, sort=None, **_):
        products = await self._catalogue()
        asked, unwanted = keywords(query or ""), keywords(exclude or "")
        found = [each for each in products if not unwanted & _terms(each) and _price(each) <= (max_price or 1e9)]
        if asked:
            found = [each for each in found if asked & _terms(each)]
            found.sort(key=lambda each: (-len(asked & keywords(each.title)), -len(asked & _terms(each))))
        if sort:
            found.sort(key=_price, reverse=sort == "dearest")
        if not found:
            return _json({"found": [], "we_sell": sorted({name for each in products for name in each.categories})})
        shown = await self._store.read([each.id for each in found[:MOST_FOUND]])
        extras = {extra.name: str(extra.price) for each in shown for extra in each.extras}
        others = [each.title for each in found[MOST_FOUND:]]
        return _json({"found": list(map(_described, shown)), "extras": extras, "others": others})

    async def edit(self, config: RunnableConfig, changes=(), **_):
        cart = self._carts.setdefault(_thread(config), [])
        try:
            for change in changes or ():
                await self._apply(change, cart)
        except CannotAdd as error:
            return f"Error: {error}"
        quote = await self._store.quote(cart, [], Customer(_thread(config))) if cart else None
        if not quote:
            return "The cart is empty."
        cart[:] = [each.line for each in quote.lines if not each.refusal]
        lines = [[each.line.quantity, _named(each.line), each.refusal or str(each.total)] for each in quote.lines]
        return _json({"cart": lines, "total": str(quote.total)})

    async def check_out(self, config: RunnableConfig, **_):
        cart, customer = self._carts.get(_thread(config)), Customer(_thread(config))
        if not cart:
            return "The cart is empty."
        if not self._store.takes_orders:
            return await self._store.checkout_link(cart, [], customer)
        order = await self._store.place(cart, [], customer, customer.id)
        return _json({"order_placed": order.number, "total": str(order.total)})

    async def find_order(self, config: RunnableConfig, number="", email="", **_):
        order = await self._store.find_order(number, Customer(_thread(config), email=email)) if number else None
        return _json({"status": order.status}) if order else "No such order was found."

    async def _apply(self, change, cart):
        action, item, quantity = change.get("action"), change.get("item") or "", int(change.get("quantity") or 0)
        if action == "empty":
            cart.clear()
        elif action == "add":
            cart.append(await self._line(item, quantity or 1))
        elif action in ("change", "remove") and cart:
            at = max(reversed(range(len(cart))), key=lambda at: len(keywords(item) & keywords(_named(cart[at]))))
            if action == "remove":
                del cart[at]
            else:
                cart[at] = await self._line(change.get("to") or item, quantity or cart[at].quantity, cart[at])
        else:
            raise CannotAdd(f"{action} cannot be done to this cart.")

    async def _line(self, item, quantity, before=None):
        """What the words leave open stays as it was `before`."""
        products, said = await self._catalogue(), keywords(item)
        product = max(products, key=lambda each: _share(each.title, said))
        if not _share(product.title, said)[0] and before:
            product = next(each for each in products if each.id == before.product)
        elif not _share(product.title, said)[0]:
            raise CannotAdd(f"There is no product called {item!r}.")
        options = {}
        for name, values in product.options.items():
            named = [value for value in values if _names(item, value)]
            kept = [value for value in values if len(values) == 1 or (before and before.options.get(name) == value)]
            if not (named or kept):
                raise CannotAdd(f"{product.title} needs a {name}: {', '.join(values)}.")
            options[name] = (named or kept)[0]
        variant = next((each for each in product.variants if each.options.items() <= options.items()), None)
        if not (variant and variant.for_sale):
            raise CannotAdd(f"{product.title} is sold out in {options}.")
        extras = tuple(extra.name for extra in product.extras if keywords(extra.name) <= said)
        line = Line(product.id, variant.id, product.title, quantity, options, extras, unit=product.unit)
        return replace(line, extras=before.extras) if before and not extras else line

    async def _catalogue(self):
        if not self._products:
            self._products = [product async for page in self._store.pages() for product in page]
        return self._products


def _names(item, value):
    sizes = {"S": "small", "M": "medium", "L": "large"}
    return set(words(value)) <= set(words(item)) or sizes.get(value) in words(item)


def _share(title, said):
    shared = len(keywords(title) & said)
    return shared, shared / max(len(keywords(title)), 1)


def _terms(product):
    told = [value for values in product.attributes.values() for value in values]
    return keywords(product.title, product.description, *product.categories, *told)


def _price(product):
    return min((each.price.amount for each in product.variants if each.price), default=0)


def _described(product):
    prices = sorted({str(each.price) for each in product.variants})
    sold_out = [" ".join(each.options.values()) or "all" for each in product.variants if not each.in_stock]
    about = {"title": product.title, "price": " or ".join(prices), "about": product.description}
    return about | product.options | product.attributes | ({"sold_out": sold_out} if sold_out else {})


def _named(line):
    return ", ".join([line.title, *line.options.values(), *line.extras])


def _thread(config):
    return config["configurable"]["thread_id"]


def _json(data):
    return json.dumps({key: value for key, value in data.items() if value or key == "found"}, separators=(",", ":"))
