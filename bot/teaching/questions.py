"""The questions that the bot got wrong, in groups that one lesson may settle."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from sqlalchemy import Connection, select

from bot.language.answers import plain_answer
from bot.language.embed import Embedder
from bot.language.words import FILLER, WORD, Floats, fold, keywords, words
from bot.shop.catalogue import PERSONAL
from bot.storage.marks import Mark, set_handled
from bot.storage.rows import INCOMING
from bot.storage.tables import marks, turns
from bot.teaching.checks import PHRASE_CHARACTERS

MARKS = (Mark.UNANSWERED, Mark.DISLIKED, Mark.MISSED)
WINDOW = 500  # the latest turns with each of those marks
ALIKE_IN_MEANING, ALIKE_IN_WORDING = 0.55, 0.55  # the mean cosine with a group's wordings


@dataclass(frozen=True)
class Asked:
    turn: int
    text: str
    marks: dict[Mark, str]  # each with its detail

    @property
    def example(self) -> str:
        """As it is offered for teaching: without any word that could be an email address or a number."""
        return " ".join(PERSONAL.sub("", self.text).split())


@dataclass(frozen=True)
class Group:
    asked: tuple[Asked, ...]  # newest first

    @property
    def turns(self) -> list[int]:
        return [each.turn for each in self.asked]

    @property
    def marks(self) -> list[Mark]:
        return [mark for mark in MARKS if any(mark in each.marks for each in self.asked)]

    @cached_property
    def wordings(self) -> list[Asked]:
        """The latest message for each wording, the commonest wording first."""
        return [same[0] for same in _by_wording(self.asked)]

    @property
    def subject(self) -> str:
        """A first guess at what its customers call the thing: what was searched for, or the commonest wording."""
        asked = self.wordings[0]
        # A search has lost the @ of an address, so only those of its words that the example kept are safe.
        searched = words(asked.marks.get(Mark.MISSED, ""))
        said = [word for word in WORD.findall(asked.example) if not searched or fold(word) in searched]
        meaningful = [at for at, word in enumerate(said) if fold(word) not in FILLER]
        return " ".join(said[meaningful[0] : meaningful[-1] + 1]) if meaningful else ""


def open_questions(connection: Connection) -> list[Asked]:
    """Newest first. Handled turns count towards the window, so that older ones do not bring a settled group back."""
    marked: dict[int, dict[Mark, str]] = defaultdict(dict)
    for mark in MARKS:
        latest = select(marks).filter_by(kind=mark.value).order_by(marks.c.turn.desc()).limit(WINDOW)
        # The index keeps the open and the handled apart.
        rows = [row for handled in (False, True) for row in connection.execute(latest.filter_by(handled=handled))]
        for row in sorted(rows, key=lambda row: -row.turn)[:WINDOW]:
            if not row.handled:
                marked[row.turn][mark] = row.detail
    messages = select(turns.c.id, turns.c.incoming).where(turns.c.id.in_(marked)).order_by(turns.c.id.desc())
    asked = [
        Asked(row.id, INCOMING.validate_json(row.incoming).text[:PHRASE_CHARACTERS], marked[row.id])
        for row in connection.execute(messages)
    ]
    return [each for each in asked if words(each.example) and not plain_answer(each.text)]


def close_questions(connection: Connection, turn_ids: Sequence[int]) -> None:
    for mark in MARKS:
        set_handled(connection, mark, turn_ids)


def grouped(asked: Sequence[Asked], embedder: Embedder) -> list[Group]:
    """The most asked first. Each wording, from the commonest down, joins the group that it is most like."""
    wordings = _by_wording(asked)
    if not wordings:
        return []
    likeness = _likeness([same[0].example for same in wordings], embedder)
    group_of: list[int] = []
    members: dict[int, list[Asked]] = defaultdict(list)
    for row, same in enumerate(wordings):
        means = np.bincount(group_of, likeness[row, :row]) / np.bincount(group_of) if row else np.zeros(1)
        group_of.append(int(means.argmax()) if means.max() >= 1 else len(members))
        members[group_of[row]] += same
    groups = [Group(tuple(sorted(each, key=lambda one: -one.turn))) for each in members.values()]
    return sorted(groups, key=lambda group: (-len(group.asked), -group.asked[0].turn))


def _by_wording(asked: Iterable[Asked]) -> list[list[Asked]]:
    same: dict[tuple[str, ...], list[Asked]] = defaultdict(list)
    for each in asked:
        same[tuple(words(each.example))].append(each)
    return sorted(same.values(), key=len, reverse=True)


def _likeness(texts: list[str], embedder: Embedder) -> Floats:
    """How alike each pair of texts is, scaled so that 1 is alike enough."""
    if embedder.identity:
        vectors = np.array([_vector(text, embedder) for text in texts])
        return np.asarray(vectors @ vectors.T / ALIKE_IN_MEANING, np.float32)
    terms = [keywords(text) for text in texts]
    shared = [term for term, times in Counter(term for each in terms for term in each).items() if times > 1]
    holds = np.array([[term in each for term in shared] for each in terms], np.float32)
    lengths = np.sqrt([len(each) or 1 for each in terms])
    return np.asarray(holds @ holds.T / np.outer(lengths, lengths) / ALIKE_IN_WORDING, np.float32)


@lru_cache(len(MARKS) * WINDOW)
def _vector(text: str, embedder: Embedder) -> Floats:
    """This avoids `embed_all`, whose cache on disk would keep a user's words after `forget`."""
    return embedder.embed(text)
