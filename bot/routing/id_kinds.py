"""The kinds of id that each operation needs and yields, from the document alone: `album`, from `album_id`."""

import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from bot.language.words import Floats, keywords
from bot.routing.subject import Subject
from bot.tools.tool import Tool
from store_api.names import is_id, spelt_out
from store_api.openapi.operation import Argument, Operation

SAME_FIELDS = 0.45  # the share of an object's fields that a kind must have, for it to be of that kind


def id_tables(subjects: Sequence[Subject]) -> tuple[Floats, Floats]:
    """What is needed and what is yielded: a row for each subject, and a column for each kind of each API."""
    operations = [
        (row, subject, subject.thing.origin, subject.thing.operation)
        for row, subject in enumerate(subjects)
        if isinstance(subject.thing, Tool) and subject.thing.operation
    ]
    records: dict[str, dict[str, set[str]]] = defaultdict(dict)  # by API and kind, the fields of one such thing
    for _, subject, api, operation in operations:
        for argument in _ids(subject, operation):
            looks_up = subject.does == "read" and operation.path.endswith(f"{{{argument.wire_name}}}")
            for kind in _kind(argument, operation):
                records[api].setdefault(kind, set()).update(_objects(operation)[""] if looks_up else ())

    columns = [(api, kind) for api, kinds in records.items() for kind in kinds]
    needs, yields = np.zeros((2, len(subjects), len(columns)), np.float32)
    for row, subject, api, operation in operations:
        needed = _needed(subject, operation, set(records[api]))
        yielded = _yielded(subject, operation, records[api]) - needed
        needs[row] = [owner == api and kind in needed for owner, kind in columns]
        yields[row] = [owner == api and kind in yielded for owner, kind in columns]
    return needs, yields


def _ids(subject: Subject, operation: Operation) -> list[Argument]:
    write = subject.does != "read"
    used = [each for each in operation.arguments if (each.required or write) and "enum" not in each.shape.keywords]
    return [each for each in used if is_id(each.wire_name) or _before(each, operation).endswith("s")]


def _kind(argument: Argument, operation: Operation) -> frozenset[str]:
    said = spelt_out(argument.wire_name).split()[:-1] or _before(argument, operation).split()
    return keywords(*said[-1:])


def _before(argument: Argument, operation: Operation) -> str:
    """The words of the path segment that comes before an argument, as in `/charges/{charge}`."""
    found = re.search(rf"([^/{{}}]+)/{{{re.escape(argument.wire_name)}}}", operation.path)
    return spelt_out(found[1]) if found else ""


def _needed(subject: Subject, operation: Operation, kinds: set[str]) -> set[str]:
    needed: set[str] = set()
    for argument in _ids(subject, operation):
        # A bare `ids` is of the kind that its path, its description or its operation names.
        clues = (keywords(text) & kinds for text in (subject.noun, argument.description[:200], *subject.names))
        needed |= _kind(argument, operation) or next(filter(None, clues), set())
    return needed


def _yielded(subject: Subject, operation: Operation, records: dict[str, set[str]]) -> set[str]:
    if subject.does not in ("read", "create"):
        return set()
    said = [*subject.names[:1], spelt_out(operation.response.name), *(subject.values if subject.searches else ())]
    kinds = set(keywords(*said))
    for path, fields in _objects(operation).items():
        if any(map(is_id, fields)):
            kinds |= keywords(spelt_out(path))
            likest = max(records, key=lambda kind: len(fields & records[kind]), default="")
            if likest and len(fields & records[likest]) > max(2, SAME_FIELDS * len(fields)):
                kinds.add(likest)
    return kinds


def _objects(operation: Operation) -> dict[str, set[str]]:
    """The fields of each object in the response, by its path."""
    objects = defaultdict(set)
    for field in operation.response_fields:
        path, _, name = field.rpartition(".")
        objects[path].add(name)
    return objects
