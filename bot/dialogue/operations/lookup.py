"""Find a slot's options in a list that the store publishes: "the blue mug" is product 7."""

import re
from collections.abc import Collection
from typing import Any, NamedTuple

from bot.dialogue.form import Slot, words_for
from bot.domain.state import THING, Option
from bot.language.words import keywords
from bot.present.layout import id_key, lists_in, name_key, tidy
from bot.present.layout_values import plain
from bot.tools.tool import Tool
from store_api.names import spelt_out

GOODS, EXTRAS = words_for("goods"), words_for("extras")


class _Signs(NamedTuple):
    """That a list holds a slot's values. They are compared in order, so the surest comes first."""

    is_above_the_operation: bool  # /orders, for /orders/{id}/cancel
    is_named_after_the_slot: bool  # /products, for `product_id`
    has_a_path_for_one: bool  # /books, where there is also /books/{isbn}
    lists_goods_to_order: bool
    returns_the_field: bool
    mentions_the_slot: bool
    lists_extras: bool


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


def _signs(slot: Slot, tool: Tool, source: Tool, paths: list[str]) -> _Signs:
    assert tool.operation and source.operation
    path, noun, argument = source.operation.path.rstrip("/"), _noun(slot), slot.path[-1]
    item_path = f"{path}/{{{argument}}}"
    list_name = _stems(path.rpartition("/")[2])
    is_open = not source.personal  # a customer's own things are looked through only for a slot that names them
    is_ordered = tool.write and slot.name == THING and "{" not in tool.operation.path and slot.kind == "word"
    is_a_named_id = slot.kind == "id" and slot.noun != "id"
    may_be_an_extra = tool.write and not slot.required and slot.kind == "word"
    return _Signs(
        is_above_the_operation=tool.operation.path.startswith(item_path),
        is_named_after_the_slot=bool(list_name) and list_name <= noun,
        has_a_path_for_one=is_open and bool(noun) and argument != "id" and item_path in paths,
        lists_goods_to_order=is_open and bool(list_name & GOODS) and (is_ordered or bool(noun & GOODS)),
        returns_the_field=is_open and is_a_named_id and argument in source.operation.response_fields,
        mentions_the_slot=is_open and bool(noun & _stems(f"{path} {source.title} {source.description}")),
        lists_extras=is_open and bool(list_name & EXTRAS) and may_be_an_extra,
    )


def _stems(name: str) -> frozenset[str]:
    return keywords(spelt_out(name))


def _noun(slot: Slot) -> frozenset[str]:
    return _stems(slot.noun) - keywords("name id code type line")


def listed_options(data: Any, slot: Slot, source: Tool) -> list[Option]:
    """From the lists that are named after the slot. Failing those, from all, if the whole read is about the slot."""
    lists, noun = list(lists_in(tidy(data))), _noun(slot)
    topics = GOODS | _stems(f"{source.label} {source.description if slot.required else ''}")
    chosen = [items for key, items in lists if noun & _stems(key)]
    if not chosen and (noun & topics or slot.name == THING or slot.kind == "id"):
        chosen = [items for _, items in lists]
    return [option for items in chosen for item in items if (option := _option(item, slot))]


def _option(item: Any, slot: Slot) -> Option | None:
    if not isinstance(item, dict):
        return Option(item, item) if isinstance(item, str) and not slot.numeric else None
    key = _key_of_value(item, slot)
    text = str(item.get(key))
    if type(item.get(key)) not in (int, str) or (slot.numeric and not text.isdecimal()):
        return None
    value = int(text) if slot.numeric else text
    if name := name_key(item):
        return Option(value, plain(item[name]))
    # What has no name, such as an order, is told apart by its first few texts.
    fields = [field for field, each in item.items() if isinstance(each, str) and field != key]
    details = [plain(item[field]) for field in fields if not re.search(r"(?i)id$|currency", field)]
    return Option(value, str(value), ", ".join(details[:3])[:100])


def _key_of_value(item: dict[str, Any], slot: Slot) -> str:
    """For `product_code`: the item's `productCode`, or its `code`, or else its id or its name."""
    keys, wanted = {spelt_out(key): key for key in item}, spelt_out(slot.path[-1])
    by_id = slot.kind == "id" or re.search(r"(?i)\bids?\b", slot.schema.get("description", ""))
    return keys.get(wanted) or keys.get(wanted.rpartition(" ")[2]) or (id_key(item) if by_id else name_key(item))
