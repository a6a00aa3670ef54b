"""Find a slot's options in a list that the store publishes: "the blue mug" is product 7."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from bot.dialogue.slots import Kind, Option, Slot
from bot.dialogue.words import name_stems, stems
from bot.present.layout import id_key, name_key, tidy
from bot.present.layout_values import key_words, plain
from bot.tools.tool import Tool

GOODS = frozenset(stems("product item sku menu catalog catalogue inventory article goods"))
EXTRAS = frozenset(stems("options modifiers customizations extras addons"))


def source_of(slot: Slot, tool: Tool, tools: Collection[Tool], *, first: bool) -> Tool | None:
    """The public list read, on the same service, that most likely holds this slot's values.

    The `first` slot that a write requires is taken to be the thing ordered, whatever it is called.
    """
    if (
        slot.kind not in (Kind.ID, Kind.WORD)
        or not tool.operation
        or not (slot.required or (tool.write and slot.noun != "id"))
    ):
        return None
    path, noun = tool.operation.path, _noun(slot)

    paths = {each.operation.path for each in tools if each.operation}

    def fit(other: Tool) -> int:
        operation = other.operation
        if not operation or other is tool or other.origin != tool.origin or other.parameters.get("required"):
            return 0
        if other.write or not other.public or other.direct or other.confirm != "never":
            return 0
        last = name_stems(operation.path.rstrip("/").rpartition("/")[2])
        if path.startswith(f"{operation.path.rstrip('/')}/{{{slot.path[-1]}}}"):
            return 6
        if noun & last:
            return 5 if last <= noun else 2
        if other.personal:
            return 0
        if noun & name_stems(operation.path) and operation.response.type == "array":
            return 4
        keyed = f"{operation.path.rstrip('/')}/{{{slot.path[-1]}}}"
        if (
            slot.noun != "id"
            and slot.kind is Kind.ID
            and (keyed in paths or slot.path[-1] in operation.response_fields)
        ):
            return 3 if keyed in paths or last & GOODS else 1
        goods, extras = bool(last & GOODS), bool(last & EXTRAS)
        if noun & name_stems(f"{other.title} {other.description}"):
            return 3 if goods or extras else 1
        if extras and tool.write and not slot.required and slot.kind is Kind.WORD:
            return 1
        ordered = tool.write and first and "{" not in path and slot.kind is Kind.WORD
        return 1 if goods and (ordered or noun & GOODS) else 0

    best = max(tools, key=fit, default=None)
    return best if best and fit(best) else None


def _noun(slot: Slot) -> frozenset[str]:
    return name_stems(slot.noun) - {"name", "id", "code", "type", "line"}


def lists_in(data: Any, key: str = "") -> Iterator[tuple[str, list[Any]]]:
    """The lists of a tidied result, each with its key. An item's own lists are not among them."""
    if isinstance(data, list):
        groups = [each for each in data if isinstance(each, dict) and _is_group(each)]
        for each in groups if len(groups) == len(data) else ():
            yield from ((each[name_key(each)], items) for items in each.values() if isinstance(items, list))
        if not groups or len(groups) < len(data):
            yield key, data
    elif isinstance(data, dict) and not id_key(data):
        for name, value in data.items():
            yield from lists_in(value, name)


def _is_group(record: dict[str, Any]) -> bool:
    """Whether it is only a heading over other items, as a menu's section is."""
    inner = [value for value in record.values() if isinstance(value, list)]
    named = len(inner) == 1 and all(isinstance(each, dict) and name_key(each) for each in inner[0])
    return bool(named and name_key(record) and record.keys() & {"items", "products", "dishes"})


def options_in(data: Any, slot: Slot, source: Tool) -> tuple[Option, ...] | None:
    """None if the result says nothing of this slot."""
    lists, noun = list(lists_in(tidy(data))), _noun(slot)
    own = [items for key, items in lists if noun & name_stems(key)]
    told_of = GOODS | name_stems(f"{source.label} {source.description if slot.required else ''}")
    if not lists or not (own or noun & told_of or slot.kind is Kind.ID):
        return None
    items = [item for each in own or [items for _, items in lists] for item in each]
    options = tuple(option for item in items if (option := _option(item, slot)))
    return options if options or not items else None


def _option(item: Any, slot: Slot) -> Option | None:
    if not isinstance(item, dict):
        return Option(item, item) if isinstance(item, str) and not slot.numeric else None
    name, own_id = name_key(item), id_key(item)
    keys, wanted = {key_words(key): key for key in item}, key_words(slot.path[-1])
    by_id = slot.kind is Kind.ID or re.search(r"(?i)\bids?\b", slot.schema.get("description", ""))
    key = keys.get(wanted) or keys.get(wanted.rpartition(" ")[2]) or (own_id if by_id else name)
    if type(value := item.get(key)) not in (int, str) or (slot.numeric and not str(value).isdecimal()):
        return None
    value = int(str(value)) if slot.numeric else str(value)
    if name:
        return Option(value, plain(item[name]))
    told = [
        plain(each)
        for field, each in item.items()
        if isinstance(each, str) and field != key and not re.search(r"(?i)id$|currency", field)
    ]
    return Option(value, str(value), ", ".join(told[:3])[:100])
