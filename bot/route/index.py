"""How well each tool and passage fits a message: a few signals, added up with fitted weights."""

import re
import tomllib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from importlib.resources import files

import numpy as np

from bot.route.embed import Embedder
from bot.route.intents import Intents
from bot.route.route import Passage
from bot.route.serves import serving
from bot.route.subject import Subject
from bot.route.words import Floats, Postings, keywords
from bot.tools.tool import Tool

VALUES_EMBEDDED = 60  # of each subject; keywords reach the rest
ID = re.compile(
    r"#\w|\b\d{3,}\b|\b[a-z]+-?\d|\b\d+[a-z]+\d|\b(?:order|number|no\.|item|product|id|booking|of|is|line) \d+\W*(?:$|is|ready|please)",
    re.IGNORECASE,
)
ABOUT_GOODS = ("catalogue", "find", "price", "stock", "details", "order", "add", "again")


@dataclass(frozen=True)
class Reading:
    """A message, as the index understands it."""

    text: str
    vector: Floats
    terms: frozenset[str]
    intents: Floats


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
    def __init__(self, subjects: Sequence[Subject], intents: Intents, embedder: Embedder) -> None:
        self.subjects, self.intents, self.embedder = subjects, intents, embedder
        self.names = Texts([each.names for each in subjects], embedder)
        self.prose = Texts([each.prose for each in subjects], embedder)
        self.examples = Texts([each.examples for each in subjects], embedder)
        self.values = Texts([each.values for each in subjects], embedder, VALUES_EMBEDDED)
        self.fields = Postings([keywords(*each.fields) for each in subjects])
        self._serves = serving(subjects, intents, embedder)
        self._rows = {each.thing: row for row, each in enumerate(subjects)}
        self._read_rows = {
            each.name: row for each, row in self._rows.items() if isinstance(each, Tool) and not each.write
        }
        self._passage = np.array([isinstance(each.thing, Passage) for each in subjects], np.float32)
        self._outside = np.array([isinstance(each.thing, Tool) and not each.thing.operation for each in subjects])
        self._takes_id = np.array([each.takes_id for each in subjects], np.float32)
        self._reads = np.array([each.does == "read" for each in subjects], np.float32)
        self._acts = np.array([[each.does == intent.does for intent in intents.all] for each in subjects], np.float32)
        self._acts = self._acts.reshape(self._serves.shape)
        self._chat = np.array([intent.does == "chat" for intent in intents.all], np.float32)
        self._one = np.array([intent.one for intent in intents.all], np.float32)
        self._goods = np.array([intent.name in ABOUT_GOODS for intent in intents.all], np.float32)
        table = tomllib.loads(files(__package__).joinpath("weights.toml").read_text(encoding="utf-8"))
        self._weights: dict[str, float] = table["embeddings" if embedder.identity else "keywords"]

    def read(self, text: str) -> Reading:
        vector = self.embedder.embed(text)
        return Reading(text, vector, keywords(text), self.intents.of(text, vector))

    def scores(self, reading: Reading, recent: Collection[str] = ()) -> Floats:
        """The log-odds that each subject answers the message, against nothing answering it."""
        total = np.zeros(len(self.subjects), np.float32)
        for name, signal in self.signals(reading, recent).items():
            total += self._weights.get(name, 0) * signal
        return total

    def listing_goods(self, tools: Sequence[Tool]) -> list[Tool]:
        """The tools, those most like a catalogue first."""
        return sorted(tools, key=lambda tool: -self._serves[self._rows[tool], self.intents.column["catalogue"]])

    def alike(self, one: Tool | Passage, other: Tool | Passage) -> bool:
        """Whether either would do, as a list and a search of the same things would."""
        if isinstance(one, Passage) and isinstance(other, Passage):
            return one is other or bool(one.source and one.source == other.source)
        first, second = self.subjects[self._rows[one]], self.subjects[self._rows[other]]
        return one is other or (first.does == second.does == "read" and bool(first.noun) and first.noun == second.noun)

    def signals(self, reading: Reading, recent: Collection[str] = ()) -> dict[str, Floats | float]:
        vector, terms, asked = reading.vector, reading.terms, reading.intents
        passage, tool, takes_id = self._passage, 1 - self._passage, self._takes_id
        share = 1 / max(len(terms), 1) ** 0.5
        said = np.maximum(self.names.meaning(vector), self.prose.meaning(vector))
        named, told = self.names.postings.match(terms) * share, self.prose.postings.match(terms) * share
        like_value, has_value = self.values.meaning(vector), self.values.postings.match(terms) * share
        like_example = self.examples.meaning(vector)
        act = self._acts @ asked / max(asked @ (1 - self._chat), 0.2)
        has_id = float(bool(ID.search(reading.text)))
        served = self._serves @ asked
        if recent:
            again = self.intents.column["again"]
            served -= asked[again] * self._serves[:, again] * 0.5
            served[[self._read_rows[name] for name in recent if name in self._read_rows]] += asked[again] * 1.5
        # A message may name what the shop sells, and be for an operation that lists none of it, as an order is.
        for_goods = self._serves @ (asked * self._goods)
        return {
            "tool": tool,
            "passage": passage,
            "outside the API": self._outside * np.float32(1),
            "write": 1 - self._reads,
            "like its description": said * tool,
            "like its text": said * passage,
            "like an example": np.maximum(like_example - 0.4, 0),
            "like a value": np.maximum(like_value - 0.2, 0) * act,
            "word of its name": named,
            "word of its description": told * tool,
            "word of its text": told * passage,
            "word of an example": self.examples.postings.match(terms) * share,
            "word of a field": self.fields.match(terms) * share,
            "word of a value": has_value * act,
            "intent": np.sqrt(np.maximum(served, 0)) * tool,
            "intent of a passage": np.sqrt(np.maximum(served, 0)) * passage,
            "sure intent": served,
            "act": act,
            "goods like the shop's": np.sqrt(for_goods) * max(like_value.max(initial=0), said.max(initial=0)),
            "goods of the shop": np.sqrt(for_goods) * min(has_value.max(initial=0), 1),
            "id given": takes_id * has_id,
            "id lacking": takes_id * (1 - has_id),
            "id worth asking for": takes_id * min(float(asked @ self._one), 1),
            "chat": float(asked @ self._chat),
        }
