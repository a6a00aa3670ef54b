"""What customers wait to hear of. A watch is looked at until it has news, and ends as that news enters the journal."""

import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, text, update

from bot.domain.events import Reply
from bot.domain.incoming import Incoming
from bot.domain.transcript import Turn
from bot.domain.watch import NEWS, Awaited, Watched
from bot.storage import rows
from bot.storage.database import Database
from bot.storage.tables import HAS_NEWS, UNFINISHED, turns, unexpired, watches
from bot.storage.totals import DAY

MOST_WATCHES = 20  # for each user
WATCH_DAYS = 60

WATCHED = TypeAdapter(Watched)
IS_ORDER = watches.c.awaited == Awaited.ORDER.value
Whose = ColumnElement[bool]


class Added(Enum):
    NEW = auto()
    ALREADY = auto()
    TOO_MANY = auto()


def on_platforms(platforms: Collection[str]) -> Whose:
    return watches.c.platform.in_(list(platforms))


def of_user(user: str) -> Whose:
    return watches.c.user_id == user


@dataclass(frozen=True)
class Watches:
    database: Database

    async def add(self, asking: Turn, watched: Watched) -> Added:
        user, now = asking.incoming.user.id, time.time()
        to = asking.incoming
        to = Incoming(f"{NEWS}{asking.id}:{watched.name}", to.user, to.place, locale=to.locale, address=to.address)
        row = {
            "user_id": user,
            "name": watched.name,
            "platform": to.place.platform,
            "awaited": watched.awaited.value,
            "subject": watched.subject,
            "watched": rows.encode(WATCHED, watched),
            "recipient": rows.encode(rows.INCOMING, to),
            "created": now,
            "looked": now,
            "expires": now + WATCH_DAYS * DAY,
        }

        def work(connection: Connection) -> Added:
            if not self.database.file:  # another process may be adding one of this user's
                connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(user))))
            connection.execute(delete(watches).where(of_user(user), watches.c.expires <= now))
            own = {each.name: each for each in watches_of(connection, user)}
            if watched.name not in own and len(own) >= MOST_WATCHES:
                return Added.TOO_MANY
            if watched.name in own and own[watched.name].below == watched.below:
                return Added.ALREADY
            connection.execute(delete(watches).filter_by(user_id=user, name=watched.name))
            connection.execute(insert(watches).values(row))
            return Added.NEW

        return await self.database.write(work)

    async def of(self, user: str) -> list[Watched]:
        return await self.database.read(lambda connection: watches_of(connection, user))

    async def remove(self, user: str, name: str) -> Watched | None:
        removal = delete(watches).filter_by(user_id=user, name=name).returning(watches.c.watched)
        stored = await self.database.write(lambda connection: connection.scalar(removal))
        return WATCHED.validate_json(stored) if stored else None

    async def hurry(self, subjects: Collection[str], *, of_orders: bool) -> None:
        """Have these looked at now."""
        named = update(watches).where(_kind(of_orders), watches.c.subject.in_(list(subjects)), watches.c.looked > 0)
        await self.database.change(named.values(looked=0))

    async def due(self, whose: Whose, before: float, most: int, *, of_orders: bool) -> list[str]:
        """The subjects that were last looked at before then, the longest ago first."""
        query = select(watches.c.subject).where(whose, _kind(of_orders), watches.c.looked < before, unexpired(watches))
        query = query.group_by(watches.c.subject).order_by(func.min(watches.c.looked)).limit(most)
        return [row.subject for row in await self.database.rows(query)]

    async def begin_look(self, whose: Whose, subjects: list[str], *, of_orders: bool) -> list[Watched]:
        """Return these subjects' distinct watches. They are marked as looked at first, so no later webhook is lost."""
        which = (whose, _kind(of_orders), watches.c.subject.in_(subjects), unexpired(watches))

        def work(connection: Connection) -> list[Watched]:
            connection.execute(update(watches).where(*which).values(looked=time.time()))
            distinct = connection.scalars(select(watches.c.watched).where(*which).distinct())
            return [WATCHED.validate_json(each) for each in distinct]

        return await self.database.write(work)

    async def record(self, news: Mapping[Watched, Reply | None], asked_at: float) -> None:
        """Store each watch's news, or clear it for None. A watch that began after `asked_at` is left alone."""

        def work(connection: Connection) -> None:
            waiting = set(connection.scalars(select(watches.c.watched).where(text(HAS_NEWS)).distinct()))
            for watched, reply in news.items():
                stored, told = rows.encode(WATCHED, watched), rows.encode(rows.REPLY, reply) if reply else ""
                if told or stored in waiting:
                    same = update(watches).filter_by(subject=watched.subject, watched=stored)
                    changed = same.where(watches.c.created <= asked_at, watches.c.news != told)
                    connection.execute(changed.values(news=told))

        await self.database.write(work)

    async def has_news(self, whose: Whose) -> bool:
        query = select(watches.c.name).where(whose, text(HAS_NEWS), unexpired(watches)).limit(1)
        return bool(await self.database.rows(query))

    async def news_under_way(self, platform: str) -> int:
        """How many watches' messages are in the journal, and not yet delivered."""
        unfinished = select(func.count()).where(text(UNFINISHED), turns.c.platform == platform)
        return int((await self.database.rows(unfinished.where(turns.c.key.startswith(NEWS))))[0][0])


def watches_of(connection: Connection, user: str) -> list[Watched]:
    """Oldest first."""
    query = select(watches.c.watched).where(of_user(user), unexpired(watches)).order_by(watches.c.created)
    return [WATCHED.validate_json(each) for each in connection.scalars(query)]


def end_with_news(connection: Connection, whose: Whose, most: int) -> list[tuple[Incoming, Reply]]:
    """Delete watches that have news: orders first, then whoever has waited longest. The caller queues what it gets."""
    waiting = select(watches.c.user_id, watches.c.name).where(whose, text(HAS_NEWS), unexpired(watches))
    ended = []
    for user, name in connection.execute(waiting.order_by(IS_ORDER.desc(), watches.c.created).limit(most)).all():
        removal = delete(watches).filter_by(user_id=user, name=name).where(text(HAS_NEWS))
        row = connection.execute(removal.returning(watches.c.recipient, watches.c.news)).first()
        if row and (reply := rows.REPLY.validate_json(row.news)):  # another process may have been quicker
            ended.append((rows.INCOMING.validate_json(row.recipient), replace(reply, private=True)))
    return ended


def _kind(of_orders: bool) -> ColumnElement[bool]:
    return IS_ORDER if of_orders else ~IS_ORDER
