"""The card of a store that takes orders itself: what settles it, and what a yes orders."""

import asyncio
import time

import pytest

from tests.bot.dialogue.customer import Customer, in_one_loop, indexed, is_receipt, lines_in

pytestmark = in_one_loop

ORDER, LINES = "two scoops of vanilla", [(2, "Vanilla")]


@pytest.fixture
def ann(demo):
    return Customer(demo)


async def test_a_card_shows_names_prices_and_the_total(ann):
    card = (await ann.say("two scoops of vanilla in a waffle cone and a strawberry")).card
    for fact in ("Vanilla", "Waffle Cone", "$7.00", "Strawberry", "$3.25", "Triple Treat", "Total"):
        assert fact in card
    assert "ID" not in card


async def test_a_yes_places_the_order_once_and_empties_the_cart(ann):
    await ann.say(ORDER)
    card = ann.turn
    assert is_receipt(await ann.press("confirm"))
    assert not is_receipt(await ann.press("confirm", card))
    assert not is_receipt(await ann.say("yes"))
    assert await ann.cart() == []
    assert await ann.last_order() == LINES


async def test_the_button_of_a_card_that_was_changed_orders_nothing(ann):
    await ann.say(ORDER)
    old = ann.turn
    assert (await ann.say("make it three")).withdrawn.turn == old
    assert not is_receipt(await ann.press("confirm", old))
    assert await ann.last_order() == []


async def test_the_button_of_a_card_that_was_only_repeated_still_works(ann):
    await ann.say(ORDER)
    first = ann.turn
    await ann.say("when do you close?")
    assert is_receipt(await ann.press("confirm", first))


async def test_nobody_else_can_settle_a_card(demo):
    ann, eve = Customer(demo, channel="shop"), Customer(demo, channel="shop")
    assert (await ann.say(ORDER)).private
    assert not is_receipt(await eve.say("yes"))
    assert not is_receipt(await eve.press("confirm", ann.turn))
    assert (await ann.say("yes")).private
    assert is_receipt(ann.reply)


async def test_a_typed_yes_after_something_else_shows_the_card_again(ann):
    reply = await ann.say(ORDER, "help", "yes")
    assert not is_receipt(reply)
    assert lines_in(reply) == LINES
    assert is_receipt(await ann.say("yes"))


async def test_a_card_is_not_honoured_once_another_conversation_has_changed_the_cart(ann):
    await ann.say(ORDER)
    await ann.elsewhere(channel="shop").say("make the vanilla three scoops")
    assert not is_receipt(await ann.say("yes"))
    assert await ann.cart() == [(3, "Vanilla")]


async def test_a_no_to_one_card_keeps_what_another_conversation_has_added(ann):
    await ann.say(ORDER)
    await ann.elsewhere(channel="shop").say("add a scoop of chocolate")
    await ann.say("no")
    assert (1, "Chocolate") in await ann.cart()


async def test_one_cart_on_two_cards_is_ordered_once(ann):
    await ann.say(ORDER)
    elsewhere = ann.elsewhere(channel="shop")
    assert (await elsewhere.say("checkout")).card
    replies = await asyncio.gather(ann.say("yes"), elsewhere.say("yes"))
    assert sum(map(is_receipt, replies)) == 1


async def test_what_sells_out_before_the_yes_is_not_ordered_and_the_cart_is_kept(ann, demo):
    await ann.say("six scoops of pistachio")
    assert is_receipt(await Customer(demo).say("six scoops of pistachio", "yes", "a scoop of pistachio", "yes"))
    reply = await ann.say("yes")
    assert not is_receipt(reply)
    assert "Pistachio" in reply.told and "409" not in reply.told
    assert await ann.cart() == [(6, "Pistachio")]


async def test_a_card_survives_a_restart(tmp_path):
    async with indexed(tmp_path) as chat:
        await chat.say(ORDER)
    async with indexed(tmp_path) as chat:
        assert is_receipt(await chat.say("yes"))


@pytest.mark.parametrize(("minutes", "is_placed"), [(14, True), (16, False)])
async def test_a_card_expires_and_its_cart_does_not(tmp_path, monkeypatch, minutes, is_placed):
    async with indexed(tmp_path) as chat:
        await (ann := Customer(chat)).say(ORDER)
        clock = time.time
        monkeypatch.setattr(time, "time", lambda: clock() + minutes * 60)
        assert is_receipt(await ann.say("yes")) == is_placed
        assert await ann.cart() == ([] if is_placed else LINES)
