"""English words: their stems, the ones that carry no subject, and a message that is used up as it is read."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from bot.language.words import stem as english_stem
from bot.present.layout_values import key_words

TAKEN = "\x00"
WORD = re.compile(r"\d+%|[^\W_]+(?:['’][^\W_]+)?")
NEGATION = re.compile(
    r"\b(?:no|not|without|except|hold|skip|avoid|remove|allergic)\b|\bnon[ -]?$"
    r"|n['’]?t (?:want|like|add|eat|contain|have)\b",
    re.I,
)
YES_OR_NO = re.compile(r"\W*(?:is|are|does|has|was)\b(?! there| any)", re.I)
QUESTION = re.compile(
    r"\W*(?:(?:and|but|so|wait|actually|first)\W+)?(?:wh(?:at|ich|ere|en|o|y)|how(?! about)|is|are|do|does|any|show"
    r"|list|tell)\b",
    re.I,
)


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """The same for a word's inflections, cases, accents and British or American spellings."""
    bare = "".join(each for each in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(each))
    bare = re.sub(r"(?<=\w{3})our(?=s?$|ed|ite)", "or", bare.replace("’", "'"))
    return str(english_stem(re.sub(r"(?<=\w{4})is(?=e[ds]?$|ation|ing)", "iz", bare)))


def stems(text: str) -> list[str]:
    return [stem(word) for word in WORD.findall(text)]


GRAMMAR = frozenset(
    stems(
        """a an the this that these those some any all each every both either other another i i'm i'd i'll i've im me
        my mine we we'd we'll us our you your you've you're it its they them their he she his her there here is are
        was were be been am do does did have has had can could may might will would shall should what whats which who
        where when why how of in on at to for from by with about as into and or but so if than then too also just only
        very really no not yes yeah ok okay oh um hmm well please pls hi hello hey thanks thank one ones"""
    )
)
# What people say around the thing that they ask for.
ASKING = frozenset(
    stems(
        """want wanna need like love get got give gimme take try order buy purchase add put make let show see tell know
        list look looking find search check browse view sell sale carry offer serve stock available left cost price
        much many more today tonight now currently right still moment day kind sort type option choice selection range
        thing something anything everything stuff item product catalog catalogue menu shop store info information
        detail called named good best new latest guys come go wondering interested recommend actually instead maybe
        under over below above less least between dollars euros pounds cheap cheapest expensive top"""
    )
)
FILLER = GRAMMAR | ASKING


def name_stems(name: str) -> frozenset[str]:
    """Of an identifier, such as `listProducts` or `/special-offers`."""
    return frozenset(stems(key_words(name))) - GRAMMAR


@dataclass(frozen=True)
class Word:
    text: str
    stem: str
    start: int
    end: int


class Message:
    """What one argument takes is blanked out of `rest`, so that no other argument reads it."""

    def __init__(self, text: str) -> None:
        self.text = self.rest = text
        self._words = [Word(each[0], stem(each[0]), *each.span()) for each in WORD.finditer(text)]

    @property
    def words(self) -> list[Word]:
        return [word for word in self._words if self.rest[word.start] != TAKEN]

    def take(self, start: int, end: int) -> None:
        self.rest = self.rest[:start] + TAKEN * (end - start) + self.rest[end:]

    def find(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        """Take the first match. A pattern given as a string ignores case."""
        match = re.search(pattern, self.rest, re.I) if isinstance(pattern, str) else pattern.search(self.rest)
        if match:
            self.take(*match.span())
        return match

    def before(self, start: int) -> str:
        """The stem of the word just before a position, unless it is taken or punctuation lies between."""
        match = re.search(rf"({WORD.pattern})[ :#=-]*$", self.rest[max(0, start - 40) : start])
        return stem(match[1]) if match else ""

    def after(self, end: int) -> str:
        match = re.match(rf"[ -]*({WORD.pattern})", self.rest[end : end + 40])
        return stem(match[1]) if match else ""

    def denies(self, start: int, end: int) -> bool:
        """Whether these words are refused, as in "no nuts or seeds" and "nut-free"."""
        clause = re.split(r"(?i)[,.;!?]|\b(?:but|with|add|just|in|on)\b", self.text[max(0, start - 40) : start])[-1]
        return bool(NEGATION.search(clause)) or self.after(end) == "free"

    def subject(self, known: frozenset[str] = frozenset()) -> list[Word]:
        """The words that are left and that name something."""
        return [word for word in self.words if word.stem not in FILLER and word.stem not in known]
