"""Slack's markup, in both directions."""

import re
from collections.abc import Mapping
from functools import lru_cache
from html import escape as escape_html

from bot.delivery.posts import TILES_KEPT
from bot.delivery.sender import Post
from bot.present.markdown import Dialect, defuse, escape, host_of, render
from bot.present.view import Block, ProductTile

TEXT_BYTES = 4_000  # chat.update refuses more
URL_CHARACTERS = 3_000
TOKEN = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
MENTION = re.compile(r"<@(\w+)(?:\|[^<>]*)?>")
CODE = re.compile(r"```.*?```|`[^`\n]+`", re.DOTALL)
ENTITIES = {"<": "&lt;", "\\<": "&lt;", "\\&": "&amp;"}  # Slack reads its own <tokens> even after a backslash
MARKUP = re.compile(r"[*_~\[\\&<>`]")


def _markdown(text: str) -> str:
    return re.sub(r"\\.|<", lambda match: ENTITIES.get(match[0], match[0]), defuse(escape(text)))


def escape_mrkdwn(text: str) -> str:
    return escape_html(text, quote=False)


def _link(label: str, url: str) -> str:
    return f"<{escape_mrkdwn(url)}|{label}>"


# Streams and markdown blocks take standard Markdown. A message's `text`, which notifications show, takes mrkdwn.
MARKDOWN = Dialect(3_800, heading_levels=0, text=_markdown)
MRKDWN = Dialect(TEXT_BYTES, "*", "_", "~", 0, escape_mrkdwn, escape_mrkdwn, _link)


def is_web_address(url: str) -> bool:
    return bool(host_of(url)) and len(url) <= URL_CHARACTERS and not re.search(r"[\s<>]", url)


def mentioned(text: str) -> list[str]:
    """The users that a message mentions outside its code samples."""
    return MENTION.findall(CODE.sub("", text))


def decode(text: str, names: Mapping[str, str]) -> str:
    """A message as its writer saw it. A user whose name is empty is left out."""

    def plain(token: re.Match[str]) -> str:
        target, label = token[1], token[2] or ""
        match target[0]:
            case "@":
                name = names.get(target[1:], label or target[1:])
                return name and f"@{name}"
            case "#":
                return f"#{label or target[1:]}"
            case "!":
                return label or f"@{target[1:]}"
        if label and target.removesuffix(label) in ("", "http://", "https://", "mailto:", "tel:"):
            return label
        return f"{label} ({target})" if label else target

    return TOKEN.sub(plain, text).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").strip()


def without_table_head(draft: str) -> str:
    """A table's first lines show their pipes until the line under its head is whole."""
    lines = draft.split("\n")
    while lines and (not lines[-1] or "\\|" in lines[-1]):
        lines.pop()
    return "\n".join(lines)


def settled(draft: str) -> str:
    """The start of a draft that more text will not change: a stream cannot take back a half-written `**bold`."""
    lines = draft.split("\n")
    while lines and (not lines[-1] or lines[-1].startswith("`")):  # a fence
        lines.pop()
    return "\n".join(lines[:-1] + [last.partition("\\")[0] for last in lines[-1:]]).rstrip()


def notification(post: Post) -> str:
    text = "\n\n".join(map(_block_in_mrkdwn, post.blocks or [post.text]))
    return text.encode(errors="replace")[:TEXT_BYTES].decode(errors="ignore")


def _block_in_mrkdwn(block: Block) -> str:
    if isinstance(block, ProductTile):
        return _product_in_mrkdwn(block.text)
    return _in_mrkdwn(block if isinstance(block, str) else block.text)


def _in_mrkdwn(markdown: str) -> str:
    return render(markdown, MRKDWN) if MARKUP.search(markdown) else markdown


_product_in_mrkdwn = lru_cache(TILES_KEPT)(_in_mrkdwn)  # it is the same for every customer
