import pytest
from aiohttp import ClientSession

from bot.settings.load import parse_settings
from bot.shop.profile import profile_url
from store_api.shop.ucp import VERSIONS, Ucp
from tests.adapters.web.site import website
from tests.fakes.shops import read_catalogue, ucp_mcp


@pytest.mark.parametrize("version", VERSIONS)
async def test_a_store_reads_the_hosted_profile_while_the_chat_is_closed(tmp_path, version):
    async with (
        ucp_mcp.running(read_catalogue(), version=version, fetches_profile=True) as shop,
        website(tmp_path, shop.config, 'chat = "off"') as site,
        ClientSession() as client,
    ):
        store = Ucp(shop.url, f"{site.url}/.well-known/ucp")
        assert await store.search("apron", 1)
        await store.close()
        response = await client.get(f"{site.url}/.well-known/ucp")
    assert response.headers["Cache-Control"] == "public, max-age=3600"
    assert response.headers["ETag"]


async def test_there_is_no_profile_without_such_a_store(tmp_path):
    async with website(tmp_path) as site:
        assert await (await site.visitor()).status("/.well-known/ucp") == 404


@pytest.mark.parametrize(
    ("config", "url"),
    [
        ("[web]\nport = 8123", "http://127.0.0.1:8123/.well-known/ucp"),
        ('[web]\npublic_url = "https://bot.example/"', "https://bot.example/.well-known/ucp"),
        ('profile_url = "https://a.example/p"\n[web]\npublic_url = "https://bot.example"', "https://a.example/p"),
    ],
)
def test_the_profiles_address_comes_from_the_settings(tmp_path, config, url):
    store = '[store]\nkind = "shopify"\nurl = "https://shop.example"\n'
    assert profile_url(parse_settings(store + config, tmp_path, {})) == url
