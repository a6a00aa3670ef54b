import pytest

from tests.chat import chatting
from tests.fakes.model import Says, call, scripted_model
from tests.fakes.stores.example import example
from tests.fakes.stores.woocommerce import woocommerce


@pytest.fixture
async def chat(tmp_path, data):
    async with woocommerce() as environment, scripted_model() as model:
        config = example("woocommerce", data / "specs/woocommerce-v3.yaml") + model.config
        async with chatting(tmp_path, config, **environment) as chat:
            chat.model = model
            yield chat


async def test_product_questions_show_no_draft_and_no_reviewers_email(chat):
    chat.model.script = [
        Says(calls=[("get_products", {"search": "hoodie", "status": "draft"}), ("get_products_reviews", {})]),
        Says(calls=[("get_products_id", {"id": 2}), ("get_products_reviews", {"search": "bo@"})]),
        "The Zip Hoodie is 45.00.",
    ]
    reply = await chat.say("got any hoodies, and are they any good?", channel="shop")
    request = chat.model.requests[-1]
    assert "Zip Hoodie" in request.results[0] and "Warm and soft" in request.results[1]
    assert all(result.startswith("Error") for result in request.results[2:])
    assert not any(secret in request.text for secret in ("Unreleased", "bo@example", "moderation", "wholesale", "cs_0"))
    assert not reply.private


async def test_the_catalogue_is_counted_and_summed_in_code(chat):
    select = "{count: length(@), sum: sum([].to_number(price))}"
    chat.model.script = [call("get_products", _all_pages=True, _select=select), "231."]
    await chat.say("how many products are there?")
    assert chat.model.requests[-1].results == ['{"count":231,"sum":68.0}']


@pytest.mark.parametrize(
    ("verified", "supplied", "shown"),
    [
        ("ann@example.com", None, True),
        ("", " ANN@example.com", True),
        ("", None, False),
        ("eve@example.com", None, False),
        ("", "eve@example.com", False),
    ],
)
async def test_an_order_is_shown_to_its_owner_and_not_to_a_stranger(chat, verified, supplied, shown):
    chat.model.script = [call("get_orders_id", id=727, email=supplied), "Here."]
    reply = await chat.say("where is my order 727?", channel="shop", email=verified)
    assert reply.private
    assert ("processing" in chat.model.requests[-1].text) is shown
    assert "Market Street" not in chat.model.requests[-1].text
