"""Show what a read gave, with what the question asks about first."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from bot.dialogue.phrase import Piece, roles_of
from bot.domain.transcript import Result, Status
from bot.language.lexicon import Lexicon
from bot.language.words import DIETS, avoided_with, keywords
from bot.locale import gettext, translated
from bot.present.layout import id_key, lay_out, lists_in, name_key, tidy
from bot.present.layout_values import plain
from bot.present.markdown import escape
from bot.shop.catalogue.terms import mark_absences
from bot.tools.tool import Tool
from store_api.names import spelt_out

OTHERS_NAMED = 12


@dataclass(frozen=True)
class Asked:
    """What a question holds besides the read's arguments."""

    subject: str = ""
    pieces: tuple[Piece, ...] = ()


def present(result: Result, tool: Tool, asked: Asked) -> tuple[str, list[str]]:
    """The Markdown, and the names of the items that it shows, in order."""
    if result.status is not Status.OK:
        return gettext("Sorry, that did not work. {reason}", reason=lay_out(result.note)), []
    data = tidy(result.data)  # a copy, whose lists are narrowed below
    if not (lists := list(lists_in(data))):
        return lay_out(result.data, result.note), _names([data])

    everything = [item for _, items in lists for item in items]
    unwanted = keywords(*avoided_with(piece.text for piece in asked.pieces if piece.refused))
    items = [item for item in _in_lists_asked_for(lists, tool, asked) if not unwanted & _stems_of(item)]
    if unwanted and "ask" in roles_of(asked.pieces[:1]):  # "is the strawberry dairy free?" is about the strawberry
        items = _named(everything, asked.subject) or items
    if not items:
        return gettext("There is nothing to show in **{title}**.", title=escape(translated(tool.title))), []

    wanted = keywords(asked.subject) - unwanted - keywords(*(spelt_out(key) for key, _ in lists))
    best = _numbered(items, asked) or _named(items, asked.subject if wanted else "") or _best(items, wanted)
    shown = best or items
    for _, listed in lists:
        listed[:] = [item for item in shown if _is_among(item, listed)]

    lead = ""
    wants_one = any(piece.role in ("have", "price") for piece in asked.pieces)
    if lacking := _lacking(asked.subject, best, wanted):
        lead = gettext("I found no “{words}”. The nearest:", words=escape(lacking))
    elif wants_one and not best and _is_missing(wanted, everything, tool, result):
        lead = gettext("I found no mention of “{words}”. Here is what there is:", words=escape(asked.subject))
    text = lay_out(_without_empty_lists(data), "" if best else result.note)
    # Beside what suits a diet, the others would seem to suit it too.
    others = _also([item for item in items if not _is_among(item, best)]) if best and not wanted & DIETS else ""
    return "\n\n".join(filter(None, [lead, text, others])), _names(shown)


def _in_lists_asked_for(lists: list[tuple[str, list[Any]]], tool: Tool, asked: Asked) -> list[Any]:
    """The items of the lists that the question names, as "which sauces?" does, or else of them all."""
    said = keywords(*(piece.text for piece in asked.pieces)) - keywords(tool.title, spelt_out(tool.name))
    named = [(key, items) for key, items in lists if keywords(spelt_out(key)) & said]
    return [item for _, items in named or lists for item in items]


def _is_among(item: Any, items: list[Any]) -> bool:
    """This very item, since two lists may hold equal ones."""
    return any(item is each for each in items)


def _also(others: list[Any]) -> str:
    names = [_name(item) for item in others]
    if not names or not all(names):
        return ""
    more = "…" if len(names) > OTHERS_NAMED else ""
    return gettext("There is also: {names}", names=escape(", ".join(names[:OTHERS_NAMED])) + more)


def _lacking(subject: str, best: list[Any], wanted: frozenset[str]) -> str:
    """A name that fits only in part, as "denim jacket" fits the Rain Jacket."""
    names, found = keywords(*map(_name, best)), _stems_of(best)
    for word, following in pairwise(subject.split()):
        is_part_of_a_name = keywords(following) & names and not names <= wanted
        if is_part_of_a_name and keywords(word) & (wanted - found):
            return f"{word} {following}"
    return ""


def is_empty(result: Result) -> bool:
    data = tidy(result.data)
    lists = [items for _, items in lists_in(data)]
    return result.status is Status.OK and (not data or (bool(lists) and not any(lists)))


def _name(item: Any) -> str:
    if isinstance(item, dict):
        return plain(item.get(name_key(item), ""))
    return plain(item) if isinstance(item, str) else ""


def _names(items: list[Any]) -> list[str]:
    return [name for item in items if (name := _name(item))]


def _stems_of(item: Any) -> frozenset[str]:
    """The words of its values, and the keys of what is true of it."""
    if isinstance(item, dict):
        return frozenset().union(
            *(keywords(spelt_out(key)) if value is True else _stems_of(value) for key, value in item.items())
        )
    if isinstance(item, list):
        return frozenset().union(*map(_stems_of, item))
    return keywords(mark_absences(item) if isinstance(item, str) else "")


def _named(items: list[Any], subject: str) -> list[Any]:
    """Those whose whole names are said."""
    spans = Lexicon([(_name(item), at) for at, item in enumerate(items)], {}).link(subject) if subject else []
    return [items[at] for at in dict.fromkeys(at for span in spans if span.whole for at in span.meanings)]


def _best(items: list[Any], wanted: frozenset[str]) -> list[Any]:
    """The items that have most of the words; among those, the ones that have most in their names."""
    matches = [item for item in items if wanted and wanted & _stems_of(item)]
    scores = [(len(wanted & _stems_of(item)), len(wanted & keywords(_name(item)))) for item in matches]
    top = max(scores, default=None)
    return [item for item, score in zip(matches, scores, strict=True) if score == top]


def _numbered(items: list[Any], asked: Asked) -> list[Any]:
    """The item that "order 12" names."""
    numbers = {piece.text for piece in asked.pieces if piece.role == "count"}
    return [
        item for item in items if isinstance(item, dict) and not _name(item) and str(item.get(id_key(item))) in numbers
    ]


def _is_missing(wanted: frozenset[str], items: list[Any], tool: Tool, result: Result) -> bool:
    """Only of a whole list of priced goods, and only for words that are not what the list itself is called."""
    keys = keywords(*(spelt_out(key) for item in items if isinstance(item, dict) for key in item))
    return "price" in keys and not result.partial and bool(wanted - keys - keywords(tool.description, *tool.examples))


def _without_empty_lists(data: Any) -> Any:
    if isinstance(data, list):
        return [
            each for each in data if not (isinstance(each, dict) and [] in (each.get("items"), each.get("products")))
        ]
    if isinstance(data, dict):
        return {key: _without_empty_lists(value) for key, value in data.items() if value != []}
    return data
