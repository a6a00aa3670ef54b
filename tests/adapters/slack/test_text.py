import re
from html import escape as escape_html

from hypothesis import given
from hypothesis import strategies as st

from adapters.slack.blocks import content, response
from adapters.slack.text import MARKDOWN, decode, mentioned, settled
from adapters.slack.words import forwarded, written
from bot.delivery.posts import parts_of
from bot.delivery.sender import Post
from tests.fakes.slack_blocks import are_valid, words_of
from tests.linear import assert_linear, fewer_examples, runs_of

MARKUP = ["<", ">", "!channel", "@U2", "@here", "&lt;", "&", "`", "```\n", "\n", "**", "[", "](https://a.example/", ")"]
MARKUP += ["|", "\\", " ", "#C1"]
ANSWERS = st.lists(st.sampled_from([*MARKUP, "é" * 900]), max_size=40).map("".join)
TYPED = st.text("a&<>;ltgmp@#!|")
WIRE = ["<", ">", "<@", "U1", "|", "`", "```", "\n", " ", ":", "+1", ":skin-tone-", "&", "&amp;", "<https://a", "<!"]


@given(ANSWERS)
def test_any_answer_fits_slacks_limits_and_pings_nobody(markdown):
    for part in parts_of(markdown, MARKDOWN):
        message = content(Post("key", part))
        blocks = response(Post("key", part))["blocks"]
        assert len(message["text"].encode()) <= 4_000 and len(part) <= 12_000
        assert are_valid(blocks)
        assert not re.search(r"<[!@#]", " ".join([message["text"], part, *map(words_of, blocks)]))


@given(ANSWERS)
def test_what_is_streamed_is_the_start_of_the_draft(markdown):
    for part in parts_of(markdown, MARKDOWN):
        assert part.startswith(settled(part))


@given(TYPED)
def test_what_a_user_types_is_what_the_core_reads_and_mentions_nobody(typed):
    on_the_wire = escape_html(typed, quote=False)
    assert decode(written({"text": on_the_wire}), {}) == typed and not mentioned(on_the_wire)


@given(st.lists(st.lists(TYPED.filter(bool), min_size=1, max_size=3), min_size=1, max_size=3))
def test_each_cell_of_a_table_is_read_as_it_was_pasted(rows):
    table = {"type": "table", "rows": [[{"type": "raw_text", "text": cell} for cell in row] for row in rows]}
    words = written({"attachments": [{"blocks": [table]}]})
    assert decode(words, {}).split("\n") == [" | ".join(row) for row in rows] and not mentioned(words)


@given(st.lists(st.sampled_from(WIRE)).map("".join))
def test_a_forward_is_never_taken_for_its_senders_own_words(text):
    message = {"text": "look", "attachments": [{"is_share": True, "text": text}]}
    assert (written(message), forwarded(message)) == ("look", text)
    assert len(decode(text, {})) <= 2 * len(text)


@fewer_examples
@given(runs_of(*WIRE))
def test_reading_a_message_takes_linear_time(make):
    def read(text):
        words = written({"text": text})
        return mentioned(words), decode(words, {})

    assert_linear(read, make)


def test_reading_a_table_takes_linear_time():
    row = [{"type": "raw_text", "text": "a"}] * 3
    assert_linear(written, lambda size: {"blocks": [{"type": "table", "rows": [row] * size}]}, size=100)


@fewer_examples
@given(runs_of(*MARKUP))
def test_writing_an_answer_takes_linear_time(make):
    def write(markdown):
        for part in parts_of(markdown, MARKDOWN):
            settled(part)
            content(Post("key", part))

    assert_linear(write, make, size=250)
