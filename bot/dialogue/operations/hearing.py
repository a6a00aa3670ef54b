"""A message, read into one operation's form."""

import re
from dataclasses import dataclass, replace
from typing import Any

from bot.dialogue.form import Form, Slot
from bot.dialogue.linking import pieces_of
from bot.dialogue.operations import numbers, values
from bot.dialogue.operations.times import take_times
from bot.dialogue.operations.unread import Unread, pattern_of, says
from bot.dialogue.phrase import CHANGING, ORDERING, Meaning, Piece, mood_of
from bot.dialogue.requests import LONGEST_REQUEST
from bot.dialogue.rewording import put_plainly
from bot.dialogue.rewording.mentions import is_only_a_story
from bot.domain.state import Task
from bot.language.answers import plain_answer
from bot.language.lexicon import Lexicon
from bot.language.words import AUXILIARIES, keywords
from bot.tools.tool import Tool
from store_api.names import spelt_out

EDITING = ("thing", "value", "count", "more", "another", "fewer", "twice", "same", "position", "bigger", "smaller")


@dataclass(frozen=True)
class Heard:
    values: dict[str, Any]  # those that no list holds, by slot
    pieces: tuple[Piece, ...] = ()  # the rest of the message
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
    def proposes(self) -> bool:
        """Whether its mood asks, but may as well suggest, as "how about two?" does."""
        return self.mood in ("about", "need")

    @property
    def orders_it(self) -> bool:
        """As "add those too" and "that one instead" do."""
        return (
            (self.mood in ORDERING or self.has("instead", "instead_of"))
            and self.has("it", "of_them", "count")
            and not self.has("value", "more")
            and (not self.has("thing") or self.has("instead_of"))
        )

    @property
    def says_something(self) -> bool:
        only_points = self.is_all_read and (self.mood in CHANGING or self.orders_it)  # "remove it"
        return bool(self.values or self.doubted) or self.has(*EDITING, "undo", "empty") or only_points

    @property
    def slots_filled(self) -> int:
        named = {piece.meanings[0].slot.name for piece in self.pieces if piece.meanings}
        return len(named | self.values.keys())


def hear(text: str, tool: Tool, form: Form, lexicon: Lexicon[Meaning], task: Task, asked: str = "") -> Heard:
    """`asked` is the slot that the message may be an answer for."""
    slot = form.slot(asked)
    if slot and slot.kind == "flag" and plain_answer(text) in ("yes", "no"):
        return Heard({asked: plain_answer(text) == "yes"})
    earlier = {name: value for name, value in task.details.values.items() if not isinstance(value, list)}
    message = Unread(text, form, tool.write, _own_stems(tool, form), slot, earlier)
    values.take_prose(message)
    if len(message.rest.strip()) > LONGEST_REQUEST:
        return Heard(message.values)
    values.take_formatted(message, "email")
    take_times(message)
    values.take_formatted(message, "phone")
    values.take_ids(message, lexicon)
    numbers.take_company(message)

    pieces = pieces_of(lexicon.link(message.rest), form, asked, has_lines=bool(task.lines))
    if tool.write and form.quantity:
        pieces = put_plainly(pieces, message.rest, form, task, can_be_had=lambda *_: True)  # its stock is not known
        pieces = [] if is_only_a_story(pieces, task) else pieces
    message.linked = [replace(each, role="filler") if _says_nothing(each, text, message) else each for each in pieces]
    if not tool.write and pieces and pieces[0].word in AUXILIARIES:
        # "Is the jacket waterproof?" asks about the jacket, and a filter would hide the answer.
        message.linked = [each for each in message.linked if each.role != "value" or each.meanings[0].slot.required]
    values.take_name(message)
    values.take_answer(message)
    numbers.take_price_bounds(message)
    numbers.take_counts(message)
    numbers.take_lone_id(message)
    values.take_own_words(message)
    values.take_search(message)
    heard = Heard(message.values, tuple(message.pieces), values.subject_of(message))
    return heard if heard.slots_filled else replace(heard, doubted=_doubted(message, heard.mood))


def _doubted(message: Unread, mood: str) -> Slot | None:
    """The slot of "can I change the time?" or "the name is wrong"."""
    if mood != "change" and not says("wrong", message.rest):
        return None
    filled = [slot for slot in message.form.slots if slot.name in message.earlier]
    return next((slot for slot in filled if keywords(message.rest) & (slot.cues | keywords(slot.kind))), None)


def _own_stems(tool: Tool, form: Form) -> frozenset[str]:
    own = keywords(tool.title, spelt_out(tool.name), spelt_out(tool.operation.path if tool.operation else ""))
    return own.union(*(slot.cues for slot in form.slots if slot.kind != "flag"))


def _says_nothing(piece: Piece, text: str, message: Unread) -> bool:
    """A word that only names the form, or the verb of a statement, as in "there will be two" and "Friday is fine"."""
    if piece.role == "ask" and piece.word in AUXILIARIES:
        return not re.search(rf"(?:^|[^\w\s]|{pattern_of('question')})\s*$", text[: piece.start])
    return piece.role == "unknown" and keywords(piece.text) <= message.known
