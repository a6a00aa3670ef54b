"""The pieces of a message, each with the part that it plays, and what the customer is doing with them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile

from bot.dialogue.form import Slot
from bot.domain.state import Option

# Groups of the cues in english.toml.
ORDERING = ("add", "take", "want")
CHANGING = ("remove", "change", "meant", "empty", "keep", "undo")
ASKING = ("ask", "have", "about", "seek", "need", "price", "how_many", "details")
JOINING = ("and", "comma", "stop", "also", "but")
GLUE = ("filler", "by_the_way", "noun", "category", "something")
BOUNDS = ("under", "over", "between", "or_less")
NAMING = ("thing", "value", "unknown")

ON_IT = ("on it", "on that", "on them", "in it")
NO_ORDER = ("complain", "return", "returns", "status", "cancel", "review")  # intents that name goods, and want none
USUAL_COUNTS = range(20)


@dataclass(frozen=True)
class Meaning:
    slot: Slot
    option: Option


@dataclass(frozen=True)
class Piece:
    """A span, with the part that it plays."""

    role: str  # thing, value, category, count, old_count, money, unknown, or a cue from english.toml
    text: str = ""
    start: int = 0
    end: int = 0
    number: int | float = 0
    meanings: tuple[Meaning, ...] = ()
    whole: bool = False
    refused: bool = False

    @property
    def word(self) -> str:
        return self.text.lower()

    @property
    def is_one_word_of_a_name(self) -> bool:
        """And so it may be there by chance."""
        return not self.whole and " " not in self.text

    @property
    def is_extra(self) -> bool:
        """Whether it is a value of which a line can have several."""
        return self.role == "value" and all(each.slot.many for each in self.meanings)


def roles_of(pieces: Sequence[Piece]) -> list[str]:
    return [piece.role for piece in pieces]


def mood_of(pieces: Sequence[Piece]) -> str:
    """What the customer is doing: the cue that says so, or nothing."""
    roles = [role for role in roles_of(pieces) if role not in (*GLUE, *JOINING, "actually")]
    # "Which" and "is" ask only at the start: "a pizza which is large" does not.
    acts = [
        role for at, role in enumerate(roles) if role in (*ORDERING, *CHANGING, *ASKING) and (role != "ask" or not at)
    ]
    while len(acts) > 1 and acts[0] in ("want", "need"):
        acts = acts[1:]  # "I'd like to see", "I need to change"
    act = acts[0] if acts else ""
    from_take_on = dropwhile(lambda piece: piece.word != "take", pieces)
    if act == "take" and any(piece.role == "off" for piece in from_take_on):
        return "remove"  # "take the socks out"
    if {"instead", "instead_of"} & set(roles) and act not in ("have", "price"):
        return "change"
    is_a_list = roles.count("thing") > 1 and not {"and", "also"}.isdisjoint(roles_of(pieces))
    return "take" if act == "need" and ("count" in roles or is_a_list) else act
