"""What is particular to Medusa. Most of it runs on a real one too, which keeps the stand-in honest."""

from contextlib import asynccontextmanager
from dataclasses import replace
from decimal import Decimal

import pytest
from aiohttp import web

from store_api.errors import RequestError
from store_api.shop.medusa import Medusa, recognise
from store_api.shop.store import Refused
from store_api.shop.types import Customer, Line, Money, OrderStatus, Tracking
from tests.fakes.server import serving
from tests.fakes.shops import COUPON
from tests.fakes.shops.kinds import KINDS, each_of

ANN = Customer("test:ann", "Ann", "ann@example.com")


@pytest.fixture(params=each_of([KINDS["medusa"], KINDS["real_medusa"]]))
async def stocked(request):
    async with request.param.running() as stocked:
        yield stocked


@pytest.fixture
async def stand_in():
    async with KINDS["medusa"].running() as stocked:
        yield stocked


@asynccontextmanager
async def connect(stocked, **settings):
    store = Medusa(stocked.url, **{"key": stocked.key, "secret": stocked.secret} | settings)
    try:
        yield store
    finally:
        await store.close()


def plain(stocked):
    """A well-stocked product with no options, and its one variant."""
    item = next(item for item in stocked.catalogue if not item.variants[0].options and item.variants[0].count >= 5)
    return item, item.variants[0]


async def found(store, item):
    return next(product for product in await store.search(item.title, 10) if product.title == item.title)


async def line_of(store, item, quantity=1):
    product = await found(store, item)
    return Line(product.id, product.variants[0].id, product.title, quantity, product.variants[0].options)


async def test_it_is_recognised_with_no_key(stocked):
    assert await recognise(stocked.url)
    assert await recognise(stocked.url + "/")


@pytest.mark.parametrize("status", [200, 301, 400, 404, 500])
async def test_another_site_is_not_taken_for_it(status):
    async def answer(request):
        return web.Response(status=status, text="<html>Hello</html>", headers={"Location": "/"})

    app = web.Application()
    app.router.add_get("/{path:.*}", answer)
    async with serving(app) as url:
        assert not await recognise(url)
    with pytest.raises(RequestError, match="cannot be reached"):
        await recognise(url)


async def test_variants_and_their_values_come_in_the_shops_order(stocked):
    item = stocked.catalogue[0]
    product = await found(stocked.store, item)
    assert [variant.sku for variant in product.variants] == [stock.sku for stock in item.variants]
    assert product.options["Size"] == tuple(dict.fromkeys(stock.options["Size"] for stock in item.variants))


async def test_collections_tags_and_materials_are_told_and_internal_categories_are_not(stocked):
    item, _ = plain(stocked)
    await stocked.describe(item.title, material="Oak", tag="gift", collection="Autumn", internal_category="Dead stock")
    product = await found(stocked.store, item)
    assert product.categories == ("Autumn",)
    assert product.attributes == {"Material": ("Oak",), "Tags": ("gift",)}


async def test_a_sale_shows_the_former_price_and_is_what_is_charged(stocked):
    item, stock = plain(stocked)
    await stocked.put_on_sale(stock.sku, Decimal("1.1"))
    (variant,) = (await found(stocked.store, item)).variants
    assert (variant.price, variant.former_price) == (Money(Decimal("1.1"), "USD"), Money(stock.price, "USD"))
    quote = await stocked.store.quote([await line_of(stocked.store, item, 3)], [], ANN)
    assert (str(quote.lines[0].total), str(quote.total), quote.discount) == ("$3.30", "$3.30", None)


@pytest.mark.parametrize("flags", [{"manage_inventory": False}, {"allow_backorder": True}])
async def test_what_is_not_counted_or_can_be_back_ordered_never_runs_out(stocked, flags):
    item, stock = plain(stocked)
    await stocked.change(stock.sku, count=0)
    await stocked.set_inventory(stock.sku, **flags)
    (variant,) = (await found(stocked.store, item)).variants
    assert (variant.in_stock, variant.stock) == (True, None)
    quote = await stocked.store.quote([await line_of(stocked.store, item, 500)], [], ANN)
    assert quote.total.amount == stock.price * 500


async def test_a_variant_with_no_price_is_shown_and_cannot_be_bought(stocked):
    item, stock = plain(stocked)
    await stocked.remove_price(stock.sku)
    assert (await found(stocked.store, item)).variants[0].price is None
    line = await line_of(stocked.store, item)
    (priced,) = (await stocked.store.quote([line], [], ANN)).lines
    assert priced.refusal == f"{item.title} has no price, so it cannot be bought."
    with pytest.raises(Refused, match="has no price"):
        await stocked.store.checkout_link([line], [], ANN)


async def test_two_lines_of_one_variant_share_its_stock(stocked):
    item, stock = plain(stocked)
    line = await line_of(stocked.store, item, stock.count - 1)
    quote = await stocked.store.quote([line, replace(line, quantity=1)], [], ANN)
    assert [priced.total.amount for priced in quote.lines] == [stock.price * line.quantity, stock.price]
    quote = await stocked.store.quote([line, replace(line, quantity=2)], [], ANN)
    assert [priced.refusal for priced in quote.lines] == ["", f"The shop has only {stock.count} of {item.title}."]


@pytest.mark.parametrize(
    ("region", "goods", "discount", "tax", "total"),
    [
        ("", "$37.02", "$3.70", "None", "$33.32"),
        ("germany", "€37.02", "€3.70", "None", "€33.32"),  # its prices include the tax
        ("Japan", "¥3,702", "¥370", "¥333", "¥3,665"),
    ],
)
async def test_a_region_has_its_own_currency_and_tax(stocked, region, goods, discount, tax, total):
    item, stock = plain(stocked)
    await stocked.change(stock.sku, price=Decimal("12.34"))
    async with connect(stocked, region=region) as store:
        quote = await store.quote([await line_of(store, item, 3)], [COUPON], ANN)
    figures = [quote.lines[0].total, quote.discount, quote.tax, quote.total]
    assert list(map(str, figures)) == [goods, discount, tax, total]


async def test_an_unknown_region_is_answered_with_those_that_there_are(stocked):
    async with connect(stocked, region="Mars") as store:
        with pytest.raises(RequestError, match="one of: United States, Germany, Japan"):
            await store.search("", 1)


async def test_a_coupon_works_in_lower_case_and_beside_codes_that_do_not(stocked):
    item, stock = plain(stocked)
    await stocked.add_promotion("LASTYEAR", 50, active=False)  # Medusa answers 200 to this one
    lines, codes = [await line_of(stocked.store, item)], ["LASTYEAR", COUPON.lower(), "nonsense", "a\0b"]
    quote = await stocked.store.quote(lines, codes, ANN)
    assert (quote.discount.amount, list(quote.refused_coupons)) == (stock.price / 10, ["LASTYEAR", "nonsense", "a\0b"])
    assert "takes nothing off" in quote.refused_coupons["LASTYEAR"]
    assert quote.refused_coupons["nonsense"] == 'The shop has no code "nonsense".'
    cart = await stocked.cart(await stocked.store.checkout_link(lines, codes, ANN))
    assert [promotion["code"] for promotion in cart["promotions"]] == [COUPON]
    assert cart["email"] is None


async def test_an_automatic_promotion_is_named(stocked):
    item, stock = plain(stocked)
    await stocked.add_promotion("HALF", 50, automatic=True)
    quote = await stocked.store.quote([await line_of(stocked.store, item)], [], ANN)
    assert (quote.discount.amount, quote.discount_name) == (stock.price / 2, "HALF")


async def test_a_search_may_hold_any_character(stocked):
    assert await stocked.store.search("a\0z \\ ' \"", 5) == []


async def test_a_quote_takes_two_requests_however_many_lines_it_has(stand_in):
    in_stock = [item for item in stand_in.catalogue if item.variants[0].count]
    lines = [await line_of(stand_in.store, item) for item in in_stock]
    stand_in.server.requests.clear()
    await stand_in.store.quote(lines, [], ANN)
    assert [request.path for request in stand_in.server.requests] == ["/store/products", "/store/carts"]


async def test_a_line_that_breaks_a_shops_own_rule_is_refused_alone(stand_in):
    item, stock = plain(stand_in)
    stand_in.server.least_quantities[stock.sku] = 3
    lines = [await line_of(stand_in.store, item, 2), await line_of(stand_in.store, stand_in.catalogue[0])]
    quote = await stand_in.store.quote(lines, [], ANN)
    assert [priced.refusal for priced in quote.lines] == [f"The shop cannot sell 2 of {item.title} just now.", ""]
    assert quote.total == quote.lines[1].total


async def test_a_product_that_is_published_during_a_listing_repeats_no_other(stand_in):
    item, _ = plain(stand_in)
    async with KINDS["medusa"].running([replace(item, title=f"Spoon {number}") for number in range(60)]) as stocked:
        titles = []
        async for page in stocked.store.pages():
            titles += [product.title for product in page]
            stocked.server.products[0].on_sale = True
    assert titles == [f"Spoon {number}" for number in range(60)]


@pytest.mark.parametrize(
    ("checkout_url", "start"),
    [
        ("", "{url}/cart/recover/cart_"),
        ("https://shop.example/", "https://shop.example/cart/recover/cart_"),
        ("https://shop.example/de", "https://shop.example/de/cart/recover/cart_"),
        ("https://shop.example/pay?cart={cart_id}", "https://shop.example/pay?cart=cart_"),
    ],
)
async def test_the_checkout_link_always_holds_the_carts_id(stand_in, checkout_url, start):
    async with connect(stand_in, checkout_url=checkout_url) as store:
        link = await store.checkout_link([await line_of(store, stand_in.catalogue[0])], [], ANN)
    (cart_id,) = stand_in.server.carts
    assert link == start.format(url=stand_in.url) + cart_id.removeprefix("cart_")


async def test_an_order_names_its_variant_and_gives_no_empty_tracking_link(stocked):
    stock = stocked.catalogue[0].variants[0]
    order = await stocked.store.find_order(await stocked.add_order(ANN.email, stock.sku, tracking="AB12"), ANN)
    assert list(order.lines[0].line.options.values()) == [" / ".join(stock.options.values())]
    assert (order.status, order.tracking) == (OrderStatus.SHIPPED, (Tracking("AB12"),))


@pytest.mark.parametrize("kind", each_of([KINDS["real_medusa"]]))
async def test_an_orders_promotion_and_delivery_account_for_its_total(kind):
    async with kind.running() as stocked:
        _, stock = plain(stocked)
        await stocked.add_promotion("HALF", 50, automatic=True)
        order = await stocked.store.find_order(await stocked.add_order(ANN.email, stock.sku, 2), ANN)
    assert order.discount.amount == stock.price
    assert order.delivery.amount + order.tax.amount == order.total.amount - stock.price > 0


async def test_a_cancelled_order_says_so(stocked):
    number = await stocked.add_order(ANN.email, plain(stocked)[1].sku)
    assert (await stocked.store.find_order(number, ANN)).status == OrderStatus.PLACED
    await stocked.cancel(number)
    order = await stocked.store.find_order(number, ANN)
    assert (order.status, order.lines[0].line.options) == (OrderStatus.CANCELLED, {})


@pytest.mark.parametrize(
    ("tracking", "fields", "status"),
    [
        ("", {"payment_status": "not_paid"}, OrderStatus.AWAITING_PAYMENT),
        ("", {"fulfillment_status": "fulfilled"}, OrderStatus.PREPARING),
        ("", {"fulfillment_status": "partially_delivered"}, OrderStatus.PARTLY_SHIPPED),
        ("AB12", {"fulfillment_status": "partially_delivered"}, OrderStatus.SHIPPED),
        ("AB12", {"fulfillment_status": "delivered"}, OrderStatus.DELIVERED),
        ("AB12", {"status": "completed"}, OrderStatus.COMPLETED),
        ("AB12", {"status": "completed", "payment_status": "refunded"}, OrderStatus.REFUNDED),
    ],
)
async def test_an_orders_three_statuses_become_one(stand_in, tracking, fields, status):
    number = await stand_in.add_order(ANN.email, plain(stand_in)[1].sku, tracking=tracking)
    stand_in.server.orders[0] |= fields
    assert (await stand_in.store.find_order(number, ANN)).status == status


async def test_an_order_is_not_confused_with_one_whose_email_holds_its_number(stocked):
    sku = plain(stocked)[1].sku
    number = int(await stocked.add_order(ANN.email, sku)) + 2
    await stocked.add_order(f"bob{number}@example.com", sku)
    assert await stocked.store.find_order(str(number), ANN) is None
    await stocked.add_order(ANN.email, sku)
    assert (await stocked.store.find_order(str(number), ANN)).email == ANN.email


async def test_an_order_is_found_behind_pages_of_others_that_match(stand_in):
    sku = plain(stand_in)[1].sku
    for _ in range(119):
        await stand_in.add_order("bob120@example.com", sku)
    assert (await stand_in.store.find_order(await stand_in.add_order(ANN.email, sku), ANN)).email == ANN.email


async def test_the_secret_goes_only_to_the_admin_api(stand_in):
    await stand_in.store.check()
    asked = {request.path for request in stand_in.server.requests if "Authorization" in request.headers}
    assert asked == {"/admin/orders"}


async def test_the_check_passes_on_a_shop_that_is_set_up(stocked):
    findings = await stocked.store.check()
    assert [passed for passed, _ in findings] == [True, True]
    assert "United States, in USD" in findings[0][1]


async def test_without_a_secret_no_order_is_found_and_the_check_says_what_one_adds(stocked):
    async with connect(stocked, secret="") as store:
        assert not store.finds_orders
        assert await store.find_order("1", ANN) is None
        passed, sentence = (await store.check())[1]
    assert passed and "store.secret" in sentence


@pytest.mark.parametrize(("setting", "value"), [("key", ""), ("key", "pk_wrong"), ("secret", "sk_wrong")])
async def test_the_check_names_a_key_that_is_refused(stocked, setting, value):
    async with connect(stocked, **{setting: value}) as store:
        with pytest.raises(RequestError, match=f"refused store.{setting}"):
            await store.check()


def test_the_secret_is_not_sent_over_plain_http():
    assert not Medusa("http://shop.example", "pk_1", "sk_1").finds_orders
    assert Medusa("https://shop.example", "pk_1", "sk_1").finds_orders
