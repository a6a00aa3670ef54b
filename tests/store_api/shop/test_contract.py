"""What every kind of store must do. It may do less only where its flags, CannotList or a quote of None say so."""

from contextlib import asynccontextmanager
from dataclasses import replace
from decimal import Decimal

import pytest

from store_api.errors import RequestError
from store_api.shop.store import CannotList, Refused
from store_api.shop.types import Customer, Line, Money, OrderStatus
from tests.fakes.shops import COUPON
from tests.fakes.shops.kinds import REAL, STAND_INS, each_of

ANN = Customer("test:ann", "Ann", "ann@example.com")
BOB = Customer("test:bob", "Bob", "bob@example.com")
SENT = (OrderStatus.SHIPPED, OrderStatus.DELIVERED, OrderStatus.COMPLETED)


@pytest.fixture(params=each_of(STAND_INS + REAL))
async def stocked(request):
    async with request.param.running() as stocked:
        yield stocked


def with_options(stocked):
    """A variant that is well stocked, of a product that has several."""
    item = next(item for item in stocked.catalogue if len(item.variants) > 1)
    return [stock for stock in item.variants if stock.count >= 5][-1]


def plain(stocked):
    """The only variant of a product, well stocked."""
    return next(stock for stock in every_stock(stocked) if not stock.options and stock.count >= 5)


def sold_out(stocked):
    return next(stock for stock in every_stock(stocked) if stock.count == 0)


def every_stock(stocked):
    return [stock for item in stocked.catalogue for stock in item.variants]


def item_of(stocked, stock):
    return next(item for item in stocked.catalogue if stock in item.variants)


async def product_of(stocked, stock):
    title = item_of(stocked, stock).title
    (product,) = [product for product in await stocked.store.search(title, 10) if product.title == title]
    return product


def variant_of(product, stock):
    (variant,) = [variant for variant in product.variants if variant.sku == stock.sku]
    return variant


async def line_of(stocked, stock, quantity=1):
    product = await product_of(stocked, stock)
    return Line(product.id, variant_of(product, stock).id, product.title, quantity, stock.options)


async def listed(stocked):
    try:
        return [product async for page in stocked.store.pages() for product in page]
    except CannotList:
        pytest.skip("this store can only be searched")


async def quoted(stocked, lines, coupons=()):
    if coupons and not stocked.store.takes_coupons:
        pytest.skip("this store takes no coupons")
    quote = await stocked.store.quote(lines, coupons, ANN)
    if quote is None:
        pytest.skip("this store prices no carts")
    assert [priced.line for priced in quote.lines] == lines
    goods = sum(amount(priced.total) for priced in quote.lines)
    total = goods - amount(quote.discount) + amount(quote.delivery) + amount(quote.tax)
    assert quote.total.amount == total and (quote.total.currency == stocked.currency or not total)
    return quote


def amount(money):
    return money.amount if money else 0


@asynccontextmanager
async def changed(stocked, stock, **changes):
    await stocked.change(stock.sku, **changes)
    try:
        yield
    finally:
        await stocked.change(stock.sku, price=stock.price, count=stock.count)


def assert_describes(product, item, currency):
    assert (product.title, product.description) == (item.title, item.description)
    assert item.category in product.categories
    options = {}
    for stock in item.variants:
        for name, value in stock.options.items():
            options.setdefault(name, set()).add(value)
    assert {name: set(values) for name, values in product.options.items()} == options
    assert len(product.variants) == len(item.variants)
    for stock in item.variants:
        variant = variant_of(product, stock)
        assert (variant.options, variant.price) == (stock.options, Money(stock.price, currency))
        assert (variant.in_stock, variant.former_price) == (stock.count > 0, None)
        assert variant.stock in (None, stock.count)


async def test_the_listing_holds_each_product_once_and_nothing_secret(stocked):
    products = await listed(stocked)
    assert sorted(product.title for product in products) == sorted(item.title for item in stocked.catalogue)
    assert len({product.id for product in products}) == len(products)


@pytest.mark.parametrize("kind", each_of(STAND_INS))
async def test_a_listing_goes_through_every_page(kind):
    item = next(item for item in kind.usual_catalogue() if len(item.variants) == 2)
    catalogue = []
    for number in range(260):
        variants = tuple(replace(stock, sku=f"{stock.sku}-{number}") for stock in item.variants)
        catalogue.append(replace(item, title=f"{item.title} {number}", variants=variants))
    async with kind.running(catalogue) as stocked:
        products = await listed(stocked)
    assert sorted(product.title for product in products) == sorted(item.title for item in catalogue)
    assert {len(product.variants) for product in products} == {2}


async def test_listed_products_have_their_options_prices_and_stock(stocked):
    products = {product.title: product for product in await listed(stocked)}
    for item in stocked.catalogue:
        assert_describes(products[item.title], item, stocked.currency)


async def test_a_search_finds_the_whole_product(stocked):
    for stock in (with_options(stocked), plain(stocked), sold_out(stocked)):
        assert_describes(await product_of(stocked, stock), item_of(stocked, stock), stocked.currency)


async def test_a_search_with_no_words_gives_as_many_as_were_asked_for(stocked):
    assert len(await stocked.store.search("", 3)) == 3


async def test_a_search_for_what_is_not_sold_finds_nothing(stocked):
    assert await stocked.store.search("xylophone", 5) == []


@pytest.mark.parametrize("words", ["Secret", "", "Secret&status=draft&catalog_visibility=hidden#", "%"])
async def test_no_search_finds_a_hidden_product_or_a_draft(stocked, words):
    found = {product.title for product in await stocked.store.search(words, 50)}
    assert found <= {item.title for item in stocked.catalogue}


async def test_reading_gives_what_was_asked_for_and_leaves_out_what_is_unknown(stocked):
    stocks = [with_options(stocked), plain(stocked)]
    ids = [(await product_of(stocked, stock)).id for stock in stocks]
    products = {product.id: product for product in await stocked.store.read([*ids, "99999999"])}
    assert products.keys() == set(ids)
    for product_id, stock in zip(ids, stocks, strict=True):
        assert_describes(products[product_id], item_of(stocked, stock), stocked.currency)


@pytest.mark.parametrize("ids", [[], ["99999999"], ["no such/../id?&#"]])
async def test_reading_no_known_id_gives_nothing(stocked, ids):
    assert await stocked.store.read(ids) == []


@pytest.mark.parametrize("pick", [with_options, plain])
async def test_a_read_is_fresh(stocked, pick):
    stock = pick(stocked)
    before = await product_of(stocked, stock)
    async with changed(stocked, stock, price=Decimal("12.34"), count=0):
        (after,) = await stocked.store.read([before.id])
    variant = variant_of(after, stock)
    assert (variant.price, variant.in_stock) == (Money(Decimal("12.34"), stocked.currency), False)


async def test_a_withdrawn_product_can_be_neither_read_nor_found_nor_bought(stocked):
    gone, kept = await line_of(stocked, with_options(stocked)), await line_of(stocked, plain(stocked))
    await stocked.withdraw(gone.title)
    assert [product.id for product in await stocked.store.read([gone.product, kept.product])] == [kept.product]
    assert gone.product not in [product.id for product in await stocked.store.search(gone.title, 10)]
    refused, sold = (await quoted(stocked, [gone, kept])).lines
    assert refused.refusal and refused.total is None
    assert amount(sold.total) == plain(stocked).price


async def test_a_quote_prices_each_line_and_adds_them_up(stocked):
    first, second = with_options(stocked), plain(stocked)
    quote = await quoted(stocked, [await line_of(stocked, first, 2), await line_of(stocked, second, 3)])
    assert [amount(priced.total) for priced in quote.lines] == [first.price * 2, second.price * 3]
    assert [priced.refusal for priced in quote.lines] == ["", ""]


async def test_a_quote_keeps_nothing_of_the_one_before(stocked):
    lines = [await line_of(stocked, plain(stocked), 2)]
    first = await quoted(stocked, lines)
    await quoted(stocked, [await line_of(stocked, with_options(stocked)), *lines], [COUPON])
    assert await quoted(stocked, lines) == first


async def test_a_coupon_comes_off_the_total_and_leaves_the_lines_alone(stocked):
    stock = with_options(stocked)
    quote = await quoted(stocked, [await line_of(stocked, stock, 2)], [COUPON])
    assert amount(quote.lines[0].total) == stock.price * 2
    assert (amount(quote.discount), quote.refused_coupons) == (stock.price * 2 / 10, {})


async def test_a_bad_coupon_is_refused_under_the_code_that_was_given(stocked):
    quote = await quoted(stocked, [await line_of(stocked, plain(stocked))], ["NoSuchCode"])
    assert list(quote.refused_coupons) == ["NoSuchCode"]
    assert quote.refused_coupons["NoSuchCode"]
    assert amount(quote.discount) == 0
    assert amount(quote.lines[0].total) == plain(stocked).price


async def test_a_sold_out_line_is_refused_and_the_rest_is_priced(stocked):
    lines = [await line_of(stocked, sold_out(stocked)), await line_of(stocked, plain(stocked))]
    refused, sold = (await quoted(stocked, lines)).lines
    assert refused.refusal and refused.total is None
    assert not any(markup in refused.refusal for markup in ("&quot;", "&#", "<"))
    assert (amount(sold.total), sold.refusal) == (plain(stocked).price, "")


async def test_more_than_there_is_is_refused(stocked):
    stock = with_options(stocked)
    (refused,) = (await quoted(stocked, [await line_of(stocked, stock, stock.count + 1)])).lines
    assert refused.refusal and refused.total is None


async def test_checking_out_buys_exactly_these_lines(stocked):
    first, second = with_options(stocked), plain(stocked)
    lines = [await line_of(stocked, first, 2), await line_of(stocked, second)]
    if stocked.store.takes_orders:
        order = await stocked.store.place(lines, [], ANN, "a-key")
        assert [(priced.line.title, priced.line.quantity) for priced in order.lines] == [
            (line.title, line.quantity) for line in lines
        ]
    else:
        await stocked.store.checkout_link([await line_of(stocked, second, 4)], [], ANN)
        link = await stocked.store.checkout_link(lines, [], ANN)
        assert await stocked.basket(link) == {first.sku: 2, second.sku: 1}


async def test_an_order_is_found_by_the_number_that_its_customer_knows(stocked):
    if not stocked.store.finds_orders:
        pytest.skip("this store finds no orders")
    stock = with_options(stocked)
    number = await stocked.add_order(ANN.email, stock.sku, 2)
    await stocked.add_order(BOB.email, plain(stocked).sku)
    order = await stocked.store.find_order(number, ANN)
    assert (order.number, order.tracking) == (number, ())
    assert order.status in set(OrderStatus) - set(SENT)
    (priced,) = order.lines
    assert item_of(stocked, stock).title in priced.line.title
    assert (priced.line.quantity, amount(priced.total)) == (2, stock.price * 2)
    assert order.total.currency == stocked.currency
    assert order.total.amount >= stock.price * 2
    assert await stocked.store.find_order(f"#{number}", ANN) == order
    if stocked.store.knows_customers:
        assert await stocked.store.find_order(number, BOB) is None
    else:
        assert order.email == ANN.email


async def test_a_shipped_order_has_its_tracking_number(stocked):
    if not stocked.store.finds_orders:
        pytest.skip("this store finds no orders")
    number = await stocked.add_order(ANN.email, plain(stocked).sku, tracking="1Z999AA10123456784")
    order = await stocked.store.find_order(number, ANN)
    assert order.status in SENT
    assert [tracking.number for tracking in order.tracking] == ["1Z999AA10123456784"]


async def test_an_unknown_or_hostile_number_finds_no_order(stocked):
    number = await stocked.add_order(ANN.email, plain(stocked).sku) if stocked.store.finds_orders else "1"
    unknown = ["99999999", "", " ", ".", "..", "%", "*", "²", "9" * 5000, ANN.email]
    hostile = [f"../orders/{number}", f"{number}?a=b", f"{number}/notes", f"{number} OR 1=1", f"{number}\r\nA: b"]
    for text in unknown + hostile:
        assert await stocked.store.find_order(text, ANN) is None, text


@pytest.mark.parametrize("kind", each_of(STAND_INS))
async def test_a_store_that_is_down_raises_an_error_and_refuses_nothing(kind):
    async with kind.running() as stocked:
        line = await line_of(stocked, plain(stocked))
        prices_carts = await stocked.store.quote([line], [], ANN) is not None
    async with kind.running() as stopped:
        store = stopped.store
    questions = [lambda: store.search("knife", 5), lambda: store.read([line.product])]
    if prices_carts:
        questions.append(lambda: store.quote([line], [], ANN))
    if store.finds_orders:
        questions.append(lambda: store.find_order("1", ANN))
    try:
        for ask in questions:
            with pytest.raises(RequestError) as raised:
                await ask()
            assert not isinstance(raised.value, Refused)
    finally:
        await store.close()
