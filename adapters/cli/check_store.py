"""`scoopsie doctor` for the shop: it goes as far as a customer would before paying, and orders nothing."""

from collections.abc import AsyncIterator

from aiohttp import ClientError, ClientSession, ClientTimeout, CookieJar
from yarl import URL

from adapters.contract import Finding
from bot.settings import Settings
from bot.shop.open import open_store
from bot.tools.apis import open_apis
from store_api.errors import Lost, RequestError
from store_api.shop.site import SECONDS
from store_api.shop.store import CannotList, Refused, Store
from store_api.shop.types import Customer, Line, Product
from store_api.transfer import is_usable

SHOWN = 3
SHOPPER = Customer("doctor:check", "Scoopsie's check")
FIXES = {
    403: "Have it let this machine's requests through.",
    429: "Wait a few minutes. If it goes on, have the shop's host raise the limit for this machine.",
}
NOT_LISTED = "It cannot be listed, so its own search finds the products."
IS_DOWN = "If it goes on, check the shop's address, and that it opens in a browser."


async def check_store(settings: Settings) -> AsyncIterator[Finding]:
    async with open_apis(settings) as apis, open_store(settings, apis) as store:
        if store is None or settings.store is None:
            yield Finding(True, "None. `scoopsie init SHOP_ADDRESS` connects one.")
            return
        try:
            async for finding in _go_shopping(store, settings.store.url):
                yield finding
            for ok, text in await store.check():
                yield Finding(ok, text)
        except RequestError as error:
            is_down = error.status >= 500 or isinstance(error, Lost) or "cannot be reached" in error.brief
            yield Finding(False, f"{error} {IS_DOWN if is_down else FIXES.get(error.status, '')}".strip())


async def _go_shopping(store: Store, shop_url: str) -> AsyncIterator[Finding]:
    try:
        products: list[Product] = await anext(store.pages(), [])
    except CannotList:
        try:
            products = await store.search("a", SHOWN) or await store.search("", SHOWN)
        except Refused:
            yield Finding(True, f'{NOT_LISTED} No cart was tried: name a product in `scoopsie ask "do you have ...?"`.')
            return
        if products:
            yield Finding(True, NOT_LISTED)
    if not products:
        yield Finding(False, "The shop shows no products. Publish one, and make it visible in the shop's catalogue.")
        return

    for product in products[:SHOWN]:
        yield Finding(True, _describe(product))
    if unpriced := [each.title for each in products if not any(variant.price for variant in each.variants)]:
        count, names = f"{len(unpriced)} of the first {len(products)} products", ", ".join(unpriced[:SHOWN])
        yield Finding(False, f"Customers cannot buy {count}, such as {names}. Give each a price, or hide it.")

    if not (for_sale := [each for each in products if any(variant.for_sale for variant in each.variants)]):
        yield Finding(False, "None of these is in stock with a price, so no cart was tried. Put one on sale.")
        return
    line = _line(for_sale[0])
    yield (priced := await _price(store, line))
    if priced.ok:
        yield await _check_out(store, line, [shop_url, for_sale[0].url])


def _describe(product: Product) -> str:
    prices = sorted({variant.price for variant in product.variants if variant.price}, key=lambda price: price.amount)
    price = " to ".join(map(str, dict.fromkeys([prices[0], prices[-1]]))) if prices else "no price"
    options = [f"{name}: {', '.join(values)}" for name, values in product.options.items()]
    in_stock = sum(variant.in_stock for variant in product.variants)
    if 0 < in_stock < len(product.variants):
        availability = f"{in_stock} of {len(product.variants)} variants in stock"
    else:
        availability = "in stock" if in_stock else "sold out"
    return " · ".join([product.title, price, *options, availability])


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


async def _check_out(store: Store, line: Line, shop_urls: list[str]) -> Finding:
    if store.takes_orders:
        return Finding(True, "Checkout places the order, once the customer confirms it. None was placed now.")
    fix = "Check that the shop's checkout works in a browser, and see its page in docs/stores/."
    try:
        link = await store.checkout_link([line], [], SHOPPER)
    except Refused as refusal:
        return Finding(False, f"Customers get no checkout link: {refusal} {fix}")
    if not is_usable(link):
        return Finding(False, f"The checkout link, {link}, is no web address. {fix}")
    try:
        # A checkout keeps its cart in a cookie, which `unsafe` allows for a shop at an IP address too.
        browser = ClientSession(timeout=ClientTimeout(SECONDS), cookie_jar=CookieJar(unsafe=True))
        async with browser, browser.get(link) as page:
            status, end = page.status, page.url
    except (ClientError, TimeoutError):
        return Finding(False, f"The checkout link, {link}, cannot be opened. {fix}")
    if status >= 400:
        return Finding(False, f"The checkout link, {link}, answers {status}. {fix}")
    if not any(_is_within(end, URL(url)) for url in [link, *shop_urls] if is_usable(url)):
        return Finding(False, f"The checkout link, {link}, leads away from the shop, to {end.host}. {fix}")
    return Finding(True, f"The checkout link opens {end.with_query(None)}")


def _is_within(page: URL, site: URL) -> bool:
    """www.shop.example and pay.shop.example are one shop."""
    domain = (site.host or "").removeprefix("www.")
    return f".{page.host}".endswith(f".{domain}")
