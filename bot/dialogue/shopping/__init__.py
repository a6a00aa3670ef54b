"""Shopping: understand a message as commands, and carry them out at the store."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from bot.dialogue.shopping.browsing import list_extras, look, search
from bot.dialogue.shopping.cart import settle_cart
from bot.dialogue.shopping.shop import Shop
from bot.dialogue.shopping.tracking import track
from bot.dialogue.steps import joined
from bot.domain.commands import Command, Enquiry, FindOrder, ListExtras, Look, Search
from bot.domain.transcript import By, Step
from bot.shop.tools import EDIT, FIND_ORDER, SEARCH, UNREACHABLE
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
    about = FIND_ORDER if isinstance(command, FindOrder) else SEARCH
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
    except RequestError as error:
        log.warning("The store failed: %s", error)
        return Step(By.DIRECT, error.brief if isinstance(error, Refused) else UNREACHABLE, unanswered=True)
    return replace(step, about=about)
