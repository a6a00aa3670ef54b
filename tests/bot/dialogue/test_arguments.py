"""What one message gives to a plain API's arguments."""

from datetime import date, timedelta

import pytest

from tests.bot.dialogue.customer import Customer, in_one_loop, shared
from tests.bot.dialogue.shops import FLAG, PRICE, TEXT, WHOLE, fields, one_of, shop

pytestmark = in_one_loop

DAY = TEXT | {"format": "date"}
PIZZA = fields(
    pizza=one_of("Margherita", "Four Cheese", "Spicy Chicken", "Chicken"),
    quantity_=WHOLE,
    size_=one_of("S", "M", "L"),
    extras_={"type": "array", "items": one_of("olives", "red_onion", "cheese", "jalapeños")},
    gluten_free_=FLAG,
)
BOOKS = fields(q_=TEXT, format_=one_of("paperback"), min_price_=PRICE, max_price_=PRICE, category_=TEXT, author_=TEXT)
DESK = {
    "GET /weather": ("Weather forecast", fields(city=TEXT), {"degrees": 3}),
    "GET /orders": ("Order status", fields(order_id=TEXT, email=TEXT), {"status": "packed"}),
    "GET /rooms": ("Find free rooms", fields(check_in=DAY, check_out=DAY), [{"name": "Attic"}]),
    "GET /events": ("List the concerts on a day", fields(day=DAY), [{"name": "Quartet"}]),
    "POST /reviews": ("Leave a review", fields(rating=WHOLE, comment=TEXT), {}),
}


@shared
async def pizzeria(tmp_path_factory):
    async with shop(tmp_path_factory.mktemp("pizzeria"), {"POST /orders": ("Order a pizza", PIZZA, {})}) as chat:
        yield chat


@shared
async def bookshop(tmp_path_factory):
    operations = {"GET /books": ("Search books", BOOKS, [{"title": "Emma"}])}
    examples = '[apis.shop.operations."GET /books"]\nexamples = ["do you have Pride and Prejudice?", "find Ulysses"]'
    async with shop(tmp_path_factory.mktemp("bookshop"), operations, examples) as chat:
        yield chat


@shared
async def desk(tmp_path_factory):
    examples = '[apis.shop.operations."GET /weather"]\nexamples = ["will it rain in Leeds?", "forecast for Madrid"]'
    async with shop(tmp_path_factory.mktemp("desk"), DESK, examples) as chat:
        yield chat


async def card_after(chat, *texts):
    await (customer := Customer(chat)).say(*texts)
    return await customer.waiting()


async def fetched_for(chat, *texts):
    """The arguments of the last request that the last message led to, or None."""
    await (customer := Customer(chat)).say(*texts[:-1])
    chat.requests.clear()
    await customer.say(texts[-1])
    return chat.requests[-1][1] if chat.requests else None


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("TWO MARGHERITAS", {"pizza": "Margherita", "quantity": 2}),
        ("3x margarita", {"pizza": "Margherita", "quantity": 3}),
        ("a margerita, size l", {"pizza": "Margherita", "size": "L"}),
        ("I'm after a four cheese with olives", {"pizza": "Four Cheese", "extras": ["olives"]}),
        ("spicy chicken, jalapenos and onions", {"pizza": "Spicy Chicken", "extras": ["jalapeños", "red_onion"]}),
        ("a chicken with cheese but no olives or onion", {"pizza": "Chicken", "extras": ["cheese"]}),
        ("a gluten-free margherita", {"pizza": "Margherita", "gluten_free": True}),
        ("margherita, not gluten free", {"pizza": "Margherita", "gluten_free": False}),
        ("can't wait for a margherita at 7", {"pizza": "Margherita"}),
        ("a margherita and a margherita", {"pizza": "Margherita", "quantity": 2}),
    ],
)
async def test_an_order_is_read(pizzeria, text, arguments):
    assert await card_after(pizzeria, text) == [arguments]


async def test_each_thing_keeps_its_own_details(pizzeria):
    assert await card_after(pizzeria, "a chicken with olives and two margheritas") == [
        {"pizza": "Chicken", "extras": ["olives"]},
        {"pizza": "Margherita", "quantity": 2},
    ]
    assert sorted(await card_after(pizzeria, "two margheritas, one of them with olives"), key=len) == [
        {"pizza": "Margherita", "quantity": 1},
        {"pizza": "Margherita", "quantity": 1, "extras": ["olives"]},
    ]


@pytest.mark.parametrize(
    ("words", "number"),
    [("twenty-one", 21), ("half a dozen", 6), ("two dozen", 24), ("1,200", 1200), ("three hundred and five", 305)],
)
async def test_a_number_is_read_whole(pizzeria, words, number):
    assert await card_after(pizzeria, f"{words} margheritas") == [{"pizza": "Margherita", "quantity": number}]


@pytest.mark.parametrize("words", ["0", "-3", "2.5", "one and a half"])
async def test_a_number_that_is_no_quantity_is_asked_for_again(pizzeria, words):
    ann = Customer(pizzeria)
    assert not (await ann.say(f"{words} margheritas")).card
    await ann.say("two")
    assert await ann.waiting() == [{"pizza": "Margherita", "quantity": 2}]


@pytest.mark.parametrize(
    ("answer", "pizza"),
    [("the second one", "Four Cheese"), ("last", "Chicken"), ("3.", "Spicy Chicken"), ("number one", "Margherita")],
)
async def test_an_option_is_picked_by_its_position(pizzeria, answer, pizza):
    assert await card_after(pizzeria, "I'd like to order a pizza", answer) == [{"pizza": pizza}]


@pytest.mark.parametrize("answer", ["9", "2 kites"])
async def test_what_is_no_position_picks_nothing(pizzeria, answer):
    assert await card_after(pizzeria, "I'd like to order a pizza", answer) == []


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("do you have Lord of the Flies?", {"q": "Lord of the Flies"}),
        ('find "the thing"', {"q": "the thing"}),
        ("any paperbacks between $5 and $12.50?", {"format": "paperback", "min_price": "5", "max_price": "12.5"}),
        ("anything in the travel category by Jan Morris", {"category": "travel", "author": "Jan Morris"}),
        ("what have you got?", {}),
        ("any books without vampires?", {}),
        ("is the atlas a paperback?", {}),
    ],
)
async def test_filters_are_read_only_where_they_are_meant(bookshop, text, arguments):
    assert await fetched_for(bookshop, text) == arguments


@pytest.mark.parametrize(
    ("texts", "arguments"),
    [
        (["leave a 4 star review: good, but slow"], {"rating": 4, "comment": "good, but slow"}),
        (["five stars, the best of 3 shops"], {"rating": 5, "comment": "the best of 3 shops"}),
        (['rate it 2 and say "cold"'], {"rating": 2, "comment": "cold"}),
        (
            ["I'd like to leave a review, please", "4", "Fine weather, thanks!"],
            {"rating": 4, "comment": "Fine weather, thanks!"},
        ),
    ],
)
async def test_free_text_is_kept_as_typed(desk, texts, arguments):
    assert await card_after(desk, *texts) == [arguments]


async def test_free_text_may_be_longer_than_the_rest_of_a_message(desk):
    comment = "It was very good. " * 100 + "Truly."
    assert await card_after(desk, f"leave a 5 star review: {comment}") == [{"rating": 5, "comment": comment}]


@pytest.mark.parametrize(
    ("texts", "place"),
    [
        (["is it raining in New York today?"], "New York"),
        (["forecast for paris, france in celsius"], "paris, france"),
        (["what's the Oslo weather like"], "Oslo"),
        (["is it raining in Rome?", "what about Oslo?"], "Oslo"),
        (["is it raining in Rome?", "and in Bergen?"], "Bergen"),
        (["is it hot today?", "Bergen"], "Bergen"),
        (["remember that I live in Oslo", "what's the weather?"], "Oslo"),
    ],
)
async def test_a_place_is_read(desk, texts, place):
    assert await fetched_for(desk, *texts) == {"city": place}


@pytest.mark.parametrize("text", ["is it hot today?", "what's the weather like in my area", "the forecast for Monday"])
async def test_what_is_no_place_is_not_taken_for_one(desk, text):
    assert await fetched_for(desk, text) is None


@pytest.mark.parametrize(
    ("texts", "order"),
    [
        (["a1@b2.co, order no. AB-12."], "AB-12"),
        (["is order number 55 ready", "a1@b2.co"], "55"),
        (["status of order #12 for a1@b2.co"], "12"),
        (["where is my order? I ordered 2 kites", "77", "a1@b2.co"], "77"),
    ],
)
async def test_ids_emails_and_counts_are_told_apart(desk, texts, order):
    assert await fetched_for(desk, *texts) == {"order_id": order, "email": "a1@b2.co"}


@pytest.mark.parametrize("word", ["id", "uuid", "slug", "number"])
async def test_any_word_for_an_id_is_one_in_an_argument_and_in_a_message(tmp_path, word):
    claim = fields(**{f"parcel_{word}": TEXT}, email=TEXT)
    async with shop(tmp_path, {"POST /claims": ("Report a lost parcel", claim, {})}) as chat:
        assert "Which parcel? Tell me its number or ID." in (await Customer(chat).say("report a lost parcel")).text
        assert await card_after(chat, f"report a lost parcel for a1@b2.co, I sent 2 and this has {word} 77") == [
            {f"parcel_{word}": "77", "email": "a1@b2.co"}
        ]


async def test_an_argument_that_is_only_called_slug_is_filled_by_that_word(tmp_path):
    claim = fields(slug_=TEXT, email=TEXT)
    async with shop(tmp_path, {"POST /claims": ("Report a lost parcel", claim, {})}) as chat:
        assert await card_after(chat, "report a lost parcel for a1@b2.co, slug 77") == [
            {"slug": "77", "email": "a1@b2.co"}
        ]


@pytest.mark.parametrize(("words", "days"), [("today", 0), ("tomorrow", 1), ("in two weeks", 14)])
async def test_a_day_is_counted_from_today(desk, words, days):
    assert await fetched_for(desk, f"which concerts are on {words}?") == {"day": str(date.today() + timedelta(days))}


@pytest.mark.parametrize(
    ("words", "form", "written"),
    [("Wednesday", "%A", "Wednesday"), ("the 12th of March", "%d %m", "12 03"), ("Jan 1", "%d %m", "01 01")],
)
async def test_a_day_with_no_year_is_the_next_such_day(desk, words, form, written):
    day = date.fromisoformat((await fetched_for(desk, f"which concerts are on {words}?"))["day"])
    assert day.strftime(form) == written
    assert 0 <= (day - date.today()).days <= (7 if form == "%A" else 366)


@pytest.mark.parametrize("words", ["30 February", "3/4"])
async def test_a_date_that_is_impossible_or_unclear_is_asked_for(desk, words):
    assert await fetched_for(desk, f"which concerts are on {words}?") is None
    assert await fetched_for(desk, f"which concerts are on {words}?", "2031-12-01") == {"day": "2031-12-01"}


@pytest.mark.parametrize(
    ("words", "first", "last"),
    [
        ("from 3 to 8 May", "-05-03", "-05-08"),
        ("from 3 May to 8 May 2031", "2031-05-03", "2031-05-08"),
        ("3-8 May 2031", "2031-05-03", "2031-05-08"),
        ("from May 3 until May 8", "-05-03", "-05-08"),
        ("between 28 December 2031 and 2 January 2032", "2031-12-28", "2032-01-02"),
    ],
)
async def test_a_range_keeps_both_its_ends(desk, words, first, last):
    stay = await fetched_for(desk, f"any free rooms {words}?")
    assert stay["check_in"].endswith(first)
    assert stay["check_out"].endswith(last)
    assert date.fromisoformat(stay["check_out"]) - date.fromisoformat(stay["check_in"]) == timedelta(5)
