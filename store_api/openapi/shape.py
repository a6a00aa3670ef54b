"""A lazy view of a document's schema, with `$ref` followed and `allOf` merged. Shapes may form cycles."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from store_api.openapi.keywords import as_type, keywords_of, types_of
from store_api.openapi.nodes import Link, Node, flag, listed, table, text

STRUCTURE = frozenset({"properties", "items", "additionalProperties", "oneOf", "anyOf"})


class Shapes:
    """One document's shapes. A schema that many refer to is worked out once."""

    def __init__(self) -> None:
        self._known: dict[tuple[int, ...], Shape] = {}

    def of(self, *nodes: Any) -> Shape:
        """The shape of a value that fits all of the nodes."""
        key = tuple(id(node["$ref"].target if _is_bare_link(node) else node) for node in nodes)
        if key not in self._known:
            self._known[key] = Shape(nodes, self)
        return self._known[key]


class Shape:
    def __init__(self, nodes: tuple[Any, ...], shapes: Shapes) -> None:
        self._nodes, self._shapes = nodes, shapes

    @cached_property
    def _parts(self) -> list[Node]:
        """Each schema that applies, the outermost first."""
        parts: dict[int, Node] = {}
        stack = list(reversed(self._nodes))
        while stack:
            node = stack.pop()
            if isinstance(node, dict) and id(node) not in parts:
                parts[id(node)] = node
                if len(branches := _branches(node)) == 1:
                    stack += branches
                stack += reversed(listed(node.get("allOf")))
                stack.append(getattr(node.get("$ref"), "target", None))
        return list(parts.values())

    @cached_property
    def _merged(self) -> Node:
        if len(self._parts) == 1:
            return self._parts[0]
        return {key: value for part in reversed(self._parts) for key, value in part.items()}

    @cached_property
    def identity(self) -> frozenset[int]:
        """The same for one schema however it was reached, so that meeting it inside itself shows a cycle."""
        return frozenset(id(part) for part in self._parts if not STRUCTURE.isdisjoint(part))

    @cached_property
    def name(self) -> str:
        links = (part["$ref"] for part in self._parts if isinstance(part.get("$ref"), Link))
        return next(links, "").rpartition("/")[2] or text(self._merged.get("title"))

    @cached_property
    def keywords(self) -> Node:
        return keywords_of(self._merged, [each for each in types_of(self._merged) if each != "null"])

    @property
    def type(self) -> str:
        """Empty when there are several, or none is declared."""
        return kind if isinstance(kind := self.keywords.get("type"), str) else ""

    @property
    def description(self) -> str:
        return text(self._merged.get("description"))

    @property
    def examples(self) -> tuple[Any, ...]:
        found = [self._merged.get("example"), *listed(self._merged.get("examples"))]
        return tuple(as_type(each, self.type) for each in found if each is not None)

    @property
    def nullable(self) -> bool:
        return any(
            flag(part.get("nullable") or part.get("x-nullable"))
            or "null" in types_of(part)
            or any(map(_is_null, listed(part.get("anyOf") or part.get("oneOf"))))
            for part in self._parts
        )

    @property
    def read_only(self) -> bool:
        return flag(self._merged.get("readOnly"))

    @property
    def closed(self) -> bool:
        """Whether it forbids properties that it does not name."""
        return self._merged.get("additionalProperties") in (False, "false", "False") and not self.variants

    @cached_property
    def properties(self) -> dict[str, Shape]:
        nodes: dict[str, list[Any]] = {}
        for part in self._parts:
            for name, node in table(part.get("properties")).items():
                nodes.setdefault(name, []).append(node)
        # Of two parts of an allOf, the later refines the earlier.
        return {name: self._shapes.of(*reversed(each)) for name, each in nodes.items()}

    @cached_property
    def required(self) -> frozenset[str]:
        names = {text(name) for part in self._parts for name in listed(part.get("required"))}
        marked = {name for name, shape in self.properties.items() if flag(shape._merged.get("required"))}
        return frozenset(names | marked)

    @cached_property
    def items(self) -> Shape | None:
        if self.type != "array" and "array" not in listed(self.keywords.get("type")):
            return None
        nodes = [part["items"] for part in self._parts if isinstance(part.get("items"), dict)]
        if choices := [each for each in listed(self._merged.get("enum")) if isinstance(each, str)]:
            nodes.append({"enum": choices})  # often put on the array, and meant for its items
        return self._shapes.of(*nodes)

    @cached_property
    def values(self) -> Shape | None:
        """The shape of the properties that it does not name."""
        node = self._merged.get("additionalProperties")
        return self._shapes.of(node) if node and isinstance(node, dict) else None

    @cached_property
    def variants(self) -> tuple[Shape, ...]:
        branches = next((found for part in self._parts if len(found := _branches(part)) > 1), [])
        return tuple(self._shapes.of(branch) for branch in branches)

    @cached_property
    def forms(self) -> tuple[Shape, ...]:
        """Itself, its variants, and theirs."""
        found, seen = [self], {self}
        for shape in found:
            found += [variant for variant in shape.variants if variant not in seen]
            seen.update(shape.variants)
        return tuple(found)

    @cached_property
    def fields(self) -> dict[str, Shape]:
        """The properties of all of its forms."""
        options: dict[str, dict[Shape, None]] = {}
        for form in self.forms:
            for name, shape in form.properties.items():
                options.setdefault(name, {})[shape] = None
        return {name: self.properties.get(name) or self._any_of([*shapes]) for name, shapes in options.items()}

    def _any_of(self, shapes: list[Shape]) -> Shape:
        first = shapes[0]
        if all(each.identity == first.identity and each.keywords == first.keywords for each in shapes):
            return first
        return self._shapes.of({"anyOf": [{"allOf": list(shape._nodes)} for shape in shapes]})

    @cached_property
    def members(self) -> dict[str, Shape]:
        """Its fields or, for a list, those of its items."""
        inner = [form.items.fields for form in self.forms if form.items]
        return {name: shape for fields in [*inner, self.fields] for name, shape in fields.items()}

    def walk(self, depth: int) -> Iterator[tuple[str, Shape]]:
        """Its fields by dotted path, the shallowest first. A schema met twice is entered once."""
        queue, seen = deque([("", self, 1)]), {self.identity}
        while queue:
            prefix, shape, level = queue.popleft()
            for name, member in shape.members.items():
                yield prefix + name, member
                if level < depth and member.identity and member.identity not in seen:
                    seen.add(member.identity)
                    queue.append((f"{prefix}{name}.", member, level + 1))


def _is_bare_link(node: Any) -> bool:
    return isinstance(node, dict) and len(node) == 1 and isinstance(node.get("$ref"), Link)


def _is_null(node: Any) -> bool:
    return isinstance(node, dict) and (node.get("type", "") in ("null", None) or node.get("enum") == [None])


def _branches(node: Node) -> list[Any]:
    branches = node.get("oneOf") or node.get("anyOf")
    return [branch for branch in listed(branches) if not _is_null(branch)] if branches else []
