"""Tell a customer where their order stands, asking for its number and their email as needed."""

from dataclasses import replace

from bot.dialogue.reduce import reduce
from bot.dialogue.shopping.shop import Shop
from bot.dialogue.steps import asking, saying
from bot.domain.commands import Cancel, FindOrder, Set, Start
from bot.domain.state import Line, Question
from bot.domain.transcript import Step
from bot.present.markdown import escape
from bot.shop.orders import customer_of, own_order, parts_of, standing
from bot.shop.tools import FIND_ORDER
from bot.tools.conversation import Conversation
from bot.tools.tool import NeedsInput, ToolError

EARLIER_ORDERS = 5
CANNOT_TRACK = "Sorry, I can't look up orders for this shop. Your confirmation email should say where to follow yours."


async def track(shop: Shop, conversation: Conversation, command: FindOrder) -> Step:
    if not shop.store.finds_orders:
        return replace(saying(CANNOT_TRACK), unanswered=True)
    conversation.hide()
    said = {name: value for name, value in (("number", command.number), ("email", command.email)) if value}
    conversation.state = reduce(
        conversation.state, Start(FIND_ORDER, conversation.turn.created), Set(Line(values=said))
    )
    known = conversation.state.tasks[-1].details.values
    if "number" not in known and not shop.store.knows_customers:
        return asking(
            conversation, Question("What is your order's number? It is in your confirmation email.", "number")
        )
    try:
        step = await (
            _one(shop, conversation, known["number"], known.get("email", ""))
            if "number" in known
            else _latest(shop, conversation)
        )
    except NeedsInput:
        where = "" if conversation.turn.incoming.place.direct else " Please send it to me in a direct message."
        return asking(
            conversation,
            Question(f"Which email address was order {escape(known['number'])} placed with?{where}", "email"),
        )
    except ToolError as error:
        # The number stays, so that a mistyped email can be put right; the email does not, or it would be tried again.
        conversation.state = reduce(conversation.state, Set(Line(), drop=(known.get("email"),)))
        return saying(escape(str(error)))
    if "email" not in known:
        conversation.state = reduce(conversation.state, Cancel())
    else:  # the email is kept for a while, for their other orders
        conversation.state = reduce(conversation.state, Set(Line(), drop=(known.get("number"),)))
    return step


async def _one(shop: Shop, conversation: Conversation, number: str, email: str) -> Step:
    order = await own_order(shop.store, conversation, number, email)
    return saying(standing(order), *parts_of(order))


async def _latest(shop: Shop, conversation: Conversation) -> Step:
    if not (orders := await shop.store.orders_of(customer_of(conversation))):
        return saying("You haven't placed any orders yet.")
    earlier = "\n".join(f"- {standing(order)}" for order in orders[1 : 1 + EARLIER_ORDERS])
    return saying(standing(orders[0]), *parts_of(orders[0]), earlier and f"Before that:\n{earlier}")
