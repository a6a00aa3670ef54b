"""What a document says of an API, in the form that the rest of the program uses."""

from dataclasses import dataclass
from typing import Any, Literal

Schema = dict[str, Any]
Location = Literal["path", "query", "header", "cookie", "field", "body"]


@dataclass(frozen=True)
class Argument:
    """A parameter, a top-level `field` of the body, or the whole `body` when that is not an object."""

    name: str  # what a caller sends: the document's name, unless that clashes or a provider would refuse it
    wire_name: str  # the document's name
    location: Location
    required: bool
    schema: Schema  # self-contained and trimmed


@dataclass(frozen=True)
class Operation:
    name: str  # valid as a tool's name, unique in its document and stable
    operation_id: str  # as the document has it, or empty
    method: str  # upper case
    path: str
    summary: str
    description: str
    tags: tuple[str, ...]
    arguments: tuple[Argument, ...]

    @property
    def label(self) -> str:
        return f"{self.method} {self.path}"
