"""A UCP business that gives no more than the protocol obliges it to. ucp_rest.py and ucp_mcp.py are its transports."""

from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from uuid import uuid4

from aiohttp import ClientError, ClientSession, web
from yarl import URL

from store_api.shop.ucp import Ucp, agent_profile
from tests.fakes.server import serving
from tests.fakes.shops import COUPON, Stocked
from tests.fakes.shops.ucp_schemas import ERROR, REQUESTS, RESPONSES, faults

SHOPPING = "dev.ucp.shopping"
LARGEST_PAGE = 20
NEEDS = {
    "search_catalog": "catalog.search",
    "get_product": "catalog.lookup",
    "create_cart": "cart",
    "create_checkout": "checkout",
}


@dataclass
class Habits:
    """How businesses differ."""

    version: str = "2026-08-25"
    older_version: str = ""  # that it also serves
    capabilities: tuple = ("catalog.search", "catalog.lookup", "cart", "checkout", "discount")
    discounts_in: tuple = ("cart", "checkout")
    endpoint: str = ""  # that its profile names, if not its own
    currency: str = "USD"
    decimals: int = 2
    browses: bool = True  # it answers a search that has filters and no words
    all_variants: bool = False
    notice: str = ""  # a warning that comes with every product
    short_stock: str = "error"  # or "adjust": it lowers or drops the line without a word; or "decline": no cart
    shopify: bool = False  # Shopify's extension, ids, HTML, default option and wrapped carts
    fetches_profile: bool = False
    stream: bool = False  # MCP: it answers in server-sent events, as text only
    sessions: bool = False  # MCP: it must be initialised


class Rejected(Exception):
    """A failure of the protocol, rather than an outcome of the business."""

    def __init__(self, status, code, content):
        self.status, self.body = status, {"code": code, "content": content}


class Business(Stocked):
    def __init__(self, catalogue, transport, habits):
        self.catalogue, self.transport, self.habits, self.currency = catalogue, transport, habits, habits.currency
        prefix = "gid://shopify/Product/" if habits.shopify else "product-"
        self.items = {f"{prefix}{number}": item for number, item in enumerate(catalogue)}
        self.items[f"{prefix}hidden"] = replace(catalogue[0], title="Secret Sample", variants=())
        self.items[f"{prefix}draft"] = replace(catalogue[0], title="Secret Draft", variants=())
        self.stock = {stock.sku: stock for item in catalogue for stock in item.variants}
        self.carts, self.by_key = {}, {}
        self.calls = []  # (operation, headers)
        self.faults = []  # departures from the protocol, by either side
        self.failures = []  # statuses to answer the next calls with, after doing their work
        self.edit = lambda operation, answer: None  # changes an answer before it is sent

    async def basket(self, link):
        async with ClientSession() as browser, browser.get(link, raise_for_status=True) as response:
            return await response.json()

    async def change(self, sku, *, price=None, count=None):
        changes = {name: value for name, value in {"price": price, "count": count}.items() if value is not None}
        self.stock[sku] = replace(self.stock[sku], **changes)

    async def withdraw(self, title):
        (id,) = [id for id, item in self.items.items() if item.title == title]
        for stock in self.items.pop(id).variants:
            del self.stock[stock.sku]

    def profile(self, version):
        def capability(name):
            entry = {"version": version, "schema": f"https://ucp.dev/{version}/schemas/shopping/{name}.json"}
            if name == "discount":
                entry["extends"] = [f"{SHOPPING}.{parent}" for parent in self.habits.discounts_in]
            return [entry]

        capabilities = {f"{SHOPPING}.{name}": capability(name) for name in self.habits.capabilities}
        if self.habits.shopify:
            capabilities["dev.shopify.catalog"] = capability("shopify_catalog")
        endpoint = self.habits.endpoint or f"{self.url}/ucp"
        services = [{"version": version, "transport": "embedded"}]
        services.append({"version": version, "transport": self.transport, "endpoint": endpoint})
        ucp = {"version": version, "services": {SHOPPING: services}, "capabilities": capabilities}
        if self.habits.older_version not in ("", version):
            older = self.habits.older_version
            ucp["supported_versions"] = {older: f"{self.url}/.well-known/ucp/{older}"}
        profile = {"ucp": ucp | {"payment_handlers": {}}}
        self.faults += faults(profile, "profile.json#/$defs/business_schema")
        return profile

    async def answer(self, operation, payload, profile_url, key, headers):
        self.calls.append((operation, headers))
        self.faults += faults(payload, REQUESTS[operation], request=True)
        if NEEDS[operation] not in self.habits.capabilities:
            self.faults.append(f"{operation} is not offered")
        if self.habits.fetches_profile:
            await self._negotiate(profile_url)
        if key not in self.by_key:
            self.by_key[key] = getattr(self, operation)(payload)
        if self.failures:
            raise Rejected(self.failures.pop(0), "unavailable", "Try later.")
        answer = self.by_key.pop(key)
        answer.setdefault("ucp", {"version": self.habits.version, "payment_handlers": {}})
        self.faults += faults(answer, ERROR if "status" in answer["ucp"] else RESPONSES[operation])
        self.edit(operation, answer)
        return answer

    async def _negotiate(self, profile_url):
        try:
            async with ClientSession() as client, client.get(profile_url, raise_for_status=True) as response:
                profile = await response.json()
        except ClientError:
            raise Rejected(424, "profile_unreachable", "Unable to fetch agent profile") from None
        self.faults += faults(profile, "profile.json#/$defs/platform_schema")
        if profile["ucp"]["version"] not in (self.habits.version, self.habits.older_version):
            raise Rejected(422, "version_unsupported", f"This business supports {self.habits.version}.")

    def search_catalog(self, request):
        words = request.get("query", "").lower().split()
        if not words and not (request.get("filters") and self.habits.browses):
            raise Rejected(400, "invalid_request", "A query is required.")
        found = [
            id
            for id, item in self.items.items()
            if all(word in item.title.lower() for word in words) and self._offered(id, request)
        ]
        start = int(request["pagination"].get("cursor", 0))
        end = start + min(request["pagination"]["limit"], LARGEST_PAGE)
        shown = None if self.habits.all_variants else 1
        products = [self._product(id, self._offered(id, request)[:shown]) for id in found[start:end]]
        return {"products": products, "pagination": {"has_next_page": end < len(found), "cursor": str(end)}}

    def get_product(self, request):
        if not (offered := self._offered(request["id"], request)):
            return self._error("not_found", f"No product {request['id']}")
        chosen = {each["name"]: each["label"] for each in request.get("selected", [])} or dict(offered[0].options)
        while not (matching := _matching(offered, chosen)):
            chosen.popitem()
        product = self._product(request["id"], offered if self.habits.all_variants else matching)
        for option in product["options"]:
            for value in option["values"]:
                value["exists"] = not chosen or bool(_matching(offered, chosen | {option["name"]: value["label"]}))
        warning = {"type": "warning", "code": "final_sale", "content": self.habits.notice}
        return {"product": product | {"selected": _labelled(chosen)}, "messages": [warning] * bool(self.habits.notice)}

    def create_cart(self, request):
        lines, messages, basket = [], [], {}
        for asked in request["line_items"]:
            id, quantity = asked["item"]["id"], asked["quantity"]
            if not (stock := self.stock.get(id.rpartition("/")[2])):
                return self._error("not_found", f"No item {id}")
            if quantity > stock.count:
                if self.habits.short_stock == "decline":
                    return self._error("out_of_stock", "There is not enough of that in stock.")
                if self.habits.short_stock == "adjust":
                    quantity = stock.count
                else:
                    error = self._error("out_of_stock", f"We have {stock.count} left.")["messages"][0]
                    messages.append(error | {"path": f"$.line_items[{len(lines)}]", "severity": "recoverable"})
            if quantity:
                item = {"id": id, "title": stock.sku, "price": self._price(stock)["amount"]}
                totals = _totals(item["price"] * quantity)
                lines.append({"id": f"line-{len(lines)}", "item": item, "quantity": quantity, "totals": totals})
                basket[stock.sku] = quantity
        subtotal, applied = sum(line["totals"][0]["amount"] for line in lines), []
        for place, code in enumerate(request.get("discounts", {}).get("codes", [])):
            if code.upper() == COUPON:
                applied = [{"code": COUPON, "title": "10% off", "amount": subtotal // 10}]
            else:
                warning = {"type": "warning", "code": "discount_code_invalid", "content": "We know no such code."}
                messages.append(warning | {"path": f"$.discounts.codes[{place}]"})
        id = uuid4().hex
        self.carts[id] = basket
        return {
            "id": id,
            "line_items": lines,
            "currency": self.currency,
            "totals": _totals(subtotal, sum(each["amount"] for each in applied)),
            "discounts": {"applied": applied},
            "messages": messages,
            "continue_url": f"{self.url}/cart/{id}",
        }

    def create_checkout(self, request):
        checkout = self.create_cart(request)
        if "id" in checkout:
            needs = {"type": "error", "code": "missing", "path": "$.buyer.email", "content": "An email is needed."}
            checkout["messages"].append(needs | {"severity": "recoverable"})
            checkout |= {"status": "incomplete", "links": []}
        return checkout

    def _offered(self, id, request):
        stocks = [self.stock[stock.sku] for stock in self.items[id].variants] if id in self.items else []
        only_available = self.habits.shopify and request.get("filters", {}).get("available", True)
        return [stock for stock in stocks if stock.count or not only_available]

    def _product(self, id, stocks):
        item, values = self.items[id], {}
        for stock in item.variants:
            for name, label in self._options(stock).items():
                values.setdefault(name, {})[label] = {"label": label}
        by_price = sorted((self.stock[stock.sku] for stock in item.variants), key=lambda stock: stock.price)
        html = "<p>" + item.description.replace("&", "&amp;") + "</p>"
        return {
            "id": id,
            "title": item.title,
            "description": {"html": html} if self.habits.shopify else {"plain": item.description},
            "url": f"{self.url}/products/{id.rpartition('/')[2]}",
            "categories": [{"value": f"Shop > {item.category}"}, {"value": "1604"}],
            "price_range": {"min": self._price(by_price[0]), "max": self._price(by_price[-1])},
            "options": [{"name": name, "values": list(each.values())} for name, each in values.items()],
            "variants": [self._variant(stock) for stock in stocks],
        }

    def _variant(self, stock):
        return {
            "id": ("gid://shopify/ProductVariant/" if self.habits.shopify else "variant/") + stock.sku,
            "sku": stock.sku,
            "title": " / ".join(stock.options.values()) or "Default Title",
            "description": {"plain": ""},
            "price": self._price(stock),
            "availability": {"available": stock.count > 0},
            "options": _labelled(self._options(stock)),
        }

    def _options(self, stock):
        return stock.options or ({"Title": "Default Title"} if self.habits.shopify else {})

    def _price(self, stock):
        return {"amount": int(stock.price.scaleb(self.habits.decimals)), "currency": self.currency}

    def _error(self, code, content):
        message = {"type": "error", "code": code, "content": content, "severity": "unrecoverable"}
        return {"ucp": {"version": self.habits.version, "status": "error"}, "messages": [message]}


def _matching(stocks, chosen):
    return [stock for stock in stocks if chosen.items() <= stock.options.items()]


def _labelled(options):
    return [{"name": name, "label": label} for name, label in options.items()]


def _totals(subtotal, discount=0):
    discounts = [{"type": "discount", "amount": -discount}] if discount else []
    return [{"type": "subtotal", "amount": subtotal}, *discounts, {"type": "total", "amount": subtotal - discount}]


@asynccontextmanager
async def trading(business, routes):
    """It also hosts a copy of the bot's profile, as an operator may."""

    async def profile(request):
        return web.json_response(business.profile(request.match_info.get("version", business.habits.version)))

    async def copy(request):
        return web.json_response(agent_profile(*request.query.values()))

    async def cart(request):
        return web.json_response(business.carts[request.match_info["id"]])

    app = web.Application()
    app.add_routes([web.get("/.well-known/ucp", profile), web.get("/.well-known/ucp/{version}", profile)])
    app.add_routes([web.get("/agent.json", copy), web.get("/cart/{id}", cart)])
    app.add_routes(routes)
    async with serving(app) as business.url:
        business.profile_url = str(URL(business.url) / "agent.json")
        kind = "shopify" if business.habits.shopify else "ucp"
        business.config = f'[store]\nkind = "{kind}"\nurl = "{business.url}"\nprofile_url = "{business.profile_url}"\n'
        business.store = Ucp(business.url, business.profile_url)
        try:
            yield business
        finally:
            await business.store.close()
    assert not business.faults, business.faults[:5]
