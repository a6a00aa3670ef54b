"""What is read from one message."""

from datetime import date

import pytest

from bot.dialogue.draft import Draft, begin
from bot.dialogue.figures import NUMBER, number, position, take_date
from bot.dialogue.slots import assemble, slots_of
from bot.dialogue.words import Message
from bot.tools.tool import Tool
from tests.bot.dialogue.shops import FLAG, PRICE, TEXT, WHOLE, fields, one_of

PIZZA = fields(
    pizza=one_of("Margherita", "Four Cheese", "Spicy Chicken", "Chicken"),
    quantity_=WHOLE,
    size_=one_of("S", "M", "L"),
    extras_={"type": "array", "items": one_of("olives", "red_onion", "cheese", "jalapeños")},
    gluten_free_=FLAG,
)


def calls(text, schema, write=True):
    tool = Tool("things", "", schema, None, "Things", write=write)
    slots = slots_of(tool)
    return assemble(slots, begin(Draft("things"), text, slots, tool).items)


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("TWO MARGHERITAS", {"pizza": "Margherita", "quantity": 2}),
        ("3x margarita", {"quantity": 3}),
        ("a margerita, size l", {"pizza": "Margherita", "size": "L"}),
        ("I'm after a four cheese with olives", {"pizza": "Four Cheese", "extras": ["olives"]}),
        ("spicy chicken, jalapenos and onions", {"pizza": "Spicy Chicken", "extras": ["jalapeños", "red_onion"]}),
        ("a chicken with cheese but no olives or onion", {"pizza": "Chicken", "extras": ["cheese"]}),
        ("a gluten-free margherita", {"pizza": "Margherita", "gluten_free": True}),
        ("margherita, not gluten free", {"pizza": "Margherita", "gluten_free": False}),
        ("can't wait for a margherita at 7", {"pizza": "Margherita"}),
        ("half a dozen margheritas", {"pizza": "Margherita", "quantity": 6}),
    ],
)
def test_an_order_is_read(text, arguments):
    assert calls(text, PIZZA) == [arguments]


def test_each_thing_keeps_its_own_details():
    assert calls("a chicken with olives and two margheritas", PIZZA) == [
        {"pizza": "Chicken", "extras": ["olives"]},
        {"pizza": "Margherita", "quantity": 2},
    ]
    assert calls("two margheritas, one of them with olives", PIZZA) == [
        {"pizza": "Margherita", "quantity": 1, "extras": ["olives"]},
        {"pizza": "Margherita", "quantity": 1},
    ]


def test_the_same_thing_twice_is_a_quantity():
    assert calls("a margherita and a margherita", PIZZA) == [{"pizza": "Margherita", "quantity": 2}]


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("do you have Lord of the Flies?", {"q": "Lord of the Flies"}),
        ('find "the thing"', {"q": "the thing"}),
        ("any paperbacks between $5 and $12.50?", {"format": "paperback", "min_price": 5, "max_price": 12.5}),
        ("anything in the travel category by Jan Morris", {"category": "travel", "author": "Jan Morris"}),
        ("what have you got?", {}),
        ("anything without vampires?", {}),
        ("is the atlas a paperback?", {}),
    ],
)
def test_filters_are_read_only_where_they_are_meant(text, arguments):
    books = fields(
        q_=TEXT, format_=one_of("paperback"), min_price_=PRICE, max_price_=PRICE, category_=TEXT, author_=TEXT
    )
    assert calls(text, books, write=False) == [arguments]


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("leave a 4 star review: good, but slow", {"rating": 4, "comment": "good, but slow"}),
        ("five stars, the best of 3 shops", {"rating": 5, "comment": "the best of 3 shops"}),
        ('rate it 2 and say "cold"', {"rating": 2, "comment": "cold"}),
        ("I'd like to leave a review, please", {}),
    ],
)
def test_free_text_is_kept_as_typed(text, arguments):
    assert calls(text, fields(rating=WHOLE, comment=TEXT)) == [arguments]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("is it raining in New York today?", "New York"),
        ("forecast for paris, france in celsius", "paris, france"),
        ("what's the Oslo weather like", "Oslo"),
        ("is it hot today?", None),
        ("what's it like in my area", None),
        ("the forecast for Monday", None),
    ],
)
def test_a_place_is_read(text, place):
    assert calls(text, fields(city=TEXT), write=False)[0].get("city") == place


def test_ids_and_emails_are_told_apart():
    schema = fields(order_id=TEXT, email=TEXT)
    assert calls("a1@b2.co, order no. AB-12.", schema, write=False) == [{"order_id": "AB-12", "email": "a1@b2.co"}]
    assert calls("is number 55 ready", fields(ref=TEXT), write=False) == [{"ref": "55"}]
    assert calls("I ordered 2 kites", schema, write=False) == [{}]


@pytest.mark.parametrize(
    ("text", "value"), [("twenty-one", 21), ("two dozen", 24), ("1,200", 1200), ("0", 0), ("-3", -3), ("2.5", 2.5)]
)
def test_numbers(text, value):
    assert number(NUMBER.fullmatch(text)[0]) == value


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("tomorrow", date(2027, 3, 4)),
        ("on Wednesday", date(2027, 3, 10)),
        ("Friday the 12th of March", date(2027, 3, 12)),
        ("Jan 5", date(2028, 1, 5)),
        ("in two weeks", date(2027, 3, 17)),
        ("2027-12-01", date(2027, 12, 1)),
        ("30 February", None),
        ("3/4", None),
    ],
)
def test_dates(text, day):
    assert take_date(Message(text), today=date(2027, 3, 3)) == day


@pytest.mark.parametrize(
    ("text", "index"),
    [("the second one", 1), ("last", 2), ("3.", 2), ("number one", 0), ("4", None), ("2 kites", None)],
)
def test_positions(text, index):
    assert position(text, 3, numbered=True) == index
