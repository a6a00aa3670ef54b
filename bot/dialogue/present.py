"""Show a result with what the question asks about first. A guess only ever reorders: the rest is still named."""

import re
from typing import Any

from bot.dialogue.lookup import lists_in
from bot.dialogue.phrases import SEEKING
from bot.dialogue.slots import own_words
from bot.dialogue.words import NEGATION, YES_OR_NO, Message, name_stems, stem, stems
from bot.domain.transcript import Result, Status
from bot.present.layout import id_key, lay_out, name_key, tidy
from bot.present.layout_values import plain
from bot.present.markdown import escape
from bot.tools.tool import Tool

OTHERS_NAMED = 20
SEEKS = r"(?:have|got|sell|serve|carry|stock|any|looking for|search for|about|much (?:is|are)|price of)(?: an?| the)?"


def present(result: Result, tool: Tool, question: str, subject: str) -> tuple[str, list[str]]:
    """The Markdown, and the names of the items that it shows, in order."""
    if result.status is not Status.OK:
        return f"Sorry, that did not work. {lay_out(result.note)}" if "\n" not in result.note else lay_out(
            result.note
        ), []
    data = tidy(result.data)  # a copy, which is rearranged below
    lists = list(lists_in(data))
    asked = set(stems(question))
    named = [(key, items) for key, items in lists if name_stems(key) & (asked - own_words(tool))]
    wanted = set(stems(subject)) - {each for key, _ in lists for each in name_stems(key)}
    wanted = {word.stem for word in Message(subject).subject()} & wanted
    if named and isinstance(data, dict) and all(key in data for key, _ in lists):
        data = {key: value for key, value in data.items() if key in dict(named) or key not in dict(lists)}
    everything = [item for _, items in lists for item in items]
    lists = named or lists
    items = [item for _, each in lists for item in each]

    # To lead with nuts would be a poor answer to "anything without nuts?".
    refuses = NEGATION.search(question) or "free" in asked
    best = [] if refuses else _numbered(items, question, tool) or _best(items, wanted)
    before = after = ""
    if best and len(best) < len(items):
        chosen = set(map(id, best))
        near = [each for _, each in lists if not chosen.isdisjoint(map(id, each))]
        others = [_name(item) for each in near for item in each if id(item) not in chosen]
        narrow = all(others) and bool(
            SEEKING.search(question) or YES_OR_NO.match(question) or wanted <= _stems_of(best)
        )
        for _, each in lists:
            each[:] = [item for item in each if id(item) in chosen] + [
                item for item in each if not narrow and id(item) not in chosen
            ]
        data = _without_empty_lists(data)
        if narrow and others:
            after = (
                f"The rest of the list: {escape(', '.join(others[:OTHERS_NAMED]))}{'…' * (len(others) > OTHERS_NAMED)}"
            )
    elif not refuses and _asks_for(subject, question) and _is_missing(wanted, everything, tool, result):
        before = f"I found no mention of “{escape(subject)}”. Here is what there is:"
    shown = [name for _, each in lists for item in each if (name := _name(item))]
    text = lay_out(data, result.note) if lists else lay_out(result.data, result.note)
    return "\n\n".join(filter(None, [before, text, after])), shown if lists else list(filter(None, [_name(data)]))


def is_empty(result: Result) -> bool:
    data = tidy(result.data)
    lists = [items for _, items in lists_in(data)]
    return result.status is Status.OK and (not data or (bool(lists) and not any(lists)))


def _name(item: Any) -> str:
    return (
        plain(item.get(name_key(item), "")) if isinstance(item, dict) else plain(item) if isinstance(item, str) else ""
    )


def _stems_of(data: Any) -> set[str]:
    """The words of its values, and the keys of what is true of it."""
    if isinstance(data, dict):
        return {
            each for key, value in data.items() for each in (name_stems(key) if value is True else _stems_of(value))
        }
    if isinstance(data, list):
        return {each for item in data for each in _stems_of(item)}
    return set(stems(data)) if isinstance(data, str) else set()


def _best(items: list[Any], wanted: set[str]) -> list[Any]:
    """The items that have most of the words; among those, the ones that have them in their names."""
    scores = [
        (len(wanted & _stems_of(item)), bool(wanted.intersection(stems(_name(item))))) for item in items if wanted
    ]
    top = max(scores, default=(0, False))
    return [item for item, score in zip(items, scores, strict=False) if score == top] if top[0] else []


def _numbered(items: list[Any], question: str, tool: Tool) -> list[Any]:
    """The item that "order 12" or "#12" names."""
    found = re.findall(r"(?:#|\b([^\W\d]{1,30}) (?:number )?)(\d+)\b", question)
    ids = {number for noun, number in found if not noun or stem(noun) in own_words(tool)}
    return [item for item in items if isinstance(item, dict) and str(item.get(id_key(item))) in ids] if ids else []


def _asks_for(subject: str, question: str) -> bool:
    return bool(re.search(rf"\b{SEEKS} {re.escape(subject)}(?![\w-])", question, re.I))


def _is_missing(wanted: set[str], items: list[Any], tool: Tool, result: Result) -> bool:
    """Only of a whole list of priced goods, and only for words that are not what the list itself is called."""
    keys = {each for item in items if isinstance(item, dict) for key in item for each in name_stems(key)}
    called = name_stems(" ".join([tool.description, *tool.examples]))
    return "price" in keys and not result.partial and bool(wanted - keys - called) and not wanted & _stems_of(items)


def _without_empty_lists(data: Any) -> Any:
    if isinstance(data, list):
        return [each for each in data if not (isinstance(each, dict) and each.get("items") == [])]
    return (
        {key: _without_empty_lists(value) for key, value in data.items() if value != []}
        if isinstance(data, dict)
        else data
    )
