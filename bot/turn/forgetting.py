"""Carry out a confirmed `forget`, before its reply says that it is done."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

from bot.domain.events import Reply
from bot.domain.state import DialogueState
from bot.domain.transcript import Turn
from bot.locale import gettext, marked
from bot.storage.database import Database
from bot.storage.erasure import erase_all_but, find_traces, is_sending
from bot.storage.search import purge
from store_api.errors import RequestError
from store_api.shop.store import Store

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 20  # for each of: a write's receipt, the store, and another program that reads the database
STILL_IN_THE_LOG = marked(
    "I've deleted your data from my records, but another program is reading my database, so a copy is still on its "
    "disk. I'll wipe that as soon as the program is done."
)
CART_STAYS = marked(
    "The shop would not empty the cart behind a checkout link that I gave you, so that link may still open it."
)


async def forget(turn: Turn, reply: Reply, database: Database, store: Store | None) -> Reply:
    with suppress(TimeoutError):  # an order that is on its way should not go through untold
        async with asyncio.timeout(PATIENCE_SECONDS):
            while await database.read(lambda connection: is_sending(connection, turn)):
                await asyncio.sleep(0.2)
    traces = await database.read(lambda connection: find_traces(connection, turn.incoming.user.id))
    are_links_ended = await _end_checkouts(store, traces.links) if store else True

    turn.dialogue = DialogueState()
    await database.write_patiently(lambda connection: erase_all_but(connection, turn, traces))
    await purge(database)
    text = reply.text if await database.scrub(PATIENCE_SECONDS) else gettext(STILL_IN_THE_LOG)
    return replace(reply, text=text if are_links_ended else f"{text} {gettext(CART_STAYS)}")


async def _end_checkouts(store: Store, links: set[str]) -> bool:
    are_all_ended = True
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            for link in links:
                try:
                    await store.end_checkout(link)
                except RequestError as error:
                    log.warning("A forgotten user's cart could not be emptied at the store: %s", error.brief)
                    are_all_ended = False
    except TimeoutError:
        return False
    return are_all_ended
