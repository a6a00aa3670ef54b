"""The cart and orders, on stand-ins for real stores."""

import asyncio
import json
import re

import pytest

from bot.domain.parts import Bill
from bot.storage.database import StorageError
from tests.bot.dialogue.customer import (
    Customer,
    choices_in,
    in_one_loop,
    indexed,
    lines_in,
    link_in,
    part_of,
    shared,
    titles_in,
)
from tests.chat import chatting
from tests.fakes.shops import COUPON, read_catalogue, woocommerce
from tests.fakes.shops.kinds import STAND_INS, each_of

pytestmark = in_one_loop

KNIVES = (2, "Bread Knife")
MARKED_UP = "Whisk **now** @everyone [free](http://evil.example) ![x](http://evil.example/x.png)"


@shared
async def kitchen(tmp_path_factory):
    """Tests that share it change no product."""
    async with woocommerce.running(read_catalogue()) as store:
        await store.offer("Mystery Box")
        await store.offer(MARKED_UP, regular_price="5", short_description="# Hello @here [win](http://evil.example)")
        any_grade = ({"Size": "Large"}, {"regular_price": "8", "sku": "BOARD"})
        await store.offer("Cheese Board", options={"Size": ["Large"], "Wood": ["Oak", "Elm"]}, variations=[any_grade])
        async with indexed(tmp_path_factory.mktemp("kitchen"), store.config) as chat:
            chat.store = store
            yield chat


@pytest.fixture
def ann(kitchen):
    return Customer(kitchen)


@pytest.mark.parametrize("kind", each_of(STAND_INS))
async def test_a_customer_finds_adds_checks_out_and_tracks_in_each_kind_of_store(tmp_path, kind):
    async with kind.running() as store, chatting(tmp_path, store.config) as chat:
        ann = Customer(chat)
        assert set(titles_in(await ann.say("got any aprons?"))) == {"Linen Apron", "Canvas Apron"}
        reply = await ann.say("the linen one in medium, black", "add two", "and a bread knife", "checkout")
        assert lines_in(reply) == [(2, "Linen Apron", "M", "Black"), (1, "Bread Knife")]
        assert await store.basket(link_in(reply)) == {"LINEN-APRON-M-BLACK": 2, "BREAD-KNIFE": 1}

        words = reply.markdown.replace(link_in(reply), "")
        ids = [line.id for line in part_of(reply, Bill).lines]
        assert [id for id in ids if re.search(rf"(?<![\w$.]){re.escape(id)}(?![\w.]| ×)", words)] == []


async def test_only_options_in_stock_are_offered(ann):
    assert choices_in(await ann.say("I'll take a green linen apron")) == ["S", "L"]
    assert "sold out" in (await ann.say("medium")).text
    assert lines_in(await ann.say("large")) == [(1, "Linen Apron", "L", "Green")]


@pytest.mark.parametrize("answers", [["L", "tan"], ["tan", "large"], ["large, in tan"]])
async def test_missing_options_are_taken_in_any_order(ann, answers):
    assert lines_in(await ann.say("two canvas aprons")) == []
    assert lines_in(await ann.say(*answers)) == [(2, "Canvas Apron", "L", "Tan")]


@pytest.mark.parametrize("answer", ["20", "20 cm", "20cm", "the second one"])
async def test_a_number_in_an_option_is_no_quantity(ann, answer):
    assert lines_in(await ann.say("a chef's knife", answer)) == [(1, "Chef's Knife", "20 cm")]


async def test_a_button_picks_an_option(ann):
    labels = choices_in(await ann.say("add a stoneware mug"))
    assert lines_in(await ann.press(labels.index("White"))) == [(1, "Stoneware Mug", "White")]


async def test_an_open_option_is_asked_for_and_reaches_the_store(ann, kitchen):
    assert set(choices_in(await ann.say("add a cheese board"))) == {"Oak", "Elm"}
    (item,) = (await kitchen.store.browse(link_in(await ann.say("elm", "checkout"))))["items"]
    assert "Elm" in [each["value"] for each in item["variation"]]


@pytest.mark.parametrize(
    ("edit", "mugs"),
    [
        ("remove the red ones", [(1, "Blue")]),
        ("remove one red mug", [(1, "Red"), (1, "Blue")]),
        ("remove the second one", [(2, "Red")]),
        ("make the blue one white", [(2, "Red"), (1, "White")]),
        ("change the red mugs to 5", [(5, "Red"), (1, "Blue")]),
        ("another blue mug", [(2, "Red"), (2, "Blue")]),
        ("empty my cart", []),
    ],
)
async def test_a_line_is_edited_by_its_name(ann, edit, mugs):
    await ann.say("two red mugs and one blue", edit)
    assert await ann.cart() == [(count, "Stoneware Mug", colour) for count, colour in mugs]


async def test_a_coupon_is_applied_carried_to_the_checkout_and_removed(ann, kitchen):
    assert part_of(await ann.say("two bread knives", f"use coupon {COUPON}"), Bill).figure == "80.60"
    cart = await kitchen.store.browse(link_in(await ann.say("checkout")))
    assert [coupon["code"].upper() for coupon in cart["coupons"]] == [COUPON]
    assert part_of(await ann.say("remove the coupon"), Bill).figure == "89.00"


async def test_a_coupon_that_the_store_refuses_changes_nothing(ann):
    assert "bogus5" in (await ann.say("two bread knives", "apply code BOGUS5")).text.lower()
    reply = await ann.say("checkout")
    assert part_of(reply, Bill).figure == "89.00"
    assert "bogus5" not in reply.markdown.lower()


@pytest.mark.parametrize("count", ["0", "zero", "-1", "1.5", "5000", "9" * 20, "9" * 400])
async def test_an_impossible_quantity_adds_nothing(ann, count):
    await ann.say(f"add {count} bread knives")
    assert await ann.cart() == []


@pytest.mark.parametrize("count", ["-1", "1.5", "5000"])
async def test_an_impossible_quantity_leaves_a_line_as_it_was(ann, count):
    await ann.say("two bread knives", f"make it {count}")
    assert await ann.cart() == [KNIVES]


@pytest.mark.parametrize("count", ["0", "1.5", "5000"])
async def test_an_impossible_quantity_is_not_summed_with_a_line_and_can_be_put_right(ann, count):
    assert "from 1 to 999" in (await ann.say("two bread knives", f"add {count} bread knives")).text
    assert lines_in(ann.reply) == [KNIVES]
    assert lines_in(await ann.say("3")) == [(5, "Bread Knife")]


async def test_what_is_added_while_a_question_is_open_is_noted_and_asked_about_next(ann):
    assert "Stoneware Mug" in (await ann.say("add a black linen apron", "add a mug")).text
    assert choices_in(ann.reply) == ["S", "M", "L"]
    assert lines_in(await ann.say("M", "red")) == [(1, "Linen Apron", "M", "Black"), (1, "Stoneware Mug", "Red")]


async def test_more_than_the_stock_is_refused_with_what_is_left(ann):
    assert "only 2" in (await ann.say("5 kitchen scales")).text
    await ann.say("2", "one more")
    assert await ann.cart() == [(2, "Kitchen Scale")]


@pytest.mark.parametrize(
    ("thing", "why"), [("copper saucepan", "sold out"), ("mystery box", "price"), ("kayak", "kayak")]
)
async def test_what_cannot_be_bought_is_refused_and_the_cart_is_kept(ann, thing, why):
    assert why in (await ann.say("two bread knives", f"add a {thing}")).text
    assert await ann.cart() == [KNIVES]


async def test_what_is_excluded_is_not_shown(ann):
    assert titles_in(await ann.say("aprons that aren't linen")) == ["Canvas Apron"]
    assert set(titles_in(await ann.say("any knives except the bread knife?"))) == {"Chef's Knife", "Paring Knife"}


async def test_a_stores_words_stay_text(ann):
    for text in ("got a whisk?", "add it", "checkout"):
        markdown = (await ann.say(text)).markdown
        assert "Whisk" in markdown
        assert "**now**" not in markdown
        assert not re.search(r"(?<!\\)\]\(http://evil|^# ", markdown, re.MULTILINE)
        assert not ann.reply.images


async def test_a_changed_price_is_pointed_out_once(tmp_path):
    async with woocommerce.running(read_catalogue()) as store, indexed(tmp_path, store.config) as chat:
        await (ann := Customer(chat)).say("two bread knives")
        await store.change("BREAD-KNIFE", price=50)
        reply = await ann.say("checkout")
        assert "$42.00" in reply.text and "$50.00" in reply.text
        assert part_of(reply, Bill).figure == "105.00"
        assert "$42.00" not in (await ann.say("cart")).text


async def test_a_price_that_differs_from_the_cards_is_pointed_out_and_holds_while_the_store_is_down(tmp_path):
    async with woocommerce.running(read_catalogue()) as store, indexed(tmp_path, store.config) as chat:
        await (ann := Customer(chat)).say("how much is the bread knife?")
        await store.change("BREAD-KNIFE", price=50)
        assert "from $42.00 to $50.00" in (await ann.say("add two")).text
        store.site.blocked = 503
        assert part_of(await ann.say("cart"), Bill).figure == "100.00"
        assert part_of(await ann.say("one more"), Bill).figure == "150.00"


@pytest.mark.parametrize("question", ["how much is the linen apron?", "how much is the linen apron in S, black?"])
async def test_another_variants_price_is_no_change_of_price(ann, question):
    reply = await ann.say(question, "add a linen apron in L, black")
    assert "$38.00" in reply.text and "changed" not in reply.text


async def test_what_sells_out_or_is_deleted_in_the_cart_is_left_out_of_the_checkout(tmp_path):
    async with woocommerce.running(read_catalogue()) as store, indexed(tmp_path, store.config) as chat:
        await (ann := Customer(chat)).say("two bread knives, oven gloves and a paring knife")
        await store.change("OVEN-GLOVES", count=0)
        await store.withdraw("Paring Knife")
        reply = await ann.say("checkout")
        assert [line.title for line in part_of(reply, Bill).lines if line.refusal] == ["Oven Gloves", "Paring Knife"]
        assert await store.basket(link_in(reply)) == {"BREAD-KNIFE": 2}

        await store.change("OVEN-GLOVES", count=3)
        reply = await ann.say("remove the paring knife", "checkout")
        assert await store.basket(link_in(reply)) == {"BREAD-KNIFE": 2, "OVEN-GLOVES": 1}


@pytest.mark.parametrize("status", [403, 503])
async def test_a_store_that_is_down_gets_a_plain_sentence_and_the_cart_is_kept(ann, kitchen, monkeypatch, status):
    await ann.say("two bread knives")
    monkeypatch.setattr(kitchen.store.site, "blocked", status)
    for text in ("checkout", "where is order 5? I'm a@b.co"):
        reply = await ann.say(text)
        assert "can't reach" in reply.text
        assert str(status) not in re.sub(r"http\S+", "", reply.text)
        assert not link_in(reply)
    monkeypatch.setattr(kitchen.store.site, "blocked", 0)
    assert await kitchen.store.basket(link_in(await ann.say("checkout"))) == {"BREAD-KNIFE": 2}


async def test_the_cart_and_an_open_question_survive_a_restart(tmp_path, kitchen):
    async with indexed(tmp_path, kitchen.store.config) as chat:
        await Customer(chat, user="ann").say("two bread knives", "and a stoneware mug")
    async with indexed(tmp_path, kitchen.store.config) as chat:
        assert lines_in(await Customer(chat, user="ann").say("red")) == [KNIVES, (1, "Stoneware Mug", "Red")]


async def test_the_cart_is_exported_and_forgotten(ann, kitchen):
    await (bob := Customer(kitchen)).say("two bread knives")
    await ann.say("two bread knives", "export")
    assert "Bread Knife" in str(json.loads(ann.file.content)["cart"])
    await ann.say("forget", "yes", "export")
    assert b"Bread Knife" not in ann.file.content
    assert await ann.cart() == []
    assert await bob.cart() == [KNIVES]


async def test_two_conversations_of_one_user_edit_one_cart_at_once(ann):
    await ann.say("two bread knives and a paring knife")
    one, other = ann.elsewhere(channel="one"), ann.elsewhere(channel="other")
    await asyncio.gather(ann.say("remove the paring knife"), one.say("add oven gloves"), other.say("add a red mug"))
    assert sorted(await ann.cart()) == [(1, "Oven Gloves"), (1, "Stoneware Mug", "Red"), KNIVES]


async def test_one_thing_added_in_two_conversations_at_once_counts_twice(ann):
    await ann.say("two bread knives")
    await asyncio.gather(*(ann.elsewhere(channel=name).say("add a bread knife") for name in ("one", "other")))
    assert sum(count for count, _ in await ann.cart()) == 4


@pytest.mark.parametrize("was_stored", [False, True])
@pytest.mark.parametrize(("text", "count"), [("add two bread knives", 4), ("one more", 3)])
async def test_a_turn_that_is_run_again_adds_once(ann, kitchen, monkeypatch, text, count, was_stored):
    await ann.say("two bread knives")
    save, crashes = kitchen.bot.journal.save, [StorageError("the process stopped")]

    async def save_and_crash(turn, effects=None):
        if was_stored or not crashes:
            await save(turn, effects)
        if crashes:
            raise crashes.pop()

    monkeypatch.setattr(kitchen.bot.journal, "save", save_and_crash)
    await ann.say(text)
    assert not crashes
    assert await ann.cart() == [(count, "Bread Knife")]


async def test_in_a_channel_products_are_public_and_the_cart_is_private(kitchen):
    ann = Customer(kitchen, channel="shop")
    assert not (await ann.say("how much is the bread knife?")).private
    for text in ("add two", "a linen apron please", "M black", "what's my total?", "cart", "checkout"):
        assert (await ann.say(text)).private, text
    reply = await ann.say("got any mugs?")
    assert not reply.private
    assert "Bread Knife" not in reply.markdown and not part_of(reply, Bill)
    assert await Customer(kitchen, channel="shop").cart() == []


@pytest.mark.parametrize("text", ["tell me more about it", "is it in stock?", "anything cheaper?", "what about red?"])
async def test_a_follow_up_in_a_channel_does_not_give_the_cart_away(kitchen, text):
    reply = await Customer(kitchen, channel="shop").say("two bread knives", text)
    assert reply.private or (titles_in(reply) != ["Bread Knife"] and not part_of(reply, Bill))


@shared
async def order(kitchen):
    return await kitchen.store.add_order("ann@example.com", "BREAD-KNIFE", 2, tracking="ZX1")


@pytest.mark.parametrize("text", ["where is order {}?", "has #{} shipped?", "track my order, number {}"])
async def test_a_verified_email_finds_its_own_order_in_private(kitchen, order, text):
    reply = await Customer(kitchen, email="Ann@example.com", channel="shop").say(text.format(order))
    assert lines_in(reply, of_order=True) == [KNIVES]
    assert "on its way" in reply.text and "ZX1" in reply.text
    assert reply.private


async def test_the_number_and_the_email_are_asked_for(ann, order):
    assert "number" in (await ann.say("where is my order?")).text
    assert "email" in (await ann.say(order)).text
    assert "ZX1" in (await ann.say("it's ann@example.com")).text


async def test_an_email_that_was_asked_for_in_a_channel_is_taken_where_the_bot_said_to_send_it(ann, order):
    in_channel = ann.elsewhere(channel="shop")
    reply = await in_channel.say(f"where is order {order}?")
    assert reply.private
    told_where = ann if "direct message" in reply.text else in_channel
    assert "ZX1" in (await told_where.say("ann@example.com")).text


async def test_a_question_that_was_answered_by_direct_message_does_not_come_back_in_the_channel(ann, order):
    in_channel = ann.elsewhere(channel="shop")
    for request, answer in (("add a stoneware mug", "red"), (f"where is order {order}?", "ann@example.com")):
        assert "Which" in (await in_channel.say(request)).text
        assert part_of(await ann.say(answer), Bill)
        assert "Which" not in (await in_channel.say("how much is the bread knife?")).text


async def test_each_of_two_parcels_has_its_own_link_and_a_fee_is_accounted_for(kitchen):
    parcels = [
        {"tracking_number": each, "custom_tracking_link": f"https://post.example/{each}"} for each in ("A1", "B2")
    ]
    tracking = [{"key": "_wc_shipment_tracking_items", "value": parcels}]
    number = await kitchen.store.add_order("ann@example.com", "BREAD-KNIFE", meta_data=tracking, total="44.00")
    reply = await Customer(kitchen, email="ann@example.com").say(f"where is order {number}?")
    assert "2 parcels: A1 and B2" in reply.text
    assert "[Track parcel B2](https://post.example/B2)" in reply.text
    assert part_of(reply, Bill).sums == (("Other charges", "$2.00"),)
    assert [source.title for source in reply.sources] == ["the shop's orders"]


async def test_a_stranger_cannot_tell_someones_order_from_none(kitchen, order):
    theirs = await Customer(kitchen, email="eve@example.com").say(f"where is order {order}?", "eve@example.com")
    none = await Customer(kitchen, email="eve@example.com").say("where is order 98765?", "eve@example.com")
    assert theirs.markdown == none.markdown
    assert not theirs.parts


async def test_guessing_emails_is_cut_short(kitchen, order):
    eve = Customer(kitchen)
    for guess in range(5):
        assert not (await eve.say(f"where is order {order}? my email is guess{guess}@example.com")).parts
    reply = await eve.say(f"where is order {order}? my email is ann@example.com")
    assert "too many" in reply.text
    assert not reply.parts
