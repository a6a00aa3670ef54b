import pytest

from bot.settings.store import StoreSettings
from tests.fakes.shops.kinds import STAND_INS, each_of
from tests.fakes.shops.mapped import connected


@pytest.mark.parametrize("kind", each_of(STAND_INS))
async def test_each_kind_opens_from_its_settings(kind):
    async with kind.running() as stocked, connected(stocked.config) as store:
        assert await store.search("", 3) == await stocked.store.search("", 3)


@pytest.mark.parametrize("kind", ["woocommerce", "medusa", "shopify"])
async def test_a_store_that_is_down_opens_all_the_same(kind, unused_tcp_port):
    key = 'key = "k"' if kind == "medusa" else ""
    async with connected(f'[store]\nkind = "{kind}"\nurl = "http://127.0.0.1:{unused_tcp_port}"\n{key}') as store:
        assert not store.takes_orders


async def test_without_the_section_there_is_no_store():
    async with connected("") as store:
        assert store is None


@pytest.mark.parametrize(
    ("typed", "url"),
    [(" shop.example/en ", "https://shop.example/en"), ("localhost:8080", "http://localhost:8080")],
)
def test_a_kind_and_an_address_are_read_as_people_type_them(typed, url):
    store = StoreSettings(kind="WooCommerce ", url=typed)
    assert (store.kind, store.url) == ("woocommerce", url)
