"""The reader's place, what fits a small screen, and saying only what is true when things go wrong."""

import asyncio
import json
from unittest.mock import AsyncMock

import pytest
from aiohttp import web

from tests.adapters.web.browser import FITS, PHONE, browsing, button, say
from tests.adapters.web.site import website
from tests.fakes.model import Says, call, scripted_model
from tests.fakes.server import serving

expect = pytest.importorskip("playwright.async_api").expect

DEMO_STORE = '[store]\nkind = "demo"\n'
LINES = "each => { const text = new Range(); text.selectNodeContents(each); return text.getClientRects().length }"


async def test_the_place_holds_while_an_answer_streams_and_when_it_ends(tmp_path):
    answer = "\n\n".join(f"Verse {letter}{other}." for letter in "abcdefgh" for other in "abcdefgh")
    async with (
        browsing(**PHONE) as page,
        scripted_model([Says(answer, pace=0.03)]) as model,
        website(tmp_path, model.config) as site,
    ):
        await page.goto(site.link)
        await say(page, "sing")
        await page.locator("#drafts").get_by_text("Verse cg.").wait_for()
        top = await page.evaluate(
            """() => {
                document.querySelector("main").scrollTop = 20;
                return document.querySelector(".prose p").getBoundingClientRect().top;
            }"""
        )
        await expect(page.locator("#turns")).to_contain_text("Verse hh.")
        await page.evaluate("new Promise(requestAnimationFrame)")
        assert (await page.locator("#turns .prose p").first.bounding_box())["y"] == pytest.approx(top, abs=1)


async def test_a_wide_table_scrolls_sideways_and_keeps_words_together(tmp_path):
    row = "|Linen apron" * 5 + "|Soft and light, with deep pockets at the front|"
    script = [f"{'|Some heading' * 6}|\n{'|-' * 6}|\n{row}"]
    async with browsing(**PHONE) as page, scripted_model(script) as model, website(tmp_path, model.config) as site:
        await page.goto(site.link)
        await say(page, "compare them")
        cells = page.locator("#turns td")
        assert await cells.first.evaluate(LINES) == 1 and await cells.last.evaluate(LINES) <= 3
        assert await page.evaluate(FITS)


async def test_a_logins_code_can_be_copied_and_outlasts_a_reload_in_that_browser_alone(tmp_path):
    async with (
        browsing(**PHONE, permissions=["clipboard-read", "clipboard-write"]) as page,
        website(tmp_path) as site,
    ):
        outcomes = [(True, "Send this: link 7ABCDEFGHJ\n\nTell nobody."), (False, "Expired.")]
        site.bot.apis.finish_login = AsyncMock(side_effect=outcomes)
        await page.goto(f"{site.url}/oauth/callback?state=s&code=c")
        await page.reload()
        await button(page, "Copy").click()
        await expect(button(page, "Copied")).to_be_visible()
        assert await page.evaluate("navigator.clipboard.readText()") == "link 7ABCDEFGHJ"
        assert await (await site.stranger()).status("/oauth/callback?state=s&code=c") == 400


async def test_a_confirm_that_fails_to_leave_says_so_until_it_is_pressed_again(tmp_path):
    async with browsing(**PHONE) as page, website(tmp_path, DEMO_STORE) as site:
        await page.goto(site.link)
        await say(page, "two scoops of vanilla please")
        await button(page, "Confirm").wait_for()
        await page.context.set_offline(True)
        await button(page, "Confirm").click()
        await expect(page.get_by_role("status")).to_contain_text("please try that again")
        async with page.expect_event("requestfinished"):  # a poll
            await page.context.set_offline(False)
        await expect(page.get_by_role("status")).to_contain_text("please try that again")
        await button(page, "Confirm").click()
        await expect(page.locator("#turns")).to_contain_text("Order 1 is placed")
        await expect(page.locator("#trouble")).to_be_empty()


async def test_a_refused_order_is_not_called_confirmed(tmp_path):
    async def refuse(request):
        return web.json_response({"message": "The shop is closed."}, status=409)

    shop = web.Application()
    shop.router.add_post("/orders", refuse)
    paths = {"/orders": {"post": {"operationId": "order", "responses": {"200": {"description": "Placed"}}}}}
    async with serving(shop) as url, scripted_model([call("order"), "Sorry."]) as model:
        spec = {"openapi": "3.0.3", "info": {"title": "Shop", "version": "1"}, "servers": [{"url": url}]}
        (tmp_path / "shop.json").write_text(json.dumps(spec | {"paths": paths}))
        async with website(tmp_path, '[apis.shop]\nspec = "shop.json"\npublic = ["order"]\n' + model.config) as site:
            ann = await site.visitor()
            await ann.say(press=f"confirm:{(await ann.say('the usual'))['turn']}")
            history = await ann.history()
    assert "You said yes" in history and "Not done" in history and "Confirmed" not in history


async def test_a_card_loses_its_buttons_when_it_expires(tmp_path):
    async with website(tmp_path, "[limits]\nconfirmation_minutes = 0.001") as site:
        ann = await site.visitor()
        card = (await ann.say("/forget"))["turn"]
        await asyncio.sleep(0.1)
        (turn,) = (await ann.turns(have=f"{card}.pending"))["turns"]
    assert "Expired" in turn["html"] and "data-press" not in turn["html"]
