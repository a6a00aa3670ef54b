"""Any API's operations as forms: which form a message is for, what it says of that form, and the next step."""

from bot.dialogue.operations.filling import fill
from bot.dialogue.operations.forms import Forms
from bot.dialogue.operations.going_on import go_on
from bot.dialogue.operations.starting import plain_order
from bot.dialogue.operations.sure import order_left_undone, sure_of_a_form

__all__ = ["Forms", "fill", "go_on", "order_left_undone", "plain_order", "sure_of_a_form"]
