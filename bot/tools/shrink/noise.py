"""What a response holds for programs, and not for people."""

import re
from typing import Any

from bot.tools.shrink.relevance import Question
from store_api.text import plain_text

MACHINERY = {"_links", "__typename", "@context", "$schema"}
SELF_LINKS = {"href", "self"}
API_ADDRESS = re.compile(r"//api\.|/api/|/v\d+/")
MARKUP = re.compile(r"</(?:p|div|span|li|ul|a|b|strong|em|h\d|td)>|<br ?/?>")
TAG_WITH_ADDRESS = re.compile(r"""<(?:a|img)\b[^<>]{0,500}?\b(?:href|src)=["'](https?://[^"'<>]++)[^<>]*>""")
BLOB = re.compile(r"data:[\w/+.-]+;base64,")
MANY_CODES = 40


def without_noise(value: Any, question: Question, dropped: dict[str, None], in_item: bool = False) -> Any:
    """`dropped` gains the names of the fields that someone might miss."""
    if isinstance(value, str):
        return _as_text(value) if "<" in value and MARKUP.search(value) else value
    if isinstance(value, list):
        return [without_noise(each, question, dropped, True) for each in value]
    if not isinstance(value, dict):
        return value
    kept = {}
    for key, each in value.items():
        if key in MACHINERY or (isinstance(each, str) and _is_for_programs(key, each, value)):
            continue
        if _is_many_codes(each) and len(value) > 1 and not question.mentions(key):
            dropped[key] = None
            continue
        each = without_noise(each, question, dropped, in_item)
        if not in_item or each not in (None, "", [], {}) or question.mentions(key):
            kept[key] = each
    return kept


def _as_text(markup: str) -> str:
    with_addresses = TAG_WITH_ADDRESS.sub(r" \1 ", markup) if "http" in markup else markup
    return plain_text(with_addresses)


def _is_for_programs(key: str, text: str, record: dict[str, Any]) -> bool:
    return bool(BLOB.match(text) or (key in SELF_LINKS and "id" in record and API_ADDRESS.search(text)))


def _is_many_codes(value: Any) -> bool:
    """Such as every country in which a thing is sold."""
    return (
        isinstance(value, list)
        and len(value) > MANY_CODES
        and all(isinstance(each, str) and len(each) <= 3 and each.isalpha() for each in value)
    )
