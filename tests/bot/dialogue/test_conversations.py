"""How customers really talk: confirmations, side questions, corrections, exclusions and complaints."""

from decimal import Decimal
from itertools import product

import pytest

from tests.bot.dialogue.customer import (
    ICE_CREAM,
    Customer,
    choices_in,
    in_one_loop,
    indexed,
    is_receipt,
    lines_in,
    shared,
    titles_in,
)
from tests.bot.dialogue.shops import TEXT, WHOLE, fields, one_of, shop
from tests.chat import chatting
from tests.fakes.model import scripted_model
from tests.fakes.shops import Item, Stock, medusa, read_catalogue, woocommerce

pytestmark = in_one_loop

STAFF = '[discord]\nstaff_channel = "1"'
TWO_VANILLA = [(2, "Vanilla")]
FLAVOURS = {"Vanilla", "Chocolate", "Strawberry", "Pistachio", "Mint Chip", "Salted Caramel", "Mango Sorbet"}


@shared
async def demo_with_model(tmp_path_factory):
    async with (
        scripted_model(lambda request: "The model's words.") as model,
        indexed(tmp_path_factory.mktemp("model"), ICE_CREAM + model.config) as chat,
    ):
        yield chat


@pytest.fixture
def ann(demo):
    return Customer(demo)


@pytest.fixture(params=["no model", "model"])
def anyone(request, demo, demo_with_model):
    return Customer(demo_with_model if request.param == "model" else demo)


@pytest.mark.parametrize(
    "answer",
    ["yes thank you", "yup", "sounds good", "sí", "👍", "👍🏽", "Perfect, thanks!", "oui merci", "ja bitte", "sim"],
)
async def test_any_plain_yes_confirms(anyone, answer):
    reply = await anyone.say("two scoops of vanilla", answer)
    assert is_receipt(reply)
    assert reply.model_calls == 0
    assert "2" in reply.told and "Vanilla" in reply.told


@pytest.mark.parametrize("answer", ["no thanks", "mejor no", "non merci", "nein danke", "não", "ok, cancel that"])
async def test_any_plain_no_orders_nothing(ann, answer):
    assert not (await ann.say("two scoops of vanilla", answer)).card
    assert await ann.last_order() == []


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("how much is that?", "$6.00"),
        ("what's the total?", "$6.00"),
        ("when do you close?", "21:00"),
        ("how much is the pistachio?", "$4.00"),
        ("does it have eggs in it?", "eggs"),
        ("any special offers?", "Triple Treat"),
        ("do you have strawberry?", "Strawberry"),
    ],
)
async def test_a_side_question_is_answered_and_the_card_comes_back(ann, question, fact):
    reply = await ann.say("two scoops of vanilla", question)
    assert fact in reply.markdown
    assert reply.card
    await ann.say("yes")
    assert await ann.last_order() == TWO_VANILLA


async def test_the_card_comes_back_after_the_models_answer(demo_with_model):
    ann = Customer(demo_with_model)
    reply = await ann.say("two scoops of vanilla", "tell me a joke")
    assert "The model's words." in reply.text
    assert lines_in(reply) == TWO_VANILLA
    assert is_receipt(await ann.say("yes"))


@pytest.mark.parametrize("question", ["when do you close?", "how much is the pistachio?", "any special offers?"])
async def test_a_question_of_the_bots_comes_back_after_a_side_question(ann, question):
    reply = await ann.say("two scoops of vanilla in a cone", question)
    assert choices_in(reply) == ["Sugar Cone", "Waffle Cone"]
    assert lines_in(await ann.say("waffle")) == [(2, "Vanilla", "Waffle Cone")]


@pytest.mark.parametrize(
    ("change", "lines"),
    [
        ("add one more", [(3, "Chocolate")]),
        ("add one more scoop", [(3, "Chocolate")]),
        ("another two please", [(4, "Chocolate")]),
        ("one less", [(1, "Chocolate")]),
        ("can you make it 3?", [(3, "Chocolate")]),
        ("actually just one", [(1, "Chocolate")]),
        ("no, three", [(3, "Chocolate")]),
        ("yes but make it four", [(4, "Chocolate")]),
        ("I meant strawberry", [(2, "Strawberry")]),
        ("vanilla instead", [(2, "Vanilla")]),
        ("not chocolate, vanilla", [(2, "Vanilla")]),
        ("swap the chocolate for sherbet", [(2, "Mango Sorbet")]),
        ("make one of them vanilla", [(1, "Chocolate"), (1, "Vanilla")]),
        ("in a waffle cone please", [(2, "Chocolate", "Waffle Cone")]),
        ("could I get sprinkles on that?", [(2, "Chocolate", "Sprinkles")]),
        ("and a scoop of vanilla", [(2, "Chocolate"), (1, "Vanilla")]),
    ],
)
async def test_a_change_gives_the_changed_card(ann, change, lines):
    reply = await ann.say("two scoops of chocolate", change)
    assert reply.card
    assert lines_in(reply) == lines


@pytest.mark.parametrize(
    "change",
    ["remove the chocolate", "take off the first one", "I don't want the chocolate", "drop the chocolate ones"],
)
async def test_a_removal_takes_only_the_line_that_it_names(ann, change):
    assert lines_in(await ann.say("two scoops of chocolate and two of vanilla", change)) == TWO_VANILLA


async def test_removing_the_only_line_leaves_nothing_to_confirm(ann):
    assert not (await ann.say("two scoops of chocolate", "remove the chocolate")).card
    assert not is_receipt(await ann.say("yes"))


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("two scoops, one vanilla and one chocolate", [(1, "Vanilla"), (1, "Chocolate")]),
        ("three scoops: two strawberry and one mint chip", [(2, "Strawberry"), (1, "Mint Chip")]),
        ("six scoops of vanilla", [(6, "Vanilla")]),
        ("a scoop each of mango and strawberry", [(1, "Mango Sorbet"), (1, "Strawberry")]),
        (
            "a chocolate with hot fudge and 2 strawberry in a sugar cone",
            [(1, "Chocolate", "Hot Fudge"), (2, "Strawberry", "Sugar Cone")],
        ),
    ],
)
async def test_a_whole_order_reaches_the_shop_as_one(ann, text, lines):
    await ann.say(text, "yes")
    assert await ann.last_order() == lines


async def test_what_is_added_and_what_is_left_out_are_not_mixed_up(tmp_path):
    extras = {"type": "array", "items": one_of("Caramel", "Foam")}
    order = fields(drink=one_of("Latte", "Mocha"), without_=extras, options_=extras)
    async with shop(tmp_path, {"POST /orders": ("Order a drink", order, {})}) as chat:
        for text, arguments in [
            ("a latte with caramel", {"options": ["Caramel"]}),
            ("a latte without foam", {"without": ["Foam"]}),
            ("a latte, no foam, extra caramel", {"without": ["Foam"], "options": ["Caramel"]}),
            ("caramel latte, hold the foam", {"without": ["Foam"], "options": ["Caramel"]}),
        ]:
            await (ann := Customer(chat)).say(text)
            assert await ann.waiting() == [{"drink": "Latte"} | arguments], text


@pytest.mark.parametrize("text", ["cancel that", "never mind", "actually, forget it", "cancel this order"])
async def test_cancelling_on_a_card_drops_the_card_and_no_placed_order(ann, text):
    await ann.say("two scoops of vanilla", "yes", "a scoop of chocolate")
    assert not (await ann.say(text)).card
    assert await ann.cart() == []
    assert await ann.last_order() == TWO_VANILLA
    assert "cancelled" not in ann.reply.text


@pytest.mark.parametrize(
    ("text", "excluded"),
    [
        ("anything but chocolate", "Chocolate"),
        ("what do you have other than vanilla?", "Vanilla"),
        ("I don't like strawberry, what else is there?", "Strawberry"),
        ("I'm allergic to nuts, what can I have?", "Pistachio"),
        ("any nut-free flavours?", "Pistachio"),
        ("my son has an egg allergy, what can he eat?", "Vanilla"),
        ("something without milk", "Strawberry"),
    ],
)
async def test_what_is_excluded_is_never_offered_and_nothing_is_called_safe(ann, text, excluded):
    reply = await ann.say(text)
    assert "Mango Sorbet" in titles_in(reply)
    assert excluded not in titles_in(reply)
    assert not reply.card
    assert " is safe" not in reply.text and " are safe" not in reply.text


@pytest.mark.parametrize("text", ["is the pistachio safe for a nut allergy?", "does the pistachio contain nuts?"])
async def test_allergens_are_quoted_from_the_data(ann, text):
    assert "milk, eggs, nuts" in (await ann.say(text)).text


@pytest.mark.parametrize(
    "text",
    [
        "my ice cream melted, I want a refund",
        "the two scoops of vanilla I got were awful, I want my money back",
        "there was a hair in my chocolate",
        "you gave me strawberry instead of vanilla, this is unacceptable",
    ],
)
async def test_a_complaint_orders_nothing_and_leads_to_a_person(ann, text):
    reply = await ann.say(text)
    assert "staff" in reply.text
    assert await ann.cart() == []


async def test_a_complaint_gets_the_returns_answer_where_there_is_one(tmp_path):
    answer = '[[answers]]\nquestions = ["what is your refund policy?"]\ntext = "Bring it back within an hour."'
    async with indexed(tmp_path, ICE_CREAM + answer) as chat:
        assert "within an hour" in (await chat.say("my ice cream melted, I want a refund")).text


@pytest.mark.parametrize("text", ["what ice cream do you have?", "which flavours are there", "show me the menu"])
async def test_a_question_about_the_goods_lists_the_goods(ann, text):
    assert set(titles_in(await ann.say(text))) == FLAVOURS


@pytest.mark.parametrize(
    ("text", "listed", "other"),
    [
        ("which toppings can I get?", "Sprinkles", "Waffle Cone"),
        ("what can I have on top?", "Sprinkles", "Vanilla"),
        ("what cones do you have?", "Waffle Cone", "Sprinkles"),
    ],
)
async def test_a_question_about_extras_lists_that_kind(ann, text, listed, other):
    reply = await ann.say(text)
    assert listed in reply.text
    assert other not in reply.text


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("what flavours do you have and when do you open?", ["Pistachio", "11:00"]),
        ("how much is the pistachio? any special offers?", ["$4.00", "Triple Treat"]),
        ("when do you close, and which toppings are there?", ["21:00", "Sprinkles"]),
        ("two scoops of vanilla please. Are you open on Sunday?", ["$6.00", "every day"]),
    ],
)
async def test_two_requests_in_one_message_are_both_answered(ann, text, facts):
    reply = await ann.say(text)
    assert [fact for fact in facts if fact not in reply.markdown] == []


@pytest.mark.parametrize("words", ["three hundred and five", "one and a half", "2.5", "two or three"])
async def test_a_number_is_never_read_in_part(ann, words):
    assert not (await ann.say(f"{words} scoops of vanilla")).card


async def test_a_number_in_words_is_its_value(ann):
    assert lines_in(await ann.say("half a dozen scoops of salted caramel")) == [(6, "Salted Caramel")]


async def test_a_number_that_was_refused_can_be_corrected(ann):
    assert not (await ann.say("ten scoops of vanilla")).card
    assert lines_in(await ann.say("make it six")) == [(6, "Vanilla")]


MATERIALS = "Teak Oak Walnut Pine Birch Maple Wool Jute Linen Cotton Silk Velvet Brass Copper Steel Glass Marble Slate"
MATERIALS += " Bamboo Rattan Leather Cork Clay Granite Cedar"
THINGS = "Rug Lamp Stool Table Chair Shelf Bowl Vase Tray Mirror Bench Desk Basket Clock Frame Cushion Throw Planter"
THINGS += " Screen Cabinet"
FURNITURE = [
    {"id": number, "name": f"{material} {thing}", "price": 10 + number}
    for number, (thing, material) in enumerate(product(THINGS.split()[::-1], MATERIALS.split()), 1)
]
ASKED_ABOUT = [each for each in FURNITURE if each["name"] == "Teak Rug"] + FURNITURE[3::71]


async def test_the_thing_just_priced_is_the_one_taken_among_500_in_a_store(tmp_path):
    catalogue = [
        Item(each["name"], "Home", "", (Stock(f"SKU-{each['id']}", {}, Decimal(each["price"]), 9),))
        for each in FURNITURE
    ]
    async with woocommerce.running(catalogue) as store, indexed(tmp_path, store.config) as chat:
        for thing in ASKED_ABOUT:
            ann = Customer(chat)
            assert f"${thing['price']}.00" in (await ann.say(f"how much is the {thing['name'].lower()}?")).text
            assert lines_in(await ann.say("I'll take two")) == [(2, thing["name"])]


@pytest.mark.parametrize("page", [20, 500])
async def test_the_thing_just_priced_is_the_one_taken_among_500_in_a_plain_api(tmp_path, page):
    def products(query):
        return [each for each in FURNITURE if query.get("q", "").lower() in each["name"].lower()][:page]

    operations = {
        "GET /products": ("List products", fields(q_=TEXT), products),
        "POST /orders": ("Place an order", fields(product_id=WHOLE, quantity=WHOLE), {}),
    }
    async with shop(tmp_path, operations) as chat:
        for thing in ASKED_ABOUT:
            ann = Customer(chat)
            assert str(thing["price"]) in (await ann.say(f"how much is the {thing['name'].lower()}?")).text
            await ann.say("I'll take two")
            assert await ann.waiting() == [{"product_id": thing["id"], "quantity": 2}], thing


async def test_on_medusa_a_question_about_an_order_asks_for_its_number(tmp_path):
    async with medusa.running(read_catalogue()) as store, indexed(tmp_path, store.config) as chat:
        for text in ("where is my order?", "has my parcel shipped yet", "my apron still hasn't arrived"):
            reply = await Customer(chat).say(text)
            assert "number" in reply.text, text
            assert not choices_in(reply) and not titles_in(reply)


@pytest.mark.parametrize("text", ["can you delete my data?", "please erase everything you know about me"])
async def test_asking_to_be_forgotten_is_the_command_with_its_confirmation(anyone, text):
    assert "Erase" in (await anyone.say("two scoops of vanilla", text)).card
    assert (await anyone.say("yes")).erase
    assert await anyone.cart() == []


async def test_asking_for_a_person_is_the_command_with_its_confirmation(tmp_path):
    async with indexed(tmp_path, ICE_CREAM + STAFF) as chat:
        card = (await Customer(chat).say("human")).card
        assert card
        for text in ("I'd like a real person", "can I talk to someone from your staff?", "get me a human being"):
            assert (await Customer(chat).say(text)).card.splitlines()[0] == card.splitlines()[0], text


async def test_what_is_not_understood_gets_the_abilities_and_a_person_but_no_set_up_advice(tmp_path):
    async with indexed(tmp_path, ICE_CREAM + STAFF) as chat:
        for text in ("write me a poem", "flurb the wug", "what is the capital of Peru?"):
            reply = await Customer(chat).say(text)
            assert "Track an order" in reply.text and "`human`" in reply.text, text
            assert "OPENAI_API_KEY" not in reply.text and "config.toml" not in reply.text
        assert "`human`" not in (await Customer(chat).say("hi")).text
        assert "OPENAI_API_KEY" in (await Customer(chat, operator=True).say("write me a poem")).text


async def test_knowledge_is_quoted_with_its_source(tmp_path):
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes/parking.md").write_text("# Parking\n\nCustomers can park free behind the shop.")
    async with chatting(tmp_path, ICE_CREAM + '[knowledge]\nfolder = "notes"') as chat:
        reply = await chat.say("where can I park?")
    assert "> Customers can park free behind the shop." in reply.text
    assert [source.label for source in reply.sources] == ["parking.md"]


@pytest.mark.parametrize("text", ["cancel my last order", "please cancel my most recent order"])
async def test_the_last_order_is_cancelled_with_no_question(ann, text):
    await ann.say("a scoop of chocolate", "yes", "two scoops of vanilla", "yes")
    assert "don't see" not in (await ann.say(text)).text
    assert "cancelled" in (await ann.say("yes")).told
    assert "Vanilla" in ann.reply.told


async def test_an_order_that_is_cancelled_already_is_not_offered_and_its_refusal_is_plain(ann):
    await ann.say("a scoop of chocolate", "yes", "cancel my order")
    (arguments,) = await ann.waiting()
    assert not (await ann.say("yes", "cancel my order")).card
    await ann.say(f"cancel order {arguments['order_id']}")
    told = (await ann.say("yes") if ann.reply.card else ann.reply).told
    assert "cancelled" in told
    assert "409" not in told and "Conflict" not in told


@pytest.mark.parametrize("text", ["where is my order?", "show my orders", "cancel my last order"])
async def test_a_customer_with_no_orders_is_told_so(ann, text):
    reply = await ann.say(text)
    assert "no order" in reply.text or "any orders" in reply.text
    assert not reply.card
