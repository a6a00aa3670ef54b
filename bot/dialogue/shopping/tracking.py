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
from store_api.shop.types import Order

EARLIER_ORDERS = 5
WHICH_NUMBER = Question("What is your order's number? It is in your confirmation email.", "number")
CANNOT_TRACK = "Sorry, I can't look up orders for this shop. Your confirmation email should say where to follow yours."


async def track(shop: Shop, conversation: Conversation, command: FindOrder) -> Step:
    if not shop.store.finds_orders:
        return replace(saying(CANNOT_TRACK), unanswered=True)
    conversation.hide()
    said = {name: value for name, value in (("number", command.number), ("email", command.email)) if value}
    state = reduce(conversation.state, Start(FIND_ORDER, conversation.turn.created), Set(Line(values=said)))
    conversation.state, known = state, state.tasks[-1].details.values
    number, email = known.get("number", ""), known.get("email", "")
    if not (number or shop.store.knows_customers):
        return asking(conversation, WHICH_NUMBER)
    try:
        if number:
            orders = [await own_order(shop.store, conversation, number, email)]
        else:
            orders = await shop.store.orders_of(customer_of(conversation))
    except ToolError as error:
        if isinstance(error, NeedsInput) and not email:
            return asking(conversation, _which_email(number, conversation))
        # The number stays, so that a mistyped email can be put right; the email does not, or it would be tried again.
        conversation.state = reduce(state, Set(Line(), drop=(email,)))
        return saying(escape(str(error)))
    # An email is kept for a while, for their other orders.
    conversation.state = reduce(state, Set(Line(), drop=(number,)) if email else Cancel())
    return await _tell(shop, *orders) if orders else saying("You haven't placed any orders yet.")


def _which_email(number: str, conversation: Conversation) -> Question:
    where = "" if conversation.turn.incoming.place.direct else " Please send it to me in a direct message."
    return Question(f"Which email address was order {escape(number)} placed with?{where}", "email")


async def _tell(shop: Shop, latest: Order, *earlier: Order) -> Step:
    products = await shop.catalogue.known([each.line.product for each in latest.lines if each.line.product])
    parts = parts_of(latest, {id: product.unit for id, product in products.items()})
    others = "\n".join(f"- {standing(order)}" for order in earlier[:EARLIER_ORDERS])
    return saying(standing(latest), *parts, others and f"Before that:\n{others}")
