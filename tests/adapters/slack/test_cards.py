"""Products as cards and carousels, and what goes instead when Slack refuses them."""

import json
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.slack.blocks import content, response
from adapters.slack.sender import SlackSender
from bot.delivery.posts import posts_of
from bot.delivery.sender import Post
from bot.domain.events import Delivery, Reply
from bot.domain.incoming import Incoming, Place, User
from bot.domain.parts import Bill, BillLine, ProductCard, Products
from bot.present.markdown import INVISIBLE
from bot.present.parts import text_of
from tests.adapters.slack.workspace import Workspace
from tests.fakes.model import Says
from tests.fakes.shops import read_catalogue, woocommerce
from tests.fakes.slack_blocks import are_valid, walk, words_of

PICTURE = "https://shop.example/kite.png"
KITE = ProductCard("1", "Red Kite", "$8.00", "8", "USD", True, "$10.00", "It flies.", ("Size: S, M",))
KITE = replace(KITE, url="https://shop.example/kite?a=1&b=2", image=PICTURE)
ALLERGENS = "Allergens: " + ", ".join(["milk", "hazelnuts", "soya"] * 20) + " and peanuts"
PIECES = [
    "<!channel>",
    "<@U2>",
    "@here",
    "*",
    "_",
    "~",
    "`",
    "&",
    ">",
    "|",
    ":smile:",
    " ",
    "kite",
    "🪁" * 40,
    "é" * 90,
]
STORE_TEXT = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).filter(str.strip)
ADDRESSES = st.sampled_from(["", "javascript:alert(1)", "https://a.example/x|y", "https://a.example/ <!here>", PICTURE])
CARDS = st.builds(
    lambda title, fact, url, image: replace(KITE, title=title, facts=(fact,), url=url, image=image),
    STORE_TEXT,
    STORE_TEXT,
    ADDRESSES,
    ADDRESSES,
)


def reply_with(part):
    return Reply(text_of(part), parts=(part,), rateable=True)


def messages_of(part, draw=content):
    return [draw(post)["blocks"] for post in posts_of(reply_with(part), None, 7, SlackSender(None, None))]


def test_a_card_has_a_picture_a_linked_title_both_prices_its_details_and_add():
    [[card, _thumbs]] = messages_of(Products((KITE,)))
    assert card["hero_image"]["image_url"] == PICTURE
    assert card["title"]["text"] == "<https://shop.example/kite?a=1&amp;b=2|Red Kite>"
    assert card["subtitle"]["text"] == "$8.00 ~$10.00~ · In stock"
    assert card["body"]["text"] == "It flies.\nSize: S, M"
    assert [(each["text"]["text"], each["value"]) for each in card["actions"]] == [("Add", "add:7:0")]


def test_details_that_a_card_cannot_hold_stand_whole_under_it_and_the_card_says_so():
    [[carousel, under, _thumbs]] = messages_of(Products((replace(KITE, facts=(ALLERGENS,)), replace(KITE, id="2"))))
    assert ["subtext" in card for card in carousel["elements"]] == [True, False]
    assert words_of(under) == f"**Red Kite**\n{ALLERGENS}" and "Allergens" not in words_of(carousel)


def test_a_title_that_mrkdwn_would_change_is_plain_text_with_a_button_to_its_page():
    [[card, _thumbs]] = messages_of(Products((replace(KITE, title="*Big* _kite_"),)))
    assert card["title"] == {"type": "plain_text", "text": "*Big* _kite_", "emoji": False}
    assert card["actions"][-1]["url"] == KITE.url


@given(st.lists(CARDS, min_size=1, max_size=12), st.sampled_from([content, response]))
def test_any_products_fit_slacks_limits_stay_text_and_lose_no_details(cards, draw):
    messages = messages_of(Products(tuple(cards)), draw)
    nodes = list(walk(messages))
    assert all(map(are_valid, messages)) and sum(each["type"] == "card" for each in nodes) == len(cards)
    assert not re.search(r"<[!@#][^\\]|javascript", json.dumps(messages))
    assert not any(re.search(r"[*_`]|:smile:", each["text"]) for each in nodes if each["type"] == "mrkdwn")
    shown = "".join(words_of(block) for blocks in messages for block in blocks).replace(INVISIBLE, "")
    assert all(card.facts[0] in shown for card in cards)


@pytest.mark.parametrize("draw", [content, response])
def test_a_long_cart_goes_on_in_further_messages_with_every_lines_buttons(draw):
    lines = tuple(BillLine(str(number), f"Kite {number}", 2, total="$1.00") for number in range(50))
    messages = messages_of(Bill(lines, "$50.00"), draw)
    assert all(map(are_valid, messages))
    assert sum(each.get("value", "").startswith("remove") for each in walk(messages)) == 50


def test_a_stores_marks_stay_text_in_a_cart_that_goes_by_response_url():
    [blocks] = messages_of(Bill((BillLine("1", "*Big* _kite_ & <b>", 1),)), response)
    runs = [each for each in walk(blocks) if each["type"] == "text" and each["style"].get("bold")]
    assert [each["text"] for each in runs] == ["*Big* _kite_ & <b>"]


def test_code_and_links_keep_their_form_by_response_url():
    [block] = response(Post("key", "See [this](https://a.example/)\n\n```py\nfly(*all)\n```"))["blocks"]
    assert [each["type"] for each in block["elements"]] == ["rich_text_section", "rich_text_preformatted"]
    assert words_of(block) == "See [this](https://a.example/)\nfly(*all)"


@pytest.mark.parametrize("refused", ["the picture", "the card"])
@pytest.mark.parametrize("path", ["post", "update", "ephemeral", "response URL", "update by response URL"])
async def test_a_refused_card_goes_without_its_picture_or_else_as_text(workspace, slack, path, refused):
    slack.dead_pictures, slack.unknown_blocks = {PICTURE}, {"card"} if refused == "the card" else set()
    slack.absent_from = {"C1"} if path == "response URL" else set()
    pressed = slack.add("C1", "UBOT", "Earlier", only_for="U1" if path == "update by response URL" else "")
    url = slack.response_url("C1", "U1", pressed)
    reference = f"fixed {url}" if pressed.only_for else f"C1:{pressed.ts}"
    press = Incoming("key", User("slack:T1:U1"), Place("slack", "C1"), press="page:1:5", replies_to=reference)
    reply = replace(reply_with(Products((KITE,))), in_place="update" in path, private=path not in ("post", "update"))
    async with workspace.running() as bot:
        await bot.outlets["slack"].open(Delivery(replace(press, address={"response_url": url}), 7)).finish(reply)
    shown = slack.posts()[-1]
    assert slack.posts("C1") == ([pressed] if reply.in_place else [pressed, shown])
    assert "Red Kite" in shown.shown and "Size: S, M" in shown.shown and bool(shown.only_for) == reply.private
    assert not shown.images and bool(shown.cards) == (refused == "the picture")


async def test_a_card_that_the_sdk_refuses_goes_as_text(workspace, slack):
    asked = Incoming("key", User("slack:T1:U1"), Place("slack", "C1"))
    async with workspace.running() as bot:
        reply = reply_with(Products((replace(KITE, price=f"${'9' * 200}"),)))
        await bot.outlets["slack"].open(Delivery(asked, 7)).finish(reply)
    (shown,) = slack.posts()
    assert "9" * 200 in shown.shown and not shown.cards


async def test_a_press_on_a_link_is_acknowledged_and_not_answered(workspace, slack):
    [blocks] = messages_of(Products((replace(KITE, title="*Big* kite"),)))
    async with workspace.running():
        assert await slack.press(card := slack.add("C1", "UBOT", blocks=blocks), "View")
    assert slack.posts() == [card]


async def test_the_cards_of_a_models_answer_follow_its_streamed_words(tmp_path, slack, model, quick_drafts):
    model.script = [Says("We have the Linen Apron and the Canvas Apron, and both wash well.", pace=0.05)]
    async with woocommerce.running(read_catalogue()) as stocked:
        config = f"{stocked.config}\n[router]\nembeddings = false\n"
        async with Workspace(tmp_path, slack, model, config).running():
            slack.mention("which aprons would you recommend?")
    words, cards = slack.posts()
    assert words.shown.endswith("wash well.") and not words.cards
    assert len(cards.cards) == 2 and cards.blocks[0]["type"] == "carousel" and not slack.errors


async def test_a_list_pages_in_place_and_a_products_options_are_asked_where_add_was_pressed(tmp_path, slack):
    async with woocommerce.running(read_catalogue()) as stocked:
        workspace = Workspace(tmp_path, slack, None, f"{stocked.config}\n[router]\nembeddings = false\n")
        async with workspace.running():
            for text in ("what do you sell?", "got any aprons?"):
                slack.mention(text)
                await workspace.settle()
            everything, aprons = slack.posts()
            first_page = everything.shown
            slack.press(everything, "More")
            slack.press(aprons, "Add", "U2", under="Linen Apron")
            await workspace.settle()
            private = slack.posts()[-1]
            for label in ("L", "Green", "One more", "Checkout"):
                slack.press(private, label, "U2")
                await workspace.settle()
        link = next(each["url"] for each in walk(private.blocks) if each["type"] == "link")
        assert await stocked.basket(link) == {"LINEN-APRON-L-GREEN": 2}
    assert slack.posts() == [everything, aprons, private] and private.only_for == "U2"
    assert everything.shown != first_page and "Back" in everything.buttons
