"""Numbers that count no goods: "under $20", "two of us", "one more person", "6, not 4"."""

import re
from datetime import time
from itertools import pairwise

from bot.dialogue.form import Slot, words_for
from bot.dialogue.linking import NONE
from bot.dialogue.operations.times import earlier_time, written
from bot.dialogue.operations.unread import Unread, pattern_of, sign_of
from bot.dialogue.phrase import Piece
from bot.language.figures import numbers_in
from bot.language.tokens import tokens_of
from bot.language.words import keywords, words

COUNTED = ("number", "rating", "quantity")  # kinds of slot
ANOTHER = re.compile(r"\b(?:my|our|a) \w+(?<!s)\b", re.IGNORECASE)  # one person, where a verb says so
WITH_ANOTHER = re.compile(rf"\b(?:me|myself) and {ANOTHER.pattern}|{ANOTHER.pattern} and (?:i|me)\b", re.IGNORECASE)
HOURS_ARE_RARER = 4  # a bare number must be this many times nearer to the hour than to the count
PEOPLE, CHILDREN = words_for("people"), words_for("children")


def take_price_bounds(message: Unread) -> None:
    side = "max"
    for piece in message.pieces:
        if piece.role in ("under", "over", "between"):
            side = "max" if piece.role == "under" else "min"
        elif piece.role == "money" and piece.number:
            prices = [slot for slot in message.empty("number") if slot.cues & keywords("price cost")]
            if slot := next((slot for slot in prices if side in slot.noun), None):
                message.fill(slot, piece.number, piece.start, piece.end)
            side = "max"  # for the second price of "between $5 and $10"


def take_counts(message: Unread) -> None:
    """In a form that counts no goods. A total wins over a change: "one dropped out, so three"."""
    if message.form.quantity:
        return
    totals: dict[Slot, float] = {}
    changed: dict[Slot, float] = {}
    children: dict[Slot, float] = {}
    for piece, following in pairwise([*message.pieces, Piece("stop")]):
        if not (_is_a_number(piece, following) and (slot := _slot_of(message, piece, following))):
            continue
        number = _value_of(piece)
        is_wanted = not (piece.refused or message.follows("replaced", piece.start))
        if is_wanted and slot.name in message.earlier and (sign := _sign(message, piece)):
            changed[slot] = message.earlier[slot.name] + sign * number
        elif is_wanted and piece.role != "another" and not _take_as_an_hour(message, piece, slot):
            if keywords(following.text) & CHILDREN:
                children[slot] = number
            else:
                totals[slot] = number
        message.use(piece.start, piece.end)
    for slot, number in children.items():  # "two adults and one child" are three
        totals[slot] = totals.get(slot, 0) + number
    for slot, number in (changed | totals).items():
        message.fill(slot, number)


def _value_of(number: Piece) -> float:
    if number.role == "another":
        return 1
    return 0 if number.number == NONE else number.number


def _is_a_number(piece: Piece, following: Piece) -> bool:
    if piece.role == "position":  # "a third guest"
        return piece.number > 0 and bool(keywords(following.text) & PEOPLE)
    if piece.role == "another":
        return following.role != "count"
    return piece.role == "count" or (piece.role == "value" and piece.meanings[0].slot.kind in COUNTED)


def take_company(message: Unread) -> None:
    """People who are named and not counted: "just me", "my wife and I", "my sister is coming too"."""
    slot = next((slot for slot in message.empty("number") if slot.cues & PEOPLE), None)
    if not slot or any(numbers_in(tokens_of(message.rest))):
        return
    if match := re.search(pattern_of("alone"), message.rest):
        message.fill(slot, 1, *match.span())
    elif match := WITH_ANOTHER.search(message.rest):
        message.fill(slot, 2, *match.span())
    elif (match := ANOTHER.search(message.rest)) and slot.name in message.earlier:
        clause = message.after(match.end())
        if sign := sign_of(clause):
            message.fill(slot, message.earlier[slot.name] + sign, match.start(), match.end() + len(clause))


def take_lone_id(message: Unread) -> None:
    """The only number is the only id, unless it stands beside a strange word, as in "Catch 22" or "2 kites"."""
    slots, pieces = [slot for slot in message.empty("id") if slot.required], message.pieces
    counts = [at for at, piece in enumerate(pieces) if piece.role == "count"]
    if message.form.quantity or len(slots) != 1 or len(counts) != 1 or any(each.role == "thing" for each in pieces):
        return
    count, beside = pieces[counts[0]], pieces[max(0, counts[0] - 1) : counts[0] + 2]
    if count.text.isdecimal() and not any(piece.role == "unknown" for piece in beside):
        message.fill(slots[0], int(count.text) if slots[0].numeric else count.text, count.start, count.end)


def _slot_of(message: Unread, number: Piece, following: Piece) -> Slot | None:
    """The one that is named beside it. Otherwise, the only one that needs a number, or that which counts people."""
    slots = [slot for slot in message.empty(*COUNTED) if not slot.of_a_line]
    if number.role == "value":
        return number.meanings[0].slot if number.meanings[0].slot in slots else None
    noun = keywords(*words(message.after(number.end))[:2])
    named = [slot for slot in slots if slot.cues & noun]
    if not named and following.role == "noun":  # "two rooms"
        return None
    likely = named or [slot for slot in slots if slot.required]
    if len(likely) == 1:
        return likely[0]
    return next((slot for slot in slots if slot.cues & PEOPLE), None)


def _sign(message: Unread, number: Piece) -> int:
    if number.role == "another" or message.rest.endswith("+", 0, number.start):
        return 1
    if number.role == "position":
        return 0
    return sign_of(message.word_before(number.start)) or sign_of(message.after(number.end))


def _take_as_an_hour(message: Unread, number: Piece, slot: Slot) -> bool:
    """Corrections are small: for two people at 9 pm, "make it 8" moves the time, and "make it 3" does not."""
    if not (time_slot := message.first_empty("time")):
        return False
    said = set(words(message.rest))
    old_time, old_count = earlier_time(message, time_slot), message.earlier.get(slot.name)
    is_of_people = message.asked == slot or keywords(message.rest) & slot.cues or said & {"us", "we", "were"}
    if not (old_time and old_count) or is_of_people:
        return False
    hours_moved = int(number.number) - old_time.hour % 12
    is_nearer_the_hour = 0 < HOURS_ARE_RARER * abs(hours_moved) < abs(number.number - old_count)
    is_an_hour = is_nearer_the_hour or said & {"time", "earlier", "later"}
    new_hour = old_time.hour + hours_moved
    if not (is_an_hour and 0 <= new_hour < 24):
        return False
    message.fill(time_slot, written(time_slot, None, time(new_hour)))
    return True
