"""A form: what a task has to gather. An operation's JSON Schema is one, and so is a cart."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import pairwise
from typing import Any

from bot.domain.state import THING, Line, Option, Task
from bot.language.words import ENGLISH, keywords, phrases
from bot.tools.tool import Tool
from store_api.names import BARE_ID_WORDS, TYPED_ID_WORDS, spelt_out, without_id_word
from store_api.openapi.operation import Schema

EACH = "[]"  # in a path: each item of a list
FORMATS = {"email": "email", "date-time": "moment", "date": "date", "time": "time", "uuid": "id"}
KINDS = {ending: kind for kind, text in ENGLISH["arguments"].items() for ending in phrases(text)}
KINDS |= dict.fromkeys(TYPED_ID_WORDS, "id")
OF_A_LINE = ("choice", "flag", "number", "quantity", "word")  # an email or a date is said once for a whole order
NO_NOUN = (*BARE_ID_WORDS, "name", "code", "reference")


@cache
def words_for(what: str) -> frozenset[str]:
    return keywords(*phrases(ENGLISH["words_for"][what]))


@dataclass(frozen=True)
class Slot:
    name: str
    noun: str  # what it is, in words: "product" for `product_id`
    kind: str = "choice"  # or id, flag, number, moment, complex, or one of [arguments] in forms.toml
    options: tuple[Option, ...] = field(default=(), hash=False)
    required: bool = False
    many: bool = False  # it takes a list of values
    leaves_out: bool = False  # that list is of what the customer does not want
    of_a_line: bool = True
    path: tuple[str, ...] = ()
    schema: Schema = field(default_factory=dict, hash=False)  # of one value

    @property
    def numeric(self) -> bool:
        return self.schema.get("type") in ("integer", "number")

    @property
    def takes_any_words(self) -> bool:
        return self.kind in ("word", "name", "place", "search", "prose", "id") and not self.options

    @cached_property
    def cues(self) -> frozenset[str]:
        """The stems that stand beside its value in a message."""
        own = keywords(self.noun) - keywords("min max num number per")
        own |= words_for("an_extra") if self.many and self.path else frozenset()
        return own | words_for("people") if own & words_for("people") else own


@dataclass(frozen=True)
class Form:
    name: str
    slots: tuple[Slot, ...]
    has_many_lines: bool = False  # otherwise, another thing takes the place of the first
    offers: Callable[[Option, str, Any], bool] = lambda thing, slot, value: True  # whether a thing comes that way
    kin: Callable[[Option], frozenset[str]] = lambda thing: keywords(thing.label)  # what things of a kind share
    described_by: Callable[[Option], frozenset[str]] = lambda thing: frozenset()  # the stems that describe one

    def slot(self, name: str) -> Slot | None:
        return next((slot for slot in self.slots if slot.name == name), None)

    @property
    def quantity(self) -> Slot | None:
        return next((slot for slot in self.slots if slot.kind == "quantity"), None)

    @property
    def is_a_booking(self) -> bool:
        return any(slot.required and slot.kind in ("date", "time", "moment") for slot in self.slots)

    @property
    def takes_orders(self) -> bool:
        return bool(self.quantity) or self.is_a_booking

    def with_options(self, options: dict[str, tuple[Option, ...]]) -> "Form":
        return replace(
            self, slots=tuple(replace(each, options=options.get(each.name, each.options)) for each in self.slots)
        )


def form_of(tool: Tool) -> Form:
    whole = tool.accepts() if tool.accepts else tool.parameters  # what a model is shown may lack its enums
    slots = [slot for slot in _slots(tool, whole, ()) if slot.path[0] in tool.parameters.get("properties", ())]
    listed = [slot for slot in slots if EACH in slot.path]
    form = Form(tool.name, tuple(map(_said_once, slots)))
    thing = None if form.is_a_booking and not listed else _thing(listed or slots, tool)
    if thing is None:
        return form

    quantity = _quantity(listed or slots) if tool.write else None
    placed = []
    for slot in slots:
        if slot is thing:
            placed.append(replace(slot, name=THING, required=True))
        elif slot is quantity:
            placed.append(replace(slot, kind="quantity"))
        else:
            of_a_line = slot in listed if listed else tool.write and slot.kind in OF_A_LINE
            placed.append(replace(_said_once(slot), of_a_line=of_a_line))
    is_about_one = tool.operation and "{" in tool.operation.path
    return Form(tool.name, tuple(placed), has_many_lines=bool(listed) or (tool.write and not is_about_one))


def _said_once(slot: Slot) -> Slot:
    return replace(slot, of_a_line=False, kind="number" if slot.kind == "quantity" else slot.kind)


def _quantity(slots: list[Slot]) -> Slot | None:
    """By its name, or as the only number whose name is a plural, as `slices` is."""
    plurals = [slot for slot in slots if slot.kind == "number" and slot.noun.endswith("s")]
    named = [slot for slot in slots if slot.kind == "quantity"] or (plurals if len(plurals) == 1 else [])
    return next((slot for slot in named if not slot.cues & words_for("people")), None)


def calls_for(form: Form, task: Task) -> list[dict[str, Any]]:
    """The arguments of one call for each line or, where the operation takes a list of lines, of one call for all."""
    lines = task.lines or (Line(),)
    listed = any(EACH in slot.path for slot in form.slots)
    calls: list[dict[str, Any]] = [{} for _ in (lines[:1] if listed else lines)]
    for number, line in enumerate(lines):
        for slot in form.slots:
            if (value := value_of(slot, line if slot.of_a_line else task.details)) is None:
                continue
            node: Any = calls[0 if listed else number]
            for key, below in pairwise(slot.path):
                empty: Any = [{} for _ in lines] if below == EACH else {}
                node = node[number] if key == EACH else node.setdefault(key, empty)
            node[slot.path[-1]] = value
    return calls


def value_of(slot: Slot, line: Line) -> Any:
    if slot.name == THING:
        return line.thing and line.thing.value
    if slot.kind == "quantity" and slot.of_a_line:
        return line.quantity or (1 if slot.required else None)
    return line.values.get(slot.name, slot.schema.get("default") if slot.required else None)


def _thing(slots: list[Slot], tool: Tool) -> Slot | None:
    """The slot that names what is ordered or looked up. Many documents mark nothing as required."""
    naming = [slot for slot in slots if slot.kind in ("id", "word", "choice") and not slot.many]
    required = [slot for slot in naming if slot.required and (slot.kind == "id" or tool.write)]
    if tool.write and not any(slot.required for slot in slots):
        required = [slot for slot in naming if slot.kind == "id" and slot.path != ("id",)]

    def likeliness(slot: Slot) -> tuple[bool, bool, int]:
        return bool(slot.cues & words_for("goods")), slot.kind == "id" or slot is required[0], len(slot.options)

    return max((slot for slot in required if len(slot.path) == 1 or EACH in slot.path), key=likeliness, default=None)


def _slots(tool: Tool, parent: Schema, path: tuple[str, ...]) -> Iterator[Slot]:
    needed = parent.get("required", ())
    for name, declared in parent.get("properties", {}).items():
        outer = _simplest(declared)
        many = outer.get("type") == "array"
        schema = _simplest(outer.get("items", {})) if many else outer
        holds_lines = many and tool.write and not needed and re.search("items|lines", name.lower())
        if "properties" in schema and (name in needed or holds_lines) and not (many and EACH in path):
            yield from _slots(tool, schema, (*path, name, EACH) if many else (*path, name))
        else:
            yield _slot(tool, (*path, name), schema, required=name in needed, many=many)


def _slot(tool: Tool, path: tuple[str, ...], schema: Schema, required: bool, many: bool) -> Slot:
    words = spelt_out(path[-1])
    kind = _kind(words, schema, tool, required)
    values = [each for each in schema.get("enum", [schema.get("const")]) if each is not None]
    options = tuple(Option(each, _spoken(str(each))) for each in values)
    if kind == "flag":
        options = (Option(True, re.sub("^(is|has|only|include) ", "", words)),)
    leaves_out = many and any(f" {each} " in f" {words} " for each in phrases(ENGLISH["words_for"]["leaving_out"]))
    noun = _noun(words, kind, tool, path)
    return Slot(".".join(path), noun, kind, options, required, many, leaves_out, path=path, schema=schema)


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


def _kind(words: str, schema: Schema, tool: Tool, required: bool) -> str:
    declared = schema.get("type", "string")
    named = KINDS.get(max((ending for ending in KINDS if f" {words}".endswith(f" {ending}")), key=len, default=""), "")
    if declared == "boolean":
        return "flag"
    if "enum" in schema or "const" in schema:
        return "choice"
    if declared in ("integer", "number"):
        is_special = named in ("id", "rating", "quantity") and not keywords(words) & words_for("people")
        return named if is_special else "number"
    if declared != "string" or "properties" in schema or schema.get("format") in ("binary", "password"):
        return "complex"
    if named == "name" and (keywords(words) & words_for("goods") or (not tool.write and words != "author")):
        return "word" if required or tool.write else "search"
    return FORMATS.get(schema.get("format", "")) or ("word" if named in ("", "rating", "quantity") else named)


def _noun(words: str, kind: str, tool: Tool, path: tuple[str, ...]) -> str:
    """A bare `id` is of what stands before it, in the operation's path or in the body."""
    noun = without_id_word(words) if kind == "id" else words
    if noun not in NO_NOUN or not tool.operation:
        return noun
    segments = [*tool.operation.path.split("/"), *path[:-2]]
    own = f"{{{path[-1]}}}"
    owner = segments[segments.index(own) - 1] if own in segments else segments[-1] if EACH in path else ""
    return singular(spelt_out(owner)) or noun


def singular(words: str) -> str:
    return re.sub(r"(?<=ss|sh|ch)es$|(?<=x)es$|(?<![su])s$", "", re.sub(r"(?<=[rt])ies$", "y", words))


def _spoken(value: str) -> str:
    """`red_onion` and `redOnion` as "red onion"."""
    return spelt_out(value) if re.fullmatch(r"[^\W\d_]+(?:_[^\W_]+)+|[a-z]+(?:[A-Z][a-z]+)+", value) else value
