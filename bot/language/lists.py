"""A message of several lines, as a shopping list is."""

import re

NUMBERING = re.compile(r"(?<![^\s,:;])\(?(\d{1,2})[.)](?= +\S)")
BULLET = re.compile(r"^[ \t]*[•◦▪‣·–—+>]", re.MULTILINE)
UNMARKED_BREAK = re.compile(r"(?<=[^\s,.:;!?])[ \t\r]*\n")


def as_a_sentence(text: str) -> str:
    """With a comma for each line's end, and with no bullets or numbering. All else keeps its place."""
    numbering = [int(each[1]) for each in NUMBERING.finditer(text)]
    if len(numbering) > 1 and numbering == list(range(1, len(numbering) + 1)):
        text = NUMBERING.sub(_blank, text)
    if "\n" not in text:
        return text
    return UNMARKED_BREAK.sub(lambda match: "," + _blank(match)[1:], BULLET.sub(_blank, text))


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])
