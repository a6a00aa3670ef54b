"""An order with a condition or a choice in it never becomes an order for both things."""

from decimal import Decimal

import pytest

from tests.bot.dialogue.customer import Customer, in_one_loop, indexed, lines_in, shared, titles_in
from tests.fakes.shops import Item, Stock, woocommerce

pytestmark = in_one_loop


def item(title, price, **stock):
    variants = [
        Stock(f"{title}-{colour}", {"Colour": colour}, Decimal(price), count) for colour, count in stock.items()
    ]
    return Item(title, "Toys", "", tuple(variants or [Stock(title, {}, Decimal(price), 9)]))


@shared
async def toys(tmp_path_factory):
    catalogue = [item("Kite", 25, Red=0, Blue=5, Green=5), item("Whistle", 4), item("Hale & Co. Wooden Train", 30)]
    async with woocommerce.running(catalogue) as store, indexed(tmp_path_factory.mktemp("toys"), store.config) as chat:
        yield chat


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("two blue kites if you have them, otherwise green", [(2, "Kite", "Blue")]),
        ("two red kites if you have them, otherwise green", [(2, "Kite", "Green")]),
        ("a red kite if there is one left, a whistle if not", [(1, "Whistle")]),
        ("if you have a yo-yo I'll take it, if not then 3 whistles", [(3, "Whistle")]),
        (
            "a whistle and a blue kite if it's under $20, otherwise the train",
            [(1, "Whistle"), (1, "Hale & Co. Wooden Train")],
        ),
        ("a blue kite if it's not too late, and a whistle", [(1, "Kite", "Blue"), (1, "Whistle")]),
        ("I'll buy the train as long as it's no more than $20", []),
        ("I'll take the train if it's handmade, otherwise a whistle", []),
        ("train or whistle? oh go on, add the whistle", [(1, "Whistle")]),
        ("say I took four whistles, what would that be?", []),
        ("one day I'll buy that train. for now add a whistle", [(1, "Whistle")]),
        ("I'll take the blue and the green kite", [(1, "Kite", "Blue"), (1, "Kite", "Green")]),
        ("3 × Hale & Co. Wooden Train", [(3, "Hale & Co. Wooden Train")]),
    ],
)
async def test_the_cart_holds_only_what_the_customer_has_settled_on(toys, text, lines):
    await (ann := Customer(toys)).say(text)
    assert await ann.cart() == lines


async def test_one_thing_or_another_is_asked_about(toys):
    reply = await Customer(toys).say("I'll take a whistle or a train")
    assert set(titles_in(reply)) == {"Whistle", "Hale & Co. Wooden Train"}
    assert lines_in(reply) == []


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("switch the kite to green and the whistles to 5", [(1, "Kite", "Green"), (5, "Whistle")]),
        ("take off the kite and make it 6 whistles", [(6, "Whistle")]),
        ("remove the kite, and I need 4 of the whistles", [(4, "Whistle")]),
    ],
)
async def test_one_message_may_change_two_lines(toys, text, lines):
    assert lines_in(await Customer(toys).say("add a blue kite and two whistles", text)) == lines


async def test_a_change_to_what_the_cart_does_not_hold_is_refused_plainly(toys):
    reply = await Customer(toys).say("add a whistle", "change my address")
    assert "only the items" in reply.text
    assert lines_in(reply) == [(1, "Whistle")]
