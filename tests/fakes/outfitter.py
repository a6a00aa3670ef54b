"""A camping shop for the router's tests, alone or buried in a large API."""

from contextlib import asynccontextmanager

import pytest

from benchmarks.shops import running
from bot.evaluate import open_examiner
from bot.language.embed import fetch_model

KEYWORDS = "[router]\nembeddings = false\n"
OPERATIONS = {
    "GET /kit": {
        "id": "listKit",
        "data": [{"id": 1, "name": "Zephyr bivvy", "price": 140}, {"id": 2, "name": "Titanium spork", "price": 9}],
    },
    "GET /promotions": {"id": "listPromotions", "data": [{"text": "A fifth off stoves"}]},
    "GET /trails": {"id": "listTrails", "examples": ["where should I wander?"], "data": [{"name": "Heron loop"}]},
    "POST /orders": {"id": "order", "summary": "Place an order", "body": {"kit_id!": "integer", "quantity": "integer"}},
    "GET /orders/{id}": {"id": "getOrder", "summary": "Get an order", "data": {"id": 7, "status": "packed"}},
    "DELETE /orders/{id}": {"id": "cancelOrder", "summary": "Cancel an order"},
}
THINGS = ("invoice", "supplier", "warehouse", "ledger", "employee", "vehicle", "webhook", "contract", "pallet")
LARGE = (
    {f"GET /{thing}s/{{id}}": {"id": f"get_{thing}", "summary": f"Get a {thing}"} for thing in THINGS}
    | {f"DELETE /{thing}s/{{id}}": {"id": f"delete_{thing}", "summary": f"Delete a {thing}"} for thing in THINGS}
    | {
        "GET /campsites/search": {"id": "search_sites", "query": {"q!": "string"}, "data": [{"id": 3}]},
        "GET /campsites/{id}/pitches": {"id": "list_pitches", "summary": "Pitches", "data": [{"id": 30}]},
        "GET /pitches/{id}/photos": {"id": "list_photos", "summary": "Photos", "data": [{"caption": "Dawn"}]},
    }
)


def needs_the_model():
    if not fetch_model():
        pytest.skip("the embedding model could not be downloaded")


def outfitter(more="", operations=OPERATIONS, **shop):
    return running({"description": "a camping shop's assistant", "operations": operations} | shop, more)


@asynccontextmanager
async def routing(more="", **shop):
    """Yield a function from a customer's message to its Route."""
    async with outfitter(more, **shop) as settings, open_examiner(settings, customer=True) as examiner:
        yield lambda text: examiner.bot.router.route(examiner.conversation(text))
