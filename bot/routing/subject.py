"""All that is known of a tool or a passage, in the one form that the index reads."""

import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import PurePosixPath
from typing import Any

from bot.language.words import spelt_out, words
from bot.routing.route import Passage
from bot.tools.tool import Tool
from store_api.openapi.operation import Argument

PROSE_CHARACTERS = 240
VALUES_READ = 20_000  # of one response
VALUES_KEPT = 3_000
SEARCH_ARGUMENTS = {"q", "query", "search", "term", "keyword", "keywords", "text", "name", "title"}
PLUMBING = re.compile(r"\b(?:api|rest|v\d+|json|get|list|retrieve|fetch|returns?(?= (?:a|an|the|all)\b)|all)\b")
SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
NAME_LIKE = re.compile(r"(?!https?:|\S*\d\S*$)(?=.*[^\W\d_]{3})[^<>{}]{3,120}")


@dataclass(frozen=True)
class Subject:
    thing: Tool | Passage
    names: tuple[str, ...]  # what it is called
    prose: tuple[str, ...]  # what is said of it
    noun: str = ""  # the last word of its path
    examples: tuple[str, ...] = ()
    fields: frozenset[str] = frozenset()  # the names of what it takes and gives
    values: tuple[str, ...] = ()  # things that it takes or gives
    does: str = "read"
    takes_id: bool = False
    searches: bool = False


def of_passage(passage: Passage) -> Subject:
    names = (passage.heading.rpartition(": ")[2] or spelt_out(PurePosixPath(passage.source).stem),)
    body = passage.text.partition("\n\n")[2] if passage.heading else passage.text
    sentences = [each for each in SENTENCE_END.split(body) if len(words(each)) > 1]
    prose = tuple(dict.fromkeys([passage.text, *sentences[:12]]))
    return Subject(passage, names if passage.source else (), prose)


def of_tool(tool: Tool, sample: Any = None) -> Subject:
    operation = tool.operation
    arguments: dict[str, Any] = tool.parameters.get("properties", {})
    path = operation.path.strip("/").split("/") if operation else [tool.name]
    nouns = [noun for part in path if "{" not in part and (noun := _plain(part))]
    named = not operation or operation.operation_id
    names = [" ".join(nouns), _plain(tool.name) if named else "", _plain(tool.title)]
    pairs = list(islice(_leaves(sample), VALUES_READ))
    fields = [*arguments, *(operation.response_fields if operation else ()), *{key for key, _ in pairs}]
    values = [value for _, value in pairs] + _choices(
        tool.accepts() if tool.accepts and tool.write else tool.parameters
    )
    if operation and sample is None and tool.public:
        values += [value for _, shape in islice(operation.response.walk(2), 20) for value in shape.examples[:3]]
    return Subject(
        tool,
        names=tuple(dict.fromkeys(filter(None, names))),
        prose=tuple(filter(None, [tool.description[:PROSE_CHARACTERS]])),
        noun=nouns[-1] if nouns else "",
        examples=tool.examples,
        fields=frozenset(word for field in fields for word in spelt_out(field.rpartition(".")[2]).split()),
        values=tuple(dict.fromkeys(v for v in values if isinstance(v, str) and NAME_LIKE.fullmatch(v)))[:VALUES_KEPT],
        does=_does(tool, nouns),
        takes_id=any(_is_an_id(argument, tool) for argument in (operation.arguments if operation else ())),
        searches=bool(operation and not tool.write)
        and ("search" in " ".join(names) or not SEARCH_ARGUMENTS.isdisjoint(arguments)),
    )


def with_synonyms(subject: Subject, synonyms: Mapping[str, Sequence[str]]) -> Subject:
    held = {value.casefold() for value in subject.values}
    others = [other for name, others in synonyms.items() if name.casefold() in held for other in others]
    return replace(subject, values=(*subject.values, *others))


def is_id(name: str) -> bool:
    return spelt_out(name).rpartition(" ")[2].removesuffix("s") in ("id", "uuid", "uri", "sku", "slug")


def _is_an_id(argument: Argument, tool: Tool) -> bool:
    """One that the user would have to give; a write's ids of goods are looked up by name."""
    if argument.location == "path":
        return "enum" not in argument.shape.keywords
    return argument.required and not tool.write and is_id(argument.name)


def _plain(name: str) -> str:
    """A name without the words that any operation might have."""
    return " ".join(dict.fromkeys(PLUMBING.sub("", spelt_out(name).replace("for sale", "catalogue")).split()))


def _does(tool: Tool, nouns: list[str]) -> str:
    method = tool.operation.method if tool.operation else ""
    said = set(spelt_out(tool.name).split()) | set(nouns[-1:]) | set(words(tool.title)[:1])
    if not tool.write:
        return "read"
    if method == "DELETE" or said & {"cancel", "delete", "remove"}:
        return "remove"
    return "change" if method in ("PUT", "PATCH") or said & {"update", "change", "edit"} else "create"


def _choices(schema: Any) -> list[Any]:
    if not isinstance(schema, dict):
        return []
    parts = [schema.get("items"), *schema.get("properties", {}).values()]
    return [*schema.get("enum", ()), *(value for part in parts for value in _choices(part))]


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
