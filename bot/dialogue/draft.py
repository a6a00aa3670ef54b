"""A call in the making. It travels from one turn to the next in the transcript."""

import re
from dataclasses import asdict, dataclass, field, replace
from itertools import pairwise
from typing import Any

from bot.dialogue.choose import take_mentions
from bot.dialogue.figures import position
from bot.dialogue.fill import LONGEST_REQUEST, Reading, read
from bot.dialogue.phrases import bare
from bot.dialogue.slots import Kind, Option, Slot, Values
from bot.dialogue.words import Message
from bot.tools.tool import Tool

MOST_ITEMS = 10
JOINT = re.compile(r"[,;.] (?:and |also |plus )?| (?:and|plus|also|&) ", re.I)
PAIR = re.compile(r"(.*?)\b(?:two|2)\b(.+?)\bone\b(.+)", re.I)
THE_OTHER = re.compile(r"\b(?:the (?:other|second)(?: one)?|another(?: one)?|one)\b", re.I)
VERBATIM = (Kind.WORD, Kind.NAME, Kind.SEARCH, Kind.ID)


@dataclass(frozen=True)
class Draft:
    tool: str
    items: list[Values] = field(default_factory=list)  # one for each thing ordered; empty until the request is read
    asked: str = ""  # the slot that the last question was about
    offered: list[list[Any]] = field(default_factory=list)  # the options that it gave, in order
    chosen: dict[str, list[list[Any]]] = field(default_factory=dict)  # by slot: the options taken from a store's list
    left: list[str] = field(default_factory=list)  # words that fit no slot

    @property
    def extra(self) -> dict[str, Any]:
        return {"draft": asdict(self)}

    @property
    def options(self) -> tuple[Option, ...]:
        return tuple(Option(*each) for each in self.offered)


def is_numbered(options: tuple[Option, ...]) -> bool:
    """Options that are numbers themselves get no number, or "2" could mean either."""
    return not any(option.label[:1].isdigit() for option in options)


def main_slot(slots: list[Slot]) -> Slot | None:
    """The slot that names what is ordered: one that the store lists, or else the one with the most options."""
    return max(
        (slot for slot in slots if slot.required and slot.options),
        key=lambda each: (each.kind is not Kind.CHOICE, len(each.options)),
        default=None,
    )


def begin(draft: Draft, text: str, slots: list[Slot], tool: Tool) -> Draft:
    parts = _parts(text, slots) if tool.write and len(text) <= LONGEST_REQUEST else [text]
    readings = [read(part, slots, tool) for part in parts]
    items = [reading.values for reading in readings]
    for slot in slots:
        # Whom an order is for, and when, is said once for all its items.
        shared = slot.kind in (Kind.NAME, Kind.EMAIL, Kind.DATE, Kind.TIME, Kind.MOMENT, Kind.PLACE)
        said = [item[slot.name] for item in items if slot.name in item]
        items = [{slot.name: said[0]} | item for item in items] if shared and said else items
    return replace(draft, items=items, left=[word for reading in readings for word in reading.left])


def _parts(text: str, slots: list[Slot]) -> list[str]:
    """Split "a mocha with oat milk and two teas" into a part for each thing."""
    if not (main := main_slot(slots)) or main.many:
        return [text]
    mentions = take_mentions(Message(text), slots, loosely=True)
    things = [each for each in mentions if each.slot is main and not each.denied]
    if len(things) == 1 and (pair := PAIR.fullmatch(text)) and things[0].end <= pair.end(2):
        # "Two teas, one with milk and the other without", or "two teas, one of them iced".
        return [f"{pair[1]}one{pair[2]}{each}" for each in [*THE_OTHER.split(pair[3], 1), ""][:2]]
    if len(things) == 1 and (other := re.search(r"(?i) and (?:another|one)(?: one)?(?= with)", text[things[0].end :])):
        cut = things[0].end + other.start()
        return [text[:cut], f"one {text[things[0].start : things[0].end]}{text[cut + len(other[0]) :]}"]
    cuts = [0]
    for first, second in pairwise(things):
        if not (joints := list(JOINT.finditer(text, first.end, second.start))):
            return [text]
        cuts.append(joints[-1].end())
    return [text[start:end] for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True)]


def answer(draft: Draft, text: str, slots: list[Slot], tool: Tool) -> Draft:
    """Apply the answer to a question, and whatever else it says."""
    slot = next(slot for slot in slots if slot.name == draft.asked)
    number = next((n for n, item in enumerate(draft.items) if fault(slot, item)), 0)
    old = draft.items[number]
    if (index := position(text, len(draft.offered), numbered=is_numbered(draft.options))) is not None:
        value = draft.options[index].value
        found = [{slot.name: [value] if slot.many else value}]
    else:
        # What was offered is tried first: after "red mug or blue mug?", "red" is enough.
        narrowed = [replace(each, options=draft.options or each.options) if each is slot else each for each in slots]
        parts = _parts(text, slots) if slot is main_slot(slots) and tool.write else [text]
        found = [
            read(part, narrowed, tool, slot.name).values or read(part, slots, tool, slot.name).values for part in parts
        ]
        if slot.name not in found[0] and _takes_verbatim(slot, text, found[0]):
            found = [{slot.name: [bare(text)] if slot.many else bare(text)}]
    if slot.many and isinstance(doubt := old.get(slot.name), dict) and isinstance(found[0].get(slot.name), list):
        found[0][slot.name] = list(dict.fromkeys(doubt["sure"] + found[0][slot.name]))
    if (
        not slot.required
        and slot.name not in found[0]
        and re.match(r"(?i)\W*(?:no|none|neither|skip|any|either)\b", text)
    ):
        old = {name: value for name, value in old.items() if name != slot.name}
    items = [*draft.items[:number], *(old | each for each in found), *draft.items[number + 1 :]]
    if not slot.options and slot.kind is not Kind.QUANTITY and slot.name in found[0]:
        items = [{slot.name: found[0][slot.name]} | item for item in items]
    return replace(draft, items=items, left=[] if slot is main_slot(slots) else draft.left)


def _takes_verbatim(slot: Slot, text: str, found: Values) -> bool:
    if slot.kind not in VERBATIM or slot.numeric or not bare(text):
        return False
    return (
        (slot.kind is not Kind.ID or " " not in bare(text))
        and not slot.options
        and not (found and slot.kind is Kind.ID)
    )


def amend(draft: Draft, text: str, slots: list[Slot], tool: Tool) -> Draft:
    """Apply "make it three", "no onions" or "and a tea" to a request that has been shown."""
    main, reading = main_slot(slots), read(text, slots, tool)
    if main and main.name in reading.values and re.match(r"(?i)\W*(?:and|also|plus|add)\b", text):
        return replace(draft, items=draft.items + begin(draft, text, slots, tool).items)
    same = [n for n, item in enumerate(draft.items) if main and item.get(main.name) == reading.values.get(main.name)]
    number = same[0] if same else len(draft.items) - 1
    changed = _changed(draft.items[number], reading, adding=not re.search(r"(?i)instead|only|just", text))
    return replace(draft, items=[*draft.items[:number], changed, *draft.items[number + 1 :]], left=reading.left)


def _changed(old: Values, reading: Reading, *, adding: bool) -> Values:
    values = {name: value for name, value in old.items() if value not in reading.denied} | reading.values
    for name, value in old.items():
        if isinstance(value, list) and isinstance(new := reading.values.get(name, []), list):
            kept = [each for each in value if each not in reading.denied and (adding or not new)]
            values[name] = list(dict.fromkeys(kept + new))
    return {name: value for name, value in values.items() if value != []}


def fault(slot: Slot, values: Values) -> str:
    """Why the slot needs a question: "missing", "doubt", "invalid", or empty."""
    if slot.name not in values:
        return "missing" if slot.required else ""
    if isinstance(value := values[slot.name], dict):
        return "doubt"
    from jsonschema import Draft202012Validator  # slow to import, and most calls have no arguments

    return "" if all(map(Draft202012Validator(slot.schema).is_valid, value if slot.many else [value])) else "invalid"
