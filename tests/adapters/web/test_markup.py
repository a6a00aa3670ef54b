from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.web import markup
from adapters.web.markup import StreamedHtml, to_html

TAGS = {"p", "br", "a", "em", "strong", "s", "code", "pre", "ul", "ol", "li", "blockquote", "hr"}
TAGS |= {"table", "thead", "tbody", "tr", "th", "td", *(f"h{level}" for level in range(1, 7))}
PIECES = ["<script>", "<img src=x onerror=y>", '"', "'", "[a](", "![a](", "javascript:x", "https://a.example/", ")"]
PIECES += ["\n", "\n\n", "```", "|a|b|\n|-:|:-:|\n", "- ", "> ", "*", "<", ">", " onclick=y ", "&lt;", "data:x"]
ANSWER = "# Menu\n\nTwo **things**:\n\n1. one\n\n2. two\n\n```py\nx = 1\n\ny = 2\n```\n\n|a|b|\n|-|-|\n|1|2|\n\nBye."


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))


def streamed(text, size):
    draft, finished, unfinished = StreamedHtml(), "", ""
    for start in range(0, len(text), size):
        draft.add(text[start : start + size])
        if blocks := draft.advance():
            finished, unfinished = finished + blocks[0], blocks[1]
    return finished + unfinished


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_no_text_becomes_a_script_a_style_or_an_image(text):
    for tag, attributes in Tags(to_html(text)).found + Tags(streamed(text, 7)).found:
        assert tag in TAGS
        assert attributes.keys() <= {"href", "target", "rel", "class", "start"}
        assert attributes.get("href", "https://").startswith("https://")


def test_only_a_listed_image_is_shown():
    html = to_html("![one](https://a.example/1.png) ![two](https://b.example/2.png)", ["https://a.example/1.png"])
    assert [attributes["src"] for tag, attributes in Tags(html).found if tag == "img"] == ["https://a.example/1.png"]
    assert "two" in html and "b.example" not in html


def test_a_bare_url_is_a_link_without_its_full_stop():
    found = Tags(to_html("See https://a.example/?a=1&b=2. Or [https://b.example](https://c.example)")).found
    assert [each["href"] for tag, each in found if tag == "a"] == ["https://a.example/?a=1&b=2", "https://c.example"]


@pytest.mark.parametrize("size", [1, 2, 3, 5, 11, 1000])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_draft_ends_as_the_whole_answer(size, ending):
    assert streamed(ANSWER.replace("\n", ending), size) == to_html(ANSWER)


@pytest.mark.parametrize("piece", ["A short paragraph.\n\n", "word ", "- an item\n"])
def test_the_text_parsed_while_streaming_grows_in_step_with_the_answer(piece, monkeypatch):
    parse, parsed = markup.parser().parse, []
    monkeypatch.setattr(markup.parser(), "parse", lambda text: parsed.append(len(text)) or parse(text))

    def work(characters):
        parsed.clear()
        streamed(piece * (characters // len(piece)), 40)
        return sum(parsed)

    assert work(16_000) < 5 * work(4_000)
