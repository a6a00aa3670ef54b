"""A stand-in for WooCommerce's wc/v3 API. Like the real one, its key sees drafts, emails and every order."""

from base64 import b64encode
from contextlib import asynccontextmanager

from aiohttp import web

from tests.fakes.server import serving

KEY, SECRET = "ck_0123456789abcdef", "cs_0123456789abcdef"


def product(number, name, price, status="publish"):
    return {
        "id": number,
        "name": name,
        "permalink": f"https://shop.example/product/{number}",
        "status": status,
        "short_description": f"<p>A fine {name.lower()}.</p>",
        "price": price,
        "on_sale": False,
        "total_sales": 4321,
        "stock_status": "instock",
        "images": [{"id": number, "src": f"https://shop.example/{number}.jpg", "alt": ""}],
        "meta_data": [{"id": 1, "key": "_cost", "value": "wholesale"}],
        "_links": {"self": [{"href": f"https://shop.example/wp-json/wc/v3/products/{number}"}]},
    }


PRODUCTS = [product(1, "Zip Hoodie", "45.00"), product(2, "Unreleased Hoodie", "99.00", "draft")]
PRODUCTS += [product(number, f"Sticker {number}", "0.10") for number in range(3, 233)]
REVIEW = {"product_id": 1, "reviewer": "Bo", "reviewer_email": "bo@example.com", "rating": 5}
REVIEWS = [
    REVIEW | {"id": 1, "status": "approved", "review": "Warm and soft"},
    REVIEW | {"id": 2, "status": "hold", "review": "Awaiting moderation"},
]
ORDER = {
    "id": 727,
    "status": "processing",
    "order_key": "wc_order_58d2d042d1d",
    "currency": "USD",
    "total": "45.00",
    "billing": {"first_name": "Ann", "address_1": "969 Market Street", "email": "Ann@example.com"},
    "line_items": [{"id": 315, "name": "Zip Hoodie", "product_id": 1, "quantity": 1}],
}


def paged(request, items):
    page, size = int(request.query.get("page", 1)), int(request.query.get("per_page", 10))
    pages = -(-len(items) // size)
    headers = {"X-WP-Total": str(len(items)), "X-WP-TotalPages": str(pages)}
    headers |= {"Link": f'<{request.url.update_query(page=page + 1)}>; rel="next"'} if page < pages else {}
    return web.json_response(items[(page - 1) * size : page * size], headers=headers)


def with_status(request, items):
    return [each for each in items if request.query.get("status", "any") in ("any", "all", each["status"])]


@web.middleware
async def authenticated(request, handler):
    if request.headers.get("Authorization") != "Basic " + b64encode(f"{KEY}:{SECRET}".encode()).decode():
        return web.json_response({"code": "woocommerce_rest_cannot_view", "data": {"status": 401}}, status=401)
    return await handler(request)


async def products(request):
    search = request.query.get("search", "").lower()
    return paged(request, [each for each in with_status(request, PRODUCTS) if search in each["name"].lower()])


async def categories(request):
    return paged(request, [{"id": 9, "name": "Clothing", "slug": "clothing", "count": 1}])


async def reviews(request):
    return paged(request, with_status(request, REVIEWS))


async def order(request):
    if request.match_info["id"] != str(ORDER["id"]):
        return web.json_response(
            {"code": "woocommerce_rest_shop_order_invalid_id", "message": "Invalid ID."}, status=404
        )
    return web.json_response(ORDER)


@asynccontextmanager
async def woocommerce():
    """Yield the environment that examples/woocommerce.toml needs."""
    app = web.Application(middlewares=[authenticated])
    routes = {
        "products": products,
        "products/categories": categories,
        "products/reviews": reviews,
        "orders/{id}": order,
    }
    app.add_routes(web.get(f"/wp-json/wc/v3/{path}", answer) for path, answer in routes.items())
    async with serving(app) as url:
        yield {"SHOP_URL": url, "WOO_CONSUMER_KEY": KEY, "WOO_CONSUMER_SECRET": SECRET}
