"""Find the items in a response, and keep only the fields that the operator lists."""

from collections.abc import Iterable
from typing import Any

Tree = dict[str, "Tree"]  # an empty branch keeps all that is under it
Path = tuple[str, ...]
BESIDE_THE_ITEMS = {"included", "links", "_links", "errors", "warnings", "meta", "facets", "aggregations", "filters"}
DEEPEST = 3


def items_in(data: Any) -> tuple[Path, list[Any]] | None:
    """A response's longest list of items, and the keys that lead to it. A single record has none."""

    def lists(value: Any, path: Path) -> Iterable[tuple[Path, list[Any]]]:
        if isinstance(value, list):
            yield path, value
        elif isinstance(value, dict) and "id" not in value and len(path) < DEEPEST:
            for key in value:
                if key not in BESIDE_THE_ITEMS:
                    yield from lists(value[key], (*path, key))

    return max(
        lists(data, ()), key=lambda each: (bool(each[1]) and isinstance(each[1][0], dict), len(each[1])), default=None
    )


def with_items(data: Any, path: Path, items: list[Any]) -> Any:
    return {**data, path[0]: with_items(data.get(path[0], {}), path[1:], items)} if path else items


def values_at(data: Any, name: str) -> list[Any]:
    """The plain values under a dotted name, through any lists on the way."""
    if isinstance(data, list):
        return [value for each in data for value in values_at(each, name)]
    if not isinstance(data, dict):
        return [] if name or data is None else [data]
    if name in data:
        return values_at(data[name], "")
    head, _, rest = name.partition(".")
    return values_at(data.get(head), rest) if name else []


def tree_of(names: Iterable[str]) -> Tree:
    tree: Tree = {}
    for name in sorted(names, key=len, reverse=True):  # "a" covers "a.b"
        *parents, last = name.replace("[]", "").split(".")
        branch = tree
        for parent in parents:
            branch = branch.setdefault(parent, {})
        branch[last] = {}
    return tree


def only(data: Any, fields: Tree) -> Any:
    """Names start at the top of the response or, where more of them are found there, inside its wrapper."""
    if not isinstance(data, dict) or "id" in data:
        return _pick(data, fields)
    found = {key: _found(value, fields) for key, value in data.items() if key not in BESIDE_THE_ITEMS}
    here, most = len(data.keys() & fields), max(found.values(), default=0)
    if here and here >= most:
        return _pick(data, fields)

    def is_wanted(key: str) -> bool:
        listed = items_in(data[key])
        return bool(found[key] or not listed[1]) if listed else found[key] == most > 0

    return {key: only(data[key], fields) for key in found if is_wanted(key)}


def _found(value: Any, fields: Tree, depth: int = 1) -> int:
    if isinstance(value, list):
        return max((len(each.keys() & fields) for each in value[:20] if isinstance(each, dict)), default=0)
    if not isinstance(value, dict):
        return 0
    deeper = [] if "id" in value or depth >= DEEPEST else [_found(each, fields, depth + 1) for each in value.values()]
    return max([len(value.keys() & fields), *deeper])


def _pick(value: Any, fields: Tree) -> Any:
    if not fields:
        return value
    if isinstance(value, list):
        return [_pick(each, fields) for each in value if isinstance(each, dict | list)]
    if not isinstance(value, dict):
        return None
    return {key: _pick(each, fields[key]) for key, each in value.items() if key in fields}
