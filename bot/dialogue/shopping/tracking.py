"""Tell a customer where their order stands, or begin to watch it, asking for its number and their email as needed."""

from dataclasses import replace

from bot.dialogue.reduce import reduce
from bot.dialogue.shopping.shop import Shop
from bot.dialogue.shopping.watching import begin
from bot.dialogue.steps import asking, joined, saying
from bot.domain.commands import Cancel, FindOrder, Set, Start, Watch
from bot.domain.parts import Bill
from bot.domain.state import Line, Question
from bot.domain.transcript import Step
from bot.domain.watch import Asker, Awaited, Watched
from bot.locale import gettext, marked
from bot.locale.stores import reason
from bot.present.markdown import escape
from bot.shop.news import is_under_way, owner_of
from bot.shop.orders import customer_of, own_order, parts_of, standing
from bot.shop.tools import FIND_ORDER
from bot.tools.commands.watches import WATCH
from bot.tools.conversation import Conversation
from bot.tools.tool import NeedsInput, ToolError
from store_api.shop.types import Order

EARLIER_ORDERS = 5
WHICH_NUMBER = marked("What is your order's number? It is in your confirmation email.")
CANNOT_TRACK = marked(
    "Sorry, I can't look up orders for this shop. Your confirmation email should say where to follow yours."
)


async def watch_order(shop: Shop, conversation: Conversation, command: Watch) -> Step:
    """It is tracked first, so that only someone who passes its owner check can watch it."""
    order = replace(command.order, number=command.order.number or _last_tracked(conversation))
    return await track(shop, conversation, order, purpose=WATCH)


async def track(shop: Shop, conversation: Conversation, command: FindOrder, purpose: str = "") -> Step:
    if not shop.store.finds_orders:
        return replace(saying(gettext(CANNOT_TRACK)), unanswered=True)
    conversation.hide()
    given = {"number": command.number, "email": command.email, "purpose": purpose}
    said = {name: value for name, value in given.items() if value}
    state = reduce(conversation.state, Start(FIND_ORDER, conversation.turn.created), Set(Line(values=said)))
    conversation.state, known = state, state.tasks[-1].details.values
    number, email = known.get("number", ""), known.get("email", "")
    if not (number or shop.store.knows_customers):
        return asking(conversation, Question(gettext(WHICH_NUMBER), "number"))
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
        return saying(escape(reason(str(error))))
    # An email is kept for a while, for their other orders.
    conversation.state = reduce(state, Set(Line(), drop=(number, WATCH)) if email else Cancel())
    if not orders:
        return saying(gettext("You haven't placed any orders yet."))
    return await (_watch(shop, conversation, orders[0]) if known.get("purpose") else _tell(shop, *orders))


def _last_tracked(conversation: Conversation) -> str:
    """Unless something has been ordered since: a cart's bill has no number."""
    bills = [bill for turn in conversation.earlier if turn.reply and (bill := turn.reply.part(Bill))]
    return bills[-1].order if bills else ""


def _which_email(number: str, conversation: Conversation) -> Question:
    question = gettext("Which email address was order {number} placed with?", number=escape(number))
    if not conversation.turn.incoming.place.direct:
        question = " ".join([question, gettext("Please send it to me in a direct message.")])
    return Question(question, "email")


async def _tell(shop: Shop, latest: Order, *earlier: Order) -> Step:
    products = await shop.catalogue.known([each.line.product for each in latest.lines if each.line.product])
    parts = parts_of(latest, {id: product.unit for id, product in products.items()})
    parts = [replace(part, under_way=is_under_way(latest)) if isinstance(part, Bill) else part for part in parts]
    others = [f"- {standing(order)}" for order in earlier[:EARLIER_ORDERS]]
    return saying(standing(latest), *parts, "\n".join([gettext("Before that:"), *others]) if others else "")


async def _watch(shop: Shop, conversation: Conversation, order: Order) -> Step:
    user = conversation.user
    watched = Watched(Awaited.ORDER, order.number, asker=Asker(user.id, user.name, user.email, owner_of(order)))
    if not is_under_way(order):
        await conversation.storage.watches.remove(user.id, watched.name)
        return joined([saying(gettext("There's no need to wait.")), await _tell(shop, order)])
    promise = gettext("I'll message you when it ships or is ready to collect.")
    return await begin(conversation, watched, f"{standing(order)} {promise}")
