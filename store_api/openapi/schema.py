"""The JSON Schemas of a set of arguments: the one to offer, the one to check against, and the parts to look up."""

from collections.abc import Iterable

from store_api.openapi.operation import Argument, Schema
from store_api.openapi.sensitive import is_secret
from store_api.openapi.shape import Shape
from store_api.openapi.trim import DEEPEST, MOST_BYTES, USUAL_BYTES, Detail, trimmed, written

CHECKED_BYTES = 200_000


def object_schema(arguments: Iterable[Argument], size: int = USUAL_BYTES) -> Schema:
    """Whole if it fits in `size` bytes. Otherwise descriptions are shortened, and then what is deep is left out."""
    return trimmed(*_offered(arguments), size).schema


def is_trimmed(arguments: Iterable[Argument], size: int = USUAL_BYTES) -> bool:
    return trimmed(*_offered(arguments), size).cut


def accepted_schema(arguments: Iterable[Argument]) -> Schema:
    """Every argument, field and choice. Inside a cycle, or past a depth that no real call has, anything passes."""
    shapes, required = _offered(arguments)
    for depth in (DEEPEST, 4, 2, 1, 0):
        if found := written(shapes, required, Detail(depth, length=0, essentials=False, checking=True), CHECKED_BYTES):
            return found.schema
    return {"type": "object", "properties": {name: {} for name in shapes}, "required": required}


def look_up(arguments: Iterable[Argument], path: str = "") -> Schema:
    """The schema of the argument or nested field at a dotted path, in as much detail as a tool may have."""
    shapes, required = _offered(arguments)
    if not path:
        return trimmed(shapes, required, MOST_BYTES).schema
    rest = path.replace("[]", "")
    # A name may itself hold a dot.
    while name := max((name for name in shapes if f"{rest}.".startswith(f"{name}.")), key=len, default=""):
        shape, rest = shapes[name], rest[len(name) + 1 :]
        if not rest:
            schema: Schema = trimmed({name: shape}, (), MOST_BYTES).schema["properties"].get(name, {})
            return schema
        members = shape.members
        shapes = {k: each for k, each in members.items() if not (each.read_only or is_secret(k, each, name, members))}
    raise LookupError(f"There is no {path[:100]}. The names there are: {', '.join(shapes)[:2000] or 'none'}.")


def _offered(arguments: Iterable[Argument]) -> tuple[dict[str, Shape], list[str]]:
    offered = [argument for argument in arguments if not argument.secret]
    return {each.name: each.shape for each in offered}, [each.name for each in offered if each.required]
