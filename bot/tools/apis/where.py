"""Keep only the records whose fields have the values that the operator allows, such as a status of "publish"."""

from collections.abc import Mapping
from typing import Any

from bot.locale import marked
from bot.tools.tool import Refusal
from store_api.openapi.exposure import is_set

NOT_FOUND = marked("I found nothing that matches.")
DROPPED = object()


def records_where(data: Any, conditions: Mapping[str, Any]) -> Any:
    """A list loses the items that fail. A single record that fails is not found."""
    for name, allowed in conditions.items():
        data = _kept(data, name.split("."), allowed)
        if data is DROPPED:
            raise Refusal(NOT_FOUND)
    return data


def _kept(value: Any, path: list[str], allowed: Any) -> Any:
    if not path:
        return value if _is(value, allowed) else DROPPED
    if isinstance(value, list):
        items = (_kept(each, path, allowed) for each in value)
        return [each for each in items if each is not DROPPED]
    if not isinstance(value, dict) or path[0] not in value:
        return value  # an API that serves only what is published often leaves the status out
    inner = _kept(value[path[0]], path[1:], allowed)
    return DROPPED if inner is DROPPED else value | {path[0]: inner}


def _is(value: Any, allowed: Any) -> bool:
    """`true` stands for any value that is set, so it also serves flags of 0 or 1, and dates such as `deleted_at`."""
    if isinstance(allowed, list):
        return any(_is(value, each) for each in allowed)
    if isinstance(allowed, dict):
        return "not" in allowed and not _is(value, allowed["not"])
    if isinstance(allowed, bool):
        return allowed == is_set(value)
    return str(value).lower() == str(allowed).lower()
