"""What to offer when no product is just what was asked for."""

from collections.abc import Iterator, Sequence

from bot.language.embed import Embedder
from bot.language.words import FILLER, fold, words
from bot.shop.catalogue.index import Index
from bot.shop.catalogue.meaning import Meanings
from bot.shop.catalogue.ranking import Candidates
from bot.shop.catalogue.terms import kind_of
from bot.shop.catalogue.thesaurus import NAMINGS, NEEDS, RELATED
from bot.shop.catalogue.wording import SAYS_WHAT_IT_IS, Term, either, is_a_kind, of_its_kind, stemmed

FEW = 5
ARTICLES = frozenset({"a", "an", "some"})
JOINING = frozenset({"and", "or", "of"})
RARE_WORD = 0.1  # what a word that only one product has adds to that product's likeness
NEAR_A_NEED = 0.25
MARGIN = 0.15  # how far behind the nearest another may be
SAME_SORT = 0.69  # "coat" is this like "jacket", and "printer" is not this like "ink"


def describes_a_need(wanted: str, sentence: str) -> bool:
    """Whether it tells of a purpose or a trouble, and does not only name a thing. `wanted` is part of `sentence`."""
    keywords, said = [word for word in words(wanted) if word not in FILLER], words(sentence)
    places = [at for at, word in enumerate(said) if word in keywords]
    if not places:
        return False
    before, between = said[: places[0]], said[places[0] : places[-1]]
    lead_in = " ".join(word for word in said[: _start_of_run(places)] if word not in ARTICLES)
    if any(f" {lead_in}".endswith(f" {cue}") for cue in NAMINGS):
        return False
    is_announced = before[-1:] == ["to"] or any(f" {cue} " in f" {' '.join(before)} " for cue in NEEDS)
    is_a_clause = len(keywords) > 3 or any(word in FILLER and word not in JOINING for word in between)
    return is_announced or is_a_clause


def _start_of_run(places: list[int]) -> int:
    """Where the last unbroken run of these places begins."""
    return max(at for at in places if at - 1 not in places)


class Nearest:
    def __init__(self, index: Index, meanings: Meanings, embedder: Embedder) -> None:
        self._index, self._meanings, self._embed = index, meanings, embedder.embed

    def to_a_need(self, sentence: str, terms: Sequence[Term]) -> list[int]:
        scores = self._scores(sentence, terms)
        least = max(NEAR_A_NEED, max(scores.values(), default=0) - MARGIN)
        return [row for row in scores if scores[row] >= least][:FEW]

    def to_a_thing(self, name: str, terms: Sequence[Term], noun: Term) -> Candidates:
        """Only the noun can make a product near: a belt is no "leather sofa", nor a bottle a "bottle opener"."""
        best = list(self._scores(name, terms))[:FEW]
        if fitting := [expression for expression in self._ways_to_fit(noun, terms) if self._index.has(expression)]:
            return Candidates(" OR ".join(fitting), first=best)
        return Candidates(rows=[row for row in best if self._is_same_sort(row, noun)])

    def _ways_to_fit(self, noun: Term, terms: Sequence[Term]) -> Iterator[str]:
        if related := RELATED.get(stemmed(noun.typed)):
            yield f"{SAYS_WHAT_IT_IS} : {either(related)}"
        if all(term.forms for term in terms):  # if only in passing
            yield " AND ".join(term.expression for term in terms)
        if noun.forms:
            yield of_its_kind(self._index, noun)
            return
        if longer := self._index.vocabulary.completions(fold(noun.typed)):
            yield f"title : {either(longer)}"
        for term in terms[: terms.index(noun)]:
            if term.typed.endswith("s") and is_a_kind(self._index, term):  # "hoodies today" are hoodies
                yield of_its_kind(self._index, term)

    def _is_same_sort(self, row: int, noun: Term) -> bool:
        product, vector = self._index.product(row), self._embed(noun.typed)
        names = [kind_of(product), *product.categories[:1]] if product else []
        return any(self._embed(name) @ vector >= SAME_SORT for name in names)

    def _scores(self, text: str, terms: Sequence[Term]) -> dict[int, float]:
        """By row, the best first: its likeness to the text, and more for each of the text's words that describes it."""
        scores = self._meanings.nearest(self._embed(text))
        for term in terms:
            if forms := [*term.forms, *RELATED.get(stemmed(term.typed), ())]:
                having = self._index.matches(f"{{summary mentions attributes kind}} : {either(forms)}")
                for row in scores.keys() & having.tolist():
                    scores[row] += RARE_WORD / len(having) ** 0.5
        return dict(sorted(scores.items(), key=lambda pair: -pair[1]))
