"""Whether a model's answer admits that it does not know, in any of our languages."""

import re
from functools import cache

from bot.language.tables import read_table
from bot.language.words import phrases, unaccented, words

CLAUSE_END = re.compile(r"[.,;:!?\n—]")
SOON = r"(?: \w+){0,4} "  # what may stand between two parts of an admission


def admits_ignorance(text: str) -> bool:
    clauses = [" ".join(words(clause)) for clause in CLAUSE_END.split(text if text.isascii() else unaccented(text))]
    return bool(_admission().search("\n".join(clauses)))


@cache
def _admission() -> re.Pattern[str]:
    languages = read_table(__package__, "ignorance.toml")

    def any_of(name: str) -> str:
        listed = [phrase for language in languages.values() for phrase in phrases(language.get(name, ""))]
        return f"(?:{'|'.join(listed)})"

    ways = [
        any_of("not_knowing"),
        any_of("endings") + "$",
        any_of("lacking") + SOON + any_of("knowledge"),
        any_of("knowing") + SOON + any_of("negations"),
    ]
    return re.compile(rf"\b(?!{any_of('idioms')}\b)(?:{'|'.join(ways)})\b", re.MULTILINE)
