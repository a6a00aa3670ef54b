"""The stand-in answers recorded requests as WooCommerce 10.0.2 did."""

import json

import aiohttp

from tests.fakes.shops import read_catalogue
from tests.fakes.shops.woocommerce import KEY, SECRET, running

NEVER_ASKED = ("/categories", "/update-item", "/remove-item", "/store/v1/order/", "/webhooks")
CREDENTIALS = {
    "A token that is no longer valid": {"Cart-Token": "expired"},
    "An order, with a REST key over plain HTTP": {"Authorization": aiohttp.encode_basic_auth("ck_1", "cs_1")},
}


def assert_same_shape(ours, real, where):
    """Each of our fields is in the real answer, with the same type. Lists are compared as far as both go."""
    assert type(ours) is type(real), where
    if isinstance(ours, dict):
        for name, value in ours.items():
            assert name in real, f"{where}: {name}"
            assert_same_shape(value, real[name], f"{where}: {name}")
    elif isinstance(ours, list):
        for our_item, real_item in zip(ours, real, strict=False):
            assert_same_shape(our_item, real_item, where)


async def stock_as_recorded(shop):
    await shop.offer('Salt & Pepper "Trail" Set', regular_price="9")
    any_pattern = ({}, {"regular_price": "8"})
    await shop.offer("Bandana", options={"Pattern": ["Paisley", "Plain"]}, variations=[any_pattern], custom=True)
    await shop.add_order("ann@example.com", "ENAMEL-MUG", 2, id=229, number="229")


async def test_the_stand_in_agrees_with_a_real_shop_in_shape_status_and_error_codes(data):
    recorded = map(json.loads, (data / "stores/woocommerce.jsonl").read_text().splitlines())
    exchanges = [each for each in recorded if "request" in each]
    exchanges = [each for each in exchanges if not any(route in each["request"]["path"] for route in NEVER_ASKED)]
    assert len(exchanges) == 24
    async with running(read_catalogue(data / "stores/outdoors.json")) as shop, aiohttp.ClientSession() as session:
        await stock_as_recorded(shop)
        held = {"Authorization": aiohttp.encode_basic_auth(KEY, SECRET)}
        for real in exchanges:
            about, request = real["about"], real["request"]
            header = request.get("sends", "").partition(":")[0]
            headers = CREDENTIALS.get(about) or ({header: held[header]} if header else {})
            url, body = shop.url + request["path"], request.get("body")
            async with session.request(
                request["method"], url, json=body, headers=headers, allow_redirects=False
            ) as ours:
                assert ours.status == real["status"], about
                held["Cart-Token"] = ours.headers.get("Cart-Token")
                for name in ("x-wp-total", "x-wp-totalpages"):
                    assert ours.headers.get(name) == real["headers"].get(name), about
                if ours.status == 302:
                    assert "/checkout/?session=" in ours.headers["Location"]
                    continue
                answer = await ours.json()
            assert_same_shape(answer, real["body"], about)
            if ours.status >= 400:
                assert answer["code"] == real["body"]["code"], about
