"""Standard Markdown, written again in a platform's dialect. One renderer serves posts and edits."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode as Node

INVISIBLE = "\u200b"
FENCE = "```"
LINKABLE = ("https://", "http://", "mailto:")
MARKUP = re.compile(
    r"""(https?://(?:(?!&\#?\w+;|~~)[^\s<>\[\]*`\\])+)  # inside a URL a backslash would show, so it passes whole
    | [\\`*~|\[\]]
    | (?<![^\W_])_ | _(?![^\W_])                   # inside a word, an underscore is no markup
    | &(?=\#?\w{1,32};) | <(?=[^\s<>]{1,200}>)     # entities and autolinks
    | (^[ \t]*(?:\d{1,9}(?=[.)](?:\s|$)))?) ([>\#=] | [-+](?![\w.]) | (?<=\d)[.)])   # what would open a block
    """,
    re.MULTILINE | re.VERBOSE,
)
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
    from markdown_it.tree import SyntaxTreeNode

    return defuse(_blocks(SyntaxTreeNode(parser().parse(markdown)), dialect))


def image_urls(markdown: str) -> list[str]:
    tokens = [child for block in parser().parse(markdown) for child in block.children or ()] if "![" in markdown else []
    urls = [str(token.attrs["src"]) for token in tokens if token.type == "image"]
    return list(dict.fromkeys(url for url in urls if url.startswith(("https://", "http://"))))


@cache
def parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Past its nesting limit the parser drops text, so the limit is far above the default.
    return MarkdownIt("commonmark", {"html": False, "breaks": True, "maxNesting": 100}).enable(
        ["table", "strikethrough"]
    )


def _blocks(parent: "Node", dialect: Dialect, gap: str = "\n\n") -> str:
    return gap.join(filter(None, (_block(node, dialect) for node in parent.children)))


def _block(node: "Node", dialect: Dialect) -> str:
    match node.type:
        case "heading" if (level := int(node.tag[1])) <= dialect.heading_levels:
            return f"{'#' * level} {_inline(node, dialect)}"
        case "heading":
            return _bold(_inline(node, dialect), dialect)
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
            return _inline(node, dialect)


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
    head, *rows = [[_inline(cell, dialect) for cell in row.children] for part in node.children for row in part.children]
    lines = []
    for name, *cells in rows:
        facts = [f"{title}: {cell}" if title else cell for title, cell in zip(head[1:], cells, strict=True) if cell]
        lines.append("- " + " · ".join(filter(None, [_bold(name, dialect), *facts])))
    return "\n".join(lines) or " · ".join(head)


def _bold(text: str, dialect: Dialect) -> str:
    return text if not text or text.startswith(dialect.bold) else f"{dialect.bold}{text}{dialect.bold}"


def _inline(node: "Node", dialect: Dialect) -> str:
    inside = "".join(_inline(child, dialect) for child in node.children)
    match node.type:
        case "text" | "text_special":
            return dialect.text(node.content)
        case "softbreak" | "hardbreak":
            return "\n"
        case "code_inline":
            return dialect.text(node.content) if "`" in node.content else f"`{dialect.code(node.content)}`"
        case "strong" | "em" | "s":
            mark = {"strong": dialect.bold, "em": dialect.italic, "s": dialect.strike}[node.type]
            return f"{mark}{inside}{mark}"
        case "link" if (url := str(node.attrs["href"])).startswith(LINKABLE) and node.markup != "autolink":
            return dialect.link(inside or dialect.text(url), url.replace("(", "%28").replace(")", "%29"))
        case _:
            return inside
