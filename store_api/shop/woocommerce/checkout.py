"""A link that fills a browser's cart."""

from collections.abc import Sequence

from yarl import URL

from store_api.sentence import Sentence
from store_api.shop.refusals import no_longer_sold
from store_api.shop.site import data_of
from store_api.shop.store import Refused
from store_api.shop.types import Line, quantities_of
from store_api.shop.woocommerce.api import Api
from store_api.shop.woocommerce.cart import Carts
from store_api.shop.woocommerce.products import open_choices, read_records
from store_api.transfer import same_origin


async def link_to_checkout(api: Api, carts: Carts, lines: Sequence[Line], coupons: Sequence[str]) -> str:
    if not lines:
        raise Refused(Sentence("Your cart is empty."))
    # The link skips a line that the shop refuses, and the customer might pay without noticing.
    filled = await carts.fill(lines, coupons)
    if filled.refusals:
        raise Refused(Sentence.joined(dict.fromkeys(filled.refusals.values())))
    records = {str(record["id"]): record for record in await read_records(api, [line.product for line in lines])}
    if gone := [line.title for line in lines if line.product not in records]:
        raise Refused(no_longer_sold(gone[0]))
    cart_page = await find_cart_page(api)
    if cart_page is None:
        raise Refused(Sentence("This shop cannot take a cart from a link. Please order on its own site."))
    accepted = [code for code in coupons if code not in filled.refused_coupons]
    if len(accepted) > 1 or any(open_choices(records[line.product], line) for line in lines):
        # A checkout link carries only ids, quantities and one coupon. A session carries the whole cart, for 48 hours.
        return str(cart_page.update_query(session=filled.token))
    products = ",".join(f"{variant}:{quantity}" for variant, quantity in quantities_of(lines).items())
    link = _bare_link(api).update_query(products=products)
    return str(link.update_query(coupon=accepted[0]) if accepted else link)


async def empty_session(api: Api, link: str) -> None:
    """Only a link with a session has a cart behind it. Any other names its products itself."""
    if not (same_origin(link, api.home) and (token := URL(link).query.get("session"))):
        return
    url = await api.address("wc/store/v1/cart/items")
    if not api.pretty:
        raise Refused("A site without pretty permalinks ignores a cart's token.")
    data_of(await api.site.ask("DELETE", url, headers={"Cart-Token": token}, repeatable=True))


async def find_cart_page(api: Api) -> URL | None:
    """An empty checkout link redirects to the cart's page. None before WooCommerce 10.0, which has no such links."""
    response = await api.site.ask("GET", _bare_link(api), repeatable=False)
    target = api.home.join(URL(response.headers.get("Location", "")))
    if "wc_error" in target.query:
        return target.without_query_params("wc_error")
    if response.status >= 400 and response.status != 404:
        data_of(response)  # raises, with advice
    return None


def _bare_link(api: Api) -> URL:
    return api.home / "checkout-link/" if api.pretty else api.home.with_query({"checkout-link": "true"})
