"""A message's pieces, as they would be had the customer asked plainly. A store and a plain API share these steps."""

from collections.abc import Sequence

from bot.dialogue.form import Form
from bot.dialogue.phrase import Piece
from bot.dialogue.rewording.conditions import CanBeHad, with_conditions_settled
from bot.dialogue.rewording.each import with_each_spelt_out
from bot.dialogue.rewording.mentions import without_mentions
from bot.dialogue.rewording.second_thoughts import with_second_thoughts
from bot.dialogue.rewording.shorthand import written_out
from bot.domain.state import Task


def put_plainly(
    pieces: Sequence[Piece], text: str, form: Form, task: Task, can_be_had: CanBeHad, has_a_focus: bool = False
) -> list[Piece]:
    pieces = written_out(pieces, text)
    pieces = with_conditions_settled(pieces, can_be_had)
    pieces = with_each_spelt_out(pieces, text, form)
    pieces = with_second_thoughts(pieces, task)
    return without_mentions(pieces, form, task, has_a_focus)
