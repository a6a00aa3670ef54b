"""A web page's main text, as Markdown in which all that the page says stays text."""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from typing import TYPE_CHECKING

from bot.present.markdown import escape
from bot.routing.documents import read_pdf
from bot.routing.site.fetch import Fetched, Unread
from bot.routing.site.tidy import tidy

if TYPE_CHECKING:
    from lxml.etree import _Element as Element
    from lxml.html import HtmlElement

# trafilatura loads a downloader, which we never use, and which warns of what it lacks.
warnings.filterwarnings("ignore", module="urllib3.contrib.socks")

NO_TEXT = "it has no text. If scripts write it, put that text in a file of the knowledge folder"
PAGE_CHARACTERS = 50_000
HTML = ("text/html", "application/xhtml+xml")
OF_A_PRODUCT = "//meta[@property='og:type'][contains(@content, 'product')] | //meta[@property='product:price:amount']"
BLOCKS = ("head", "p", "list", "table", "quote", "div")


def markdown_of(page: Fetched, unless_a_product: bool = False) -> str:
    if page.kind == "application/pdf":
        if (document := read_pdf(page.body)).fault:
            raise Unread(document.fault)
        return document.text[:PAGE_CHARACTERS]
    tree = tree_of(page)
    if unless_a_product and tree.xpath(OF_A_PRODUCT):
        return ""
    title = _words(tree.find(".//main//h1")) or _words(tree.find("head/title"))
    blocks = list(filter(None, _blocks(_main_text(tree))))
    if all(block.startswith("#") for block in blocks):
        raise Unread(NO_TEXT)
    if title and not blocks[0].startswith("# "):
        blocks.insert(0, f"# {title}")
    return "\n\n".join(blocks)[:PAGE_CHARACTERS]


def tree_of(page: Fetched) -> "HtmlElement":
    from trafilatura import load_html

    content: bytes | str = page.body
    if page.charset:
        with suppress(LookupError, UnicodeError):
            content = page.body.decode(page.charset)
    if page.kind not in HTML or (tree := load_html(content)) is None:
        raise Unread("it is neither a web page nor a PDF")
    return tree


def _main_text(tree: "HtmlElement") -> "Element":
    from trafilatura import bare_extraction
    from trafilatura.settings import DEFAULT_CONFIG, Document

    tidy(tree)
    config = deepcopy(DEFAULT_CONFIG)
    config["DEFAULT"]["MIN_EXTRACTED_SIZE"] = "1"  # or a short page loses its headings and tables
    document = bare_extraction(tree, fast=True, include_comments=False, config=config)
    if not isinstance(document, Document):
        raise Unread(NO_TEXT)
    return document.body


def _blocks(parent: "Element") -> Iterator[str]:
    """The tags are trafilatura's."""
    yield _plain(parent.text)
    for element in parent:
        if element.tag == "head":
            level = element.get("rend", "h6")[1:]
            yield f"{'#' * (int(level) if level.isdigit() else 6)} {_words(element)}"
        elif element.tag == "list" and element.get("rend") == "dl":
            yield from map(_defined, element)
        elif element.tag == "list":
            yield "\n".join(f"- {words}" for item in element if (words := _words(item)))
        elif element.tag == "table":
            yield _table(element)
        elif any(child.tag in BLOCKS for child in element):
            yield from _blocks(element)
        else:
            yield _words(element)
        yield _plain(element.tail)


def _defined(item: "Element") -> str:
    words = _words(item)
    return f"###### {words}" if item.get("rend", "").startswith("dt") and words.endswith("?") else words


def _table(table: "Element") -> str:
    rows = [[_words(cell) for cell in row] for row in table.iter("row") if len(row)]
    if not rows:
        return ""
    width = max(map(len, rows))
    has_titles = all(cell.get("role") == "head" for cell in table.findall("row[1]/cell"))
    if not has_titles and any(map(str.isdigit, "".join(rows[0]))):
        return "\n".join("- " + " · ".join(filter(None, row)) for row in rows)
    rows.insert(1, ["---"] * width)
    return "\n".join("| " + " | ".join(row + [""] * (width - len(row))) + " |" for row in rows)


def _words(element: "Element | None") -> str:
    return "" if element is None else _plain(" ".join(element.itertext()))


def _plain(text: str | None) -> str:
    return escape(" ".join((text or "").split()))
