import asyncio
import re
from dataclasses import replace

import pytest
from aiohttp import web

from bot.domain.events import Reply
from tests.adapters.web.browser import FITS, PHONE, browsing, say
from tests.adapters.web.site import MARKUP, PASSWORD, STAFF, website
from tests.chat import DEMO
from tests.fakes.model import Says, call, scripted_model
from tests.fakes.server import serving
from tests.fakes.shops import read_catalogue, woocommerce

expect = pytest.importorskip("playwright.async_api").expect

PERSONA = '[persona]\nstarters = ["What do people say?"]\n'


async def test_an_order_by_keyboard_from_a_starter_to_a_reload(tmp_path):
    script = [call("listReviews"), Says("They **like** it " + "a lot " * 30 + "indeed.", pace=0.03)]
    script += [call("placeOrder", lines=[{"flavour": "Vanilla"}]), "Enjoy."]
    async with (
        browsing() as page,
        scripted_model(script) as model,
        website(tmp_path, PERSONA + DEMO + model.config) as site,
    ):
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        await page.goto(site.link)
        await expect(page.get_by_role("button", name="What do people say?")).to_be_visible()
        await page.get_by_role("button", name="What do people say?").press("Enter")
        await expect(page.locator("#drafts strong")).to_have_text("like")
        await expect(page.locator("#turns .answer")).to_contain_text("indeed.")
        step = page.locator("[data-step$=listReviews]").last
        await step.locator("summary").press("Enter")
        await expect(step.get_by_text("rating")).to_be_visible()
        await page.get_by_label("Bad answer").press("Space")
        await expect(page.get_by_label("Bad answer")).to_have_attribute("aria-pressed", "true")

        await say(page, "one, please")
        await expect(page.locator(".card.pending")).to_contain_text("Vanilla")
        await page.reload()
        await page.get_by_role("button", name="Confirm").press("Enter")
        await expect(page.locator("#turns .answer").last).to_contain_text("Done")
        await expect(page.locator(".card")).to_have_class("card confirmed")
        await expect(page.get_by_label("Message", exact=True)).to_be_focused()
        await expect(page.locator(".asked:visible")).to_have_text(["What do people say?", "one, please"])
        await expect(page.get_by_label("Bad answer").first).to_have_attribute("aria-pressed", "true")

        await page.get_by_role("button", name="New chat").click()
        await expect(page.locator("#welcome")).to_be_visible()
        await expect(page.locator(".turn")).to_have_count(0)
    assert all(url.startswith(site.url) for url in asked)


async def test_on_a_phone_choices_are_buttons_and_the_checkout_opens_in_a_new_tab(tmp_path):
    async with (
        browsing(**PHONE) as page,
        woocommerce.running(read_catalogue()) as stocked,
        website(tmp_path, stocked.config) as site,
    ):
        await page.goto(site.link)
        await say(page, "add a linen apron to my cart")
        await page.get_by_role("button", name="L", exact=True).click()
        await expect(page.locator(".picks button:visible")).to_have_text(["Black", "Green"])
        await page.get_by_role("button", name="Green").click()
        await expect(page.locator("#turns .asked")).to_have_text(["add a linen apron to my cart", "", ""])
        await expect(page.locator(".picks button:visible")).to_have_count(0)
        await say(page, "checkout")
        link = page.get_by_role("link", name="Check out and pay")
        async with page.expect_popup() as opened:
            await link.click()
        await (await opened.value).wait_for_url(f"{stocked.url}/**")
        assert await stocked.basket(await link.get_attribute("href")) == {"LINEN-APRON-L-GREEN": 1}
        assert await page.evaluate(FITS)


async def test_any_text_stays_text_and_fits_a_phone_on_both_pages(tmp_path):
    wide = f"{'w' * 300}\n\n```\n{'code ' * 60}\n```\n\n{'|head' * 20}|\n{'|-:' * 20}|"
    script = [call("postReview", rating=5, comment=MARKUP), f"{MARKUP} [a](javascript:ran=1)\n\n{wide}"]
    async with (
        browsing(**PHONE) as page,
        scripted_model(script) as model,
        website(tmp_path, DEMO + model.config) as site,
    ):

        async def check():
            await expect(page.locator("body img, body script, a[href^=javascript]")).to_have_count(0)
            assert await page.evaluate(f"!window.ran && {FITS}")

        await page.goto(site.link)
        await say(page, MARKUP + "w" * 300)
        await page.get_by_role("button", name="Confirm").click()
        await expect(page.locator("#turns .answer").last).to_contain_text(MARKUP)
        await check()

        await page.goto(f"{site.url}/console/conversations")
        await page.get_by_label("Password").fill(PASSWORD)
        await page.keyboard.press("Enter")
        await page.locator("a.row").click()
        await expect(page.locator(".asked").first).to_contain_text(MARKUP)
        await check()
        await page.get_by_role("link", name="Overview").click()
        await expect(page.get_by_role("img", name=re.compile("in the last 24 hours"))).to_have_count(3)
        await check()
        await page.get_by_role("button", name="Sign out").click()
        await expect(page.get_by_label("Password")).to_be_visible()


async def test_answers_that_come_later_appear_by_themselves(tmp_path):
    asked, reloaded = asyncio.Event(), asyncio.Event()

    async def slowly(request):
        asked.set()
        await reloaded.wait()
        return "Worth the wait."

    async with browsing() as page, scripted_model(slowly) as model, website(tmp_path, STAFF + model.config) as site:
        await page.clock.install()
        await page.goto(site.link)
        await say(page, "take your time")
        await asked.wait()
        await page.reload()
        await expect(page.locator("#turns .typing")).to_be_visible()
        reloaded.set()
        await expect(page.locator("#turns .answer")).to_have_text("Worth the wait.")

        await say(page, "/human")
        await page.get_by_role("button", name="Confirm").click()
        await expect(page.locator("#turns")).to_contain_text("passed this to the staff")
        (handoff,) = await site.bot.storage.handoffs.all()
        await site.staff_say(f"reply {handoff.number} On my way")
        await page.clock.fast_forward(3000)
        await expect(page.locator("#turns .answer").last).to_contain_text("On my way")

        await say(page, "/export")
        async with page.expect_download() as download:
            await page.get_by_role("link", name="Download your data").click()
        assert "take your time" in (await (await download.value).path()).read_text()
        await say(page, "/forget")
        await page.get_by_role("button", name="Confirm").click()
        await expect(page.locator(".turn")).to_have_text([re.compile("erased")])


async def test_a_message_that_was_not_taken_goes_back_into_the_box(tmp_path):
    async with browsing() as page, website(tmp_path, "[limits]\nmessages_per_minute = 1") as site:
        box = page.get_by_label("Message", exact=True)
        await page.goto(site.link)
        await say(page, "/help")
        await say(page, "too soon")
        await expect(page.locator(".note")).to_contain_text("faster than I can take")
        await expect(box).to_have_value("too soon")
        await page.context.set_offline(True)
        await say(page, "into the void")
        await expect(page.get_by_role("status")).to_contain_text("couldn't reach")
        await expect(box).to_have_value("into the void")


async def test_another_site_can_neither_post_nor_read_nor_frame(tmp_path):
    async with browsing() as page, website(tmp_path) as site:

        async def other_page(request):
            return web.Response(text=f'<iframe src="{site.url}"></iframe>', content_type="text/html")

        other = web.Application()
        other.router.add_get("/", other_page)
        await page.goto(site.link)
        tab = await page.context.new_page()
        async with serving(other) as url:  # another port of the same host, so the cookie goes along
            await tab.goto(url)
            read = await tab.evaluate(
                """async (url) => {
                    const post = { method: "POST", credentials: "include", body: '{"text": "forged"}' };
                    await fetch(url, { ...post, mode: "no-cors" }).catch(() => {});
                    await fetch(url, { ...post, headers: { "Content-Type": "application/json" } }).catch(() => {});
                    return fetch(url, { credentials: "include" }).then(() => true, () => false);
                }""",
                f"{site.url}/chat/turns",
            )
        assert not read and await site.bot.journal.find(id=1) is None
        assert not tab.frames[1].url.startswith(site.url)


async def test_a_long_conversation_opens_at_its_end_and_reaches_back(tmp_path):
    async with browsing() as page, website(tmp_path, "[limits]\nmessages_per_minute = 99") as site:
        await page.goto(site.link)
        for number in range(27):
            await page.request.post(f"{site.url}/chat/turns", data={"text": f"/help {number}"})
        await page.reload()
        await expect(page.locator("#turns .answer").last).to_be_in_viewport()
        await page.get_by_role("button", name="Show earlier messages").click()
        await say(page, "/help 27")
        await expect(page.locator("#turns .asked")).to_have_text([f"/help {number}" for number in range(28)])
        await expect(page.locator("#earlier")).to_be_hidden()


async def test_an_image_loads_only_if_the_reply_allows_it(tmp_path):
    fetched = []

    async def picture(request):
        fetched.append((request.path, request.headers.get("Referer")))
        return web.Response(text='<svg xmlns="http://www.w3.org/2000/svg"/>', content_type="image/svg+xml")

    pictures = web.Application()
    pictures.router.add_get("/{name}", picture)
    async with browsing() as page, serving(pictures) as url, website(tmp_path) as site:
        await page.goto(site.link)
        await say(page, "/help")
        await page.locator("#turns .answer").wait_for()
        asked = await site.bot.journal.find(id=1)
        reply = Reply(f"![invented]({url}/invented) ![named]({url}/named)", images=(f"{url}/named",))
        await site.bot.announce(replace(asked.incoming, key="pictures", text=""), reply)
        await expect(page.locator("#turns img")).to_have_js_property("complete", True)
    assert set(fetched) == {("/named", None)}
