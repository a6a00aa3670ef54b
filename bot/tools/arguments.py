"""Check a call's arguments, and say what is wrong in words that a model or a user can act on."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from bot.tools.conversion import as_declared
from bot.tools.tool import Tool
from store_api.openapi.operation import Schema
from store_api.openapi.trim import BACKTRACKING
from store_api.text import without_addresses

FAULTS_SHOWN = 3
LONGEST_MATCHED = 200  # characters


def converted(arguments: dict[str, Any], tool: Tool) -> dict[str, Any]:
    """Each as its declared type, where that loses nothing. Models often send a number or an object as text."""
    known = _schema_of(tool).get("properties", {})
    return {name: as_declared(value, known.get(name)) for name, value in arguments.items()}


def fault_in(arguments: dict[str, Any], tool: Tool) -> str:
    """It quotes the caller's values, but no address: that could then pass for one that the service gave."""
    return without_addresses(_fault(arguments, _schema_of(tool)))


def _schema_of(tool: Tool) -> Schema:
    return tool.accepts() if tool.accepts else tool.parameters


def _fault(arguments: dict[str, Any], schema: Schema) -> str:
    known = schema.get("properties", {})
    if not schema.get("additionalProperties") and (unknown := [name[:64] for name in arguments if name not in known]):
        return f"Unknown arguments: {', '.join(unknown[:FAULTS_SHOWN])}. It takes: {', '.join(known)[:500] or 'none'}."
    if missing := [name for name in schema.get("required", ()) if name not in arguments]:
        return f"Missing required arguments: {', '.join(missing)}. Ask the user for what you do not know."
    if not arguments:
        return ""
    faults = [
        f"{'.'.join(map(str, error.absolute_path)) or 'arguments'}: {error.message[:300]}"
        for error in _validator()(schema).iter_errors(arguments)
    ]
    return "; ".join(faults[:FAULTS_SHOWN])


@cache
def _validator() -> Any:
    from jsonschema import Draft202012Validator, validators  # slow to import, and most calls have no arguments

    def quick_pattern(validator: Any, pattern: str, value: Any, schema: Schema) -> Iterator[Any]:
        """Someone else's pattern can take very long, on long text above all. The service checks those itself."""
        if isinstance(value, str) and len(value) <= LONGEST_MATCHED and not BACKTRACKING.search(pattern):
            yield from Draft202012Validator.VALIDATORS["pattern"](validator, pattern, value, schema)

    return validators.extend(Draft202012Validator, {"pattern": quick_pattern})  # type: ignore[no-untyped-call]
