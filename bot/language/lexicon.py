"""The one lexicon: it links the spans of a message to names, numbers and cue phrases, the longest match first."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Generic, TypeVar

from bot.language.figures import in_digits, numbers_in
from bot.language.glossary import glossed_tokens, is_glossed, singulars
from bot.language.lists import as_a_sentence
from bot.language.spelling import corrected
from bot.language.tokens import Token, tokens_of
from bot.language.words import ENGLISH, FILLER, phrases, stem
from bot.locale import current_language

T = TypeVar("T")
Name = tuple[str, ...]  # stems

CUES = {phrase: cue for cue, text in ENGLISH["cues"].items() for phrase in phrases(text)}
CUES |= dict.fromkeys(ENGLISH["positions"], "position") | dict.fromkeys(ENGLISH["multiples"], "multiple")
CUE_NUMBERS = ENGLISH["positions"] | ENGLISH["multiples"]
CUE_WORDS = frozenset(word for phrase in CUES for word in phrase.split())
CUE_OPENINGS = {phrase[: gap.start()] for phrase in (*CUES, *ENGLISH["amounts"]) for gap in re.finditer(" ", phrase)}
CUES_TO_MEND = CUES.keys() - FILLER
SIZES, SAME = ([group.split(", ") for group in phrases(ENGLISH["names"][kind])] for kind in ("sizes", "same"))
SMALL_WORDS = frozenset(map(stem, FILLER))  # a name is whole without them
VERBS = ("filler", "add", "take", "seek", "change", "remove")  # cues that "the down one" and "the set" cannot be
MEASURE = re.compile(r"\b(\d+)([a-z]{1,3})\b")
PART, NOUN, CUE, LIKELY_PART, NUMBER, WHOLE = range(6)  # of matches that are equally long, the later wins


@dataclass(frozen=True)
class Span(Generic[T]):
    text: str
    start: int
    end: int
    cue: str = ""  # from english.toml; or "noun", for a word that says what kind of value is meant
    number: int | float | None = None
    meanings: tuple[T, ...] = ()
    whole: bool = False  # it is all of a name, and not just some of its words

    @property
    def unknown(self) -> bool:
        return not (self.cue or self.meanings) and self.number is None


@dataclass(frozen=True)
class _Match(Generic[T]):
    first: int  # token
    end: int
    rank: int
    cue: str = ""
    number: int | float | None = None
    meanings: tuple[T, ...] = ()

    @property
    def length(self) -> int:
        return self.end - self.first


@dataclass(frozen=True)
class _Ways:
    """To name one thing."""

    spellings: tuple[tuple[str, ...], ...]  # in words
    names: tuple[Name, ...]  # those, and looser ones


class Lexicon(Generic[T]):
    def __init__(
        self, names: Iterable[tuple[str, T]], synonyms: Mapping[str, Sequence[str]], nouns: Iterable[str] = ()
    ) -> None:
        """`nouns` are stems."""
        self._names, self._synonyms, self._nouns = list(names), synonyms, frozenset(nouns)
        # Names are glossed as messages are, so a lexicon that is kept needs a twin for each other language.
        self._language = current_language()
        self._twins: dict[str, Lexicon[T]] = {}
        self._holding: dict[str, list[tuple[Name, T]]] = defaultdict(list)  # by stem, the names that have it
        self._spellings: set[str] = set()
        self._spelt: dict[tuple[str, ...], list[T]] = defaultdict(list)  # by a name's very words
        others = {name.casefold(): said for name, said in synonyms.items()}
        for label, meaning in self._names:
            ways = _ways_to_name((label, *others.get(label.casefold(), ())), self._language)
            for spelling in ways.spellings:
                self._spellings.update(spelling)
                self._spelt[spelling].append(meaning)
            for name in ways.names:
                for each in dict.fromkeys(name):
                    self._holding[each].append((name, meaning))

    def link(self, text: str) -> list[Span[T]]:
        if (language := current_language()) != self._language:
            if language not in self._twins:
                self._twins[language] = Lexicon(self._names, self._synonyms, self._nouns)
            return self._twins[language].link(text)
        tokens = self._respelt(glossed_tokens(as_a_sentence(text)))
        names = list(self._names_in(tokens))
        others: list[_Match[T]] = [*_cues_in(tokens), *self._numbers_in(tokens)]
        others += [_Match(at, at + 1, NOUN, "noun") for at, token in enumerate(tokens) if token.stem in self._nouns]
        names = _worth_linking(names, others, tokens)

        taken: dict[int, _Match[T]] = {}
        for match in sorted([*names, *others], key=lambda each: (-each.length, -each.rank, each.first)):
            if not any(at in taken for at in range(match.first, match.end)):
                taken |= dict.fromkeys(range(match.first, match.end), match)
        chosen = [taken.get(at) or _Match(at, at + 1, PART) for at in range(len(tokens))]
        spans = [_span(match, tokens, text) for at, match in enumerate(chosen) if match.first == at]
        return [
            self._completed(spans, at) for at, span in enumerate(spans) if not span.unknown or span.text[0].isalnum()
        ]

    def _names_in(self, tokens: list[Token]) -> Iterator[_Match[T]]:
        """Each run of words that a name has in that order, though it may have others between them."""
        for first, token in enumerate(tokens):
            runs: dict[tuple[int, int], list[T]] = defaultdict(list)
            for name, meaning in self._holding.get(token.stem, ()):
                rest, end = iter(name), first
                while end < len(tokens) and tokens[end].stem in rest:
                    end += 1
                    if (rank := _rank(tokens[first:end], name)) is not None and meaning not in runs[end, rank][-1:]:
                        runs[end, rank].append(meaning)
            for (end, rank), meanings in runs.items():
                # "Veggie" and "Veggies" may be two things, though they share a stem.
                exact = self._spelt.get(tuple(token.word for token in tokens[first:end])) if rank == WHOLE else None
                yield _Match(first, end, rank, meanings=tuple(exact or meanings))

    def _numbers_in(self, tokens: list[Token]) -> Iterator[_Match[T]]:
        """A number may be short for a name: 250 for "250 g", and "the 88" for a "Model 88"."""
        for number in numbers_in(tokens):
            token, names = tokens[number.first], self._holding.get(tokens[number.first].stem, [])
            if CUES.get(token.word) == "one":  # "the red ones" are not counted
                continue
            if not (token.word.isdigit() and number.first and tokens[number.first - 1].word == "the"):
                names = [(name, meaning) for name, meaning in names if name[0] == token.stem and len(name) == 2]
            meanings = tuple(meaning for _, meaning in names)
            yield _Match(number.first, number.end, NUMBER, number=number.value, meanings=meanings)

    def _respelt(self, tokens: list[Token]) -> list[Token]:
        """As the names write them: "cheese burger" as one word, "ten" in digits, and each slip put right."""
        right: list[Token] = []
        for token in tokens:
            joined = right[-1].word + token.word if right else ""
            is_one_word = {joined.removesuffix("s"), joined, f"{joined}s"} & self._spellings
            if joined and is_one_word and not {right[-1].word, token.word} & FILLER:
                token = Token(joined, stem(joined), right.pop().start, token.end)
            elif token.stem in self._holding or token.stem in self._nouns or token.word in CUE_WORDS:
                pass
            elif token.word[0].isdigit() and token.word.removesuffix("s") in self._holding:  # "the 11s"
                token = replace(token, stem=token.word.removesuffix("s"))
            elif (digits := in_digits(token.word)) != token.word:
                token = replace(token, stem=digits)
            elif is_glossed():  # with no dictionary to tell a slip from a word, "camiseta" would become "camisa"
                singular = next((form for form in singulars(token.word) if form in self._spellings), token.word)
                token = replace(token, word=singular, stem=stem(singular))
            elif word := self._corrected(token.word):
                token = replace(token, word=word, stem=stem(word))
            right.append(token)
        return right

    @cached_property
    def _other_words(self) -> set[str]:
        return CUES_TO_MEND | self._nouns | {f"{noun}s" for noun in self._nouns}

    def _corrected(self, word: str) -> str | None:
        return corrected(word, self._spellings, long_words_too=True) or corrected(word, self._other_words)

    def _completed(self, spans: list[Span[T]], at: int) -> Span[T]:
        """In "green and red peppers", the first name borrows the last word of the second."""
        span, following = spans[at], spans[at + 1 : at + 3]
        if len(following) < 2 or following[0].cue not in ("and", "or") or not following[1].whole:
            return span
        if not span.meanings or span.whole:
            return span
        name = tuple(token.stem for token in [*tokens_of(span.text), tokens_of(following[1].text)[-1]])
        meanings = tuple(meaning for each, meaning in self._holding.get(name[0], ()) if each == name)
        return replace(span, meanings=meanings, whole=True) if meanings else span


@lru_cache(5000)  # a shop's lexicon is made for each message, mostly of the same labels
def _ways_to_name(labels: tuple[str, ...], language: str) -> _Ways:
    """`language` is the turn's, by which the labels are glossed."""
    spellings = [way for label in labels for way in _ways_to_say(glossed_tokens(label))]
    looser = [loose for way in spellings for loose in _loosely(way)]
    names = [tuple(map(stem, way)) for way in spellings + looser]
    return _Ways(tuple(dict.fromkeys(map(tuple, spellings))), tuple(dict.fromkeys(names)))


def _ways_to_say(tokens: list[Token]) -> list[list[str]]:
    """As it is written, with "30W" as "30 W", and with another name for it or for some of it."""
    said = [token.word for token in tokens if token.word[0].isalnum() or token.word in "&%"]
    spaced = MEASURE.sub(r"\1 \2", " ".join(said)).split()
    text = f" {' '.join(spaced)} "
    ways = [said, spaced, *(other.split() for group in SIZES if " ".join(said) in group for other in group)]
    for group in SAME:
        # A lone "L" is a size, and not a litre.
        if own := [name for name in group if f" {name} " in text and (len(name) > 1 or len(spaced) > 1)]:
            ways += [text.replace(f" {max(own, key=len)} ", f" {other} ").split() for other in group]
    return [way for way in ways if way]


def _loosely(name: list[str]) -> list[list[str]]:
    """With a pair of its words as one, as in "cheeseburger"; and with an s, which the stemmer leaves on "BLTs"."""
    run_together = [[*name[:at], one + two, *name[at + 2 :]] for at, (one, two) in enumerate(pairwise(name))]
    takes_an_s = name[-1].isalpha() and len(name[-1]) > 2
    return [*run_together, [*name[:-1], f"{name[-1]}s"]] if takes_an_s else run_together


def _worth_linking(names: list[_Match[T]], others: list[_Match[T]], tokens: list[Token]) -> list[_Match[T]]:
    """Part of a name counts where it explains a word that nothing else does, or says more than the cues in it."""
    named = {at for each in names if each.rank == WHOLE for at in range(each.first, each.end)}
    cued = {at: each.cue for each in others for at in range(each.first, each.end)}
    worthy = []
    for name in names:
        places = set(range(name.first, name.end))
        leading, following = tokens[: name.first][-1:], tokens[name.end :][:1]
        is_pointed_at = "one" in [token.stem for token in following] or "the" in [token.word for token in leading]
        has_own_words = not places & named and not any(tokens[at].word in FILLER for at in places)
        is_one_cue = any((each.first, each.end) == (name.first, name.end) for each in others)
        if name.rank == WHOLE or places - named - cued.keys():
            worthy.append(name)
        elif has_own_words:
            outweighs_cues = not is_one_cue if name.length > 1 else is_pointed_at and cued[name.first] in VERBS
            if outweighs_cues:
                worthy.append(replace(name, rank=LIKELY_PART))
    return worthy


def _rank(run: list[Token], name: Name) -> int | None:
    said = [token.stem for token in run]
    if len(said) == len(name):
        is_grammar = len(run) == 1 and (run[0].word in FILLER or CUES.get(run[0].word) == "not")
        return None if is_grammar else WHOLE
    if said[0] in SMALL_WORDS or said[-1] in SMALL_WORDS or (len(said) == 1 and len(said[0]) == 1):
        return None
    openings = name[:2] if name[0] == "the" else name[:1]
    has_both_ends = said[0] in openings and said[-1] == name[-1]
    return WHOLE if has_both_ends and set(name) - SMALL_WORDS <= set(said) else PART


def _cues_in(tokens: list[Token]) -> Iterator[_Match[T]]:
    said = [token.word for token in tokens]
    for first in range(len(tokens)):
        for end in range(first + 1, len(tokens) + 1):
            phrase = " ".join(said[first:end])
            if phrase in CUES:
                yield _Match(first, end, CUE, CUES[phrase], CUE_NUMBERS.get(phrase))
            elif phrase in ENGLISH["amounts"]:
                yield _Match(first, end, NUMBER, number=ENGLISH["amounts"][phrase])
            if phrase not in CUE_OPENINGS:
                break


def _span(match: _Match[T], tokens: list[Token], text: str) -> Span[T]:
    own = tokens[match.first : match.end]
    start, end, number = own[0].start, own[-1].end, match.number
    if match.rank == WHOLE and len(own) == 1:  # a size may be a number as well as a name
        number = next((each.value for each in numbers_in(own)), None)
    if number and text[start].isdigit() and f" {text[:start]}".endswith(" -"):
        number = -number
    is_a_glossed_cue = match.cue and any(token.glossed for token in own)  # the rules know cues by their English
    said = " ".join(token.word for token in own) if is_a_glossed_cue else text[start:end]
    return Span(said, start, end, match.cue, number, match.meanings, match.rank == WHOLE)
