import pytest
from aiohttp import ClientSession

from bot.settings.load import parse_settings
from bot.shop.open import open_store
from bot.tools.apis import open_apis
from store_api.shop.ucp import VERSIONS, Ucp
from tests.adapters.web.site import website
from tests.fakes.shops import read_catalogue, ucp_mcp, ucp_rest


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
async def test_the_store_is_told_the_profiles_address_from_the_settings(tmp_path, config, url):
    async with ucp_rest.running(read_catalogue()) as shop:  # which does not fetch it
        settings = parse_settings(f'[store]\nkind = "ucp"\nurl = "{shop.url}"\n{config}', tmp_path, {})
        async with open_apis(settings) as apis, open_store(settings, apis) as store:
            await store.search("apron", 1)
    assert {headers["UCP-Agent"] for _, headers in shop.calls} == {f'profile="{url}"'}
