"""A message, read into one operation's form."""

from dataclasses import dataclass, replace
from typing import Any

from bot.dialogue.form import Form
from bot.dialogue.operations.values import Text, subject_of
from bot.dialogue.phrase import CHANGING, Meaning, Piece, mood_of, pieces_of
from bot.domain.state import THING, Task
from bot.language.answers import plain_answer
from bot.language.lexicon import Lexicon
from bot.language.words import keywords, spelt_out
from bot.tools.tool import Tool

LONGEST_REQUEST = 1_000  # characters, apart from free text such as a review
EDITING = ("thing", "value", "count", "more", "another", "fewer", "twice")


@dataclass(frozen=True)
class Heard:
    values: dict[str, Any]  # those that no list holds, by slot
    pieces: list[Piece]  # of the rest
    subject: str  # the words that name something and fit no slot

    @property
    def mood(self) -> str:
        return mood_of(self.pieces)

    @property
    def is_all_read(self) -> bool:
        return not self.subject

    @property
    def says_something(self) -> bool:
        removes = self.mood in CHANGING and self.is_all_read
        return bool(self.values) or removes or any(piece.role in EDITING for piece in self.pieces)


def hear(text: str, tool: Tool, form: Form, lexicon: Lexicon[Meaning], task: Task, asked: str = "") -> Heard:
    """`asked` is the slot that the message may be an answer for."""
    message = Text(text, form, asked)
    message.take_prose()
    if len(message.rest.strip()) > LONGEST_REQUEST:
        return Heard(message.values, [], "")
    message.take_formatted()
    if (slot := form.slot(asked)) and slot.kind == "flag" and (answer := plain_answer(text)) in ("yes", "no"):
        return Heard({asked: answer == "yes"}, [], "")

    known = keywords(tool.title, spelt_out(tool.name), spelt_out(tool.operation.path if tool.operation else ""))
    known = known.union(*(slot.cues for slot in form.slots if slot.kind != "flag"))
    pieces = pieces_of(lexicon.link(message.rest), form, asked, has_lines=bool(task.lines))
    if not tool.write and pieces and pieces[0].text.lower() in ("is", "are", "does", "has", "was"):
        # "Is the jacket waterproof?" asks about the jacket, and a filter would hide the answer.
        pieces = [piece for piece in pieces if piece.role != "value" or piece.meanings[0].slot.required]
    message.take_own_words(pieces, known, tool.write)
    if not message.values and not any(piece.role in ("thing", "value") for piece in pieces):
        message.take_answer()
    left = [piece for piece in pieces if message.rest[piece.start : piece.end].strip()]
    values = message.values | _lone_number(left, form, message.values, task)
    if values.keys() - message.values.keys():
        left = [piece for piece in left if piece.role != "count"]
    left = [
        replace(each, role="filler") if each.role == "unknown" and keywords(each.text) <= known else each
        for each in left
    ]
    return Heard(values, left, subject_of(message.rest, left, known))


def _lone_number(pieces: list[Piece], form: Form, values: dict[str, Any], task: Task) -> dict[str, Any]:
    """In a form that counts no things, a number by itself is for the one slot that needs a number."""
    counts = [piece for piece in pieces if piece.role == "count"]
    filled = {*values, *(each.slot.name for piece in pieces for each in piece.meanings)}
    wanting = [slot for slot in form.slots if slot.required and slot.name not in filled]
    numeric = [slot for slot in wanting if slot.kind in ("number", "rating", "quantity")]
    numeric = numeric or [slot for slot in wanting if slot.kind == "id" and not form.quantity and THING not in filled]
    is_a_time = counts and any(each.text.lower() == "at" and each.end + 1 == counts[0].start for each in pieces)
    if len(numeric) != 1 or len(counts) != 1 or is_a_time or (form.quantity and form.slot(THING)):
        return {}
    slot, roles = numeric[0], {piece.role for piece in pieces}
    if roles & {"more", "fewer"} and slot.name in task.details.values:  # "one more person"
        return {slot.name: task.details.values[slot.name] + counts[0].number * (1 if "more" in roles else -1)}
    return {slot.name: counts[0].number if slot.numeric else counts[0].text}
