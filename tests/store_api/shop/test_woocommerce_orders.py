"""WooCommerce's orders, and the key that they need."""

import pytest

from store_api.shop.types import Customer, Line, OrderStatus, Tracking
from store_api.shop.woocommerce import WooCommerce
from tests.fakes.shops import COUPON
from tests.fakes.shops.kinds import KINDS, each_of
from tests.fakes.shops.woocommerce import KEY, SECRET

ANN = Customer("test:ann", "Ann", "ann@example.com")


@pytest.fixture(params=each_of([KINDS["woocommerce"], KINDS["real_woocommerce"]]))
async def shop(request):
    async with request.param.running() as shop:
        yield shop


@pytest.fixture
async def stand_in():
    async with KINDS["woocommerce"].running() as shop:
        yield shop


async def ordered(shop, **fields):
    return await shop.add_order(ANN.email, shop.catalogue[0].variants[0].sku, **fields)


async def test_a_checkout_that_was_never_finished_is_no_order(shop):
    assert await shop.store.find_order(await ordered(shop, status="checkout-draft"), ANN) is None


@pytest.mark.parametrize(
    ("status", "words"),
    [("pending", OrderStatus.AWAITING_PAYMENT), ("completed", OrderStatus.COMPLETED), ("at-printer", "at printer")],
)
async def test_a_status_is_in_a_customers_words(stand_in, status, words):
    assert (await stand_in.store.find_order(await ordered(stand_in, status=status), ANN)).status == words


async def test_parcels_have_their_carrier_and_only_a_web_address_as_a_link(shop):
    parcels = {
        "1": {"tracking_number": "A1", "custom_tracking_provider": "Post", "custom_tracking_link": "https://a.example"},
        "2": {"tracking_number": "B2", "tracking_provider": "DHL", "custom_tracking_link": "javascript:alert(1)"},
    }
    number = await ordered(shop, meta_data=[{"key": "_wc_shipment_tracking_items", "value": parcels}])
    order = await shop.store.find_order(number, ANN)
    assert order.tracking == (Tracking("A1", "Post", "https://a.example"), Tracking("B2", "DHL"))


@pytest.mark.parametrize(
    ("include_tax", "figures"), [(False, ["34.00", "4.00", "5.00", "3.50"]), (True, ["37.40", "4.40", "5.50", None])]
)
async def test_tax_is_named_only_where_prices_do_not_include_it(stand_in, include_tax, figures):
    sums = {"discount_total": "4", "discount_tax": "0.4", "shipping_total": "5", "shipping_tax": "0.5"}
    number = await ordered(stand_in, prices_include_tax=include_tax, total="38.50", total_tax="3.50", **sums)
    stand_in.site.orders[0]["line_items"][0]["subtotal_tax"] = "3.40"
    order = await stand_in.store.find_order(number, ANN)
    amounts = [order.lines[0].total, order.discount, order.delivery, order.tax]
    assert [each and each.figure for each in amounts] == figures


@pytest.mark.parametrize("kind", each_of([KINDS["real_woocommerce"]]))
async def test_an_orders_coupon_and_delivery_account_for_its_total(kind):
    async with kind.running() as shop:
        delivery = [{"method_id": "flat_rate", "method_title": "Post", "total": "6.50"}]
        number = await ordered(shop, coupon_lines=[{"code": COUPON}], shipping_lines=delivery)
        order = await shop.store.find_order(number, ANN)
    goods = order.lines[0].total.amount
    assert (order.discount.amount, order.delivery.figure) == (goods / 10, "6.50")
    assert goods - order.discount.amount + order.delivery.amount + order.tax.amount == order.total.amount


async def test_an_order_that_a_plugin_numbered_is_found_by_that_number_alone(stand_in):
    await ordered(stand_in, id=700, number="WEB-700")
    await ordered(stand_in, id=701, number="1001")
    assert (await stand_in.store.find_order("web-700", Customer("test:nobody"))).number == "WEB-700"
    assert (await stand_in.store.find_order("1001", ANN)).number == "1001"
    assert await stand_in.store.find_order("701", ANN) is None


async def test_the_key_goes_only_with_requests_for_orders(stand_in):
    (product,) = await stand_in.store.search("Bread Knife", 1)
    await stand_in.store.checkout_link([Line(product.id, product.id, product.title)], [], ANN)
    await stand_in.store.find_order(await ordered(stand_in), ANN)
    keyed = {request.path for request in stand_in.site.requests if "Authorization" in request.headers}
    assert keyed == {"/wp-json/wc/v3/orders"}


@pytest.mark.parametrize(
    ("url", "sent"), [("https://shop.example", True), ("http://localhost:1", True), ("http://shop.example", False)]
)
def test_the_key_is_used_only_over_https_or_loopback(url, sent):
    assert WooCommerce(url, KEY, SECRET).finds_orders is sent


async def test_a_check_says_that_the_key_works(shop):
    assert await shop.store.check() == [(True, "The key works: customers can track their orders.")]


@pytest.mark.parametrize(("key", "fine", "said"), [("", True, "could track"), ("ck_wrong", False, "refuses store.key")])
async def test_a_check_says_what_a_key_would_add_or_that_it_is_wrong(shop, key, fine, said):
    store = WooCommerce(shop.url, key, key)
    ((passed, sentence),) = await store.check()
    await store.close()
    assert passed is fine and said in sentence
