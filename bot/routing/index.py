"""How well each tool and passage fits a message: a few signals, added up with fitted weights."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from bot.language.embed import Embedder
from bot.language.tables import read_table
from bot.language.words import WORD, Floats, keywords, phrases, stem
from bot.routing.intents import ANY_GOODS, Intents
from bot.routing.route import Passage
from bot.routing.search import Postings, Texts, ramp
from bot.routing.serves import serving
from bot.routing.subject import PATTERNS, Subject
from bot.routing.taught import Taught
from bot.tools.tool import Tool

VALUES_EMBEDDED = 60  # of each subject; keywords reach the rest
DECISIVE = 0.45  # an intent with this share is beyond doubt
STAND_IN = 0.7  # how well an intent is served by what serves its `also`
RUN_OF_GOODS = re.compile(rf"\b{ANY_GOODS}(?:[ -]{ANY_GOODS}\b)+")


@dataclass(frozen=True)
class Reading:
    """A message, as the index understands it."""

    text: str
    vector: Floats
    goods: frozenset[str]  # the stems that the caller knows to name goods
    names_goods: bool  # by those, or by the values that the index holds
    intents: Floats  # the share of each
    taught: dict[Tool | Passage, float]  # how surely each was taught to answer it


class Index:
    def __init__(self, subjects: Sequence[Subject], intents: Intents, taught: Taught, embedder: Embedder, trade: str):
        """`trade` says in a few words what kind of shop it is."""
        self.subjects, self.intents, self.taught, self.embedder = subjects, intents, taught, embedder
        self.things = [each.thing for each in subjects]
        self.texts = Texts([each.names + each.prose for each in subjects], embedder)
        self._values = Texts([each.values for each in subjects], embedder, VALUES_EMBEDDED)
        self._names = Postings([keywords(each.noun) for each in subjects])
        self._fields = Postings([keywords(*each.fields) for each in subjects])
        self._passage = np.array([isinstance(each, Passage) for each in self.things], np.float32)
        self._typed = np.array([isinstance(each, Tool) and bool(each.serves) for each in self.things], bool)
        self._no_api = np.array([isinstance(each, Tool) and not each.operation for each in self.things], bool)
        self._takes_id = np.array([each.takes_id for each in subjects], np.float32)
        self._writes = np.array([each.does != "read" for each in subjects], np.float32)
        self._chat = intents.doing(["chat"])

        self._serves = serving(subjects, intents, embedder)
        self._stands_in = np.zeros_like(self._serves)
        for column, intent in enumerate(intents.all):
            others = [intents.column[name] for name in phrases(intent.also)]
            self._stands_in[:, column] = STAND_IN * self._serves[:, others].max(axis=1, initial=0)
        # The intents that ask for what each does: to read, create, change or remove.
        self._acts = np.array([intents.doing([each.does]) for each in subjects]).reshape(self._serves.shape)
        self._acts[self._typed] = self._serves[self._typed]

        self._sells = self._serves[:, intents.about_goods].max(axis=1) > 0.45
        selling = self._sells | (self._serves[:, intents.column["options"]] > 0.45)
        wares = [value for each in compress(subjects, selling) for value in each.values if len(value.split()) <= 4]
        wares += [each.noun for each in subjects if self.serves(each.thing, "catalogue") > 0.75]
        self._wares = keywords(trade, *wares) - intents.telling
        table = read_table(__package__, "weights.toml")
        self._weights: dict[str, float] = table["embeddings" if embedder.identity else "keywords"]

    def serves(self, thing: Tool | Passage, intent: str) -> float:
        return float(self._serves[self.things.index(thing), self.intents.column[intent]])

    def read(self, text: str, goods: Sequence[str] = ()) -> Reading:
        if len((request := PATTERNS["greeting"].sub("", text)).split()) > 2 and keywords(request):
            text = request
        vector, wares = self.embedder.embed(text), self._wares | keywords(*goods)
        # The names of goods drown the rest of a message's meaning, so its intent is read without them.
        blanked = WORD.sub(lambda word: ANY_GOODS if stem(word[0]) in wares else word[0], text)
        blanked = RUN_OF_GOODS.sub(ANY_GOODS, blanked)
        asked = self.intents.of(blanked, vector)
        if blanked != text and (asked * (1 - self._chat)).max() < DECISIVE:
            asked = self.intents.of(blanked, self.embedder.embed(blanked))
        taught = self.taught.match(text, vector, wares | self.intents.telling)
        return Reading(text, vector, keywords(*goods), blanked != text, asked, taught)

    def scores(self, reading: Reading, allowed: Floats, recent: Collection[Tool] = ()) -> Floats:
        """The log-odds that each subject answers the message, against nothing answering it."""
        signals = self.signals(reading, allowed, recent)
        return np.asarray(sum(self._weights[name] * signals[name] for name in signals), np.float32)

    def signals(self, reading: Reading, allowed: Floats, recent: Collection[Tool] = ()) -> dict[str, Floats]:
        """Each has a value for each subject."""
        terms, asked = keywords(reading.text), reading.intents
        passage, tool = self._passage, 1 - self._passage
        length = max(len(terms), 1) ** 0.5
        like_text, has_word = self.texts.meaning(reading.vector), self.texts.match(terms) / length
        like_value = self._values.meaning(reading.vector)
        has_value = (self._values.match(terms) + self._typed * self._sells * len(reading.goods)) / length
        has_id = any(map(str.isdigit, reading.text))

        # A message much like a tool's examples, or the description of one outside any API, is an intent of its own.
        taught = np.array([reading.taught.get(thing, 0) for thing in self.things], np.float32)
        own = np.maximum(ramp(taught, 0.35, 0.7), ramp(like_text, 0.5, 0.85) * (self._no_api & ~self._typed))
        like_text, chat = np.maximum(like_text, taught * own), (asked @ self._chat) * (1 - own)
        served = np.maximum(self._served(asked, allowed, recent), own) * allowed
        act = np.maximum(self._acts @ asked / max(asked @ (1 - self._chat), 0.2), own)
        # Where another tool is made for what is asked, naming goods does not make it a question for the catalogue.
        particular = self._serves @ (asked * ~self.intents.about_goods) * allowed * tool
        outdone = (particular.max(initial=0) - particular) * tool
        return {
            "tool": tool,
            "passage": passage,
            "write": self._writes,
            "like its description": like_text * tool,
            "like its text": like_text * passage,
            "like a value": np.maximum(like_value - 0.2, 0) * act,
            "like a value, as intended": like_value * served,
            "value of a write": (has_value + like_value) * self._writes,
            "word of its name": self._names.match(terms) / length,
            "word of its description": has_word * tool,
            "word of its text": has_word * passage,
            "word of a field": self._fields.match(terms) / length,
            "word of a value": has_value * act,
            "value, but another is made for it": (np.minimum(has_value, 1) + like_value) * outdone,
            "serves the intent": served * tool,
            "passage serves the intent": np.sqrt(served) * passage,
            "a tool serves it better": passage * np.maximum((served * tool).max(initial=0) - served, 0),
            "does what is asked": np.log(act + 0.05),
            "id given": self._takes_id * has_id,
            "id lacking": self._takes_id * (not has_id) * (1 - served),
            "talk of goods": (asked @ self.intents.about_goods) * (1 - own),
            "chat": chat,
            "chat, but it serves the rest": chat * served,
            "chat, but like its description": chat * like_text * tool,
            "chat, but in its words": chat * np.minimum(has_word + has_value, 1),
        }

    def _served(self, asked: Floats, allowed: Floats, recent: Collection[Tool]) -> Floats:
        """How well each subject serves what is asked. Stand-ins count for less where something is made for it."""
        made_for = (self._serves * allowed[:, None]).max(axis=0, initial=0) * ~self.intents.about_goods
        serves = np.maximum(self._serves, self._stands_in * (1 - 0.6 * made_for))
        if rows := [row for row, thing in enumerate(self.things) if thing in recent]:  # "and the second one?"
            serves[:, self.intents.column["again"]] /= 2
            serves[rows, self.intents.column["again"]] = 1.5
        return ramp(serves @ asked, 0, 1)
