"""The values that no list holds: free text, emails, dates, ids, places, names and search words."""

import re
from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

from bot.dialogue.form import Form, Slot, singular
from bot.dialogue.phrase import Piece, mood_of
from bot.language.figures import CLOCK, days_in, numbers_in, time_of
from bot.language.tokens import EMAIL, tokens_of
from bot.language.words import ENGLISH, keywords, phrases, words

QUOTED = re.compile(r"\"([^\"]+)\"|“([^“”]+)”|`([^`]+)`")
RATING = re.compile(
    r"\b(\w{1,5}(?:\.\d)?)(?: ?(?:/|out of) ?\d+(?: stars)?|[ -]?stars?\b)|\brat(?:e \w+|ing\W+(?:of )?)\W*(\w+)", re.I
)
CODE = re.compile(r"(?<![\w$€£.-])(?=[\w-]{0,64}\d)[^\W_][\w-]{0,63}(?![\w%-]|\.\d)")
MOST_WORDS_OF_A_NAME = 5


def _leads(what: str) -> str:
    """A pattern for the phrases, the longest first, with or without their apostrophes."""
    longest_first = sorted(phrases(ENGLISH["leads"][what]), key=len, reverse=True)
    return "|".join("['’]?".join(phrase) for phrase in longest_first)


class Text:
    """A message that is used up as it is read, so that no words fill two slots."""

    def __init__(self, text: str, form: Form, asked: str) -> None:
        self.rest, self.values = text, dict[str, Any]()
        self._form, self._asked = form, asked

    def take_prose(self) -> None:
        """Free text comes first, since it may hold anything."""
        if slot := self._empty("prose", only_asked=True):
            whole = QUOTED.fullmatch(self.rest)
            self._fill(slot, whole[whole.lastindex or 0] if whole else self.rest, 0, len(self.rest))
        rated = 0
        if (slot := self._empty("rating")) and (match := RATING.search(self.rest)):
            for number in numbers_in(tokens_of(match[1] or match[2])):
                self._fill(slot, number.value, *match.span())
                rated = match.end()
        if not (slot := self._empty("prose")):
            return
        leads = [rf"\b{re.escape(singular(slot.noun))}s?(?::| is| saying)"]
        leads += [rf":(?!\d|//)|\b(?:{_leads('prose')})\b"] if slot.required else []
        lead = re.compile(rf"(?:{'|'.join(leads)})[\s,.:;!–—-]*(?=\w)", re.I).search(self.rest)
        if quoted := QUOTED.search(self.rest):
            self._fill(slot, quoted[quoted.lastindex or 0], *quoted.span())
        elif lead := lead or (rated and re.compile(r" *[,.;!–—-][\s,.:;!–—-]*(?=\w)").match(self.rest, rated)) or None:
            self._fill(slot, self.rest[lead.end() :].strip(), lead.start(), len(self.rest))

    def take_formatted(self) -> None:
        if (email := self._empty("email")) and (match := EMAIL.search(self.rest)):
            self._fill(email, match[0], *match.span())
        if self._empty("date", "time", "moment"):
            self._take_times()
        for match in CODE.finditer(self.rest):
            before = self.rest[: match.start()]
            named = keywords(*[word for word in words(before)[-3:] if word not in ("number", "no", "id", "is")][-1:])
            counts = (
                (after := words(self.rest[match.end() :])[:1])
                and singular(after[0]) != after[0]
                and after[0] not in ("is", "has", "was")
            )
            for slot in (each for each in self._form.slots if each.kind == "id" and each.name not in self.values):
                is_marked = before.endswith("#") or words(before)[-1:] in (["id"], ["number"], ["no"])
                is_cued = (named & slot.cues and not counts) or (
                    slot.required and (is_marked or not match[0].isdigit())
                )
                if (is_cued or slot.name == self._asked) and (match[0].isdigit() or not slot.numeric):
                    self._fill(slot, int(match[0]) if slot.numeric else match[0], *match.span())
                    break

    def take_own_words(self, pieces: Sequence[Piece], known: frozenset[str], write: bool) -> None:
        """From what the lexicon did not know. `known` are the stems that only ask for the operation."""
        self._take_bounds(pieces)
        for run in _unknown_runs(pieces, known):
            before = self.rest[: run[0].start]
            text = self.rest[run[0].start : run[-1].end]
            for slot in self._form.slots:
                if slot.name not in self.values and not run[0].refused and _fits(slot, before, text, write):
                    self._fill(slot, re.sub(r"['’]s$", "", text), run[0].start, run[-1].end)
                    break
        if (search := self._empty("search")) and (query := self._search_words(search, pieces, known)):
            self._fill(search, query, 0, len(self.rest))

    def take_answer(self) -> None:
        """A short message that fills nothing else is the answer to the question, as it stands."""
        slot = self._empty("word", "name", "place", "search", "id", only_asked=True)
        text = re.sub(rf"(?i)^\W*(?:{_leads('answer')}) |,? (?:please|thanks)\W*$", "", self.rest.strip()).strip(
            '"“”. !'
        )
        if slot and text and not slot.options and not slot.numeric and (slot.kind != "id" or " " not in text):
            self._fill(slot, text, 0, len(self.rest))

    def _take_times(self) -> None:
        clocks = [(match, clock) for match in CLOCK.finditer(self.rest) if (clock := time_of(match[0]))]
        tokens = tokens_of(CLOCK.sub(lambda match: "§" * len(match[0]), self.rest))
        days = days_in(tokens, date.today())
        # "Today" is no filter on when a product was added.
        slots = [each for each in self._form.slots if each.required or each.noun in ("date", "day", "time")]
        slots.sort(key=lambda each: each.name != self._asked)
        for slot in (each for each in slots if each.kind in ("date", "time", "moment")):
            wants_day, wants_clock = slot.kind != "time", slot.kind != "date"
            if (wants_day and not days) or (wants_clock and not clocks):
                continue
            if wants_day:  # of two for one slot, the later corrects the earlier
                day = days.pop(0 if sum(each.kind == slot.kind for each in slots) > 1 else -1)
                self._fill(slot, day.value.isoformat(), tokens[day.first].start, tokens[day.end - 1].end)
            if wants_clock:
                match, clock = clocks.pop(0 if sum(each.kind == slot.kind for each in slots) > 1 else -1)
                exact = clock.isoformat("seconds" if slot.schema.get("format") == "time" else "minutes")
                value = datetime.combine(day.value, clock).astimezone().isoformat() if wants_day else exact
                self._fill(slot, value, *match.span())

    def _take_bounds(self, pieces: Sequence[Piece]) -> None:
        side = "max"
        for piece in pieces:
            if piece.role in ("under", "over", "between"):
                side = "max" if piece.role == "under" else "min"
            elif piece.role == "money" and piece.number:
                bounds = [each for each in self._form.slots if each.kind == "number" and side in each.noun]
                if slot := next((each for each in bounds if each.cues & keywords("price cost")), None):
                    self._fill(slot, piece.number, piece.start, piece.end)
                side = "max"

    def _search_words(self, slot: Slot, pieces: Sequence[Piece], known: frozenset[str]) -> str:
        if quoted := QUOTED.search(self.rest):
            return quoted[quoted.lastindex or 0]
        if "web" in known:  # a web search wants the whole question
            return (
                re.sub(rf"(?i)^.*?\b(?:{_leads('search')})\b:? ", "", self.rest).strip(" .?!")
                if _unknown_runs(pieces, known)
                else ""
            )
        seeks = mood_of(pieces) in ("have", "seek", "need", "price", "want", "about", "details") or any(
            each.text.lower() == "any" for each in pieces
        )
        if not (slot.required or seeks) or any(piece.refused for piece in pieces):
            return ""
        return subject_of(self.rest, pieces, known)

    def _empty(self, *kinds: str, only_asked: bool = False) -> Slot | None:
        empty = [slot for slot in self._form.slots if slot.kind in kinds and slot.name not in self.values]
        empty.sort(key=lambda slot: (slot.name != self._asked, not slot.required))
        return empty[0] if empty and (empty[0].name == self._asked or not only_asked) else None

    def _fill(self, slot: Slot, value: Any, start: int, end: int) -> None:
        self.values[slot.name] = [value] if slot.many else value
        self.rest = self.rest[:start] + " " * (end - start) + self.rest[end:]


def subject_of(text: str, pieces: Sequence[Piece], known: frozenset[str]) -> str:
    """The words that name something and fit no slot."""
    return " ".join(filter(None, (text[run[0].start : run[-1].end].strip() for run in _unknown_runs(pieces, known))))


def _unknown_runs(pieces: Sequence[Piece], known: frozenset[str]) -> list[list[Piece]]:
    """Each may have small words inside it, as "Lord of the Flies" and "Paris, France" do."""
    runs: list[list[Piece]] = []
    gap: list[Piece] = []
    for piece in pieces:
        is_a_name = piece.text[0].isupper() and piece.start > 0 and piece.role == "filler" and len(piece.text) > 2
        if not (piece.role == "unknown" or is_a_name) or keywords(piece.text) <= known or days_named(piece.text):
            gap.append(piece)
        elif runs and all(each.text.lower() in ("of", "the", "of the", ",") for each in gap):
            runs[-1], gap = [*runs[-1], piece], []
        else:
            runs, gap = [*runs, [piece]], []
    return runs


def days_named(word: str) -> bool:
    return word.lower() in phrases(ENGLISH["calendar"]["days"])


def _fits(slot: Slot, before: str, text: str, write: bool) -> bool:
    """Whether some unknown words, by what stands before them, are this slot's value."""

    def follows(what: str) -> bool:
        return bool(re.search(rf"(?i)\b(?:{_leads(what)}) $", before[-40:]))

    if len(text.split()) > MOST_WORDS_OF_A_NAME:
        return False
    if slot.kind == "place":
        side = (
            "origin"
            if slot.noun in ("from", "origin")
            else "destination"
            if slot.noun in ("to", "destination")
            else "place"
        )
        is_proper = text[0].isupper() and bool(before.strip()) and side == "place"
        return (follows(side) or is_proper) and (slot.required or text[0].isupper())
    if slot.kind == "name":
        is_plain = bool(re.search(r"(?i)\bname\b[\w'’ ]{0,4}$", before[-40:])) or before.lower().endswith("under ")
        return follows("author" if slot.noun == "author" else "name") and (text[0].isupper() or is_plain)
    if slot.kind in ("word", "prose") and not write and not slot.options:
        is_beside = bool(slot.cues & keywords(*words(before)[-1:]))
        return is_beside or (slot.required and follows("object"))
    return False
