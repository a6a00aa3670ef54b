"""Writes wait: the card that asks, the yes or no that settles it, and the receipt."""

from collections.abc import Mapping

from bot.dialogue.reduce import reduce
from bot.domain.commands import Affirm, Deny
from bot.domain.events import CARD, CARD_BY_EDIT, OPENED_CARD, Outlet, Reply, Settled
from bot.domain.incoming import Incoming
from bot.domain.state import CART, Cart
from bot.domain.transcript import By, Call, Outcome, Status, Step, Turn
from bot.language.answers import plain_answer
from bot.locale import gettext, marked, translated
from bot.present.layout import lay_out
from bot.present.markdown import escape
from bot.shop.tools import CART_KEPT
from bot.tools.conversation import Conversation
from bot.tools.gate import Gate
from bot.tools.tool import Tool
from bot.turn.reminders import show_again

ENDINGS = {
    "declined": marked("Cancelled. Nothing was done."),
    "expired": marked("This request has expired, so nothing was done. Please ask again."),
}


def look_at_cards(conversation: Conversation, outlet: Outlet, gate: Gate) -> None:
    """Note which of the waiting cards this message cannot confirm."""
    for asked in (turn for turn in conversation.earlier if turn.confirmation == "pending"):
        if not _was_shown_before(asked, conversation.turn.incoming, outlet):
            conversation.unseen_cards.add(asked.id)
        if not all(gate.takes(outcome.call) for outcome in asked.waiting):
            conversation.outdated_cards.add(asked.id)


async def settle(conversation: Conversation, minutes: float) -> Reply | None:
    """Apply a yes or a no to the card that waits, if any. A reply ends the turn; a yes releases the calls."""
    turn = conversation.turn
    answer = {"confirm": "yes", "cancel": "no"}.get(turn.incoming.press.partition(":")[0]) or plain_answer(
        conversation.text
    )
    if not answer or not (asked := _card_meant(conversation)):
        return await _stale(conversation, turn.incoming.pressed_turn) if answer and turn.incoming.press else None
    if conversation.handed_off and not turn.incoming.press and asked is not conversation.earlier[-1]:
        return None  # it answers the staff
    if asked.private:
        conversation.hide()
    has_expired = turn.created - asked.answered > minutes * 60 or asked.id in conversation.outdated_cards
    verdict = "declined" if answer != "yes" else "expired" if has_expired else "confirmed"
    if verdict == "confirmed" and not turn.incoming.press and asked.id in conversation.unseen_cards:
        return show_again(
            conversation, asked, Reply(gettext("That yes came before my question. Please check this, then confirm it."))
        )
    if verdict == "confirmed" and not turn.incoming.press and asked is not conversation.earlier[-1]:
        return show_again(conversation, asked, Reply(gettext("Just to be sure that this is what you mean:")))

    state, cart = conversation.state, conversation.state.task(CART)
    is_checkout = cart is not None and asked.id in cart.cards
    gives_up = bool(cart and cart.unasked) or plain_answer(conversation.text) == "cancel"
    drops_the_cart = verdict == "declined" and is_checkout and gives_up
    ending = translated(ENDINGS.get(verdict, "")) + (
        f" {gettext(CART_KEPT)}" if is_checkout and not drops_the_cart else ""
    )
    calls = tuple(outcome.call for outcome in asked.waiting)
    turn.resumes = asked.id
    turn.entries.append(Step(By.USER, calls=calls) if verdict == "confirmed" else Step(By.COMMAND, ending))
    conversation.state = reduce(state, Affirm(asked.id) if verdict == "confirmed" else Deny(asked.id))
    if await conversation.journal.settle(asked, verdict, turn):
        asked.confirmation = verdict
        if drops_the_cart:  # it was empty before the order that is now called off
            conversation.cart = Cart()
        return None
    turn.resumes, turn.entries = 0, []
    return await _stale(conversation, asked.id)


def _card_meant(conversation: Conversation) -> Turn | None:
    """The one that was pressed, or its latest copy. A typed answer is for the latest, unless a question came since."""
    pressed = conversation.turn.incoming.pressed_turn
    waiting = [turn for turn in conversation.earlier if turn.confirmation == "pending"]
    if pressed:
        copies = next((task.cards for task in conversation.state.tasks if pressed in task.cards), (pressed,))
        return next((turn for turn in waiting if turn.id == copies[-1]), None)
    if not waiting or (conversation.earlier[-1].asks and waiting[-1] is not conversation.earlier[-1]):
        return None
    return waiting[-1]


def _was_shown_before(asked: Turn, message: Incoming, outlet: Outlet) -> bool:
    """No clock is compared. The platform's order decides, since a message can reach us late, or beat our record."""
    card = asked.posted.get(CARD) or asked.posted.get(OPENED_CARD, "")
    by_the_platform = outlet.posted_before(card, message)
    if by_the_platform is False or (by_the_platform and CARD_BY_EDIT not in asked.posted):
        return by_the_platform
    return asked.id in message.after_cards and not message.written


async def _stale(conversation: Conversation, number: int) -> Reply:
    asked = await conversation.journal.find(id=number)
    conversation.hide()
    double_click = bool(asked and asked.confirmation in ("confirmed", "declined") and conversation.turn.incoming.press)
    return Reply(gettext("That request is no longer waiting."), quiet=double_click)


def card_says(asked: Turn, text: str, by: Turn) -> Settled:
    pressed = by.incoming.replies_to if by.incoming.press else ""  # a press can beat the record of its card
    return Settled(asked.id, text, asked.posted.get(CARD, pressed))


def action(call: Call, tools: Mapping[str, Tool]) -> str:
    """A call in plain words, with every argument that will be sent."""
    if (tool := tools.get(call.tool)) and tool.card:
        return tool.card(call.arguments)
    title, arguments = _title(call, tools), call.arguments
    lines = arguments.get("lines") or arguments.get("items")
    shown = lines if len(arguments) == 1 and isinstance(lines, list) else arguments  # an order needs no heading
    return f"{title}\n{lay_out(shown, whole=True)}" if arguments else title


def receipt(outcome: Outcome, tools: Mapping[str, Tool]) -> str:
    """What came of a call, from the service's own answer."""
    title, result = _title(outcome.call, tools), outcome.result
    if result.status is Status.OK and (tool := tools.get(outcome.call.tool)) and tool.card:
        return f"✅ {result.note}"
    if result.status is Status.OK:
        details = lay_out(result.data) if result.data else lay_out(outcome.call.arguments, whole=True)
        done = gettext("✅ Done: {title}", title=title)
        return f"{done}\n{details}" if result.data or outcome.call.arguments else done
    if result.status is Status.UNKNOWN:
        return f"⚠️ {title}: {result.note}"
    return gettext("❌ Not done: {title}", title=title) + f"\n{lay_out(result.note)}"


def _title(call: Call, tools: Mapping[str, Tool]) -> str:
    return f"**{escape(translated(tool.title) if (tool := tools.get(call.tool)) else call.tool)}**"
