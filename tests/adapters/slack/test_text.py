import re
from html import escape as escape_html

from hypothesis import given
from hypothesis import strategies as st

from adapters.slack.text import MARKDOWN, content, decode
from bot.delivery.posts import parts_of
from bot.delivery.sender import Post

PIECES = [
    "<",
    ">",
    "!channel",
    "@U2",
    "@here",
    "&lt;",
    "&",
    "`",
    "```\n",
    "\n",
    "**",
    "[",
    "](https://a.example/",
    ")",
    "|",
]
PIECES += ["\\", " ", "é" * 900, "#C1"]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_answer_fits_slacks_limits_and_pings_nobody(markdown):
    for part in parts_of(markdown, MARKDOWN):
        message = content(Post("key", part))
        assert len(message["text"].encode()) <= 4_000 and len(part) <= 12_000
        assert not re.search(r"<[!@#]", f"{message['text']} {part}")


@given(st.text("a&<>;ltgmp@#!|"))
def test_what_a_user_types_is_what_the_core_reads(typed):
    assert decode(escape_html(typed, quote=False), {}) == typed
