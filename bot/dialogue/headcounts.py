"""An order for each of several: "two teas each for me and my sister" is for four."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.dialogue.form import Form
from bot.dialogue.phrase import ORDERING, USUAL_COUNTS, Piece, mood_of, roles_of
from bot.dialogue.servings import units_of
from bot.language.figures import numbers_in
from bot.language.tokens import tokens_of
from bot.language.words import ENGLISH, phrases, words

EACH, PAIRS, ONLY_ONE = (phrases(ENGLISH["headcounts"][name]) for name in ("each", "pairs", "only_one"))
FOR_WHOM = re.compile(r"\b(?:(?:each|apiece) for|for each of) (?!them\b|us\b)(?P<whom>[^.,!?\n]+)", re.IGNORECASE)
BEFORE_GOODS = ("value", "noun", "portion", "all", "filler")


def multiplied(pieces: Sequence[Piece], text: str, form: Form) -> list[Piece]:
    """Only where one thing is named, and it is plain how many it is for."""
    said = [piece.word for piece in pieces]
    if set(EACH).isdisjoint(said) or roles_of(pieces).count("thing") != 1 or mood_of(pieces) not in ("", *ORDERING):
        return list(pieces)
    whom = FOR_WHOM.search(text)
    counts = [] if whom else [each for at, each in enumerate(pieces) if _counts_heads(pieces[at:])]
    heads = _heads_in(whom["whom"]) if whom else int(sum(each.number for each in counts))
    rest = [each for each in pieces if each not in counts and not (whom and whom.start() <= each.start < whom.end())]
    amounts = [piece for piece in rest if piece.role == "count"]
    if heads < 2 or heads not in USUAL_COUNTS or len(amounts) > 1 or any(piece.refused for piece in rest):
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
        if numbers := list(numbers_in(tokens_of(group))):
            heads += int(numbers[0].value)
        elif any(word in PAIRS for word in said):
            heads += 2
        elif any(word.endswith("s") for word in said):
            return 0
        else:
            heads += 1
    return heads
