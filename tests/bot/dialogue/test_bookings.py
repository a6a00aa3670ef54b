"""A booking on a plain API, and its corrections in a customer's own words."""

import pytest

from tests.bot.dialogue.customer import Customer, in_one_loop, shared
from tests.bot.dialogue.shops import TEXT, WHOLE, fields, one_of, shop

pytestmark = in_one_loop

DAY = TEXT | {"format": "date"}
ROOM = fields(check_in=DAY, check_out=DAY, room=one_of("Single", "Double", "Twin"), guests=WHOLE, name=TEXT)
TABLE = fields(date=DAY, time=TEXT, party_size=WHOLE, name=TEXT)
VISIT = fields(starts_at=TEXT | {"format": "date-time"}, name=TEXT, phone=TEXT)
FACTS = '[persona]\nfacts = ["Parking is free.", "Breakfast is served from 7:00 to 10:00."]'

BOOK_A_ROOM = "book a double from 3 to 6 June 2031 for 2, under Ana Lopez"
STAY = {"check_in": "2031-06-03", "check_out": "2031-06-06", "room": "Double", "guests": 2, "name": "Ana Lopez"}
BOOK_A_TABLE = "book a table for 4 on 6 June 2031 at 7pm, name Smith"
MEAL = {"date": "2031-06-06", "time": "19:00", "party_size": 4, "name": "Smith"}


@shared
async def hotel(tmp_path_factory):
    async with shop(tmp_path_factory.mktemp("hotel"), {"POST /bookings": ("Book a room", ROOM, {})}, FACTS) as chat:
        yield chat


@shared
async def bistro(tmp_path_factory):
    async with shop(tmp_path_factory.mktemp("bistro"), {"POST /tables": ("Book a table", TABLE, {})}, FACTS) as chat:
        yield chat


async def card_after(chat, *texts):
    await (customer := Customer(chat)).say(*texts)
    return await customer.waiting()


@pytest.mark.parametrize(
    ("words", "changes"),
    [
        ("from 1 to 31 July 2031 for 2", {"check_in": "2031-07-01", "check_out": "2031-07-31"}),
        ("30 Dec 2031 to 2 Jan for 2", {"check_in": "2031-12-30", "check_out": "2032-01-02"}),
        ("for three nights from 3 June 2031, for me and my wife", {}),
        ("check in June 3 2031, check out June 6, 2 guests", {}),
        ("3-6 june 2031, 1 kid and 2 adults", {"guests": 3}),
    ],
)
async def test_a_stay_is_read(hotel, words, changes):
    assert await card_after(hotel, f"We'd like to book a double {words}, name Ana Lopez") == [STAY | changes]


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("make it til the 8th", {"check_out": "2031-06-08"}),
        ("arriving on the 2nd rather than the 3rd", {"check_in": "2031-06-02"}),
        ("move the check-out from the 6th to the 7th", {"check_out": "2031-06-07"}),
        ("we arrive on 10 June", {"check_in": "2031-06-10", "check_out": "2031-06-13"}),
        ("my mistake, 13 to 15", {"check_in": "2031-06-13", "check_out": "2031-06-15"}),
        ("not june, july", {"check_in": "2031-07-03", "check_out": "2031-07-06"}),
        ("can we stay one more night", {"check_out": "2031-06-07"}),
        ("can we come a day earlier", {"check_in": "2031-06-02"}),
        ("make it a week", {"check_out": "2031-06-10"}),
        ("twin instead of double, and 3 people", {"room": "Twin", "guests": 3}),
        ("There will be three of us.", {"guests": 3}),
        ("my son is coming too", {"guests": 3}),
        ("just me", {"guests": 1}),
        ("it's Lopes", {"name": "Ana Lopes"}),
        ("put it under Costa", {"name": "Costa"}),
        ("is breakfast at 7?", {}),
        ("is there parking for 2 cars?", {}),
        ("book a room", {}),
    ],
)
async def test_a_stay_is_corrected(hotel, text, changes):
    assert await card_after(hotel, BOOK_A_ROOM, text) == [STAY | changes]


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("could we do 8:30", {"time": "20:30"}),
        ("quarter to nine", {"time": "20:45"}),
        ("is 9pm possible?", {"time": "21:00"}),
        ("8pm, not 7pm", {"time": "20:00"}),
        ("half an hour later", {"time": "19:30"}),
        ("change the time to 8", {"time": "20:00"}),
        ("saturday not friday", {"date": "2031-06-07"}),
        ("make it 6", {"party_size": 6}),
        ("6 people, not 4", {"party_size": 6}),
        ("one more person is coming", {"party_size": 5}),
        ("one dropped out, so 3", {"party_size": 3}),
        ("sorry its Smyth with a y", {"name": "Smyth"}),
    ],
)
async def test_a_table_is_corrected(bistro, text, changes):
    assert await card_after(bistro, BOOK_A_TABLE, text) == [MEAL | changes]


@pytest.mark.parametrize(
    ("text", "answer", "changes"),
    [("can I change the time?", "8", {"time": "20:00"}), ("the name is wrong", "Will Price", {"name": "Will Price"})],
)
async def test_a_change_that_gives_no_value_is_asked_about(bistro, text, answer, changes):
    assert await card_after(bistro, BOOK_A_TABLE, text) == []
    assert await card_after(bistro, BOOK_A_TABLE, text, answer) == [MEAL | changes]


@pytest.mark.parametrize("words", ["at 7", "at 7:30"])
async def test_a_time_that_could_be_morning_or_evening_is_asked_for(bistro, words):
    assert await card_after(bistro, BOOK_A_TABLE.replace("at 7pm", words)) == []


async def test_a_stay_cannot_end_before_it_begins(hotel):
    reply = await Customer(hotel).say(BOOK_A_ROOM, "we leave on 1 June")
    assert "before the check in" in reply.text
    assert not reply.card


async def test_a_moment_is_gathered_as_a_day_and_a_time(tmp_path):
    async with shop(tmp_path, {"POST /appointments": ("Book an appointment", VISIT, {})}) as chat:
        texts = ("book an appointment on 6 June 2031, my number is 555-0100", "at 10am", "Jo", "an hour later")
        (visit,) = await card_after(chat, *texts)
    assert visit.pop("starts_at").startswith("2031-06-06T11:00:00")
    assert visit == {"name": "Jo", "phone": "555-0100"}
