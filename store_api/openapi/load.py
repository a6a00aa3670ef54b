"""A document -> an Api."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from store_api.errors import DocumentError
from store_api.media import preferred
from store_api.openapi import swagger
from store_api.openapi.arguments import IDEMPOTENCY, flattened, from_body, from_parameters
from store_api.openapi.document import Document
from store_api.openapi.names import tool_names
from store_api.openapi.nodes import Node, flag, listed, table, text
from store_api.openapi.operation import NO_SERVER, Api, Operation, Scheme
from store_api.openapi.paths import PLACEHOLDER
from store_api.openapi.shape import Shapes
from store_api.transfer import is_url, is_usable

METHODS = ("get", "put", "post", "delete", "options", "head", "patch", "trace", "query")


async def load_api(source: str | Path, base_url: str = "", headers: Mapping[str, str] | None = None) -> Api:
    """Read a file or a URL. `base_url` replaces every server, and only its origin is sent the `headers`."""
    document = Document(str(source) if is_url(source) else Path(source).resolve().as_uri(), headers or {}, base_url)
    # A URL may hold a password or a key.
    shown = re.sub(r"(?<=//)[^/]*@|\?.*", "", str(source)) if is_url(source) else source
    try:
        root = await document.read()
    except OSError as error:
        raise DocumentError(f"Cannot read {shown}: {error.strerror or error}. Check the spec's address.") from None
    except ValueError as error:
        raise DocumentError(f"Cannot read {shown} as JSON or YAML: {error}. Fix the document.") from None
    if not isinstance(root, dict) or not root.keys() & {"openapi", "swagger", "paths"}:
        raise DocumentError(f"{shown} is not an OpenAPI document. Name the JSON or YAML itself, not a page about it.")
    if (version := text(root.get("openapi") or root.get("swagger"))) and not re.match(r"v?[23]\b", version):
        raise DocumentError(f"{shown} is version {version[:20]!r}. Convert it to Swagger 2.0 or OpenAPI 3.")
    await document.link(root)
    return read_api(root, base_url, document.address, document.warnings)


def read_api(root: Node, base_url: str, address: str = "", warnings: list[str] | None = None) -> Api:
    if base_url and not is_usable(base_url):
        raise DocumentError("base_url is not a web address. Write it like https://shop.example.com/api.")
    reader = _Reader(root, base_url, address if is_url(address) else "")
    home = reader.server()
    declared = table(table(root.get("components")).get("securitySchemes")) or table(root.get("securityDefinitions"))
    schemes = {name: scheme for name, node in declared.items() if (scheme := _scheme(table(node), home))}
    found = list(_operations(root))
    names = tool_names([(text(node.get("operationId")), f"{method} {path}") for method, path, _, node in found])
    operations = tuple(reader.operation(name, *each, schemes) for name, each in zip(names, found, strict=True))
    warnings = list(dict.fromkeys(warnings or ()))
    if not operations:
        warnings.append("The document has no operations.")
    elif not all(operation.server for operation in operations):
        warnings.append(NO_SERVER)
    return Api(text(table(root.get("info")).get("title")), operations, schemes, tuple(warnings))


def _operations(root: Node) -> Iterator[tuple[str, str, Node, Node]]:
    for path, node in table(root.get("paths")).items():
        item = {} if path.startswith("x-") else table(node)
        usual = {method: each for method, each in item.items() if method.lower() in METHODS}
        for method, each in (usual | table(item.get("additionalOperations"))).items():
            if isinstance(each, dict) and re.fullmatch(r"[A-Za-z-]+", method):
                yield method.upper(), path, item, table(each)


@dataclass
class _Reader:
    root: Node
    base_url: str
    address: str
    shapes: Shapes = field(default_factory=Shapes)

    def operation(
        self, name: str, method: str, path: str, item: Node, node: Node, schemes: Mapping[str, Scheme]
    ) -> Operation:
        declared = [*listed(item.get("parameters")), *listed(node.get("parameters"))]
        parameters = [swagger.parameter(table(each), self.root) for each in declared]
        body = swagger.request_body(node, parameters, self.root)
        body_type, fields = from_body(body, self.shapes)
        headers = [text(each.get("name")) for each in parameters if each.get("in") == "header"]
        content = swagger.response_content(_success(node), node, self.root)
        return Operation(
            name=name,
            operation_id=text(node.get("operationId")),
            method=method,
            path=path,
            summary=text(node.get("summary") or item.get("summary")),
            description=text(node.get("description") or item.get("description")),
            arguments=flattened(from_parameters(path, parameters, schemes, self.shapes) + fields),
            server=self.server(node, item),
            security=tuple(
                {scheme: tuple(map(text, listed(scopes))) for scheme, scopes in table(each).items()}
                for each in listed(node.get("security", self.root.get("security")))
            ),
            idempotency_header=next(filter(IDEMPOTENCY.fullmatch, headers), ""),
            body_type=body_type,
            body_required=flag(body.get("required")),
            response_types=tuple(content),
            response=self.shapes.of(table(content.get(preferred(content))).get("schema")),
        )

    def server(self, *nearer: Node) -> str:
        if self.base_url:
            return self.base_url
        own = next(filter(None, (listed(node.get("servers")) for node in nearer)), None)
        urls = (_server_url(each) for each in own or swagger.servers(self.root, self.address) or [{"url": "/"}])
        return next(filter(is_usable, (_joined(self.address, url) for url in urls)), "")


def _server_url(server: Any) -> str:
    def default(slot: re.Match[str]) -> str:
        variable = table(table(table(server).get("variables")).get(slot[1]))
        return text(variable.get("default", next(iter(listed(variable.get("enum"))), slot[0])))

    return PLACEHOLDER.sub(default, text(table(server).get("url", server)))


def _joined(base: str, url: str) -> str:
    try:
        return urljoin(base or ("https:" if url.startswith("//") else ""), url)
    except ValueError:
        return ""


def _success(operation: Node) -> Node:
    responses = {code: table(each) for code, each in table(operation.get("responses")).items()}
    good = [responses[code] for code in sorted(responses) if code.startswith("2")] or [responses.get("default", {})]
    return next((each for each in good if each.get("content") or each.get("schema")), good[0])


def _scheme(node: Node, server: str) -> Scheme | None:
    kind = text(node.get("type")).lower()
    if kind == "apikey" and text(node.get("name")):
        return Scheme("api key", text(node.get("in")).lower() or "header", text(node.get("name")))
    if kind in ("basic", "http"):
        return Scheme("basic" if "basic" in (kind, text(node.get("scheme")).lower()) else "bearer")
    if kind not in ("oauth2", "openidconnect"):
        return None
    flows = {name: table(each) for name, each in swagger.flows(node).items()}

    def url(flow: str, key: str) -> str:
        given = text(flows.get(flow, {}).get(key))
        return given and _joined(server and f"{server.rstrip('/')}/", given)

    metadata_url = text(node.get("oauth2MetadataUrl") or node.get("openIdConnectUrl"))
    return Scheme(
        "oauth",
        client_token_url=url("clientCredentials", "tokenUrl"),
        authorization_url=url("authorizationCode", "authorizationUrl"),
        token_url=url("authorizationCode", "tokenUrl"),
        metadata_url=metadata_url and _joined(server, metadata_url),
    )
