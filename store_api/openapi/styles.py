"""Write one value in one of OpenAPI's parameter styles."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from store_api.openapi.operation import Style

Escape = Callable[[str], str]
DELIMITERS = {"spaceDelimited": " ", "pipeDelimited": "|", "tabDelimited": "\t"}


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"))


def as_text(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return value if isinstance(value, str) else "" if value is None else as_json(value)


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def pairs(name: str, value: Any, style: Style, escape: Escape = str) -> list[tuple[str, str]]:
    """For a query, a cookie or a form. The values come back escaped, and the names do not."""
    if style.name == "json":
        return [(name, escape(as_json(value)))]
    # OpenAPI has no style for a list of objects, but a name such as `filter[]` shows the custom.
    is_nested = name.endswith("[]") and isinstance(value, list) and any(isinstance(each, dict) for each in value)
    if style.name == "deepObject" or is_nested:
        return [(key, escape(as_text(each))) for key, each in _bracketed(name, value)]
    if style.name == "part":
        return [(name, escape(as_text(each))) for each in as_list(value)]
    if not style.explode or not isinstance(value, list | dict):
        return [] if value in ([], {}) else [(name, _joined(value, _delimiter(style, escape), escape))]
    entries = value.items() if isinstance(value, dict) else [(name, value)]
    return [(key, escape(as_text(each))) for key, entry in entries for each in as_list(entry) if each is not None]


def inline(name: str, value: Any, style: Style, escape: Escape = str) -> str:
    """For a path or a header."""
    if style.name == "json":
        return escape(as_json(value))
    if style.name == "matrix":
        found = pairs(name, value, Style("form", style.explode), escape)
        return "".join(f";{escape(key)}={each}" if each else f";{escape(key)}" for key, each in found)
    prefix = "." if style.name == "label" else ""
    delimiter = "." if style.name == "label" and style.explode else _delimiter(style, escape)
    if style.explode and isinstance(value, dict):
        return prefix + delimiter.join(f"{escape(key)}={escape(as_text(each))}" for key, each in value.items())
    return prefix + _joined(value, delimiter, escape)


def _delimiter(style: Style, escape: Escape) -> str:
    return escape(DELIMITERS[style.name]) if style.name in DELIMITERS else ","


def _joined(value: Any, delimiter: str, escape: Escape) -> str:
    if isinstance(value, dict):
        value = [each for entry in value.items() for each in entry]
    return delimiter.join(escape(as_text(each)) for each in as_list(value))


def _bracketed(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    """OpenAPI defines one level. Deeper ones follow the custom of PHP, Rails and Stripe."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _bracketed(f"{name}[{key}]", each)
    elif isinstance(value, list):
        for index, each in enumerate(value):
            yield from _bracketed(f"{name.removesuffix('[]')}[{index if isinstance(each, dict | list) else ''}]", each)
    else:
        yield name, value
