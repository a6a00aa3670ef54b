"""Shopping: understand a message as commands, and carry them out at the store."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from bot.dialogue.shopping.browsing import list_extras, look, search
from bot.dialogue.shopping.cart import settle_cart
from bot.dialogue.shopping.shop import Shop
from bot.dialogue.shopping.tracking import track, watch_order
from bot.dialogue.shopping.watching import watch_products
from bot.dialogue.steps import joined, saying
from bot.domain.commands import Command, Enquiry, FindOrder, ListExtras, Look, Search, Unwatch, Watch
from bot.domain.transcript import By, Step
from bot.domain.watch import Awaited
from bot.locale import gettext
from bot.locale.stores import reason
from bot.shop.tools import EDIT, FIND_ORDER, SEARCH, UNREACHABLE
from bot.tools.commands import watches
from bot.tools.conversation import Conversation
from store_api.errors import RequestError
from store_api.shop.store import Refused

__all__ = ["Shop", "carry_out"]

log = logging.getLogger(__name__)


async def carry_out(
    shop: Shop, conversation: Conversation, commands: Sequence[Command], notes: Sequence[str] = ()
) -> Step:
    """`notes` tell what the message held that no command does."""
    steps = []
    for command in commands:
        if isinstance(command, Enquiry):
            steps.append(await _answer(shop, conversation, command))
    if for_the_cart := [each for each in commands if not isinstance(each, Enquiry)]:
        step = await settle_cart(shop, conversation, for_the_cart, notes)
        steps.append(replace(step, about=step.about or EDIT))
    return joined(steps)


async def _answer(shop: Shop, conversation: Conversation, command: Enquiry) -> Step:
    is_of_an_order = isinstance(command, FindOrder) or (isinstance(command, Watch) and command.awaited is Awaited.ORDER)
    about = FIND_ORDER if is_of_an_order else SEARCH
    if isinstance(command, Search | Look) and command.refers_back and conversation.state.private:
        conversation.hide()
    try:
        match command:
            case Search():
                step = await search(shop, conversation, command)
            case Look():
                step = await look(shop, conversation, command)
            case ListExtras():
                step = list_extras(shop, conversation, command)
            case FindOrder():
                step = await track(shop, conversation, command)
            case Watch():
                step = await (watch_order if is_of_an_order else watch_products)(shop, conversation, command)
            case Unwatch(name):
                step = saying(await watches.stop(conversation, name))
    except RequestError as error:
        log.warning("The store failed: %s", error)
        if isinstance(error, Refused):
            return Step(By.DIRECT, reason(error.brief), unanswered=True)
        conversation.turn.note_trouble("store", str(error))
        return Step(By.DIRECT, gettext(UNREACHABLE), unanswered=True)
    return replace(step, about=about)
