"""Which operations yield the ids that others need, worked out from the document alone."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from bot.route.subject import Subject, is_id
from bot.route.words import Floats, keywords, spelt_out
from bot.tools.tool import Tool
from store_api.operation import Argument, Operation

OPTIONAL = 0.5  # how often a write uses an id that it does not require
IN_PASSING = 0.3  # how good a source is a response that only holds the thing among others
SEARCH = 1.0
CHANCE = 0.02
DAMP = 0.5
NEEDY = 0.5
LINKS = 3


class Feeds:
    """A kind of thing is known by its word: `album`, from `/albums/{id}` or `album_id`."""

    def __init__(self, subjects: Sequence[Subject]) -> None:
        tools = {
            row: (each.thing, each.thing.operation)
            for row, each in enumerate(subjects)
            if isinstance(each.thing, Tool) and each.thing.operation
        }
        ids = {row: list(_ids(*pair)) for row, pair in tools.items()}
        words = {word for row, (_, operation) in tools.items() for each in ids[row] for word in _kind(each, operation)}
        kinds = sorted({(tools[row][0].origin, word) for row in tools for word in words})
        self._needs = np.zeros((len(subjects), len(kinds)), np.float32)
        self._yields = np.zeros_like(self._needs)
        self._searches = np.array([each.searches for each in subjects], np.float32)
        column = {kind: at for at, kind in enumerate(kinds)}
        for row, (tool, operation) in tools.items():
            subject = subjects[row]
            for argument in ids[row]:
                wanted = _kind(argument, operation) or words & keywords(subject.noun)
                wanted = wanted or words & keywords(argument.description[:200]) or words & keywords(*subject.names)
                for word in wanted:
                    at = row, column[tool.origin, word]
                    self._needs[at] = max(self._needs[at], (1 if argument.required else OPTIONAL) / len(wanted))
            if not tool.write or subject.does == "create":
                for word, strength in _yielded(subject, operation).items():
                    if word in words:
                        self._yields[row, column[tool.origin, word]] = strength
        self._yields *= (self._needs < 1) * NEEDY ** self._needs.sum(axis=1, keepdims=True)
        self._reads = np.array([each.does == "read" for each in subjects], np.float32)

    def spread(self, wanted: Floats, allowed: Floats, named: float) -> Floats:
        """Add to each operation's chance of being wanted the chance that a wanted one needs its ids."""
        appeal = (wanted + CHANCE * self._reads) ** DAMP * (1 + SEARCH * named * self._searches) * allowed
        shares = self._yields * appeal[:, None]
        shares = shares**2
        shares /= np.maximum(shares.sum(axis=0), 1e-9)
        total, link = wanted.copy(), wanted
        for _ in range(LINKS):
            link = shares @ np.minimum(link @ self._needs, 1)
            total += link
        return total


def _ids(tool: Tool, operation: Operation) -> Iterator[Argument]:
    for argument in operation.arguments:
        offered = argument.name in tool.parameters.get("properties", ())
        if offered and is_id(argument.wire_name) and (argument.required or tool.write):
            yield argument


def _kind(argument: Argument, operation: Operation) -> frozenset[str]:
    before = re.search(rf"([^/{{}}]+)/{{{re.escape(argument.wire_name)}}}", operation.path)
    said = spelt_out(argument.wire_name).split()[:-1] or (spelt_out(before[1]).split() if before else [])
    return keywords(*said[-1:])


def _yielded(subject: Subject, operation: Operation) -> dict[str, float]:
    held = [spelt_out(field).split()[:-1] for field in operation.response_fields if is_id(field)]
    choices = subject.values if subject.searches else ()
    return dict.fromkeys(keywords(*(word for path in held for word in path)), IN_PASSING) | dict.fromkeys(
        keywords(*subject.names, *choices), 1
    )
