"""The locale for words that belong to no turn: a form, an apology, advice."""

import asyncio

from bot.app import Bot
from bot.domain.incoming import Incoming, Place, User
from bot.locale import known_locale
from bot.storage.database import StorageError
from bot.storage.locales import Locales

LOOK_UP_SECONDS = 1  # of the three within which a form must open


async def locale_of(bot: Bot, user: int, of_client: str = "") -> str:
    """The user's own choice comes first, if it can be read in time."""
    default = bot.settings.persona.language
    asker = Incoming("", User(f"discord:{user}"), Place("discord", ""), locale=of_client)
    try:
        return await asyncio.wait_for(Locales(bot.database).of(asker, default), LOOK_UP_SECONDS)
    except (StorageError, TimeoutError):
        return known_locale(of_client) or default
