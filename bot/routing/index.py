"""How well each tool and passage fits a message: a few signals, added up with fitted weights."""

import re
import tomllib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from importlib.resources import files
from itertools import compress

import numpy as np

from bot.language.embed import Embedder
from bot.language.words import WORD, Floats, keywords, stem, words
from bot.routing.intents import ABOUT_GOODS, ANY_GOODS, Intents
from bot.routing.postings import Postings, ramp
from bot.routing.route import Passage
from bot.routing.serves import serving, standing_in
from bot.routing.subject import Subject
from bot.tools.tool import Tool

VALUES_EMBEDDED = 60  # of each subject; keywords reach the rest
DECISIVE = 0.45  # an intent with this share is not worth a second embedding
ID = re.compile(
    r"#\w|\b\d{3,}\b|\b[a-z]+[-_]?\d|\b\d+[a-z]+\d|\b[a-z]+\.? \d+(?:\W*$| (?:is|ready|done|please)\b)", re.IGNORECASE
)
PLEASANTRY = re.compile(
    r"^(?:(?:hi|hello|hey|(?:good )?(?:morning|afternoon|evening)|ok|okay|yes|thanks)(?: there)?\b\W*)+"
    r"|\W\s?thank(?:s| you)\W{0,3}$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Reading:
    """A message, as the index understands it."""

    text: str
    vector: Floats
    general: Floats  # its vector without the names of goods
    terms: frozenset[str]
    intents: Floats
    goods: Sequence[str] = ()


class Texts:
    """Some texts of each subject, searched by meaning and by keyword."""

    def __init__(self, texts: Sequence[Sequence[str]], embedder: Embedder, embedded: int | None = None) -> None:
        self._owners = np.array([row for row, own in enumerate(texts) for _ in own[:embedded]], int)
        self._vectors = embedder.embed_all([text for own in texts for text in own[:embedded]])
        self._size = len(texts)
        self.postings = Postings([keywords(*own) for own in texts])

    def meaning(self, vector: Floats) -> Floats:
        """The cosine of each subject's nearest text."""
        nearest = np.zeros(self._size, np.float32)
        np.maximum.at(nearest, self._owners, self._vectors @ vector)
        return nearest


class Index:
    def __init__(self, subjects: Sequence[Subject], intents: Intents, embedder: Embedder, trade: str = "") -> None:
        """`trade` says in a few words what kind of shop it is."""
        self.subjects, self.intents, self.embedder = subjects, intents, embedder
        self.names = Texts([each.names for each in subjects], embedder)
        self.prose = Texts([each.prose for each in subjects], embedder)
        self.examples = Texts([each.examples for each in subjects], embedder)
        self.values = Texts([each.values for each in subjects], embedder, VALUES_EMBEDDED)
        self.fields = Postings([keywords(*each.fields) for each in subjects])
        self._verbatim = Postings([{" ".join(words(text)) for text in each.examples} for each in subjects])

        self._rows = {each.thing: row for row, each in enumerate(subjects)}
        self._passage = np.array([isinstance(each.thing, Passage) for each in subjects], np.float32)
        self._outside = np.array([isinstance(each.thing, Tool) and not each.thing.operation for each in subjects])
        self._typed = np.array([isinstance(each.thing, Tool) and bool(each.thing.serves) for each in subjects], bool)
        self._outside = self._outside.astype(bool) & ~self._typed
        self._takes_id = np.array([each.takes_id for each in subjects], np.float32)
        self._writes = np.array([each.does != "read" for each in subjects], np.float32)
        self._acts = intents.doing([each.does for each in subjects])
        self._serves = serving(subjects, intents, embedder)
        self._acts[self._typed] = self._serves[self._typed]
        self._acts[:, [intents.column["return"], intents.column["complain"]]] += self._passage[:, None]
        self._stands_in = standing_in(self._serves, intents)
        self._chat = intents.doing(["chat"])[0]
        self._one = np.array([intent.one for intent in intents.all], np.float32)
        self._goods = np.array([intent.name in ABOUT_GOODS for intent in intents.all], np.float32)

        selling = self._serves[:, [intents.column[name] for name in (*ABOUT_GOODS, "options")]].max(axis=1) > 0.45
        self._sells = selling & self._typed
        wares = [text for each in compress(subjects, selling) for text in each.values]
        listing = self._serves[:, intents.column["catalogue"]] > 0.75
        wares += [each.noun for each in compress(subjects, listing)]
        # "Recipes" is for the read of that name, whatever else is said; "orders" may be for a write.
        shared = keywords(
            *(each.noun for each, lists in zip(subjects, listing, strict=True) if lists or each.does != "read")
        )
        self._own_nouns = Postings([keywords(each.noun.rpartition(" ")[2]) - shared for each in subjects])
        self._wares = keywords(trade, *(text for text in wares if len(text.split()) <= 4)) - intents.telling
        table = tomllib.loads(files(__package__).joinpath("weights.toml").read_text(encoding="utf-8"))
        self._weights: dict[str, float] = table["embeddings" if embedder.identity else "keywords"]

    def read(self, text: str, goods: Sequence[str] = ()) -> Reading:
        text = rest if len((rest := PLEASANTRY.sub("", text)).split()) > 2 and keywords(rest) else text
        vector = self.embedder.embed(text)
        # The names of goods drown the rest of a message's meaning, so its intent is read without them.
        wares = self._wares | keywords(*goods)
        gapped = WORD.sub(lambda word: "\0" if stem(word[0].casefold()) in wares else word[0], text)
        gapped = re.sub("\0(?:[ -]\0)*", "\0", gapped)
        wording, general = gapped.replace("\0", "0"), vector
        asked = self.intents.of(wording, vector)
        if gapped != text and (asked * (1 - self._chat)).max() < DECISIVE:
            general = self.embedder.embed(gapped.replace("\0", ANY_GOODS))
            asked = self.intents.of(wording, general)
        return Reading(text, vector, general, keywords(text), asked, goods)

    def scores(self, reading: Reading, allowed: Floats, recent: Collection[Tool] = ()) -> Floats:
        """The log-odds that each subject answers the message, against nothing answering it."""
        total = np.zeros(len(self.subjects), np.float32)
        for name, signal in self.signals(reading, allowed, recent).items():
            total += self._weights.get(name, 0) * signal
        return total

    def signals(self, reading: Reading, allowed: Floats, recent: Collection[Tool] = ()) -> dict[str, Floats | float]:
        vector, terms, asked = reading.vector, reading.terms, reading.intents
        passage, tool, takes_id = self._passage, 1 - self._passage, self._takes_id
        share = 1 / max(len(terms), 1) ** 0.5
        said = np.maximum(self.names.meaning(vector), self.prose.meaning(vector))
        gist = np.maximum(self.names.meaning(reading.general), self.prose.meaning(reading.general))
        told = self.prose.postings.match(terms) * share
        like_value, has_value = self.values.meaning(vector), self.values.postings.match(terms) * share
        has_value += self._sells * len(keywords(*reading.goods)) * share
        has_id = float(bool(ID.search(reading.text)))

        # A message much like a tool's example or description is an intent of its own, whatever else it seems.
        example = np.maximum(self.examples.meaning(vector), self._verbatim.match([" ".join(words(reading.text))]))
        own = np.maximum(ramp(example, 0.5, 0.85), ramp(said, 0.5, 0.85) * self._outside)
        said = np.maximum(said, example * own)
        served = np.maximum(self._served(asked, allowed, recent), own) * allowed
        act = np.maximum(self._acts @ asked / max(asked @ (1 - self._chat), 0.2), own)
        # Where another tool is made for what is asked, naming goods does not make it a question for the catalogue.
        particular = self._serves @ (asked * (1 - self._goods)) * allowed * tool
        outdone = np.maximum(particular.max(initial=0) - particular, 0) * tool
        return {
            "tool": tool,
            "passage": passage,
            "write": self._writes,
            "like its description": said * tool,
            "like its text": said * passage,
            "like its text, goods aside": gist * passage,
            "its own noun": self._own_nouns.match(terms),
            "like a value": np.maximum(like_value - 0.2, 0) * act,
            "like a value, as intended": like_value * served,
            "word of its name": self.names.postings.match(terms) * share,
            "word of its description": np.maximum(told, self.examples.postings.match(terms) * share) * tool,
            "word of its text": told * passage,
            "word of a field": self.fields.match(terms) * share,
            "word of a value": has_value * act,
            "value, but another is made for it": (np.minimum(has_value, 1) + like_value) * outdone,
            "value of a write": (has_value + like_value) * self._writes,
            "serves the intent": served * tool,
            "passage serves the intent": np.sqrt(served) * passage,
            "another serves it better": served.max(initial=0) - served,
            "a tool serves it better": passage * np.maximum((served * tool).max(initial=0) - served, 0),
            "does what is asked": np.log(act + 0.05),
            "names the shop's goods": served * float(asked @ self._goods) * min(has_value.max(initial=0), 1),
            "id given": takes_id * has_id,
            "id lacking": takes_id * (1 - has_id),
            "id worth asking for": takes_id * float(asked @ self._one),
            "talk of goods": (asked @ self._goods) * (1 - own),
            "other shop talk": (asked @ (1 - self._chat - self._goods)) * (1 - own),
            "chat": (asked @ self._chat) * (1 - own),
        }

    def listing_goods(self, tools: Sequence[Tool]) -> list[Tool]:
        """The tools, those most like a catalogue first."""
        return sorted(tools, key=lambda tool: -self._serves[self._rows[tool], self.intents.column["catalogue"]])

    def _served(self, asked: Floats, allowed: Floats, recent: Collection[Tool]) -> Floats:
        made_for = (self._serves * allowed[:, None]).max(axis=0, initial=0) * (1 - self._goods)
        serves = np.maximum(self._serves, self._stands_in * (1 - 0.6 * made_for))
        if rows := [self._rows[tool] for tool in recent if tool in self._rows]:
            again = self.intents.column["again"]
            serves[:, again] /= 2
            serves[rows, again] = 1.5
        return ramp(serves @ asked, 0, 1)
