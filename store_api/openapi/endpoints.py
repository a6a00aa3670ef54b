"""An API with no document, from a few endpoints that the operator describes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from store_api.errors import DocumentError
from store_api.media import JSON
from store_api.openapi.load import read_api
from store_api.openapi.nodes import Node, flag
from store_api.openapi.operation import Api

PLACES = ("path", "query", "header", "cookie", "body")
Arguments = Mapping[str, str | Mapping[str, Any]]  # each a description, or a schema that may say `required` and `in`


@dataclass(frozen=True)
class Endpoint:
    name: str = ""
    description: str = ""
    arguments: Arguments = field(default_factory=dict)


def describe_api(endpoints: Mapping[str, Endpoint], base_url: str) -> Api:
    """The keys are `METHOD /path`."""
    if not base_url:
        raise DocumentError("An API with no spec has no server. Set base_url to its address.")
    paths: dict[str, Node] = {}
    for label, endpoint in endpoints.items():
        if not (match := re.fullmatch(r"\s*([A-Za-z]+)\s+(/[^\s*]*)\s*", label)):
            raise DocumentError(f'{label!r} is not an endpoint. Write it like "GET /products/{{id}}".')
        method, path = match[1].upper(), match[2]
        item = paths.setdefault(path, {"additionalOperations": {}})  # which takes any method
        item["additionalOperations"][method] = _operation(method, path, endpoint)
    return read_api({"paths": paths}, base_url)


def _operation(method: str, path: str, endpoint: Endpoint) -> Node:
    parameters, body = described(method, path, endpoint.arguments)
    return {
        "operationId": endpoint.name,
        "summary": endpoint.description,
        "parameters": parameters,
        "requestBody": body,
    }


def described(method: str, path: str, arguments: Arguments, body_type: str = JSON) -> tuple[list[Node], Node]:
    """The parameters and the body, as a document would have them."""
    parameters, fields = [], {}
    for name, given in arguments.items():
        schema: Node = {"type": "string", **({"description": given} if isinstance(given, str) else given)}
        usual = "path" if f"{{{name}}}" in path else "query" if method in ("GET", "HEAD", "DELETE") else "body"
        if (place := schema.pop("in", usual)) not in PLACES:
            raise DocumentError(f"{method} {path}: {name} cannot be in {place!r}. Use one of {', '.join(PLACES)}.")
        if place == "body":
            fields[name] = schema
        else:
            parameters.append({"name": name, "in": place, "required": flag(schema.get("required")), "schema": schema})
    body = {"required": True, "content": {body_type: {"schema": {"properties": fields}}}} if fields else {}
    return parameters, body
