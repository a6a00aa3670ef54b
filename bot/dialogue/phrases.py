"""Values that are the user's own words: free text, places, names and search words."""

import re

from bot.dialogue.figures import NUMBER, WEEKDAYS
from bot.dialogue.slots import Kind, Slot
from bot.dialogue.words import FILLER, NEGATION, TAKEN, Message, stem, stems

QUOTED = re.compile(r"\"([^\"]+)\"|“([^“”]+)”|(?<!\w)['‘]([^\n]{1,1000}?)['’](?!\w)|`([^`]+)`")
WHEN = "|".join(
    [*WEEKDAYS, "today|tonight|tomorrow|(?:right )?now|later|(?:this|next|the) (?:week|weekend|morning|evening|moment)"]
)
PLACE_ENDS = re.compile(
    rf"[?!;{TAKEN}]|\.(?<!\bSt\.)|$|\b(?:{WHEN}|this|please|thanks|in|on|at|to|from|for|and|so|is|be|like|what|how"
    r"|will|going|weather|forecast|outside)\b",
    re.I,
)
HOME = re.compile(r"(?:I|we)(?: live| am|['’]m| are)(?: based)? (?:in|near) .+", re.I)
SEEKING = re.compile(
    r"\b(?:have|got|sell|carry|stock|serve|do you do|offer|how much|prices?|costs?|looking for|search|find|look up"
    r"|any|anything|something|is there|are there|about|show me|i want|i need|called|named|left)\b",
    re.I,
)
DESCRIBING = (
    re.compile(rf"(?:{NUMBER.pattern})(?= {TAKEN})", re.I),
    re.compile(rf"(?:\b(?:an?|the|some)|{TAKEN}) (?:[\w-]+ ){{1,3}}(?={TAKEN})", re.I),
    re.compile(
        rf"\bwith(?: [\w%{TAKEN}-]+){{1,3}}?(?:(?: and|,)(?: [\w%{TAKEN}-]+){{1,2}})?(?= please| for| to|[,.!?]|$)",
        re.I,
    ),
)
SERVED = frozenset(stems("regular normal plain made flavoured extra sauce"))
SEARCH_FOR = re.compile(
    r"(?:search|google|look ?up|find)(?: (?:on )?the (?:web|internet)| online| google)?(?: for| about)?:? (.+?)"
    r"(?: (?:on the (?:web|internet)|online|for me|please))*[.?! ]*$",
    re.I,
)


def quoted(message: Message) -> str | None:
    match = message.find(QUOTED)
    return message.text[slice(*match.span(match.lastindex or 0))] if match else None


def prose(message: Message, slot: Slot, asked: bool) -> str | None:
    """Free text: in quotes, or all that follows a colon or a word that introduces it."""
    if asked:
        message.take(0, len(message.text))
        whole = QUOTED.fullmatch(message.text)
        return whole[whole.lastindex or 0] if whole else message.text
    lead = rf"\b{re.escape(slot.noun.removesuffix('s'))}s?(?::| is| saying)|{TAKEN} ?[,.;!–—-]"
    if slot.required or slot.cues & {"comment", "review", "reason"}:
        if text := quoted(message):
            return text
        lead += r"|:(?!\d|//)|\b(?:saying|(?:that|which) says|because)\b|\b(?:review|feedback) ?[,.;!–—-]"
    if not (match := re.search(rf"(?:{lead})[\s,.:;!–—{TAKEN}-]*(?=[^\s{TAKEN}])", message.rest, re.I)):
        return None
    if not slot.cues & {"text"} and not Message(message.rest[match.end() :]).subject() and "?" in message.rest:
        return None
    text = message.text[match.end() :].strip()
    message.take(match.end(), len(message.text))
    return None if re.fullmatch(r"(?i)\W*(?:please|thanks|thank you)?\W*", text) else text


def place(message: Message, slot: Slot, asked: bool) -> str | None:
    leads = (
        "from" if slot.cues & {"from", "origin"} else "to" if slot.cues & {"to", "destin"} else "in|for|at|near|about"
    )
    starts = [match.end() for match in re.finditer(rf"(?i)\b(?:{leads})\s+", message.rest)]
    if asked and not starts:
        starts = (
            [len(match[0])]
            if (match := re.match(r"(?i)\W*(?:(?:it['’]?s|it is|and|try|i['’]?m from) )?", message.rest))
            else []
        )
    elif slot.required and (match := re.match(r"(?i)\W*(?:weather|forecast) (?=\w)", message.rest)):
        starts.append(match.end())
    if slot.required and slot.noun not in ("from", "to", "origin", "destination"):
        starts += [
            match.start() for match in re.finditer(r"(?<=[a-z] )[A-Z][a-z]|^\w+(?:['’]s)? weather", message.rest)
        ]
    for start in starts:
        end = match.start() if (match := PLACE_ENDS.search(message.rest, start)) else start
        name = re.sub(r"['’]s$", "", message.rest[start:end].strip(" ,"))
        # "In my area" and "for a picnic" name no place.
        ordinary = re.match(r"(?:an?|my|your|our|the|this) [a-z]|\d", name) or set(stems(name)) <= FILLER
        if name and not ordinary and len(name.split()) <= 5 and (slot.required or name[0].isupper()):
            message.take(start, end)
            return name
    return None


def name(message: Message, slot: Slot, asked: bool) -> str | None:
    leads = "by" if slot.noun == "author" else r"name is|name['’]s|named|called|name of|name|under|for"
    proper = r"[A-ZÀ-Þ][\w'’-]+(?: [A-ZÀ-Þ][\w'’.-]+){0,2}"
    for match in re.finditer(rf"\b(?i:{leads}) ({proper})|(?i:name is|named|called) (\w+)", message.rest):
        found = match[1] or match[2]
        if stem(found) not in FILLER and not re.fullmatch(WHEN, found.lower()):
            message.take(*match.span())
            return found.rstrip(".")
    return None


def subject(message: Message, known: frozenset[str]) -> str:
    """What is left that names something, with the small words inside it, as in "Lord of the Flies"."""
    words = message.subject(known)
    while (
        len(words) > 1 and NUMBER.fullmatch(words[0].text) and not words[0].text.istitle() and len(words[0].text) != 4
    ):
        words = words[1:]
    span = message.rest[words[0].start : words[-1].end] if words else ""
    inside = set(stems(span)) - {word.stem for word in words}
    return (
        span
        if inside <= {"of", "the", "and", "a", "in"} and TAKEN not in span
        else " ".join(word.text for word in words)
    )


def unmatched(message: Message, known: frozenset[str]) -> list[str]:
    """The words left over that describe the thing asked for: those that lead up to it, and those after "with"."""
    spans = [match.span() for pattern in DESCRIBING for match in pattern.finditer(message.rest)]
    return [
        f"non-{word.text}" if message.before(word.start) == "non" else word.text
        for word in message.subject(known | SERVED)
        if any(start <= word.start < end for start, end in spans)
        and not NEGATION.match(word.text)
        and (message.before(word.start) == "non" or not message.denies(word.start, word.end))
    ]


def search(message: Message, slot: Slot, known: frozenset[str]) -> str | None:
    text = quoted(message)
    if not text and "web" in known:
        match = SEARCH_FOR.search(message.text)
        text = (
            (match[1] if match else message.text) if message.subject(known | {"internet", "onlin", "googl"}) else None
        )
    elif not text and (slot.required or (SEEKING.search(message.text) and not NEGATION.search(message.text))):
        text = subject(message, known)
    if text:
        message.take(0, len(message.text))
    return text or None


def filter_word(message: Message, slot: Slot, known: frozenset[str]) -> str | None:
    """The word beside an optional slot's name, as in "tagged blue" or "the garden category"."""
    for word in message.subject(known) if not slot.required and len(slot.cues) == 1 else ():
        cued = not slot.cues.isdisjoint({message.before(word.start), message.after(word.end)})
        if cued and not message.denies(word.start, word.end):
            message.take(word.start, word.end)
            return word.text
    return None


def object_of(message: Message, slot: Slot, known: frozenset[str]) -> str | None:
    """For a read: the words in quotes, or those that end the message after "of", "for" or the slot's name."""
    if slot.options or not slot.required:
        return None
    leads = "|".join(
        map(re.escape, ["of", "for", "in", "about", "called", "named", slot.noun, slot.noun.removesuffix("name")])
    )
    if text := quoted(message):
        return text
    for match in re.finditer(rf"(?i)\b(?:{leads.strip('|')}) (?=([^{TAKEN}]+?)[.?! ]*$)", message.rest):
        first, *_ = stems(match[1]) or [""]
        if first and (slot.kind is Kind.PROSE or first not in FILLER | known):
            message.take(*match.span(1))
            return match[1]
    return None


def bare(text: str) -> str:
    """An answer without the words around it."""
    text = re.sub(r"(?i)^(?:it['’]?s|it is|i['’]m|i am|my [\w ]{1,20}? is) |,? (?:please|thanks)[.!]*$", "", text)
    return text.strip().strip('"“”').removesuffix(".")
