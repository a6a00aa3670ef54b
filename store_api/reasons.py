"""Why a store refused, in words that a customer or a model may read. The rest of an error's body is the operator's."""

import logging
import re
from collections.abc import Iterator
from typing import Any

from store_api.names import spelt_out
from store_api.text import plain_text, without_addresses

log = logging.getLogger(__name__)

LONGEST = 300  # characters of one reason; more is a dump, and no sentence
MOST_REASONS = 3
DEEPEST = 5
# Where a reason stands, the likeliest first, as `spelt_out` writes the keys.
MESSAGE_KEYS = ("translated message", "user message", "error message", "message", "msg", "reason", "detail")
ERROR_KEYS = ("errors", "error", "user errors", "validation errors", "fault")
WRAPPER_KEYS = ("data", "result", "results", "response", "meta", "body")
REASON_KEYS = (
    *("errors", "user errors", "validation errors", "violations", *MESSAGE_KEYS, "messages", "error description"),
    *("faultstring", "error", "fault", *WRAPPER_KEYS, "title", "error code", "code", "status"),
)
CODE = re.compile(r"[a-z]+(?:[_-][a-z]+)+|[A-Z]+(?:[_-]+[A-Z]+)+")  # such as OUT_OF_STOCK
NO_REASON = {"error", "errors", "fail", "failed", "failure", "false", "ok", "success"}
NOT_FOR_CUSTOMERS = re.compile(
    r"""
    \w@\w | \d\.\d{1,3}\.\d{1,3}\.\d | \d(?:[ -]?\d){14}   # an email, an IP address, a card's number
    | \+\d(?:[ ().-]{0,2}\d){8} | \b0\d(?:[ -]?\d){8} | \d{3}\)?[ .-]\d{3}[ .-]\d{4}   # a phone number
    | (?-i:\b(?:SELECT|INSERT|UPDATE|DELETE|WHERE)\b) | \bselect\s\S{1,80}\sfrom\s\S{1,80}\swhere\b | \bselect\s\*
    | \binsert\sinto\b | sql | \b(?:ORA|PG|E11000)\b | psycopg | mongo | redis\b | \bdatabase\b | \bdeadlock
    | \bconstraint\b | \bduplicate\s(?:key|entry)\b | \b(?:column|relation|table)\s["'`] | \bno\ssuch\s(?:column|table)
    | \bsyntax\serror | \btraceback | \bstack\s?trace | \wexception | \bexception: | (?-i:[a-z]Error\b) | \berrno
    | \bundefined\b | \bnull\s?pointer | \bNoneType | \bECONN | \blocalhost | \.internal\b | \w:\d{4,5}\b
    | \.(?:py|php|java|js|ts|rb|cs|go)\b | /[\w.-]{1,40}/[\w.-]{1,40}/[a-z] | \\ | [{}] | ::
    | \b(?:api|secret|consumer|access)[\s_-]?(?:key|token) | \bbearer\b | \b(?:password|secret|token)\s?[=:]
    | [a-z0-9]{32}
    """,
    re.IGNORECASE | re.VERBOSE,
)


def reason_in(body: Any) -> str:
    """Empty if it gives none that is fit to show."""
    fit = (for_a_customer(text) for text in _messages(body, 0))
    return " ".join(list(dict.fromkeys(filter(None, fit)))[:MOST_REASONS])


def with_plain_errors(body: Any) -> Any:
    """Data may come with errors beside it, as GraphQL's does. Of those too, only the reasons are passed on."""
    if not isinstance(body, dict) or "id" in body:
        return body
    errors = {
        key: value for key, value in body.items() if spelt_out(key) in ERROR_KEYS and any(_messages({key: value}, 0))
    }
    if not errors:
        return body
    log.warning("A reply came with errors: %.500s", errors)
    return body | {
        key: reason_in({key: value}) or "Some of this could not be fetched." for key, value in errors.items()
    }


def for_a_customer(said: str) -> str:
    """A store's sentence with no address in it; or nothing, if it shows a program's insides or someone's details."""
    if len(said) > LONGEST * 4:
        return ""
    text = without_addresses(plain_text(said))
    if CODE.fullmatch(text):
        text = spelt_out(text)
    is_unfit = len(text) > LONGEST or text.startswith(("[", "<")) or NOT_FOR_CUSTOMERS.search(text)
    return "" if is_unfit else text


def _messages(body: Any, depth: int) -> Iterator[str]:
    if depth > DEEPEST:
        return
    if isinstance(body, str):
        if body.strip().lower() not in NO_REASON and not body.isdigit():
            yield body
    elif isinstance(body, list):
        for each in body[:MOST_REASONS]:
            yield from _messages(each, depth + 1)
    elif isinstance(body, dict):
        yield from _of_record(body, depth)


def _of_record(record: dict[str, Any], depth: int) -> list[str]:
    by_key = {spelt_out(key): value for key, value in record.items()}
    for key in REASON_KEYS:
        value = by_key.get(key)
        found = list(_messages(value, depth + 1))
        if not found and key in ERROR_KEYS and isinstance(value, dict):
            found = _by_field(value, depth)
        if found:
            return _with_field(record, found)
    if len(record) == 1 and isinstance(inner := next(iter(record.values())), dict):
        return list(_messages(inner, depth + 1))
    is_by_field = not depth and all(isinstance(each, list) for each in record.values())  # as Django writes them
    return _by_field(record, depth) if is_by_field else []


def _by_field(errors: dict[str, Any], depth: int) -> list[str]:
    """From {"quantity": ["must be positive"]}. Shopware's cart has whole errors under their ids instead."""
    return [
        text if isinstance(value, dict) else f"{name}: {text}"
        for name, value in list(errors.items())[:MOST_REASONS]
        for text in _messages(value, depth + 1)
    ]


def _with_field(error: dict[str, Any], found: list[str]) -> list[str]:
    """A message such as "Field required" helps only with the field's name."""
    place = error.get("loc") or error.get("field")
    name = place[-1] if isinstance(place, list) and place else place
    return [f"{name}: {text}" for text in found] if isinstance(name, str) else found
