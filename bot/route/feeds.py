"""Which operations yield the ids that others need, worked out from the document alone."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from bot.route.subject import Subject, is_id
from bot.route.words import Floats, keywords, spelt_out
from bot.tools.tool import Tool
from store_api.operation import Argument, Operation

OPTIONAL = 0.5  # how often a write uses an id that it does not require
IN_PASSING = 0.7  # how good a source is a response that only holds the thing among others
NEEDY = 0.5  # how much worse a source is for each id that it needs itself
SAME_FIELDS = 0.45  # the share of an object's fields that a kind must have, for it to be of that kind

Kind = tuple[str, str]  # the API, and the word: `album`, from `/albums/{id}` or `album_id`


class Feeds:
    """Each table has a row for each subject and a column for each kind of thing."""

    def __init__(self, subjects: Sequence[Subject]) -> None:
        operations = [
            (row, each, each.thing.origin, each.thing.operation)
            for row, each in enumerate(subjects)
            if isinstance(each.thing, Tool) and each.thing.operation
        ]
        column: dict[Kind, int] = {}
        records: dict[Kind, set[str]] = {}  # the fields of one thing of each kind
        lookups = []
        for row, subject, api, operation in operations:
            for argument in _ids(subject, operation):
                for word in _kind(argument, operation):
                    column.setdefault((api, word), len(column))
                    if subject.does == "read" and operation.path.endswith(f"{{{argument.wire_name}}}"):
                        records.setdefault((api, word), _objects(operation).get("", set()))
                        lookups.append((row, column[api, word]))

        # What a write changes is shown by the read of the same path.
        reads = {(api, operation.path): row for row, each, api, operation in operations if each.does == "read"}
        self.shown_by = np.arange(len(subjects))
        for row, _, api, operation in operations:
            self.shown_by[row] = reads.get((api, operation.path), row)

        self.needs, self.yields, self.looks_up = np.zeros((3, len(subjects), len(column)), np.float32)
        for at in lookups:
            self.looks_up[at] = 1
        for row, subject, api, operation in operations:
            words = {word for origin, word in column if origin == api}
            for word, strength in _needed(subject, operation, words):
                self.needs[row, column[api, word]] = max(self.needs[row, column[api, word]], strength)
            known = {word: fields for (origin, word), fields in records.items() if origin == api}
            for word, strength in _yielded(subject, operation, known).items():
                if word in words:
                    self.yields[row, column[api, word]] = strength
        self.lists = (self.yields == 1) * (self.needs.sum(axis=1, keepdims=True) == 0) * np.float32(1)  # plain sources
        self.yields *= (self.needs < 1) * NEEDY ** self.needs.sum(axis=1, keepdims=True)


def shares(table: Floats, appeal: Floats) -> Floats:
    """Each column divided among its operations, by their strength there and their appeal."""
    weights = table * appeal[:, None]
    return weights / np.maximum(weights.sum(axis=0), np.float32(1e-20))  # type: ignore[no-any-return]


def _ids(subject: Subject, operation: Operation) -> list[Argument]:
    return [each for each in operation.arguments if is_id(each.wire_name) and (each.required or subject.does != "read")]


def _kind(argument: Argument, operation: Operation) -> frozenset[str]:
    before = re.search(rf"([^/{{}}]+)/{{{re.escape(argument.wire_name)}}}", operation.path)
    said = spelt_out(argument.wire_name).split()[:-1] or (spelt_out(before[1]).split() if before else [])
    return keywords(*said[-1:])


def _needed(subject: Subject, operation: Operation, kinds: set[str]) -> Iterator[tuple[str, float]]:
    for argument in _ids(subject, operation):
        # A bare `ids` is of the kind that its path, its description or its operation names.
        clues = (kinds & keywords(text) for text in (subject.noun, argument.description[:200], *subject.names))
        wanted = _kind(argument, operation) or next(filter(None, clues), set())
        for word in wanted:
            yield word, (1 if argument.required else OPTIONAL) / len(wanted)


def _yielded(subject: Subject, operation: Operation, records: dict[str, set[str]]) -> dict[str, float]:
    if subject.does not in ("read", "create"):
        return {}
    objects = _objects(operation)
    passing = {word for path in objects for word in keywords(spelt_out(path))}
    for fields in objects.values():
        likest = max(records, key=lambda word: len(fields & records[word]), default="")
        if likest and len(fields & records[likest]) > max(2, SAME_FIELDS * len(fields)):
            passing.add(likest)
    said = [subject.names[0] if subject.names else "", spelt_out(operation.response.name)]
    said += subject.values if subject.searches else ()
    return dict.fromkeys(passing, IN_PASSING) | dict.fromkeys(keywords(*said), 1)


def _objects(operation: Operation) -> dict[str, set[str]]:
    """The fields of each object that has an id in the response, by its path."""
    objects = defaultdict(set)
    for field in operation.response_fields:
        path, _, name = field.rpartition(".")
        objects[path].add(name)
    return {path: fields for path, fields in objects.items() if any(map(is_id, fields))}
