"""The chat on a shop's own site. The shop is on localhost and the bot on 127.0.0.1, which are different sites."""

import asyncio
import re
import shutil
import subprocess
import time
from contextlib import asynccontextmanager
from html import escape
from pathlib import Path

import pytest
from aiohttp import web
from joserfc import jwk, jwt

from bot.domain.errors import SetupError
from bot.settings.load import parse_settings
from tests.adapters.web.browser import PHONE, browsing, button, say
from tests.adapters.web.site import STAFF, website
from tests.fakes.server import serving
from tests.fakes.shops import read_catalogue, woocommerce

expect = pytest.importorskip("playwright.async_api").expect

MANUAL = Path(__file__).parents[3] / "docs/reference/widget.md"
SECRET = "a secret that only the shop and the bot know"
EMBEDDED = f'embed_origins = ["https://shop.example"]\nembed_secret = "{SECRET}"'
FRAME = {"Scoopsie-Visitor": "v" * 43}


def signed(secret=SECRET, **claims):
    claims = {"sub": "42", "email": "ann@example.com", "exp": int(time.time()) + 600} | claims
    given = {name: value for name, value in claims.items() if value is not None}
    return jwt.encode({"alg": "HS256"}, given, jwk.OctKey.import_key(secret))


@asynccontextmanager
async def storefront(folder, config=""):
    """Yield the bot's site and the shop's address. A page's query gives its title and the script's attributes."""

    async def shop_page(request):
        given = {name: escape(request.query.get(name, "")) for name in ("title", "customer", "product")}
        attributes = f'data-customer="{given["customer"]}" data-product="{given["product"]}"'
        script = f'<script src="{site.url}/widget.js" {attributes} async></script>'
        policy = {"Content-Security-Policy": f"default-src 'self'; script-src {site.url}; frame-src {site.url}"}
        html = f"<!doctype html><title>{given['title']}</title>{script}<h1>Shop</h1>"
        return web.Response(text=html, content_type="text/html", headers=policy)

    app = web.Application()
    app.router.add_get("/{path:.*}", shop_page)
    async with serving(app) as url:
        shop = url.replace("127.0.0.1", "localhost")
        async with website(folder, config, f'embed_origins = ["{shop}"]\nembed_secret = "{SECRET}"') as site:
            yield site, shop


async def opened(page, url):
    await page.goto(url)
    await page.get_by_role("button", name="Chat with Scoopsie", include_hidden=True).wait_for(state="attached")
    if not await page.locator("dialog[open]").count():
        await button(page, "Chat with Scoopsie").click()
    return page.frame_locator("iframe")


async def test_with_no_cookies_the_conversation_crosses_pages_and_can_be_exported_and_erased(tmp_path):
    async with browsing() as page, storefront(tmp_path, STAFF) as (site, shop):
        loaded = []
        page.on("response", lambda response: response.url.startswith(site.url) and loaded.append(response))
        await page.goto(shop)
        launcher, chat = button(page, "Chat with Scoopsie"), page.frame_locator("iframe")
        await expect(launcher).to_be_visible()
        assert len(loaded) == 1 and len(await loaded[0].body()) < 10_000
        assert await page.evaluate("localStorage.length") == 0

        await page.keyboard.press("Tab")
        await page.keyboard.press("Enter")
        await expect(chat.get_by_label("Message", exact=True)).to_be_focused()
        assert await page.frames[1].evaluate("(document.cookie = 'a=1; SameSite=None; Secure', document.cookie)") == ""
        await say(chat, "/human")
        await button(chat, "Confirm").click()
        await expect(chat.locator("#turns")).to_contain_text("passed this to the staff")

        await page.goto(f"{shop}/about")
        await expect(chat.locator("#turns")).to_contain_text("passed this to the staff")
        await chat.get_by_label("Message", exact=True).press("Escape")
        await expect(launcher).to_be_focused()
        (handoff,) = await site.bot.storage.handoffs.all()
        await site.staff_say(f"reply {handoff.number} On my way")
        await button(page, "New message from Scoopsie").click()
        await expect(chat.locator("#turns")).to_contain_text("On my way")

        for label in ("Your data", "Export my data"):
            await button(chat, label).click()
        async with page.expect_download() as download:
            await chat.get_by_role("link", name="Download your data").click()
        assert "On my way" in (await (await download.value).path()).read_text()
        for label in ("Your data", "Erase my data", "Confirm"):
            await button(chat, label).click()
        await expect(chat.locator(".turn")).to_have_text([re.compile("erased")])


async def test_on_a_phone_a_signed_in_customer_is_verified_and_an_expired_one_is_a_guest(tmp_path):
    async with (
        browsing(**PHONE) as page,
        woocommerce.running(read_catalogue()) as stocked,
        storefront(tmp_path, stocked.config) as (_, shop),
    ):
        order = await stocked.add_order("ann@example.com", "CHEFS-KNIFE-15-CM", tracking="TRACK123")
        chat = await opened(page, f"{shop}/?customer={signed()}")
        await say(chat, f"where is order {order}?")
        await expect(chat.locator("#turns")).to_contain_text("TRACK123")
        assert await page.locator("iframe").bounding_box() == {"x": 0, "y": 0, **PHONE["viewport"]}

        chat = await opened(page, f"{shop}/?customer={signed(exp=1)}")
        await expect(chat.get_by_text("chatting as a guest")).to_be_visible()
        await say(chat, f"where is order {order}?")
        await expect(chat.locator("#turns .answer")).to_contain_text("email")
        await button(chat, "Close the chat").click()
        await expect(page.locator("iframe")).to_be_hidden()


async def test_this_and_it_mean_the_product_whose_page_it_is(tmp_path):
    async with (
        browsing() as page,
        woocommerce.running(read_catalogue()) as stocked,
        storefront(tmp_path, stocked.config) as (site, shop),
    ):
        await site.indexed()
        ids = {post.name: post.id for post in stocked.shelf.posts.values() if not post.parent}
        chat = await opened(page, f"{shop}/?p={ids['Canvas Apron']}&title=Canvas Apron | Shop")
        await say(chat, "is this in stock in M?")
        await expect(chat.locator(".product h2")).to_have_text("Canvas Apron")
        chat = await opened(page, f"{shop}/anywhere?product={ids['Bread Knife']}")
        await say(chat, "add it")
        await expect(chat.locator(".line")).to_contain_text("Bread Knife")


async def test_a_product_is_known_by_the_scripts_attribute_or_by_its_own_address(tmp_path):
    async with woocommerce.running(read_catalogue()) as stocked, website(tmp_path, stocked.config) as site:
        await site.indexed()
        ann = await site.visitor()
        id = next(str(post.id) for post in stocked.shelf.posts.values() if post.name == "Bread Knife")
        pages = [{"product": id}, {"product": "bread knife"}, {"url": f"/?p={id}&key=hush", "title": "Bread Knife"}]
        others = [{"product": "knife"}, {"url": "/blog/bread-knife", "title": "Bread Knife"}, {"url": "http://["}]
        turns = [await site.bot.journal.find(id=(await ann.say("/help", page=each))["turn"]) for each in pages + others]
    assert [turn.incoming.address for turn in turns] == [{"viewing": id}] * 3 + [{}] * 3
    assert "hush" not in str(turns)


@pytest.mark.parametrize(
    ("language", "program", "run"),
    [
        ("php", ["php", "-r"], "echo scoopsie_token('42', 'ann@example.com', 'Zoë');"),
        ("js", ["node", "--input-type=module", "-e"], "console.log(scoopsieToken(42, 'ann@example.com', 'Zoë'))"),
    ],
)
async def test_the_manuals_examples_sign_a_customer_in(tmp_path, monkeypatch, language, program, run):
    if not shutil.which(program[0]):
        pytest.skip(f"{program[0]} is not on PATH")
    monkeypatch.setenv("EMBED_SECRET", SECRET)
    example = MANUAL.read_text().split(f"```{language}\n")[1].partition("```")[0]
    token = await asyncio.to_thread(subprocess.check_output, [*program, example + run], text=True)
    async with website(tmp_path, web_config=EMBEDDED) as site:
        zoe = await site.stranger(headers=FRAME | {"Scoopsie-Customer": token.strip()})
        user = (await site.bot.journal.find(id=(await zoe.say("/help"))["turn"])).incoming.user
    assert (user.name, user.email) == ("Zoë", "ann@example.com")


async def test_a_site_that_is_not_listed_gets_no_launcher_and_the_policy_names_only_those_that_are(tmp_path):
    async with browsing() as page, storefront(tmp_path) as (site, shop):
        async with page.expect_console_message(lambda line: "web.embed_origins" in line.text):
            await page.goto(shop.replace("localhost", "127.0.0.1"))
        await expect(page.get_by_role("button")).to_have_count(0)
        frame = await (await site.stranger()).http.get("/embed")
        assert f"frame-ancestors {shop};" in frame.headers["Content-Security-Policy"]


async def test_the_widget_opens_nothing_else_and_is_closed_until_a_site_is_listed(tmp_path):
    paths = ("/widget.js", "/embed", "/chat/turns", "/", "/metrics", "/console")
    for settings, statuses in ((EMBEDDED, [200, 200, 200, 403, 403, 401]), ("", [404, 404, 403, 403, 403, 401])):
        async with website(tmp_path, web_config=settings) as site:
            stranger = await site.stranger(headers=FRAME)
            assert [await stranger.status(path) for path in paths] == statuses


async def test_a_customer_is_the_same_in_any_browser_and_only_with_the_shops_signature(tmp_path):
    wrong = [signed("x" * 40), signed(exp=1), signed(exp=None), signed(exp=time.time() * 1000), signed(sub=None)]
    wrong += [signed(sub=""), signed(email=["a"]), signed(sub="\0", exp="soon"), "a.b.c", "é", "W10.e30.e30"]
    wrong += ["eyJhbGciOiJub25lIn0." + signed().split(".")[1] + "."]  # its algorithm is "none"
    async with website(tmp_path, web_config=EMBEDDED) as site:
        phone = await site.stranger(headers=FRAME | {"Scoopsie-Customer": signed(name="Ann")})
        user = (await site.bot.journal.find(id=(await phone.say("my secret"))["turn"])).incoming.user
        assert (user.name, user.email, user.operator) == ("Ann", "ann@example.com", False)
        laptop = await site.stranger(headers={"Scoopsie-Visitor": "w" * 43, "Scoopsie-Customer": signed()})
        assert "my secret" in await laptop.history()
        for headers in (FRAME, FRAME | {"Scoopsie-Customer": signed(sub="43")}):
            assert await (await site.stranger(headers=headers)).history() == ""
        for token in wrong:
            assert await phone.status("/chat/turns", headers={"Scoopsie-Customer": token}) == 401, token


@pytest.mark.parametrize("origin", ["*", "shop.example", "https://*.example", "https://a.example/shop", "https://a; b"])
def test_an_origin_is_one_whole_site(tmp_path, origin):
    with pytest.raises(SetupError, match=r"web\.embed_origins"):
        parse_settings(f'[web]\nembed_origins = ["{origin}"]', tmp_path, {})
    listed = parse_settings('[web]\nembed_origins = ["https://Shop.example:443/"]', tmp_path, {}).web.embed_origins
    assert listed == ("https://shop.example",)
