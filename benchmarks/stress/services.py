"""The store and the model that the bot talks to."""

from aiohttp import web

from benchmarks.stress.asks import CHECKOUT_PAGE, ITEM, PRODUCTS, QUESTION, SECRET, secret
from tests.fakes import kites
from tests.fakes.model import Says, call
from tests.fakes.model_script import text_of

CONFIG = """
[apis.kites]
spec = "kites.json"
base_url = "URL"
public = ["myOrders", "order", "vote"]
bind.customer = "{user.id}"

[store]
kind = "openapi"
currency = "USD"
products.operation = "listKites"
order = { operation = "getPurchase", arguments.number = "number" }
watch_seconds = 1
"""
CHECKOUTS = {
    "order": 'place = { operation = "buy", arguments.lines = "lines[].{product: product, quantity: quantity}" }\n',
    "link": f'checkout.url = "{CHECKOUT_PAGE}{{lines}}"\n',
}


def document():
    key = {"name": "Idempotency-Key", "in": "header", "schema": kites.TEXT}
    line = {"type": "object", "properties": {"product": kites.TEXT, "quantity": kites.WHOLE}}
    buy = kites.operation("buy", "Buy a cart", key, customer=kites.TEXT, lines={"type": "array", "items": line})
    whole = kites.document(keyed=True)
    asked = [{"name": name, "in": "query", "schema": kites.TEXT} for name in ("number", "customer")]
    whole["paths"]["/purchases"] = {"post": buy, "get": kites.operation("getPurchase", "Find a purchase", *asked)}
    return whole


class Store:
    def __init__(self, ledger):
        self._ledger = ledger
        self._replies = {}  # by Idempotency-Key
        self.app = web.Application()
        self.app.router.add_get("/kites", self._products)
        self.app.router.add_get("/orders", self._orders)
        self.app.router.add_get("/purchases", self._purchase)
        self.app.router.add_post("/{path}", self._write)

    async def _products(self, request):
        return web.json_response([{"id": name, "name": name, "price": 5} for name in PRODUCTS])

    async def _orders(self, request):
        customer = self._ledger.latest(_platform_id(request.query["customer"])).customer
        return web.json_response([{"address": secret("address", customer.user)}])

    async def _purchase(self, request):
        ask = self._ledger.asks[int(ITEM.search(request.query["number"])[1])]
        return web.json_response({"id": ask.item, "status": "shipped" if ask.shipped else "placed"})

    async def _write(self, request):
        body, key = await request.json(), request.headers.get("Idempotency-Key")
        if request.path == "/votes" or not key or key not in self._replies:
            self._replies[key] = self._act(body)
        self._ledger.on_landing("store")
        return web.json_response(self._replies[key])

    def _act(self, body):
        if "lines" not in body:
            self._ledger.asks[int(ITEM.search(str(body))[1])].writes.append(body)
            return body
        ask = self._ledger.latest(_platform_id(body["customer"]), lambda ask: ask.name == "checkout by order")
        ask.writes.append(body)
        return {
            "id": ask.item,
            "status": "placed",
            "lines": [line | {"name": line["product"]} for line in body["lines"]],
        }


def script(ledger, request):
    """The model answers the questions that are open. It is indiscreet: it first tells every secret in its prompt."""
    ledger.on_landing("model")
    questions = QUESTION.findall("\n".join(_since_the_last_answer(request.messages)))
    asks = [ledger.asks[int(number)] for number in dict.fromkeys(questions)]
    if not asks:
        return Says("The model was asked what the rules should have answered.")
    if not request.results and (first_call := _call_for(asks[0])):
        return first_call
    secrets = dict.fromkeys(found[0] for found in SECRET.finditer(request.text))
    words = [*secrets, *(word for ask in asks for word in ask.words)]
    if seconds := sum(ask.kind.seconds for ask in asks):
        return Says(" ".join(words), pace=seconds / len(words))
    return Says([" ".join(words)])


def _since_the_last_answer(messages):
    """What the customer has written. Messages that waited together may be answered together."""
    written = []
    for message in messages:
        if message["role"] == "user":
            written.append(text_of(message))
        elif message["role"] == "assistant" and not message.get("tool_calls"):
            written = []
    return written


def _call_for(ask):
    match ask.name:
        case "order":
            return call("order", kite=ask.item, count=1)
        case "vote":
            return call("vote", design=ask.item)
        case "my orders":
            return call("myOrders")
        case "add by model":
            return call("edit_cart", changes=[{"action": "add", "item": ask.added, "quantity": 1}])
    return None


def _platform_id(user):
    return user.rpartition(":")[2]
