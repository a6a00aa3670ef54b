"""A message's pieces, as they would be had the customer asked plainly. A store and a plain API share these steps."""

from collections.abc import Sequence

from bot.dialogue.conditions import CanBeHad, with_conditions_settled
from bot.dialogue.form import Form
from bot.dialogue.headcounts import multiplied
from bot.dialogue.mentions import without_mentions
from bot.dialogue.phrase import Piece
from bot.dialogue.second_thoughts import with_second_thoughts
from bot.dialogue.shorthand import written_out
from bot.domain.state import Task


def put_plainly(
    pieces: Sequence[Piece], text: str, form: Form, task: Task, can_be_had: CanBeHad, has_a_focus: bool = False
) -> list[Piece]:
    pieces = with_conditions_settled(pieces, can_be_had)
    pieces = multiplied(pieces, text, form)
    pieces = written_out(pieces, text)
    pieces = with_second_thoughts(pieces, task)
    return without_mentions(pieces, form, task, has_a_focus)
