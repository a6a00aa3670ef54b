"""Which line of a plain API's order a correction is for."""

import pytest

from tests.bot.dialogue.customer import Customer, in_one_loop, shared
from tests.bot.dialogue.shops import WHOLE, fields, one_of, shop

pytestmark = in_one_loop

LINE = fields(
    product=one_of("Cheeseburger", "Hamburger", "Wrap", "Nachos", "Cola", "Lemonade"),
    quantity_=WHOLE,
    size_=one_of("Small", "Large"),
    options_={"type": "array", "items": one_of("Bacon", "Chicken", "Steak", "Salsa")},
)


@shared
async def diner(tmp_path_factory):
    order = ("Place an order", fields(items={"type": "array", "items": LINE}), {})
    synonyms = '[synonyms]\nHamburger = ["burger"]'
    async with shop(tmp_path_factory.mktemp("diner"), {"POST /orders": order}, synonyms) as chat:
        yield chat


@pytest.mark.parametrize(
    ("said", "lines"),
    [
        ("a cheeseburger and a cola|bacon on the burger", ["1 Cheeseburger Bacon", "1 Cola"]),
        ("a chicken wrap and a steak wrap|salsa in the chicken one", ["1 Wrap Chicken Salsa", "1 Wrap Steak"]),
        ("three small colas|make one of the colas a lemonade", ["2 Cola Small", "1 Lemonade Small"]),
        ("three wraps and two colas|bacon on all three", ["3 Wrap Bacon", "2 Cola"]),
        ("a wrap and a hamburger|bacon on all two", ["1 Wrap Bacon", "1 Hamburger Bacon"]),
        ("a wrap and a cola|and cola I want large", ["1 Wrap", "1 Cola Large"]),
        ("nachos and a wrap with salsa|the salsa goes on the nachos, not the wrap", ["1 Nachos Salsa", "1 Wrap"]),
        ("a wrap and a cola|it's only me now, just keep the wrap", ["1 Wrap"]),
        ("two wraps and a cola|and none on the wraps either", ["2 Wrap", "1 Cola"]),
    ],
)
async def test_a_correction_finds_its_line_and_loses_no_other(diner, said, lines):
    await (customer := Customer(diner)).say(*said.split("|"))
    (order,) = await customer.waiting()
    assert [in_words(item) for item in order["items"]] == lines


def in_words(item):
    words = [str(item.get("quantity", 1)), item["product"], item.get("size"), *item.get("options", ())]
    return " ".join(filter(None, words))
