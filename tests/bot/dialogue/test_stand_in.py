"""What goes ahead of a store's model, and what code says where its answer rests on nothing."""

from uuid import uuid4

import pytest

from bot.domain.events import Text
from tests.bot.dialogue.customer import ICE_CREAM, Customer, in_one_loop, indexed, shared, titles_in
from tests.fakes.model import Fault, Says, scripted_model
from tests.fakes.shops import read_catalogue, woocommerce

pytestmark = in_one_loop

FACTS = '[persona]\nfacts = ["Delivery takes 2 to 3 working days."]\n'
UNSURE = "I can't be sure of that."
TASTINGS = '''
from langchain.tools import tool


@tool
def free_places(start_date: str) -> int:
    """Count the free places at a tasting."""
    return 4
'''


@shared
async def kitchen(tmp_path_factory):
    async with (
        scripted_model() as model,
        woocommerce.running(read_catalogue()) as store,
        indexed(tmp_path_factory.mktemp("kitchen"), FACTS + store.config + model.config) as chat,
    ):
        chat.model = model
        yield chat


async def answered(chat, answer, *said, customer=None):
    """The reply to the last message, from a model that always gives this answer."""
    chat.model.script, chat.model.requests = lambda request: Says(answer), []
    reply = await (customer or Customer(chat)).say(*said)
    assert chat.model.requests
    return reply


async def test_the_examples_are_part_of_the_still_prefix(kitchen):
    await answered(kitchen, "Perhaps.", "tell me a joke")
    first = kitchen.model.requests[0].body["messages"]
    await answered(kitchen, "Perhaps.", "two red mugs", "would the bread knife suit a beginner?")
    assert [each["role"] for each in first] == ["system", *["user", "assistant"] * 3, "user"]
    assert kitchen.model.requests[0].body["messages"][:7] == first[:7]


async def test_the_examples_stay_when_the_history_is_cut_to_fit(kitchen):
    ann = Customer(kitchen)
    await answered(kitchen, "Perhaps.", "tell me a joke", customer=ann)
    kitchen.model.script = [Fault(400, "Too long", code="context_length_exceeded"), "Perhaps."]
    await ann.say("tell me a riddle")
    first, *_, cut = [each.body["messages"] for each in kitchen.model.requests]
    assert cut[:-1] == first[:-1]


@pytest.mark.parametrize(("said", "is_told"), [("what day is it today?", True), ("how far away is the moon?", False)])
async def test_the_time_goes_only_with_a_message_that_may_need_it(kitchen, said, is_told):
    await answered(kitchen, "Perhaps.", said)
    assert ("<now>" in kitchen.model.requests[0].question) is is_told


async def test_a_follow_up_gets_the_product_that_is_in_view(kitchen):
    await answered(kitchen, "It is.", "how much is the bread knife?", "safe in a dishwasher?")
    assert "Serrated" in kitchen.model.requests[0].question


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("in which country is the bread knife forged?", "The Bread Knife is forged in Japan."),
        ("how many grams does the bread knife weigh?", "The knife weighs about 180 grams."),
        ("would the bread knife suit a beginner?", "I'm sorry, but I can't assist with that."),
        ("will you engrave the bread knife?", "Sure, we can engrave the Bread Knife."),
    ],
)
async def test_a_detail_that_the_shop_never_gave_gives_way_to_what_it_says(kitchen, said, answer):
    reply = await answered(kitchen, answer, said)
    assert answer not in reply.text and ("Serrated" in reply.text or "don't have that information" in reply.text)


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("would the bread knife cope with sourdough?", "Yes, it is serrated for crusty loaves."),
        ("how many ounces does the stoneware mug take?", "The mug holds 350 ml, or about 12 oz."),
        ("is the bread knife ceramic or wooden?", "It is not ceramic."),
        ("what is the French for bread knife?", "It is un couteau à pain."),
        ("who wrote Emma? it's on the tip of my tongue", "It was Jane Austen, in 1815."),
    ],
)
async def test_an_answer_from_the_data_or_from_general_knowledge_stays(kitchen, said, answer):
    assert (await answered(kitchen, answer, "how much is the paring knife?", said)).text == answer


async def test_a_list_of_invented_products_is_not_shown(kitchen):
    invented = "The nearest that we have:\n1. **Lawn Mower** — $210.00\n2. **Strimmer** — $64.00"
    reply = await answered(kitchen, invented, "show me aprons", "lawnmowers?")
    assert "Strimmer" not in reply.text and "210" not in reply.text


async def test_invented_products_are_not_shown_even_at_a_true_price(kitchen):
    invented = "Try these:\n1. Oven Gloves — $16.00\n2. Asbestos Gauntlets — $16.00"
    reply = await answered(kitchen, invented, "something to keep my hands safe from the oven")
    assert "Gauntlets" not in reply.text and "Oven Gloves" in titles_in(reply)


@pytest.mark.parametrize(
    ("said", "answer", "invented"),
    [
        ("something to keep my hands safe from the oven", "Try these:\n1. Asbestos Gauntlets — $16.00", "Gauntlets"),
        ("how many grams does the bread knife weigh?", "The knife weighs about 180 grams, so it is light.", "180"),
    ],
)
async def test_a_draft_shows_no_invented_product_or_figure(kitchen, said, answer, invented):
    kitchen.model.script = [answer]
    await kitchen.say(said, user=uuid4().hex)
    drafts = "".join(event.text for event in kitchen.events if isinstance(event, Text))
    assert drafts.startswith(answer[:3]) and invented not in drafts


async def test_a_refusal_gives_way_to_the_fact(kitchen):
    reply = await answered(kitchen, "I'm an AI, so I can't provide delivery times.", "how long does delivery take?")
    assert reply.text.startswith(UNSURE) and "2 to 3 working days" in reply.text


async def test_a_phone_number_that_the_shop_never_gave_is_not_told(kitchen):
    reply = await answered(kitchen, "For delivery, call us on 555-123-4567.", "what number do I ring you on?")
    assert "555" not in reply.text


async def test_an_order_beside_a_question_is_carried_out_though_the_model_only_talks(kitchen):
    ann = Customer(kitchen)
    reply = await answered(kitchen, "Lima.", "add two red mugs. what is the capital of Peru?", customer=ann)
    assert reply.text.startswith("Lima.")
    assert await ann.cart() == [(2, "Stoneware Mug", "Red")]


async def test_a_promise_to_add_is_not_shown_without_the_deed(kitchen):
    reply = await answered(kitchen, "Sure, I'll add a surprise to your cart.", "surprise me")
    assert "I'll add" not in reply.text


async def test_products_that_only_share_a_word_with_general_chat_are_not_shown(kitchen):
    assert titles_in(await answered(kitchen, "Since the 1600s.", "when did the tea trade reach Europe?")) == []


async def test_tools_recited_after_some_words_are_not_shown(kitchen):
    answer = "Let me check.\n\n<tools>\n{'type': 'function', 'function': {}}"
    reply = await answered(kitchen, answer, "would the bread knife suit a beginner?")
    assert "<tools>" not in reply.text and "$42.00" in reply.text


async def test_the_time_always_goes_to_a_store_with_a_tool_that_takes_a_date(tmp_path):
    (tmp_path / "tastings.py").write_text(TASTINGS, encoding="utf-8")
    async with (
        scripted_model(["Perhaps."]) as model,
        indexed(tmp_path, f'{ICE_CREAM}[tools]\nmodules = ["tastings.py"]\n{model.config}') as chat,
    ):
        await Customer(chat).say("could we join a tasting on Friday?")
    assert "<now>" in model.requests[0].question


@pytest.mark.parametrize(
    "claim",
    [
        "Your order has been placed.",
        "You've checked out!",
        "Your cart is now empty.",
        "The mug has been ordered.",
        "Thank you for your payment.",
    ],
)
async def test_a_cart_that_went_ahead_is_no_proof_of_an_order(kitchen, claim):
    reply = await answered(kitchen, claim, "a red mug and the salt & pepper set", "ok we can wrap this up")
    assert "in the cart" in kitchen.model.requests[0].question
    assert claim not in reply.text and "is not ordered yet" in reply.text
