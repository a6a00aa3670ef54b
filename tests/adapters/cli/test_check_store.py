from dataclasses import replace
from decimal import Decimal

import pytest

from adapters.cli.check_store import check_store
from bot.settings.load import parse_settings
from tests.fakes.answering import answering
from tests.fakes.shops import Item, Stock, medusa, ucp_rest
from tests.fakes.shops.kinds import STAND_INS, each_of
from tests.program import run

SIZES = (Stock("S", {"Size": "S"}, Decimal(30), 0), Stock("L", {"Size": "L"}, Decimal(34), 5))
APRON = Item("Apron", "Aprons", "Linen.", SIZES)


@pytest.fixture
def check(tmp_path):
    async def check(config):
        """Return all that was said, and the faults."""
        findings = [finding async for finding in check_store(parse_settings(config, tmp_path, {}))]
        return "\n".join(each.text for each in findings), [each.text for each in findings if not each.ok]

    return check


@pytest.mark.parametrize("kind", each_of(STAND_INS))
async def test_every_kind_shows_products_and_prices_a_cart(check, kind):
    async with kind.running() as shop:
        said, faults = await check(shop.config)
    assert faults == []
    assert any(f"{item.title} · $" in said for item in shop.catalogue)
    assert "comes to $" in said or "prices no carts" in said
    assert "The checkout link opens" in said or "None was placed" in said


async def test_doctor_fails_for_a_fault_in_the_store(tmp_path):
    async with answering(404) as url:
        (tmp_path / "config.toml").write_text(f'[store]\nkind = "ucp"\nurl = "{url}"')
        done = await run(tmp_path, "doctor")
    assert (done.returncode, "FAULT store    There is no Shopify or UCP shop" in done.stdout) == (1, True)


async def test_the_demo_shop_prices_a_cart_and_no_order_is_placed(check):
    said, faults = await check('[store]\nkind = "demo"')
    assert faults == []
    assert "A cart with one Vanilla comes to $3.00." in said
    assert "None was placed" in said


async def test_with_no_store_it_says_how_to_connect_one(check):
    assert await check("") == ("None. `scoopsie init SHOP_ADDRESS` connects one.", [])


async def test_a_product_is_shown_with_its_prices_options_and_stock(check):
    async with ucp_rest.running([APRON]) as shop:
        said, _ = await check(shop.config)
    assert "Apron · $30.00 to $34.00 · Size: S, L · 1 of 2 variants in stock" in said
    assert "A cart with one Apron comes to $34.00." in said


async def test_a_shop_that_can_only_be_searched_is_still_tried(check):
    async with ucp_rest.running([APRON], browses=False) as shop:
        said, faults = await check(shop.config)
    assert ("cannot be listed" in said, "comes to $34.00" in said, faults) == (True, True, [])


@pytest.mark.parametrize("kind", ["woocommerce", "medusa", "shopify"])
@pytest.mark.parametrize(
    ("status", "fix"),
    [(200, "store.url"), (404, "store.url"), (403, "firewall"), (429, "a few minutes"), (503, "opens in a browser")],
)
async def test_an_address_that_gives_no_products_is_one_fault_with_its_fix(check, kind, status, fix):
    async with answering(status, text="<html>Hello</html>", headers={"Retry-After": "0"}) as url:
        key = 'key = "a-key"' if kind == "medusa" else ""
        _, (fault,) = await check(f'[store]\nkind = "{kind}"\nurl = "{url}"\n{key}')
    assert fix in fault


@pytest.mark.parametrize("kind", each_of(STAND_INS))
async def test_an_empty_shop_is_a_fault(check, kind):
    async with kind.running([APRON]) as shop:
        await shop.withdraw("Apron")
        _, faults = await check(shop.config)
    assert "shows no products" in faults[0]


async def test_a_shop_that_is_down_is_a_fault(check):
    async with ucp_rest.running([APRON]) as shop:
        pass
    _, (fault,) = await check(shop.config)
    assert "cannot be reached" in fault
    assert "opens in a browser" in fault


async def test_a_product_with_no_price_is_named(check):
    def drop_price(operation, answer):
        if operation == "search_catalog":
            del answer["products"][0]["variants"][0]["price"]

    bib = Item("Bib", "Aprons", "", (Stock("BIB", {}, Decimal(1), 1),))
    async with ucp_rest.running([bib, APRON]) as shop:
        shop.edit = drop_price
        said, faults = await check(shop.config)
    assert "1 of the first 2 products, such as Bib" in said and not faults
    assert "one Apron comes to" in said


async def test_a_shop_with_nothing_in_stock_is_a_fault(check):
    async with ucp_rest.running([replace(APRON, variants=SIZES[:1])]) as shop:
        _, (fault,) = await check(shop.config)
    assert "Put one on sale" in fault


@pytest.mark.parametrize(("path", "words"), [("", "no checkout link"), ("/no", "answers 404")])
async def test_a_checkout_link_that_is_missing_or_broken_is_a_fault(check, path, words):
    async with ucp_rest.running([APRON]) as shop:
        shop.edit = lambda operation, answer: answer.update(continue_url=path and shop.url + path)
        _, (fault,) = await check(shop.config)
    assert words in fault


async def test_a_medusa_storefront_that_lacks_the_route_is_one_fault_with_its_fix(check):
    async with medusa.running([APRON]) as shop:
        _, (fault,) = await check(shop.config.replace(shop.storefront, shop.storefront + "/elsewhere/{cart_id}"))
    assert "answers 404. Set store.checkout_url" in fault
