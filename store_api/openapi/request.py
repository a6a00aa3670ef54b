"""An operation and its arguments -> the HTTP request that the document describes."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any
from urllib.parse import quote

from aiohttp import MultipartWriter
from multidict import CIMultiDict
from yarl import URL

from store_api.errors import RequestError
from store_api.media import FORM, JSON, MULTIPART, essence, is_json
from store_api.openapi.operation import NO_SERVER, Argument, Operation, Style
from store_api.openapi.paths import filled
from store_api.openapi.styles import Escape, as_json, as_list, as_text, inline, pairs
from store_api.pool import Request

Given = list[tuple[Argument, Any]]
escape = partial(quote, safe="")
escape_unsafe = partial(quote, safe=":/?@!$'()*,")  # not & = + ; or #, which would end or change the value
escape_cookie = partial(quote, safe="!#$&'()*+/:<=>?@[]^`{|}")


def build_request(operation: Operation, arguments: Mapping[str, Any]) -> Request:
    if not operation.server:
        raise RequestError(NO_SERVER)
    given = [(each, arguments[each.name]) for each in operation.arguments if arguments.get(each.name) is not None]
    try:
        headers, body = _headers(operation, given), _body(operation, given)
        if body is not None:
            headers["Content-Type"] = operation.body_type if isinstance(body, bytes) else body.content_type
        return Request(operation.method, _url(operation, given), headers, body)
    except ValueError:
        raise RequestError("An argument holds a character or a number that cannot be sent.") from None


def _at(location: str, given: Given) -> Given:
    return [(argument, value) for argument, value in given if argument.location == location]


def _url(operation: Operation, given: Given) -> URL:
    values = {each.wire_name: inline(each.wire_name, value, each.style, escape) for each, value in _at("path", given)}
    path, _, fixed = filled(operation.path, values).partition("?")
    server = URL(operation.server)
    query = "&".join(filter(None, [server.raw_query_string, fixed, *_form(_at("query", given), operation)]))
    whole = f"{server.origin()}{server.raw_path.rstrip('/')}/{path.removeprefix('/')}"
    return URL(f"{whole}?{query}" if query else whole, encoded=True)


def _form(given: Given, operation: Operation) -> Iterator[str]:
    for argument, value in given:
        if argument.style.name == "whole":
            yield escape(as_text(value))
            continue
        escaping = escape_unsafe if argument.style.allow_reserved else escape
        yield from (f"{escape(name)}={text}" for name, text in _pairs(argument, value, operation, escaping))


def _pairs(argument: Argument, value: Any, operation: Operation, escaping: Escape = str) -> list[tuple[str, str]]:
    """An exploded object's keys become names. They must not pose as a bound argument, or override the method."""
    found = pairs(argument.wire_name, value, argument.style, escaping)
    if keys := {name for name, _ in found} - {argument.wire_name}:
        others = {each.wire_name for each in operation.arguments if each.location == argument.location}
        if taken := keys & {*others, "_method"}:
            raise RequestError(f"{argument.name} cannot hold {min(taken)}, which has a meaning of its own.")
    return found


def _headers(operation: Operation, given: Given) -> CIMultiDict[str]:
    accepted = ", ".join([*filter(is_json, operation.response_types)] or operation.response_types)
    headers = CIMultiDict(Accept=accepted if "/" in accepted and "*" not in accepted else f"{JSON}, */*;q=0.8")
    for argument, value in _at("header", given):
        headers[argument.wire_name] = inline(argument.wire_name, value, argument.style)
    cookies = [pair for each, value in _at("cookie", given) for pair in _pairs(each, value, operation, escape_cookie)]
    if cookies:
        headers["Cookie"] = "; ".join(f"{escape(name)}={text}" for name, text in cookies)
    return headers


def _body(operation: Operation, given: Given) -> bytes | MultipartWriter | None:
    fields, whole = _at("field", given), _at("body", given)
    if not fields and not whole and not _wants_an_empty_body(operation):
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
    return "&".join(_form(fields, operation)).encode() if kind == FORM else _multipart(fields, operation)


def _wants_an_empty_body(operation: Operation) -> bool:
    """A store that reads a JSON object often refuses a write with no body at all, whatever its document says."""
    is_object = all(each.shape.type in ("object", "") for each in operation.arguments if each.location == "body")
    is_usual = is_json(operation.body_type) and operation.method in ("POST", "PUT", "PATCH")
    return bool(operation.body_type) and is_object and (operation.body_required or is_usual)


def _multipart(fields: Given, operation: Operation) -> MultipartWriter:
    writer = MultipartWriter("form-data")
    for argument, value in fields:
        is_file = (argument.shape.items or argument.shape).keywords.get("format") == "binary"
        has_objects = any(isinstance(each, dict) for each in as_list(value))
        is_structured = argument.style.name == "json" or (argument.style.name == "part" and has_objects)
        media_type = "application/octet-stream" if is_file else JSON if is_structured else "text/plain; charset=utf-8"
        for name, text in _pairs(argument, value, operation):
            part = writer.append(text.encode(), {"Content-Type": media_type})
            filename = {"filename": name} if is_file else {}
            part.set_content_disposition("form-data", False, "utf-8", name=name, **filename)
    return writer
