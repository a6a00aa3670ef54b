"""Bring the catalogues into line with the source: `python -m bot.locale.update [NEW LANGUAGE…]`."""

import ast
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from bot.locale import CATALOGUES

FOLDER = Path(__file__).parent
PACKAGES = [FOLDER.parents[1] / name for name in ("bot", "store_api", "adapters")]
MARKERS = {"gettext": 1, "marked": 1, "Sentence": 1, "ngettext": 2}  # with how many of their arguments are English

MessageId = str | tuple[str, ...]  # a singular and a plural are a pair


def messages_in_source() -> list[MessageId]:
    found: list[MessageId] = []
    for package in PACKAGES:
        for path in sorted(package.rglob("*.py")):
            found += _in_python(path)
        for path in sorted(package.rglob("*.html")):
            found += _in_template(path)
    return list(dict.fromkeys(found))


def read_catalogue(language: str) -> Catalog:
    if language not in CATALOGUES:
        return Catalog(language, header_comment="", project="Scoopsie", version="", fuzzy=False)
    with CATALOGUES[language].open("rb") as file:
        return read_po(file)


def update(language: str, wanted: list[MessageId]) -> list[str]:
    """Add what is new and drop what is gone. Return what has no translation."""
    catalogue = read_catalogue(language)
    old = {message.id: message for message in catalogue if message.id}
    for each in old:
        del catalogue[each]
    for each in wanted:
        if each in old:
            catalogue[each] = old[each]
        else:
            catalogue.add(each, "" if isinstance(each, str) else ("",) * catalogue.num_plurals)
    with (FOLDER / f"{language}.po").open("wb") as file:
        write_po(file, catalogue, width=0)
    return [forms_of(message.id)[0] for message in catalogue if message.id and not all(forms_of(message.string))]


def forms_of(text: str | Sequence[str] | None) -> list[str]:
    """A text, or its singular and its plurals."""
    return [text] if isinstance(text, str) else list(text or [""])


def _in_python(path: Path) -> Iterator[MessageId]:
    """Babel's own reader misses a call inside an f-string on Python 3.11."""
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda each: (each.lineno, each.col_offset)):
        arguments = call.args[: MARKERS.get(ast.unparse(call.func), 0)]
        if english := [str(each.value) for each in arguments if isinstance(each, ast.Constant)]:
            yield english[0] if len(english) == 1 else tuple(english)


def _in_template(path: Path) -> Iterator[MessageId]:
    for _, english, _, _ in extract_from_file("jinja2", path, options={"silent": "false"}):
        yield english


if __name__ == "__main__":
    messages = messages_in_source()
    for name in dict.fromkeys([*CATALOGUES, *sys.argv[1:]]):
        for missing in update(name, messages):
            print(f"{name}.po lacks {missing!r}")
