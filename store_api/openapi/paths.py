"""Fill a path's template so that each value stays in its own segment, and the path stays the operation's own."""

import re
from collections.abc import Iterable, Mapping
from urllib.parse import quote, unquote

from yarl import URL

from store_api.errors import Unsendable
from store_api.openapi.operation import Operation

PLACEHOLDER = re.compile(r"\{([^{}]+)\}")


def filled(path: str, values: Mapping[str, str]) -> str:
    """The values are escaped already."""

    def fill(slot: re.Match[str]) -> str:
        if not values.get(name := unquote(slot[1])):
            raise Unsendable(f"{name} cannot be empty.")
        # Some servers decode a slash before they resolve dots.
        if {".", ".."} & set(re.split(r"[/\\;]", unquote(values[name]))):
            raise Unsendable(f"{name} cannot be a relative path.")
        return values[name]

    # Some documents add a fragment, to put two operations on one path.
    return PLACEHOLDER.sub(fill, quote(path.partition("#")[0], safe="/{}?=&:@!$'()*+,;%"))


def check_unambiguous(url: URL, operation: Operation, others: Iterable[Operation]) -> None:
    """With `export` or `7/notes` for its id, /orders/{id} would be an operation with other rights."""
    if "{" not in operation.path:
        return
    sent = unquote(url.raw_path.removeprefix(URL(operation.server).raw_path.rstrip("/"))).strip("/").lower()
    own = len("".join(_literals(operation)))
    for other in others:
        if other.method == operation.method and sent.startswith(other.path.partition("{")[0].strip("/").lower()):
            literals = _literals(other)
            if len("".join(literals)) > own and _fits(sent, literals):
                raise Unsendable(f"With that value, this would be another operation than {operation.label}.")


def _fits(path: str, literals: list[str]) -> bool:
    """Each slot but the last ends at the first place that it can, so that nothing is tried twice."""
    first, *rest = map(re.escape, literals)
    slots = [f"(?>[^/]+?{literal})" for literal in rest[:-1]] + [f"[^/]+{literal}" for literal in rest[-1:]]
    return bool(re.fullmatch(first + "".join(slots), path))


def _literals(operation: Operation) -> list[str]:
    return PLACEHOLDER.split(operation.path.strip("/").lower())[::2]
