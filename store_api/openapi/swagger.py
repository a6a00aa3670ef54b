"""Swagger 2.0's ways of saying things, put into OpenAPI 3's. Each leaves OpenAPI 3 as it is."""

from urllib.parse import urlsplit

from store_api.media import FORM, JSON, MULTIPART
from store_api.openapi.nodes import Node, flag, listed, table, text

DELIMITED = {"ssv": "spaceDelimited", "tsv": "tabDelimited", "pipes": "pipeDelimited"}
FLOWS = {"application": "clientCredentials", "accessCode": "authorizationCode"}


def servers(root: Node, address: str) -> list[Node]:
    if "swagger" not in root or "servers" in root:
        return listed(root.get("servers"))
    host, path = text(root.get("host")).rstrip("/"), "/" + text(root.get("basePath")).lstrip("/")
    if not host or "://" in host:
        return [{"url": host + path}]
    schemes = listed(root.get("schemes")) or [urlsplit(address).scheme]
    return [{"url": f"{'http' if 'http' in schemes and 'https' not in schemes else 'https'}://{host}{path}"}]


def parameter(node: Node, root: Node) -> Node:
    if "schema" in node or "content" in node:
        return node
    schema = {key: value for key, value in node.items() if key != "required"}
    if node.get("type") != "array" or not ("swagger" in root or "collectionFormat" in node):
        return node | {"schema": schema}
    form = text(node.get("collectionFormat"))
    style = {"style": DELIMITED[form]} if form in DELIMITED else {}
    return node | {"schema": schema, "explode": form == "multi"} | style


def request_body(operation: Node, parameters: list[Node], root: Node) -> Node:
    if "requestBody" in operation:
        return table(operation["requestBody"])
    types = [text(each) for each in listed(operation.get("consumes") or root.get("consumes"))]
    for each in parameters:
        if each.get("in") == "body":
            return each | {"content": {name: {"schema": each.get("schema")} for name in types or [JSON]}}
    fields = {text(each.get("name")): each for each in parameters if each.get("in") == "formData"}
    if not fields:
        return {}
    has_file = any(each.get("type") == "file" for each in fields.values())
    required = [name for name, each in fields.items() if flag(each.get("required"))]
    schema = {"properties": {name: each.get("schema") for name, each in fields.items()}, "required": required}
    media_type = MULTIPART if has_file or (MULTIPART in types and FORM not in types) else FORM
    return {"required": bool(required), "content": {media_type: {"schema": schema, "encoding": fields}}}


def response_content(response: Node, operation: Node, root: Node) -> Node:
    if "content" in response:
        return table(response["content"])
    types = listed(operation.get("produces") or root.get("produces")) or ([JSON] if "schema" in response else [])
    return {text(name): {"schema": response.get("schema")} for name in types}


def flows(scheme: Node) -> Node:
    flow = text(scheme.get("flow"))
    return {FLOWS.get(flow, flow): scheme} if flow else table(scheme.get("flows"))
