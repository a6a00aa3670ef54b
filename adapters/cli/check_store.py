"""`scoopsie doctor` for the shop: it goes as far as a customer would before paying, and orders nothing."""

from collections.abc import AsyncIterator

from aiohttp import ClientError, ClientSession, ClientTimeout, CookieJar

from adapters.cli.init_text import PRODUCTS_SHOWN, describe
from adapters.contract import Finding
from bot.settings import Settings
from bot.shop.open import open_store
from bot.tools.apis import open_apis
from store_api.errors import Lost, RequestError
from store_api.shop.site import SECONDS
from store_api.shop.store import CannotList, Refused, Store
from store_api.shop.types import Customer, Line, Product

SHOPPER = Customer("doctor:check", "Scoopsie's check")
NOT_LISTED = "It cannot be listed, so its own search finds the products."
IS_DOWN = "If it goes on, check the shop's address, and that it opens in a browser."


async def check_store(settings: Settings) -> AsyncIterator[Finding]:
    async with open_apis(settings) as apis, open_store(settings, apis) as store:
        if store is None:
            yield Finding(True, "None. `scoopsie init SHOP_ADDRESS` connects one.")
            return
        try:
            async for finding in _go_shopping(store):
                yield finding
            for ok, text in await store.check():
                yield Finding(ok, text)
        except RequestError as error:
            is_down = error.status >= 500 or isinstance(error, Lost) or "cannot be reached" in error.brief
            yield Finding(False, f"{error} {IS_DOWN}" if is_down else str(error))


async def _go_shopping(store: Store) -> AsyncIterator[Finding]:
    try:
        products: list[Product] = await anext(store.pages(), [])
    except CannotList:
        yield Finding(True, NOT_LISTED)
        products = await store.search("a", PRODUCTS_SHOWN)
    if not products:
        yield Finding(False, "The shop shows no products. Publish one, and make it visible in the shop's catalogue.")
        return

    for product in products[:PRODUCTS_SHOWN]:
        yield Finding(True, describe(product))
    if unpriced := [each.title for each in products if not any(variant.price for variant in each.variants)]:
        count, names = f"{len(unpriced)} of the first {len(products)} products", ", ".join(unpriced[:PRODUCTS_SHOWN])
        yield Finding(True, f"Customers cannot buy {count}, such as {names}: they have no price.")

    if not (for_sale := [each for each in products if any(variant.for_sale for variant in each.variants)]):
        yield Finding(False, "None of these is in stock with a price, so no cart was tried. Put one on sale.")
        return
    line = _line(for_sale[0])
    yield (priced := await _price(store, line))
    if priced.ok:
        yield await _check_out(store, line)


def _line(product: Product) -> Line:
    variant = next(variant for variant in product.variants if variant.for_sale)
    first_values = {name: values[0] for name, values in product.options.items()}
    return Line(product.id, variant.id, product.title, 1, first_values | variant.options)


async def _price(store: Store, line: Line) -> Finding:
    quote = await store.quote([line], [], SHOPPER)
    if quote is None:
        return Finding(True, "It prices no carts, so a cart's total is the sum of its listed prices.")
    if refusal := quote.lines[0].refusal:
        return Finding(False, f"It lists {line.title} and will not sell one: {refusal} Check that product's settings.")
    parts = {"discount": quote.discount, "delivery": quote.delivery, "tax": quote.tax}
    counted = "".join(f", with {money} {name}" for name, money in parts.items() if money and money.amount)
    return Finding(True, f"A cart with one {line.title} comes to {quote.total}{counted}.")


async def _check_out(store: Store, line: Line) -> Finding:
    if store.takes_orders:
        return Finding(True, "Checkout places the order, once the customer confirms it. None was placed now.")
    fix = store.checkout_advice
    try:
        link = await store.checkout_link([line], [], SHOPPER)
    except Refused as refusal:
        return Finding(False, f"Customers get no checkout link: {refusal} {fix}")
    try:
        # A checkout keeps its cart in a cookie, which `unsafe` allows for a shop at an IP address too.
        browser = ClientSession(timeout=ClientTimeout(SECONDS), cookie_jar=CookieJar(unsafe=True))
        async with browser, browser.get(link) as page:
            status, end = page.status, page.url
    except (ClientError, TimeoutError):
        return Finding(False, f"The checkout link, {link}, cannot be opened. {fix}")
    if status >= 400:
        return Finding(False, f"The checkout link, {link}, answers {status}. {fix}")
    return Finding(True, f"The checkout link opens {end.with_query(None)}")
