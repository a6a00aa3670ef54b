"""Asking to be told when an order ships, a product is back or a price drops, and being told."""

import json
import time

import pytest
import pytest_asyncio
from sqlalchemy import update

from bot.domain.watch import is_news
from bot.storage import tables
from bot.storage.watches import MOST_WATCHES
from store_api.demo import shop as demo_shop
from tests.bot.dialogue.customer import Customer, in_one_loop, indexed, is_receipt, lines_in, link_in, shared, titles_in
from tests.fakes.model import call, scripted_model
from tests.fakes.shops import woocommerce
from tests.fakes.shops.woocommerce_data import as_parcels

pytestmark = in_one_loop

BACK = "Tell me when it's back"


class Shop:
    """A WooCommerce and its bot, whose rounds of looking a test brings about itself."""

    def __init__(self, store, chat):
        self.store, self.chat, self.bot = store, chat, chat.bot

    async def round(self):
        await self.bot.database.change(update(tables.watches).values(looked=0))
        await self.bot.watcher.look()
        await self.bot.database.change(update(tables.leases).values(expires=0))
        await self.bot.watcher.release()
        await self.bot.runner.idle()

    async def news(self, customer):
        """After one more round, all that this customer has been told unasked."""
        await self.round()
        own = tables.turns.select().filter_by(user_id=f"test:{customer.details['user']}").order_by("id")
        turns = [await self.bot.journal.find(id=row.id) for row in await self.bot.database.rows(own)]
        told = [turn for turn in turns if is_news(turn.incoming)]
        if told:
            customer.reply, customer.turn = told[-1].reply, told[-1].id
        return [turn.reply for turn in told]

    async def sizes(self, small, medium):
        await self.store.change("Small", count=small)
        await self.store.change("Medium", count=medium)

    def change_order(self, number, **fields):
        next(each for each in self.store.site.orders if each["number"] == number).update(fields)


async def stock_up(store):
    sizes = [
        ({"Size": size}, {"regular_price": "80", "sku": size, "manage_stock": True}) for size in ("Small", "Medium")
    ]
    await store.offer("Storm Parka", options={"Size": ["Small", "Medium"]}, variations=sizes)
    for name in ("Brass Lantern", "Paper Lantern", "Camp Stove"):
        await store.offer(name, regular_price="30", sku=name, manage_stock=True, stock_quantity=0)


async def as_at_first(shop):
    await shop.bot.database.change(tables.watches.delete())
    await shop.sizes(small=3, medium=0)
    await shop.store.change("Medium", price=80)
    await shop.store.change("Small", price=80)
    await shop.store.change("Camp Stove", count=0)
    return shop


@shared
async def opened(tmp_path_factory):
    async with woocommerce.running([]) as store:
        await stock_up(store)
        async with indexed(tmp_path_factory.mktemp("outfitter"), store.config) as chat:
            yield Shop(store, chat)


@pytest.fixture(autouse=True)
def nothing_cached(monkeypatch):
    """The tests share a shop, and change its stock."""
    monkeypatch.setattr("bot.shop.catalogue.FRESH_SECONDS", 0)


@pytest_asyncio.fixture(loop_scope="module")
async def shop(opened):
    return await as_at_first(opened)


async def watching(customer):
    watches = await customer.chat.bot.storage.watches.of(f"test:{customer.details['user']}")
    return [(each.awaited, each.title or each.subject) for each in watches]


async def test_a_customer_hears_once_when_their_size_is_back_and_can_add_it(shop):
    customer = Customer(shop.chat)
    await customer.say("how much is the storm parka?", "tell me when it's back in medium")
    await shop.sizes(small=9, medium=0)
    assert await shop.news(customer) == []
    await shop.sizes(small=9, medium=2)
    (news,) = await shop.news(customer)
    assert news.private and "Storm Parka in Medium is back in stock" in news.text
    assert lines_in(await customer.tap("Add")) == [(1, "Storm Parka", "Medium")]
    assert len(await shop.news(customer)) == 1 and await watching(customer) == []


@pytest.mark.parametrize(
    ("said", "watched"),
    [
        (["let me know when the camp stove is back in stock"], ("stock", "Camp Stove")),
        (["Can you notify me once you restock the camp stove?"], ("stock", "Camp Stove")),
        (["is the camp stove in stock?", "ok, ping me if it comes back"], ("stock", "Camp Stove")),
        (["is the camp stove in stock? if not, tell me when it’s available"], ("stock", "Camp Stove")),
        (["do you have the parka in medium?", "tell me when it's back"], ("stock", "Storm Parka in Medium")),
        (["show me the parka", "when it's back in medium"], ("stock", "Storm Parka in Medium")),
        (["add a medium storm parka", "tell me when it's back"], ("stock", "Storm Parka in Medium")),
        (["add the camp stove", "let me know when it is back"], ("stock", "Camp Stove")),
        (["tell me when the medium parka is available again"], ("stock", "Storm Parka in Medium")),
        (["tell me when the lantern is back", "paper"], ("stock", "Paper Lantern")),
        (["tell me when the lantern is back", "the first one"], ("stock", "Brass Lantern")),
        (["tell me when it's back in stock", "the camp stove"], ("stock", "Camp Stove")),
        (["show me the parka", "tell me if the price drops"], ("price", "Storm Parka")),
        (["show me the parka", "if the price drops"], ("price", "Storm Parka")),
        (["alert me if the small storm parka goes on sale"], ("price", "Storm Parka in Small")),
        (["add a small parka and tell me when the camp stove is back"], ("stock", "Camp Stove")),
        (["how much is the camp stove?", "notify me"], ("stock", "Camp Stove")),
        (["watch the camp stove"], ("stock", "Camp Stove")),
        (["watch the price of the storm parka"], ("price", "Storm Parka")),
    ],
)
async def test_plain_wordings_begin_a_watch(shop, said, watched):
    customer = Customer(shop.chat)
    await customer.say(*said)
    assert await watching(customer) == [watched], customer.reply.text


@pytest.mark.parametrize(
    "text",
    [
        "can you tell me if the camp stove is in stock?",
        "tell me the price of the storm parka",
        "tell me when the manager is back",
        "tell me when you open",
        "if it's available, add the camp stove",
        "remind me what the price of the parka is",
        "is the watch the one under $50?",
        "don't tell me when the camp stove is back",
        "tell me if the storm parka is on sale",
        "tell me when the storm parka is back in stock in small",
    ],
)
async def test_other_messages_begin_none(shop, text):
    customer = Customer(shop.chat)
    await customer.say(text)
    assert await watching(customer) == []
    assert "shall I watch" not in customer.reply.text


async def test_what_has_happened_already_is_said_instead(shop):
    reply = await Customer(shop.chat).say("tell me when the storm parka is back in small")
    assert "no need to wait" in reply.text and titles_in(reply) == ["Storm Parka"]


async def test_an_option_that_the_shop_lacks_is_not_watched(shop):
    customer = Customer(shop.chat)
    assert "doesn't come in XXL" in (await customer.say("tell me when the parka is back in XXL")).text
    assert await watching(customer) == []


async def test_news_is_in_the_locale_that_the_watch_was_asked_for_in(shop):
    customer = Customer(shop.chat)
    await customer.say("tell me when the camp stove is back", locale="de")
    await shop.store.change("Camp Stove", count=1)
    (news,) = await shop.news(customer)
    assert news.locale == "de" and "30,00" in news.text


async def test_a_price_counts_only_below_the_one_that_was_named(shop):
    anything, fussy = Customer(shop.chat), Customer(shop.chat)
    await anything.say("tell me if the price of the storm parka drops")
    assert "$60.00" in (await fussy.say("tell me if the storm parka drops below $60")).text
    await shop.store.change("Small", price=90)
    assert await shop.news(anything) == []
    await shop.store.change("Small", price=70)
    assert "$70.00" in (await shop.news(anything))[0].text
    assert await shop.news(fussy) == []
    await shop.store.change("Small", price=55)
    assert (len(await shop.news(anything)), len(await shop.news(fussy))) == (1, 1)


async def test_anyone_may_press_a_public_sold_out_card_for_themselves(shop):
    asker, onlooker = Customer(shop.chat, channel="shop"), Customer(shop.chat, channel="shop")
    assert not (await asker.say("how much is the camp stove?")).private
    for _ in range(2):
        assert (await onlooker.tap(BACK, on=asker)).private
    assert (await watching(asker), await watching(onlooker)) == ([], [("stock", "Camp Stove")])


async def test_a_button_settles_which_product_was_meant(shop):
    customer = Customer(shop.chat)
    await customer.say("tell me when the lantern is back")
    await customer.tap("Paper Lantern")
    assert await watching(customer) == [("stock", "Paper Lantern")]


async def test_an_order_is_watched_only_after_its_owner_check(shop):
    number = await shop.store.add_order("ann@example.com", "Small")
    owner, stranger = Customer(shop.chat), Customer(shop.chat)
    await stranger.say(f"tell me when order {number} ships", "eve@example.com")
    await owner.say("let me know when my order ships", number, "ann@example.com")
    assert (await watching(stranger), await watching(owner)) == ([], [("order", number)])

    parcels = as_parcels("1Z999")
    parcels[0]["value"][0]["custom_tracking_link"] = "https://carrier.example/1Z999"
    shop.change_order(number, status="completed", meta_data=parcels)
    (news,) = await shop.news(owner)
    assert "on its way" in news.text and link_in(news) == "https://carrier.example/1Z999"
    assert "ann@" not in news.text and await shop.news(stranger) == []


@pytest.mark.parametrize("by_button", [False, True])
async def test_the_order_just_tracked_is_watched_and_its_cancellation_told_once(shop, by_button):
    number, customer = await shop.store.add_order("ann@example.com", "Small"), Customer(shop.chat)
    await customer.say(f"where is order {number}? ann@example.com")
    await (customer.tap("Keep me posted") if by_button else customer.say("tell me when it ships"))
    shop.change_order(number, status="cancelled")
    assert "cancelled" in (await shop.news(customer))[0].text
    shop.change_order(number, status="refunded")
    assert len(await shop.news(customer)) == 1
    await customer.say(f"where is order {number}?")
    assert "refunded" in customer.reply.text and "Keep me posted" not in customer.labels


async def test_an_order_that_has_become_anothers_is_not_told_of(shop):
    number, customer = await shop.store.add_order("ann@example.com", "Small"), Customer(shop.chat)
    await customer.say(f"tell me when order {number} ships, ann@example.com")
    assert await watching(customer) == [("order", number)]
    shop.change_order(number, status="completed", billing={"email": "bob@example.com"})
    assert await shop.news(customer) == []


async def test_watches_are_listed_and_stopped_by_button_number_or_name(shop):
    customer = Customer(shop.chat, channel="shop")
    for name in ("camp stove", "brass lantern", "paper lantern", "medium parka", "camp stove"):
        await customer.say(f"tell me when the {name} is back")
    listed = await customer.say("watches")
    assert listed.private and len(customer.labels) == 4
    await customer.tap("Stop: Camp Stove, back in stock")
    await customer.say("unwatch 2", "stop watching the parka")
    assert await watching(customer) == [("stock", "Paper Lantern")]
    await customer.say("stop watching it")
    assert "no watches" in (await customer.say("/watches")).text


async def test_watches_are_bounded_and_expire(shop):
    customer = Customer(shop.chat, email="ann@example.com", operator=True)
    for _ in range(MOST_WATCHES + 1):
        await customer.say(f"tell me when order {await shop.store.add_order('ann@example.com', 'Small')} ships")
    assert len(await watching(customer)) == MOST_WATCHES and "stop one first" in customer.reply.text
    await shop.bot.database.change(update(tables.watches).values(expires=time.time() - 1))
    for order in shop.store.site.orders:
        order["status"] = "completed"
    assert await shop.news(customer) == [] and await watching(customer) == []


async def test_watches_are_exported_and_forgotten(shop):
    customer = Customer(shop.chat)
    await customer.say("tell me when the camp stove is back", "export")
    kept = json.loads(customer.file.content)["kept"]
    assert [each["value"]["title"] for each in kept if each["kind"] == "watch"] == ["Camp Stove"]
    await customer.say("forget me", "yes")
    await shop.store.change("Camp Stove", count=1)
    assert await shop.news(customer) == []


async def test_a_crowd_costs_one_read_and_is_told_at_a_pace_while_stock_lasts(shop):
    crowd = [Customer(shop.chat) for _ in range(25)]

    async def requests_of_a_round():
        before = len(shop.store.site.requests)
        await shop.round()
        return len(shop.store.site.requests) - before

    await crowd[0].say("tell me when the camp stove is back")
    for_one = await requests_of_a_round()
    for customer in crowd[1:]:
        await customer.say("tell me when the camp stove is back")
    assert await requests_of_a_round() == for_one

    await shop.store.change("Camp Stove", count=1)
    await shop.round()
    await shop.store.change("Camp Stove", count=0)
    await shop.round()
    assert [bool(await watching(each)) for each in crowd] == [False] * 10 + [True] * 15
    await shop.store.change("Camp Stove", count=5)
    await shop.round()
    assert [len(await shop.news(each)) for each in crowd] == [1] * 25


async def test_watched_orders_are_read_in_one_request(shop):
    customer = Customer(shop.chat, email="ann@example.com")
    for _ in range(3):
        await customer.say(f"tell me when order {await shop.store.add_order('ann@example.com', 'Small')} ships")
    before = len(shop.store.site.requests)
    await shop.round()
    assert len(await watching(customer)) == 3 and len(shop.store.site.requests) == before + 1


async def test_a_watch_outlasts_a_failure_to_queue_its_news(shop):
    customer = Customer(shop.chat)
    await customer.say("tell me when the camp stove is back")
    await shop.store.change("Camp Stove", count=1)
    shop.bot.journal.on_queued = lambda connection, incoming: 1 / 0
    try:
        with pytest.raises(ZeroDivisionError):
            await shop.round()
    finally:
        shop.bot.journal.on_queued = None
    assert len(await shop.news(customer)) == 1


async def test_the_demos_order_is_told_when_ready_and_news_leaves_a_card_waiting(tmp_path, monkeypatch):
    async with indexed(tmp_path) as chat:
        shop, customer = Shop(None, chat), Customer(chat)
        await customer.say("a scoop of vanilla please", "yes", "tell me when it's ready")
        assert await shop.news(customer) == []
        assert (await customer.say("two scoops of chocolate")).card
        card = customer.turn
        monkeypatch.setattr(demo_shop, "SECONDS_TO_MAKE", 0)
        assert "Order 1 is ready to collect" in (await shop.news(customer))[0].text
        assert is_receipt(await customer.press("confirm", card))


async def test_a_model_is_asked_only_for_wordings_that_are_not_plain(tmp_path):
    asking = call("watch", event="stock", item="Storm Parka, medium")
    async with woocommerce.running([]) as store, scripted_model(lambda request: asking) as model:
        await stock_up(store)
        async with indexed(tmp_path, store.config + model.config) as chat:
            await as_at_first(Shop(store, chat))
            customer = Customer(chat)
            assert (await customer.say("tell me when the camp stove is back")).model_calls == 0
            assert (await customer.say("I'm happy to hang about for a medium parka thing")).model_calls == 1
            assert await watching(customer) == [("stock", "Camp Stove"), ("stock", "Storm Parka in Medium")]
