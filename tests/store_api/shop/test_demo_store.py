"""The demo shop, through its mapping."""

import sqlite3
from contextlib import closing
from decimal import Decimal

import pytest

from bot.settings.load import parse_settings
from bot.shop.open import mapped_operations, open_store
from bot.storage.bookmarks import Bookmarks
from bot.storage.database import Database
from bot.tools.apis import open_apis
from store_api.demo.shop import TABLES
from store_api.shop.store import Refused
from store_api.shop.types import Customer, Line, Money, OrderStatus
from tests.chat import DEMO
from tests.fakes.shops.mapped import connected
from tests.store_api.test_demo import shop, stock

CONFIG = '[store]\nkind = "demo"\n'
ANN, BOB = Customer("test:ann"), Customer("test:bob")


@pytest.fixture
async def store(tmp_path):
    async with connected(CONFIG, tmp_path) as store:
        yield store


def line(flavour, scoops=1, *extras):
    return Line(flavour, flavour, flavour, scoops, extras=extras)


def dollars(amount):
    return Money(Decimal(amount), "USD")


async def test_flavours_are_products_with_toppings_and_containers(store):
    (pistachio,) = await store.read(["Pistachio"])
    assert (pistachio.unit, pistachio.categories) == ("scoop", ("Flavours", "Ice cream"))
    assert "nuts" in pistachio.attributes["Contains"] and pistachio.description
    assert (pistachio.variants[0].price, pistachio.variants[0].stock) == (dollars(4), 12)
    extras = {extra.name: extra for extra in pistachio.extras}
    assert (extras["Toasted Almonds"].kind, extras["Toasted Almonds"].attributes["Contains"]) == ("Toppings", ("nuts",))
    assert (extras["Waffle Cone"].kind, extras["Waffle Cone"].only_one) == ("Containers", True)
    assert store.takes_orders and store.repeats_safely and store.finds_orders and store.knows_customers
    assert not store.takes_coupons


async def test_a_quote_counts_scoops_across_lines_for_offers_and_for_stock(store):
    lines = [line("Pistachio", 6), line("Pistachio", 5, "Waffle Cone", "Sprinkles"), line("Pistachio", 2)]
    quote = await store.quote(lines, [], ANN)
    assert [priced.total for priced in quote.lines] == [dollars(24), dollars("21.5"), None]
    assert quote.lines[2].refusal == "Sorry, we have only 1 scoop of Pistachio left."
    assert (quote.discount_name, quote.discount, quote.total) == ("Party Six", dollars("9.1"), dollars("36.4"))
    assert (await store.read(["Pistachio"]))[0].variants[0].stock == 12


async def test_an_order_of_several_lines_is_placed_once_and_is_its_customers_alone(store):
    lines = [line("Vanilla", 2, "Sugar Cone", "Hot Fudge"), line("Mint Chip", 1, "Cup")]
    order = await store.place(lines, [], ANN, "key")
    assert ([priced.line for priced in order.lines], order.total) == (lines, dollars("9.45"))
    assert await store.place(lines, [], ANN, "key") == order
    assert (await store.orders_of(ANN), await store.find_order("#1", ANN)) == ([order], order)
    assert (await store.orders_of(BOB), await store.find_order("1", BOB)) == ([], None)


async def test_an_order_tells_every_process_that_what_it_has_read_is_out_of_date(tmp_path):
    settings = parse_settings(CONFIG, tmp_path, {})
    bookmarks = Bookmarks(Database(settings.database.url, tmp_path))
    async with open_apis(settings) as apis, open_store(settings, apis, bookmarks) as store:
        await store.quote([line("Vanilla")], [], ANN)
        assert not await bookmarks.last_write("shop")
        await store.place([line("Vanilla")], [], ANN, "key")
        assert await bookmarks.last_write("shop")
    await bookmarks.database.close()


async def test_what_has_sold_out_is_refused_in_the_shops_words(store):
    await store.place([line("Pistachio", 6), line("Pistachio", 6)], [], ANN, "first")
    with pytest.raises(Refused, match=r"^Sorry, we have run out of Pistachio\.$"):
        await store.place([line("Pistachio")], [], BOB, "second")


async def test_an_extra_that_is_not_sold_is_refused_and_not_left_out(store):
    quote = await store.quote([line("Vanilla", 1, "Gravy"), line("Vanilla")], [], ANN)
    assert ("Gravy" in quote.lines[0].refusal, quote.total) == (True, dollars(3))


async def test_an_order_of_the_first_release_is_an_order_of_one_line(tmp_path):
    details = (
        '{"flavour": "Strawberry", "scoops": 3, "container": "Cup", "toppings": ["Sprinkles"], '
        '"offer": "Triple Treat", "total": 9.22, "currency": "USD"}'
    )
    with closing(sqlite3.connect(tmp_path / "demo-shop.db", isolation_level=None)) as books:
        books.executescript(TABLES + "INSERT INTO sold VALUES ('Strawberry', 3), ('Sprinkles', 1);")
        books.execute("INSERT INTO orders VALUES (1, ?, 'placed', ?)", [ANN.id, details])
    async with connected(CONFIG, tmp_path) as store, shop(tmp_path) as send:
        (order,) = await store.orders_of(ANN)
        assert [priced.line for priced in order.lines] == [line("Strawberry", 3, "Cup", "Sprinkles")]
        assert (order.total, await stock(send, "Strawberry")) == (dollars("9.22"), 72)
        await send("DELETE", f"/orders/1?customer_id={ANN.id}")
        assert (await store.find_order("1", ANN)).status == OrderStatus.CANCELLED
        assert await stock(send, "Strawberry") == 75


def test_the_mapping_goes_onto_a_demo_table_that_is_there_already(tmp_path):
    settings = parse_settings(CONFIG + DEMO.replace("apis.shop", "apis.parlour"), tmp_path, {})
    assert (list(settings.apis), settings.store.api) == (["parlour"], "parlour")
    assert mapped_operations(settings) == {
        "products": "getMenu",
        "quote": "quoteOrder",
        "place": "placeOrder",
        "order": "getOrder",
        "orders": "listOrders",
    }


def test_another_api_named_shop_is_left_alone(tmp_path):
    settings = parse_settings(CONFIG + '[apis.shop]\nspec = "mine.yaml"', tmp_path, {})
    assert (settings.apis["shop"].spec, settings.apis[settings.store.api].spec) == ("mine.yaml", "demo")
