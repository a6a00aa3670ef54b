"""Keep reasoning and tool calls, which some models write into their text, from the user."""

import re
from collections.abc import Callable

from bot.domain.events import Text
from bot.models.written_calls import openings, read_calls, shows_a_call

NAMES = ("think", "thinking", "thought", "tool_call", "tool_calls")
TAGS = [f"<{slash}{name}>" for name in NAMES for slash in ("", "/")]
TAG = re.compile("|".join(TAGS), re.IGNORECASE)
BEGINNINGS = {tag[:length] for tag in TAGS for length in range(1, len(tag))}


class Visible:
    """Takes a model's text in pieces, and emits what may be shown as soon as that is known."""

    def __init__(self, emit: Callable[[Text], None], tools: tuple[str, ...] = (), thinks_aloud: bool = False) -> None:
        self._emit, self._tools, self._openings = emit, tools, openings(tools)
        self.may_be_reasoning = thinks_aloud  # so nothing is shown before a closing tag, or the end
        self.thought_aloud = False
        self.calls: list[tuple[str, str]] = []  # that were written as text: each tool, and its arguments as JSON
        self._shown: list[str] = []
        self._unsure = ""  # the end of the text so far, which could grow into the opening of a call
        self._doubtful: list[str] = []  # all from the first such opening, which is judged once it is whole
        self._tagged: list[str] = []  # what stood between the tags of calls
        self._last = ""  # character
        self._held = ""  # the start of a tag, perhaps, or half of a surrogate pair
        self._closer = ""  # the tag that ends the hidden part
        self._backticks = 0

    def add(self, piece: str) -> None:
        text, start = self._held + piece, 0
        for tag in TAG.finditer(text):
            self._take(text[start : tag.start()])
            self._meet(tag[0])
            start = tag.end()
        end = text.rfind("<", start)
        if end < 0 or text[end:].lower() not in BEGINNINGS:
            end = len(text) - ("\ud800" <= text[-1:] <= "\udbff")
        self._take(text[start:end])
        self._held = text[end:]

    def finish(self) -> str:
        self._take(self._held)
        rest = self._unsure + "".join(self._doubtful)
        self.calls = read_calls("".join(self._tagged), self._tools)
        if shows_a_call(rest, self._tools):
            self.calls += read_calls(rest, self._tools)
            rest = rest[: self._openings.find(rest) or 0]
        self._show(rest)
        return self.text.rstrip()

    @property
    def text(self) -> str:
        return "".join(self._shown)

    def take_back(self) -> None:
        self._unsure, self._doubtful, self._tagged, self._last, self._backticks = "", [], [], "", 0
        if self._shown:
            self._shown = []
            self._emit(Text("", restart=True))

    def _meet(self, tag: str) -> None:
        if self._closer:
            self._closer = "" if tag.lower() == self._closer else self._closer
        elif self._backticks % 2 and self._last == "`":
            self._take(tag)  # it opens a code span, so it is being talked about
        elif tag.startswith("</"):
            self.take_back()  # the chat template wrote the opening tag
            self.may_be_reasoning, self.thought_aloud = False, "tool" not in tag.lower()
        else:
            self._closer = f"</{tag[1:].lower()}"

    def _take(self, text: str) -> None:
        if self._closer.startswith("</tool_call"):
            self._tagged.append(text)
        if self._closer or not text:
            return
        self._backticks, self._last = self._backticks + text.count("`"), text[-1]
        if self._doubtful or self.may_be_reasoning:
            self._doubtful.append(text)
            return
        text, before = self._unsure + text, self._shown[-1][-1] if self._shown else ""
        if (opening := self._openings.find(text, before)) is not None:
            self._doubtful.append(text[opening:])
            text = text[:opening]
        sure = len(text) if self._doubtful else self._openings.sure_length(text, before)
        self._show(text[:sure])
        self._unsure = text[sure:]

    def _show(self, text: str) -> None:
        if text := whole_characters(text if self._shown else text.lstrip()):
            self._shown.append(text)
            self._emit(Text(text))


def whole_characters(text: str) -> str:
    """Join surrogate pairs and replace lone halves, which no database or platform takes."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
