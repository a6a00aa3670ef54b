"""Media types."""

from collections.abc import Iterable

JSON = "application/json"
FORM = "application/x-www-form-urlencoded"
MULTIPART = "multipart/form-data"


def essence(media_type: str) -> str:
    return media_type.partition(";")[0].strip().lower()


def is_json(media_type: str) -> bool:
    return essence(media_type).endswith(("/json", "+json"))


def preferred(media_types: Iterable[str]) -> str:
    """The one that carries structured arguments best."""

    def rank(name: str) -> list[bool]:
        kind = essence(name)
        return [kind == JSON, is_json(kind), kind == FORM, kind == MULTIPART, "*" in kind, kind == "text/plain"]

    return max(media_types, key=rank, default="")
