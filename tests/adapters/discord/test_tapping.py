"""Cards, menus, forms and the panel: shopping with no typing."""

from contextlib import asynccontextmanager
from dataclasses import replace
from gettext import NullTranslations

import pytest

from adapters.discord.rest import Rest
from adapters.discord.sender import DiscordSender
from bot.delivery.poster import Poster
from bot.domain.events import Delivery, Reply, Source
from bot.domain.incoming import Incoming, Place, User
from bot.domain.parts import ProductCard, Products
from bot.present.parts import text_of
from tests.adapters.discord.running import STAFF, running
from tests.adapters.surfaces import OnDiscord
from tests.fakes.discord import GENERAL, STAFF_CHANNEL, STAFF_ROLE
from tests.fakes.discord_wire import snowflake
from tests.fakes.shops import read_catalogue, woocommerce

DEMO_STORE = '[store]\nkind = "demo"\n'
KETTLE = ProductCard(
    "1", "Kettle", "$30.00", "30", "USD", True, url="https://shop.example/kettle", image="https://shop.example/k.png"
)


@pytest.fixture
def opened(tmp_path, discord):
    @asynccontextmanager
    async def opened(config="", store=DEMO_STORE):
        discord.roles["sam"] = [STAFF_ROLE]
        async with running(tmp_path, discord, None, config + STAFF, shop=store) as bot:
            yield OnDiscord(discord, bot)

    return opened


@pytest.fixture
async def deliver(bot, discord):
    """Send a reply as the answer to one message in the channel, and return all that the bot has posted."""
    asked = snowflake()
    address = {"id": asked, "channel": GENERAL}
    to = Incoming(f"discord:{asked}", User("discord:someone"), Place("discord", GENERAL), address=address)

    async def deliver(reply, resumed=False):
        await Poster(DiscordSender(bot, rest), Delivery(to, 1, resumed)).deliver(reply, None)
        return discord.posts()

    async with Rest(bot.settings).logged_in() as rest:
        yield deliver


def listing(*cards, **details):
    products = Products(cards, **details)
    return Reply(f"Here they are:\n\n{text_of(products)}\n\nAnything else?", parts=(products,))


async def test_a_full_page_with_pictures_is_one_message(deliver):
    wordy = replace(KETTLE, former_price="$40.00", description="Boils water fast. " * 40, facts=("Colour: Teal, Red",))
    cards = [replace(wordy, id=str(number), title=f"Kettle {number}") for number in range(6)]
    page = listing(*cards, next_page=12, previous_page=0, categories=("Kettles", "Pans"))
    [post] = await deliver(replace(page, rateable=True, sources=(Source("shop", "The shop"),)))
    assert post.images == [KETTLE.image] * 6
    assert "[**Kettle 5**](<https://shop.example/kettle>)\n$30.00 ~~$40.00~~ · In stock\nBoils" in post.shown
    assert post.shown.startswith("Here they are:") and post.shown.endswith("Anything else?\n-# From: The shop")
    assert (list(post.menu), list(post.buttons)) == (["Kettles", "Pans"], ["Add", "More", "Back", "👍", "👎"])
    assert post.button("Add", under="Kettle 5") == "add:1:5"


async def test_more_products_than_a_message_holds_go_on_in_the_next(deliver):
    posts = await deliver(listing(*(replace(KETTLE, id=str(number)) for number in range(10))))
    assert [len(post.images) for post in posts] == [6, 4]


async def test_a_stores_text_stays_text_and_only_web_addresses_are_used(deliver):
    title, description = "[Free](https://evil.example) @everyone\n# <@1>", "-# small ||hidden||"
    card = replace(KETTLE, title=title, description=description, url="javascript:x", image="attachment://x.png")
    [post] = await deliver(listing(card))
    assert post.is_drawn and not post.images
    assert not [
        each for each in ("[Free]", "@everyone", "<@1>", "\n#", "\n-#", "||", "javascript") if each in post.shown
    ]


async def test_a_refused_picture_leaves_the_card(deliver):
    [post] = await deliver(listing(replace(KETTLE, image="http://intranet/k.png")))
    assert (post.is_drawn, post.images, list(post.buttons)) == (True, [], ["Add"])


@pytest.mark.parametrize("image", [KETTLE.image, "http://intranet/k.png"])
@pytest.mark.parametrize("draws", [True, False])
async def test_cards_that_were_sent_and_never_recorded_are_not_sent_again(deliver, discord, image, draws):
    discord.rest.nonce_seconds, discord.rest.draws = 0, draws
    page = listing(*(replace(KETTLE, id=str(number), image=image) for number in range(8)), categories=("Pans",))
    assert len(await deliver(page)) == len(await deliver(page, resumed=True)) == 2


async def test_text_goes_by_every_way_when_discord_refuses_cards(opened, discord):
    discord.rest.draws = False
    async with opened("threads = true\n") as shop:
        assert "Vanilla" in (await shop.whisper("what flavours do you have?")).private
        asked = discord.say("what flavours do you have?")
        await discord.post("Vanilla", asked.id)
        await discord.reply(discord.slash("ask", "what flavours do you have?"), "Vanilla")
        panel = await shop.say("panel", "sam")
        assert "Vanilla" in (await shop.press(panel, "Browse")).private


async def test_a_public_list_leads_to_an_order_in_one_private_message_across_a_restart(opened, discord):
    async with opened() as shop:
        flavours = await shop.say("what flavours do you have?")
        assert discord.posts() == [flavours.post] and flavours.public.count("In stock") > 5
        cart = await shop.press(flavours, "Add", "bob", under="Vanilla")
        assert (cart.public, cart.post.only_for) == ("", discord.user("bob"))
    async with opened() as shop:
        for label in ("One more", "Sprinkles", "Checkout", "Confirm"):
            for interaction in discord.interactions.values():
                interaction.at -= 3600
            seen = await shop.press(cart, label, "bob")
        assert "Order 1 is placed" in seen.private and "Sprinkles" in seen.private
        assert discord.posts() == [flavours.post, cart.post] and not cart.post.buttons
        assert len(flavours.post.versions) == 1 and not discord.rest.count(status=400)


async def test_a_typed_yes_turns_a_card_that_was_a_cart_into_its_receipt(opened):
    async with opened() as shop:
        cart = await shop.press(await shop.whisper("what flavours do you have?"), "Add", under="Vanilla")
        assert (await shop.press(cart, "Checkout")).post is cart.post
        await shop.whisper("yes")
        assert "Order 1 is placed" in cart.post.shown and not cart.post.buttons


async def test_options_pages_and_a_cart_change_in_place_in_a_thread(opened, discord):
    async with woocommerce.running(read_catalogue()) as stocked, opened("threads = true\n", stocked.config) as shop:
        products = await shop.say("what do you sell?")
        assert products.post.channel != GENERAL
        assert (await shop.press(products, "More")).post is products.post
        question = await shop.press(await shop.say("how much is the linen apron?"), "Add")
        for label in ("M", "Black", "One more", "Checkout"):
            seen = await shop.press(question, label)
        assert seen.private == question.post.shown
        assert await stocked.basket(seen.link) == {"LINEN-APRON-M-BLACK": 2}


async def test_a_reply_to_a_card_quotes_its_words(start, discord, model):
    async with start(shop=DEMO_STORE):
        card = await discord.reply(discord.say("how much is vanilla?"), "In stock")
        await discord.reply(discord.say("write a poem about this", "bob", mention=False, reply_to=card), "Answer")
        assert "In stock" in model.requests[-1].question


async def test_the_panel_stands_in_the_channel_and_takes_an_order_in_a_form(opened, discord):
    async with woocommerce.running(read_catalogue()) as stocked, opened("threads = true\n", stocked.config) as shop:
        number = await stocked.add_order("ann@example.com", "BREAD-KNIFE", tracking="ZX81")
        typed = (await shop.say("panel", "sam")).post
        slashed = await discord.reply(discord.slash("panel", user="sam"), "Welcome")
        for panel in (typed, slashed):
            assert (panel.channel, panel.only_for, panel.reference) == (GENERAL, None, None)
            press = discord.press(panel, "Track an order")
            await discord.until(lambda press=press: press.modal)
            form = discord.submit(press, {"Order number": str(number), "Email address on the order": "ann@example.com"})
            assert (await discord.reply(form, "ZX81")).only_for == discord.user("ann")
            assert len(panel.versions) == 1


async def test_an_interaction_brings_its_users_locale(bot, discord):
    discord.locales["ann"] = "pt-BR"
    asked = discord.slash("help")
    await discord.reply(asked)
    assert (await bot.journal.find(key=f"discord:{asked.id}")).incoming.locale == "pt-BR"


async def test_staff_answer_in_private_whoever_asked_for_a_person_on_the_panel(opened, discord):
    async with opened() as shop:
        panel = await shop.say("panel", "sam")
        asked = discord.press(panel.post, "Talk to a person")
        card = await discord.reply(asked, "Shall I go ahead")
        assert card.only_for == discord.user("ann")
        discord.press(card, "Confirm")
        handoff = await discord.post("would like a person", STAFF_CHANNEL)
        discord.say("How can I help?", "sam", STAFF_CHANNEL, mention=False, reply_to=handoff)
        assert (await discord.post("How can I help?")).channel == discord.dm_channel("ann")


async def test_descriptions_and_forms_come_from_the_catalogue_of_the_clients_language(opened, discord, monkeypatch):
    class Shouting(NullTranslations):
        def gettext(self, message):
            return message.upper()

    monkeypatch.setattr("bot.locale._catalogue", lambda locale: Shouting() if locale == "es" else NullTranslations())
    monkeypatch.setattr("bot.locale.LANGUAGES", ("en", "es"))
    discord.locales["ann"] = "es-419"
    async with opened() as shop:
        ask = next(each for each in discord.commands if each["name"] == "ask")
        assert ask["description_localizations"] == {"es-ES": "ASK ME ANYTHING", "es-419": "ASK ME ANYTHING"}
        press = discord.press((await shop.say("panel", "sam")).post, "Track an order")
        assert (await discord.until(lambda: press.modal))["title"] == "TRACK AN ORDER"
