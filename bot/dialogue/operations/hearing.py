"""A message, read into one operation's form."""

import re
from dataclasses import dataclass, replace
from typing import Any

from bot.dialogue.form import Form, Slot
from bot.dialogue.operations import values
from bot.dialogue.operations.numbers import take_company, take_lone_id, take_numbers
from bot.dialogue.operations.times import take_times
from bot.dialogue.operations.unread import Unread, pattern_of, says
from bot.dialogue.phrase import CHANGING, ORDERING, Meaning, Piece, mood_of, pieces_of, roles_of
from bot.domain.state import Task
from bot.language.answers import plain_answer
from bot.language.lexicon import Lexicon
from bot.language.words import keywords, spelt_out
from bot.tools.tool import Tool

LONGEST_REQUEST = 1_000  # characters, apart from free text such as a review
LONGEST_ANSWER = 6  # pieces, of an answer that is a name
EDITING = ("thing", "value", "count", "more", "another", "fewer", "twice", "same", "position", "bigger", "smaller")
AUXILIARIES = ("is", "are", "does", "has", "was", "will")


@dataclass(frozen=True)
class Heard:
    values: dict[str, Any]  # those that no list holds, by slot
    pieces: tuple[Piece, ...] = ()  # of the rest
    subject: str = ""  # the words that name something and fit no slot
    doubted: Slot | None = None  # it is to change, but the message does not say to what

    def has(self, *roles: str) -> bool:
        return any(piece.role in roles for piece in self.pieces)

    @property
    def mood(self) -> str:
        return mood_of(self.pieces)

    @property
    def is_all_read(self) -> bool:
        return not self.subject

    @property
    def orders_it(self) -> bool:
        """As "add those too" does."""
        return self.mood in ORDERING and self.has("it", "of_them") and not self.has("value", "thing")

    @property
    def says_something(self) -> bool:
        only_points = self.is_all_read and (self.mood in CHANGING or self.orders_it)
        return bool(self.values or self.doubted) or self.has(*EDITING) or only_points

    @property
    def slots_filled(self) -> int:
        named = {piece.meanings[0].slot.name for piece in self.pieces if piece.meanings}
        return len(named | self.values.keys())


def hear(text: str, tool: Tool, form: Form, lexicon: Lexicon[Meaning], task: Task, asked: str = "") -> Heard:
    """`asked` is the slot that the message may be an answer for."""
    slot = form.slot(asked)
    if slot and slot.kind == "flag" and plain_answer(text) in ("yes", "no"):
        return Heard({asked: plain_answer(text) == "yes"})
    message = Unread(text, form, slot, task.details.values)
    values.take_prose(message, tool.write)
    if len(message.rest.strip()) > LONGEST_REQUEST:
        return Heard(message.values)
    values.take_formatted(message, "email")
    take_times(message, tool.write)
    values.take_formatted(message, "phone")
    take_company(message)
    if message.empty("id"):
        names = [span for span in lexicon.link(message.rest) if span.whole and " " in span.text]
        values.take_ids(message, [range(name.start, name.end) for name in names])

    known = _words_for_it(tool, form)
    pieces = pieces_of(lexicon.link(message.rest), form, asked, has_lines=bool(task.lines))
    pieces = [replace(piece, role="filler") if _says_nothing(piece, text, known) else piece for piece in pieces]
    if not tool.write and pieces and pieces[0].word in AUXILIARIES:
        # "Is the jacket waterproof?" asks about the jacket, and a filter would hide the answer.
        pieces = [piece for piece in pieces if piece.role != "value" or piece.meanings[0].slot.required]
    values.take_name(message, pieces)
    if slot and _is_the_answer(slot, message, pieces):
        values.take_answer(message, slot)
    values.take_price_bounds(message, _left(message, pieces))
    take_numbers(message, _left(message, pieces))
    take_lone_id(message, _left(message, pieces))
    values.take_own_words(message, _left(message, pieces), known, tool.write)
    values.take_search(message, _left(message, pieces), known)
    left = _left(message, pieces)
    heard = Heard(message.values, tuple(left), values.subject_of(message.rest, left, known))
    return heard if heard.slots_filled else replace(heard, doubted=_doubted(message, heard.mood))


def _doubted(message: Unread, mood: str) -> Slot | None:
    """The slot of "can I change the time?" or "the name is wrong"."""
    if mood != "change" and not says("wrong", message.rest):
        return None
    filled = [slot for slot in message.form.slots if slot.name in message.earlier]
    return next((slot for slot in filled if keywords(message.rest) & (slot.cues | keywords(slot.kind))), None)


def _words_for_it(tool: Tool, form: Form) -> frozenset[str]:
    """The stems that only ask for the operation, or name one of its slots."""
    own = keywords(tool.title, spelt_out(tool.name), spelt_out(tool.operation.path if tool.operation else ""))
    return own.union(*(slot.cues for slot in form.slots if slot.kind != "flag"))


def _says_nothing(piece: Piece, text: str, known: frozenset[str]) -> bool:
    """A word that only names the form, or the verb of a statement, as in "there will be two" and "Friday is fine"."""
    if piece.role == "ask" and piece.word in AUXILIARIES:
        return not re.search(rf"(?:^|[^\w\s]|{pattern_of('question')})\s*$", text[: piece.start])
    return piece.role == "unknown" and keywords(piece.text) <= known


def _is_the_answer(slot: Slot, message: Unread, pieces: list[Piece]) -> bool:
    """Whether any words would do for the slot, and the message is about no other."""
    takes_any_words = slot.kind in ("word", "name", "place", "search", "id") and not (slot.options or slot.numeric)
    is_about_another = message.values or mood_of(pieces) == "change" or any(piece.meanings for piece in pieces)
    if slot.kind == "name" and (len(pieces) > LONGEST_ANSWER or any(piece.number for piece in pieces)):
        return False
    roles = roles_of(pieces)
    only_urges = "unknown" not in roles and (plain_answer(message.rest) or roles == ["check_out"])
    return takes_any_words and not (is_about_another or only_urges)


def _left(message: Unread, pieces: list[Piece]) -> list[Piece]:
    return [piece for piece in pieces if message.rest[piece.start : piece.end].strip()]
