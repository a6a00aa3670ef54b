"""The inbox, with customers on the web and on a platform, and staff in the console and in their channel."""

import asyncio
import json
import re
import time
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import event, update

from bot.delivery.live import Live
from bot.domain.events import Undeliverable
from bot.storage import personal
from bot.storage.tables import handoffs, turns
from tests.adapters.web.browser import browsing, say
from tests.adapters.web.site import MARKUP, PASSWORD, STAFF, website
from tests.chat import message
from tests.test_released import restore

SHOP = '[store]\nkind = "demo"\n'
COMPLAINT = "my last tub arrived melted"


class Refusing(Live):
    """A platform that refuses every post, once it is `ready` to say so."""

    def __init__(self, bot, platform):
        super().__init__(bot, platform)
        self.ready = asyncio.Event()

    def open(self, delivery):
        stream = super().open(delivery)

        async def finish(reply, file=None):
            await self.ready.wait()
            raise Undeliverable("Missing Permissions")

        stream.finish = finish
        return stream


@asynccontextmanager
async def desk(folder, config="", url="sqlite:///scoopsie.db"):
    """With no staff channel in `config`, the inbox alone."""
    web = "" if STAFF in config else "inbox = true"
    async with website(folder, f'{config}\n[database]\nurl = "{url}"', web) as site:
        site.to_staff, site.to_customers = [], []
        Live(site.bot, "discord", lambda done: site.to_staff.append(done.reply.text))
        site.platform = Live(site.bot, "test", lambda done: site.to_customers.append(done.reply))
        site.owner = await site.operator()
        yield site


async def ask_for_a_person(visitor, *before):
    for text in (*before, "human"):
        await visitor.say(text)
    return await visitor.say("yes")


async def act(site, number, kind, answer="", name="Sam", once="", **options):
    form = {"name": name, "answer": answer, "once": once}
    status = await site.owner.status(f"/console/inbox/{number}/{kind}", "POST", data=form, **options)
    await site.bot.runner.idle()
    return status


async def rows(site):
    found = re.findall(r'<a class="row".*?</a>', await site.owner.read("/console/inbox"), re.DOTALL)
    return [" ".join(re.sub("<.*?>", " ", row).split()) for row in found]


async def time_out(site, days=0):
    await site.bot.database.change(update(handoffs).values(expires=time.time() - 1 - days * 86400))
    await site.bot.inbox.notice_missed()
    await site.bot.runner.idle()


async def test_with_no_staff_channel_the_console_takes_answers_and_releases(tmp_path, database_url):
    async with desk(tmp_path, url=database_url) as site:
        visitor = await site.visitor()
        asked = await ask_for_a_person(visitor, "hi", COMPLAINT)
        number = asked["turn"]
        assert "passed this to the staff" in asked["html"]
        assert not (await visitor.say(f"it was order 7 {MARKUP}"))["html"]
        (row,) = await rows(site)
        assert re.match(rf"Visitor \w+ #{number} · web · private {COMPLAINT} Latest: it was order 7 .* Waiting", row)
        assert re.search(r'/console/inbox">[^<]+<span class="tag bad">1<', await site.owner.read("/console"))
        for path in ("/console/handoffs", f"/console/inbox/{number}"):
            page = await site.owner.read(path)
            assert COMPLAINT in page and "&lt;img" in page and "<img" not in page

        await act(site, number, "take")
        assert "Taken by Sam" in (await rows(site))[0]
        await act(site, number, "reply", "A new one is on its way.", name="Jo")
        assert "Answered by Jo" in (await rows(site))[0]
        await visitor.say("thank you")
        assert "Waiting" in (await rows(site))[0]
        await act(site, number, "release")
        assert await rows(site) == []
        assert await act(site, number, "reply", "Too late.") == 409
        history = await visitor.history()
        assert re.search(r"Sam</strong> from the staff.*Jo</strong> \(staff\): A new one.*handed you", history, re.S)
        assert "Too late" not in history
        assert (await visitor.say("hello"))["html"]


@pytest.mark.parametrize(
    ("said", "subject"),
    [
        (["/human I was charged twice", "yes"], "I was charged twice"),
        ([COMPLAINT, "help", "can I talk to a person?", "yes"], COMPLAINT),
        (["hi", "human", "yes", "where is my refund"], "where is my refund"),
        (["what flavours are there", "refund", "human", "yes"], "refund · what flavours are there"),
        (["human", "yes"], "Asked for a person, and has not said why yet"),
    ],
)
async def test_a_row_names_the_matter_however_it_was_raised(tmp_path, said, subject):
    async with desk(tmp_path) as site:
        for text in said:
            await site.platform.ask(message(text))
        assert re.match(rf"ann #\d+ · test · private {subject} Waiting", (await rows(site))[0])


async def test_the_cart_and_only_their_own_orders_are_shown(tmp_path, database_url):
    async with desk(tmp_path, SHOP, database_url) as site:
        for user, flavour in (("bob", "chocolate"), ("ann", "strawberry")):
            for text in (f"one scoop of {flavour} in a cup", "checkout", "yes"):
                await site.platform.ask(message(text, user))
        for text in ("where is order 1?", "two scoops of vanilla in a cup", "human", "yes"):
            done = await site.platform.ask(message(text))
        about = (await site.owner.read(f"/console/inbox/{done.turn}")).partition('id="about"')[2]
    cart, orders = about.split("<h2>Orders")
    assert "Vanilla" in cart and "Total" in cart
    assert "Strawberry" in orders and "Chocolate" not in orders


async def test_a_yes_to_staff_reaches_them_and_does_not_place_the_order_that_was_waiting(tmp_path):
    async with desk(tmp_path, SHOP + STAFF) as site:
        for text in ("one scoop of vanilla in a cup", "checkout", "human", "yes"):
            asked = await site.platform.ask(message(text))
        assert not asked.reply.card
        await act(site, asked.turn, "reply", "Would you like a refund?")
        assert (await site.platform.ask(message("yes"))).reply.quiet
        assert "Vanilla" in (await site.owner.read(f"/console/inbox/{asked.turn}")).partition('id="about"')[2]
    assert site.to_staff[-1].endswith("ann: yes")


async def test_a_form_that_is_sent_twice_sends_once(tmp_path, database_url):
    async with desk(tmp_path, STAFF, database_url) as site:
        number = (await site.platform.ask(message("human", channel="shop"))).turn
        for kind in ("take", "reply", "release"):
            twice = [act(site, number, kind, "Hello.", once="a") for _ in range(2)]
            assert await asyncio.gather(*twice) == [200, 200]
    assert (len(site.to_customers), len(site.to_staff)) == (3, 4)


async def test_the_console_and_the_staff_channel_each_show_what_the_other_did(tmp_path):
    async with desk(tmp_path, STAFF) as site:
        number = (await ask_for_a_person(await site.visitor(), COMPLAINT))["turn"]
        await site.staff_say(f"take {number}")
        assert "Taken by Counter" in (await rows(site))[0]
        await site.staff_say(f"reply {number} Sorry about that.")
        assert "Counter</strong> (staff): Sorry about that." in await site.owner.read(f"/console/inbox/{number}")
        await act(site, number, "reply", "Refunded.")
        await act(site, number, "release")
        assert site.to_staff[1:] == [
            f"**Hand-off {number}**, Sam answered: Refunded.",
            f"**Hand-off {number}** is released by Sam.",
        ]
        again = (await ask_for_a_person(await site.visitor()))["turn"]
        await site.staff_say(f"release {again}")
        assert await rows(site) == []


async def test_only_a_signed_in_page_of_ours_with_a_name_can_act(tmp_path):
    async with desk(tmp_path) as site:
        number = (await site.platform.ask(message("human", channel="shop"))).turn
        stranger = await site.visitor()
        for kind in ("take", "reply", "release"):
            form = {"name": "Eve", "answer": "Pay me."}
            assert await stranger.status(f"/console/inbox/{number}/{kind}", "POST", data=form) == 401
            assert await act(site, number, kind, "Pay me.", headers={"Sec-Fetch-Site": "cross-site"}) == 403
        for name, answer in (("", "Hi"), ("a\0b", "Hi"), ("n" * 41, "Hi"), ("Sam", " "), ("Sam", "x" * 16_001)):
            assert await act(site, number, "reply", answer, name) == 400
        assert await site.owner.status("/console/inbox/999") == 404
        assert await stranger.status(f"/console/inbox/{number}") == 401
        assert site.to_customers == [] and "Waiting" in (await rows(site))[0]


async def test_one_that_times_out_stays_and_a_late_reply_reaches_the_visitor(tmp_path, database_url):
    async with desk(tmp_path, STAFF, database_url) as site:
        visitor = await site.visitor()
        number = (await ask_for_a_person(visitor, COMPLAINT))["turn"]
        await time_out(site, days=30)
        await site.bot.inbox.notice_missed()
        assert (await visitor.history()).count("have not answered yet") == 1
        assert "still waits" in site.to_staff[-1]
        assert (await visitor.say("hello"))["html"]
        await visitor.say("reset")
        await personal.sweep(site.bot.database, None)
        assert COMPLAINT in (await rows(site))[0] and "Missed" in (await rows(site))[0]

        await ask_for_a_person(visitor)
        (row,) = await rows(site)
        assert f"#{number} " in row and COMPLAINT in row and "Waiting" in row
        await time_out(site)
        await site.staff_say(f"reply {number} Sorry for the wait.")
        assert "Sorry for the wait." in await visitor.history()

        await time_out(site, days=30)
        await personal.sweep(site.bot.database, None)
        assert await rows(site) == []
        assert (await visitor.history()).count("have not answered yet") == 1  # since the reset


async def test_a_time_out_is_noticed_with_no_message_to_prompt_it(tmp_path):
    async with desk(tmp_path, "[limits]\nhandoff_minutes = 0.001") as site, asyncio.timeout(30):
        await site.platform.ask(message("human", channel="shop"))
        while not site.to_customers:
            await asyncio.sleep(0.05)
    assert "have not answered yet" in site.to_customers[0].text


@pytest.mark.parametrize("is_prompt", [True, False])
async def test_when_the_post_is_refused_the_customer_hears_the_truth_and_it_stays(tmp_path, is_prompt):
    async with desk(tmp_path, STAFF) as site:
        channel, visitor = Refusing(site.bot, "discord"), await site.visitor()
        if is_prompt:
            channel.ready.set()
        number = (await ask_for_a_person(visitor, COMPLAINT))["turn"]
        channel.ready.set()
        await site.bot.runner.idle()
        await site.bot.inbox.notice_missed()
        history = await visitor.history()
        assert history.count("reach the staff just now") == 1 and "passed this" not in history
        assert (await visitor.say("hello"))["html"]
        assert "refused the post" in (await rows(site))[0]
        assert (await site.owner.read("/console/conversations")).count('class="row"') == 1
        await act(site, number, "reply", "Here now.")
        await site.bot.inbox.notice_missed()
        assert "Here now." in await visitor.history() and "Answered by Sam" in (await rows(site))[0]


async def test_a_reply_that_the_platform_refuses_leaves_the_customer_waiting(tmp_path):
    async with desk(tmp_path, STAFF) as site:
        number = (await site.platform.ask(message("human", channel="shop"))).turn
        Refusing(site.bot, "test").ready.set()
        assert "could not be delivered" in (await site.staff_say(f"reply {number} Hello.")).reply.text
        assert "Waiting" in (await rows(site))[0]
        assert "Not delivered" in await site.owner.read(f"/console/inbox/{number}")


async def test_out_of_hours_the_customer_is_told_when_staff_are_back_in_their_own_locale(tmp_path):
    opening = datetime.now(UTC) + timedelta(days=3)
    async with desk(tmp_path, f'[persona]\ntimezone = "UTC"\nstaff_hours = ["{opening:%a} 15:30-17:00"]') as site:
        english = await site.platform.ask(message("human", channel="shop"))
        german = await site.platform.ask(message("human", "bob", channel="shop", locale="de"))
        assert re.search(rf"{opening:%A, %B} {opening.day}, {opening.year} at 3:30\sPM \(UTC\)", english.reply.text)
        assert f"{opening.day}. " in german.reply.text and "15:30" in german.reply.text
        assert (await site.platform.ask(message(COMPLAINT, channel="shop"))).reply.quiet
        await time_out(site)
        assert site.to_customers == []
        assert ["Asked out of hours" in row for row in await rows(site)] == [True, True]


async def test_a_private_hand_off_from_a_channel_is_answered_privately(tmp_path):
    async with desk(tmp_path) as site:
        await site.platform.ask(message("human", channel="shop", private=True))
        number = (await site.platform.ask(message("yes", channel="shop"))).turn
        await act(site, number, "reply", "What is your address?")
        await time_out(site)
        await act(site, number, "take")
        await act(site, number, "release")
    assert [reply.private for reply in site.to_customers] == [True] * 3


async def test_a_missed_hand_off_is_exported_and_goes_with_forget_and_with_retention(tmp_path, database_url):
    async with desk(tmp_path, STAFF, database_url) as site:
        for user in ("ann", "bob"):
            number = (await site.platform.ask(message("human", user, channel="shop"))).turn
        await act(site, number, "reply", "About Zanzibar…")
        await time_out(site)
        kept = json.loads((await site.platform.ask(message("export"))).file.content)["kept"]
        assert [each["value"]["missed"] for each in kept if each["kind"] == "handoff"] == ["timed out"]
        for text in ("forget me", "yes"):
            await site.platform.ask(message(text, "bob"))
        assert [row.split()[0] for row in await rows(site)] == ["ann"]
        assert not await site.bot.database.rows(turns.select().where(turns.c.reply.contains("Zanzibar")))
        await site.bot.runner.idle()
        await site.bot.database.change(update(turns).values(created=0))
        await personal.sweep(site.bot.database, 30)
        assert await site.bot.storage.handoffs.all() == []


async def test_a_hand_off_from_the_first_release_can_be_answered(tmp_path):
    restore(tmp_path)
    async with desk(tmp_path) as site:
        assert re.match("bo #22 · test · public .* (Missed|Waiting)", (await rows(site))[0])
        assert "Visitor staff" not in await site.owner.read("/console/conversations")
        await act(site, 22, "reply", "Sorry for the wait.")
    assert site.to_customers[-1].text == "**Sam** (staff): Sorry for the wait."


async def test_a_hand_offs_page_does_not_scan_the_journal(tmp_path):
    asked = []
    async with desk(tmp_path, SHOP) as site:
        number, engine = (await ask_for_a_person(await site.visitor()))["turn"], site.bot.database.engine
        event.listen(engine, "before_cursor_execute", lambda _, __, sql, values, *rest: asked.append((sql, values)))
        for path in ("/console/inbox", f"/console/inbox/{number}"):
            await site.owner.read(path)
        await site.bot.inbox.notice_missed()
        queries = [(sql, values) for sql, values in asked if sql.startswith("SELECT")]
        with engine.connect() as db:
            steps = [
                step[-1] for sql, values in queries for step in db.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", values)
            ]
    assert {step.split()[0] for step in steps if " turns" in step} == {"SEARCH"}


async def test_in_a_browser_the_page_follows_the_customer_and_keeps_a_half_typed_reply(tmp_path):
    expect = pytest.importorskip("playwright.async_api").expect
    async with browsing() as page, desk(tmp_path) as site:
        customer = await page.context.new_page()
        await page.goto(f"{site.url}/console/inbox")
        await page.get_by_label("Password").fill(PASSWORD)
        await page.keyboard.press("Enter")
        await expect(page.locator("#count")).to_have_text("Nobody waiting")
        await customer.goto(site.link)
        await say(customer, f"/human {COMPLAINT}")
        await customer.get_by_role("button", name="Confirm").click()

        await page.get_by_text(COMPLAINT).click()
        reply = page.get_by_label("Reply", exact=True)
        await reply.fill("So sorry")
        await say(customer, MARKUP)
        await expect(page.locator("#transcript")).to_contain_text(MARKUP)
        await page.get_by_label("Your name").fill("Zoë")
        await page.get_by_role("button", name="Take").click()
        await expect(page.locator("#standing")).to_contain_text("Taken by Zoë")
        await page.reload()
        await expect(reply).to_have_value("So sorry")
        await expect(page.get_by_label("Your name")).to_have_value("Zoë")

        await customer.goto("about:blank")
        await page.get_by_role("button", name="Send").dblclick()
        await expect(reply).to_have_value("")
        await customer.goto(site.url)
        await expect(customer.get_by_text("So sorry")).to_have_count(1)
        await page.get_by_role("button", name="Release").click()
        await expect(page.locator("#count")).to_have_text("Nobody waiting")
        assert not await page.evaluate("window.ran")
