"""Which products a query means, and which a message names."""

import json
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from pathlib import Path

from bot.domain.query import Query
from bot.language.embed import Embedder
from bot.language.words import words
from bot.shop.index import LISTED, Index
from bot.shop.meaning import Meanings
from bot.shop.ranking import Candidates, ranked
from bot.shop.terms import mark_absences, split_aside
from bot.shop.thesaurus import RELATED
from bot.shop.wording import Synonyms, Term, either, read_terms, stemmed, whole_names

MOST_CHARACTERS = 1000
MOST_TERMS = 24
SAYS_WHAT_IT_IS = "{title category summary}"
NEAR_A_THING = 0.6  # a product's likeness to the name of something else, such as "skis" to boots, reaches 0.55
NEAR_A_NEED = 0.36
NEAR_THE_BEST = 0.06


@dataclass(frozen=True)
class Hits:
    ids: list[str]
    total: int
    exact: bool
    missing: tuple[str, ...]


class Finder:
    def __init__(self, path: Path | None, embedder: Embedder, synonyms: Synonyms) -> None:
        self.index = Index(path)
        self.meanings = Meanings(self.index, embedder.identity)
        self._embedder, self._synonyms = embedder, synonyms

    def search(self, query: Query, limit: int) -> Hits:
        text = query.words[:MOST_CHARACTERS]
        said = read_terms(self.index, mark_absences(text), self._synonyms)[:MOST_TERMS]
        terms = [term for term in said if not term.filler]
        query = replace(query, without=tuple(self._other_words(query.without)))
        candidates = self._exact(text, said, terms)
        if candidates:
            return Hits(*ranked(self.index, candidates, query, limit), exact=True, missing=())
        missing = tuple(term.typed for term in terms if not term.forms)
        return Hits(*ranked(self.index, self._near(text, terms), query, limit), exact=False, missing=missing)

    def _other_words(self, phrases: tuple[str, ...]) -> list[str]:
        return list(phrases)

    def _exact(self, text: str, said: list[Term], terms: list[Term]) -> Candidates | None:
        namings = whole_names(self.index, said)
        named = list(dict.fromkeys(naming.row for naming in namings))
        if terms and all(term.forms for term in terms):
            every = " AND ".join(term.expression for term in terms)
            preferred = [f"title : ({every})", f"- mentions : ({every})"]
            if subject := self._subject(text, terms):
                expression = f"{every} AND {self._of_its_kind(subject)}"
                preferred.insert(1, f"kind : {subject.expression}")
            else:
                expression = f"{every} AND - mentions : ({' OR '.join(term.expression for term in terms)})"
            if self.index.has(expression):
                return Candidates(expression if subject else every, named=named, preferred=preferred)
        # A SKU, or a title that is all filler.
        for naming in namings:
            if all(term.filler for term in said[: naming.start] + said[naming.end :]):
                rows = [other.row for other in namings if (other.start, other.end) == (naming.start, naming.end)]
                return Candidates(rows=rows)
        return None if terms else Candidates()

    def _subject(self, text: str, terms: list[Term]) -> Term | None:
        """The sort of thing that is asked for, as against its qualities: the socks in "wool socks for boots"."""
        for term in reversed(_opening(text, terms)):
            if term.forms and self.index.has(f"{{kind category}} : {_last_words(term)}"):
                return term if self.index.has(f"{SAYS_WHAT_IT_IS} : {term.expression}") else None
        return None

    def _of_its_kind(self, subject: Term) -> str:
        """Where a shop has a category of boots, "Boot Polish" is no answer to "boots"."""
        if self.index.has(f"category : {subject.expression}"):
            return (
                f"(category : {subject.expression} OR title : {subject.expression} AND kind : {_last_words(subject)})"
            )
        return f"{SAYS_WHAT_IT_IS} : {subject.expression}"

    def _near(self, text: str, terms: list[Term]) -> Candidates:
        known = [term.expression for term in terms if term.forms]
        wanted = (_opening(text, terms) or terms)[-1]
        subject = self._subject(text, terms)
        if subject and wanted.forms:  # the thing, without all of its qualities: "purple hoodie"
            return Candidates(self._of_its_kind(subject), preferred=known)
        related = [form for term in terms for form in RELATED.get(stemmed(term.typed), ())]
        if related and self.index.has(expression := f"{SAYS_WHAT_IT_IS} : {either(related)}"):
            return Candidates(expression, preferred=known)
        if len(known) == len(terms) and self.index.has(expression := " AND ".join(known)):
            return Candidates(expression)  # mentioned only in passing
        if not self._embedder.identity:
            return Candidates(rows=[])
        alike = self.meanings.nearest(self._embedder.embed(text))
        least = NEAR_A_NEED if len(terms) > 1 and wanted.forms else NEAR_A_THING
        least = max(least, max(alike.values(), default=0) - NEAR_THE_BEST)
        return Candidates(rows=[row for row, likeness in alike.items() if likeness >= least])

    def named(self, text: str, limit: int) -> list[str]:
        terms = read_terms(self.index, text[:MOST_CHARACTERS], self._synonyms)
        whole = [naming.row for naming in whole_names(self.index, terms)]
        each_thing = [self._titled(expression, limit) for expression in self._title_parts(terms)]
        in_turn = [row for row in chain.from_iterable(zip_longest(*each_thing)) if row is not None]
        rows = list(dict.fromkeys(whole + in_turn))[: max(limit, len({*whole, *in_turn[: len(each_thing)]}))]
        sql = f"SELECT row, id FROM products WHERE row IN {LISTED}"
        ids = dict(self.index.run(sql, json.dumps(rows)))
        return [ids[row] for row in rows if row in ids]

    def _title_parts(self, terms: list[Term]) -> list[str]:
        """An expression for each longest run of words that are all in some one title."""
        usable = [term.expression for term in terms if term.forms and not term.filler]
        runs, reached = [], 0
        for start in range(len(usable)):
            end = max(start, reached)
            while end < len(usable) and self.index.has(f"title : ({' AND '.join(usable[start : end + 1])})"):
                end += 1
            if end > max(start, reached):
                runs.append(usable[start:end])
                reached = end
        return list(dict.fromkeys(f"title : ({' AND '.join(run)})" for run in sorted(runs, key=len, reverse=True)))

    def _titled(self, expression: str, limit: int) -> list[int]:
        sql = "SELECT row FROM terms JOIN products ON row = terms.rowid WHERE terms MATCH ? ORDER BY title_words, row"
        return self.index.column(f"{sql} LIMIT ?", expression, limit)


def _opening(text: str, terms: list[Term]) -> list[Term]:
    """The terms before any "for" or "with"."""
    opening = words(split_aside(mark_absences(text))[0])
    return [term for term in terms if words(term.typed)[0] in opening]


def _last_words(term: Term) -> str:
    return either(form.split()[-1] for form in term.forms)
