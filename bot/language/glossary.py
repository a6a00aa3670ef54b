"""Other languages, read as English: a file in glossaries/ gives the English cue for each of a language's phrases."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from bot.language.figures import numbers_in
from bot.language.tables import read_table
from bot.language.tokens import Token, tokens_of
from bot.language.words import ENGLISH, fold, phrases, stem, unaccented
from bot.locale import CATALOGUES, current_language

Words = tuple[str, ...]

LONGEST_PHRASE = 8  # words
SHORTEST_SINGULAR = 2  # letters
DECIMAL_COMMA = re.compile(r"\d{1,3}(?:\.\d{3})+(?:,\d\d?)?|\d+,\d\d?")  # 1.200 and 9,50


@dataclass(frozen=True)
class Glossary:
    english: Mapping[Words, Words]
    elided: Mapping[str, str]  # the English for "l'" in "l'écharpe"
    accented: Mapping[str, str]  # the English for "thé", which is not "the"
    plurals: Mapping[str, str]  # by an ending, that of the singular


def is_glossed() -> bool:
    return current_language() in CATALOGUES


def glossed_tokens(text: str) -> list[Token]:
    """With English ones in place of the phrases and numbers of the turn's language. Any other word stays."""
    if not is_glossed():
        return tokens_of(text)
    glossary = _glossary(current_language())
    tokens = [part for token in tokens_of(text) for part in _without_elision(token, text, glossary)]
    written = [replace(token, word=text[token.start : token.end].lower()) for token in tokens]
    numbers = {number.first: number for number in numbers_in(written, current_language())}
    glossed: list[Token] = []
    at = 0
    while at < len(tokens):
        token, number = tokens[at], numbers.get(at)
        length, english = _longest_phrase(tokens[at : at + LONGEST_PHRASE], glossary)
        if DECIMAL_COMMA.fullmatch(token.word):
            length, english = 1, (token.word.replace(".", "").replace(",", "."),)
        elif number and token.word.isalpha() and number.end - at > length:
            length, english = number.end - at, (str(number.value),)
        elif not length and written[at].word in glossary.accented:
            length, english = 1, (glossary.accented[written[at].word],)
        if length:
            glossed += [
                Token(word, stem(word), token.start, tokens[at + length - 1].end, glossed=True) for word in english
            ]
        else:
            glossed.append(token)
        at += length or 1
    return glossed


def in_english(text: str) -> str:
    """As far as the glossary goes: "¿dónde está mi pedido?" is "where is my order ?"."""
    if not is_glossed():
        return text
    return " ".join(token.word if token.glossed else text[token.start : token.end] for token in glossed_tokens(text))


def singulars(word: str) -> list[str]:
    """What it may be the plural of, in the turn's language."""
    plurals = _glossary(current_language()).plurals if is_glossed() else {}
    forms = [word.removesuffix(ending) + singular for ending, singular in plurals.items() if word.endswith(ending)]
    return [form for form in forms if len(form) >= SHORTEST_SINGULAR]


def with_bare_words(text: str) -> str:
    """For finding products: the text, and then its words with no plural ending and no "l'"."""
    if not is_glossed():
        return text
    own = [token.word for token in glossed_tokens(text) if not token.glossed]
    return " ".join([text, *own, *(form for word in own for form in singulars(word))])


def _longest_phrase(tokens: Sequence[Token], glossary: Glossary) -> tuple[int, Words]:
    """How many of the first tokens are a phrase, and its English."""
    for length in range(len(tokens), 0, -1):
        phrase = tuple(token.word for token in tokens[:length])
        if phrase in glossary.english:
            return length, glossary.english[phrase]
    return 0, ()


def _without_elision(token: Token, text: str, glossary: Glossary) -> Iterator[Token]:
    head, _, rest = text[token.start : token.end].replace("’", "'").partition("'")
    if rest and fold(head) in glossary.elided:
        english, word, cut = glossary.elided[fold(head)], unaccented(fold(rest)), token.start + len(head) + 1
        yield Token(english, stem(english), token.start, cut, glossed=True)
        yield Token(word, stem(word), cut, token.end)
    else:
        yield token


@cache
def _glossary(language: str) -> Glossary:
    table = read_table(__package__, f"glossaries/{language}.toml")
    # People mix languages, so "do you have" stays as it is, though "do" is a Portuguese word.
    cues = [tuple(phrase.split()) for text in ENGLISH["cues"].values() for phrase in phrases(text)]
    english = {cue: cue for cue in cues if len(cue) > 1}
    glossary = Glossary(english, table.get("elided", {}), table.get("accented", {}), table["plurals"])
    for meaning, text in table["phrases"].items():
        for phrase in phrases(text):
            whole = tokens_of(phrase)  # as it is typed with no apostrophe
            split = [part for token in whole for part in _without_elision(token, phrase, glossary)]
            english |= {tuple(token.word for token in tokens): tuple(meaning.split()) for tokens in (whole, split)}
    return glossary
