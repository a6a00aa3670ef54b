"""Holds the UCP stand-ins' requests and responses to the protocol's schemas, where SCOOPSIE_DATA has them."""

import json
import os
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from referencing import Registry
from referencing.jsonschema import DRAFT202012

BASE = "https://ucp.dev/schemas/"
CART, CHECKOUT = (f"shopping/discount.json#/$defs/dev.ucp.shopping.{name}" for name in ("cart", "checkout"))
REQUESTS = {
    "search_catalog": "shopping/catalog_search.json#/$defs/search_request",
    "get_product": "shopping/catalog_lookup.json#/$defs/get_product_request",
    "create_cart": CART,
    "create_checkout": CHECKOUT,
}
RESPONSES = {operation: schema.replace("_request", "_response") for operation, schema in REQUESTS.items()}
ERROR = "common/types/error_response.json"


def faults(value, schema, *, request=False):
    if not (folder := os.environ.get("SCOOPSIE_DATA")):
        return []
    validator = Draft202012Validator({"$ref": BASE + schema}, registry=_registry(folder, request))
    return [f"{schema} at {error.json_path}: {error.message[:200]}" for error in validator.iter_errors(value)]


@cache
def _registry(folder, request):
    files = Path(folder, "ucp", "source", "schemas").rglob("*.json")
    schemas = [json.loads(file.read_bytes(), object_hook=_as_request if request else None) for file in files]
    return Registry().with_resources((schema["$id"], DRAFT202012.create_resource(schema)) for schema in schemas).crawl()


def _as_request(schema):
    """A schema describes a response. Its `ucp_request` notes say how a request that creates differs."""
    for name, member in list(schema.get("properties", {}).items()):
        rule = member.get("ucp_request") if isinstance(member, dict) else None
        rule = rule.get("create") if isinstance(rule, dict) else rule
        if rule:
            required = [other for other in schema.get("required", []) if other != name]
            schema["required"] = [*required, name] if rule == "required" else required
        if rule == "omit":
            schema["properties"][name] = False
    return schema
