"""Which locale a user is answered in."""

import time
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, select

from bot.domain.incoming import Incoming
from bot.locale import known_locale, language_of
from bot.storage.database import Database
from bot.storage.tables import locales, unexpired

CHOSEN, LAST_SEEN = "chosen", "platform"
LAST_SEEN_SECONDS = 90 * 24 * 60 * 60
OF_USER = select(locales).where(locales.c.user_id == bindparam("user"), unexpired(locales))


@dataclass(frozen=True)
class Locales:
    database: Database

    async def of(self, incoming: Incoming, default: str) -> str:
        """The user's choice; else the platform's, now or when it last said; else the operator's."""
        kept = await self.database.read(lambda connection: locales_of(connection, incoming.user.id))
        return _preferred(kept, incoming, default)

    async def follow(self, incoming: Incoming, kept: dict[str, str], default: str) -> str:
        """As `of`, given the user's locales. It keeps what the platform says for the messages that come without it."""
        seen = known_locale(incoming.locale)
        if incoming.locale and seen != kept.get(LAST_SEEN, ""):
            await self._keep(incoming.user.id, LAST_SEEN, seen, time.time() + LAST_SEEN_SECONDS)
        return _preferred(kept, incoming, default)

    async def choose(self, user: str, locale: str) -> None:
        """An empty locale takes the choice back."""
        await self._keep(user, CHOSEN, locale, None)

    async def _keep(self, user: str, source: str, locale: str, expires: float | None) -> None:
        if locale:
            await self.database.put(locales, {"user_id": user, "source": source, "locale": locale, "expires": expires})
        else:
            await self.database.change(delete(locales).filter_by(user_id=user, source=source))


def locales_of(connection: Connection, user: str) -> dict[str, str]:
    """By their source."""
    return {row.source: row.locale for row in connection.execute(OF_USER, {"user": user})}


def _preferred(kept: dict[str, str], incoming: Incoming, default: str) -> str:
    unchosen = known_locale(incoming.locale or kept.get(LAST_SEEN, "")) or default
    chosen = known_locale(kept.get(CHOSEN, ""))
    adds_a_region = chosen == language_of(unchosen)  # "es" was chosen, and the platform says "es-MX"
    return unchosen if adds_a_region or not chosen else chosen
