"""A value as the type that its JSON Schema declares. What cannot be converted without loss stays, and is refused."""

import re
from decimal import Decimal
from typing import Any

from store_api.openapi.keywords import KINDS, is_of_type
from store_api.openapi.nodes import listed
from store_api.openapi.operation import Schema
from store_api.parse import parse_json

NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,29})(?:\.[0-9]{1,30})?")  # "007" is no number: its zeros would be lost
BOOLEANS = {"true": True, "false": False}


def as_declared(value: Any, schema: Any) -> Any:
    forms = _forms(schema)
    kinds = [kind for form in forms for kind in _kinds(form)]
    if value is not None and not any(is_of_type(value, kind) for kind in kinds):
        candidates = (_as_kind(value, kind) for kind in kinds)
        value = next((each for each in candidates if each is not None), value)
    if isinstance(value, list) and (items := [form["items"] for form in forms if "items" in form]):
        return [as_declared(each, {"anyOf": items}) for each in value]
    if isinstance(value, dict) and "object" in kinds:
        return {name: as_declared(each, {"anyOf": _of_field(name, forms)}) for name, each in value.items()}
    return value


def _forms(schema: Any) -> list[Schema]:
    """The schema, and each of its branches. One that may be null is written with `else`."""
    if not isinstance(schema, dict):
        return [{}]
    branches = [each for key in ("anyOf", "oneOf", "allOf") for each in listed(schema.get(key))]
    branches += [schema["else"]] if "else" in schema else []
    own = [schema] if not branches or schema.keys() & {"type", "properties"} else []
    return own + [form for branch in branches for form in _forms(branch)]


def _kinds(form: Schema) -> list[str]:
    if declared := form.get("type"):
        return listed(declared) or [declared]
    if choices := listed(form.get("enum")):
        return [KINDS.get(type(choice), "null") for choice in choices]
    return ["object"] if "properties" in form else list(KINDS.values())


def _of_field(name: str, forms: list[Schema]) -> list[Any]:
    named = [form["properties"][name] for form in forms if name in form.get("properties", {})]
    return named or [form.get("additionalProperties") for form in forms if "object" in _kinds(form)]


def _as_kind(value: Any, kind: str) -> Any:
    """None if it is not plainly one."""
    is_number = type(value) in (int, float)
    if kind in ("integer", "number") and (is_number or isinstance(value, str)):
        return _number(str(value).strip(), whole=kind == "integer")
    if kind == "string" and type(value) is int:  # 1.1 may have been written 1.10
        return str(value)
    if kind == "boolean" and isinstance(value, str):
        return BOOLEANS.get(value.strip().lower())
    if kind in ("array", "object") and isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        try:
            value = parse_json(value)
        except ValueError:
            return None
    if kind == "array" and not (isinstance(value, str) and ("," in value or not value)):  # "a,b" may be two
        return value if isinstance(value, list) else [value]
    return value if kind == "object" and isinstance(value, dict) else None


def _number(text: str, whole: bool) -> int | float | None:
    if not NUMBER.fullmatch(text):
        return None
    exact = Decimal(text)
    if exact == int(exact):
        return int(exact)
    return float(text) if not whole and Decimal(repr(float(text))) == exact else None
