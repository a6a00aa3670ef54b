"""XML as the JSON that an OpenAPI schema would describe for it."""

from typing import Any
from xml.parsers.expat import ExpatError

import xmltodict

from store_api.parse import DEEPEST

BOOLEANS = {"true": True, "false": False}  # numbers stay text, since "007" may be an id
TELLING_ROOTS = ("error", "errors", "fault")


def parse_xml(text: str) -> Any:
    """Attributes and child elements become fields. Entities are refused, never expanded. Raises ValueError."""
    try:
        document = xmltodict.parse(text.lstrip(), attr_prefix="", cdata_key="value", postprocessor=_field)
    except ExpatError as error:
        raise ValueError(str(error)) from None
    for name, content in document.items():
        if isinstance(content, dict | list) and name.lower() not in TELLING_ROOTS:
            return content
    return document


def _field(path: list[Any], key: str, value: Any) -> tuple[str, Any] | None:
    if len(path) > DEEPEST:
        raise ValueError("it is nested too deeply")
    if key.startswith(("xmlns", "xsi:")):
        return None
    name = key.rpartition(":")[2]
    if isinstance(value, dict) and len(value) == 1:
        [(inner_name, inner)] = value.items()
        if _is_plural(name, inner_name):  # a list, even where it has one item
            return name, inner if isinstance(inner, list) else [inner]
    return name, BOOLEANS.get(value, value) if isinstance(value, str) else value


def _is_plural(name: str, of: str) -> bool:
    one = of.lower()
    return name.lower() in (f"{one}s", f"{one}es", f"{one.removesuffix('y')}ies", f"{one}list", f"arrayof{one}")
