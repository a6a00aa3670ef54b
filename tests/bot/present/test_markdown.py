import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.present.markdown import FENCE, INVISIBLE, Dialect, escape, image_urls, parser, render
from bot.present.split import length, split
from tests.linear import assert_linear, cost_of, fewer_examples, runs_of

MARKDOWN = Dialect(2000)
PLAIN = Dialect(2000, text=str)
PIECES = ["word", " ", "\n", "\n\n", ". ", "🍓", "x" * 70, "\n```py\n", "\n```\n", "- ", "> ", "`", "*", "|", "1. "]
PINGS = ["@everyone", "@here", "<@&7>", "<@7>", "<!channel>", "<!subteam^S1>", "&lt;!here&gt;", "@every", "one", "\\"]


def texts(pieces):
    return st.lists(st.sampled_from(pieces), max_size=120).map("".join)


def substance(text):
    return re.sub(r"```\w*|\s", "", text)


@given(texts(PIECES), st.integers(60, 300))
def test_splitting_loses_nothing_and_every_part_fits_with_its_fences_balanced(markdown, limit):
    text = render(markdown, MARKDOWN)
    parts = split(text, limit)
    assert substance("\n".join(parts)) == substance(text)
    for part in parts:
        assert 0 < length(part) <= limit
        assert sum(line.startswith(FENCE) for line in part.split("\n")) % 2 == 0


@given(st.sampled_from(["A", "é", "12 "]), st.text("ab1 \t.:;-+=#>|!()]@/$\"'\x0b\x1c\x85\xa0\u2028🍓"))
def test_a_plain_line_is_rendered_as_the_parser_would(opening, rest):
    line = opening + rest
    for dialect in (MARKDOWN, PLAIN):
        assert render(line, dialect) == render(f"{line}\n", dialect)


def test_a_long_answer_is_cut_between_paragraphs():
    parts = split("\n\n".join(f"Paragraph {n} goes on. " * 10 + "End." for n in range(22)), 2000)
    assert len(parts) == 3
    assert all(part.endswith("End.") for part in parts)


def test_each_part_of_a_long_code_block_reopens_its_fence():
    lines = [f"    print({n})" for n in range(300)]
    parts = split(render("\n".join(["```python", *lines, "```"]), MARKDOWN), 2000)
    assert all(part.startswith("```python\n") and part.endswith("\n```") for part in parts)
    assert [line for part in parts for line in part.split("\n")[1:-1]] == lines


def test_a_table_becomes_a_line_for_each_row():
    table = "| Item | Price |\n|---|---|\n| Kite | 12 |\n| Ball | 3 |"
    assert render(table, MARKDOWN) == "- **Kite** · Price: 12\n- **Ball** · Price: 3"


@given(texts(PINGS + PIECES))
def test_nothing_pings(markdown):
    assert not re.search(r"@everyone|@here|<[@!]", render(markdown, MARKDOWN))


@pytest.mark.parametrize("text", ["ann@example.com", "first_last@here.org", "https://shop.test/a_b_?c=~d", "2 < 3 & 4"])
def test_addresses_and_arithmetic_are_left_alone(text):
    assert render(text, MARKDOWN) == text


@given(
    texts(
        [
            "*",
            "_",
            "`",
            "[a](https://x.test)",
            "![",
            "~~",
            "\\",
            "# ",
            "- ",
            "1. ",
            "a",
            "&amp;",
            "<a@b.c>",
            "---",
            "\n",
        ]
    )
)
def test_escaped_text_shows_as_it_is(text):
    shown = render(escape(text), PLAIN).replace(INVISIBLE, "")
    assert shown.split() == text.split()


def test_underscores_in_an_escaped_address_are_not_emphasis():
    assert render(escape("https://x.test/_a_/b"), PLAIN) == "https://x.test/_a_/b"


def test_links_keep_only_safe_schemes_and_images_become_words():
    markdown = "[a](https://x.test/(1)) [b](ftp://x.test) ![a kite](https://x.test/k.png)"
    assert render(markdown, MARKDOWN) == "[a](https://x.test/%281%29) b a kite"
    assert image_urls(markdown) == ["https://x.test/k.png"]


MARKUP = [
    *"[]()*_`<>&\\|#@ \na1",
    "![",
    "](",
    "~~",
    "- ",
    "1. ",
    "&amp;",
    "http://",
    "@here",
    "```\n",
    "a|b\n-|-\n",
    "😀",
]


def as_posts(text):
    return split(render(text, MARKDOWN), MARKDOWN.limit)


@fewer_examples
@given(runs_of(*MARKUP))
def test_rendering_splitting_and_escaping_cost_linear_time(make):
    assert_linear(as_posts, make, size=300)
    assert_linear(escape, make)


@given(texts([each for each in MARKUP if not set(each) & set("(|`~")]))  # addresses, extra cells and a fence's label go
def test_rendering_loses_no_text(markdown):
    assert render(markdown, MARKDOWN).count("😀") == markdown.count("😀")


@pytest.mark.parametrize("opener", ["![", "[", "[[a]"])
def test_brackets_that_never_close_cost_little_more_than_those_that_do(opener):
    assert cost_of(as_posts, opener * 2000) < 10 * cost_of(as_posts, "[]" * 2000)


def test_emphasis_nested_thousands_deep_is_still_an_answer():
    assert render("*a " * 2000 + "middle" + " a*" * 2000, MARKDOWN).count("middle") == 1


def test_a_table_gives_no_more_than_a_multiple_of_its_own_size():
    sparse = "|a" * 250 + "\n" + "|-" * 250 + "\n" + "b\n" * 250
    assert len(parser().parse(sparse)) < 2 * len(sparse)
    long_titled = f"a|{'title ' * 500}\n-|-\n" + "b|c\n" * 500
    assert len(render(long_titled, MARKDOWN)) < 3 * len(long_titled)


@pytest.mark.parametrize("spliced", ["https:/![/](x)evil.test/a", "https:[//evil.test](ftp://x)/a"])
def test_an_address_made_of_parts_reaches_the_dialect_whole(spliced):
    assert render(spliced, Dialect(0, text="<{}>".format)) == "<https://evil.test/a>"
