"""Where a WordPress site serves its API, and what its text and prices mean."""

import re
from collections.abc import Mapping
from typing import Any

from yarl import URL

from store_api.errors import RequestError
from store_api.response import Response
from store_api.shop.site import Site, data_of
from store_api.shop.types import Money
from store_api.text import plain_text
from store_api.transfer import same_origin

PRODUCTS = "wc/store/v1/products"
IN_ITS_PAGES = re.compile(r"/plugins/woocommerce/|woocommerce-no-js")
OVERLOADED = (429, 502, 503, 504)
UNCURLED = str.maketrans("‘’′“”″", "'''\"\"\"")


class NotWooCommerce(RequestError):
    pass


class Api:
    def __init__(self, url: str) -> None:
        self.site = Site(url)
        self.home = self.site.url / ""
        self.pretty: bool | None = None  # whether the site has pretty permalinks, once it has been asked

    async def get(self, route: str, query: Mapping[str, str | int], headers: Mapping[str, str] | None = None) -> Any:
        url = (await self.address(route)).update_query(query)
        return data_of(await self.site.ask("GET", url, headers=headers, repeatable=True))

    async def address(self, route: str) -> URL:
        if self.pretty is None:
            self.pretty = await self._has_pretty_permalinks()
        return self._address(route, self.pretty)

    def _address(self, route: str, pretty: bool) -> URL:
        return self.home / "wp-json" / route if pretty else self.home.with_query(rest_route=f"/{route}")

    async def _has_pretty_permalinks(self) -> bool:
        """Every site serves the plain form, but WooCommerce accepts its REST keys only in the pretty one."""
        failures = []
        for pretty in (True, False):
            url = self._address(PRODUCTS, pretty).update_query(per_page=1, _fields="id")
            response = await self.site.ask("GET", url, repeatable=False)
            if response.status == 200 and isinstance(response.data, list) and "X-WP-Total" in response.headers:
                return pretty
            failures.append(response)
        raise _why_unusable(self.home, failures, await self.site.ask("GET", self.home, repeatable=False))


def _why_unusable(url: URL, failures: list[Response], home: Response) -> RequestError:
    statuses = [failure.status for failure in failures]
    if 429 in statuses:
        return RequestError("The shop limits how often its API may be asked. Try again in a few minutes.", 429)
    if statuses[-1] in OVERLOADED:
        return RequestError("The shop is down or overloaded just now. Please try again later.", statuses[-1])
    new_home, same_route, _ = failures[0].headers.get("Location", "").partition(f"wp-json/{PRODUCTS}")
    if same_route and new_home.startswith("http") and not same_origin(new_home, url):
        return RequestError(f"That address leads on to {new_home}. Give that one as the shop's address.")
    refused_by_wordpress = any(failure.status in (401, 403) and _is_wordpress_error(failure) for failure in failures)
    all_refused = {*statuses, home.status} == {403}
    if refused_by_wordpress or all_refused or IN_ITS_PAGES.search(str(home.data)):
        return RequestError(
            "The shop's API is blocked or turned off. Allow /wp-json/wc/store/ in its firewall or security plugin.",
            statuses[0],
        )
    return NotWooCommerce("No WooCommerce shop answers at that address. Check store.url.")


def _is_wordpress_error(response: Response) -> bool:
    return isinstance(response.data, dict) and response.data.keys() >= {"code", "message", "data"}


async def recognise(url: str) -> bool:
    """Whether a WooCommerce shop is there. Raises RequestError if its API is blocked, or if nothing answers."""
    api = Api(url)
    try:
        await api.address(PRODUCTS)
    except NotWooCommerce:
        return False
    finally:
        await api.site.close()
    return True


def plain(markup: str) -> str:
    """WordPress sends HTML, even for a name, and curls the quotation marks that the owner typed."""
    return plain_text(markup).translate(UNCURLED)


def money(amount: int | str, prices: Mapping[str, Any]) -> Money:
    """An amount of the Store API, with the object that it stood in. The owner chooses the number of decimals."""
    return Money.from_minor_units(amount, prices["currency_code"], prices["currency_minor_unit"])
