"""The routes of Medusa 2.11.3 that the bot uses, with the statuses and messages that a real one gave."""

from base64 import b64encode
from dataclasses import dataclass, field
from decimal import Decimal
from uuid import uuid4

from aiohttp import web

from tests.fakes.shops import COUPON
from tests.fakes.shops.medusa_catalogue import DRAFT, HIDDEN, REGIONS, Region, number, product_of

KEY, SECRET = "pk_" + "a1" * 32, "sk_" + "b2" * 32
REGIONS_BY_ID = {f"reg_{serial:026}": region for serial, region in enumerate(REGIONS)}
DELIVERY = 5
NO_KEY = (
    "Publishable API key required in the request header: x-publishable-api-key. "
    "You can manage your keys in settings in the dashboard."
)


class Invalid(Exception):
    def __init__(self, message, kind="invalid_data", status=400):
        self.response = web.json_response({"type": kind, "message": message}, status=status)


@dataclass(frozen=True)
class Promotion:
    code: str
    percent: int
    automatic: bool = False
    active: bool = True


@dataclass
class Cart:
    region: Region
    id: str = field(default_factory=lambda: f"cart_{uuid4().hex[:26].upper()}")
    items: list = field(default_factory=list)
    codes: set = field(default_factory=set)


class Server:
    def __init__(self, catalogue):
        self.products = [product_of(item, serial) for serial, item in enumerate([HIDDEN, DRAFT, *catalogue])]
        self.variants = {variant.id: variant for product in self.products for variant in product.variants}
        self.promotions = {COUPON: Promotion(COUPON, 10)}
        self.carts, self.orders, self.requests = {}, [], []
        self.least_quantities = {}  # by SKU: a rule such as a shop adds with a `validate` hook
        self.app = web.Application(middlewares=[self._guard])
        self.app.add_routes(
            [
                web.get("/store/regions", self._list_regions),
                web.get("/store/products", self._list_products),
                web.post("/store/carts", self._create_cart),
                web.get("/store/carts/{id}", self._show_cart),
                web.post("/store/carts/{id}/line-items", self._add_item),
                web.delete("/store/carts/{id}/line-items/{item}", self._remove_item),
                web.post("/store/carts/{id}/promotions", self._add_promotions),
                web.get("/admin/orders", self._list_orders),
                web.get("/admin/orders/{id}", self._show_order),
            ]
        )

    def add_order(self, email, variant, quantity, tracking):
        label = {"tracking_number": tracking, "tracking_url": "#", "label_url": "#"}
        detail = {"shipped_quantity": quantity if tracking else 0}
        order = {
            "id": f"order_{uuid4().hex[:26].upper()}",
            "display_id": len(self.orders) + 1,
            "email": email,
            "status": "pending",
            "payment_status": "authorized",
            "fulfillment_status": "shipped" if tracking else "not_fulfilled",
            "currency_code": REGIONS[0].currency,
            "total": number(variant.price_in(REGIONS[0]) * quantity + DELIVERY),
            "shipping_total": number(DELIVERY),
            "discount_total": 0,
            "items": [variant.as_item(quantity, REGIONS[0]) | {"detail": detail, "tax_total": 0}],
            "fulfillments": [{"canceled_at": None, "labels": [label]}] if tracking else [],
        }
        self.orders.append(order)
        return str(order["display_id"])

    @web.middleware
    async def _guard(self, request, handler):
        self.requests.append(request)
        credentials = "Basic " + b64encode(f"{SECRET}:".encode()).decode()
        if request.path.startswith("/admin") and request.headers.get("Authorization") != credentials:
            return web.json_response({"message": "Unauthorized"}, status=401)
        try:
            if request.path.startswith("/store") and (key := request.headers.get("x-publishable-api-key")) != KEY:
                wrong_key = "A valid publishable key is required to proceed with the request"
                raise Invalid(wrong_key if key else NO_KEY, "not_allowed")
            if "\0" in request.query.get("q", "") or "\\u0000" in await request.text():
                raise Invalid("An unknown error occurred.", "unknown_error", 500)
            return web.json_response(await handler(request))
        except Invalid as invalid:
            return invalid.response

    async def _list_regions(self, request):
        regions = [
            {"id": region_id, "name": region.name, "currency_code": region.currency}
            for region_id, region in REGIONS_BY_ID.items()
        ]
        return _page(request, "regions", regions)

    async def _list_products(self, request):
        query = request.query
        if "region_id" not in query:
            raise Invalid("Missing required pricing context to calculate prices - region_id")
        products = [product for product in self.products if product.on_sale and product.matches(query.get("q", ""))]
        if "id" in query:
            products = [product for product in products if product.fields["id"] in query.getall("id")]
        page = _page(request, "products", products)
        region, with_stock = REGIONS_BY_ID[query["region_id"]], "variants.inventory_quantity" in query["fields"]
        return page | {"products": [product.shown(region, with_stock) for product in page["products"]]}

    async def _create_cart(self, request):
        body = await request.json()
        cart = Cart(REGIONS_BY_ID[body["region_id"]])
        cart.items = [self._item(wanted, cart.region) for wanted in body.get("items", [])]
        self.carts[cart.id] = cart
        return self._totalled(cart)

    async def _show_cart(self, request):
        return self._totalled(self._cart(request))

    async def _add_item(self, request):
        cart = self._cart(request)
        cart.items.append(self._item(await request.json(), cart.region))
        return self._totalled(cart)

    async def _remove_item(self, request):
        cart, item = self._cart(request), request.match_info["item"]
        cart.items = [each for each in cart.items if each["id"] != item]
        return {"id": item, "object": "line-item", "deleted": True, "parent": self._totalled(cart)["cart"]}

    async def _add_promotions(self, request):
        cart = self._cart(request)
        for code in (await request.json())["promo_codes"]:
            if code not in self.promotions:
                raise Invalid(f"The promotion code {code} is invalid")
            cart.codes.add(code)
        return self._totalled(cart)

    def _cart(self, request):
        if (cart_id := request.match_info["id"]) not in self.carts:
            raise Invalid(f"Cart with id '{cart_id}' not found", "not_found", 404)
        return self.carts[cart_id]

    def _item(self, wanted, region):
        variant, quantity = self.variants.get(wanted["variant_id"]), wanted["quantity"]
        if not variant or not variant.product.on_sale:
            raise Invalid(f"Variants {wanted['variant_id']} do not exist or belong to a product that is not published")
        if variant.price is None:
            raise Invalid(f"Variants with IDs {variant.id} do not have a price")
        if not variant.has(quantity):
            raise Invalid("Some variant does not have the required inventory", "not_allowed")
        if quantity < self.least_quantities.get(variant.sku, 1):
            raise Invalid(f"Too few of {variant.id}")
        return variant.as_item(quantity, region) | {"id": f"cali_{uuid4().hex[:26].upper()}"}

    def _totalled(self, cart):
        """Nothing is rounded, and the discount counts the tax that it saves."""
        wanted = [each for each in self.promotions.values() if each.automatic or each.code in cart.codes]
        applied = [each for each in wanted if each.active and cart.items]
        share_paid, tax_rate = Decimal(1), Decimal(cart.region.tax_percent) / 100
        for promotion in applied:
            share_paid *= 1 - Decimal(promotion.percent) / 100
        items, undiscounted = [], 0
        for item in cart.items:
            goods = Decimal(str(item["unit_price"])) * item["quantity"]
            with_tax = goods if cart.region.includes_tax else goods * (1 + tax_rate)
            undiscounted += with_tax
            items.append(item | {"tax_total": number(with_tax * share_paid * tax_rate / (1 + tax_rate))})
        shown = {
            "id": cart.id,
            "currency_code": cart.region.currency,
            "email": None,
            "total": number(undiscounted * share_paid),
            "discount_total": number(undiscounted * (1 - share_paid)),
            "items": items,
            "promotions": [{"code": each.code, "is_automatic": each.automatic} for each in applied],
        }
        return {"cart": shown}

    async def _list_orders(self, request):
        if "display_id" in request.query:
            raise Invalid("Invalid request: Unrecognized fields: 'display_id'")
        words = request.query.get("q", "")
        found = [order for order in self.orders if words in str(order["display_id"]) or words in order["email"]]
        return _page(request, "orders", [{"id": order["id"], "display_id": order["display_id"]} for order in found])

    async def _show_order(self, request):
        return {"order": next(order for order in self.orders if order["id"] == request.match_info["id"])}


def _page(request, name, things):
    offset, limit = int(request.query.get("offset", 0)), int(request.query.get("limit", 50))
    return {name: things[offset : offset + limit], "count": len(things), "offset": offset, "limit": limit}
