"""Which operations yield the ids that others need, worked out from the document alone."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np

from bot.language.words import Floats, keywords, spelt_out
from bot.routing.subject import Subject, is_id
from bot.tools.tool import Tool
from store_api.openapi.operation import Argument, Operation

OPTIONAL = 0.5  # how often a write uses an id that it does not require
IN_PASSING = 0.7  # how good a source is a response that only holds the thing among others
NEEDY = 0.5  # how much worse a source is for each id that it needs itself
SAME_FIELDS = 0.45  # the share of an object's fields that a kind must have, for it to be of that kind
LINKS = 3  # the longest chain of operations

# The shares of a wanted operation's chance that pass to:
PLAIN = 0.3  # sources that need no id, whether or not the request speaks of them
SAME_PATH = 0.3  # the read of what it writes
ONWARD = 0.5  # operations that take what it yields
LOOK_UP = 0.1  # the one among those that gives a thing's details


class IdSources:
    """Each table has a row for each subject and a column for each kind of thing."""

    def __init__(self, subjects: Sequence[Subject]) -> None:
        operations = [
            (row, each, each.thing.origin, each.thing.operation)
            for row, each in enumerate(subjects)
            if isinstance(each.thing, Tool) and each.thing.operation
        ]
        self._kinds: dict[str, dict[str, int]] = defaultdict(dict)  # by API and word: `album`, from `album_id`
        records: dict[str, dict[str, set[str]]] = defaultdict(dict)  # the fields of one thing of each kind
        lookups, columns = [], count()
        for row, subject, api, operation in operations:
            for argument in _ids(subject, operation):
                for word in _kind(argument, operation):
                    if word not in self._kinds[api]:
                        self._kinds[api][word] = next(columns)
                    if subject.does == "read" and operation.path.endswith(f"{{{argument.wire_name}}}"):
                        records[api].setdefault(word, _objects(operation).get("", set()))
                        lookups.append((row, self._kinds[api][word]))

        self._needs, self._yields, self._looks_up = np.zeros((3, len(subjects), next(columns)), np.float32)
        for at in lookups:
            self._looks_up[at] = 1
        self._shown_by = np.arange(len(subjects))  # what a write changes is shown by the read of the same path
        reads = {(api, operation.path): row for row, each, api, operation in operations if each.does == "read"}
        for row, subject, api, operation in operations:
            kinds = self._kinds[api]
            self._shown_by[row] = reads.get((api, operation.path), row)
            for word, strength in _needed(subject, operation, set(kinds)):
                self._needs[row, kinds[word]] = max(self._needs[row, kinds[word]], strength)
            for word, strength in _yielded(subject, operation, records[api]).items():
                if word in kinds:
                    self._yields[row, kinds[word]] = strength

        self._reads = np.array([each.does == "read" for each in subjects], np.float32)
        self.searches = np.array([each.searches and "search" in " ".join(each.names) for each in subjects], np.float32)
        needs = self._needs.sum(axis=1, keepdims=True)
        self._lists = ((self._yields == 1) & (needs == 0)).astype(np.float32)  # the plain sources
        self._yields *= (self._needs < 1) * NEEDY**needs

    def spread(self, wanted: Floats, allowed: Floats, named: float) -> Floats:
        """What is wanted brings the operations that yield its ids, and those that go on from the ids that it yields."""
        appeal = (wanted + 0.01 * self._reads) * allowed
        sources = (1 - PLAIN) * _shares(self._yields, appeal * (1 + 2 * named * self.searches))
        sources += PLAIN * _shares(self._lists, np.sqrt(appeal))
        link = wanted.copy()
        np.add.at(link, self._shown_by, SAME_PATH * wanted * (1 - self._reads))
        total = link.copy()
        for _ in range(LINKS):
            link = sources @ np.minimum(link @ self._needs, 1)
            total += link
        in_hand = np.minimum(total / np.maximum(self._yields.sum(axis=1), 1) ** 0.25 @ self._yields, 1)
        total += (ONWARD * _shares(self._needs, appeal) + LOOK_UP * self._looks_up) @ in_hand

        # An operation is no use without its ids, so the best source of each ranks just behind it.
        total *= allowed
        plain = self._lists * total[:, None]
        demand = ((self._needs == 1) * total[:, None]).max(axis=0)
        np.maximum.at(total, plain.argmax(axis=0), 0.99 * demand * plain.any(axis=0))
        return total

    def onward(self, row: int, api: str, arguments: str) -> list[int]:
        """The reads that take the ids which a call has yielded: of the kinds that its arguments name, if any."""
        named = [column for word, column in self._kinds[api].items() if word in keywords(arguments)]
        yielded = np.flatnonzero(self._lists[row])
        kinds = [column for column in named if column in yielded] or list(yielded)
        return list(np.flatnonzero(self._needs[:, kinds].any(axis=1) * self._reads))


def _shares(table: Floats, appeal: Floats) -> Floats:
    """Each column divided among its operations, by their strength there and their appeal."""
    weights = table * appeal[:, None]
    return weights / np.maximum(weights.sum(axis=0), np.float32(1e-20))  # type: ignore[no-any-return]


def _ids(subject: Subject, operation: Operation) -> list[Argument]:
    return [
        each
        for each in operation.arguments
        if (is_id(each.wire_name) or _before(each, operation).endswith("s"))  # `/charges/{charge}`
        and (each.required or subject.does != "read")
        and "enum" not in each.shape.keywords
    ]


def _kind(argument: Argument, operation: Operation) -> frozenset[str]:
    said = spelt_out(argument.wire_name).split()[:-1] or _before(argument, operation).split()
    return keywords(*said[-1:])


def _before(argument: Argument, operation: Operation) -> str:
    """The words of the path segment that comes before an argument."""
    found = re.search(rf"([^/{{}}]+)/{{{re.escape(argument.wire_name)}}}", operation.path)
    return spelt_out(found[1]) if found and argument.location == "path" else ""


def _needed(subject: Subject, operation: Operation, kinds: set[str]) -> Iterator[tuple[str, float]]:
    for argument in _ids(subject, operation):
        # A bare `ids` is of the kind that its path, its description or its operation names.
        clues = (keywords(text) & kinds for text in (subject.noun, argument.description[:200], *subject.names))
        wanted = _kind(argument, operation) or next((each for each in clues if each), frozenset())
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
