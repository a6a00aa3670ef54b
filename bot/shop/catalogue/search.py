"""Which products a query means, and which a message names."""

import json
import re
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from pathlib import Path

from bot.domain.query import Query
from bot.language.embed import Embedder
from bot.language.words import avoided_with, fold, words
from bot.shop.catalogue.index import LISTED, Index
from bot.shop.catalogue.meaning import Meanings
from bot.shop.catalogue.nearest import Nearest, describes_a_need
from bot.shop.catalogue.ranking import Candidates, Ranker
from bot.shop.catalogue.terms import split_aside
from bot.shop.catalogue.thesaurus import SORTS, VAGUE
from bot.shop.catalogue.wording import (
    Synonyms,
    Term,
    either,
    in_use,
    is_a_kind,
    of_its_kind,
    read_terms,
    stemmed,
    whole_names,
)

MOST_CHARACTERS = 1000
MOST_TERMS = 24
QUALITY = re.compile(r"\w{3}(proof|resistant|repellent|able|ible|less|ed|ic|ive|ous)$", re.I)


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
        self._ranker, self.synonyms = Ranker(self.index), synonyms
        self._nearest = Nearest(self.index, self.meanings, embedder)

    def load(self) -> None:
        self._ranker.load()
        self.index.load_words()

    def search(self, query: Query, limit: int) -> Hits:
        self.load()
        text = query.words[:MOST_CHARACTERS]
        # A model chooses its own words, and then the customer's sentence may be about something else.
        sentence = query.asked[:MOST_CHARACTERS] if set(words(text)) <= set(words(query.asked)) else text
        is_a_need = describes_a_need(text, sentence)
        said = self._terms(text)
        terms = [self._with_its_sorts(term) for term in said if not term.filler]
        exact = self._exact(text, said, terms, is_a_need)
        if query.category and not text:
            exact = Candidates(f"category : {either([stemmed(query.category)])}")
        candidates = exact or self._near(text, said, terms, sentence if is_a_need else "")

        synonyms = [form for phrase in query.without for form in self.synonyms.get(stemmed(phrase), ())]
        rows, total = self._ranker.rank(
            candidates, replace(query, without=(*avoided_with(query.without), *synonyms)), limit
        )
        missing = () if exact else tuple(term.typed for term in terms if not self._describes_something(term))
        return Hits(self._ids(rows), total, bool(exact), missing)

    def _terms(self, text: str) -> list[Term]:
        return read_terms(self.index, text, self.synonyms)[:MOST_TERMS]

    def _with_its_sorts(self, term: Term) -> Term:
        """Sneakers are "shoes", unless the shop has its own category of shoes."""
        sorts = in_use(self.index, SORTS.get(stemmed(term.typed), ()))
        if not sorts or self.index.has(f"category : {either([stemmed(term.typed)])}"):
            return term
        return replace(term, forms=term.forms + sorts)

    def _describes_something(self, term: Term) -> bool:
        return bool(term.forms) and self.index.has(f"- mentions : {term.expression}")

    def _ids(self, rows: list[int]) -> list[str]:
        ids = dict(self.index.run(f"SELECT row, id FROM products WHERE row IN {LISTED}", json.dumps(rows)))
        return [ids[row] for row in rows if row in ids]

    def _exact(self, text: str, said: list[Term], terms: list[Term], is_a_need: bool) -> Candidates | None:
        namings = whole_names(self.index, said)
        named = [naming.row for naming in namings]
        in_full = [each.row for each in namings if all(term.filler for term in said[: each.start] + said[each.end :])]
        if terms and all(term.forms for term in terms):
            expression = every = " AND ".join(term.expression for term in terms)
            as_typed = " AND ".join(either(term.forms[:1]) for term in terms)
            preferred = [f"title : ({every})", f"title : ({as_typed})", f"- mentions : ({every})"]
            kinds = [term for term in _opening(text, terms) if is_a_kind(self.index, term)]
            if kinds:  # the last is the thing, and the rest are its qualities: "wool socks"
                expression = f"{every} AND {of_its_kind(self.index, kinds[-1])}"
                preferred.insert(1, f"kind : {kinds[-1].expression}")
            # A "laptop" is not a bag that mentions one, but whatever mentions "waterproof" is so.
            may_be_mentioned = is_a_need or QUALITY.search(terms[-1].typed)
            any_term = " OR ".join(term.expression for term in terms)
            described = f"{expression} AND - {{mentions options}} : ({any_term})"
            if self.index.has(expression if may_be_mentioned else described):
                return Candidates(expression, besides=in_full, first=named, preferred=preferred)
        if in_full:  # a SKU, or a title that is all filler
            return Candidates(rows=in_full)
        return None if terms else Candidates()

    def _near(self, text: str, said: list[Term], terms: list[Term], need: str) -> Candidates:
        if self._is_the_thing_needed(terms[0], need):
            return self._nearest.to_a_thing(need, terms, terms[0])
        if need and (rows := self._nearest.to_a_need(need, [term for term in self._terms(need) if not term.filler])):
            return Candidates(rows=rows)
        if titled := [naming.row for naming in whole_names(self.index, said) if naming.end - naming.start > 1]:
            return Candidates(rows=titled)
        return self._nearest.to_a_thing(text, terms, (_opening(text, terms) or terms)[-1])

    def _is_the_thing_needed(self, term: Term, need: str) -> bool:
        """In "a surfboard for my holiday" and "jackets for my son", only a surfboard or a jacket will do."""
        name, sentence = fold(term.typed), f" {' '.join(words(need))} "
        is_a_noun = name.endswith("s") or f" a {name} " in sentence or f" an {name} " in sentence
        is_vague = stemmed(name) in VAGUE or (term.forms and not is_a_kind(self.index, term))
        return f" {name} for " in sentence and is_a_noun and not is_vague

    def named(self, text: str, limit: int) -> list[str]:
        self.load()
        terms = read_terms(self.index, text[:MOST_CHARACTERS], self.synonyms)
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
