"""Plain APIs as forms: whole conversations with no model, through the real router."""

import json
from difflib import get_close_matches

import pytest
from aiohttp import web

from tests.bot.dialogue.customer import Customer, choices_in, in_one_loop, is_receipt, shared
from tests.bot.dialogue.shops import CAFE, DRINKS, OUTFITTER, TEXT, WHOLE, fields, shop

pytestmark = in_one_loop


@shared
async def outfitter(tmp_path_factory):
    async with shop(tmp_path_factory.mktemp("outfitter"), OUTFITTER) as chat:
        yield chat


@pytest.fixture
def ann(outfitter):
    outfitter.requests.clear()
    return Customer(outfitter)


def sent(chat, label):
    return [arguments for each, arguments in chat.requests if each == label]


async def test_a_search_that_finds_nothing_is_widened(ann, outfitter):
    assert "Red Mug" in (await ann.say("do you have mugs?")).text
    assert sent(outfitter, "GET /products") == [{"q": "mugs"}, {"q": "mug"}]
    text = (await ann.say("anything in wool?")).text
    assert text.index("Trail Hoodie") < text.index("Blue Mug")


async def test_filters_are_shown_with_the_answer(ann, outfitter):
    reply = await ann.say("show me clothing under $50")
    assert sent(outfitter, "GET /products")[-1] == {"max_price": "50", "department": "clothing"}
    assert all(word in reply.text.splitlines()[0] for word in ("50", "clothing"))


@pytest.mark.parametrize(
    ("text", "flag"), [("show me waterproof products", "true"), ("products that are not waterproof", "false")]
)
async def test_a_flag_is_a_filter(ann, outfitter, text, flag):
    await ann.say(text)
    assert sent(outfitter, "GET /products")[-1] == {"waterproof": flag}


async def test_a_name_that_fits_two_things_is_asked_about_and_becomes_an_id(ann):
    assert choices_in(await ann.say("I'd like to order a mug for a@b.co")) == ["Blue Mug", "Red Mug"]
    await ann.say("blue")
    assert await ann.waiting() == [{"items": [{"product_id": 7, "quantity": 1}], "email": "a@b.co"}]


async def test_an_unknown_name_is_not_taken_for_a_similar_one(ann):
    assert "denim" in (await ann.say("tell me about the denim jacket")).text
    assert not (await ann.say("order a denim jacket for a@b.co")).card or "denim" in ann.reply.text


async def test_an_id_is_read_and_what_about_reads_another(ann, outfitter):
    await ann.say("details of product 9", "track parcel AB-1234", "what about CD-99?")
    assert sent(outfitter, "GET /products/{id}") == [{"id": "9"}]
    assert sent(outfitter, "GET /parcels/{reference}") == [{"reference": "AB-1234"}, {"reference": "CD-99"}]


async def test_a_list_that_is_not_public_is_not_consulted(tmp_path):
    async with shop(tmp_path, OUTFITTER, closed=["GET /products"]) as chat:
        reply = await Customer(chat).say("I'd like to order a mug")
    assert "Blue Mug" not in reply.markdown
    assert chat.requests == []


async def test_an_order_is_a_list_of_items(ann, outfitter):
    assert "email" in (await ann.say("2 blue mugs and a hoodie")).text
    assert "Trail Hoodie" in (await ann.say("it's ann@example.com")).markdown
    assert sent(outfitter, "POST /orders") == []
    assert is_receipt(await ann.say("yes"))
    items = [{"product_id": 7, "quantity": 2}, {"product_id": 9, "quantity": 1}]
    assert sent(outfitter, "POST /orders") == [{"items": items, "email": "ann@example.com"}]


async def test_a_booking_is_gathered_piece_by_piece(ann):
    await ann.say("book a table for twelve on 5 March 2031")
    assert "time" in (await ann.say("at 7")).text
    assert "1 to 8" in (await ann.say("7.30pm")).text
    await ann.say("six", "Bo")
    assert await ann.waiting() == [{"date": "2031-03-05", "time": "19:30", "guests": 6, "name": "Bo"}]


async def test_a_booking_is_changed_and_survives_a_side_question(ann, outfitter):
    await ann.say(
        "book a table for 4 people on 2031-03-05 at 7.30pm", "Bo", "make it 9 March 2031", "make it six people"
    )
    assert "Blue Mug" in (await ann.say("what mugs do you have?")).text
    await ann.say("yes")
    assert sent(outfitter, "POST /bookings") == [{"date": "2031-03-09", "time": "19:30", "guests": 6, "name": "Bo"}]


@pytest.mark.parametrize("street", ["12 High Street", "Mill Lane", "4 Leeds Road"])
async def test_a_required_object_is_asked_for_field_by_field(ann, street):
    await ann.say("send a gift", "m", "no", street, "Leeds")
    assert await ann.waiting() == [{"size": "M", "wrapped": False, "address": {"street": street, "city": "Leeds"}}]


@pytest.mark.parametrize("text", ["trains to York from Leeds", "trains from Leeds to York"])
async def test_from_and_to_are_not_mixed_up(ann, outfitter, text):
    await ann.say(text)
    assert sent(outfitter, "GET /trains") == [{"origin": "Leeds", "destination": "York"}]


async def test_arguments_that_rules_cannot_gather_are_admitted(ann):
    reply = await ann.say("upload my design")
    assert "Sorry" in reply.text
    assert not reply.card


@pytest.mark.parametrize("piece", ["a ", "1 ", "' ", "with x, ", "two mugs and ", "\x00", "é@", "in ", "9"])
async def test_the_longest_message_is_answered(outfitter, piece):
    for start in ("find products ", "place an order for ", "book a table "):
        assert (await Customer(outfitter).say((start + piece * 16_000)[:15_000])).markdown


async def test_an_owner_checks_question_is_answered(tmp_path):
    orders = {"GET /orders/{id}": ("Order status", fields(id=WHOLE), {"status": "packed", "email": "a@b.co"})}
    owner = (
        '[apis.shop.operations."GET /orders/{id}"]\nowner = { field = "email", equals = "{user.email}", ask = "email" }'
    )
    async with shop(tmp_path, orders, owner) as chat:
        ann, eve = Customer(chat), Customer(chat)
        assert "email" in (await ann.say("where is order 5?")).text
        assert "packed" in (await ann.say("a@b.co")).text
        assert "packed" not in (await eve.say("where is order 5?", "eve@b.co")).text


async def test_an_order_goes_on_when_the_list_is_down(tmp_path):
    down = {
        "GET /menu": ("Menu", {}, lambda _: web.Response(status=404)),
        "POST /orders": ("Order", fields(dish=TEXT), {}),
    }
    async with shop(tmp_path, down) as chat:
        ann = Customer(chat)
        assert "dish" in (await ann.say("I want to order soup")).text
        await ann.say("soup")
        assert await ann.waiting() == [{"dish": "soup"}]


async def test_a_number_in_a_name_is_no_id(tmp_path):
    books = [{"isbn": "111", "title": "Catch 22"}, {"isbn": "22", "title": "Emma"}]
    operations = {
        "GET /books": ("Books", {}, books),
        "GET /books/{isbn}": ("A book", fields(isbn=TEXT), books[0]),
        "POST /orders": ("Order", fields(isbn=TEXT), {}),
    }
    async with shop(tmp_path, operations) as chat:
        ann, bob = Customer(chat), Customer(chat)
        assert "Catch 22" in (await ann.say("tell me about Catch 22")).text
        assert {"isbn": "22"} not in sent(chat, "GET /books/{isbn}")
        await ann.say("I want to order Catch 22")
        assert await ann.waiting() == [{"isbn": "111"}]

        # The body has no quantity: either there are two orders, or the reply says what became of the number.
        reply = await bob.say("I want two Emmas")
        calls = await bob.waiting()
        assert calls == [{"isbn": "22"}] * 2 or (calls == [{"isbn": "22"}] and "two" in reply.text)


async def test_a_thing_beyond_the_first_page_is_searched_for(tmp_path):
    def products(query):
        if not query:
            return [{"id": 1, "name": "Mug"}]
        return [{"id": 30, "name": "Tea Towel"}] if query["q"] == "towel" else []

    operations = OUTFITTER | {"GET /products": ("List products", fields(q_=TEXT), products)}
    async with shop(tmp_path, operations) as chat:
        ann = Customer(chat)
        await ann.say("I'd like to order two towels for a@b.co")
        assert await ann.waiting() == [{"items": [{"product_id": 30, "quantity": 2}], "email": "a@b.co"}]


async def test_names_come_from_several_lists_and_a_card_takes_changes(tmp_path):
    async with shop(tmp_path, CAFE) as chat:
        reply = await (ann := Customer(chat)).say("a large oat latte with vanilla to go")
        assert "large" in reply.text
        await ann.say("make it two", "decaf please", "yes")
    latte = {"drink": "Latte", "quantity": 2, "milk": "oat", "syrup": "Vanilla", "decaf": True, "to_go": True}
    assert sent(chat, "POST /orders") == [latte]


def resembles(drink, text):
    return any(get_close_matches(word, text.lower().split(), cutoff=0.7) for word in drink.lower().split())


async def test_peoples_coffee_orders_name_only_drinks_that_they_said(tmp_path, data):
    rows = map(json.loads, (data / "messages/coffee-orders.jsonl").read_text(encoding="utf-8").splitlines())
    texts = [row["text"] for row in rows if row["scenario"].startswith("order a coffee drink")][:50]
    cards = 0
    async with shop(tmp_path, CAFE) as chat:
        for text in texts:
            await (customer := Customer(chat)).say(text)
            drinks = [each["drink"] for each in await customer.waiting()]
            assert all(drink in DRINKS and resembles(drink, text) for drink in drinks), text
            cards += bool(drinks)
    assert cards >= 40


@pytest.mark.parametrize("text", ["sorry, I meant CD-99", "no wait, it's CD-99"])
async def test_a_read_is_corrected(ann, outfitter, text):
    await ann.say("track parcel AB-1234", text)
    assert sent(outfitter, "GET /parcels/{reference}")[-1] == {"reference": "CD-99"}


async def test_what_was_just_priced_joins_the_card_that_waits(ann):
    await ann.say("2 blue mugs for a@b.co", "how much is the trail hoodie?", "ok, add that too")
    (order,) = await ann.waiting()
    assert order["items"] == [{"product_id": 7, "quantity": 2}, {"product_id": 9, "quantity": 1}]
