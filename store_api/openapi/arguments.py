"""An operation's parameters and body, as one flat set of arguments."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import cast

from store_api.media import FORM, JSON, MULTIPART, essence, is_json, preferred
from store_api.openapi.names import argument_names
from store_api.openapi.nodes import Node, flag, listed, table, text
from store_api.openapi.operation import Argument, Location, Scheme, Style
from store_api.openapi.paths import PLACEHOLDER
from store_api.openapi.sensitive import is_secret
from store_api.openapi.shape import Shape, Shapes

IDEMPOTENCY = re.compile(r"(x-)?idempotency[-_]?key", re.IGNORECASE)
NOT_ARGUMENTS = {
    *("accept", "accept-encoding", "authorization", "connection", "content-length", "content-type", "cookie", "host"),
    *("proxy-authorization", "transfer-encoding", "x-http-method", "x-http-method-override", "x-method-override"),
}
TEXT = {"type": "string"}


def flattened(arguments: list[Argument]) -> tuple[Argument, ...]:
    places = [(each.wire_name, "body" if each.location == "field" else each.location) for each in arguments]
    named = zip(arguments, argument_names(places), strict=True)
    return tuple(each if each.name == name else replace(each, name=name) for each, name in named)


def from_parameters(path: str, parameters: list[Node], schemes: Mapping[str, Scheme], shapes: Shapes) -> list[Argument]:
    """The path's come first, declared or not. Of two with one name and place, the later counts."""
    slots = PLACEHOLDER.findall(path.partition("#")[0])
    declared: dict[tuple[str, str], Node] = {("path", name): {"name": name, "schema": TEXT} for name in slots}
    for node in parameters:
        name, place = text(node.get("name")), text(node.get("in")).lower()
        if place == "querystring":
            declared |= {("query", each["name"]): each for each in _query_string(node)}
        elif name in slots and (place == "path" or (place == "query" and f"{{{name}}}" in path.partition("?")[2])):
            declared["path", name] = node
        elif place == "header":
            if name and name.lower() not in NOT_ARGUMENTS and not IDEMPOTENCY.fullmatch(name):
                declared[place, name.lower()] = node
        elif name and place in ("query", "cookie"):
            declared[place, name] = node
    keys = {(scheme.location, scheme.name.lower()) for scheme in schemes.values()}
    return [
        _parameter(node, cast(Location, place), shapes, (place, name.lower()) in keys)
        for (place, name), node in declared.items()
    ]


def _parameter(node: Node, location: Location, shapes: Shapes, is_key: bool) -> Argument:
    name = text(node["name"])
    content = table(node.get("content"))
    media_type = preferred(content)
    shape = shapes.of(*_notes(node), table(content.get(media_type)).get("schema") or node.get("schema"))
    style = (
        Style("json") if is_json(media_type) else _style(node, "form" if location in ("query", "cookie") else "simple")
    )
    # An object that is sent field by field, and requires none, may come to nothing: Spring's `pageable` is one.
    is_spread = style.name == "deepObject" or (style.name == "form" and style.explode)
    may_be_empty = is_spread and shape.type == "object" and not shape.required and not shape.variants
    required = location == "path" or (flag(node.get("required")) and not may_be_empty)
    return Argument(name, name, location, required, shape, style, is_key or is_secret(name, shape))


def _notes(node: Node) -> list[Node]:
    """What a parameter or a body says about its value, outside the schema."""
    examples = [node.get("example"), node.get("x-example"), *listed(node.get("examples"))]
    examples += [
        table(each).get("value", table(each).get("dataValue")) for each in table(node.get("examples")).values()
    ]
    notes = {"description": text(node.get("description")), "examples": [each for each in examples if each is not None]}
    return [notes] if (notes := {key: value for key, value in notes.items() if value}) else []


def _style(node: Node, usual: str) -> Style:
    name = text(node.get("style")) or usual
    return Style(name, flag(node.get("explode", name in ("form", "cookie"))), flag(node.get("allowReserved")))


def _query_string(node: Node) -> Iterator[Node]:
    """OpenAPI 3.2 can describe the whole query as a form, or as one value."""
    content = table(node.get("content"))
    media = table(content.get(media_type := preferred(content)))
    schema = table(media.get("schema"))
    if essence(media_type) == FORM and (properties := table(schema.get("properties"))):
        for name, each in properties.items():
            encoding = table(table(media.get("encoding")).get(name))
            yield encoding | {"name": name, "schema": each, "required": name in listed(schema.get("required"))}
    else:
        style = "form" if essence(media_type) == FORM else "whole"
        yield node | {"name": text(node.get("name")) or "query", "style": style, "content": {}, "schema": schema}


def from_body(body: Node, shapes: Shapes) -> tuple[str, list[Argument]]:
    """The media type to send, and the arguments that make up the body."""
    content = table(body.get("content"))
    if not content:
        return "", []
    media = table(content[media_type := preferred(content)])
    shape = shapes.of(*_notes(body), media.get("schema"))
    if "*" in essence(media_type) or "/" not in media_type:
        media_type = "application/octet-stream" if shape.keywords.get("format") == "binary" else JSON
    if not is_json(media_type) and essence(media_type) not in (FORM, MULTIPART):
        shape = shape if shape.type == "string" else shapes.of({"description": f"As {media_type}."}, TEXT)
    elif shape.fields and shape.type in ("object", ""):
        return media_type, list(_fields(shape, table(media.get("encoding")), shapes))
    elif shape.closed:
        return media_type, []
    # An object that names no fields may well stand for no body at all.
    required = flag(body.get("required")) and (shape.type not in ("object", "") or bool(shape.variants))
    return media_type, [Argument("body", "body", "body", required, shape, secret=is_secret("body", shape))]


def _fields(body: Shape, encodings: Node, shapes: Shapes) -> Iterator[Argument]:
    required = body.required
    if body.variants:
        required |= frozenset.intersection(*(variant.required for variant in body.variants))
    # A name that is required and never described may be a slip, so it can be sent but need not be.
    undescribed = {name: shapes.of() for name in sorted(required - body.fields.keys()) if name and not body.closed}
    for name, shape in (body.fields | undescribed).items():
        if not shape.read_only:
            style, secret = _field_style(table(encodings.get(name))), is_secret(name, shape, body.name, body.fields)
            yield Argument(name, name, "field", name in required and name not in undescribed, shape, style, secret)


def _field_style(encoding: Node) -> Style:
    if "style" in encoding or "explode" in encoding:
        return _style(encoding, "form")
    return Style("json" if is_json(text(encoding.get("contentType"))) else "part")
