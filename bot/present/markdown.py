"""Standard Markdown, written again in a platform's dialect. One renderer serves posts and edits."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from itertools import groupby
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_core import StateCore
    from markdown_it.token import Token
    from markdown_it.tree import SyntaxTreeNode as Node

INVISIBLE = "\u200b"
FENCE = "```"
LONGEST_COLUMN_TITLE = 100
LINKABLE = ("https://", "http://", "mailto:")
HOST = re.compile(r"https?://(?:[^/?#]*@)?([^/?#:]*)")
MARKUP = re.compile(
    r"""(https?://(?:(?!&\#?\w+;|~~|(?<!\w)_)[^\s<>\[\]*`\\])+)  # a URL passes whole, unless it holds markup
    | [\\`*~|\[\]]
    | (?<![^\W_])_ | _(?![^\W_])                   # inside a word, an underscore is no markup
    | &(?=\#?\w{1,32};) | <(?=[^\s<>]{1,200}>)     # entities and autolinks
    | (^[ \t]*(?:\d{1,9}(?=[.)](?:\s|$)))?) ([>\#=] | [-+](?![\w.]) | (?<=\d)[.)])   # what would open a block
    """,
    re.MULTILINE | re.VERBOSE,
)
PLAIN_LINE = re.compile(r"(?:[^\W\d_]|\d+ )[^\n\r\0\\`*_~\[<&]*(?<!\s)")  # which the parser would give back as it is
INLINE_MARK = re.compile(r"[\n\\`*_~\[\]!<&]")
PING = re.compile(r"<(?=[@!#])|@(?=everyone|here|channel)(?<![\w.]@)|@(?=(?:everyone|here|channel)(?![\w-]*\.\w))")


def escape(text: str) -> str:
    """Make Markdown that shows this text as it is."""
    return MARKUP.sub(lambda match: match[1] or f"{match[2] or ''}\\{match[3] or match[0]}", text)


def defuse(text: str) -> str:
    """Break whatever either platform would read as a mention, and leave it looking the same."""
    return PING.sub(lambda match: match[0] + INVISIBLE, text)


@dataclass(frozen=True)
class Dialect:
    limit: int  # of one message, in UTF-16 code units
    bold: str = "**"
    italic: str = "*"
    strike: str = "~~"
    heading_levels: int = 3  # deeper headings become bold lines
    text: Callable[[str], str] = escape
    code: Callable[[str], str] = str
    link: Callable[[str, str], str] = "[{}]({})".format  # from the label, already rendered, and the URL


def render(markdown: str, dialect: Dialect) -> str:
    """Tables become lists, images become their descriptions, and nothing in the result pings anyone."""
    if PLAIN_LINE.fullmatch(markdown):
        return defuse(dialect.text(markdown))
    from markdown_it.tree import SyntaxTreeNode

    tokens = parser().parse(markdown)
    for token in tokens:
        if token.type == "inline":  # kept out of the tree, which recurses: emphasis can nest without limit
            token.content, token.children = _written(token.children or (), dialect), None
    return defuse(_blocks(SyntaxTreeNode(tokens), dialect))


def image_urls(markdown: str) -> list[str]:
    return _web_addresses(markdown, "image", "src") if "![" in markdown else []


def masked_urls(markdown: str) -> list[str]:
    """The addresses of the links that show a label in their place."""
    return _web_addresses(markdown, "link_open", "href") if "]" in markdown else []


def _web_addresses(markdown: str, kind: str, attribute: str) -> list[str]:
    tokens = [child for block in parser().parse(markdown) for child in block.children or ()]
    urls = [str(token.attrs[attribute]) for token in tokens if token.type == kind and token.markup != "autolink"]
    return list(dict.fromkeys(url for url in urls if url.startswith(("https://", "http://"))))


def host_of(url: str) -> str:
    """Empty unless it is a web address."""
    return match[1].lower() if (match := HOST.match(url)) else ""


@cache
def parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    def with_nesting(deepest: int) -> MarkdownIt:
        options = {"html": False, "breaks": True, "maxNesting": deepest}
        return MarkdownIt("commonmark", options).enable(["table", "strikethrough"])

    def parse_inline(state: "StateCore") -> None:
        for token in state.tokens:
            if token.type == "inline":
                token.children = shallow.inline.parse(token.content, shallow, state.env, [])

    # Blocks nested past the limit are dropped, so their limit is high. Brackets past it stay text, and each level
    # costs one more pass, so their limit is low.
    deep, shallow = with_nesting(100), with_nesting(4)
    deep.core.ruler.at("inline", parse_inline)
    shallow.inline.terminator_re = INLINE_MARK  # by default it tries every rule at each $, - and : too, for plugins
    # markdown-it has no option for this. At its own 65,536, a table of 1,500 characters takes a second.
    import_module("markdown_it.rules_block.table").MAX_AUTOCOMPLETED_CELLS = 100  # type: ignore[attr-defined]
    return deep


def _blocks(parent: "Node", dialect: Dialect, gap: str = "\n\n") -> str:
    return gap.join(filter(None, (_block(node, dialect) for node in parent.children)))


def _block(node: "Node", dialect: Dialect) -> str:
    match node.type:
        case "heading" if (level := int(node.tag[1])) <= dialect.heading_levels:
            return f"{'#' * level} {_inline(node)}"
        case "heading":
            return _bold(_inline(node), dialect)
        case "fence" | "code_block":
            language = node.info.strip() if re.fullmatch(r"\s*[\w+#-]{1,20}\s*", node.info) else ""
            code = dialect.code(node.content.removesuffix("\n")).replace("``", f"`{INVISIBLE}`{INVISIBLE}")
            return f"{FENCE}{language}\n{code}\n{FENCE}"
        case "bullet_list" | "ordered_list":
            first = int(node.attrs.get("start", 1))
            marks = [f"{first + n}. " if node.type == "ordered_list" else "- " for n in range(len(node.children))]
            return "\n".join(
                _indent(_blocks(item, dialect, "\n"), mark, " " * len(mark))
                for mark, item in zip(marks, node.children, strict=True)
            )
        case "blockquote":
            return _indent(_blocks(node, dialect), "> ", "> ")
        case "table":
            return _table(node, dialect)
        case "hr":
            return "───"
        case _:
            return _inline(node)


def _indent(text: str, first: str, rest: str) -> str:
    """Code stays at the margin, where the platforms and the splitter look for its fences."""
    lines, in_code = [], False
    for number, line in enumerate((f"\n{text}" if text.startswith(FENCE) else text).split("\n")):
        fence = line.startswith(FENCE)
        lines.append(line if in_code or fence else (rest if number else first) + line)
        in_code ^= fence
    return "\n".join(lines)


def _table(node: "Node", dialect: Dialect) -> str:
    """A line for each row: columns do not fit a phone."""
    head, *rows = [[_inline(cell) for cell in row.children] for part in node.children for row in part.children]
    lines = []
    if rows and any(len(title) > LONGEST_COLUMN_TITLE for title in head):  # said once, and not for every row
        lines, head = [" · ".join(head)], [""] * len(head)
    for name, *cells in rows:
        facts = [f"{title}: {cell}" if title else cell for title, cell in zip(head[1:], cells, strict=True) if cell]
        lines.append("- " + " · ".join(filter(None, [_bold(name, dialect), *facts])))
    return "\n".join(lines) or " · ".join(head)


def _bold(text: str, dialect: Dialect) -> str:
    return text if not text or text.startswith(dialect.bold) else f"{dialect.bold}{text}{dialect.bold}"


def _inline(node: "Node") -> str:
    """The words of a paragraph, a heading or a cell, which `render` has written already."""
    return "".join(child.content for child in node.children)


def _written(tokens: Sequence["Token"], dialect: Dialect) -> str:
    """Adjacent text is joined before the dialect sees it, so that a URL that spans several tokens is not missed."""
    marks = {"strong": dialect.bold, "em": dialect.italic, "s": dialect.strike}
    pieces: list[str] = []
    links: list[tuple[int, str]] = []  # those that are open: where the label begins, and the URL
    for is_text, run in groupby(_shown(tokens), key=_is_text):
        if is_text:
            pieces.append(dialect.text("".join(token.content for token in run)))
            continue
        for token in run:
            if token.type == "code_inline":
                pieces.append(f"`{dialect.code(token.content)}`")
            elif token.type == "link_open":
                links.append((len(pieces), str(token.attrs["href"])))
            elif token.type == "link_close":
                start, url = links.pop()
                label = "".join(pieces[start:]) or dialect.text(url)
                pieces[start:] = [dialect.link(label, url.replace("(", "%28").replace(")", "%29"))]
            else:
                pieces.append("\n" if token.type.endswith("break") else marks[token.type.partition("_")[0]])
    return "".join(pieces)


def _shown(tokens: Sequence["Token"]) -> Iterator["Token"]:
    """An image is its description, and a link that may not be followed is its label."""
    followed: list[bool] = []
    for token in tokens:
        if token.type == "image":
            yield from _shown(token.children or ())
            continue
        if token.type == "link_open":
            followed.append(str(token.attrs["href"]).startswith(LINKABLE) and token.markup != "autolink")
        if not token.type.startswith("link_") or followed[-1]:
            yield token
        if token.type == "link_close":
            followed.pop()


def _is_text(token: "Token") -> bool:
    return token.type in ("text", "text_special") or (token.type == "code_inline" and "`" in token.content)
