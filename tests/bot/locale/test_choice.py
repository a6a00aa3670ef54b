"""Whose language a turn is answered in."""

import json

import pytest

from bot.domain.errors import SetupError
from bot.locale import known_locale
from bot.settings.load import parse_settings
from tests.bot.dialogue.customer import ICE_CREAM, Customer, in_one_loop, indexed, shared
from tests.chat import chatting
from tests.fakes.model import Says, scripted_model

EMPTY = {
    "en": "Your cart is empty.",
    "es": "Tu carrito está vacío.",
    "fr": "Votre panier est vide.",
    "de": "Ihr Warenkorb ist leer.",
}


@shared
async def demo(tmp_path_factory):
    async with indexed(tmp_path_factory.mktemp("demo")) as chat:
        yield chat


@pytest.mark.parametrize(
    ("tag", "locale"),
    [("es", "es"), ("pt_br", "pt-BR"), ("es-419", "es-419"), ("de-JP", "de"), ("fr-Latn-CA-x-a", "fr-CA")]
    + [(tag, "") for tag in ("", "ja", "../es", "es/../../x", "es\0", "es-" + "x" * 5000, "e" * 5000)],
)
def test_a_tag_is_a_locale_only_if_the_bot_speaks_it(tag, locale):
    assert known_locale(tag) == locale


@in_one_loop
async def test_the_platforms_locale_lasts_through_messages_that_come_without_one(demo):
    customer = Customer(demo)
    assert (await customer.say("cart", locale="es-MX")).text == EMPTY["es"]
    reply = await customer.elsewhere(channel="shop").say("cart")
    assert (reply.text, reply.locale) == (EMPTY["es"], "es-MX")
    assert (await Customer(demo).say("cart")).text == EMPTY["en"]


@in_one_loop
@pytest.mark.parametrize("said", ["language fr", "language French", "langue français", "/language francais"])
async def test_a_users_choice_comes_before_the_platforms_until_it_is_taken_back(demo, said):
    customer = Customer(demo, locale="de")
    reply = await customer.say(said)
    assert (reply.text, reply.locale) == ("Désormais, je répondrai en français.", "fr")
    assert (await customer.say("cart")).text == EMPTY["fr"]
    assert (await customer.say("language auto", "cart")).text == EMPTY["de"]


@in_one_loop
async def test_a_language_that_the_bot_lacks_is_answered_with_those_that_it_has(demo):
    customer = Customer(demo)
    assert "español (`es`)" in (await customer.say("language italian")).text
    assert (await customer.say("cart")).text == EMPTY["en"]


@in_one_loop
async def test_the_choice_is_exported_and_erased(demo):
    customer = Customer(demo)
    await customer.say("language es", "export")
    assert {"kind": "language", "name": "chosen", "value": "es"} in json.loads(customer.file.content)["kept"]
    assert "He borrado" in (await customer.say("forget", "sí")).told
    assert (await customer.say("cart")).text == EMPTY["en"]


@in_one_loop
@pytest.mark.parametrize(("locale", "price"), [("en", "$3.00"), ("en-GB", "US$3.00"), ("pt-BR", "US$\xa03,00")])
async def test_money_is_written_for_the_region_and_its_figure_for_programs(demo, locale, price):
    (card,) = (await Customer(demo, locale=locale).say("how much is vanilla?")).products
    assert (card.price, card.figure) == (price, "3.00")


@in_one_loop
async def test_a_notice_that_is_no_turn_is_in_the_chosen_language(demo):
    customer = Customer(demo)
    reply = await customer.say("language de", "x" * 16_001)
    assert "unter 16.000 Zeichen" in reply.text


async def test_the_operators_default_serves_whoever_has_no_known_locale(tmp_path):
    async with chatting(tmp_path, ICE_CREAM.replace("[persona]", '[persona]\nlanguage = "de"')) as chat:
        for locale, language in [("", "de"), ("ja", "de"), ("../../x", "de"), ("en-US", "en")]:
            assert (await Customer(chat, locale=locale).say("cart")).text == EMPTY[language]


async def test_a_model_is_told_the_language_after_the_part_that_all_prompts_share(tmp_path):
    async with scripted_model() as model, chatting(tmp_path, model.config) as chat:
        model.script = [Says("Hello."), Says("Olá.")]
        await Customer(chat).say("tell me a joke")
        await Customer(chat, locale="pt-BR").say("tell me a joke")
    english, portuguese = (each.body["messages"] for each in model.requests)
    assert english[0] == portuguese[0]
    assert "Portuguese (pt-BR)" in portuguese[-1]["content"]


def test_a_default_that_the_bot_lacks_is_refused_with_the_choices(tmp_path):
    with pytest.raises(SetupError, match="en, de, es, fr, pt"):
        parse_settings('[persona]\nlanguage = "ja"', tmp_path, {})
