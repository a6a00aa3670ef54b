"""The arguments that code fills, and the schema that is left for the model."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from bot.domain.incoming import User
from bot.locale import gettext
from bot.settings.apis import PLACEHOLDER
from bot.tools.tool import ToolError
from store_api.openapi.operation import Argument, Operation
from store_api.openapi.shape import Shape

Path = tuple[str, ...]  # an argument's name, then the fields inside it
BRANCHES = ("anyOf", "oneOf", "allOf")
DEEPEST = 2  # below this, an identity is still overwritten, but the model sees its field


@dataclass(frozen=True)
class Bound:
    name: str  # as the operator wrote it
    path: Path
    value: Any
    shape: Shape

    @property
    def personal(self) -> bool:
        return is_personal(self.value)

    @property
    def identifies(self) -> bool:
        return identifies(self.value)


def is_personal(value: Any) -> bool:
    return bool(PLACEHOLDER.search(str(value)))


def identifies(value: Any) -> bool:
    """People choose their own names, so a name proves nothing."""
    return bool(set(PLACEHOLDER.findall(str(value))) - {"name"})


def filled_in(value: Any, user: User, user_key: str = "") -> Any:
    def known(match: re.Match[str]) -> str:
        if not (text := user_key if match[1] == "key" else str(getattr(user, match[1]))):
            raise ToolError(
                gettext("This needs your verified {detail}, which I do not get from this chat.", detail=match[1])
            )
        return text

    if isinstance(value, dict):
        return {key: filled_in(each, user, user_key) for key, each in value.items()}
    if isinstance(value, list):
        return [filled_in(each, user, user_key) for each in value]
    return PLACEHOLDER.sub(known, value) if isinstance(value, str) else value


def bindings(operation: Operation, bind: Mapping[str, Any]) -> list[Bound]:
    """Every place that each name fills. An identity also fills nested fields of its name, so that none is left open."""
    found = []
    for name, value in bind.items():
        anywhere = identifies(value) and name != "id"
        for argument in operation.arguments:
            if is_named(argument, name):
                found.append(Bound(name, (argument.name,), value, argument.shape))
            elif anywhere or "." in name:
                start = () if argument.location == "body" else (argument.wire_name,)
                found += [
                    Bound(name, (argument.name, *path), value, shape)
                    for path, shape in _fields(argument.shape, max(DEEPEST, name.count(".") + 1))
                    if ".".join((*start, *path)) == name or (anywhere and path[-1] == name)
                ]
    return found


def is_named(argument: Argument, name: str) -> bool:
    if argument.location == "header":
        return name.lower() in (argument.wire_name.lower(), argument.name.lower())
    return name in (argument.wire_name, argument.name)


def bind(arguments: dict[str, Any], bound: list[Bound], user: User, user_key: str = "") -> dict[str, Any]:
    for each in bound:
        value = typed(filled_in(each.value, user, user_key), each.shape)
        # A dotted name creates the objects above its field. A bare name fills only objects that the caller sent.
        arguments = _put(arguments, each.path, value, create=each.path[-1] != each.name)
        if each.identifies and each.name != "id":
            arguments = _overwrite(arguments, each.name, value)
    return arguments


def typed(value: Any, shape: Shape) -> Any:
    """Text from a template or a URL, as the type that the document wants."""
    if shape.type == "array" and shape.items and not isinstance(value, list):
        return [typed(value, shape.items) if shape.items.type != "array" else value]
    if shape.type in ("integer", "number") and isinstance(value, str) and re.fullmatch(r"[0-9]{1,30}", value):
        return int(value)
    return value


def _put(target: Any, path: Path, value: Any, create: bool) -> Any:
    if isinstance(target, list):
        return [_put(each, path, value, create) for each in target]
    target = target if isinstance(target, dict) else {}
    if len(path) == 1:
        return target | {path[0]: value}
    if create or path[0] in target:
        return target | {path[0]: _put(target.get(path[0]), path[1:], value, create)}
    return target


def _overwrite(target: Any, name: str, value: Any) -> Any:
    """A free-form object can carry the name where no schema declares it."""
    if isinstance(target, list):
        return [_overwrite(each, name, value) for each in target]
    if not isinstance(target, dict):
        return target
    return {
        key: value if key == name and each not in (value, [value]) else _overwrite(each, name, value)
        for key, each in target.items()
    }


def _fields(shape: Shape, depth: int, path: Path = ()) -> Iterator[tuple[Path, Shape]]:
    """The fields inside an argument, by every path to them."""
    if len(path) >= depth:
        return
    for name, inner in shape.members.items():
        yield (*path, name), inner
        yield from _fields(inner, depth, (*path, name))


def without(schema: Any, paths: set[Path]) -> Any:
    if not paths or not isinstance(schema, dict):
        return schema
    left = dict(schema)
    if "properties" in schema:
        left["properties"] = {
            name: without(inner, {path[1:] for path in paths if path[0] == name})
            for name, inner in schema["properties"].items()
            if (name,) not in paths
        }
    if required := [name for name in left.pop("required", ()) if (name,) not in paths]:
        left["required"] = required
    if "items" in schema:
        left["items"] = without(schema["items"], paths)
    return left | {branch: [without(each, paths) for each in schema[branch]] for branch in BRANCHES if branch in schema}
