"""The manual's pages, and the samples in them."""

import re
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
GUIDE = ROOT / "docs" / "guide.md"
REFERENCE = sorted((ROOT / "docs" / "reference").glob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
SHOP = "https://shop.example"  # what the manual writes for the reader's own address


@dataclass(frozen=True)
class Sample:
    page: Path
    line: int
    text: str

    def __str__(self):
        return f"{self.page.name}:{self.line}"


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def samples(language, pages=PAGES):
    return [
        Sample(page, token.map[0] + 1, token.content)
        for page in pages
        for token in tokens(page)
        if token.type == "fence" and token.info == language
    ]


def commands(pages=PAGES):
    """Each line of a shell sample that runs `scoopsie`."""
    return [
        Sample(sample.page, sample.line + number, line)
        for sample in samples("sh", pages)
        for number, line in enumerate(sample.text.splitlines(), 1)
        if re.match(r"scoopsie\b", line)
    ]


def transcripts(pages=PAGES):
    return [sample for sample in samples("text", pages) if sample.text.startswith("> ")]


def exchanges(transcript):
    """Each `> message`, with the lines of its reply."""
    parts = (lines(part) for part in re.split(r"(?m)^> ", transcript.text)[1:])
    return [(message, reply) for message, *reply in parts]


def lines(text):
    return [line for line in text.splitlines() if line.strip()]
