"""What kind of thing a message asks, whatever the shop: learnt from intents.toml."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import cycle, groupby, pairwise

import numpy as np

from bot.language.embed import Embedder
from bot.language.tables import read_table
from bot.language.words import Floats, phrases, stems
from bot.routing.classifier import Classifier

ANY_GOODS = "item"  # stands in for the name of a product
WORDING = 0.25
CONTRAST = 1.5  # the power that favours the best fit
DOUBT = 0.2  # the share kept back for what no phrasing is like


@dataclass(frozen=True)
class Intent:
    """The head of intents.toml explains the fields."""

    name: str
    says: str
    names: str = ""
    fields: str = ""
    clues: str = ""
    also: str = ""
    instead: str = ""
    does: str = "read"
    goods: bool = False


class Intents:
    def __init__(self, embedder: Embedder) -> None:
        table = read_table(__package__, "intents.toml")
        self.all = [Intent(name, **entry) for name, entry in table["intents"].items()]
        self.all += [Intent(name, says, does="chat") for name, says in table["chat"].items()]
        # The stems that say what is asked, and so are never taken for the name of a product.
        self.telling = {term for intent in self.all if intent.name != "open" for term in stems(intent.says)}
        self._kept = self.telling - {ANY_GOODS, *stems(table["goods"])}
        self.column = {intent.name: column for column, intent in enumerate(self.all)}
        self.about_goods = np.array([intent.goods for intent in self.all])
        goods = cycle(phrases(table["goods"]))

        def filled(says: str) -> list[str]:
            return [says.replace("*", ANY_GOODS), re.sub(r"\*", lambda _: next(goods), says)] if "*" in says else [says]

        examples = [[text for says in phrases(intent.says) for text in filled(says)] for intent in self.all]
        self._classifier = Classifier(examples, self._wording, WORDING, embedder)

    def of(self, text: str, vector: Floats) -> Floats:
        """Each intent's share of the text."""
        fits = self._classifier.classify(text, vector)[0] ** CONTRAST
        return fits / (float(fits.sum()) + DOUBT)

    def doing(self, acts: Collection[str]) -> Floats:
        """1 at each intent that asks for one of these kinds of operation."""
        return np.array([intent.does in acts for intent in self.all], np.float32)

    def _wording(self, text: str) -> set[str]:
        """Words and pairs of words, with a gap for each run of unknown ones: `do you have *` fits any goods."""
        gapped = (term if term in self._kept else "*" for term in stems(text))
        terms = [term for term, _ in groupby(gapped)]
        return {*terms, *map(" ".join, pairwise(["^", *terms, "$"]))}
