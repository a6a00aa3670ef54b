"""A folder of Markdown and text files, as passages short enough to quote."""

import re
from collections.abc import Iterator
from pathlib import Path
from textwrap import wrap

from bot.domain.errors import SetupError
from bot.routing.route import Passage

SUFFIXES = (".md", ".markdown", ".txt")
MOST_BYTES = 2_000_000
PASSAGE_CHARACTERS = 700
FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n)(?:.*\n){0,50}?---\n")


def read_knowledge(folder: Path) -> list[Passage]:
    if not folder.is_dir():
        raise SetupError(f"knowledge.folder: {folder} is not a folder. Create it, or correct the setting.")
    paths = [
        path
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in SUFFIXES
        and path.is_file()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]
    if sum(path.stat().st_size for path in paths) > MOST_BYTES:
        raise SetupError(f"knowledge.folder: {folder} holds over {MOST_BYTES // 10**6} MB of text. Move some out.")
    return [
        Passage(f"**{heading}**\n\n{text}" if heading else text, path.relative_to(folder).as_posix(), heading)
        for path in paths
        for heading, blocks in _sections(_read(path))
        for text in _pack(blocks)
    ]


def _read(path: Path) -> str:
    try:
        return FRONT_MATTER.sub("", path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise SetupError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}. Check its permissions.") from None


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
            if passage and (len(passage) + len(part) > PASSAGE_CHARACTERS or not (at or fits)):
                yield passage.strip()
                passage = columns[:PASSAGE_CHARACTERS] if at > 1 else ""
            passage += part + "\n"
        passage += "\n"
    if passage.strip():
        yield passage.strip()
