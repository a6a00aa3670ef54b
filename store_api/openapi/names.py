"""Names that every provider accepts: the document's own wherever they can be."""

import re
import unicodedata
from collections.abc import Sequence
from hashlib import sha256

LONGEST = 64
NOT_IN_A_TOOL = re.compile(r"[^A-Za-z0-9_-]+")
NOT_IN_AN_ARGUMENT = re.compile(r"[^A-Za-z0-9_.-]+")


def tool_names(operations: Sequence[tuple[str, str]]) -> list[str]:
    """For each (operationId, `METHOD /path`). A clash is settled by the label, so other operations do not shift it."""
    wishes = []
    for operation_id, label in operations:
        method, _, path = label.partition(" ")
        derived = _valid(f"{method.lower()} {path}", NOT_IN_A_TOOL)
        name = _valid(operation_id, NOT_IN_A_TOOL) or derived
        wishes.append((operation_id, name, f"{name[: LONGEST - 7]}_{_digest(label)}"))
    return _unique(wishes)


def argument_names(arguments: Sequence[tuple[str, str]]) -> list[str]:
    """For each (name, place). The second `id` becomes `body_id` or `query_id`."""
    wishes = []
    for original, place in arguments:
        name = _valid(original, NOT_IN_AN_ARGUMENT) or f"{place}_{_digest(original)}"
        wishes.append((original, name, _valid(f"{place}_{name}", NOT_IN_AN_ARGUMENT)))
    return _unique(wishes)


def _valid(name: str, forbidden: re.Pattern[str]) -> str:
    valid = name
    if forbidden.search(name):
        unaccented = "".join(each for each in unicodedata.normalize("NFKD", name) if not unicodedata.combining(each))
        valid = "_".join(filter(None, forbidden.split(unaccented)))
    return valid if len(valid) <= LONGEST else f"{valid[: LONGEST - 7]}_{_digest(name)}"


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:6]


def _unique(wishes: list[tuple[str, str, str]]) -> list[str]:
    """Each wish is (the document's name, the first choice, the second). Names that need no change choose first."""
    chosen: dict[int, str] = {}
    taken: set[str] = set()
    order = sorted(range(len(wishes)), key=lambda index: wishes[index][0] != wishes[index][1])
    for choice in (1, 2):
        for index in order:
            if index not in chosen and wishes[index][choice] not in taken:
                chosen[index] = wishes[index][choice]
                taken.add(chosen[index])
    return [chosen.get(index) or f"{wish[2][: LONGEST - 7]}_{_digest(str(index))}" for index, wish in enumerate(wishes)]
