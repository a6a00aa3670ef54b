"""Properties of the text that the adapter parses, on its way in and on its way out."""

from hypothesis import example, given
from hypothesis import strategies as st

from adapters.discord.body import body_of
from adapters.discord.dialect import DIALECT, LIMIT
from adapters.discord.sender import DiscordSender
from adapters.discord.words import called, decode
from bot.delivery.posts import posts_of
from bot.delivery.sender import Post
from bot.domain.events import Reply
from bot.present.split import length
from tests.fakes.discord_wire import ME, Message
from tests.linear import assert_linear, fewer_examples, runs_of

OWN, NAMES = {1}, {2: "bob"}
MEANINGS = {
    "<@1>": "",
    "<@!1>": "",
    "<@2>": "@bob",
    "<@&3>": "@unknown",
    "<#4>": "#unknown",
    "<a:yum:5>": ":yum:",
    "</ask now:6>": "/ask now",
    "<t:0:R>": "1970-01-01 00:00 UTC",
    "<https://a.example/x>": "https://a.example/x",
    "`<@7>`": "`<@7>`",
    "```\n<@7>\n```": "```\n<@7>\n```",
}
CALLS = {"<@1>": 1, "<@!1>": 1, "<@2>": 2, "<@&3>": 3}
INCOMING = ("<", ">", "@", "&", "#", ":", "`", "``", "```", "<@", "<t:", "</", "<a:", "<https://", "9", "a", " ", "\n")
OUTGOING = ("https://", "HTTP://", "http", "s://", "a.example", "![s](x)", "[", "](", "(", ")", "<", ">", "`", "```")
OUTGOING += ("\\", "*", ".", " ", "\n")


def text_from(pieces):
    return st.lists(st.sampled_from(pieces), max_size=30).map("".join)


@given(st.lists(st.sampled_from(list(MEANINGS)) | st.text("abé😀?", min_size=1), max_size=12))
@example(["<@1>", "<a:yum:5>"])
def test_each_token_is_decoded_and_all_other_words_are_kept(pieces):
    text = " ".join(pieces)
    assert decode(text, OWN, None, NAMES).split() == " ".join(MEANINGS.get(each, each) for each in pieces).split()
    assert called(text) == {CALLS[each] for each in pieces if each in CALLS}


@given(text_from(INCOMING) | st.text())
@example("<t:9999999999>")
def test_broken_markup_calls_nobody_that_it_does_not_name(text):
    assert all(f"{id}>" in text for id in called(text))
    assert len(decode(text, OWN, None, NAMES)) <= 4 * len(text)


@fewer_examples
@given(runs_of(*INCOMING))
def test_reading_a_message_costs_no_more_than_its_length(make):
    assert_linear(lambda text: (called(text), decode(text, OWN, None, NAMES)), make)


@given(text_from(OUTGOING), st.sampled_from([0, 1985]))
@example("http![s](x)://a.example/secret", 0)
@example("https://a.example/" + "secret" * 500, 0)
def test_no_link_can_unfurl_even_without_the_flag(markdown, padding):
    for post in posts_of(Reply("x" * padding + markdown), None, 1, DiscordSender):
        content = body_of(post).content
        assert not Message("", ME, content).previews and length(content) <= LIMIT


@fewer_examples
@given(runs_of(*OUTGOING))
def test_guarding_links_costs_no_more_than_the_text(make):
    assert_linear(lambda text: (DIALECT.text(text), body_of(Post("", text))), make)
