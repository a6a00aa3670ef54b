"""All that is known of a tool or a passage, in the one form that the index reads."""

import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePosixPath
from typing import Any

from bot.language.tables import read_table
from bot.language.words import phrases, words
from bot.routing.route import Passage
from bot.tools.tool import Tool
from store_api.names import is_id, spelt_out

PROSE_CHARACTERS = 240
VALUES_READ, VALUES_KEPT = 20_000, 3_000  # of one response
SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_cues = read_table(__package__, "cues.toml")
PATTERNS = {name: re.compile(pattern) for name, pattern in _cues["patterns"].items()}
CUES = {name: set(phrases(cues)) for name, cues in _cues["words"].items()}


@dataclass(frozen=True)
class Subject:
    thing: Tool | Passage
    names: tuple[str, ...]  # what it is called
    prose: tuple[str, ...]  # what is said of it
    noun: str = ""  # the last word of its path
    fields: frozenset[str] = frozenset()  # the names of what it takes and gives
    values: tuple[str, ...] = ()  # things that it takes or gives
    does: str = "read"
    takes_id: bool = False  # one that the user would have to give; a write's ids of goods are looked up by name
    searches: bool = False


def of_passage(passage: Passage) -> Subject:
    name = passage.heading.rpartition(": ")[2] or spelt_out(PurePosixPath(passage.source).stem)
    body = passage.text.partition("\n\n")[2] if passage.heading else passage.text
    sentences = [each for each in SENTENCE_END.split(body) if len(words(each)) > 1]
    return Subject(passage, (name,) if name else (), tuple(dict.fromkeys([passage.text, *sentences[:12]])))


def of_tool(tool: Tool, synonyms: Mapping[str, Sequence[str]], sample: Any = None) -> Subject:
    operation = tool.operation
    path = operation.path.strip("/").split("/") if operation else [tool.name]
    nouns = [noun for part in path if "{" not in part and (noun := _plain(part))]
    names = [" ".join(nouns), _plain(tool.name) if operation and operation.operation_id else "", _plain(tool.title)]
    arguments = list(tool.parameters.get("properties", ()))
    leaves = list(islice(_leaves(sample), VALUES_READ))
    fields = [*arguments, *(operation.response_fields if operation else ()), *{key for key, _ in leaves}]

    # What a model is shown of a write may lack its enums. The whole schema is slow to build, so staff's go without.
    schema = tool.accepts() if tool.accepts and tool.write and tool.public else tool.parameters
    values = [value for _, value in leaves] + [value for key, value in _leaves(schema) if key == "enum"]
    if operation and sample is None and tool.public:
        values += [value for _, shape in islice(operation.response.walk(2), 20) for value in shape.examples[:3]]
    values = [value for value in values if isinstance(value, str) and PATTERNS["name_like"].fullmatch(value)]
    held = {value.casefold() for value in values}
    values += [other for name, others in synonyms.items() if name.casefold() in held for other in others]

    required = [each for each in (operation.arguments if operation else ()) if each.required]
    ids = [each for each in required if each.location == "path" or (is_id(each.name) and not tool.write)]
    searches = "search" in " ".join(names) or not CUES["search_arguments"].isdisjoint(arguments)
    return Subject(
        tool,
        names=tuple(dict.fromkeys(filter(None, names))),
        prose=tuple(filter(None, [tool.description[:PROSE_CHARACTERS]])),
        noun=nouns[-1] if nouns else "",
        fields=frozenset(word for field in fields for word in spelt_out(field.rpartition(".")[2]).split()),
        values=tuple(dict.fromkeys(values))[:VALUES_KEPT],
        does=_does(tool, nouns) if tool.write else "read",
        takes_id=any("enum" not in each.shape.keywords for each in ids),
        searches=bool(operation) and searches and not tool.write,
    )


def _plain(name: str) -> str:
    """A name without the words that any operation might have."""
    return " ".join(dict.fromkeys(PATTERNS["plumbing"].sub("", spelt_out(name)).split()))


def _does(write: Tool, nouns: list[str]) -> str:
    method = write.operation.method if write.operation else ""
    said = {*spelt_out(write.name).split(), *nouns[-1:], *words(write.title)[:1]}
    if method == "DELETE" or said & CUES["removing"]:
        return "remove"
    return "change" if method in ("PUT", "PATCH") or said & CUES["changing"] else "create"


def _leaves(data: Any) -> Iterator[tuple[str, Any]]:
    """Each key with its value, the shallowest first."""
    queue: deque[tuple[str, Any]] = deque([("", data)])
    while queue:
        key, value = queue.popleft()
        yield key, value
        if isinstance(value, dict):
            queue.extend(islice(value.items(), VALUES_KEPT))
        elif isinstance(value, list):
            queue.extend((key, each) for each in value[:VALUES_KEPT])
