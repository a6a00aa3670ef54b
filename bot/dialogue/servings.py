"""Things that are sold by a unit, such as the slice. A line of them is one serving, and its count is of units."""

from bot.dialogue.form import Form
from bot.language.words import ENGLISH, keywords, phrases

PLAIN_COUNTS = keywords(*phrases(ENGLISH["arguments"]["quantity"]))


def units_of(form: Form) -> frozenset[str]:
    """In stems. There are none where the things themselves are counted."""
    return form.quantity.cues - PLAIN_COUNTS if form.quantity else frozenset()


def is_a_unit(word: str, form: Form) -> bool:
    return bool(keywords(word) & units_of(form))
