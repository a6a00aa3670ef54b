"""What a thing is wanted for. In "a lid for my teapot", only the lid is wanted."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from bot.dialogue.phrase import CHANGING, JOINING, NAMING, Piece, mood_of, roles_of
from bot.dialogue.rewording.remarks import POINTERS, WORDS

LONGEST_OPENING = 5  # pieces, as in "to keep next to my"


def without_purposes(pieces: Sequence[Piece], new: Sequence[Piece], has_a_focus: bool) -> list[Piece]:
    """`new` are the things that have not been ordered. One that has may be what an extra is for."""
    kept, at = _with_subjects_and_verbs_as_words(pieces, new), 0
    while (at := at + 1) < len(kept):
        purpose = _purpose_at(kept[at:])
        things = [each for each in purpose if each.role == "thing"]
        if things and all(each in new for each in things) and mood_of(kept[:at]) not in CHANGING:
            kept = _read_as_a_purpose(kept[:at], purpose, kept[at + len(purpose) :], has_a_focus)
    return kept


def _read_as_a_purpose(lead: list[Piece], purpose: list[Piece], rest: list[Piece], has_a_focus: bool) -> list[Piece]:
    """It narrows what is wanted, stays as words for a search, or goes. If nothing else is wanted, it may be that."""
    thing = [each for each in purpose if each.role == "thing"][-1]
    nearby = list(takewhile(lambda each: each.role not in JOINING, reversed(lead)))
    wanted = next((each for each in nearby if each.role == "thing"), None)
    if wanted and (fitting := tuple(each for each in wanted.meanings if each in thing.meanings)):
        narrowed = replace(wanted, text=f"{thing.text} {wanted.text}", meanings=fitting)  # "food for my puppy"
        return [*(narrowed if each is wanted else each for each in lead), *rest]
    is_vague = wanted.is_one_word_of_a_name if wanted else "category" in roles_of(nearby)
    if is_vague and thing.is_one_word_of_a_name:
        return [*lead, *map(_as_a_word, purpose), *rest]
    others = [each for piece in (*lead, *rest) if piece.role == "thing" for each in piece.meanings]
    points = (has_a_focus or "thing" in roles_of(lead)) and not {"count", *POINTERS}.isdisjoint(roles_of(nearby))
    is_beside_the_point = not thing.whole and others and not any(each in others for each in thing.meanings)
    return [*lead, *rest] if wanted or points or is_beside_the_point else [*lead, *purpose, *rest]


def _with_subjects_and_verbs_as_words(pieces: Sequence[Piece], new: Sequence[Piece]) -> list[Piece]:
    """In "my cat needs a bed", the cat is not the Cat Biscuits. Nor does "I sleep badly" name Sleep Mist."""
    marked = list(pieces)
    for at, (before, piece, after) in enumerate(zip(pieces, pieces[1:], pieces[2:], strict=False), 1):
        acts = after.role in ("want", "need") or after.word in WORDS["weak_verbs"]
        acts |= before.word in WORDS["owners"] and roles_of(pieces[at - 2 : at - 1]) in ([], ["stop"], ["comma"])
        following = takewhile(lambda each: each.role not in JOINING, pieces[at + 1 :])
        is_a_subject = before.role == "the" and acts and "thing" in roles_of(list(following))
        if piece in new and not piece.whole and (is_a_subject or before.word in WORDS["before_a_verb"]):
            marked[at] = _as_a_word(piece)
    return marked


def _purpose_at(pieces: Sequence[Piece]) -> list[Piece]:
    """Its opening and its name, if these pieces begin with one."""
    if pieces[0].word.partition(" ")[0] not in WORDS["purposes"]:
        return []
    opening = _opening(pieces)
    name = list(takewhile(lambda each: each.role in NAMING or each.word in WORDS["ages"], pieces[len(opening) :]))
    while name and name[-1].role == "value":
        name.pop()
    following = pieces[len(opening) + len(name) :][:1]
    begins_another = any(each.word.startswith("for") for each in following)  # "tea for the kid coffee for me"
    return [*opening, *name] if opening and not begins_another else []


def _opening(pieces: Sequence[Piece]) -> list[Piece]:
    """As "for", "for a", "on my" and "to go with the" are. "On the" and "in a" say how a thing is wanted."""
    if pieces[0].word == "for" and roles_of(pieces[1:2]) == ["thing"]:
        return [pieces[0]]
    leading = list(takewhile(lambda each: each.role not in ("thing", "value", *JOINING), pieces[:LONGEST_OPENING]))
    for length, last in enumerate(leading[1:], 2):
        has_a_verb = length > 2 and pieces[0].word not in ("on", "in", "for")
        word = last.word.rpartition(" ")[2]
        if word in WORDS["owners"] or word in WORDS["articles"]:
            is_short = length == 2 and (word in WORDS["owners"] or pieces[0].word == "for")
            return leading[:length] if is_short or has_a_verb else []
    return []


def _as_a_word(piece: Piece) -> Piece:
    """It still helps a search to choose."""
    if piece.role in NAMING:
        return replace(piece, role="unknown", meanings=())
    return piece if piece.role in ("to", "the", "article") else replace(piece, role="filler")
