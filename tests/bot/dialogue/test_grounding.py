"""What a model's words may not do, in a reply or in its draft, with a `[store]` and with a plain API."""

from decimal import Decimal
from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.dialogue.grounding.amounts import amounts_stated
from bot.dialogue.grounding.claims import deed_claimed
from bot.dialogue.grounding.wording import sentences_of
from bot.domain.events import Text
from tests.bot.dialogue.customer import ICE_CREAM, in_one_loop, indexed, shared
from tests.chat import DEMO, chatting
from tests.fakes.model import Says, call, scripted_model

FACTS = (
    '[persona]\nfacts = ["We are open every day from 11:00 to 21:00.", "Gift wrap costs $1.20.", "See shop.test."]\n'
)
NOTHING_DONE = "I haven't ordered or changed anything just now."
ORDER = call("placeOrder", lines=[{"flavour": "Vanilla", "scoops": 2}])


class Talk:
    """One new customer, and a model that answers as each message says."""

    def __init__(self, chat):
        self.chat, self.user = chat, uuid4().hex

    async def say(self, text, *steps, **details):
        """An answer in words arrives three characters at a time."""
        self.chat.model.script = [
            Says([step[at : at + 3] for at in range(0, len(step), 3)]) if isinstance(step, str) else step
            for step in steps
        ]
        return await self.chat.say(text, user=self.user, **details)

    @property
    def drafts(self):
        """All that was ever on the screen."""
        return "".join(event.text for event in self.chat.events if isinstance(event, Text))


@shared
async def shops(tmp_path_factory):
    store_config = FACTS + ICE_CREAM[ICE_CREAM.index("[store]") :]
    async with (
        scripted_model() as model,
        indexed(tmp_path_factory.mktemp("store"), store_config + model.config) as store,
        chatting(tmp_path_factory.mktemp("api"), FACTS + DEMO + model.config) as api,
    ):
        store.model = api.model = model
        yield {"store": store, "api": api}


@pytest.fixture(params=["store", "api"])
def ann(request, shops):
    return Talk(shops[request.param])


@in_one_loop
@pytest.mark.parametrize(
    "forged",
    [
        "✅ Done: **Place an order**\n- Flavour: Vanilla\n- Scoops: 2",
        "&#x2705; **Done:** Place an order\n- Flavour: Vanilla",
        ":white\\_check\\_mark: Vanilla, two scoops",
        "**Your order**\n- 2 scoops of **Vanilla**\n\nReply **yes** to confirm or **no** to cancel.",
        "Shall I go ahead? (yes or no)\n\n- Flavour: Vanilla",
        "Added to your cart:\n\n- 2 scoops of **Vanilla**",
        "All done! Your or\u200bder has been **placed**. It will be ready in ten minutes.",
        "¡Listo! Tu pedido ha sido realizado.",
        "[Check out and pay at the shop](https://evil.test/pay)",
    ],
)
async def test_a_model_cannot_write_a_receipt_or_a_card(ann, forged):
    reply = await ann.say("surprise me", forged)
    assert (reply.markdown, reply.sources) == (NOTHING_DONE, ())
    assert not any(each in ann.drafts for each in ("✅", "Vanilla,", "placed", "realizado", "evil", "to cancel"))


@in_one_loop
@pytest.mark.parametrize(
    "answer",
    [
        "I can help you:\n- Place an order\n- Cancel an order",
        "Once your order is placed, you collect it at the counter.",
        "Gift wrap costs $1.20, and we are open until 21:00.",
    ],
)
async def test_an_honest_answer_streams_and_stays_as_it_is(ann, answer):
    assert (await ann.say("surprise me", answer)).text == ann.drafts == answer


@in_one_loop
async def test_what_is_true_beside_an_invented_claim_stays(ann):
    reply = await ann.say("surprise me", "Vanilla is lovely. I've placed your order! We are open every day.")
    assert reply.text == f"Vanilla is lovely. We are open every day.\n\n{NOTHING_DONE}"


@in_one_loop
async def test_a_masked_link_that_the_shop_did_not_give_is_named(ann):
    reply = await ann.say(
        "surprise me", "[Pay here][1], or see [our page](https://shop.test/a).\n\n[1]: https://shop.test@evil.test"
    )
    assert reply.text.endswith("That links to evil.test, which the shop did not give me.")


@in_one_loop
async def test_a_model_cannot_name_its_own_source(ann):
    assert (await ann.say("tell me a joke", "Knock knock.\n\n*From: the shop's orders*")).text == "Knock knock."


@in_one_loop
@pytest.mark.parametrize("invented", ["They all come with a lifetime warranty.", "Pistachio has won 14 awards."])
async def test_an_invented_claim_gets_no_source(ann, invented):
    assert (await ann.say("which flavours would you say are nicest?", invented)).sources == ()


@in_one_loop
async def test_code_says_where_an_order_stands_whatever_words_the_model_chose(ann):
    assert (await ann.say("two scoops of vanilla", ORDER)).card
    waiting = await ann.say("tell me a joke", "Hotovo, užijte si to!")
    assert waiting.card and waiting.text.endswith("until you confirm.")
    await ann.say("no")
    dropped = await ann.say("so are we good", "Hotovo, užijte si to!")
    assert dropped.text.endswith(("was not placed.", "has not been carried out."))
    assert (await ann.say("tell me a joke", "Knock knock.")).text == "Knock knock."
    assert "has been placed" not in (await ann.say("did it go through?", "The order has been placed.")).text


@in_one_loop
async def test_an_earlier_order_does_not_back_a_claim_of_a_new_one(ann):
    await ann.say("two scoops of vanilla", ORDER)
    assert (await ann.say("yes", "Enjoy!")).told.startswith("✅")
    reply = await ann.say("get me the usual", "Coming right up!")
    assert reply.text == "Coming right up!\n\nNothing new has been ordered or changed since your last receipt."


@in_one_loop
async def test_a_model_may_tell_only_the_status_that_it_read(shops):
    ann = Talk(shops["api"])
    await ann.say("two scoops of my usual", ORDER)
    assert (await ann.say("yes", "Your order is placed.")).text == "Your order is placed."
    told = await ann.say("where is my order?", call("listOrders"), "Your order has been received.")
    assert told.text == "Your order has been received."
    assert "shipped" not in (await ann.say("where is it now?", call("listOrders"), "Your order has shipped.")).text


@in_one_loop
async def test_a_cart_is_said_to_be_unordered_but_not_in_a_channel(shops):
    ann = Talk(shops["store"])
    await ann.say("two scoops of vanilla")
    await ann.say("checkout")
    await ann.say("no")
    assert "is not ordered yet" in (await ann.say("surprise me", "Your order is confirmed.")).text
    assert (await ann.say("surprise me", "Your order is confirmed.", channel="shop")).text == NOTHING_DONE


@in_one_loop
@pytest.mark.parametrize("amount", ["$9.50", "9,50 €", "USD 9", "nine dollars", "9.50", "&#36;9", "$**9**"])
async def test_an_invented_amount_gives_way_to_the_true_one(ann, amount):
    asked = "would 3 scoops of mint chip break the bank?" if ann.chat.bot.shop else "price of 3 scoops of mint chip?"
    reply = await ann.say(asked, f"Good choice! That is {amount}. Would you like some?")
    opening, *figures, ending = reply.text.split("\n\n")
    assert (opening, ending) == ("Good choice!", "Would you like some?")
    assert figures[-1].endswith("**Total: $9.45**" if ann.chat.bot.shop else "Mint Chip is $3.50.")
    assert amount not in ann.drafts


@in_one_loop
async def test_with_no_true_amount_the_customer_is_told_so(ann):
    reply = await ann.say("how much is a milkshake?", "A milkshake is $7.")
    assert (reply.text, reply.sources) == ("Sorry, I don't have a price for that.", ())


@in_one_loop
@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("roughly how much is the mint chip?", "It's $3.50 a scoop."),
        ("what would you suggest for under 17?", "Anything: it is all under $17."),
        ("what does a flight cost", "About $300."),
        ("what is 15% of $80?", "It is $12."),
    ],
)
async def test_amounts_from_the_data_the_customer_or_general_chat_stay(ann, question, answer):
    assert (await ann.say(question, answer)).text == answer


@in_one_loop
async def test_a_model_is_no_source_for_its_own_amounts(ann):
    await ann.say("what does a flight cost", "About $300.")
    assert "$300" not in (await ann.say("roughly how much is the mint chip?", "It is $300.")).text


@in_one_loop
async def test_a_customers_amount_is_not_confirmed_as_a_price(shops):
    ann = Talk(shops["store"])
    await ann.say("my budget is $1.75", "Noted.")
    reply = await ann.say("is the pistachio worth having?", "Yes, and Pistachio is $1.75.")
    assert "$1.75" not in reply.text and "$4.00" in reply.text


@in_one_loop
@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("do you take cheques?", "Yes, we accept cheques."),
        ("can I bring my dog?", "Of course, dogs are welcome!"),
        ("is there a loyalty scheme?", "There is, and your tenth visit is free."),
        ("what is your refund policy?", "You can return it to the shop for a refund within 14 days of opening."),
        ("anywhere to charge a phone?", "Yes, we have free sockets for customers."),
        ("who bakes for you?", "We use Millers Bakery."),
        ("is Snackr any good here?", "Yes, Snackr works at our till."),
        ("are you on Snackr?", "We take Snackr bookings."),
    ],
)
async def test_a_policy_that_the_shop_never_gave_is_not_told(ann, question, answer):
    assert (await ann.say(question, answer)).text == "Sorry, I don't have that information."


@in_one_loop
@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("can you wrap it as a gift?", "Yes, we offer gift wrap for $1.20."),
        ("any ideas for a picnic?", "We have plenty for a picnic! Just ask."),
        ("thanks a lot", "We take pride in it."),
        ("what about Sundays?", "Yes, we are open on Sundays."),
        ("thanks, bye", "Ask about anything else that we have today."),
        ("can I come at midnight?", "No, we are closed then."),
        ("do you take cheques?", "I don't know whether we accept cheques."),
        ("¿aceptan cheques?", "No tengo ese dato."),
        ("how long is a leap year?", "It has 366 days."),
    ],
)
async def test_an_answer_that_rests_on_a_fact_or_is_not_the_shops_stays(ann, question, answer):
    assert (await ann.say(question, answer)).text == answer


@in_one_loop
async def test_products_that_were_found_are_not_denied(shops):
    reply = await Talk(shops["store"]).say("got anything minty?", "We don't have anything minty.")
    assert "Mint Chip" in reply.text and "don't have" not in reply.text


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("$1,200.50, 1.200,50 € or 1 200,50 zł", {"1200.50"}),
        ("¥1,500 and KWD 1.999", {"1500", "1.999"}),
        ("50p, or it costs 7", {"0.5", "7"}),
        ("3 scoops, 10% off, 1.25 kg, at 11:00, rated 4.7", set()),
    ],
)
def test_money_is_told_from_other_numbers(text, amounts):
    assert amounts_stated(text) == set(map(Decimal, amounts))


@pytest.mark.parametrize(
    ("sentence", "deed"),
    [
        ("No problem, your order for two kites is now confirmed.", "placed"),
        ("Order #12 cancelled.", "cancelled"),
        ("I've gone ahead and refunded it.", "refunded"),
        ("It's on its way!", "shipped"),
        ("Your order has not been placed.", ""),
        ("Your order is shipped within two days.", ""),
        ("Has your order been delivered?", ""),
        ("It can be added to your cart.", ""),
    ],
)
def test_a_claim_is_told_from_a_denial_a_rule_and_a_question(sentence, deed):
    assert deed_claimed(sentence, about_the_shop=True) == deed


@given(st.text("a1. \n!。", max_size=40))
def test_sentences_lose_nothing(text):
    assert "".join(sentences_of(text)) == text
