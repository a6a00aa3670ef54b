from unittest.mock import AsyncMock, Mock

import pytest
from aiohttp import HttpVersion10
from aiohttp.test_utils import make_mocked_request

from adapters.web.visitor import is_local
from bot.domain.errors import SetupError
from bot.settings.load import parse_settings
from tests.adapters.web.site import website

PUBLIC_URL = 'public_url = "https://bot.example"\n'
PROXIED = {"Host": "bot.example", "X-Forwarded-For": "192.0.2.1"}


async def opened(visitor, **options):
    return [path for path in ("/", "/metrics", "/healthz") if await visitor.status(path, **options) == 200]


async def test_if_so_set_only_a_local_visitor_gets_the_chat_and_the_metrics(tmp_path):
    foreign = [{"Host": name} for name in ("other.example", "localhost.other.example", "192.0.2.1", "[", "")]
    foreign += [{name: "127.0.0.1"} for name in ("X-Forwarded-For", "Forwarded", "X-Real-IP", "Via", "CF-Ray")]
    async with website(tmp_path, web_config='host = "0.0.0.0"\nchat = "local"\nmetrics = "local"') as site:
        visitor = await site.visitor()
        for name in ("localhost:8000", "LOCALHOST", "127.0.0.1", "[::1]:8000"):
            assert await opened(visitor, headers={"Host": name}) == ["/", "/metrics", "/healthz"]
        for headers in foreign:
            assert await opened(visitor, headers=headers) == ["/healthz"], headers
            assert await visitor.status("/chat/turns", headers=headers) == 403
            assert await visitor.status("/chat/turns", "POST", json={"text": "hi"}, headers=headers) == 403
        assert await opened(await site.visitor(version=HttpVersion10)) == ["/healthz"]


@pytest.mark.parametrize(("peer", "admitted"), [("192.0.2.1", False), ("::ffff:127.0.0.1", True), ("::1", True)])
def test_another_machine_is_not_local_whatever_host_it_names(peer, admitted):
    transport = Mock(get_extra_info={"peername": (peer, 4711)}.get)
    request = make_mocked_request("GET", "/", {"Host": "localhost"}, transport=transport)
    assert is_local(request) is admitted


@pytest.mark.parametrize("settings", ["", PUBLIC_URL])
async def test_by_default_only_the_link_opens_the_chat_and_the_metrics(tmp_path, settings):
    async with website(tmp_path, web_config=settings) as site:
        stranger = await site.stranger()  # just what a proxy that leaves no trace looks like
        for guess in ({}, {"params": {"key": ""}}, {"params": {"key": "é"}}, {"cookies": {"scoopsie-key": "a" * 43}}):
            assert await opened(stranger, **guess) == ["/healthz"]
        own_cookie = {"scoopsie-chat": "a" * 43}
        assert await stranger.status("/chat/turns", "POST", json={"text": "hi"}, cookies=own_cookie) == 403
        visitor = await site.visitor()
        assert await opened(visitor) == ["/", "/metrics", "/healthz"]
        assert await visitor.status("/console") == 401


async def test_a_public_chat_hands_out_no_key_to_the_metrics(tmp_path):
    async with website(tmp_path, web_config='chat = "public"') as site:
        assert await opened(await site.visitor()) == ["/", "/healthz"]


async def test_the_link_outlasts_a_restart_but_not_a_new_password_or_a_closed_chat(tmp_path):
    async def opens(query, **settings):
        async with website(tmp_path, **settings) as site:
            return await (await site.stranger()).status(f"/?{query}") == 200

    async with website(tmp_path) as site:
        query = site.link.partition("?")[2]
    assert await opens(query)
    assert not await opens(query, password="another long password")
    assert not await opens(query, web_config='chat = "off"')


@pytest.mark.parametrize(
    ("setting", "locally", "from_outside"),
    [
        ('chat = "public"', ["/"], ["/"]),
        ('metrics = "public"', ["/metrics"], ["/metrics"]),
        ('chat = "local"', ["/"], []),
        ('chat = "off"\nmetrics = "local"', ["/metrics"], []),
    ],
)
async def test_each_is_opened_by_its_own_setting(tmp_path, setting, locally, from_outside):
    async with website(tmp_path, web_config=PUBLIC_URL + setting) as site:
        visitor = await site.stranger()
        assert await opened(visitor) == [*locally, "/healthz"]
        assert await opened(visitor, headers=PROXIED) == [*from_outside, "/healthz"]


async def test_a_token_opens_the_metrics(tmp_path):
    async with website(tmp_path, web_config=PUBLIC_URL + 'metrics_token = "for-the-scraper"') as site:
        visitor = await site.stranger(headers=PROXIED)
        assert await opened(visitor, headers={"Authorization": "Bearer for-the-scraper"}) == ["/metrics", "/healthz"]
        assert await opened(visitor, headers={"Authorization": "Bearer för-the-scraper"}) == ["/healthz"]


async def test_a_name_that_the_operator_did_not_give_opens_nothing(tmp_path):
    async with website(tmp_path, web_config=PUBLIC_URL + 'chat = "public"\nmetrics = "public"') as site:
        visitor = await site.visitor()
        assert await opened(visitor, headers={"Host": "Bot.example:8000"}) == ["/", "/metrics", "/healthz"]
        assert await opened(visitor, headers={"Host": "other.example"}) == ["/healthz"]
        assert await visitor.sign_in(headers={"Host": "other.example"}) == 403


async def test_other_sites_cannot_post(tmp_path):
    foreign = [{"Origin": origin} for origin in ("https://other.example", "null", "http://127.0.0.1:1", "")]
    foreign += [{"Sec-Fetch-Site": "cross-site"}, {"Sec-Fetch-Site": "same-site"}]
    async with website(tmp_path) as site:
        visitor = await site.operator()
        for headers in foreign:
            assert await visitor.status("/chat/turns", "POST", json={"text": "hi"}, headers=headers) == 403
            assert await visitor.status("/console/sign-out", "POST", headers=headers) == 403
            assert await visitor.sign_in(headers=headers) == 403
        assert await visitor.status("/chat/turns", "POST", data='{"text": "hi"}') == 415
        assert await visitor.history() == ""
        assert (await visitor.say("/help", headers={"Origin": site.url}))["turn"]


async def test_over_https_the_cookie_is_secure_and_bound_to_its_host(tmp_path):
    async with website(tmp_path, web_config=PUBLIC_URL + 'chat = "public"') as site:
        response = await (await site.visitor()).http.get("/", headers=PROXIED)
    cookie = response.cookies["__Host-scoopsie-chat"]
    assert cookie["secure"] and cookie["httponly"] and cookie["samesite"] == "Lax"


@pytest.mark.parametrize(
    "line",
    ['public_url = "bot.example"', 'console_password = "short"', 'trusted_proxies = ["nginx"]', "chat = true"],
)
def test_a_wrong_setting_is_named(tmp_path, line):
    with pytest.raises(SetupError, match=f"web.{line.split()[0]}"):
        parse_settings(f"[web]\n{line}", tmp_path, {})


async def test_a_forged_callback_or_checkout_link_leads_nowhere(tmp_path):
    async with website(tmp_path, web_config=PUBLIC_URL) as site:
        visitor = await site.visitor(headers=PROXIED)
        callback = await visitor.http.get("/oauth/callback", params={"state": "<b>", "code": "x"})
        assert (callback.status, callback.content_type) == (400, "text/html")
        assert await visitor.status("/checkout/forged", allow_redirects=False) == 410


async def test_a_checkout_link_redirects_and_leaves_no_referrer(tmp_path):
    async with website(tmp_path, web_config=PUBLIC_URL) as site:
        site.bot.apis.checkout_target = AsyncMock(return_value="https://shop.example/pay?cart=a%2Fb")
        response = await (await site.visitor(headers=PROXIED)).http.get("/checkout/sealed", allow_redirects=False)
    assert (response.status, response.headers["Location"]) == (302, "https://shop.example/pay?cart=a%2Fb")
    assert response.headers["Referrer-Policy"] == "no-referrer"
