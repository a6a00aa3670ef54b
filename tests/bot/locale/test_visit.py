"""Whole visits in another language, with none of the bot's English left."""

import re
from decimal import Decimal
from importlib.resources import files

import pytest

import bot.locale
from bot.dialogue.grounding.amounts import amounts_stated
from bot.dialogue.grounding.claims import imitates_code
from bot.locale import CATALOGUES, gettext, speaking
from bot.locale.demo import DEMO_WORDS
from bot.locale.formats import money_in
from bot.locale.stores import reason
from bot.present.layout import lay_out
from bot.present.view import view_of
from store_api.sentence import Sentence
from store_api.shop.refusals import no_longer_sold
from tests.bot.dialogue.customer import Customer, in_one_loop, indexed, is_receipt, lines_in, link_in, shared
from tests.chat import chatting
from tests.fakes.shops import woocommerce

each_language = pytest.mark.parametrize("language", CATALOGUES)


class Cyrillic:
    """A catalogue in another alphabet, so that each Latin letter which is left has not come through it."""

    LETTERS = {code: "ж" for code in range(128) if chr(code).isalpha()}

    def gettext(self, english):
        pieces = re.split(r"(\{\w+\})", english)
        return "".join(each if each.startswith("{") else each.translate(self.LETTERS) for each in pieces)

    def ngettext(self, one, several, count):
        return self.gettext(one if count == 1 else several)


class Visitor(Customer):
    """Keeps all that it is shown."""

    def __init__(self, chat, **details):
        super().__init__(chat, **details)
        self.seen = []

    async def say(self, *texts, **details):
        for text in texts:
            reply = await super().say(text, **details)
            menu = view_of(reply, self.turn).menu
            self.seen += [reply.markdown, *self.labels, menu.placeholder if menu else ""]
            self.seen += [source.title for source in reply.sources]
        return reply

    async def tap(self, english, about=""):
        with speaking(self.reply.locale):
            return await super().tap(bot.locale.translated(english), about)

    def words_besides(self, *of_the_store):
        """Without addresses, commands, the dollar's sign and Babel's "y" and "o"."""
        shown = re.sub(r"\(http[^)]*\)|`\w+`|US\$|\b[yo]\b", "", " ".join(self.seen))
        return set(re.findall("[a-z]+", shown.lower())) - set(re.findall("[a-z]+", " ".join(of_the_store).lower()))


@shared
async def demo(tmp_path_factory):
    async with indexed(tmp_path_factory.mktemp("demo")) as chat:
        yield chat


@shared
async def kitchen(tmp_path_factory):
    async with woocommerce.running([]) as store:
        variations = [({"Farbe": each}, {"regular_price": "1200", "sku": each}) for each in ("Petrol", "Creme")]
        await store.offer("Kessel", options={"Farbe": ["Petrol", "Creme"]}, variations=variations)
        async with indexed(tmp_path_factory.mktemp("kitchen"), store.config) as chat:
            yield chat


@pytest.fixture
def cyrillic(monkeypatch):
    monkeypatch.setattr(bot.locale, "_catalogue", lambda language: Cyrillic())


async def demo_words(demo):
    products = [product async for page in demo.bot.shop.store.pages() for product in page]
    told = [[each.title, each.description, each.unit, *each.categories] for each in products]
    told += [[name, *values] for each in products for name, values in each.attributes.items()]
    told += [[extra.name] for each in products for extra in each.extras]
    return [word for words in told for word in words]


@in_one_loop
async def test_no_english_is_left_from_the_list_to_the_order(demo, cyrillic):
    visitor = Visitor(demo, locale="es")
    await visitor.say("what flavours do you have?")
    await visitor.tap("Add", "Vanilla")
    for label in ("One more", "One fewer", "Checkout", "Cancel"):
        await visitor.tap(label)
    await visitor.say("checkout")
    assert is_receipt(await visitor.tap("Confirm"))
    await visitor.say("where is my order?", "watches", "help", "thanks", "add 5000 vanilla", "x" * 16_001, "reset")
    assert visitor.words_besides(*await demo_words(demo)) == set()


async def test_the_demos_own_words_are_in_the_catalogues(tmp_path):
    async with chatting(tmp_path, files("store_api.demo").joinpath("config.toml").read_text(encoding="utf-8")) as chat:
        persona, shown = chat.bot.settings.persona, (await chat.say("help")).text
    assert all(each in shown or each in (persona.greeting, persona.description) for each in DEMO_WORDS)


@in_one_loop
async def test_no_english_is_left_from_the_options_to_the_link(kitchen, cyrillic):
    visitor = Visitor(kitchen, locale="es")
    await visitor.say("how much is the kessel?")
    await visitor.tap("Add")
    await visitor.press(1)
    await visitor.say("use code 1234")
    assert link_in(await visitor.tap("Checkout"))
    await visitor.say("where is my order?", "987", "1@2.example", "do you have 404?")
    assert visitor.words_besides("Kessel Farbe Petrol Creme") == set()


@in_one_loop
@each_language
async def test_a_cart_is_drawn_as_tiles_and_survives_a_change_of_language(kitchen, language):
    visitor = Visitor(kitchen, locale=language)
    await visitor.say("do you have the kessel in creme?")
    reply = await visitor.tap("Add")
    assert len(view_of(reply, visitor.turn).tiles) == 1
    reply = await visitor.say("language en", "cart")
    assert lines_in(reply) == [(1, "Kessel", "Creme")] and "changed" not in reply.text


@pytest.mark.parametrize("locale", ["en-GB", "es", "es-MX", "fr", "fr-CA", "de", "pt", "pt-PT"])
@pytest.mark.parametrize(("currency", "amount"), [("USD", "4.50"), ("EUR", "12345.50"), ("JPY", "12000")])
def test_an_amount_is_read_back_as_it_was_written(locale, currency, amount):
    with speaking(locale):
        assert amounts_stated(f"Vanilla: {money_in(currency, Decimal(amount))}.") == {Decimal(amount)}


def test_an_apis_amounts_dates_and_flags_are_written_for_the_locale():
    with speaking("de"):
        shown = lay_out({"price": 1200.5, "currency": "EUR", "due": "2030-03-25T15:00:00Z", "paid": True})
    assert shown == "- Price: 1.200,50\xa0€\n- Due: 25. März 2030 15:00 UTC\n- Paid: ja"


def test_a_stores_refusal_is_translated_if_the_words_are_ours():
    refusal = Sentence.joined([no_longer_sold("{Kessel}"), "Closed {today}."])
    with speaking("es"):
        assert reason(refusal) == "{Kessel} ya no se vende. Closed {today}."


@each_language
def test_a_model_may_not_imitate_a_card_in_any_language(language):
    with speaking(language):
        assert imitates_code(gettext("**Your order**"), ())
        assert imitates_code(gettext("Reply **yes** to confirm or **no** to cancel."), ())
        assert not imitates_code(gettext("Take your time."), ())
