"""Any API's operations as forms: which form a message is for, what it says of that form, and the next step."""

from bot.dialogue.operations.filling import fill
from bot.dialogue.operations.forms import Forms
from bot.dialogue.operations.going_on import go_on
from bot.dialogue.operations.starting import plain_order
from bot.dialogue.operations.sure import SureForms

__all__ = ["Forms", "SureForms", "fill", "go_on", "plain_order"]
