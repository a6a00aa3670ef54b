"""A store's HTML, as plain text. What only looks like HTML stays, as in "Ann <ann@example.com>" and "?a=1&copy=2"."""

import html
import re

UNSEEN = re.compile(r"<(script|style)\b[^<>]*>.*?(</\1>|$)|<!--.*?(-->|$)", re.IGNORECASE | re.DOTALL)
INLINE_TAG = re.compile(r"</?(a|b|i|u|s|em|strong|span|small|su[bp]|code|bdi|del|ins|font|mark)(\s[^<>]*)?>", re.I)
BLOCK_TAG = re.compile(
    r"</?(p|br|hr|div|[uod]l|li|d[dt]|h[1-6]|img|table|t[rdh]|tbody|thead|tfoot|figure|figcaption|section|article"
    r"|blockquote|pre|center|iframe|video|source|meta)(\s[^<>]*)?/?>",
    re.IGNORECASE,
)
OTHER_TAG = re.compile(r"""</[a-z][\w:-]*>|<[a-z][\w:-]*\s+[\w:-]+=["'][^<>]*>""", re.IGNORECASE)
ENTITY = re.compile(r"&#?\w{1,32};")
ADDRESS = re.compile(r"""(?:\bhttps?:|(?<![\w.])www\.|(?<![\w:])//)[^\s"'<>]+""", re.IGNORECASE)


def plain_text(markup: str) -> str:
    """On one line."""
    text = markup
    if "<" in text:
        text = INLINE_TAG.sub("", UNSEEN.sub(" ", text))
        text = OTHER_TAG.sub(" ", BLOCK_TAG.sub(" ", text))
    return " ".join(ENTITY.sub(lambda entity: html.unescape(entity[0]), text).split())


def without_addresses(text: str) -> str:
    return ADDRESS.sub("(an address)", text)
