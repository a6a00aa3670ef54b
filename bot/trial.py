"""Try a message on a running bot, and leave nothing behind."""

import asyncio
from copy import copy
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app import Bot
from bot.domain.events import Reply
from bot.evaluate import Examiner
from bot.storage.database import Database
from bot.turn.runner import DRAIN_SECONDS
from store_api.shop.store import Refused


async def try_out(bot: Bot, text: str) -> Reply:
    """What a new customer would be told. The turn and its cart go to a database of their own, and no write is sent."""
    shop = bot.shop
    if shop:
        shop = replace(shop, store=copy(shop.store))
        shop.store.checkout_link = _make_no_checkout  # type: ignore[method-assign]
    with TemporaryDirectory() as folder:
        database = await asyncio.to_thread(Database, "sqlite:///trial.db", Path(folder))
        twin = Bot(bot.settings, database, bot.apis, bot.catalogue, bot.indexer, bot.models, shop)
        twin.answerer.rules.forms.use_synonyms(bot.answerer.rules.forms.synonyms)
        try:
            return await Examiner(twin, customer=True).ask(text)
        finally:
            await twin.runner.drain(DRAIN_SECONDS)
            await database.close()


async def _make_no_checkout(*_: object, **__: object) -> str:
    raise Refused("A customer would now get a link to the checkout. A trial makes none.")
