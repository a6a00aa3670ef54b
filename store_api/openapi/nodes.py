"""Read the parts of a document, whatever its author put there: a part of the wrong kind counts as empty."""

from collections.abc import Iterator
from typing import Any

Node = dict[str, Any]


class Link(str):
    """The text of a `$ref`, once what it points at has been found."""

    target: Any = None


def chain(node: Any) -> Iterator[Node]:
    """A node, and then each that its `$ref` leads to."""
    seen = set()
    while isinstance(node, dict) and id(node) not in seen:
        seen.add(id(node))
        yield node
        node = getattr(node.get("$ref"), "target", None)


def table(node: Any) -> Node:
    """A mapping, with its `$ref` followed. What stands beside a `$ref` wins."""
    if not isinstance(node, dict):
        return {}
    if not isinstance(node.get("$ref"), str):
        return node
    return {key: value for each in reversed([*chain(node)]) for key, value in each.items() if key != "$ref"}


def listed(node: Any) -> list[Any]:
    return node if isinstance(node, list) else []


def text(node: Any) -> str:
    return str(node).strip() if isinstance(node, str | int | float) else ""


def flag(node: Any) -> bool:
    return node is True or node in ("true", "True", "TRUE")
