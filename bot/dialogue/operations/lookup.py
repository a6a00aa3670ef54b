"""Find a slot's options in a list that the store publishes: "the blue mug" is product 7."""

import re
from collections.abc import Collection
from typing import Any

from bot.dialogue.form import Slot, words_for
from bot.domain.state import THING, Option
from bot.language.words import keywords
from bot.present.layout import id_key, lists_in, name_key, tidy
from bot.present.layout_values import plain
from bot.tools.tool import Tool
from store_api.names import spelt_out

GOODS, EXTRAS = words_for("goods"), words_for("extras")


def source_of(slot: Slot, tool: Tool, tools: Collection[Tool]) -> Tool | None:
    """The public list, on the same service, that most likely holds this slot's values."""
    is_worth_a_read = slot.required or (tool.write and slot.noun != "id")
    if slot.kind not in ("id", "word") or not (tool.operation and is_worth_a_read):
        return None
    paths = [other.operation.path for other in tools if other.operation and other.origin == tool.origin]
    lists = [other for other in tools if other is not tool and other.origin == tool.origin and _is_a_list(other)]
    signs = {source: _signs(slot, tool, source, paths) for source in lists}
    return max((source for source in lists if any(signs[source])), key=signs.__getitem__, default=None)


def _is_a_list(tool: Tool) -> bool:
    is_plain_read = not (tool.write or tool.direct) and tool.confirm == "never"
    return bool(tool.operation) and tool.public and is_plain_read and not tool.parameters.get("required")


def _signs(slot: Slot, tool: Tool, source: Tool, paths: list[str]) -> tuple[bool, ...]:
    """The signs that a list holds the slot's values, the surest first."""
    assert tool.operation and source.operation
    path, noun = source.operation.path.rstrip("/"), _noun(slot)
    item_path = f"{path}/{{{slot.path[-1]}}}"
    last = _stems(path.rpartition("/")[2])
    is_open = not source.personal  # a customer's own things are looked through only for a slot that names them
    is_ordered = tool.write and slot.name == THING and "{" not in tool.operation.path and slot.kind == "word"
    return (
        tool.operation.path.startswith(item_path),
        bool(last) and last <= noun,
        is_open and bool(noun) and slot.path[-1] != "id" and item_path in paths,
        is_open and bool(last & GOODS) and (is_ordered or bool(noun & GOODS)),
        is_open and slot.kind == "id" and slot.noun != "id" and slot.path[-1] in source.operation.response_fields,
        is_open and bool(noun & _stems(f"{path} {source.title} {source.description}")),
        is_open and bool(last & EXTRAS) and tool.write and not slot.required and slot.kind == "word",
    )


def _stems(name: str) -> frozenset[str]:
    return keywords(spelt_out(name))


def _noun(slot: Slot) -> frozenset[str]:
    return _stems(slot.noun) - keywords("name id code type line")


def options_in(data: Any, slot: Slot, source: Tool) -> list[Option]:
    lists, noun = list(lists_in(tidy(data))), _noun(slot)
    own = [items for key, items in lists if noun & _stems(key)]
    told_of = GOODS | _stems(f"{source.label} {source.description if slot.required else ''}")
    is_about_the_slot = noun & told_of or slot.name == THING or slot.kind == "id"
    others = [items for _, items in lists] if is_about_the_slot else []
    return [option for items in own or others for item in items if (option := _option(item, slot))]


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
    texts = [field for field, each in item.items() if isinstance(each, str) and field != key]
    told = [plain(item[field]) for field in texts if not re.search(r"(?i)id$|currency", field)]
    return Option(value, str(value), ", ".join(told[:3])[:100])
