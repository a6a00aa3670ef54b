"""A folder of Markdown, text and PDF files, as passages short enough to quote."""

import logging
import re
from collections.abc import Iterator
from pathlib import Path
from textwrap import wrap

from bot.domain.errors import SetupError
from bot.routing.documents import read_pdf
from bot.routing.kept import Kept
from bot.routing.route import Passage

log = logging.getLogger(__name__)

SUFFIXES = (".md", ".markdown", ".txt", ".pdf")
MOST_BYTES = 2_000_000  # of text
PDF_BYTES = 50_000_000
PASSAGE_CHARACTERS = 700
FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n)(?:.*\n){0,50}?---\n")


def read_knowledge(folder: Path) -> list[Passage]:
    texts, faults = read_folder(folder)
    for name, fault in faults.items():
        log.warning("Cannot read %s: %s.", folder / name, fault)
    return [passage for name, text in texts.items() for passage in passages_of(text, name)]


def read_folder(folder: Path, retry: bool = False) -> tuple[dict[str, str], dict[str, str]]:
    """The Markdown of each file, and the fault of each PDF that cannot be read, by their names."""
    if not folder.is_dir():
        raise SetupError(f"knowledge.folder: {folder} is not a folder. Create it, or correct the setting.")
    texts, faults, room = {}, {}, MOST_BYTES
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.suffix.lower() not in SUFFIXES or not path.is_file() or any(each[0] == "." for each in name.parts):
            continue
        read = _read_pdf(path, retry) if path.suffix.lower() == ".pdf" else Kept(_read(path))
        if read.fault:
            faults[name.as_posix()] = read.fault
        else:
            texts[name.as_posix()] = read.text
        if (room := room - len(read.text.encode())) < 0:
            raise SetupError(f"knowledge.folder: {folder} holds over {MOST_BYTES // 10**6} MB of text. Move some out.")
    return texts, faults


def passages_of(markdown: str, source: str) -> list[Passage]:
    return [
        Passage(f"**{heading}**\n\n{text}" if heading else text, source, heading)
        for heading, blocks in _sections(markdown)
        for text in _pack(blocks)
    ]


def _read(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            return FRONT_MATTER.sub("", file.read(2 * MOST_BYTES))  # enough to tell that it is too long
    except UnicodeDecodeError:
        raise SetupError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}. Check its permissions.") from None


def _read_pdf(path: Path, retry: bool) -> Kept:
    try:
        if path.stat().st_size > PDF_BYTES:
            return Kept(fault=f"it is over {PDF_BYTES // 10**6} MB")
        return read_pdf(path.read_bytes(), retry)
    except OSError as error:
        return Kept(fault=str(error.strerror).lower())


def _sections(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each paragraph, list or table, under the headings above it."""
    from markdown_it import MarkdownIt

    lines, tokens = text.split("\n"), MarkdownIt("commonmark").enable("table").disable("inline").parse(text)
    headings: dict[str, str] = {}
    blocks: list[str] = []
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            yield ": ".join(headings.values()), blocks
            above = {tag: heading for tag, heading in headings.items() if tag < token.tag}
            headings, blocks = above | {token.tag: tokens[at + 1].content[:100]}, []
        elif token.level == 0 and token.map and token.type != "hr" and not token.content.startswith("<!--"):
            blocks.append("\n".join(line.rstrip() for line in lines[slice(*token.map)]).strip())
    yield ": ".join(headings.values()), blocks


def _pack(blocks: list[str]) -> Iterator[str]:
    """As many whole blocks as fit; a longer block is cut between its lines, and a longer line between its words."""
    passage = ""
    for block in blocks:
        lines = block.split("\n")
        fits = len(block) <= PASSAGE_CHARACTERS
        columns = "\n".join(lines[:2]) + "\n" if block.startswith("|") else ""  # each part of a table needs them
        parts = [block] if fits else [part for line in lines for part in wrap(line, PASSAGE_CHARACTERS)]
        for at, part in enumerate(parts):
            opens_a_long_block = at == 0 and not fits
            if passage and (opens_a_long_block or len(passage) + len(part) > PASSAGE_CHARACTERS):
                yield passage.strip()
                passage = columns[:PASSAGE_CHARACTERS] if at > 1 else ""
            passage += part + "\n"
        passage += "\n"
    if passage.strip():
        yield passage.strip()
