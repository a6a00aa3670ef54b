"""An order that says "each": for each of several people, things, or ways in which a thing comes."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from bot.dialogue.form import Form
from bot.dialogue.phrase import JOINING, ORDERING, USUAL_COUNTS, Piece, mood_of, roles_of
from bot.dialogue.servings import units_of
from bot.dialogue.wishes import slots_in
from bot.language.figures import numbers_in
from bot.language.tokens import tokens_of
from bot.language.words import ENGLISH, phrases, words

HEADCOUNTS = ENGLISH["headcounts"]
EACH, PAIRS, PLURALS, ONLY_ONE = (phrases(HEADCOUNTS[name]) for name in ("each", "pairs", "plurals", "only_one"))
FOR_WHOM = re.compile(r"\b(?:(?:each|apiece) for|for each of) (?!them\b|us\b)(?P<whom>[^.,!?\n]+)", re.IGNORECASE)
OF_EACH = frozenset(phrases(ENGLISH["of_each"]))
OF_A_PLAIN_ORDER = {"thing", "value", "count", "noun", "all", "the", "article", "in", "to", "with", "filler", *JOINING}
OF_ONE_THING = ("value", "noun", "the", "article", "count", "of_them", "filler")  # what may stand before it
BEFORE_GOODS = ("value", "noun", "portion", "all", "filler")


def with_each_spelt_out(pieces: Sequence[Piece], text: str, form: Form) -> list[Piece]:
    if mood_of(pieces) not in ("", *ORDERING) or any(piece.refused for piece in pieces):
        return list(pieces)
    if roles_of(pieces).count("thing") > 1:
        return _for_each_thing(list(pieces))
    return _in_each_way_named(pieces) or _for_each_person(pieces, text, form)


def in_each_way(pieces: Sequence[Piece], ways: Sequence[Piece]) -> list[Piece]:
    """The message's order, once for each of these values."""
    count = next((piece for piece in pieces if piece.role == "count"), Piece("count", number=1))
    goods = [piece for piece in pieces if piece.role in ("thing", "value") and piece not in ways]
    listed = [piece for way in ways for piece in (Piece("and"), count, way, *goods)]
    return [*(piece for piece in pieces if piece.role in ORDERING), *listed[1:]]


def _in_each_way_named(pieces: Sequence[Piece]) -> list[Piece]:
    """For "the red and the blue mug", and for "red and blue, one of each". Empty if it is like neither."""
    roles = roles_of(pieces)
    is_of_each = any(piece.word in OF_EACH for piece in pieces) or "value and the value" in " ".join(roles)
    if not is_of_each or not set(roles) <= {*ORDERING, *OF_A_PLAIN_ORDER} or roles.count("count") > 1:
        return []
    values = [piece for piece in pieces if piece.role == "value"]
    times_said = Counter(slot for piece in values for slot in slots_in([piece], single=True))
    varied = {slot for slot, times in times_said.items() if times > 1}
    ways = [piece for piece in values if slots_in([piece]) & varied]
    return in_each_way(pieces, ways) if len({frozenset(slots_in([each])) for each in ways}) == 1 else []


def _for_each_thing(pieces: list[Piece]) -> list[Piece]:
    """Read "a tea and a coffee, two of each" and "two each of the tea and the coffee" as "two tea and two coffee"."""
    roles = roles_of(pieces)
    first, after_last = roles.index("thing"), len(roles) - roles[::-1].index("thing")
    end = roles.index("comma", after_last) if "comma" in roles[after_last:] else len(roles)
    start = roles.index("all") + 1 if "all" in roles[:first] else 0
    of_each = [piece for piece in pieces[:start] + pieces[end:] if piece.role not in ORDERING]
    is_counted = any(piece.role == "count" and piece.number != 1 for piece in pieces[start:end])
    counts = [piece for piece in of_each if piece.role == "count"][:1]
    values = [piece for piece in of_each if piece.role == "value"]
    is_plain = "all" in roles_of(of_each) and set(roles_of(of_each)) <= OF_A_PLAIN_ORDER
    if not is_plain or (counts and is_counted) or not (counts or values):
        return pieces
    written = [piece for piece in pieces[:start] if piece.role in ORDERING]
    for piece in pieces[start:end]:
        if piece.role == "thing":
            own = list(takewhile(lambda each: each.role in OF_ONE_THING, reversed(written)))[::-1]
            kept = [each for each in own if each.role == "value" or not counts]
            written[len(written) - len(own) :] = [*counts, *kept]
        written += [piece, *values] if piece.role == "thing" else [piece]
    return written


def _for_each_person(pieces: Sequence[Piece], text: str, form: Form) -> list[Piece]:
    """Read "two teas each for me and my sister" as "four teas", if it is plain how many people there are."""
    if (
        "thing" not in roles_of(pieces)
        or "money" in roles_of(pieces)
        or not any(piece.word in EACH for piece in pieces)
    ):
        return list(pieces)
    whom = FOR_WHOM.search(text)
    leading = pieces[: roles_of(pieces).index("thing")]  # a later number may be anything: "in 3 boxes"
    counts = [] if whom else [each for at, each in enumerate(leading) if _counts_heads(leading[at:])]
    heads = _heads_in(whom["whom"]) if whom else int(sum(each.number for each in counts))
    rest = [each for each in pieces if each not in counts and not (whom and whom.start() <= each.start < whom.end())]
    amounts = [piece for piece in rest if piece.role == "count"]
    if heads < 2 or heads not in USUAL_COUNTS or len(amounts) > 1:
        return list(pieces)
    amount = amounts[0] if amounts else Piece("count", number=1)
    verbs = [piece for piece in rest if piece.role in (*ORDERING, "check_out")]
    goods = [piece for piece in rest if piece.role in ("noun", "thing", "value")]
    if units_of(form):  # each has a serving of their own
        return [*verbs, amount, *goods, *[Piece("and"), amount, *goods] * (heads - 1)]
    return [*verbs, replace(amount, number=amount.number * heads), *goods]


def _counts_heads(pieces: Sequence[Piece]) -> bool:
    """Whether they open as "three kids" or "four of us" does."""
    following = [piece for piece in pieces[1:4] if piece.role not in BEFORE_GOODS or piece.word == "us"]
    is_of_others = any(piece.role == "unknown" or piece.word == "us" for piece in following[:1])
    return pieces[0].role == "count" and is_of_others


def _heads_in(whom: str) -> int:
    """Of "me and my two sisters". It is 0 if some are not counted, as in "me and my sisters"."""
    heads = 0
    for group in re.split(r" and | & ", whom):
        said = [word for word in words(group) if word not in ONLY_ONE]
        numbers = list(numbers_in(tokens_of(group)))
        are_several = any(word.endswith("s") or word in PLURALS for word in said)
        if numbers and are_several:
            heads += int(numbers[0].value)
        elif any(word in PAIRS for word in said):
            heads += 2
        elif are_several:
            return 0
        else:
            heads += 1
    return heads
