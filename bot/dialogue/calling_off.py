"""Straight after an order's receipt or its status, "cancel" means that order, whatever else is said."""

from bot.dialogue.form import Form
from bot.dialogue.linking import lexicon_of, pieces_of
from bot.dialogue.operations import Forms, fill
from bot.dialogue.phrase import mood_of
from bot.dialogue.requests import LONGEST_REQUEST
from bot.domain.parts import Bill
from bot.domain.state import Task
from bot.domain.transcript import By, Step, Turn
from bot.language.words import keywords
from bot.tools.conversation import Conversation

CANCEL = "cancel"
NO_FORM = Form("", ())


def of_the_placed_order(conversation: Conversation) -> str:
    """The mood of such a message: "remove" for "cancel it", and "keep" for "don't". Empty for any other message."""
    if CANCEL not in keywords(conversation.text) or not any(map(_told_of_an_order, conversation.history[-1:])):
        return ""
    return mood_of(pieces_of(lexicon_of(NO_FORM, {}).link(conversation.text[:LONGEST_REQUEST]), NO_FORM))


async def call_off(forms: Forms, conversation: Conversation) -> Step | None:
    """By the one operation that cancels, unless a cart or a form is open and might be meant."""
    tools = (forms.usable(name, conversation) for name in forms.tools)
    cancelling = [tool for tool in tools if tool and tool.write and CANCEL in keywords(tool.title)]
    if len(cancelling) != 1 or conversation.cart.lines or conversation.state.tasks:
        return None
    heard = forms.hear(conversation.text, cancelling[0])
    says_which = heard.is_all_read or heard.values  # other words only give the reason
    return await fill(forms, conversation, Task(cancelling[0].name), conversation.text if says_which else "")


def _told_of_an_order(turn: Turn) -> bool:
    bill = turn.reply.part(Bill) if turn.reply else None
    return bool(bill and bill.order) or any(each.by is By.USER for each in turn.outcomes)
