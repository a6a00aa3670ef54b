"""Keep reasoning and tool-call markup, which some models write into their text, from the user."""

import re
from collections.abc import Callable

from bot.domain.events import Text

NAMES = ("think", "thinking", "thought", "tool_call", "tool_calls")
TAGS = [f"<{slash}{name}>" for name in NAMES for slash in ("", "/")]
TAG = re.compile("|".join(TAGS), re.IGNORECASE)
BEGINNINGS = {tag[:length] for tag in TAGS for length in range(1, len(tag))}


class Visible:
    """Takes a model's text in pieces, and emits what may be shown as soon as that is known."""

    def __init__(self, emit: Callable[[Text], None]) -> None:
        self._emit = emit
        self._shown: list[str] = []
        self._held = ""  # the start of a tag, perhaps, or half of a surrogate pair
        self._closer = ""  # the tag that ends the hidden part
        self._backticks = 0

    def add(self, piece: str) -> None:
        text, start = self._held + piece, 0
        for tag in TAG.finditer(text):
            self._show(text[start : tag.start()])
            self._meet(tag[0])
            start = tag.end()
        end = text.rfind("<", start)
        if end < 0 or text[end:].lower() not in BEGINNINGS:
            end = len(text) - ("\ud800" <= text[-1:] <= "\udbff")
        self._show(text[start:end])
        self._held = text[end:]

    def finish(self) -> str:
        self._show(self._held)
        return "".join(self._shown).rstrip()

    def take_back(self) -> None:
        if self._shown:
            self._shown, self._backticks = [], 0
            self._emit(Text("", restart=True))

    def _meet(self, tag: str) -> None:
        if self._closer:
            self._closer = "" if tag.lower() == self._closer else self._closer
        elif self._backticks % 2 and self._shown[-1].endswith("`"):
            self._show(tag)  # it opens a code span, so it is being talked about
        elif tag.startswith("</"):
            self.take_back()  # the chat template wrote the opening tag
        else:
            self._closer = f"</{tag[1:].lower()}"

    def _show(self, text: str) -> None:
        if not self._closer and (text := whole_characters(text if self._shown else text.lstrip())):
            self._shown.append(text)
            self._backticks += text.count("`")
            self._emit(Text(text))


def whole_characters(text: str) -> str:
    """Join surrogate pairs and replace lone halves, which no database or platform takes."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
