"""Tell from what the operator typed which kind of shop is there, and what its address really is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from yarl import URL

from bot.domain.errors import SetupError
from bot.settings.store import whole_address
from store_api.errors import RequestError
from store_api.response import Response
from store_api.shop import medusa, ucp, woocommerce
from store_api.shop.site import Site
from store_api.transfer import is_usable

RECOGNISERS = {"woocommerce": woocommerce.recognise, "medusa": medusa.recognise, "ucp": ucp.recognise}
DOCUMENT_SUFFIXES = (".json", ".yaml", ".yml")
DOCUMENT_IN_YAML = re.compile(r"""^["']?(openapi|swagger)["']? *:""", re.MULTILINE)
HOST = re.compile(r"https?://|(localhost|\[[\d:a-f]+\]|[\w-]+(\.[\w-]+)+)(:\d+)?(/|$)", re.IGNORECASE)
NO_ADDRESS = "That is neither a file nor a web address, such as https://shop.example."
REDIRECTS = 5
DEEPEST_FOLDER = 2  # in which a shop may be installed, as in example.com/en/shop
TROUBLES = {
    401: "asks for a login, so I cannot see what is there",
    403: "refuses me. A firewall or a security plugin may be blocking its API",
    429: "limits how often it may be asked. Try again in a few minutes",
}


@dataclass(frozen=True)
class Found:
    kind: str  # as [store] has it
    address: str  # of the shop or, for "openapi", of its document


async def identify(typed: str) -> Found:
    if _names_a_document(typed):
        return Found("openapi", typed)
    if not HOST.match(typed):
        raise SetupError(NO_ADDRESS)
    try:
        start = URL(whole_address(typed))
    except ValueError:
        raise SetupError(NO_ADDRESS) from None
    try:
        url, page = await _follow(start)
    except RequestError as error:
        raise SetupError(f"{start.origin()}: {error.brief}") from None
    if _is_document(page):
        return Found("openapi", str(start))
    faults: list[RequestError] = []
    for folder in _folders(url):
        for kind, recognise in RECOGNISERS.items():
            try:
                if await recognise(folder):
                    is_shopify = kind == "ucp" and re.search(r"\b(cdn\.|my)shopify\.com", f"{url} {page.data}")
                    return Found("shopify" if is_shopify else kind, folder)
            except RequestError as error:
                faults.append(error)
    if await _has_document(usual := url.with_path("/openapi.json")):
        return Found("openapi", str(usual))
    if page.status in TROUBLES or page.status >= 500:
        raise SetupError(f"{url.origin()} {TROUBLES.get(page.status, 'is down just now. Try again later')}.")
    if faults:
        raise SetupError(f"{url.origin()}: {faults[0].brief}")
    raise SetupError(
        f"I found no WooCommerce, Medusa, Shopify or UCP shop at {url.origin()}, and no OpenAPI document. "
        "Give the address of the shop's API, or of its document."
    )


def _names_a_document(typed: str) -> bool:
    has_suffix = typed.partition("?")[0].lower().endswith(DOCUMENT_SUFFIXES)
    return has_suffix or Path(typed).is_file()


async def _follow(url: URL) -> tuple[URL, Response]:
    site = Site(str(url), {"Accept": "*/*"})
    try:
        for _ in range(REDIRECTS + 1):
            response = await site.ask("GET", url, repeatable=False)
            if not (300 <= response.status < 400 and "Location" in response.headers):
                return url, response
            url = url.join(URL(response.headers["Location"]))
            if not is_usable(str(url)):
                break
    except ValueError:
        pass
    finally:
        await site.close()
    raise RequestError("Its redirects lead nowhere. Give the address that a browser ends up at.")


def _folders(url: URL) -> Iterator[str]:
    """The site's root comes first, since WordPress also answers for its API under any page's address."""
    names = [name for name in url.raw_parts[1:] if name][:DEEPEST_FOLDER]
    for depth in range(len(names) + 1):
        yield "/".join([str(url.origin()), *names[:depth]])


async def _has_document(url: URL) -> bool:
    try:
        _, response = await _follow(url)
    except RequestError:
        return False
    return _is_document(response)


def _is_document(response: Response) -> bool:
    if isinstance(response.data, dict):
        return "paths" in response.data and response.status == 200
    return isinstance(response.data, str) and not response.flaw and bool(DOCUMENT_IN_YAML.search(response.data))
