"""Shopping in the web chat with buttons alone."""

import re
from dataclasses import replace

import pytest
from aiohttp import web

from bot.domain.events import Reply
from bot.domain.parts import ProductCard, Products
from bot.locale import gettext, speaking
from tests.adapters.web.browser import FITS, PHONE, browsing, button, say
from tests.adapters.web.site import MARKUP, STAFF, website
from tests.fakes.server import serving
from tests.fakes.shops import read_catalogue, woocommerce

expect = pytest.importorskip("playwright.async_api").expect

DEMO_STORE = '[store]\nkind = "demo"\n'


async def test_an_order_by_keyboard_with_no_typing_and_each_edit_in_place(tmp_path):
    async with browsing(**PHONE) as page, website(tmp_path, DEMO_STORE) as site:
        await page.goto(site.link)
        await expect(page.locator("nav > button")).to_have_text(["Browse", "My cart", "Track an order"])
        await say(page, "what flavours do you have?")
        await expect(page.locator(".product").first).to_be_in_viewport()
        await button(page, "Add: Vanilla").press("Enter")
        await expect(page.locator(".line")).to_be_in_viewport()
        await button(page, "Browse").press("Enter")
        await expect(page.locator("#turns .asked").last).to_have_text("Browse")

        await button(page, "One more: Vanilla").press("Enter")
        await expect(page.locator(".line:visible")).to_contain_text("2 scoops")
        await expect(button(page, "One more: Vanilla")).to_be_focused()
        await button(page, "One more: Vanilla").dblclick(delay=200)
        await expect(page.locator(".line:visible")).to_contain_text("3 scoops")
        await page.reload()
        in_order = page.locator(".asked:visible, .line:visible")
        await expect(in_order).to_contain_text(["what flavours", "Add: Vanilla", "3 scoops", "Browse"])

        await page.get_by_text("Have Vanilla with…").locator("visible=true").press("Enter")
        await button(page, "Sprinkles").press("Enter")
        await expect(page.locator(".line:visible")).to_contain_text("Sprinkles")
        await expect(page.locator(".turn.latest")).to_be_focused()
        for label in ("Checkout", "Confirm"):
            await button(page, label).press("Enter")
        await expect(page.locator("#turns .answer").last).to_contain_text("Order 1 is placed")
        await expect(page.locator("#turns .answer").last).to_contain_text("Sprinkles")
        assert await page.evaluate(FITS)


async def test_focus_that_moved_on_within_a_cart_goes_to_the_cart_that_replaces_it(tmp_path):
    async with browsing() as page, website(tmp_path, DEMO_STORE) as site:
        await page.goto(site.link)
        await say(page, "add vanilla to my cart")
        checkout = await button(page, "Checkout").element_handle()
        await button(page, "One more: Vanilla").evaluate("(more, next) => [more.click(), next.focus()]", checkout)
        await expect(page.locator(".line:visible")).to_contain_text("2 scoops")
        await expect(page.locator(".turn.latest :focus")).to_be_visible()


async def test_a_card_has_its_picture_link_and_prices_and_an_order_is_tracked_by_a_form(tmp_path):
    referrers = []

    async def picture(request):
        referrers.append(request.headers.get("Referer"))
        return web.Response(text='<svg xmlns="http://www.w3.org/2000/svg" width="9"/>', content_type="image/svg+xml")

    pictures = web.Application()
    pictures.router.add_get("/kettle", picture)
    async with browsing() as page, serving(pictures) as url, woocommerce.running(read_catalogue()) as stocked:
        id = await stocked.offer("Whistling Kettle", regular_price="40", sale_price="30", image=f"{url}/kettle")
        order = await stocked.add_order("ann@example.com", "CHEFS-KNIFE-15-CM", tracking="TRACK123")
        async with website(tmp_path, STAFF + stocked.config) as site:
            await page.goto(site.link)
            await say(page, "how much is the whistling kettle?")
            card = page.locator(".product")
            await expect(card).to_contain_text(re.compile(r"\$30\.00.*Was \$40\.00.*In stock", re.DOTALL))
            await expect(card.get_by_role("link")).to_have_attribute("href", f"{stocked.url}/?p={id}")
            await expect(card.locator("img")).to_have_js_property("naturalWidth", 9)

            await button(page, "Track an order").click()
            await page.get_by_label("Order number").fill(order)
            await page.get_by_label("Email address on the order").fill("ann@example.com")
            await page.keyboard.press("Enter")
            await expect(page.locator("#turns .answer").last).to_contain_text("TRACK123")
            await button(page, "Talk to a person").click()
            await expect(button(page, "Confirm")).to_be_visible()
    assert set(referrers) == {None}


async def test_a_message_sent_unasked_waits_for_its_visitor_and_a_stores_words_stay_text(tmp_path):
    card = ProductCard("1", MARKUP, MARKUP, "1", "USD", True, MARKUP, MARKUP, (MARKUP,), "javascript:1", "data:,1")
    async with website(tmp_path) as site:
        ann = await site.visitor()
        asked = await site.bot.journal.find(id=(await ann.say("/help"))["turn"])
        await site.bot.announce(
            replace(asked.incoming, key="news", text=""), Reply("Back!", parts=(Products((card,)),))
        )
        html = (await ann.turns())["turns"][-1]["html"]
    assert "Back!" in html and 'class="product"' in html and "&lt;img" in html
    assert not re.search("<img|<script|javascript:|data:", html)


async def test_a_press_works_after_a_restart_and_counts_once(tmp_path):
    async with website(tmp_path, DEMO_STORE) as site:
        ann = await site.visitor()
        more = f"more:{(await ann.say('add vanilla to my cart'))['turn']}:0"
    async with website(tmp_path, DEMO_STORE) as site:
        again = await site.stranger(cookies={each.key: each.value for each in ann.http.cookie_jar})
        first, second = await again.say(press=more), await again.say(press=more)
    assert "2 scoops" in first["html"] and "2 scoops" in second["html"] and "has changed" in second["html"]


async def test_only_a_forms_own_fields_are_taken(tmp_path):
    wrong = [("track:0", {"other": ""}), ("track:0", {"number": "1" * 41}), ("cart:0", {"number": "1"})]
    async with website(tmp_path, DEMO_STORE) as site:
        ann = await site.visitor()
        for press, fields in wrong:
            assert await ann.status("/chat/turns", "POST", json={"press": press, "fields": fields}) == 400


@pytest.mark.parametrize(
    ("accepted", "locale"),
    [("pt-BR,pt;q=0.9,en;q=0.8", "pt-BR"), ("nl, en;q=0.5, fr;q=0.7", "fr"), ("de;q=0, *, ;;q=x", "")],
)
async def test_the_page_and_the_message_have_the_browsers_best_language(tmp_path, accepted, locale):
    async with website(tmp_path) as site:
        ann = await site.visitor(headers={"Accept-Language": accepted})
        page, turn = await ann.read("/"), await site.bot.journal.find(id=(await ann.say("/help"))["turn"])
        console = await (await ann.http.get("/console")).text()
    assert turn.incoming.locale == locale
    with speaking(locale or "en"):
        assert f'<html lang="{locale or "en"}">' in page and gettext("New chat") in page
    assert '<html lang="en">' in console
