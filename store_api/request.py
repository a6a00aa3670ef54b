"""An operation and its arguments -> the HTTP request that the document describes."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import quote, unquote

from aiohttp import MultipartWriter
from multidict import CIMultiDict
from yarl import URL

from store_api.arguments import PLACEHOLDER
from store_api.errors import RequestError
from store_api.load import NO_SERVER
from store_api.media import FORM, JSON, MULTIPART, essence, is_json
from store_api.operation import Argument, Operation, Style
from store_api.styles import as_json, as_text, inline, pairs

Given = list[tuple[Argument, Any]]
escape = partial(quote, safe="")
escape_unsafe = partial(quote, safe=":/?@!$'()*,")  # not & = + ; or #, which would end or change the value
escape_cookie = partial(quote, safe="!#$&'()*+/:<=>?@[]^`{|}")


@dataclass(frozen=True)
class Request:
    method: str
    url: URL
    headers: CIMultiDict[str]
    body: bytes | MultipartWriter | None = None


def build_request(operation: Operation, arguments: Mapping[str, Any]) -> Request:
    if not operation.server:
        raise RequestError(NO_SERVER)
    given = [(each, arguments[each.name]) for each in operation.arguments if arguments.get(each.name) is not None]
    try:
        headers = _headers(operation, given)
        body = _body(operation, given)
        if isinstance(body, bytes):
            headers["Content-Type"] = operation.body_type
        return Request(operation.method, _url(operation, given), headers, body)
    except ValueError:
        raise RequestError("An argument holds a character or a number that cannot be sent.") from None


def _at(location: str, given: Given) -> Given:
    return [(argument, value) for argument, value in given if argument.location == location]


def _url(operation: Operation, given: Given) -> URL:
    values = {each.wire_name: inline(each.wire_name, value, each.style, escape) for each, value in _at("path", given)}

    def fill(slot: re.Match[str]) -> str:
        if not values.get(name := unquote(slot[1])):
            raise RequestError(f"{name} cannot be empty.")
        # Some servers decode a slash before they resolve dots.
        if {".", ".."} & set(re.split(r"[/\\;]", unquote(values[name]))):
            raise RequestError(f"{name} cannot be a relative path.")
        return values[name]

    # Documents tell apart operations on one path by adding a query or a fragment to it.
    template = quote(operation.path.partition("#")[0], safe="/{}?=&:@!$'()*+,;%")
    path, _, fixed = PLACEHOLDER.sub(fill, template).partition("?")
    server = URL(operation.server)
    query = "&".join(filter(None, [server.raw_query_string, fixed, _encoded(_at("query", given), operation)]))
    whole = f"{server.origin()}{server.raw_path.rstrip('/')}/{path.removeprefix('/')}"
    return URL(f"{whole}?{query}" if query else whole, encoded=True)


def _encoded(given: Given, operation: Operation) -> str:
    written = []
    for argument, value in given:
        if argument.style.name == "whole":
            written.append(escape(as_text(value)))
        else:
            found = pairs(
                argument.wire_name, value, argument.style, escape_unsafe if argument.style.allow_reserved else escape
            )
            written += [f"{escape(name)}={each}" for name, each in _own(found, argument, operation)]
    return "&".join(written)


def _own(found: list[tuple[str, str]], argument: Argument, operation: Operation) -> Iterable[tuple[str, str]]:
    """An exploded object's keys become names, and so could pose as another argument, such as a bound identity."""
    if keys := {name for name, _ in found} - {argument.wire_name}:
        for other in operation.arguments:
            if (
                other.wire_name in keys
                and other.location == argument.location
                and other.wire_name not in argument.shape.fields
            ):
                raise RequestError(f"{argument.name} cannot hold {other.wire_name}, which is an argument of its own.")
    return found


def _headers(operation: Operation, given: Given) -> CIMultiDict[str]:
    accepted = [each for each in operation.response_types if is_json(each) and "*" not in each]
    declared = ", ".join(accepted or operation.response_types)
    headers = CIMultiDict(Accept=declared if "*" not in declared and "/" in declared else f"{JSON}, */*;q=0.8")
    for argument, value in _at("header", given):
        headers[argument.wire_name] = inline(argument.wire_name, value, argument.style)
    cookies = [
        f"{escape(name)}={text}"
        for each, value in _at("cookie", given)
        for name, text in _own(pairs(each.wire_name, value, each.style, escape_cookie), each, operation)
    ]
    if cookies:
        headers["Cookie"] = "; ".join(cookies)
    return headers


def _body(operation: Operation, given: Given) -> bytes | MultipartWriter | None:
    fields, whole = _at("field", given), _at("body", given)
    # A store that reads JSON often refuses a write with no body at all, whatever its document says.
    expected = operation.body_required or (
        is_json(operation.body_type) and operation.method in ("POST", "PUT", "PATCH")
    )
    if not operation.body_type or not (fields or whole or expected):
        return None
    if not (fields or whole) and any(
        each.location == "body" and each.shape.type not in ("object", "") for each in operation.arguments
    ):
        return None
    value = whole[0][1] if whole else {argument.wire_name: each for argument, each in fields}
    kind = essence(operation.body_type)
    if is_json(kind):
        return as_json(value).encode()
    if kind not in (FORM, MULTIPART) or not isinstance(value, dict):
        return as_text(value).encode()
    if whole:
        shape = whole[0][0].shape
        fields = [(Argument(key, key, "field", False, shape, Style("part")), each) for key, each in value.items()]
    return _encoded(fields, operation).encode() if kind == FORM else _multipart(fields, operation)


def _multipart(fields: Given, operation: Operation) -> MultipartWriter:
    writer = MultipartWriter("form-data")
    for argument, value in fields:
        style, keywords = argument.style, (argument.shape.items or argument.shape).keywords
        is_file = keywords.get("format") == "binary"
        has_objects = any(isinstance(each, dict) for each in (value if isinstance(value, list) else [value]))
        is_structured = style.name == "json" or (style.name == "part" and has_objects)
        media_type = "application/octet-stream" if is_file else JSON if is_structured else "text/plain; charset=utf-8"
        for name, text in _own(pairs(argument.wire_name, value, style), argument, operation):
            part = writer.append(text.encode(), {"Content-Type": media_type})
            filename = {"filename": name} if is_file else {}
            part.set_content_disposition("form-data", False, "utf-8", name=name, **filename)
    return writer
