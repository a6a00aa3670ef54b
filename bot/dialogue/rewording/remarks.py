"""A message as remarks, each of which asks for something or only tells.

A story may have any word in it, so it is known by its stray words: those that mean nothing to the shop.
"""

import re
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import dropwhile, pairwise, takewhile

from bot.dialogue.phrase import CHANGING, JOINING, NAMING, ORDERING, Piece, roles_of
from bot.dialogue.wishes import Wish
from bot.language.words import ENGLISH, fold, phrases

WORDS = {name: frozenset(phrases(text)) for name, text in ENGLISH["remarks"].items()}
REQUESTING = (*ORDERING, "need", "seek", "have")
POINTERS = ("it", "of_them", "one", "same", "another", "more")
OBJECTS = ("thing", "value", "count", "position", "all", "some", "category", "something", *POINTERS)
FOR_THE_SHOP = ("allergic", "free", "cart", "coupon", "check_out", "price", "everything")
PERSON_AND_VERB = 2  # stray words


class Remark(Wish):
    @cached_property
    def only_tells(self) -> bool:
        """As "my kite broke" and "we had the ham last time" do."""
        if self.matters or self.asks:
            return False
        if self.tells_of_having or (self.has("thing") and (self._says("opinions") or self._is_of_someones_own)):
            return True
        is_a_sentence = self.has_a_subject or self.has("ask", "grievance", *ORDERING)
        if any(_opens_with_counted_goods(self.pieces[at:]) for at in range(len(self.pieces))):
            return is_a_sentence and self.stray_words > 1
        is_only_a_word = self.has("thing") and all(each.is_one_word_of_a_name for each in self.of("thing"))
        return self.stray_words > (0 if is_a_sentence or is_only_a_word else 1)

    @property
    def tells_of_having(self) -> bool:
        return self._says("having", "not_for_now")

    @property
    def is_not_for_now(self) -> bool:
        return self._says("not_for_now")

    @property
    def may_order(self) -> bool:
        """By a verb that is not known, as in "Ann craves the ham", or by a liking."""
        leading = list(takewhile(lambda piece: piece.role != "thing", self.pieces))
        said = [role for role in roles_of(leading) if role not in ("the", "article", "count", "value", "noun")]
        is_plain = self.stray_words <= PERSON_AND_VERB and not (self.tells_of_having or self.has("ask"))
        is_someones = any(piece.word in WORDS["owners"] for piece in leading[1:] if not self.opens_with_and)
        return is_plain and not is_someones and said[-1:] in (["unknown"], ["want"])

    @cached_property
    def asks(self) -> bool:
        if self._says("please") and self.has(*OBJECTS):
            return True
        if self.is_not_for_now:
            return False
        changes = self.has(*CHANGING) and _strays(self.pieces) <= 1
        has_a_verb = any(_is_a_verb(self.pieces[:at], self.pieces[at:]) for at in range(len(self.pieces)))
        return changes or has_a_verb or self.opens_with_goods

    @cached_property
    def is_a_request(self) -> bool:
        is_bare = self.has("thing") or (self.has("count", "value", "same", "another") and not self.stray_words)
        return (is_bare or (self.asks and self.has(*OBJECTS))) and not self.only_tells

    @property
    def matters(self) -> bool:
        """Whatever else it says, the shop must hear it."""
        is_refused = any(piece.refused and piece.role != "unknown" for piece in self.pieces)
        return self.has(*FOR_THE_SHOP) or is_refused or self.pieces[-1].word == "?"

    @property
    def opens_with_and(self) -> bool:
        return self.pieces[0].role == "and"

    @property
    def opens_with_goods(self) -> bool:
        return _opens_with_counted_goods(self.pieces)

    @property
    def has_a_subject(self) -> bool:
        own = _less_whom_it_is_for(self.pieces)
        is_opened_by_it = next((piece.role for piece in own if piece.role not in JOINING), "") == "it"
        return is_opened_by_it or any(_opens_with_a_subject(own[at:]) for at in range(len(own)))

    @cached_property
    def stray_words(self) -> int:
        return _strays(_less_whom_it_is_for(self.pieces))

    @property
    def _is_of_someones_own(self) -> bool:
        """As "it is going in her kennel" is. "Her tea with milk" has no other subject, and may be an order."""
        *leading, owner = (Piece("edge"), *takewhile(lambda piece: piece.role != "thing", self.pieces))
        return owner.word in WORDS["owners"] and Remark(tuple(leading[1:])).has_a_subject

    def _says(self, *lists: str) -> bool:
        return any(_any_phrase_of(name).search(self._words) for name in lists)

    @cached_property
    def _words(self) -> str:
        return " ".join(fold(piece.word) for piece in self.pieces)


def remarks_in(pieces: Sequence[Piece]) -> list[Remark]:
    remarks: list[list[Piece]] = [[]]
    for at, (before, piece) in enumerate(pairwise((Piece("edge"), *pieces))):
        if before.role in ("stop", "comma") or fold(piece.word) in WORDS["links"]:
            remarks.append([])
        elif _begins_anew(remarks[-1], list(takewhile(lambda each: each.role not in ("stop", "comma"), pieces[at:]))):
            remarks.append([remarks[-1].pop()] if before.role == "and" else [])
        remarks[-1].append(piece)
    return [Remark(tuple(remark)) for remark in remarks if remark]


@cache
def _any_phrase_of(name: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(WORDS[name])})\b")


def _begins_anew(so_far: Sequence[Piece], rest: Sequence[Piece]) -> bool:
    """People leave out full stops, so a new subject or a verb may begin a remark too."""
    if not (so_far and rest):
        return False
    follows_and = so_far[-1].role == "and"
    if "thing" not in roles_of(so_far):
        return follows_and and bool(_strays(so_far)) and _opens_with_counted_goods(rest)
    has_a_subject = _opens_with_a_subject(rest) or (follows_and and rest[0].role == "unknown")
    is_of_another_thing = (
        has_a_subject and so_far[-1].role in (*NAMING, *JOINING, "filler") and "thing" in roles_of(rest)
    )
    return is_of_another_thing or (rest[0].role in REQUESTING and _is_a_verb(so_far, rest))


def _is_a_verb(lead: Sequence[Piece], rest: Sequence[Piece]) -> bool:
    """Whether `rest` opens with one that asks for goods, unlike those of "tea will bring me luck"."""
    word, following = fold(rest[0].word), _less_whom_it_is_for(rest[1:])
    if word in WORDS["opinions"] or word in WORDS["having"]:
        return False
    before_goods = list(takewhile(lambda piece: piece.role not in OBJECTS, following))
    has_goods = len(before_goods) < len(following)
    if word in WORDS["weak_verbs"]:
        return has_goods and not _strays(list(takewhile(lambda piece: piece.role != "and", following)))
    if rest[0].role not in REQUESTING:
        return False
    is_the_customers = not _strays(lead[-1:]) or rest[0].role in ("want", "need")
    leads_to_goods = has_goods and (_strays(before_goods) <= 1 or following[0].role == "article")
    return not _strays(following) or (leads_to_goods and is_the_customers)


def _opens_with_counted_goods(pieces: Sequence[Piece]) -> bool:
    """As "and two large teas" does."""
    said = dropwhile(lambda piece: piece.role in JOINING, pieces)
    roles = [piece.role for piece in said if piece.role not in ("value", "noun", "portion") and piece.word != "of"]
    return roles[:2] in (["count", "thing"], ["article", "thing"])


def _opens_with_a_subject(pieces: Sequence[Piece]) -> bool:
    is_someone = pieces[0].word == "the" and roles_of(pieces[1:2]) == ["unknown"]
    return is_someone or fold(pieces[0].word).partition(" ")[0] in WORDS["subjects"]


def _less_whom_it_is_for(pieces: Sequence[Piece]) -> list[Piece]:
    """And less what a thing comes with. Any word may stand in either."""
    leading = list(takewhile(lambda piece: piece.role != "thing", pieces))
    return [*leading, *takewhile(lambda piece: piece.word not in ("for", "with"), pieces[len(leading) :])]


def _strays(pieces: Sequence[Piece]) -> int:
    return sum(piece.role in ("unknown", "grievance") for piece in pieces)
