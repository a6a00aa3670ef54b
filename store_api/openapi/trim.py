"""Write shapes out as one self-contained JSON Schema, giving up detail by steps until it fits.

Trimming only loosens a schema, so a value that the document allows is never refused for it.
"""

import json
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from store_api.openapi.nodes import Node
from store_api.openapi.sensitive import is_secret
from store_api.openapi.shape import Shape

USUAL_BYTES = 2_000
MOST_BYTES = 15_000
ALL = 10**9
DEEPEST = 24
SENTENCE = 120
LEAST_BYTES_A_SHAPE = 20
MARKUP = re.compile(r"</?[a-zA-Z][^<>]{0,200}>|\]\([^()\s]{0,300}\)|\[(?=[^\[\]]{0,200}\]\()|\*\*")
BACKTRACKING = re.compile(r"^[^*+|?}]*[*+|?}].*\)[*+{]")  # a repeated group that may match in several ways
BREAK = re.compile(r"</?(p|br|li|div|td|h\d)\b")


@dataclass(frozen=True)
class Detail:
    depth: int = DEEPEST  # levels of objects whose properties are spelt out
    length: int = ALL  # characters of an argument's description
    inner_length: int = 0  # and of a nested field's
    choices: int = ALL  # the longest enum
    essentials: bool = True  # past that depth, required properties are still spelt out
    checking: bool = False  # the schema is to validate with, not to show


# What to try once the whole is too large, and how many bytes each step may take.
STEPS = (
    (Detail(length=SENTENCE, inner_length=SENTENCE), 2_000),
    (Detail(length=SENTENCE), 4_000),
    (Detail(depth=2, length=SENTENCE), 5_000),
    (Detail(depth=1, length=SENTENCE), 8_000),
    (Detail(depth=0, length=SENTENCE), MOST_BYTES),
    (Detail(depth=0, length=SENTENCE, choices=50), MOST_BYTES),
    (Detail(depth=0, length=SENTENCE, choices=50, essentials=False), MOST_BYTES),
    (Detail(depth=0, length=0, choices=0, essentials=False), MOST_BYTES),
)


@dataclass(frozen=True)
class Trimmed:
    schema: Node
    cut: bool  # fields or choices were left out, and not descriptions alone


class _Overflow(Exception):
    pass


def trimmed(shapes: Mapping[str, Shape], required: Collection[str], size: int = USUAL_BYTES) -> Trimmed:
    """An object with these properties: whole if that fits in `size` bytes, and never over MOST_BYTES."""
    for detail, room in ((Detail(inner_length=ALL), size), *STEPS):
        room = min(max(room, size), MOST_BYTES)
        if (found := written(shapes, required, detail, room)) and _size(found.schema) <= room:
            return found
    # Even bare, the properties are too many: name those that fit, the required first.
    kept: Node = {}
    room = MOST_BYTES - 100
    for name in sorted(shapes, key=lambda name: name not in required):
        bare: Node = {"type": shapes[name].type} if shapes[name].type else {}
        bare = {**bare, "items": {}} if shapes[name].items else bare
        room -= _size({name: bare}) + (_size([name]) if name in required else 0)
        if room >= 0:
            kept[name] = bare
    return Trimmed(_object(kept, required) | {"additionalProperties": True}, cut=True)


def written(shapes: Mapping[str, Shape], required: Collection[str], detail: Detail, room: int) -> Trimmed | None:
    """None as soon as it is plain that the schema will not fit: a few `$ref`s can unfold without end."""
    writer = _Writer(detail, room)
    try:
        properties = {name: writer.write(shape, name, 0, (), detail.length) for name, shape in shapes.items()}
    except _Overflow:
        return None
    return Trimmed(_object(properties, required), writer.cut)


@dataclass
class _Writer:
    detail: Detail
    room: int
    cut: bool = False

    def write(self, shape: Shape, name: str, level: int, above: tuple[frozenset[int], ...], length: int) -> Node:
        schema = self._keywords(shape, length)
        self.room -= LEAST_BYTES_A_SHAPE + len(schema.get("description", ""))
        if self.room < 0:
            raise _Overflow
        if shape.identity and (shape.identity in above or len(above) >= DEEPEST):
            self.cut = True
            schema |= {"items": {}} if shape.items else {}
        else:
            schema |= self._inside(shape, name, level, (*above, shape.identity))
        if self.detail.checking and shape.nullable:
            return {"if": {"type": "null"}, "else": schema}
        return schema

    def _keywords(self, shape: Shape, length: int) -> Node:
        schema = dict(shape.keywords)
        description = shape.description if length == ALL else _brief(shape.description, length)
        if len(choices := schema.get("enum", ())) > self.detail.choices:
            self.cut = True
            del schema["enum"]
            if length or self.detail.choices:
                description = f"{description} One of {len(choices)}, such as {str(choices[:5])[1:-1][:100]}.".strip()
        if self.detail.checking and BACKTRACKING.search(schema.get("pattern", "")):
            del schema["pattern"]  # a short text could keep it busy for hours; the store will check
        if length != ALL:
            if schema.get("maxLength", 0) >= 1000:
                del schema["maxLength"]
            if len(str(schema.get("default"))) > SENTENCE:
                del schema["default"]
        elif examples := [each for each in shape.examples[:1] if len(str(each)) <= SENTENCE and "enum" not in schema]:
            # Some providers refuse the keyword `examples`.
            description = f"{description} Example: {json.dumps(examples[0], ensure_ascii=False)}".strip()
        return schema | ({"description": description} if description else {})

    def _inside(self, shape: Shape, name: str, level: int, above: tuple[frozenset[int], ...]) -> Node:
        length = self.detail.inner_length
        schema: Node = {}
        if shape.items:
            schema["items"] = self.write(shape.items, name, level, above, length)
        if shape.variants:
            # Always anyOf: branches that overlap, as written or once trimmed, would make oneOf refuse good values.
            branches = [self.write(variant, name, level, above, length) for variant in shape.variants]
            branches = list({repr(branch): branch for branch in branches}.values())
            if all(branches):
                schema |= branches[0] if len(branches) == 1 and not shape.properties else {"anyOf": branches}
        if shape.type not in ("object", ""):
            return schema
        is_deep = level >= self.detail.depth
        keys = [key for key in shape.properties if not is_deep or (self.detail.essentials and key in shape.required)]
        secret = {key for key in keys if is_secret(key, shape.properties[key], name, shape.properties)}
        properties = {
            key: self.write(shape.properties[key], key, level + 1, above, length)
            for key in keys
            if not shape.properties[key].read_only and key not in secret and key != "$ref"
        }
        if properties:
            schema |= _object(properties, shape.required)
        if is_deep:
            self.cut |= len(keys) < len(shape.properties) or bool(shape.values)
            return schema
        if shape.values:
            schema["additionalProperties"] = self.write(shape.values, name, level + 1, above, length)
        elif shape.closed and properties:
            schema["additionalProperties"] = False
        if secret and self.detail.checking:
            schema["propertyNames"] = {"not": {"enum": sorted(secret)}}
        return schema


def _object(properties: Node, required: Collection[str]) -> Node:
    names = [name for name in properties if name in required]
    return {"type": "object", "properties": properties} | ({"required": names} if names else {})


def _size(schema: Any) -> int:
    return len(json.dumps(schema))


def _brief(description: str, length: int) -> str:
    """As many whole sentences as fit, without markup; or else the start of the first."""
    if not length:
        return ""
    plain = " ".join(MARKUP.sub(lambda tag: " " if BREAK.match(tag[0]) else "", description[: length * 8]).split())
    if len(plain) <= length:
        return plain
    sentences, stop, _ = plain[: length + 1].rpartition(". ")
    return f"{sentences}." if stop else plain[:length].rsplit(" ", 1)[0] + "..."
