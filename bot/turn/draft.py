"""A model's words as they stream.

A draft holds back a made-up deed, price, policy, product or figure. Whether an answer misses the question shows only
once it is whole, so such a draft is shown, and then replaced.
"""

import re
from collections.abc import Callable

from bot.domain.events import Text

CONTEXT_CHARACTERS = 120  # of what is shown, with which new words are read
MOST_HELD = 400  # a doubt that more words have not cleared by now will stand, and the draft waits for the reply
MAY_GROW = r"[\d&:$€£]\S{0,20} ?\w{0,8}"  # into an amount, an entity or an emoji's name
LIST_ITEM = r"^(?:[-*]|\d{1,3}\.)(?: .{0,80})?"  # a price at its end would make it a product
UNFINISHED = re.compile(rf"(?:{MAY_GROW}|{LIST_ITEM})\Z", re.MULTILINE)


class Draft:
    def __init__(self, emit: Callable[[Text], None], doubts: Callable[[str], bool]) -> None:
        self._emit, self._doubts = emit, doubts
        self._shown: list[str] = []
        self._context = self._held = ""
        self._has_stopped = False

    def add(self, piece: Text) -> None:
        if piece.restart:
            self._shown, self._context, self._held, self._has_stopped = [], "", "", False
            self._emit(Text("", restart=True))
        if self._has_stopped:
            return
        self._held += piece.text
        if self._doubts(self._context + self._held):
            self._has_stopped = len(self._held) > MOST_HELD
            return
        unfinished = UNFINISHED.search(self._held)
        self._show(self._held[: unfinished.start()] if unfinished else self._held)

    def finish(self, text: str) -> None:
        """End on the text that was checked."""
        shown = "".join(self._shown)
        if not text.startswith(shown.rstrip()):
            self._emit(Text(text, restart=True))
        elif rest := text[len(shown) :]:
            self._emit(Text(rest))

    def _show(self, text: str) -> None:
        if not text:
            return
        self._emit(Text(text))
        self._shown.append(text)
        self._held, self._context = self._held[len(text) :], self._context + text
        if len(self._context) > CONTEXT_CHARACTERS:  # cut between words, or half a price would be doubted
            self._context = self._context[-CONTEXT_CHARACTERS:].split(" ", 1)[-1]
