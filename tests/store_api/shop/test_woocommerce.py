"""What is particular to WooCommerce. Tests that take `shop` run on a real one too."""

import socket
from decimal import Decimal
from html import unescape

import pytest
from aiohttp import web

from store_api.errors import RequestError
from store_api.shop.store import Refused
from store_api.shop.types import Customer, Line, Money
from store_api.shop.woocommerce import recognise
from tests.fakes.server import serving
from tests.fakes.shops import COUPON, read_catalogue
from tests.fakes.shops.kinds import KINDS, each_of
from tests.fakes.shops.woocommerce import running

ANN = Customer("test:ann", "Ann", "ann@example.com")
KITCHEN = read_catalogue()


@pytest.fixture(params=each_of([KINDS["woocommerce"], KINDS["real_woocommerce"]]))
async def shop(request):
    async with request.param.running() as shop:
        yield shop


@pytest.fixture
async def stand_in():
    async with running(KITCHEN) as shop:
        yield shop


def dollars(amount):
    return Money(Decimal(amount), "USD")


async def offered(shop, name, **fields):
    (product,) = await shop.store.read([await shop.offer(name, **fields)])
    return product


def line_of(product, quantity=1, **options):
    return Line(product.id, product.variants[0].id, product.title, quantity, options)


async def knife(shop, quantity=1):
    (product,) = await shop.store.search("Bread Knife", 1)
    return line_of(product, quantity)


async def test_text_comes_as_the_owner_typed_it(shop):
    name = 'Ann\'s "Best" Salt & Pepper'
    product = await offered(shop, name, description="<p>Fine.</p><ul><li><b>Dry</b>ish</li><li>1 &lt; 2</li></ul>")
    assert (product.title, product.description) == (name, "Fine. Dryish 1 < 2")


async def test_a_sale_shows_the_former_price(shop):
    (variant,) = (await offered(shop, "Lamp", regular_price="20", sale_price="14.50")).variants
    assert (variant.price, variant.former_price, variant.stock) == (dollars("14.50"), dollars(20), None)


@pytest.mark.parametrize(
    "fields", [{}, {"type": "external", "regular_price": "5"}, {"type": "grouped"}, {"options": {"Size": ["S"]}}]
)
async def test_what_the_shop_shows_and_does_not_sell_has_no_price_and_is_refused(shop, fields):
    product = await offered(shop, "Lamp", **fields)
    assert [variant.price for variant in product.variants] == [None]
    quote = await shop.store.quote([line_of(product)], [], ANN)
    assert quote.lines[0].refusal
    assert quote.total == dollars(0)


async def test_a_product_that_is_hidden_later_is_neither_read_nor_priced_nor_linked(shop):
    lamp = await offered(shop, "Lamp", options={"Size": ["S"]}, variations=[({"Size": "S"}, {"regular_price": "20"})])
    rope = await offered(shop, "Rope", regular_price="7")
    await shop.edit(lamp.id, catalog_visibility="hidden")
    assert await shop.store.read([lamp.id, lamp.variants[0].id]) == []
    quote = await shop.store.quote([line_of(lamp), line_of(rope)], [], ANN)
    assert quote.lines[0].refusal == "Lamp is no longer sold."
    assert quote.total == (await shop.store.quote([line_of(rope)], [], ANN)).total
    with pytest.raises(Refused, match="Lamp is no longer sold"):
        await shop.store.checkout_link([line_of(lamp), line_of(rope)], [], ANN)


async def test_a_product_whose_page_needs_a_password_is_left_out(shop):
    lamp = await shop.offer("Lamp", regular_price="20", post_password="members")
    assert await shop.store.read([lamp]) == []
    assert lamp not in [product.id for product in await shop.store.search("Lamp", 10)]


async def test_where_passwords_cannot_be_told_nothing_that_one_guards_is_shown(stand_in):
    stand_in.site.closed_routes = ["/wp/v2/product"]
    lamp = await offered(stand_in, "Lamp", regular_price="20", description="For members.", post_password="members")
    assert (lamp.title, lamp.description) == ("Lamp", "")
    (fault,) = [text for ok, text in await stand_in.store.check() if not ok]
    assert "/wp-json/wp/v2/product" in fault


@pytest.mark.parametrize(("plural", "title"), [("knives", "Bread Knife"), ("aprons", "Linen Apron")])
async def test_a_search_for_a_plural_finds_the_singular(stand_in, plural, title):
    assert title in [product.title for product in await stand_in.store.search(plural, 10)]


async def test_a_deleted_product_is_refused_by_name(shop):
    quote = await shop.store.quote([Line("99999999", "99999999", "Lamp")], [], ANN)
    assert quote.lines[0].refusal == "Lamp is no longer sold."


async def test_a_quantity_that_the_shop_would_change_is_refused(shop):
    lamp = await offered(shop, "Lamp", regular_price="20", sold_individually=True)
    quote = await shop.store.quote([line_of(lamp, 3)], [], ANN)
    assert (quote.lines[0].refusal[-18:], quote.total) == ("You could order 1.", dollars(0))


@pytest.mark.parametrize("custom", [False, True])
async def test_an_open_option_reaches_the_quote_and_the_browser(shop, custom):
    grades = ["A", "A+", "B & C"]  # the first two would have the same slug
    options, any_grade = {"Size": ["X Large"], "Grade": grades}, ({"Size": "X Large"}, {"regular_price": "8"})
    eggs = await offered(shop, "Eggs", options=options, variations=[any_grade], custom=custom)
    assert (eggs.variants[0].options, sorted(eggs.options["Grade"])) == ({"Size": "X Large"}, grades)
    lines = [line_of(eggs, count, Size="X Large", Grade=grade) for count, grade in enumerate(grades, 1)]
    quote = await shop.store.quote(lines, [], ANN)
    assert [priced.total for priced in quote.lines] == [dollars(8), dollars(16), dollars(24)]
    rope = await shop.store.checkout_link([line_of(await offered(shop, "Rope", regular_price="7"))], [], ANN)
    cart = await shop.browse(rope, await shop.store.checkout_link(lines, [COUPON], ANN))
    held = {}
    for item in cart["items"]:
        (grade,) = [each["value"] for each in item["variation"] if each["attribute"] == "Grade"]
        held[unescape(grade)] = item["quantity"]
    assert held == {"A": 1, "A+": 2, "B & C": 3}
    assert [coupon["code"] for coupon in cart["coupons"]] == [COUPON.lower()]


async def test_a_link_replaces_the_browsers_cart_adds_up_like_lines_and_carries_the_good_coupon(shop):
    lamp, rope = await offered(shop, "Lamp", regular_price="20"), await offered(shop, "Rope", regular_price="7")
    lines = [line_of(rope, 2), line_of(rope)]
    assert [priced.total for priced in (await shop.store.quote(lines, [], ANN)).lines] == [dollars(14), dollars(7)]
    earlier = await shop.store.checkout_link([line_of(lamp)], [], ANN)
    link = await shop.store.checkout_link(lines, ["a&b=c", COUPON], ANN)
    assert link == f"{shop.url}/checkout-link/?products={rope.id}:3&coupon={COUPON}"
    cart = await shop.browse(earlier, link, link)
    assert [(item["name"], item["quantity"]) for item in cart["items"]] == [("Rope", 3)]
    assert len(cart["coupons"]) == 1


async def test_a_cart_of_more_lines_than_fit_in_a_batch_is_priced_whole(shop):
    lines = [line_of(await offered(shop, "Rope", regular_price="10"))] * 30
    quote = await shop.store.quote(lines, [COUPON], ANN)
    assert ({priced.total for priced in quote.lines}, quote.discount) == ({dollars(10)}, dollars(30))


async def test_a_quote_takes_one_request_and_outlives_the_nonce(stand_in):
    lines = [await knife(stand_in)]
    first = await stand_in.store.quote(lines, [COUPON], ANN)
    stand_in.site.requests.clear()
    assert await stand_in.store.quote(lines, [COUPON], ANN) == first
    assert len(stand_in.site.requests) == 1
    stand_in.site.nonce = "the next day's"
    assert await stand_in.store.quote(lines, [COUPON], ANN) == first


async def test_a_page_asks_only_for_its_own_variations(stand_in):
    for number in range(200):
        await stand_in.offer(f"Lamp {number}", options={"Size": ["S"]}, variations=[({"Size": "S"}, {})])
    await stand_in.store.check()
    stand_in.site.requests.clear()
    page = await anext(stand_in.store.pages())
    _products, _passwords, variations = stand_in.site.requests
    assert set(variations.query["include"].split(",")) <= {each.id for product in page for each in product.variants}


@pytest.mark.parametrize(("currency", "decimals"), [("JPY", 0), ("KWD", 3), ("USD", 0)])
async def test_prices_count_in_the_shops_own_decimals(currency, decimals):
    async with running(KITCHEN, currency=currency, decimals=decimals) as shop:
        (product,) = await shop.store.search("Bread Knife", 1)
        quote = await shop.store.quote([line_of(product)], [], ANN)
    assert product.variants[0].price == quote.lines[0].total == Money(Decimal(42), currency)


@pytest.mark.parametrize("pretty", [True, False])
@pytest.mark.parametrize("folder", ["", "/my/shop"])
async def test_a_shop_works_in_a_folder_and_without_pretty_permalinks(folder, pretty):
    async with running(KITCHEN, folder=folder, pretty=pretty) as shop:
        assert await recognise(shop.url) and await recognise(f"{shop.url}/")
        link = await shop.store.checkout_link([await knife(shop)] * 2, [], ANN)
        assert await shop.basket(link) == {"BREAD-KNIFE": 2}
        ropes = [line_of(await offered(shop, "Rope", regular_price="10"))] * 30
        assert (await shop.store.quote(ropes, [COUPON], ANN)).discount == dollars(30)
        assert await shop.store.find_order(await shop.add_order(ANN.email, "BREAD-KNIFE"), ANN)


async def test_a_link_with_a_session_can_be_ended_and_another_sites_link_is_left_alone(shop):
    options, any_grade = {"Size": ["L"], "Grade": ["A", "B"]}, ({"Size": "L"}, {"regular_price": "8"})
    eggs = await offered(shop, "Eggs", options=options, variations=[any_grade])
    link = await shop.store.checkout_link([line_of(eggs, Size="L", Grade="A")], [], ANN)
    await shop.store.end_checkout(link.replace(shop.url, "https://elsewhere.example"))
    assert (await shop.browse(link))["items"]
    await shop.store.end_checkout(link)
    assert not (await shop.browse(link))["items"]


async def test_a_shop_with_no_checkout_links_sends_the_customer_to_its_site():
    async with running(KITCHEN, checkout_links=False) as shop:
        line = await knife(shop)
        with pytest.raises(Refused, match="on its own site"):
            await shop.store.checkout_link([line], [], ANN)
        assert (False, "Checkout links need WooCommerce 10.0 or later. Update the plugin.") in await shop.store.check()


@pytest.mark.parametrize("status", [200, 401, 404])
async def test_another_site_is_not_recognised(status):
    async def anything(request):
        return web.json_response([], status=status)

    app = web.Application()
    app.router.add_get("/{path:.*}", anything)
    async with serving(app) as url:
        assert await recognise(url) is False


@pytest.mark.parametrize(("status", "said"), [(403, "blocked"), (404, "turned off"), (429, "how often"), (503, "down")])
async def test_a_shop_whose_api_cannot_be_used_is_told_from_no_shop(stand_in, status, said):
    stand_in.site.blocked = status
    with pytest.raises(RequestError, match=said):
        await recognise(stand_in.url)


async def test_an_address_that_leads_to_another_names_it(stand_in):
    async def lead_on(request):
        raise web.HTTPMovedPermanently(stand_in.url + request.path_qs)

    app = web.Application()
    app.router.add_get("/{path:.*}", lead_on)
    async with serving(app) as url:
        with pytest.raises(RequestError, match=f"leads on to {stand_in.url}/"):
            await recognise(url)


async def test_an_address_where_nothing_answers_is_an_error():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(RequestError, match="cannot be reached"):
            await recognise(f"http://127.0.0.1:{closed.getsockname()[1]}")
