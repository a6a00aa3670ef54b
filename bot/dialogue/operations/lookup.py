"""Find a slot's options in a list that the store publishes: "the blue mug" is product 7."""

import re
from collections.abc import Collection
from typing import Any

from bot.dialogue.form import Slot, words_for
from bot.domain.state import THING, Option
from bot.language.words import keywords, spelt_out
from bot.present.layout import id_key, lists_in, name_key, tidy
from bot.present.layout_values import plain
from bot.tools.tool import Tool

GOODS, EXTRAS = words_for("goods"), words_for("extras")


def source_of(slot: Slot, tool: Tool, tools: Collection[Tool]) -> Tool | None:
    """The public list, on the same service, that most likely holds this slot's values."""
    if (
        slot.kind not in ("id", "word")
        or not tool.operation
        or not (slot.required or (tool.write and slot.noun != "id"))
    ):
        return None
    lists = [
        other
        for other in tools
        if other.operation and other is not tool and other.origin == tool.origin and other.public
        if not (other.write or other.direct or other.confirm != "never" or other.parameters.get("required"))
    ]
    fits = [(_fit(slot, tool, other), other) for other in lists]
    return max((pair for pair in fits if any(pair[0])), key=lambda pair: pair[0], default=((), None))[1]


def _fit(slot: Slot, tool: Tool, source: Tool) -> tuple[bool, ...]:
    """The signs that a list holds the slot's values, the surest first."""
    assert tool.operation and source.operation
    path, noun = source.operation.path.rstrip("/"), _noun(slot)
    last = _stems(path.rpartition("/")[2])
    is_open = not source.personal  # a customer's own things are looked through only for a slot that names them
    is_ordered = tool.write and slot.name == THING and "{" not in tool.operation.path and slot.kind == "word"
    return (
        tool.operation.path.startswith(f"{path}/{{{slot.path[-1]}}}"),
        bool(last) and last <= noun,
        is_open and bool(last & GOODS) and (is_ordered or bool(noun & GOODS)),
        is_open and slot.kind == "id" and slot.noun != "id" and slot.path[-1] in source.operation.response_fields,
        is_open and bool(noun & _stems(f"{path} {source.title} {source.description}")),
        is_open and bool(last & EXTRAS) and tool.write and not slot.required and slot.kind == "word",
    )


def _stems(name: str) -> frozenset[str]:
    return keywords(spelt_out(name))


def _noun(slot: Slot) -> frozenset[str]:
    return _stems(slot.noun) - keywords("name id code type line")


def options_in(data: Any, slot: Slot, source: Tool) -> tuple[Option, ...] | None:
    """None if the result says nothing of this slot."""
    lists, noun = list(lists_in(tidy(data))), _noun(slot)
    own = [items for key, items in lists if noun & _stems(key)]
    told_of = GOODS | _stems(f"{source.label} {source.description if slot.required else ''}")
    if not lists or not (own or noun & told_of or slot.name == THING or slot.kind == "id"):
        return None
    items = [item for each in own or [items for _, items in lists] for item in each]
    options = tuple(option for item in items if (option := _option(item, slot)))
    return options if options or not items else None


def _option(item: Any, slot: Slot) -> Option | None:
    if not isinstance(item, dict):
        return Option(item, item) if isinstance(item, str) and not slot.numeric else None
    name, own_id = name_key(item), id_key(item)
    keys, wanted = {spelt_out(key): key for key in item}, spelt_out(slot.path[-1])
    by_id = slot.kind == "id" or re.search(r"(?i)\bids?\b", slot.schema.get("description", ""))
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
