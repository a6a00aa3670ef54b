"""The numbers of a form that counts no goods, such as a booking: "two of us", "one more person", "6, not 4"."""

import re
from collections.abc import Sequence
from itertools import pairwise

from bot.dialogue.form import Slot, words_for
from bot.dialogue.operations.times import time_had
from bot.dialogue.operations.unread import Unread, pattern_of, sign_of
from bot.dialogue.phrase import NONE, Piece
from bot.domain.state import THING
from bot.language.figures import numbers_in
from bot.language.tokens import tokens_of
from bot.language.words import keywords, words

COUNTED = ("number", "rating", "quantity")  # kinds of slot
ANOTHER = re.compile(r"\b(?:my|our|a) \w+(?<!s)\b", re.IGNORECASE)  # one person, where a verb says so
WITH_ANOTHER = re.compile(rf"\b(?:me|myself) and {ANOTHER.pattern}|{ANOTHER.pattern} and (?:i|me)\b", re.IGNORECASE)
PEOPLE, CHILDREN = words_for("people"), words_for("children")


def take_numbers(message: Unread, pieces: Sequence[Piece]) -> None:
    if message.form.quantity and message.form.slot(THING):
        return
    changes: dict[Slot, float] = {}
    stated: dict[Slot, float] = {}
    for piece, following in pairwise([*pieces, Piece("stop")]):
        is_another = piece.role == "another" and following.role != "count"
        if not (is_another or _is_a_number(piece, following)) or not (slot := _slot_of(message, piece, following)):
            continue
        number = 1 if is_another else 0 if piece.number == NONE else piece.number
        if piece.refused or message.follows("replaced", piece.start):
            pass
        elif slot.name in message.earlier and (sign := 1 if is_another else _sign(message, piece)):
            changes[slot] = message.earlier[slot.name] + sign * number
        elif keywords(following.text) & CHILDREN:
            stated[slot] = stated.get(slot, 0) + number
        elif not (is_another or _take_as_an_hour(message, piece, following, slot)):
            stated[slot] = number
        message.use(piece.start, piece.end)
    for slot, number in (changes | stated).items():  # "one dropped out, so three"
        message.fill(slot, number)


def _is_a_number(piece: Piece, following: Piece) -> bool:
    if piece.role == "position":  # "a third guest"
        return piece.number > 0 and bool(keywords(following.text) & PEOPLE)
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


def take_lone_id(message: Unread, pieces: Sequence[Piece]) -> None:
    """A number that stands beside no strange word, as those of "Catch 22" and "2 kites" do."""
    slots = [slot for slot in message.empty("id") if slot.required]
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
    likely = likely if len(likely) == 1 else [slot for slot in slots if slot.cues & PEOPLE]
    return likely[0] if likely else None


def _sign(message: Unread, number: Piece) -> int:
    if number.role == "position":
        return 0
    verb = " ".join(words(message.before(number.start))[-1:])
    return message.rest.endswith("+", 0, number.start) or sign_of(verb) or sign_of(message.after(number.end))


def _take_as_an_hour(message: Unread, number: Piece, following: Piece, slot: Slot) -> bool:
    """Corrections are small: for two people at 9 pm, "make it 8" moves the time, and "make it 3" does not."""
    timed = next(iter(message.empty("time")), None)
    had, count = timed and time_had(message, timed), message.earlier.get(slot.name)
    if not (timed and had and count) or number.role != "count" or keywords(following.text) & slot.cues:
        return False
    hours = int(number.number) - had.hour % 12
    is_named = "time" in words(message.rest)
    is_nearer = 0 < 4 * abs(hours) < abs(number.number - count) and not re.search(r"(?i)\b(?:us|we)\b", message.rest)
    if not (is_named or is_nearer) or not 0 <= had.hour + hours < 24:
        return False
    message.fill(timed, f"{had.hour + hours:02}:00{message.earlier[timed.name][5:]}")
    return True
