"""One shopping conversation on every surface, with a model and without."""

import sqlite3
from contextlib import closing
from copy import copy
from dataclasses import replace
from decimal import Decimal

import pytest

from tests.adapters.surfaces import SURFACES, WITH_CHANNELS, on_discord
from tests.fakes.model import scripted_model
from tests.fakes.shops import Item, Stock, medusa, read_catalogue, woocommerce

DEMO_STORE = '[store]\nkind = "demo"\n'
APRONS = "LINEN-APRON-M-BLACK"


def assistant(request):
    """A model that knows of products only from what was sent ahead."""
    known = [name for name in ("Linen Apron", "Canvas Apron") if name in request.question]
    return f"We have the {' and the '.join(known)}."


@pytest.fixture
async def stocked():
    async with woocommerce.running(read_catalogue()) as stocked:
        yield stocked


@pytest.mark.parametrize("surface", SURFACES)
@pytest.mark.parametrize(("kind", "has_model"), [(woocommerce, False), (medusa, True)], ids=["no model", "model"])
async def test_from_a_question_to_the_checkout_and_an_order_for_its_owner_alone(tmp_path, surface, kind, has_model):
    async with (
        kind.running(read_catalogue()) as stocked,
        scripted_model(assistant) as model,
        surface(tmp_path, stocked.config + (model.config if has_model else "")) as shop,
    ):
        listed, chosen = await shop.say("got any aprons?"), await shop.say("the linen one in medium, black")
        assert "Linen Apron" in listed.text and "Canvas Apron" in listed.text
        assert "$34.00" in chosen.text and "Canvas" not in chosen.text
        assert "$68.00" in (await shop.say("add two")).private
        link = (await shop.say("checkout")).link
        assert await stocked.basket(link) == {APRONS: 2}
        assert "$68.00" not in (await shop.say("checkout", "bob")).text

        number = await stocked.add_order("ann@example.com", "BREAD-KNIFE", tracking="ZX81")
        for user in ("ann", "bob"):
            assert "email" in (await shop.say(f"where is order {number}?", user)).private
        refused, told = await shop.whisper("bob@example.com", "bob"), await shop.whisper("ann@example.com")
        assert "ZX81" in told.private and "Bread Knife" in told.private
        assert "nothing of yours" in refused.text and "ZX81" not in refused.text

        if surface in WITH_CHANNELS:
            assert "Canvas Apron" in listed.public and "$34.00" in chosen.public
            assert not [each for each in ("$68.00", link, "ZX81", "Bread Knife") if each in shop.ever_public()]
        assert "Linen Apron" in (await shop.say("any aprons that you would recommend?", "cy")).text
    assert (len(model.requests), model.refused) == (has_model, []), "only advice takes a call"


@pytest.mark.parametrize("surface", SURFACES)
async def test_a_questions_choices_are_buttons_which_count_only_while_it_is_open(tmp_path, stocked, surface):
    async with surface(tmp_path, stocked.config) as shop:
        sizes = await shop.say("add a linen apron to my cart")
        assert sizes.buttons == ("S", "M", "L")
        as_first_shown = replace(sizes, post=copy(sizes.post))  # on a screen that has not caught up
        colours = await shop.press(sizes, "L")
        assert colours.buttons == ("Black", "Green")
        assert "no longer open" in (await shop.press(as_first_shown, "S")).private
        assert "$38.00" in (await shop.press(colours, "Green")).private
        assert await stocked.basket((await shop.whisper("checkout")).link) == {"LINEN-APRON-L-GREEN": 1}


@pytest.mark.parametrize("surface", WITH_CHANNELS)
async def test_a_question_that_was_answered_by_direct_message_is_not_asked_again_in_the_channel(
    tmp_path, stocked, surface
):
    async with surface(tmp_path, stocked.config) as shop:
        await shop.press(await shop.say("add a tea towel to my cart"), "Red")
        reply = await shop.say("checkout")
        assert "Which" not in reply.text
        assert await stocked.basket(reply.link) == {"TEA-TOWEL-RED": 1}


@pytest.mark.parametrize("surface", SURFACES)
async def test_more_choices_than_fit_in_a_row_can_be_tapped_too(tmp_path, surface):
    colours = ("Black", "Blue", "Green", "Grey", "Red", "White", "Yellow")
    stock = tuple(Stock(f"BOWL-{colour}", {"Colour": colour}, Decimal(9), 5) for colour in colours)
    async with (
        woocommerce.running([Item("Mixing Bowl", "Bowls", "A large bowl.", stock)]) as stocked,
        surface(tmp_path, stocked.config) as shop,
    ):
        asked = await shop.say("add a mixing bowl to my cart")
        assert (asked.menu if surface in WITH_CHANNELS else asked.menu or asked.buttons) == colours
        assert "Yellow" in (await shop.press(asked, "Yellow")).private


@pytest.mark.parametrize("surface", WITH_CHANNELS)
@pytest.mark.parametrize("where", ["say", "whisper"])
async def test_an_older_copy_of_a_repeated_card_confirms_once(tmp_path, surface, where):
    async with surface(tmp_path, DEMO_STORE) as shop:
        say = getattr(shop, where)
        old = await say("two scoops of vanilla please")
        as_first_shown = replace(old, post=copy(old.post))  # on a screen that has not caught up
        new = await say("how much is chocolate?")
        assert ("shown again" in shop.shown(old.post), old.post.buttons) == (True, {})
        assert new.buttons == ("Confirm", "Cancel")
        await shop.press(as_first_shown, "Confirm")
        await shop.press(as_first_shown, "Confirm")
        assert ("Order 1 is placed" in shop.shown(new.post), new.post.buttons) == (True, {})
        assert "Vanilla" not in shop.ever_public()
    assert orders(tmp_path) == 1


@pytest.mark.parametrize("surface", WITH_CHANNELS)
async def test_a_private_card_that_an_edit_withdraws_loses_its_buttons_and_orders_nothing(tmp_path, surface):
    async with surface(tmp_path, DEMO_STORE) as shop:
        old = await shop.say("two scoops of vanilla please")
        as_first_shown = replace(old, post=copy(old.post))
        new = await shop.say("make it three")
        assert ("was changed" in shop.shown(old.post), old.post.buttons) == (True, {})
        assert "no longer waiting" in (await shop.press(as_first_shown, "Confirm")).private
        assert orders(tmp_path) == 0
        assert "$9.00" in (await shop.press(new, "Confirm")).private
        assert "Vanilla" not in shop.ever_public()
    assert orders(tmp_path) == 1


async def test_a_card_that_only_its_asker_sees_in_the_channel_is_withdrawn_too(tmp_path):
    async with on_discord(tmp_path, DEMO_STORE) as shop:
        old = await shop.fake.reply(shop.fake.slash("ask", "two scoops of vanilla please"), "Shall I go ahead")
        new = await shop.fake.reply(shop.fake.slash("ask", "make it three"), "Shall I go ahead")
        assert (bool(old.only_for), "was changed" in old.content, old.buttons) == (True, True, {})
        shop.fake.press(new, "Confirm")
        await shop.fake.post("Order 1 is placed")
        assert "Vanilla" not in shop.ever_public()


def orders(folder):
    with closing(sqlite3.connect(folder / "demo-shop.db")) as books:
        return books.execute("SELECT count(*) FROM orders").fetchone()[0]
