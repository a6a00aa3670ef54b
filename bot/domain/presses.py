"""What a button or a menu's entry means. It names a stored turn and a place in its reply, so it outlives a restart."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

T = TypeVar("T")


class Verb(StrEnum):
    CONFIRM = "confirm"
    CANCEL = "cancel"
    THUMB_UP = "up"
    THUMB_DOWN = "down"
    OPEN = "open"  # a private answer that could not be sent privately
    PICK = "pick"  # an option of a question
    ADD = "add"  # a product
    PAGE = "page"  # its number is how many products to skip
    CATEGORY = "category"
    MORE = "more"  # these three are for a line of the cart
    FEWER = "fewer"
    REMOVE = "remove"
    EXTRA = "extra"
    CHECK_OUT = "checkout"
    RESTOCK = "restock"  # watch a product that is sold out
    FOLLOW = "follow"  # watch an order
    WATCH = "watch"  # one of the products that a request for a watch may have meant
    UNWATCH = "unwatch"
    BROWSE = "browse"
    CART = "cart"
    TRACK = "track"
    HUMAN = "human"


ON_THE_PANEL = (Verb.BROWSE, Verb.CART, Verb.TRACK, Verb.HUMAN)  # they name no turn, so they stand for ever
FOR_ANYONE = (Verb.ADD, Verb.RESTOCK)  # on a public reply; every other control is its asker's alone
IN_PLACE = (Verb.PICK, Verb.PAGE, Verb.CATEGORY, Verb.MORE, Verb.FEWER, Verb.REMOVE, Verb.EXTRA, Verb.CHECK_OUT)
ACTION = re.compile(rf"({'|'.join(Verb)}):([0-9]{{1,15}})(?::([0-9]{{1,6}}))?")


@dataclass(frozen=True)
class Press:
    verb: Verb
    turn: int = 0
    number: int | None = None  # which option, product or line, from 0

    @property
    def action(self) -> str:
        """As a platform carries it, and gives it back."""
        return f"{self.verb}:{self.turn}" + ("" if self.number is None else f":{self.number}")


def read_press(action: str) -> Press | None:
    if not (match := ACTION.fullmatch(action)):
        return None
    verb, turn, number = match.groups()
    return Press(Verb(verb), int(turn), int(number) if number else None)


def nth(things: Sequence[T], number: int | None) -> T | None:
    """What a press's number names, if anything."""
    return things[number] if number is not None and number < len(things) else None
