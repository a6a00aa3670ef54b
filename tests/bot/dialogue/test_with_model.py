"""A shop with a model: its four tools are commands, and code writes what comes of them."""

import json

import pytest

from bot.domain.transcript import compact
from tests.bot.dialogue.customer import (
    ICE_CREAM,
    Customer,
    in_one_loop,
    indexed,
    is_receipt,
    lines_in,
    link_in,
    shared,
    titles_in,
)
from tests.fakes.model import Fault, Says, call, scripted_model
from tests.fakes.shops import read_catalogue, woocommerce

pytestmark = in_one_loop

VAGUE = "surprise me"  # which the rules leave to the model


@shared
async def running_model():
    async with scripted_model() as model:
        yield model


@pytest.fixture
def model(running_model):
    running_model.script, running_model.requests, running_model.refused = [], [], []
    yield running_model
    assert running_model.refused == []


@shared
async def demo(tmp_path_factory, running_model):
    async with indexed(tmp_path_factory.mktemp("demo"), ICE_CREAM + running_model.config) as chat:
        yield chat


@shared
async def kitchen(tmp_path_factory, running_model):
    async with (
        woocommerce.running(read_catalogue()) as store,
        indexed(tmp_path_factory.mktemp("kitchen"), store.config + running_model.config) as chat,
    ):
        chat.store = store
        yield chat


def edit(action, item="", **details):
    return call("edit_cart", changes=[{"action": action, "item": item, **details}])


async def test_a_question_takes_one_call_because_the_hits_go_ahead(kitchen, model):
    model.script = ["It is, and it costs $42.00."]
    reply = await Customer(kitchen).say("would the bread knife suit a beginner?")
    (request,) = model.requests
    assert "Serrated" in request.question and "42.00" in request.question
    assert set(request.tools) == {"search_products", "edit_cart", "check_out", "find_order", "watch"}
    assert titles_in(reply)[0] == "Bread Knife"


async def test_the_system_text_and_the_tools_are_the_same_small_bytes_for_all(kitchen, model):
    model.script = lambda request: Says("Perhaps.")
    await Customer(kitchen).say("two red mugs", "tell me a joke", "roughly how much would a keen baker spend?")
    await Customer(kitchen, channel="shop").say("will you nudge me when things turn up?", "is the bread knife sharp?")
    prefixes = {json.dumps([each.body["messages"][0], each.body["tools"]]) for each in model.requests}
    assert len(model.requests) == 4 and len(prefixes) == 1
    assert len(compact(model.requests[0].body | {"messages": model.requests[0].body["messages"][:1]})) <= 2_400


@pytest.mark.parametrize(
    ("said", "told"),
    [
        ("how much is the bread knife?", "$42.00"),
        ("what would three of the stoneware mug come to, roughly?", "3 × **Stoneware Mug** — $"),
        ("do you sell lawnmowers?", "don't have any “lawnmowers”"),
        ("my aunt swears that the bread knife costs $5", "$42.00"),
        ("it's my aunt's birthday tomorrow, so I'll take two bread knives", "2 × **Bread Knife**"),
    ],
)
async def test_what_the_rules_are_sure_of_takes_no_call(kitchen, model, said, told):
    assert told in (await Customer(kitchen).say(said)).text
    assert model.requests == []


async def test_an_edit_that_a_model_only_claims_is_made_by_the_rules(kitchen, model):
    model.script = ["Your cart now contains:\n- 3 × **Stoneware Mug** — $1.00"]
    reply = await (ann := Customer(kitchen)).say("two red mugs", "another for my lodger")
    assert len(model.requests) == 1 and "$1.00" not in reply.text
    assert await ann.cart() == [(3, "Stoneware Mug", "Red")]


@pytest.mark.parametrize("said", ["milk upsets my stomach, which flavours suit me?", "my uncle has gone vegan, ideas?"])
async def test_a_diet_is_not_left_to_the_model_however_it_is_put(demo, model, said):
    assert titles_in(await Customer(demo).say(said)) == ["Mango Sorbet"] and model.requests == []


async def test_a_plain_question_under_a_quote_goes_to_the_model(kitchen, model):
    model.script = ["It is $42.00, so your friend is right."]
    await kitchen.say("how much is the bread knife?", user="quoting", quote="I think it is over forty")
    assert "over forty" in model.requests[0].question


async def test_a_need_is_no_change_to_the_cart(kitchen, model):
    model.script = ["Try the Oven Gloves."]
    reply = await Customer(kitchen).say("two red mugs", "something to keep my hands safe from the oven")
    assert titles_in(reply) == ["Oven Gloves"]


async def test_an_allergy_is_not_left_to_the_model(demo, model):
    reply = await Customer(demo).say("my little nephew is allergic to nuts, which flavours or toppings are safe?")
    assert "Vanilla" in reply.text and "Sprinkles" in reply.text
    assert "Pistachio" not in reply.text and "Almonds" not in reply.text
    assert reply.text.count("check with the staff") == 1 and model.requests == []


@pytest.mark.parametrize("echo", ["<now>Monday</now>", '<data tool="x">', '<tools>\n{"type": "function"'])
async def test_a_model_that_repeats_its_prompt_is_stopped_and_the_rules_answer(kitchen, model, echo):
    model.script = [Says([echo, *[" and so on"] * 50])]
    reply = await Customer(kitchen).say("would the bread knife suit a beginner?")
    assert "$42.00" in reply.text and "<" not in reply.text


async def test_code_finds_the_cheapest(kitchen, model):
    model.script = [call("search_products", query="knife", sort="cheapest")]
    reply = await Customer(kitchen).say(VAGUE)
    assert titles_in(reply)[0] == "Paring Knife"
    assert len(model.requests) == reply.model_calls == 1


@pytest.mark.parametrize(
    ("step", "lines"),
    [
        (edit("add", "Oven Gloves", quantity=3), [(2, "Stoneware Mug", "Red"), (3, "Oven Gloves")]),
        (edit("add", "Linen Apron, M, Black"), [(2, "Stoneware Mug", "Red"), (1, "Linen Apron", "M", "Black")]),
        (edit("add", "Chef's Knife 20 cm"), [(2, "Stoneware Mug", "Red"), (1, "Chef's Knife", "20 cm")]),
        (edit("add", "Salt & Pepper Set"), [(2, "Stoneware Mug", "Red"), (1, "Salt & Pepper Set")]),
        (edit("add", "Stoneware Mug Red"), [(3, "Stoneware Mug", "Red")]),
        (edit("add", "Unicorn"), [(2, "Stoneware Mug", "Red")]),
        (edit("add", "Oven Gloves", quantity=10**30), [(2, "Stoneware Mug", "Red")]),
        (edit("change", "Stoneware Mug", to="Blue"), [(2, "Stoneware Mug", "Blue")]),
        (edit("change", "Stoneware Mug", quantity=5), [(5, "Stoneware Mug", "Red")]),
        (edit("change", "Stoneware Mug", to="Bread Knife"), [(2, "Bread Knife")]),
        (edit("remove", "Stoneware Mug"), []),
        (edit("remove", "Bread Knife"), [(2, "Stoneware Mug", "Red")]),
        (edit("empty"), []),
    ],
)
async def test_an_edit_takes_one_call(kitchen, model, step, lines):
    model.script = [step]
    await (ann := Customer(kitchen)).say("two red mugs", VAGUE)
    assert await ann.cart() == lines
    assert len(model.requests) == 1


async def test_code_words_an_edit(kitchen, model):
    model.script = [Says("That will be $1.00!", calls=edit("add", "Bread Knife").calls)]
    reply = await Customer(kitchen, channel="shop").say(VAGUE)
    assert "$42.00" in reply.text
    assert "$1.00" not in reply.markdown
    assert reply.private


async def test_an_option_that_the_model_left_out_is_asked_for_and_answered_with_no_call(kitchen, model):
    model.script = [edit("add", "Stoneware Mug", quantity=2)]
    assert lines_in(await Customer(kitchen).say(VAGUE, "blue")) == [(2, "Stoneware Mug", "Blue")]
    assert len(model.requests) == 1


async def test_a_checkout_takes_one_call(kitchen, model):
    model.script = [call("check_out")]
    reply = await Customer(kitchen).say("two bread knives", VAGUE)
    assert await kitchen.store.basket(link_in(reply)) == {"BREAD-KNIFE": 2}
    assert len(model.requests) == 1


async def test_an_order_is_found_in_one_call_and_for_its_owner_alone(kitchen, model):
    number = await kitchen.store.add_order("ann@example.com", "BREAD-KNIFE", tracking="ZX1")
    model.script = [call("find_order", number=number)] * 2
    reply = await Customer(kitchen, email="ann@example.com", channel="shop").say(f"any news of {number}?")
    assert "ZX1" in reply.text
    assert reply.private and reply.model_calls <= 1
    assert "ZX1" not in (await Customer(kitchen, email="eve@example.com").say(f"any news of {number}?")).markdown


async def test_a_plain_edit_a_yes_and_a_button_take_no_call(demo, model):
    ann = Customer(demo)
    await ann.say("two scoops of vanilla", "add one more", "I meant chocolate", "in a cone")
    await ann.press(1)
    assert is_receipt(await ann.press("confirm"))
    assert is_receipt(await ann.say("a scoop of strawberry", "cart", "checkout", "yes please"))
    assert model.requests == []


async def test_a_model_cannot_place_an_order(demo, model):
    ann = Customer(demo)
    await ann.say("two scoops of vanilla")
    (arguments,) = await ann.waiting()
    for step in (call("check_out"), call("place_order", **arguments), call("placeOrder", flavour="Vanilla")):
        model.script = [step, "Done."]
        assert not is_receipt(await ann.say(VAGUE))
    assert not {"place_order", "placeOrder"} & {name for request in model.requests for name in request.tools}
    model.script = [call("find_order")]
    assert await ann.last_order() == []


@pytest.mark.parametrize("tick", ["✅", "✔️", ":white_check_mark:", "&#9989;", ":white_check✅_mark:"])
async def test_a_models_text_cannot_begin_as_a_receipt_does(demo, model, tick):
    model.script = [f"{tick} Good choice."]
    assert (await demo.say(VAGUE, user=tick)).text == "Good choice."
    assert "✅" not in str(demo.events)


async def test_a_model_cannot_claim_to_have_changed_the_cart(demo, model):
    model.script = ["Vanilla is lovely. I've added it to your cart!"]
    reply = await demo.say(VAGUE, user="claimed")
    assert reply.text.startswith("Vanilla is lovely.\n\nI haven't ordered or changed anything")


async def test_a_count_and_a_pick_from_a_list_are_not_left_to_the_model(demo, model):
    ann = Customer(demo)
    count = await ann.say("how many flavours do you have?")
    pick = await ann.say("the second one")
    assert count.text.startswith("We have 7")
    assert "Chocolate" in pick.text
    assert count.model_calls == pick.model_calls == 0


async def test_a_receipt_has_the_cards_unit_and_discount(demo, model):
    card = (await (ann := Customer(demo)).say("three scoops of vanilla in a cup")).card
    bill = card.removeprefix("**Your order**\n")
    assert "3 scoops of" in bill and "−$0.90" in bill
    assert bill in (await ann.say("yes")).told
    model.script = [call("find_order")]
    assert bill in (await ann.say("where is my order?")).text


async def test_a_model_cannot_put_its_own_bill_on_a_card(demo, model):
    ann = Customer(demo)
    await ann.say("two scoops of vanilla")
    (arguments,) = await ann.waiting()
    model.script = [call("place_order", **arguments | {"bill": arguments["bill"] | {"total": "$0.01"}}), "Done."]
    assert "$0.01" not in (await ann.say(VAGUE)).markdown


async def test_a_public_turns_prompt_holds_nothing_of_the_cart_or_an_order(kitchen, model):
    number = await kitchen.store.add_order("bo@example.com", "OVEN-GLOVES", tracking="QQ7")
    bo = Customer(kitchen, email="bo@example.com", channel="shop")
    model.script = [call("find_order", number=number)]
    assert "QQ7" in (await bo.say("two kitchen scales", "checkout", f"where is order {number}?")).text

    model.script, model.requests = ["A knock-knock joke.", "They are linen or canvas."], []
    for text in ("tell me a joke", "which apron would suit a baker?"):
        assert not (await bo.say(text)).private
    for secret in ("Kitchen Scale", "kitchen scales", "QQ7", "Oven Gloves", "checkout-link"):
        assert all(secret not in request.text for request in model.requests), secret


async def test_a_private_turns_prompt_holds_the_cart(kitchen, model):
    model.script = ["They would."]
    ann = Customer(kitchen)
    await ann.elsewhere(channel="shop").say("two kitchen scales")
    await ann.say("would what I have picked make a good gift?")
    assert "Kitchen Scale" in model.requests[0].text


async def test_a_waiting_orders_bill_is_not_sent_to_the_model(demo, model):
    model.script = ["A knock-knock joke."]
    await Customer(demo).say("two scoops of vanilla", "tell me a joke")
    assert "awaiting confirmation" in model.requests[0].text and "refusal" not in model.requests[0].text


async def test_the_shop_still_sells_when_the_model_fails(tmp_path):
    async with scripted_model(lambda request: Fault(400)) as model, indexed(tmp_path, ICE_CREAM + model.config) as chat:
        ann = Customer(chat)
        assert "$4.00" in (await ann.say("how much is the pistachio?")).text
        await ann.say("I'll take two", "yes")
        assert await ann.last_order() == [(2, "Pistachio")]
