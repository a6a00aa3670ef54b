import asyncio
import sqlite3
from contextlib import closing
from decimal import Decimal
from time import monotonic

import pytest

from bot.domain.query import Query
from bot.language.embed import Embedder
from bot.settings import Settings
from bot.shop.catalogue import open_catalogue
from store_api.errors import RequestError
from tests.fakes.shops.memory import MemoryStore, product

MUGS = [product("Red Mug", price=5), product("Blue Mug", price=6), product("Tin Mug", price=7)]
DOWN = RequestError("The store answered 503.", 503)


def opened(folder, store, url="https://shop.example"):
    return open_catalogue(store, Settings(store={"kind": "woocommerce", "url": url}, folder=folder), Embedder())


async def mugs(catalogue, **filters):
    return [each.title for each in (await catalogue.search(Query("mug", **filters), 5)).products]


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


def alter(folder, *statements):
    with closing(sqlite3.connect(next(folder.glob("*.db")))) as database, database:
        for statement in statements:
            database.execute(statement)


@pytest.fixture
async def folder(tmp_path):
    """It holds an index of the mugs."""
    async with opened(tmp_path, MemoryStore(MUGS)) as catalogue:
        await until(lambda: catalogue.overview.complete)
    return tmp_path


@pytest.fixture
def aged(folder):
    """Its products were read two minutes ago."""
    alter(folder, "UPDATE products SET read_at = read_at - 120")
    return folder


async def test_a_restart_with_a_fresh_index_asks_the_store_nothing(folder):
    async with opened(folder, store := MemoryStore(MUGS)) as catalogue:
        assert len(await mugs(catalogue)) == len(await catalogue.named("a mug")) == 3
        assert list(await catalogue.known(["Tin Mug", "Vase"])) == ["Tin Mug"]
    assert store.requests == []


async def test_another_shop_is_never_served(folder):
    async with opened(folder, MemoryStore([]), "https://other.example") as catalogue:
        assert await mugs(catalogue) == []


async def test_filters_and_order_hold_after_the_fresh_read(aged):
    async with opened(aged, MemoryStore([product("Red Mug", price=50), MUGS[2]])) as catalogue:
        found = await catalogue.search(Query("mug", highest=Decimal(10), order="cheapest"), 1)
        assert (found.products, found.total, found.stale) == ((MUGS[2],), 1, False)


async def test_a_read_serves_for_a_minute_and_what_is_gone_is_removed(aged):
    store = MemoryStore(MUGS[:1])
    async with opened(aged, store) as catalogue:
        assert await catalogue.current(["Red Mug", "Tin Mug"]) == {"Red Mug": MUGS[0]}
        assert await catalogue.current(["Red Mug"]) == {"Red Mug": MUGS[0]}
        assert store.asked("read") == [("Red Mug", "Tin Mug")]
        assert await catalogue.named("tin") == []


async def test_with_the_store_down_a_search_is_stale_and_current_raises(aged):
    store = MemoryStore(MUGS)
    store.faults["read"] = DOWN
    async with opened(aged, store) as catalogue:
        found = await catalogue.search(Query("mug"), 5)
        assert (len(found.products), found.stale) == (3, True)
        with pytest.raises(RequestError):
            await catalogue.current(["Red Mug"])


async def test_a_failed_crawl_deletes_nothing_and_a_finished_one_drops_what_is_gone(aged, caplog):
    alter(aged, "UPDATE state SET crawled_at = 1")
    store = MemoryStore(MUGS[:2], page_size=1)
    store.faults["page", 2] = DOWN
    async with opened(aged, store) as catalogue:
        await until(lambda: "tried again" in caplog.text)
        assert (catalogue.overview.products, store.asked("page")) == (3, [1, 2])
    async with opened(aged, MemoryStore(MUGS[:2])) as catalogue:
        await until(lambda: catalogue.overview.products == 2)
        assert await mugs(catalogue) == ["Red Mug", "Blue Mug"]


async def test_of_two_that_share_a_file_one_crawls_and_both_find(tmp_path):
    store = MemoryStore(MUGS)
    store.delays["page"] = 0.1
    async with opened(tmp_path, store) as first, opened(tmp_path, store) as second:
        await until(lambda: first.overview.complete and second.overview.complete)
        assert await mugs(first) == await mugs(second) == [each.title for each in MUGS]
    assert store.asked("page") == [1]


@pytest.mark.parametrize("damage", ["garbage", "format", "folder"])
async def test_a_file_that_cannot_be_used_does_not_stop_the_bot(folder, damage):
    path = next(folder.glob("*.db"))
    if damage == "garbage":
        path.write_bytes(b"not a database" * 1000)
    elif damage == "format":
        alter(folder, "PRAGMA user_version = 1")
    else:
        path.unlink()
        path.mkdir()
    async with opened(folder, MemoryStore(MUGS[:1])) as catalogue:
        assert await mugs(catalogue) == ["Red Mug"]


async def test_a_store_that_cannot_be_listed_is_searched(tmp_path):
    async with opened(tmp_path, store := MemoryStore(MUGS, listable=False)) as catalogue:
        assert await catalogue.named("the tin mug for ann@example.com") == [MUGS[2]]
        assert await mugs(catalogue, order="dearest") == ["Tin Mug", "Blue Mug", "Red Mug"]
        assert not catalogue.overview.complete
    assert store.asked("search") == ["tin mug", "mug"]


async def test_a_shop_past_the_limit_is_indexed_up_to_it(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("bot.shop.catalogue.index.MOST_PRODUCTS", 2)
    monkeypatch.setattr("bot.shop.catalogue.refresh.MOST_PRODUCTS", 2)
    async with opened(tmp_path, MemoryStore(MUGS)) as catalogue:
        assert await mugs(catalogue) == ["Red Mug", "Blue Mug"]
    assert "over 2 products" in caplog.text


async def test_a_product_with_broken_text_does_not_hide_the_others(tmp_path):
    async with opened(tmp_path, MemoryStore([product("Vase", "half an emoji \ud83d"), *MUGS])) as catalogue:
        await until(lambda: catalogue.overview.complete)
        assert len(await mugs(catalogue)) == 3


class Clocked(MemoryStore):
    """Notes how long it was left alone after each page, as a multiple of the time that the page took."""

    def __init__(self):
        super().__init__(MUGS, page_size=1)
        self.delays["page"], self.rests = 0.02, []

    async def pages(self):
        async for page in super().pages():
            answered = monotonic()
            yield page
            self.rests.append((monotonic() - answered) / self.delays["page"])


async def test_the_store_rests_after_each_page(tmp_path):
    async with opened(tmp_path, store := Clocked()) as catalogue:
        await until(lambda: catalogue.overview.complete)
    assert len(store.rests) == 3 and min(store.rests) > 1.5


async def test_a_store_that_answers_429_rests_for_longer(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("bot.shop.catalogue.refresh.FIRST_RETRY_SECONDS", 0)
    monkeypatch.setattr("bot.shop.catalogue.refresh.LOOK_SECONDS", 0.05)
    store = Clocked()
    store.faults["page"] = RequestError("The store answered 429.", 429)
    async with opened(tmp_path, store) as catalogue:
        await until(lambda: "tried again" in caplog.text)
        store.faults.clear()
        await until(lambda: catalogue.overview.complete)
    assert len(store.rests) == 3 and min(store.rests) > 3.5


@pytest.mark.parametrize("listable", [True, False])
async def test_a_store_that_hangs_does_not_hang_a_search(aged, monkeypatch, listable):
    monkeypatch.setattr("bot.shop.catalogue.STORE_SECONDS", 0.05)
    if not listable:
        alter(aged, "UPDATE state SET crawled_at = 0")
    store = MemoryStore(MUGS, listable=listable)
    store.delays = {"read": 600, "search": 600}
    async with opened(aged, store) as catalogue:
        found = await catalogue.search(Query("mug"), 5)
        assert (len(found.products), found.stale) == (3, True)
        with pytest.raises(RequestError, match="did not answer"):
            await catalogue.current(["Red Mug"])
