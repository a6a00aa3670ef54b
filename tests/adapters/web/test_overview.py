"""The overview's figures."""

import random
import re
import time

from sqlalchemy import update

from adapters.web import totals
from bot.domain.transcript import Turn
from bot.storage.database import Database
from bot.storage.tables import turns
from bot.storage.totals import HOUR, MINUTE, Totals
from tests.adapters.web.browser import browsing
from tests.adapters.web.site import PASSWORD, STAFF, website
from tests.bot.turn.test_forgetting import forget
from tests.chat import Chat, message
from tests.fakes.shops import read_catalogue, woocommerce

DEMO_STORE = '[store]\nkind = "demo"\n'
EARNED = ("Settled without a person", "Carts", "Checkouts begun", "Orders placed")


async def figures(operator, names=EARNED):
    shown = dict(re.findall(r"<dt>(.+?)</dt><dd>(.+?)</dd>", await operator.read("/console")))
    return [int(shown[name]) for name in names]


async def misses(operator):
    return re.findall(r'dir="auto">([^<]+)</span><span class="tag">(\d+) ×', await operator.read("/console"))


async def day_of(database, answers):
    """The last 24 hours, after turns that were answered so many seconds ago, in so many milliseconds."""
    now, adding = time.time(), Totals(database)
    answered = [Turn(0, message(), now - ago - ms / 1000, answered=now - ago) for ago, ms in answers]
    await database.write(lambda connection: [adding.add(connection, turn) for turn in answered])
    whole, _ = await database.read(lambda connection: totals.recent(connection, 24, 1))
    return whole


async def test_a_day_is_24_hours_to_the_minute(tmp_path, database_url):
    database = Database(database_url, tmp_path)
    inside, outside = [24 * HOUR - 20 * MINUTE, 24 * HOUR - MINUTE, 0], [24 * HOUR + 2 * MINUTE, 25 * HOUR]
    whole = await day_of(database, [(ago, 10) for ago in inside + outside])
    await database.close()
    assert whole.sum("turns") == len(inside)


async def test_percentiles_are_within_a_tenth(tmp_path):
    chance, database = random.Random(0), Database("sqlite:///times.db", tmp_path)
    times = sorted([580, 960] + [round(chance.lognormvariate(6, 2)) for _ in range(198)])
    whole = await day_of(database, [(0, ms) for ms in times])
    await database.close()
    for rank, ms in enumerate(times):
        assert abs(whole.latency((rank + 0.5) / len(times)) - ms) <= max(ms / 10, 1)


async def test_neither_a_card_nor_a_command_is_a_tool_call(tmp_path):
    async with website(tmp_path, DEMO_STORE) as site:
        chat, operator = Chat(site.bot), await site.operator()
        for text in ("help", "forget me", "yes", "two scoops of vanilla please"):
            await chat.say(text, user="ann" if "scoop" in text else "bob")
        assert await figures(operator, ["Tool calls"]) == [0]
        await chat.say("yes")
        assert await figures(operator, ["Tool calls"]) == [1]


async def test_what_it_earns_is_counted_once_and_outlasts_forget(tmp_path, database_url):
    async with website(tmp_path, f'{DEMO_STORE}{STAFF}[database]\nurl = "{database_url}"') as site:
        chat, operator = Chat(site.bot), await site.operator()
        talks = {
            "ann": ["two scoops of vanilla please", "make that three scoops", "yes", "do you have durian?"],
            "bob": ["one scoop of chocolate please", "no"],
            "cy": ["hello", "human", "yes"],
            "di": ["do you have Durian?", "what is the airspeed of a swallow?", "who won the cup in 1966?"],
            "ed": ["hello"],
        }
        for user, texts in talks.items():
            for text in texts:
                await chat.say(text, user=user)
        assert await figures(operator) == [3, 2, 2, 1]
        assert "Of 5 conversations" in await operator.read("/console")
        assert await misses(operator) == [("durian", "2")]

        await chat.say(press=f"down:{chat.turn}", user="ed")
        await forget(chat)
        await site.bot.runner.drain(10)
        assert await figures(operator) == [2, 2, 2, 1]
        assert ("durian", "1") in await misses(operator)

        await site.bot.database.change(update(turns).values(created=turns.c.created - HOUR))
        await chat.say("hello", user="di")
        assert await figures(operator) == [3, 2, 2, 1]


async def test_a_checkout_link_is_no_order(tmp_path):
    async with woocommerce.running(read_catalogue()) as stocked, website(tmp_path, stocked.config) as site:
        chat = Chat(site.bot)
        for text in ("add two linen aprons in medium, black", "checkout", "checkout"):
            await chat.say(text)
        assert await figures(await site.operator()) == [1, 1, 1, 0]


async def test_an_owner_searches_goes_to_a_turn_and_handles_an_entry_on_a_phone(tmp_path):
    async with browsing(viewport={"width": 360, "height": 640}) as page, website(tmp_path, DEMO_STORE) as site:
        chat = Chat(site.bot)
        for text in ["hello"] * 6 + ["what is the airspeed of a swallow?"]:
            await chat.say(text, user="Dana")
        await page.goto(f"{site.url}/console/conversations")
        await page.get_by_label("Password").fill(PASSWORD)
        await page.keyboard.press("Enter")
        await page.get_by_label("Search").fill("dana swallow")
        await page.keyboard.press("Enter")
        await page.wait_for_url("**/conversations?q=*")
        assert "airspeed" in await page.locator("a.row").inner_text()

        await page.get_by_label("Turn number").fill("7")
        await page.keyboard.press("Enter")
        await page.locator("#turn-7:focus").wait_for()
        assert 0 <= (await page.locator("#turn-7").bounding_box())["y"] < 640

        await page.goto(f"{site.url}/console/unanswered")
        assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        await page.get_by_role("button", name="Mark as handled").click()
        await page.get_by_text("Nothing here.").wait_for()
