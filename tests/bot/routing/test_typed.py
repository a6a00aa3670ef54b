from benchmarks.shops.routed import routed
from tests.fakes.outfitter import KEYWORDS, needs_the_model

DELIVERY, REFUNDS = "We deliver anywhere in town.", "Anything faulty can be returned for a refund."
SHOP = {
    "description": "a toy shop's assistant",
    "facts": [DELIVERY, REFUNDS],
    "goods": ["quoit", "yo-yo", "purple"],
    "operations": {"GET /offers": {"id": "listOffers", "data": [{"text": "A fifth off puzzles"}]}},
}


async def test_a_stores_tools_compete_with_facts_operations_and_chat(mode):
    wanted = {
        "do you sell kayaks?": "search_products",
        "how much are the purple quoits?": "search_products",
        "I'll have two yo-yos": "edit_cart",
        "remove the quoits": "edit_cart",
        "I'm ready to pay": "check_out",
        "where is my order?": "find_order",
        "any deals today?": "listOffers",
        "do you deliver?": DELIVERY,
        "my yo-yo arrived broken": REFUNDS,
        "I want a refund": REFUNDS,
        "tell me a joke": "open",
        "what's the capital of Peru": "open",
    }
    async with routed(SHOP, mode) as shop:
        routes = {text: await shop.route(text) for text in wanted}
    got = {
        text: each.tool.name if each.tool else each.fact.text if each.fact else each.chat
        for text, each in routes.items()
    }
    assert got == wanted


async def test_what_no_operation_serves_is_named_as_an_intent():
    needs_the_model()
    wanted = {
        "could I talk to an actual person": "human",
        "please erase my personal data": "forget",
        "I'd like a copy of all my data": "export",
        "wait, are you a real person?": "identity",
    }
    async with routed(SHOP) as shop:
        routes = {text: await shop.route(text) for text in wanted}
        assert (await shop.route("please apply the code TOYS5")).intent == "coupon"
    assert {text: route.intent for text, route in routes.items()} == wanted
    assert not any(route.tool for route in routes.values())


async def test_synonyms_join_the_values_that_they_name():
    order = {"id": "order", "body": {"drink!": ["Coca Cola", "Water"]}}
    shop = {"description": "a kiosk", "operations": {"POST /orders": order}}
    async with routed(shop, KEYWORDS + '[synonyms]\n"coca cola" = ["coke"]\nTea = ["cuppa"]') as kiosk:
        values = {value for subject in kiosk.router.index.subjects for value in subject.values}
    assert values == {"Coca Cola", "Water", "coke"}
