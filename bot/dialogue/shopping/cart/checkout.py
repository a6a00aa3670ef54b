"""Check out: a link to the store's own page or, where it takes orders with no payment, a card that waits for a yes."""

import logging
from dataclasses import replace

from bot.dialogue.shopping.cart.review import Review
from bot.dialogue.shopping.shop import Shop
from bot.dialogue.steps import saying
from bot.domain.parts import Link
from bot.domain.transcript import By, Call, Step
from bot.locale import gettext, marked
from bot.locale.stores import reason
from bot.present.markdown import escape
from bot.shop.orders import customer_of
from bot.shop.tools import CHECK_OUT, PLACE, order_for
from bot.tools.conversation import Conversation
from store_api.errors import RequestError
from store_api.shop.store import Refused

log = logging.getLogger(__name__)

DOWN = marked("I can't reach the shop just now, so I can't confirm these prices or check out. Your cart is kept.")


async def check_out(shop: Shop, conversation: Conversation, review: Review) -> Step:
    priced, coupons = review.priced, review.cart.coupons
    if review.is_down:
        return replace(saying(gettext("Your cart:"), priced.bill, gettext(DOWN)), unanswered=True)
    if not priced.for_sale:
        return saying(gettext("Your cart:"), priced.bill, gettext("None of that can be bought just now."))
    if shop.store.takes_orders:
        return Step(By.DIRECT, calls=(Call(PLACE, order_for(priced, coupons)),), parts=(priced.bill,), about=CHECK_OUT)
    try:
        url = await shop.store.checkout_link(list(priced.for_sale.values()), coupons, customer_of(conversation))
    except RequestError as error:
        log.warning("The store gave no checkout link: %s", error)
        if not isinstance(error, Refused):
            conversation.turn.note_trouble("store", str(error))
        why = escape(reason(error.brief)) if isinstance(error, Refused) else gettext(DOWN)
        return replace(saying(gettext("Your cart:"), priced.bill, why), unanswered=True)
    conversation.cart = replace(conversation.cart, linked=conversation.turn.created)
    still_to_come = (
        "" if priced.quote and priced.quote.delivery else gettext("Any delivery charge is added at the checkout.")
    )
    link = Link(gettext("Check out and pay at the shop"), url)
    return replace(saying(gettext("Your cart:"), priced.bill, still_to_come, link), about=CHECK_OUT)
