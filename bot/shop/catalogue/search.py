"""Which products a query means, and which a message names."""

import json
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from pathlib import Path

from bot.domain.query import Query
from bot.language.embed import Embedder
from bot.language.words import fold, stems, words
from bot.shop.catalogue.index import LISTED, Index
from bot.shop.catalogue.meaning import Meanings
from bot.shop.catalogue.ranking import Candidates, Ranker
from bot.shop.catalogue.terms import split_aside
from bot.shop.catalogue.thesaurus import PURPOSES, RELATED
from bot.shop.catalogue.wording import Naming, Synonyms, Term, either, read_terms, stemmed, whole_names

MOST_CHARACTERS = 1000
MOST_TERMS, MOST_PREFERRED = 24, 8
SAYS_WHAT_IT_IS = "{title category summary}"
NEAR_A_THING = 0.6  # a product's likeness to the name of something else, such as "skis" to boots, reaches 0.55
NEAR_A_NEED = 0.4
MARGIN = 0.05  # how far behind the nearest another may be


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
        self._ranker, self._embedder, self._synonyms = Ranker(self.index), embedder, synonyms

    def load(self) -> None:
        self._ranker.load()
        self.index.load_words()
        self.meanings.load()

    def search(self, query: Query, limit: int) -> Hits:
        self.load()
        text = query.words[:MOST_CHARACTERS]
        said = read_terms(self.index, text, self._synonyms)[:MOST_TERMS]
        terms = [term for term in said if not term.filler]
        synonyms = [form for phrase in query.without for form in self._synonyms.get(stemmed(phrase), ())]
        query = replace(query, without=(*query.without, *synonyms))
        namings = whole_names(self.index, said)
        exact = self._exact(text, said, namings)
        rows, total = self._ranker.rank(exact or self._near(text, terms, namings), query, limit)
        missing = () if exact else tuple(term.typed for term in terms if not self._describes_something(term))
        return Hits(self._ids(rows), total, bool(exact), missing)

    def _describes_something(self, term: Term) -> bool:
        return bool(term.forms) and self.index.has(f"- mentions : {term.expression}")

    def _ids(self, rows: list[int]) -> list[str]:
        ids = dict(self.index.run(f"SELECT row, id FROM products WHERE row IN {LISTED}", json.dumps(rows)))
        return [ids[row] for row in rows if row in ids]

    def _exact(self, text: str, said: list[Term], namings: list[Naming]) -> Candidates | None:
        terms = [term for term in said if not term.filler]
        named = list(dict.fromkeys(naming.row for naming in namings))
        in_full = [each.row for each in namings if all(term.filler for term in said[: each.start] + said[each.end :])]
        if terms and all(term.forms for term in terms):
            every = " AND ".join(term.expression for term in terms)
            as_typed = " AND ".join(either(term.forms[:1]) for term in terms)
            preferred = [f"title : ({every})", f"title : ({as_typed})", f"- mentions : ({every})"]
            if subject := self._subject(text, terms):
                expression = f"{every} AND {self._of_its_kind(subject)}"
                preferred.insert(1, f"kind : {subject.expression}")
            else:
                expression = f"{every} AND - mentions : ({' OR '.join(term.expression for term in terms)})"
            if len(self.index.matches(expression)):
                return Candidates(expression if subject else every, besides=in_full, named=named, preferred=preferred)
        if in_full:  # a SKU, or a title that is all filler
            return Candidates(rows=list(dict.fromkeys(in_full)))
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
            titled = f"title : {subject.expression} AND kind : {_last_words(subject)}"
            return f"(category : {subject.expression} OR {titled})"
        return f"{SAYS_WHAT_IT_IS} : {subject.expression}"

    def _near(self, text: str, terms: list[Term], namings: list[Naming]) -> Candidates:
        known = [term.expression for term in terms if term.forms]
        wanted = (_opening(text, terms) or terms)[-1]
        if titled := [naming.row for naming in namings if naming.end - naming.start > 1]:
            return Candidates(rows=list(dict.fromkeys(titled)))
        telling = terms if wanted.forms else [wanted]
        related = [form for term in telling for form in RELATED.get(stemmed(term.typed), ())]
        sorts = [f"{SAYS_WHAT_IT_IS} : {either(related)}"] if related else []
        # A "purple hoodie" is a hoodie, and so are "hoodies today", but a "bottle opener" is no bottle.
        subject = self._subject(text, terms)
        if subject and (wanted.forms or subject.typed.endswith("s")):
            sorts.append(self._of_its_kind(subject))
        if not wanted.forms and (longer := self.index.vocabulary.completions(fold(wanted.typed))):
            sorts.append(f"title : {either(longer)}")
        if sorts and self.index.has(expression := " OR ".join(sorts)):
            return Candidates(expression, preferred=known[:MOST_PREFERRED])
        if len(known) == len(terms) and self.index.has(expression := " AND ".join(known)):
            return Candidates(expression)  # mentioned only in passing
        return Candidates(rows=self._by_meaning(text, terms, wanted) if self._embedder.identity else [])

    def _by_meaning(self, text: str, terms: list[Term], wanted: Term) -> list[int]:
        alike = self.meanings.nearest(self._embedder.embed(text))
        if len(terms) > 1 and (wanted.forms or not PURPOSES.isdisjoint(stems(text))):
            rows = [row for row in alike if alike[row] >= NEAR_A_NEED]
        else:  # the name of something that the shop lacks: a belt is near a "leather sofa" only for its leather
            qualities = [form for term in terms for form in term.forms]
            same_quality = self.index.matches(either(qualities)) if qualities else ()
            rows = [row for row in alike if alike[row] >= NEAR_A_THING and row not in same_quality]
        return [row for row in rows if alike[row] >= alike[rows[0]] - MARGIN]

    def named(self, text: str, limit: int) -> list[str]:
        self.load()
        terms = read_terms(self.index, text[:MOST_CHARACTERS], self._synonyms)
        whole = [naming.row for naming in whole_names(self.index, terms)]
        each_thing = [self._ranker.rank(Candidates(part), Query(), limit)[0] for part in self._title_parts(terms)]
        in_turn = [row for row in chain.from_iterable(zip_longest(*each_thing)) if row is not None]
        needed = len({*whole, *in_turn[: len(each_thing)]})
        return self._ids(list(dict.fromkeys(whole + in_turn))[: max(limit, needed)])

    def _title_parts(self, terms: list[Term]) -> list[str]:
        """An expression for each longest run of words that are all in some one title."""
        usable = [term.expression for term in terms if term.forms and not term.filler]
        runs, reached = [], 0
        for start in range(len(usable)):
            end = max(start, reached)
            while end < len(usable) and self.index.has(_in_title(usable[start : end + 1])):
                end += 1
            if end > max(start, reached):
                runs.append(usable[start:end])
                reached = end
        return list(dict.fromkeys(_in_title(run) for run in sorted(runs, key=len, reverse=True)))


def _in_title(expressions: list[str]) -> str:
    return f"title : ({' AND '.join(dict.fromkeys(expressions))})"


def _opening(text: str, terms: list[Term]) -> list[Term]:
    """The terms before any "for" or "with"."""
    opening = words(split_aside(text)[0])
    return [term for term in terms if words(term.typed)[0] in opening]


def _last_words(term: Term) -> str:
    return either(form.split()[-1] for form in term.forms)
