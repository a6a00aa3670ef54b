"""The keywords that constrain one value, from any dialect and any state of repair, as valid JSON Schema 2020-12."""

import math
import re
import warnings
from functools import cache
from typing import Any

from store_api.openapi.nodes import Node, flag, listed, text

TYPES = {name: name for name in ("string", "integer", "number", "boolean", "array", "object", "null")} | {
    **dict.fromkeys(("file", "text", "date", "datetime", "date-time", "uuid"), "string"),
    **dict.fromkeys(("int", "long", "int32", "int64"), "integer"),
    **dict.fromkeys(("float", "double", "decimal"), "number"),
    "bool": "boolean",
    "list": "array",
}
NUMERIC_FORMATS = {
    **dict.fromkeys(("int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64"), "integer"),
    **dict.fromkeys(("float", "double", "decimal"), "number"),
}
COUNTS = {"string": ("minLength", "maxLength"), "array": ("minItems", "maxItems")}
KINDS = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array", dict: "object"}


def types_of(node: Node) -> list[str]:
    """The declared types, or the one that the other keywords imply."""
    declared = [text(each).lower() for each in listed(node.get("type")) or [node.get("type")]]
    types = list(dict.fromkeys(TYPES[name] for name in declared if name in TYPES))
    # .NET also takes a number as text, so it declares both types, or only a format.
    if (numeric := NUMERIC_FORMATS.get(text(node.get("format")))) and (not types or numeric in types):
        return [numeric, "null"] if "null" in types else [numeric]
    if types:
        return types
    if "properties" in node or isinstance(node.get("additionalProperties"), dict):
        return ["object"]
    return ["array"] if "items" in node else []


def keywords_of(node: Node, types: list[str]) -> Node:
    kind = types[0] if len(types) == 1 else ""
    found: Node = {"type": kind or types} if types else {}
    if choices := _choices(node, kind):
        kinds = {KINDS[type(choice)] for choice in choices}
        if len(kinds) == 1 and kind != "number":
            found["type"] = kind = kinds.pop()
        elif kind != "number" or not kinds <= {"integer", "number"}:
            found.pop("type", None)
        found["enum"] = choices
    else:
        found |= _limits(node, kind)
    if format_ := "binary" if node.get("type") == "file" else text(node.get("format"))[:40]:
        found["format"] = format_
    default = as_type(node.get("default"), kind)
    if default is not None and (default in choices if choices else not kind or is_of_type(default, kind)):
        found["default"] = default
    return found


def as_type(value: Any, kind: str) -> Any:
    """What the author meant by a value, given its declared type; or the value itself, if that is not plain."""
    if kind == "string" and isinstance(value, int | float):
        return str(value).lower()
    if kind == "boolean" and isinstance(value, str):
        return {"true": True, "yes": True, "false": False, "no": False}.get(value.lower(), value)
    if kind in ("integer", "number") and (number := _number(value)) is not None:
        return number
    return value


def is_of_type(value: Any, kind: str) -> bool:
    return KINDS.get(type(value)) == kind or (kind == "number" and type(value) is int)


def _number(value: Any) -> int | float | None:
    try:
        number = float(text(value))
    except ValueError:
        return None
    if not math.isfinite(number):
        return None
    if type(value) is int:
        return value
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _choices(node: Node, kind: str) -> list[Any]:
    if kind in ("array", "object"):
        return []
    values = [as_type(each, kind) for each in ([node["const"]] if "const" in node else listed(node.get("enum")))]
    return list({repr(value): value for value in values if isinstance(value, str | int | float)}.values())


def _limits(node: Node, kind: str) -> Node:
    found: Node = {}
    for key in COUNTS.get(kind, ()):
        if key in node and isinstance(count := _number(node[key]), int) and count > 0:
            found[key] = count
    if kind in ("integer", "number"):
        for key, strict in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")):
            if (bound := _number(node.get(key))) is not None:
                found[strict if flag(node.get(strict)) else key] = bound
            if (bound := _number(node.get(strict))) is not None:
                found[strict] = bound
        # A fractional step would refuse good values: in floating point, 19.99 is no multiple of 0.01.
        if isinstance(step := _number(node.get("multipleOf")), int) and step > 1:
            found["multipleOf"] = step
    if kind == "array" and flag(node.get("uniqueItems")):
        found["uniqueItems"] = True
    if kind == "string" and isinstance(pattern := node.get("pattern"), str) and _is_portable(pattern):
        found["pattern"] = pattern
    return found


@cache
def _is_portable(pattern: str) -> bool:
    """Whether a pattern compiles, and means here what it means to a provider. `/a/i` is a literal, not a pattern."""
    if re.fullmatch(r"/\^.*/[a-z]*|/.*\$/[a-z]*", pattern) or re.search(r"\(\?[^:]|\\[AZ1-9]|\[:\w+:\]", pattern):
        return False
    with warnings.catch_warnings(action="error"):
        try:
            re.compile(pattern)
        except (re.error, FutureWarning, OverflowError, RecursionError):
            return False
    return True
