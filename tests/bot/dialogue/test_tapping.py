"""Shopping with buttons and menus alone."""

from copy import copy

from bot.domain.presses import Press, Verb
from bot.present.view import view_of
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
from tests.chat import chatting
from tests.fakes.shops import read_catalogue, woocommerce

pytestmark = in_one_loop

IN_A_CHANNEL = {"channel": "shop"}


@shared
async def kitchen(tmp_path_factory):
    async with woocommerce.running(read_catalogue()) as store:
        variations = [({"Colour": colour}, {"regular_price": "30", "sku": colour}) for colour in ("Teal", "Cream")]
        await store.offer("Down Under Kettle", options={"Colour": ["Teal", "Cream"]}, variations=variations)
        async with indexed(tmp_path_factory.mktemp("kitchen"), store.config) as chat:
            yield chat


async def with_vanilla(chat, **details):
    customer = Customer(chat, **details)
    await customer.say("what flavours do you have?")
    await customer.tap("Add", "Vanilla")
    return customer


async def test_a_list_leads_to_a_placed_order_with_no_typing(demo):
    customer = await with_vanilla(demo)
    assert customer.labels[0] == "Checkout"
    for label in ("One more", "One more", "One fewer", "Sprinkles", "Checkout", "Confirm"):
        reply = await customer.tap(label)
    assert is_receipt(reply)
    assert await customer.last_order() == [(2, "Vanilla", "Sprinkles")]


async def test_options_are_asked_with_buttons_and_checkout_gives_the_link(kitchen):
    customer = Customer(kitchen)
    await customer.say("how much is the down under kettle?")
    await customer.tap("Add")
    assert customer.labels == ["Teal", "Cream"]
    assert (await customer.tap("Cream")).in_place
    reply = await customer.tap("Checkout")
    assert link_in(reply) and lines_in(reply) == [(1, "Down Under Kettle", "Cream")]
    assert "Checkout" not in customer.labels


async def test_add_keeps_the_options_that_were_asked_about(kitchen):
    customer = Customer(kitchen)
    await customer.say("do you have the down under kettle in teal?")
    assert lines_in(await customer.tap("Add")) == [(1, "Down Under Kettle", "Teal")]


async def test_a_second_add_can_be_for_another_colour_and_a_double_click_asks_once(kitchen):
    customer = Customer(kitchen)
    await customer.say("how much is the down under kettle?")
    card = copy(customer)
    for colour in ("Teal", "Cream"):
        await customer.tap("Add", on=card)
        await customer.tap("Add", on=card)
        await customer.tap(colour)
    assert lines_in(customer.reply) == [(1, "Down Under Kettle", "Teal"), (1, "Down Under Kettle", "Cream")]


async def test_anyone_may_add_from_a_public_card_to_their_own_cart_in_private(demo):
    asker, passer_by = Customer(demo, **IN_A_CHANNEL), Customer(demo, **IN_A_CHANNEL)
    assert not (await asker.say("what flavours do you have?")).private
    reply = await passer_by.tap("Add", "Chocolate", on=asker)
    assert reply.private and not reply.in_place and lines_in(reply) == [(1, "Chocolate")]
    assert await asker.cart() == []


async def test_every_other_control_is_its_askers_alone(demo):
    owner, stranger = await with_vanilla(demo, **IN_A_CHANNEL), Customer(demo, **IN_A_CHANNEL)
    for label in owner.labels:
        assert "Only the person who asked" in (await stranger.tap(label, on=owner)).text
    in_private = Customer(demo)
    await in_private.say("what flavours do you have?")
    assert "Only the person who asked" in (await stranger.tap("Add", on=in_private)).text
    assert (await owner.cart(), await stranger.cart()) == ([(1, "Vanilla")], [])


async def test_a_press_counts_once_and_says_when_it_is_stale(demo):
    customer = Customer(demo)
    await customer.say("what flavours do you have?")
    listing = copy(customer)
    await customer.tap("Add", "Vanilla")
    assert "already" in (await customer.tap("Add", "Vanilla", on=listing)).text
    cart = copy(customer)
    await customer.tap("One more")
    for label in ("One more", "Remove"):
        reply = await customer.tap(label, on=cart)
        assert "has changed" in reply.text and lines_in(reply) == [(2, "Vanilla")]


async def test_a_press_that_names_nothing_does_nothing(demo):
    customer = await with_vanilla(demo)
    for press in [Press(verb, customer.turn, 99) for verb in (Verb.ADD, Verb.MORE, Verb.EXTRA, Verb.CATEGORY)]:
        assert "no longer works" in (await customer.say("", press=press.action)).text
    assert await customer.cart() == [(1, "Vanilla")]


async def test_pages_go_through_the_whole_catalogue_once_and_back(kitchen):
    customer = Customer(kitchen)
    pages = [titles_in(await customer.say("", press=Press(Verb.BROWSE).action))]
    while "More" in customer.labels:
        pages.append(titles_in(await customer.tap("More")))
    titles = [title for page in pages for title in page]
    assert len(titles) == len(set(titles)) == kitchen.bot.shop.catalogue.overview.products
    assert titles_in(await customer.tap("Back")) == pages[-2]


async def test_a_category_lists_what_is_in_it(kitchen):
    customer = Customer(kitchen)
    reply = await customer.say("", press=Press(Verb.BROWSE).action)
    category = view_of(reply, customer.turn).menu.entries[0].label
    listed = titles_in(await customer.tap(category))
    assert listed and set(listed) <= {item.title for item in read_catalogue() if item.category == category}


async def test_a_sold_out_card_has_no_add(kitchen):
    sold_out = next(item for item in read_catalogue() if not any(variant.count for variant in item.variants))
    customer = Customer(kitchen)
    assert titles_in(await customer.say(f"how much is the {sold_out.title}?")) == [sold_out.title]
    assert "Add" not in customer.labels


async def test_staff_post_a_panel_whose_buttons_open_private_flows_for_anyone(demo):
    staff, customer = Customer(demo, operator=True, **IN_A_CHANNEL), await with_vanilla(demo, **IN_A_CHANNEL)
    assert not (await staff.say("panel")).private
    assert staff.labels == ["Browse", "My cart", "Track an order"]
    assert all([(await customer.tap(label, on=staff)).private for label in staff.labels])
    assert lines_in(await customer.tap("My cart", on=staff)) == [(1, "Vanilla")]
    await customer.say("panel")
    assert "Browse" not in customer.labels


async def test_a_button_works_after_a_restart(tmp_path):
    async with indexed(tmp_path) as chat:
        customer = await with_vanilla(chat)
    async with chatting(tmp_path, ICE_CREAM) as customer.chat:
        assert lines_in(await customer.tap("One more")) == [(2, "Vanilla")]
