"""What a document says of an API, in the form that the rest of the program uses."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any, Literal

from store_api.openapi.shape import Shape, Shapes

Schema = dict[str, Any]
Location = Literal["path", "query", "header", "cookie", "field", "body"]

NO_SERVER = "The document names no server that can be used. Set base_url to the API's address."
RESPONSE_DEPTH = 4
RESPONSE_FIELDS = 150


@dataclass(frozen=True)
class Style:
    """How a value is written, in OpenAPI's terms."""

    name: str = "form"  # beside OpenAPI's own: "json" text, a form's "part", and the "whole" query
    explode: bool = True
    allow_reserved: bool = False


@dataclass(frozen=True)
class Argument:
    """A parameter, a top-level `field` of the body, or the whole `body` when that is not an object."""

    name: str  # what a caller sends: the document's name, unless that clashes or a provider would refuse it
    wire_name: str  # the document's name
    location: Location
    required: bool
    shape: Shape
    style: Style = Style()
    secret: bool = False  # a password, a card number or the API's own key: it can be sent, and is never offered

    @property
    def description(self) -> str:
        return self.shape.description

    @property
    def default(self) -> Any:
        return self.shape.keywords.get("default")


@dataclass(frozen=True)
class Operation:
    name: str  # valid as a tool's name, unique in its document and stable
    operation_id: str  # as the document has it, or empty
    method: str  # upper case
    path: str
    summary: str
    description: str
    arguments: tuple[Argument, ...]

    server: str = ""  # empty when neither the document nor the operator names one
    security: tuple[Mapping[str, tuple[str, ...]], ...] = field(default=(), hash=False)  # any one: scheme -> scopes
    idempotency_header: str = ""  # set when the document says that it honours one
    body_type: str = ""
    body_required: bool = False
    response_types: tuple[str, ...] = ()
    response: Shape = field(default_factory=lambda: Shapes().of())

    @property
    def label(self) -> str:
        return f"{self.method} {self.path}"

    @property
    def is_read(self) -> bool:
        return self.method in ("GET", "HEAD")

    @cached_property
    def response_fields(self) -> tuple[str, ...]:
        """Dotted paths, such as `albums.items.id`, the shallowest first."""
        return tuple(path for path, _ in islice(self.response.walk(RESPONSE_DEPTH), RESPONSE_FIELDS))


@dataclass(frozen=True)
class Scheme:
    kind: Literal["api key", "bearer", "basic", "oauth"]
    location: str = ""  # of an API key: header, query or cookie
    name: str = ""  # of that header, parameter or cookie
    client_token_url: str = ""  # of the client-credentials flow
    authorization_url: str = ""  # of the authorization-code flow
    token_url: str = ""  # of the same
    metadata_url: str = ""  # where the provider lists its endpoints


@dataclass(frozen=True)
class Api:
    title: str
    operations: tuple[Operation, ...]
    schemes: Mapping[str, Scheme]
    warnings: tuple[str, ...]
