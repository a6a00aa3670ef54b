"""What the contract leaves to UCP: discovery, the ways in which businesses differ, and where a key goes."""

from dataclasses import replace
from decimal import Decimal

import pytest
from yarl import URL

from store_api.errors import RequestError
from store_api.shop.store import CannotList, Refused
from store_api.shop.types import Customer, Line, Money
from store_api.shop.ucp import VERSIONS, Ucp, agent_profile, recognise
from store_api.shop.ucp.profile import secure
from tests.fakes.answering import answering
from tests.fakes.shops import COUPON, Item, Stock, read_catalogue, ucp_mcp, ucp_rest
from tests.fakes.shops.ucp_schemas import CART, faults

ANN = Customer("test:ann", "Ann", "ann@example.com")
CATALOG = ("catalog.search", "catalog.lookup")
MUG = Item("Mug", "Cups", "Tea & coffee.", (Stock("MUG", {}, Decimal(12), 3),))
JUG = Item("Jug", "Cups", "For milk.", (Stock("JUG", {}, Decimal(20), 9),))


@pytest.fixture(params=[ucp_rest, ucp_mcp], ids=["rest", "mcp"])
def running(request):
    return lambda catalogue=(MUG, JUG), **habits: request.param.running(list(catalogue), **habits)


@pytest.fixture
async def connect():
    stores = []

    def connect(shop, profile_url=""):
        stores.append(Ucp(shop.url, profile_url or shop.profile_url))
        return stores[-1]

    yield connect
    for store in stores:
        await store.close()


async def line(shop, title, quantity=1):
    (product,) = await shop.store.search(title, 1)
    return Line(product.id, product.variants[0].id, title, quantity)


def dollars(amount):
    return Money(Decimal(amount), "USD")


@pytest.mark.parametrize("version", VERSIONS)
def test_our_profile_is_valid(data, version):
    assert faults(agent_profile(version), "profile.json#/$defs/platform_schema") == []


def test_the_stand_ins_would_notice_a_bad_request(data):
    good = {"item": {"id": "1"}, "quantity": 1}
    assert not faults({"line_items": [good]}, CART, request=True)
    assert faults({"line_items": [good | {"quantity": 0}]}, CART, request=True)
    assert faults({"line_items": [good], "currency": "USD"}, CART, request=True)


async def test_a_shop_is_recognised_from_any_of_its_pages(running):
    async with running() as shop:
        assert await recognise(f"{shop.url}/collections/all?page=2")
    with pytest.raises(RequestError, match="cannot be reached"):
        await recognise(shop.url)


@pytest.mark.parametrize(
    ("status", "response", "fix"),
    [
        (404, {}, "no Shopify or UCP shop"),
        (200, {"text": "<html>Welcome</html>"}, "no Shopify or UCP shop"),
        (200, {"text": '{"ucp": []}'}, "no Shopify or UCP shop"),
        (301, {"headers": {"Location": "/moved"}}, "main address"),
        (403, {}, "firewall"),
    ],
)
async def test_another_address_is_not_recognised_and_using_it_names_the_fix(status, response, fix):
    async with answering(status, **response) as url:
        assert not await recognise(url)
        store = Ucp(url, f"{url}/agent.json")
        with pytest.raises(RequestError, match=fix):
            await store.search("mug", 1)
        await store.close()


@pytest.mark.parametrize(
    "address", ["http://api.shop.example/ucp", "https://127.0.0.1/ucp", "https://localhost/ucp", "file:///ucp"]
)
def test_a_public_shop_cannot_name_a_plain_or_local_endpoint(address):
    with pytest.raises(RequestError, match="no public HTTPS address"):
        secure(address, URL("https://shop.example"))


async def test_a_store_that_cannot_fetch_our_profile_names_the_fix(running, connect):
    async with running(fetches_profile=True) as shop:
        with pytest.raises(RequestError, match=r"web\.public_url.*store\.profile_url"):
            await anext(connect(shop, profile_url=f"{shop.url}/missing.json").pages())


@pytest.mark.parametrize(("version", "older"), [("2026-04-08", ""), ("2027-06-01", "2026-08-25")])
async def test_an_older_or_newer_store_is_met_at_a_shared_version(running, version, older):
    async with running(version=version, older_version=older, fetches_profile=True) as shop:
        assert (await shop.store.check())[0][1].startswith(f"It speaks UCP {older or version}")


async def test_a_store_with_no_shared_version_says_so(running):
    async with running(version="2027-06-01", fetches_profile=True) as shop:
        with pytest.raises(RequestError, match="share no version"):
            await shop.store.search("mug", 1)


async def test_a_store_with_no_catalogue_says_so(running):
    async with running(capabilities=("checkout",)) as shop:
        with pytest.raises(RequestError, match="lacks catalogue search"):
            await shop.store.search("mug", 1)


async def test_an_answer_that_breaks_the_protocol_is_the_stores_fault(running):
    async with running() as shop:
        shop.edit = lambda operation, answer: answer["products"][0].pop("variants")
        with pytest.raises(RequestError, match="does not follow UCP"):
            await shop.store.search("mug", 1)


async def test_mcp_answers_may_be_text_in_a_stream_and_an_ended_session_is_renewed():
    async with ucp_mcp.running([MUG], stream=True, sessions=True) as shop:
        mug = await line(shop, "Mug")
        shop.sessions.clear()
        assert (await shop.store.quote([mug], [], ANN)).total == dollars(12)


async def test_a_store_that_needs_words_cannot_be_listed_and_is_still_searched(running):
    async with running(browses=False) as shop:
        with pytest.raises(CannotList):
            await anext(shop.store.pages())
        with pytest.raises(Refused, match="only be searched"):
            await shop.store.search(" ", 3)
        assert (await shop.store.search("mug", 3))[0].description == "Tea & coffee."


async def test_a_store_that_finds_nothing_without_words_is_not_taken_to_sell_nothing(running):
    async with running() as shop:
        shop.edit = lambda operation, answer: answer["products"].clear()
        with pytest.raises(CannotList):
            await anext(shop.store.pages())


async def test_a_cursor_that_goes_round_ends_the_listing(running):
    async with running() as shop:
        shop.edit = lambda operation, answer: answer.update(pagination={"has_next_page": True, "cursor": "0"})
        assert [product.title async for page in shop.store.pages() for product in page] == ["Mug", "Jug"]


@pytest.mark.parametrize("all_variants", [False, True])
async def test_every_variant_is_found_when_only_some_combinations_exist(running, all_variants):
    combinations = ["S red oak", "S blue ash", "M red ash", "M red oak", "L green elm", "XL blue oak"]
    stocks = [
        Stock(each.replace(" ", "-"), dict(zip(["Size", "Colour", "Wood"], each.split(), strict=True)), Decimal(5), 1)
        for each in combinations
    ]
    async with running([replace(MUG, variants=tuple(stocks))], all_variants=all_variants) as shop:
        (product,) = await shop.store.search("mug", 1)
    assert {each.sku: each.options for each in product.variants} == {each.sku: each.options for each in stocks}
    assert product.options["Size"] == ("S", "M", "L", "XL")
    assert len(shop.calls) < 4 * 3 * 3 / 2


async def test_a_listing_that_holds_every_variant_takes_one_request_a_page(running):
    async with running(read_catalogue()[:1], all_variants=True) as shop:
        await anext(shop.store.pages())
    assert len(shop.calls) == 1


@pytest.mark.parametrize(
    ("currency", "decimals", "price"), [("JPY", 0, "1200"), ("KWD", 3, "1.255"), ("HUF", 2, "4990"), ("IQD", 3, "750")]
)
async def test_prices_count_in_each_currencys_iso_minor_unit(running, currency, decimals, price):
    mug = replace(MUG, variants=(Stock("MUG", {}, Decimal(price), 3),))
    async with running([mug], currency=currency, decimals=decimals) as shop:
        (product,) = await shop.store.search("mug", 1)
        quote = await shop.store.quote([await line(shop, "Mug")], [], ANN)
    assert product.variants[0].price == quote.total == Money(Decimal(price), currency)


async def test_a_sale_a_picture_and_collections_are_read_and_goods_by_weight_are_not_sold(running):
    def edit(operation, answer):
        mug, jug = answer["products"]
        mug["variants"][0]["list_price"] = {"amount": 1500, "currency": "USD"}
        mug["media"] = [
            {"type": "video", "url": "https://cdn.example/v"},
            {"type": "image", "url": "https://cdn.example/i"},
        ]
        mug["collections"] = [{"title": "Gifts"}]
        jug["variants"][0]["quantity_unit"] = {"unit": "LBR", "scale": 2, "display_text": "lb"}

    async with running() as shop:
        shop.edit = edit
        mug, jug = await shop.store.search("", 2)
    assert (mug.variants[0].former_price, mug.image) == (dollars(15), "https://cdn.example/i")
    assert mug.categories == ("Shop", "Cups", "Gifts")
    assert not jug.variants[0].for_sale


@pytest.mark.parametrize(
    ("short_stock", "refusal"),
    [
        ("error", "We have 3 left."),
        ("adjust", "Mug cannot be ordered in that quantity. You could order 3."),
        ("decline", "There is not enough of that in stock."),
    ],
)
async def test_too_many_is_refused_however_the_store_says_it_and_gives_no_link(running, short_stock, refusal):
    async with running(short_stock=short_stock) as shop:
        lines = [await line(shop, "Jug"), await line(shop, "Mug", 4)]
        quote = await shop.store.quote(lines, [COUPON], ANN)
        with pytest.raises(Refused, match=refusal):
            await shop.store.checkout_link(lines, [], ANN)
    assert [priced.refusal for priced in quote.lines] == ["", refusal]
    assert quote.total == dollars(18)


async def test_a_refusal_never_shows_an_id(running):
    async with running() as shop:
        mug = await line(shop, "Mug")
        await shop.withdraw("Mug")
        quote = await shop.store.quote([mug], [], ANN)
    assert (quote.lines[0].refusal, quote.total.amount) == ("Mug is not available just now.", 0)


async def test_two_lines_of_one_variant_share_its_stock_and_keep_their_own_totals(running):
    async with running() as shop:
        one, two = await line(shop, "Mug"), await line(shop, "Mug", 2)
        quote = await shop.store.quote([one, two], [], ANN)
        assert [priced.total for priced in quote.lines] == [dollars(12), dollars(24)]
        too_many = await shop.store.quote([two, two], [], ANN)
        assert [priced.total for priced in too_many.lines] == [dollars(24), None]


async def test_delivery_tax_and_an_automatic_discount_are_the_stores_own(running):
    def edit(operation, cart):
        amounts = {"subtotal": 1200, "items_discount": -200, "fulfillment": 500, "tax": 90, "total": 1590}
        cart["totals"] = [{"type": name, "amount": amount} for name, amount in amounts.items()]
        cart["discounts"]["applied"] = [{"title": "Winter sale", "amount": 200, "automatic": True}]

    async with running() as shop:
        mug = await line(shop, "Mug")
        shop.edit = edit
        quote = await shop.store.quote([mug], ["OLD"], ANN)
    assert (quote.discount, quote.delivery, quote.tax) == (dollars(2), dollars(5), dollars("0.90"))
    assert (quote.total, quote.discount_name) == (dollars("15.90"), "Winter sale")
    assert quote.refused_coupons == {"OLD": "We know no such code."}


@pytest.mark.parametrize(
    "habits", [{"capabilities": (*CATALOG, "checkout", "discount")}, {"discounts_in": ("checkout",)}]
)
async def test_a_checkout_session_serves_where_a_cart_cannot(running, habits):
    async with running(**habits) as shop:
        lines = [await line(shop, "Jug", 2)]
        assert (await shop.store.quote(lines, [COUPON.lower()], ANN)).total == dollars(36)
        assert await shop.basket(await shop.store.checkout_link(lines, [COUPON], ANN)) == {"JUG": 2}
    assert "create_cart" not in dict(shop.calls)


async def test_a_store_with_only_a_catalogue_has_no_link_and_no_coupons(running):
    async with running(capabilities=CATALOG) as shop:
        with pytest.raises(Refused, match="no checkout"):
            await shop.store.checkout_link([await line(shop, "Mug")], [], ANN)
        assert not shop.store.takes_coupons


async def test_a_retry_makes_no_second_cart(running):
    async with running() as shop:
        mug = await line(shop, "Mug")
        shop.failures = [503, 429]
        await shop.store.checkout_link([mug], [], ANN)
    assert len(shop.carts) == 1


async def test_a_rate_limit_is_not_taken_for_a_refusal_or_a_product_that_is_gone(running):
    async with running() as shop:
        mug = await line(shop, "Mug")
        shop.failures = [429] * 9
        for ask in (shop.store.read([mug.product]), shop.store.quote([mug], [], ANN), anext(shop.store.pages())):
            with pytest.raises(RequestError, match="limits how often"):
                await ask


async def test_a_stores_warning_comes_with_its_product(running):
    async with running(notice="Final sale") as shop:
        [mug] = await shop.store.read([(await line(shop, "Mug")).product])
    assert mug.attributes["Notice"] == ("Final sale",)
