"""JSON and YAML text -> plain data that can always be written out as JSON again."""

import json
import math
import re
from dataclasses import dataclass, field
from typing import Any

import orjson

DEEPEST = 200
QUICK_BYTES = 1_000_000  # orjson holds the interpreter for about 5 ms on this much
DIGITS_AS_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)
ESCAPE = re.compile(r"\\(?:\\|ud[89ab]..\\ud[c-f]..|(ud[89a-f]..))", re.IGNORECASE)
UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
NUMBER = re.compile(r"-?\d{1,18}(\.\d+)?")
CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}


def parse_json(text: str) -> Any:
    """NaN becomes null, half a surrogate pair U+FFFD, and an integer past 64 bits its digits. Raises ValueError."""
    # orjson may round an integer of 19 digits or more, which may be an id. Such a run is quickest found as zeros.
    if len(text) <= QUICK_BYTES and b"0" * 19 not in text.encode().translate(DIGITS_AS_ZEROS):
        try:
            return orjson.loads(text)
        except orjson.JSONDecodeError:
            pass
    try:
        return json.loads(
            ESCAPE.sub(lambda escape: "\ufffd" if escape[1] else escape[0], text),
            strict=False,
            parse_constant=lambda _: None,
            parse_float=lambda digits: number if math.isfinite(number := float(digits)) else None,
            parse_int=lambda digits: int(digits) if len(digits) < 21 and -(2**63) <= int(digits) < 2**64 else digits,
            object_hook=lambda each: each,  # a call into Python, at which other threads get their turn
        )
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


@dataclass
class _Open:
    """A list or mapping whose end is still to come. A mapping's keys and values alternate."""

    mapping: bool
    anchor: str | None
    start: int
    values: list[Any] = field(default_factory=list)


def parse_yaml(text: str, limit: int) -> Any:
    """Read the first document, refusing one whose aliases expand past `limit` characters. Raises ValueError.

    Building from libyaml's events is several times quicker than PyYAML's constructor, and does not recurse.
    """
    import yaml

    stack = [_Open(False, None, 0)]
    anchors: dict[str | None, tuple[Any, int]] = {}
    size = 0
    try:
        for event in yaml.parse(UNPRINTABLE.sub(" ", text), getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            top, start = stack[-1], size
            if isinstance(event, yaml.ScalarEvent):
                size += len(event.value) + 4
                is_text = event.style or (top.mapping and len(top.values) % 2 == 0) or str(event.tag).endswith(":str")
                value = event.value if is_text else _scalar(event.value)
                anchor = event.anchor
            elif isinstance(event, yaml.CollectionStartEvent):
                if len(stack) > DEEPEST:
                    raise ValueError("it is nested too deeply")
                stack.append(_Open(isinstance(event, yaml.MappingStartEvent), event.anchor, size))
                size += 4
                continue
            elif isinstance(event, yaml.CollectionEndEvent):
                stack.pop()
                value = _mapping(top.values) if top.mapping else top.values
                anchor, start = top.anchor, top.start
            elif isinstance(event, yaml.AliasEvent):
                # An alias inside its own anchor is a cycle, and is cut.
                value, weight = anchors.get(event.anchor, ({}, 4))
                size, anchor = size + weight, None
                if size > limit:
                    raise ValueError(f"its aliases expand past {limit // 2**20} MB")
            elif isinstance(event, yaml.DocumentEndEvent):
                break
            else:
                continue
            if anchor:
                anchors[anchor] = value, size - start
            stack[-1].values.append(value)
    except yaml.YAMLError as error:
        raise ValueError(" ".join(str(error).replace('in "<unicode string>",', "at").split())) from None
    return next(iter(stack[0].values), None)


def _scalar(text: str) -> Any:
    """Only what would be written back unchanged stops being text, so `no`, `012`, `1.10` and dates survive.

    Where a schema wants a number or a boolean, its type turns the text into one.
    """
    if text in CONSTANTS:
        return CONSTANTS[text]
    if match := NUMBER.fullmatch(text):
        number = float(text) if match[1] else int(text)
        return number if str(number) == text else text
    return text


def _mapping(values: list[Any]) -> dict[str, Any]:
    own = dict(zip(map(str, values[::2]), values[1::2], strict=True))
    merged = own.pop("<<", [])
    for other in merged if isinstance(merged, list) else [merged]:
        own = other | own if isinstance(other, dict) else own
    return own
