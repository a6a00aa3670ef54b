"""Read a message's values into a tool's slots. What is not plainly said is left empty, to be asked for."""

import re
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import partial
from typing import Any

from bot.dialogue import phrases
from bot.dialogue.choose import take_mentions
from bot.dialogue.figures import NUMBER, number, take_date, take_time
from bot.dialogue.slots import Kind, Slot, Values, own_words, singular
from bot.dialogue.words import TAKEN, YES_OR_NO, Message, stem, stems
from bot.tools.tool import Tool

LONGEST_REQUEST = 1_000  # characters, apart from free text such as a review
EITHER = "either"  # the key of a value that is in doubt: the options that it might be
CODE = re.compile(r"(?<![\w$€£.-])(?=[\w-]{0,64}\d)[^\W_][\w-]{0,63}(?![\w%-]|\.\d)")
BOUNDS = {
    "max": re.compile(r"(?:under|below|less than|cheaper than|up to|at most|max(?:imum)?) [$€£]?$", re.I),
    "min": re.compile(r"(?:over|above|more than|at least|min(?:imum)?|between) [$€£]?$", re.I),
}


@dataclass
class Reading:
    values: Values = field(default_factory=dict)
    denied: list[Any] = field(default_factory=list)  # options that the message refuses
    left: list[str] = field(default_factory=list)  # words that describe the thing asked for, and fit no slot
    subject: str = ""  # all the words that name something and fit no slot


def read(text: str, slots: list[Slot], tool: Tool, asked: str = "") -> Reading:
    """`asked` names the slot that the message is an answer for."""
    message, reading = Message(text), Reading()
    # "Is the jacket waterproof?" asks about the jacket, and a filter would hide the answer.
    wanted = [
        slot for slot in slots if slot.required or tool.write or slot.kind is Kind.SEARCH or not YES_OR_NO.match(text)
    ]
    wanted.sort(key=lambda slot: (slot.name != asked, not slot.required))

    def fill(reader: Any, *kinds: Kind) -> None:
        for slot in wanted:
            if slot.kind in kinds and slot.name not in reading.values:
                value = reader(message, slot, slot.name == asked)
                if value is not None:
                    reading.values[slot.name] = [value] if slot.many else value

    fill(_rating, Kind.RATING)
    fill(phrases.prose, Kind.PROSE)
    if len(message.rest.replace(TAKEN, "")) > LONGEST_REQUEST:
        return reading
    fill(_formatted, Kind.EMAIL, Kind.MOMENT, Kind.DATE, Kind.TIME)
    fill(_cued_id, Kind.ID, Kind.WORD)
    _choices(message, [slot for slot in wanted if slot.name not in reading.values], reading, tool.write, asked)
    fill(_flag, Kind.FLAG)
    fill(_cued_number, Kind.NUMBER, Kind.QUANTITY)
    fill(_price_bound, Kind.NUMBER)
    if slot := _takes_a_bare_number([slot for slot in wanted if slot.name not in reading.values], tool, asked):
        fill(lambda message, each, _: _bare_number(message, slot) if each is slot else None, slot.kind)
    fill(partial(_code, write=tool.write), Kind.ID, Kind.WORD)
    fill(phrases.place, Kind.PLACE)
    fill(phrases.name, Kind.NAME)

    known = own_words(tool).union(*(slot.cues for slot in slots if slot.kind is not Kind.FLAG))
    if not tool.write:
        fill(lambda message, slot, _: phrases.filter_word(message, slot, known), Kind.WORD)
    reading.subject, reading.left = phrases.subject(message, known), phrases.unmatched(message, known)
    fill(lambda message, slot, _: phrases.search(message, slot, known), Kind.SEARCH)
    if not tool.write:
        fill(lambda message, slot, _: phrases.object_of(message, slot, known), Kind.WORD, Kind.PROSE)
    return reading


def _choices(message: Message, slots: list[Slot], reading: Reading, write: bool, asked: str) -> None:
    mentions = take_mentions(message, slots, loosely=write, asked=asked)
    reading.denied = [option.value for each in mentions if each.denied for option in each.options]
    for slot in slots:
        own = [each for each in mentions if each.slot is slot and not each.denied]
        options = list({str(option.value): option for each in own for option in each.options}.values())
        sure = [each.options[0].value for each in own if len(each.options) == 1]
        if len(options) == 1 or (own and slot.many and len(sure) == len(own)):
            reading.values[slot.name] = [option.value for option in options] if slot.many else options[0].value
        elif options and (write or slot.required):
            doubted = [option for option in options if not (slot.many and option.value in sure)]
            reading.values[slot.name] = {EITHER: [list(each) for each in doubted or options], "sure": sure}


def _rating(message: Message, slot: Slot, asked: bool) -> int | float | None:
    figure = NUMBER.pattern
    match = (
        message.find(r"\b(\d\d?(?:\.\d)?) ?(?:/|out of) ?\d+(?: stars)?")
        or message.find(rf"({figure})[ -]?stars?\b")
        or message.find(rf"\b(?:rating|score|rate (?:it|you|this|us))\W+(?:of |is |an? )?({figure})")
    )
    return number(match[1]) if match else None


def _formatted(message: Message, slot: Slot, asked: bool) -> str | None:
    if slot.kind is Kind.EMAIL:
        return match[0] if (match := message.find(r"[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+")) else None
    if not (slot.required or asked or slot.noun in ("date", "day", "time")):
        return None  # "today" is no filter on when a product was added
    day = None if slot.kind is Kind.TIME else take_date(message, date.today())
    clock = None if slot.kind is Kind.DATE else take_time(message)
    if slot.kind is Kind.MOMENT:
        return datetime.combine(day, clock).astimezone().isoformat() if day and clock else None
    if clock:
        return clock.isoformat("seconds" if slot.schema.get("format") == "time" else "minutes")
    return day.isoformat() if day else None


def _as_id(text: str, slot: Slot) -> int | str | None:
    if not slot.numeric:
        return text
    return int(text) if re.fullmatch(r"\d{1,19}", text) else None


def _cued_id(message: Message, slot: Slot, asked: bool) -> int | str | None:
    """As in "order 12" and "#12". In "order 2 mugs", the number is no id."""
    for match in CODE.finditer(message.rest) if slot.kind is Kind.ID or (slot.required and not asked) else ():
        lead = re.sub(r"(?i)(?:\W*\b(?:with|id|number|no|is)\b)*\W*$", "", message.rest[: match.start()])
        marked = re.search(r"(?i)(?:#|\bid\W*)$", message.rest[: match.start()])
        cued = message.before(len(lead)) in slot.cues or (marked and slot.required)
        if (
            cued
            and (marked or not _counts(message, match))
            and (value := _as_id(match[0], slot)) is not None
            and (slot.required or slot.path != ("id",))
        ):
            message.take(*match.span())
            return value
    return None


def _counts(message: Message, match: re.Match[str]) -> bool:
    """Whether a number counts the word after it, as in "2 mugs"."""
    noun = next((word.text for word in message.subject() if word.start == match.end() + 1), "")
    return bool(noun) and match[0].isdigit() and (singular(noun) != noun)


def _code(message: Message, slot: Slot, asked: bool, write: bool) -> int | str | None:
    """A word with a digit in it, or in capitals after the slot's name."""
    found = list(CODE.finditer(message.rest)) if slot.required else []
    found = [each for each in found if not re.fullmatch(r"(?i)\d+(?:st|nd|rd|th|x|oz|ml|k?g)|x\d+", each[0])]
    found += [
        each for each in re.finditer(r"\b[A-Z][A-Z_-]{2,}\b", message.rest) if message.before(each.start()) in slot.cues
    ]
    names = {each for option in slot.options for each in stems(option.label)}
    found = [each for each in found if message.before(each.start()) not in names]
    if slot.kind is Kind.WORD:
        found = [each for each in found if each[0].isupper() and not (asked or slot.options)]
    if len(found) != 1 or (value := _as_id(found[0][0], slot)) is None:
        return None
    if (
        found[0][0].isdigit()
        and not asked
        and (write or found[0][0] == "1" or _counts(message, found[0]))
        and message.after(found[0].end()) in {each.stem for each in message.subject()}
    ):
        return None  # it counts something
    message.take(*found[0].span())
    return value


def _flag(message: Message, slot: Slot, asked: bool) -> bool | None:
    if asked and (answer := message.find(r"^\W*(?:(y|yes|yeah|yep|sure|true)|n|no|nope|false)\b")):
        return bool(answer[1])
    name = [each for each in slot.noun.split() if each not in ("is", "has", "only", "include")]
    # A longer word that begins with the name will do, as "decaffeinated" does for `decaf`.
    pattern = r"[ -]?".join(
        rf"{re.escape(stem(each).removesuffix('i'))}\w*" if len(each) > 4 else f"{each}s?" for each in name
    )
    if not name or not (match := re.search(rf"\b(?<!going ){pattern}\b", message.rest, re.I)):
        return None
    denied = message.denies(*match.span())
    message.take(*match.span())
    return not denied


def _cued_number(message: Message, slot: Slot, asked: bool) -> int | float | None:
    side = next((side for side in BOUNDS if re.search(rf"\b{side}", slot.noun)), "")
    for match in NUMBER.finditer(message.rest):
        lead, before = message.rest[: match.start()], message.before(match.start())
        if side:
            cued = bool(BOUNDS[side].search(lead)) and message.after(match.end()) in slot.cues
        elif slot.noun in ("limit", "per page", "page size"):
            cued = before in ("top", "first")
        else:
            cued = message.after(match.end()) in slot.cues or (before in slot.cues and match[0][-1].isdigit())
            counts = slot.kind is Kind.NUMBER and slot.noun.endswith("s") and "parti" not in slot.cues
            cued = cued or (counts and match[0].lower() in ("single", "double", "triple"))
            cued = cued or ("parti" in slot.cues and (before == "for" or lead.endswith("party of ")))
        if cued:
            message.take(*match.span())
            return number(match[0])
    return None


def _price_bound(message: Message, slot: Slot, asked: bool) -> int | float | None:
    bound = re.fullmatch(r"(min|max)\w* (?:price|cost)|(?:price|cost) (min|max)", slot.noun)
    for match in NUMBER.finditer(message.rest) if bound else ():
        lead, side = message.rest[: match.start()], bound and (bound[1] or bound[2])
        upper_end = (
            side == "max" and "between" in message.text.lower() and re.search(rf"(?<={TAKEN} )and [$€£]?$", lead)
        )
        if cue := upper_end or BOUNDS[side or ""].search(lead):
            message.take(cue.start(), match.end())
            return number(match[0])
    return None


def _takes_a_bare_number(empty: list[Slot], tool: Tool, asked: str) -> Slot | None:
    numbers = [slot for slot in empty if slot.kind in (Kind.NUMBER, Kind.QUANTITY, Kind.RATING)]
    if own := [slot for slot in empty if slot.name == asked and not slot.options]:
        return own[0] if own[0] in numbers else None
    quantities = [slot for slot in numbers if slot.kind is Kind.QUANTITY and (tool.write or slot.required)]
    required = [slot for slot in numbers if slot.required]
    counts = [slot for slot in numbers if tool.write and slot.noun.endswith("s")]
    return next((group[0] for group in (quantities, required, counts) if len(group) == 1), None)


def _bare_number(message: Message, slot: Slot) -> int | float | None:
    found = [
        match
        for match in NUMBER.finditer(message.rest)
        if match[0].lower() not in ("single", "double", "triple")
        and not (match[0].lower() == "one" and message.before(match.start()) in ("the", "that", "this", "which"))
        and not (
            slot.kind is Kind.QUANTITY
            and re.search(r"(?i)(?:[$€£#]|\b(?:at|table|size) )$", message.rest[: match.start()])
        )
    ]
    if len(found) > 1 and slot.kind is Kind.QUANTITY:
        found = [match for match in found if message.rest[match.end() :].startswith(f" {TAKEN}")]
    if len(found) == 1:
        message.take(*found[0].span())
        return number(found[0][0])
    one = slot.kind is Kind.QUANTITY and slot.required and not found and re.search(r"(?i)\b(?:an?|the)\b", message.rest)
    return 1 if one else None
