"""Writes wait: the card that asks, the yes or no that settles it, and the receipt."""

import re
from collections.abc import Mapping

from bot.domain.events import CARD, Reply, Settled
from bot.domain.transcript import By, Call, Outcome, Status, Step, Turn
from bot.present.layout import lay_out
from bot.present.markdown import escape
from bot.tools.conversation import Conversation
from bot.tools.tool import Tool

YES = re.compile(r"(yes|y|yeah|yep|ok|okay|sure|confirm|go ahead|do it)([, ]+(please|thanks|confirm))?[.! ]*", re.I)
NO = re.compile(r"(no|n|nope|cancel|stop|never ?mind)([, ]+(thanks|thank you|cancel))?[.! ]*", re.I)
ENDINGS = {
    "declined": "Cancelled. Nothing was done.",
    "cancelled": "The earlier request was not confirmed, so nothing was done.",
    "expired": "This request has expired, so nothing was done. Please ask again.",
}


async def settle(conversation: Conversation, minutes: float) -> Reply | None:
    """Apply this message to the confirmation that waits, if any. A reply ends the turn; a yes releases the calls."""
    turn = conversation.turn
    verb, _, number = turn.incoming.press.partition(":")
    pending = [
        each for each in conversation.earlier if each.confirmation == "pending" and (not verb or str(each.id) == number)
    ]
    if not pending:
        return await _stale(conversation, int(number)) if verb else None
    asked, text = pending[-1], conversation.text.strip()
    if verb == "confirm" or YES.fullmatch(text):
        verdict = "expired" if turn.created - asked.answered > minutes * 60 else "confirmed"
    else:
        verdict = "declined" if verb or NO.fullmatch(text) else "cancelled"

    if verdict == "cancelled":
        for each in pending:
            if await conversation.journal.settle(each, verdict, turn):
                each.confirmation, conversation.settled = verdict, card_says(each, ENDINGS[verdict], turn)
        return None
    if asked.private:
        conversation.hide()
    if verdict == "confirmed" and _came_too_soon(turn, asked):
        return Reply("That yes came before my question. Please check the request above, then confirm it.")
    turn.resumes = asked.id
    calls = tuple(outcome.call for outcome in asked.waiting)
    turn.entries.append(Step(By.USER, calls=calls) if verdict == "confirmed" else Step(By.COMMAND, ENDINGS[verdict]))
    if await conversation.journal.settle(asked, verdict, turn):
        asked.confirmation = verdict
        return None
    turn.resumes, turn.entries = 0, []
    return await _stale(conversation, asked.id)


def _came_too_soon(yes: Turn, asked: Turn) -> bool:
    """Whether it was written before the card existed: straight after the request, or during the same outage."""
    return ((asked.incoming.written and yes.incoming.written) or yes.created) < asked.answered


async def _stale(conversation: Conversation, number: int) -> Reply:
    asked = await conversation.journal.find(id=number)
    conversation.hide()
    double_click = bool(asked and asked.confirmation in ("confirmed", "declined") and conversation.turn.incoming.press)
    return Reply("That request is no longer waiting.", quiet=double_click)


def card_says(asked: Turn, text: str, by: Turn) -> Settled:
    pressed = by.incoming.replies_to if by.incoming.press else ""  # a press can beat the record of its card
    return Settled(asked.id, text, asked.posted.get(CARD, pressed))


def action(call: Call, tools: Mapping[str, Tool]) -> str:
    """A call in plain words, with every argument that will be sent."""
    title = _title(call, tools)
    return f"{title}\n{lay_out(call.arguments, whole=True)}" if call.arguments else title


def receipt(outcome: Outcome, tools: Mapping[str, Tool]) -> str:
    """What came of a call, from the service's own answer."""
    title = _title(outcome.call, tools)
    result = outcome.result
    if result.status is Status.OK:
        details = lay_out(result.data) if result.data else lay_out(outcome.call.arguments, whole=True)
        return f"✅ Done: {title}" + (f"\n{details}" if result.data or outcome.call.arguments else "")
    if result.status is Status.UNKNOWN:
        return f"⚠️ {title}: {result.note}"
    return f"❌ Not done: {title}\n{lay_out(result.note)}"


def _title(call: Call, tools: Mapping[str, Tool]) -> str:
    return f"**{escape(tool.title if (tool := tools.get(call.tool)) else call.tool)}**"
