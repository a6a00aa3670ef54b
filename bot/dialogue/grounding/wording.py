"""A model's text as sentences, each as a reader will see it, and the phrases that are looked for in them."""

import html
import re
import unicodedata

from bot.language.tables import read_table
from bot.language.words import phrases
from store_api.text import ENTITY

PHRASES = read_table("bot.language", "claims.toml")

# A full stop ends no sentence after the number of a list's item, after a short form, or before a bracket.
SENTENCE_END = re.compile(
    r"(?<=[\n。！？])|(?<=[.!?] )(?!\()(?<!^\d\. )(?<!^\d\d\. )(?<!approx\. )(?<!incl\. )(?<!e\.g\. )", re.MULTILINE
)
MARKUP = re.compile(r"[*_`~\\]|!?\[|\](?:\([^()\s]*\))?")
# As a character, as a platform's name for one, and as an HTML entity.
TICK = r"(?:[✅✔☑✓🗸🗹]\ufe0f?|:(?:white_?|heavy_?|ballot_?box_?with_?)check(?:_?mark)?:|&#0*9989;|&#x0*2705;)"
TICKS = re.compile(f"{TICK} ?", re.IGNORECASE)
TICKED_CELL = re.compile(rf"(?<=\|) ?{TICK} ?(?=\|)", re.IGNORECASE)


def any_of(listed: str) -> str:
    """A pattern for any of a list's phrases, the longest first."""
    return f"(?:{'|'.join(map(re.escape, sorted(phrases(listed), key=len, reverse=True)))})"


def sentences_of(text: str) -> list[str]:
    """Joined, they are the text again. A line is at least one."""
    return [each for each in SENTENCE_END.split(text) if each]


def as_seen(markdown: str) -> str:
    """Without the markup, entities and invisible characters that could hide a word from a pattern."""
    text = MARKUP.sub("", ENTITY.sub(lambda entity: html.unescape(entity[0]), markdown))
    if text.isascii():
        return text
    return "".join(each for each in unicodedata.normalize("NFKC", text) if unicodedata.category(each) != "Cf")


def without_ticks(text: str) -> str:
    """Only code may write the mark with which a receipt begins. In a table it means yes."""
    once = TICKS.sub("", TICKED_CELL.sub(" yes ", text))
    return TICKS.sub("", once)  # taking one out can join the halves of another
