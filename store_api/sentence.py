"""What this package itself says to a customer, in a form that its caller can translate."""

from collections.abc import Iterable
from typing import Self


class Sentence(str):
    """It is the English text, and remembers how it was put together: `Sentence("{title} is sold out.", title=…)`."""

    pattern: str
    values: dict[str, object]

    def __new__(cls, pattern: str, /, **values: object) -> Self:
        sentence = super().__new__(cls, pattern.format(**values))
        sentence.pattern, sentence.values = pattern, values
        return sentence

    @classmethod
    def joined(cls, texts: Iterable[str]) -> Self:
        """Several in a row, each of which can still be translated."""
        parts = {f"part{number}": text for number, text in enumerate(texts)}
        return cls(" ".join(f"{{{name}}}" for name in parts), **parts)

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        """So that a copy does not read braces in a value as gaps."""
        return (self.pattern,), self.values
