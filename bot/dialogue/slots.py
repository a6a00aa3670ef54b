"""A tool's arguments as a flat list of slots, each of a kind that can be read from a message."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple

from bot.dialogue.words import name_stems, stems
from bot.present.layout_values import key_words
from bot.tools.tool import Tool
from store_api.openapi.operation import Schema

Values = dict[str, Any]  # by slot name
EACH = "[]"  # in a path: each item of a list


class Kind(Enum):
    CHOICE = auto()
    FLAG = auto()
    ID = auto()
    RATING = auto()
    QUANTITY = auto()
    NUMBER = auto()
    EMAIL = auto()
    MOMENT = auto()
    DATE = auto()
    TIME = auto()
    SEARCH = auto()
    PLACE = auto()
    PROSE = auto()
    NAME = auto()
    WORD = auto()
    COMPLEX = auto()  # beyond direct answers


IDS = r"(?:.* )?(?:ids?|uuid|sku|isbn|slug|code|reference|ref|zip|postcode)|.+ (?:number|no)"
NUMBERS = {Kind.ID: IDS, Kind.RATING: "(?:star )?rating|stars|score", Kind.QUANTITY: "quantity|qty|count|copies|units"}
FORMATS = {"email": Kind.EMAIL, "date-time": Kind.MOMENT, "date": Kind.DATE, "time": Kind.TIME, "uuid": Kind.ID}
STRINGS = {
    Kind.EMAIL: r"(?:.* )?e ?mail(?: address)?",
    Kind.WORD: r"(?:.* )?(?:phone|telephone|mobile)(?: number)?",
    Kind.ID: IDS,
    Kind.DATE: r"(?:.* )?date|date .*|check (?:in|out)",
    Kind.TIME: r"(?:.* )?time",
    Kind.SEARCH: r"q|s|(?:.* )?(?:query|search|keywords?|term)|search (?:text|string|terms|words)",
    Kind.PLACE: r"(?:.* )?(?:city|place|location|town|destination|origin)|from|to",
    Kind.PROSE: r"(?:.* )?(?:comments?|review|text|message|notes?|body|reason|description|question|content|feedback"
    r"|instructions)",
    Kind.NAME: r"(?:(?:customer|first|full|guest|contact|your|author|reviewer|pickup|filter) )?name|title|author"
    r"|reviewer|customer",
}
ALIKE = [{"guest", "peopl", "person", "parti", "seat", "adult"}, {"rate", "star", "score"}, {"quantiti", "qti"}]


class Option(NamedTuple):
    value: Any
    label: str
    detail: str = ""


@dataclass(frozen=True)
class Slot:
    path: tuple[str, ...]
    schema: Schema  # of one value
    kind: Kind
    noun: str  # what it is, in words: "product" for `product_id`
    required: bool
    many: bool  # it takes a list of values
    options: tuple[Option, ...] = ()  # its enum, or what a list read gave

    @cached_property
    def name(self) -> str:
        return ".".join(self.path)

    @cached_property
    def cues(self) -> frozenset[str]:
        """The stems that stand beside its value in a message."""
        own = frozenset(stems(self.noun)) - {"is", "has", "of", "min", "max", "num", "number", "per"}
        return own.union(*(alike for alike in ALIKE if alike & own))

    @property
    def numeric(self) -> bool:
        return self.schema.get("type") in ("integer", "number")


def slots_of(tool: Tool) -> list[Slot]:
    whole = tool.accepts() if tool.accepts else tool.parameters  # what a model is shown may lack its enums
    slots = [slot for slot in _slots(tool, whole, ()) if slot.path[0] in tool.parameters.get("properties", ())]
    if tool.write and not any(slot.required for slot in slots):
        # Many documents mark nothing as required, yet an order must name what is ordered.
        main = [slot for slot in slots if slot.kind is Kind.ID and slot.path != ("id",)][:1]
        return [replace(slot, required=True) if slot in main else slot for slot in slots]
    return slots


def _slots(tool: Tool, parent: Schema, path: tuple[str, ...]) -> Iterator[Slot]:
    needed = parent.get("required", ())
    for name, declared in parent.get("properties", {}).items():
        schema = _simplest(declared)
        many = schema.get("type") == "array"
        schema = _simplest(schema.get("items", {})) if many else schema
        lines = many and tool.write and not needed and re.search("items|lines", name.lower())
        if "properties" in schema and (name in needed or lines) and not (many and EACH in path):
            yield from _slots(tool, schema, (*path, name, EACH) if many else (*path, name))
            continue
        words = key_words(name)
        values = [
            each for each in schema.get("enum", [schema["const"]] if "const" in schema else ()) if each is not None
        ]
        options = tuple(Option(each, _spoken(str(each))) for each in values)
        kind = _kind(words, schema, tool, name in needed)
        yield Slot((*path, name), schema, kind, _noun(words, kind, tool, name, path), name in needed, many, options)


def _simplest(schema: Any) -> Schema:
    """A schema without its null and its other alternatives."""
    if not isinstance(schema, dict):
        return {}
    if branches := [each for each in schema.get("anyOf") or schema.get("oneOf") or () if isinstance(each, dict)]:
        rest = {key: value for key, value in schema.items() if key not in ("anyOf", "oneOf")}
        if all("const" in each for each in branches):
            return rest | {"enum": [each["const"] for each in branches]}
        return _simplest(min(branches, key=lambda each: each.get("type") == "null") | rest)
    if isinstance(types := schema.get("type"), list):
        return schema | {"type": min(types, key=lambda each: each == "null", default="string")}
    return schema


def _kind(words: str, schema: Schema, tool: Tool, required: bool) -> Kind:
    kind = schema.get("type", "string")
    if kind == "boolean":
        return Kind.FLAG
    if "enum" in schema or "const" in schema:
        return Kind.CHOICE
    if kind in ("integer", "number"):
        return next((kind for kind, names in NUMBERS.items() if re.fullmatch(names, words)), Kind.NUMBER)
    if (
        kind != "string"
        or "properties" in schema
        or schema.get("format") in ("binary", "password")
        or "password" in words
    ):
        return Kind.COMPLEX
    named = next((kind for kind, names in STRINGS.items() if re.fullmatch(names, words)), Kind.WORD)
    if named is Kind.NAME and not tool.write and words.endswith(("name", "title")):
        return Kind.WORD if required else Kind.SEARCH
    return FORMATS.get(schema.get("format", ""), named)


def _noun(words: str, kind: Kind, tool: Tool, name: str, path: tuple[str, ...]) -> str:
    noun = re.sub(r" (?:ids?|uuid|number|no|slug)$", "", words) if kind is Kind.ID else words
    if (len(noun) <= 3 or noun in ("uuid", "slug", "name", "number", "code", "reference")) and tool.operation:
        owner = re.search(rf"([^/{{}}]+)/\{{{re.escape(name)}\}}", tool.operation.path)
        owned_by = owner[1] if owner else path[-2] if path[-1:] == (EACH,) else ""
        return singular(key_words(owned_by)) or noun
    return noun


def singular(words: str) -> str:
    return re.sub(r"(?<=ss|sh|ch)es$|(?<=x)es$|(?<![su])s$", "", re.sub(r"(?<=[rt])ies$", "y", words))


def _spoken(value: str) -> str:
    return key_words(value) if re.fullmatch(r"[^\W\d_]+(?:_[^\W_]+)+|[a-z]+(?:[A-Z][a-z]+)+", value) else value


def thing_in(slots: list[Slot]) -> Slot | None:
    """The first required slot that names something."""
    return next((slot for slot in slots if slot.required and slot.kind in (Kind.CHOICE, Kind.ID, Kind.WORD)), None)


def own_words(tool: Tool) -> frozenset[str]:
    """The stems with which a message asks for the tool itself, and not for something in it."""
    return name_stems(f"{tool.name} {tool.title} {tool.operation.path if tool.operation else ''}")


def assemble(slots: list[Slot], items: list[Values]) -> list[dict[str, Any]]:
    """The arguments of one call for each item or, where the tool takes a list of items, of one call for all."""
    items = _merged(slots, items)
    listed = any(EACH in slot.path for slot in slots)
    calls: list[dict[str, Any]] = [{} for _ in (items[:1] if listed else items)]
    for number, values in enumerate(items):
        for slot in slots:
            if slot.name in values:
                node: Any = calls[0 if listed else number]
                for key, below in zip(slot.path, slot.path[1:], strict=False):
                    node = (
                        node[number]
                        if key == EACH
                        else node.setdefault(key, [{} for _ in items] if below == EACH else {})
                    )
                node[slot.path[-1]] = values[slot.name]
    return calls


def _merged(slots: list[Slot], items: list[Values]) -> list[Values]:
    """The gate makes no call twice in a turn, so items that are the same become a larger quantity."""
    distinct = [item for number, item in enumerate(items) if item not in items[:number]]
    quantities = [slot.name for slot in slots if slot.kind is Kind.QUANTITY][:1]
    return [
        item | {name: item.get(name, 1) * items.count(item) for name in quantities if items.count(item) > 1}
        for item in distinct
    ]
