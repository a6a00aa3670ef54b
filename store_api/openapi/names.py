"""Names that every provider accepts: the document's own wherever they can be."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

LONGEST = 64
NOT_IN_A_TOOL = re.compile(r"[^A-Za-z0-9_-]+")
NOT_IN_AN_ARGUMENT = re.compile(r"[^A-Za-z0-9_.-]+")


@dataclass(frozen=True)
class _Wish:
    original: str  # the document's name
    first: str
    second: str  # if the first is taken


def tool_names(operations: Sequence[tuple[str, str]]) -> list[str]:
    """For each (operationId, `METHOD /path`). A clash is settled by the label, so other operations do not shift it."""
    wishes = []
    for operation_id, label in operations:
        method, _, path = label.partition(" ")
        derived = _valid(f"{method.lower()} {path}", NOT_IN_A_TOOL)
        name = _valid(operation_id, NOT_IN_A_TOOL) or derived
        wishes.append(_Wish(operation_id, name, _with_digest(name, label)))
    return _unique(wishes)


def argument_names(arguments: Sequence[tuple[str, str]]) -> list[str]:
    """For each (name, place). The second `id` becomes `body_id` or `query_id`."""
    wishes = []
    for original, place in arguments:
        name = _valid(original, NOT_IN_AN_ARGUMENT) or f"{place}_{_digest(original)}"
        wishes.append(_Wish(original, name, _valid(f"{place}_{name}", NOT_IN_AN_ARGUMENT)))
    return _unique(wishes)


def _valid(name: str, forbidden: re.Pattern[str]) -> str:
    valid = name
    if forbidden.search(name):
        unaccented = "".join(each for each in unicodedata.normalize("NFKD", name) if not unicodedata.combining(each))
        valid = "_".join(filter(None, forbidden.split(unaccented)))
    return valid if len(valid) <= LONGEST else _with_digest(valid, name)


def _with_digest(name: str, text: str) -> str:
    suffix = f"_{_digest(text)}"
    return name[: LONGEST - len(suffix)] + suffix


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:6]


def _unique(wishes: list[_Wish]) -> list[str]:
    """Names that need no change choose first."""
    chosen: dict[int, str] = {}
    taken: set[str] = set()
    order = sorted(range(len(wishes)), key=lambda index: wishes[index].original != wishes[index].first)
    for names in ([wish.first for wish in wishes], [wish.second for wish in wishes]):
        for index in order:
            if index not in chosen and names[index] not in taken:
                chosen[index] = names[index]
                taken.add(names[index])
    return [chosen.get(index) or _with_digest(wish.second, str(index)) for index, wish in enumerate(wishes)]
