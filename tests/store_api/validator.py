"""Make arguments from a tool's schema, and have openapi-core judge the request that they become."""

import math
from functools import cache
from urllib.parse import parse_qsl, unquote

from hypothesis import find, settings
from hypothesis import strategies as st
from jsonschema_path import SchemaPath
from openapi_core import Config, OpenAPI
from openapi_core.testing import MockRequest
from werkzeug.datastructures import MultiDict

from store_api.openapi.request import build_request

SERVER = "http://127.0.0.1"
FORMATS = {
    "date": "2024-01-05",
    "date-time": "2024-01-05T10:00:00Z",
    "uuid": "123e4567-e89b-12d3-a456-426614174000",
    "email": "ann@shop.test",
    "uri": "https://shop.test/a",
    "byte": "YWJj",
}


@cache
def matching(pattern):
    return find(st.from_regex(pattern, fullmatch=True), bool, settings=settings(database=None, derandomize=True))


def value_for(schema, random, share):
    """`share` is the chance that an optional property is given."""
    if "anyOf" in schema:
        branch = schema["anyOf"][0]
        properties = branch.get("properties", {}) | schema.get("properties", {})
        schema = {key: schema[key] for key in schema.keys() - {"anyOf"}} | branch | {"properties": properties}
        return value_for(schema, random, share)
    if "enum" in schema:
        return random.choice(schema["enum"])
    kind = schema.get("type", "string")
    match kind[0] if isinstance(kind, list) else kind:
        case "object":
            return {
                name: value_for(each, random, share)
                for name, each in schema.get("properties", {}).items()
                if name in schema.get("required", ()) or random.random() < share
            }
        case "array":
            count = max(
                schema.get("minItems", 1), 1 if schema.get("uniqueItems") else min(2, schema.get("maxItems", 2))
            )
            return [value_for(schema["items"], random, share) for _ in range(count)]
        case "boolean":
            return random.random() < 0.5
        case "integer" | "number":
            return math.ceil(schema.get("minimum", schema.get("exclusiveMinimum", -1) + 1))
    if "pattern" in schema:
        return matching(schema["pattern"])
    return FORMATS.get(
        schema.get("format"), "a&b c+1"[: schema.get("maxLength")].ljust(schema.get("minLength", 0), "x")
    )


def judge(root):
    """Credentials are not its concern, and neither are the document's own faults."""
    root = {key: value for key, value in root.items() if key != "security"} | {"servers": [{"url": SERVER}]}
    for item in root["paths"].values():
        for node in [item, *(each for each in item.values() if isinstance(each, dict))]:
            node.pop("security", None)
            node.pop("servers", None)
    return OpenAPI(SchemaPath.from_dict(root), config=Config(spec_validator_cls=None))


async def faults(openapi, operation, arguments):
    request = build_request(operation, arguments)
    body = request.body if request.body is None or isinstance(request.body, bytes) else await request.body.as_bytes()
    cookies = [each.split("=", 1) for each in request.headers.get("Cookie", "").split("; ") if each]
    mock = MockRequest(
        SERVER,
        request.method,
        request.url.path,
        args=MultiDict(parse_qsl(request.url.raw_query_string, keep_blank_values=True)),
        headers=dict(request.headers),
        cookies={name: unquote(value) for name, value in cookies},
        data=body,
        content_type=request.headers.get("Content-Type", ""),
    )
    return list(openapi.unmarshal_request(mock).errors)
