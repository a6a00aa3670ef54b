"""Which items of a long list the question is about."""

import math
import re
from itertools import pairwise

from store_api.names import spelt_out

WORD = re.compile(r"[^\W_]+")
UNSPACED = re.compile(r"[\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af]+")  # scripts that put no space around a word
MOST_WORDS = 48


class Question:
    def __init__(self, text: str) -> None:
        text = text.casefold()
        words = WORD.findall(UNSPACED.sub(" ", text))
        words = words if len(words) <= MOST_WORDS else words[: MOST_WORDS // 2] + words[-MOST_WORDS // 2 :]
        self._stems = {_stem(word) for word in words}
        pairs = [first + second for run in UNSPACED.findall(text) for first, second in pairwise(run)][:MOST_WORDS]
        # Each term is a string that is quick to look for, and a pattern that settles it.
        self._terms = {(pair, re.escape(pair)) for pair in pairs}
        self._terms |= {(stem, _whole(stem)) for stem in self._stems}
        self._terms |= {(_stem(two), _whole(f"{one}[ _-]{_stem(two)}")) for one, two in pairwise(words)}
        self._mentioned: dict[str, bool] = {}

    def mentions(self, field: str) -> bool:
        if field not in self._mentioned:
            words = spelt_out(field).split()
            self._mentioned[field] = any(len(word) > 2 and _stem(word) in self._stems for word in words)
        return self._mentioned[field]

    def about(self, texts: list[str], names: list[str]) -> list[int]:
        """The positions of the best matches, best first. Rare words count most, and twice in an item's name."""
        texts, names = [text.casefold() for text in texts], [name.casefold() for name in names]
        scores: dict[int, float] = {}
        for quick, pattern in sorted(self._terms):
            if not (likely := [at for at, text in enumerate(texts) if quick in text]):
                continue
            search = re.compile(pattern).search
            found = [at for at in likely if search(texts[at])]
            named = [at for at in found if search(names[at])]
            for holders in (found, named):
                for at in holders:
                    scores[at] = scores.get(at, 0) + math.log(len(texts) / len(holders))
        enough = max(scores.values(), default=0) / 4
        # Of two equal matches, the shorter name is the nearer: "Hoodie" before "Hoodie with logo".
        return sorted((at for at in scores if scores[at] > enough), key=lambda at: (-scores[at], len(names[at]), at))


def _stem(word: str) -> str:
    return re.sub(r"(?<=[^\W\d]{3})(?:ies|es|s|e|y|ie)$", "", word)


def _whole(stem: str) -> str:
    ending = "" if stem[-1].isdigit() else "(?:ies|es|s|e|y|ie)?"
    # The word's start is checked by looking back, since a pattern that begins with plain letters is much faster.
    return rf"{stem}(?<![^\W_]{stem}){ending}(?![^\W_])"
