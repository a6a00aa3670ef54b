"""A store's HTML, as plain text."""

import html
import re

UNSEEN = re.compile(r"<(script|style)\b.*?(</\1>|$)", re.IGNORECASE | re.DOTALL)
INLINE_TAG = re.compile(r"</?(a|b|em|i|span|strong|sub|sup|u)\b[^<>]*>", re.IGNORECASE)
TAG = re.compile(r"<[a-z/!][^<>]*>", re.IGNORECASE)


def plain_text(markup: str) -> str:
    text = TAG.sub(" ", INLINE_TAG.sub("", UNSEEN.sub(" ", markup)))
    return " ".join(html.unescape(text).split())
