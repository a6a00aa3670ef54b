"""Check a call's arguments, and say what is wrong in words that a model or a user can act on."""

from typing import Any

from bot.tools.tool import Tool

FAULTS_SHOWN = 3


def fault_in(arguments: dict[str, Any], tool: Tool) -> str:
    schema = tool.accepts() if tool.accepts else tool.parameters
    known = schema.get("properties", {})
    if not schema.get("additionalProperties") and (unknown := [name[:64] for name in arguments if name not in known]):
        return f"Unknown arguments: {', '.join(unknown[:FAULTS_SHOWN])}. It takes: {', '.join(known)[:500] or 'none'}."
    if missing := [name for name in schema.get("required", ()) if name not in arguments]:
        return f"Missing required arguments: {', '.join(missing)}. Ask the user for what you do not know."
    if not arguments:
        return ""
    from jsonschema import Draft202012Validator  # slow to import, and most calls have no arguments

    faults = [
        f"{'.'.join(map(str, error.absolute_path)) or 'arguments'}: {error.message[:300]}"
        for error in Draft202012Validator(schema).iter_errors(arguments)
    ]
    return "; ".join(faults[:FAULTS_SHOWN])
