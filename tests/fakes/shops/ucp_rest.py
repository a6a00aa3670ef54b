"""A UCP business over REST."""

import re
from functools import partial
from uuid import UUID

from aiohttp import web

from tests.fakes.shops.ucp_business import Business, Habits, Rejected, trading

PATHS = {
    "search_catalog": "/ucp/catalog/search",
    "get_product": "/ucp/catalog/product",
    "create_cart": "/ucp/carts",
    "create_checkout": "/ucp/checkout-sessions",
}


def running(catalogue, **habits):
    business = Business(catalogue, "rest", Habits(**habits))
    return trading(business, [web.post(path, partial(_answer, business, name)) for name, path in PATHS.items()])


async def _answer(business, operation, request):
    headers = request.headers
    UUID(headers["Request-Id"])
    profile_url = re.fullmatch(r'profile="([^"]+)"', headers["UCP-Agent"])[1]
    try:
        key = UUID(headers["Idempotency-Key"])
        answer = await business.answer(operation, await request.json(), profile_url, key, headers)
    except Rejected as rejected:
        return web.json_response(rejected.body, status=rejected.status, headers={"Retry-After": "0"})
    return web.json_response(answer, status=201 if "id" in answer else 200)
