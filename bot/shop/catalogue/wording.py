"""A customer's text in the shop's own words."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from bot.language.words import FILLER, WORD, fold, stem, stems
from bot.shop.catalogue.index import Index
from bot.shop.catalogue.terms import mark_absences, name_key

Synonyms = Mapping[str, Sequence[str]]  # from the stems of a phrase to the stems of those that it can stand for
LONGEST_SYNONYM = 6
MOST_NAMESAKES = 50
SAYS_WHAT_IT_IS = "{title category summary}"


@dataclass(frozen=True)
class Term:
    """A word, or several that are one thing: "t shirt"."""

    typed: str
    forms: tuple[str, ...]  # the shop's phrases for it, in stems; none if the shop has no such word
    filler: bool = False

    @property
    def expression(self) -> str:
        return either(self.forms)


def either(forms: Iterable[str]) -> str:
    """As a full-text expression. Stems hold only letters and digits, so no text can break out of its quotes."""
    return "(" + " OR ".join(f'"{form}"' for form in forms) + ")"


def is_a_kind(index: Index, term: Term) -> bool:
    """Whether it names a sort of thing that the shop sells, as against a quality."""
    nouns = either(form.split()[-1] for form in term.forms)
    return bool(term.forms) and index.has(f"{{kind category}} : {nouns} AND {SAYS_WHAT_IT_IS} : {term.expression}")


def of_its_kind(index: Index, term: Term) -> str:
    """As a full-text expression. Where a shop has a category of boots, "Boot Polish" is no answer to "boots"."""
    by_title = f"title : {term.expression} AND kind : {either(form.split()[-1] for form in term.forms)}"
    if not index.has(category := f"category : {term.expression}"):
        return f"{SAYS_WHAT_IT_IS} : {term.expression}"
    is_half_a_category = not index.has(f'{category} NOT category : "and"')  # "Keyboards and Mice"
    return f"({by_title})" if is_half_a_category and index.has(by_title) else f"({category} OR {by_title})"


def stemmed(text: str) -> str:
    return " ".join(stems(text))


def synonym_table(groups: Iterable[Sequence[str]]) -> Synonyms:
    table: dict[str, list[str]] = defaultdict(list)
    for group in groups:
        forms = [form for form in map(stemmed, group) if form]
        for form in forms:
            table[form] += forms
    return dict(table)


def read_terms(index: Index, text: str, synonyms: Synonyms) -> list[Term]:
    typed, terms = WORD.findall(text), []
    while typed:
        term = _first_phrase(index, typed, synonyms) or _word(index, typed[0], synonyms)
        terms.append(term)
        typed = typed[len(term.typed.split()) :]
    return terms


def _first_phrase(index: Index, typed: list[str], synonyms: Synonyms) -> Term | None:
    """The opening words, if together they are a synonym, an absence ("nut free") or a split word ("back pack")."""
    terms = [stem(word) for word in typed[:LONGEST_SYNONYM]]
    for length in range(len(terms), 1, -1):
        if forms := in_use(index, synonyms.get(" ".join(terms[:length]), ())):
            return Term(" ".join(typed[:length]), forms)
    pair = typed[:2]
    if len(pair) == 2 and (absence := mark_absences(" ".join(typed[:3])).split()[0]) != typed[0]:
        forms = in_use(index, [stem(absence)])
        return Term(" ".join(pair), forms) if forms or fold(pair[1]) == "free" else None
    if len(pair) == 2 and FILLER.isdisjoint(map(fold, pair)) and (joined := in_use(index, [stem("".join(pair))])):
        return Term(" ".join(pair), joined + in_use(index, [" ".join(terms[:2])]))
    return None


def _word(index: Index, typed: str, synonyms: Synonyms) -> Term:
    word, vocabulary = fold(typed), index.vocabulary
    if word in FILLER:
        return Term(typed, (stem(word),), filler=True)
    forms = in_use(index, [*vocabulary.forms(word), *synonyms.get(stem(word), ())])
    return Term(typed, forms or in_use(index, vocabulary.guesses(word)))


def in_use(index: Index, forms: Iterable[str]) -> tuple[str, ...]:
    known = index.vocabulary.terms
    return tuple(form for form in dict.fromkeys(forms) if known.issuperset(form.split()) and index.has(f'"{form}"'))


@dataclass(frozen=True)
class Naming:
    """A product whose whole title, or a SKU of which, is said by terms[start:end]."""

    row: int
    start: int
    end: int


def whole_names(index: Index, terms: Sequence[Term]) -> list[Naming]:
    """The longest first. "Rain Jacket" does not also name a "Jacket"."""
    spellings = [{name_key(form.split()) for form in (*term.forms, stemmed(term.typed))} for term in terms]
    found: list[Naming] = []
    for start in range(len(terms)):
        begun, longest = {""}, list[Naming]()
        for end in range(start, len(terms)):
            longer = {opening + spelling for opening in begun for spelling in spellings[end]}
            begun = {key for key in longer if key and index.begins_a_name(key)}
            if not begun:
                break
            sql = "SELECT row FROM names WHERE name = ? LIMIT ?"
            rows = [row for key in sorted(begun) for row in index.column(sql, key, MOST_NAMESAKES)]
            longest = [Naming(row, start, end + 1) for row in rows] or longest
        if longest and (not found or longest[0].end > found[-1].end):
            found += longest
    return sorted(found, key=lambda naming: naming.start - naming.end)
