"""What staff do with a hand-off, in the console or in their channel, and what happens when they do nothing."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.domain.events import Reply
from bot.domain.incoming import Incoming, Place, User
from bot.domain.transcript import State
from bot.locale import gettext, marked, speaking
from bot.locale.formats import babel_locale
from bot.present.markdown import escape
from bot.settings import Settings
from bot.settings.hours import next_opening
from bot.storage.database import StorageError
from bot.storage.handoffs import FROM_STAFF, STAFF_COPY, Handoff, Handoffs, Missed
from bot.storage.journal import Journal
from bot.storage.locales import Locales

log = logging.getLogger(__name__)

Announce = Callable[[Incoming, Reply], Awaitable[None]]
Wording = Callable[[], str]  # called in the locale of whoever will read it

LOOK_SECONDS = 5  # between looks for hand-offs that have been missed
POST_SECONDS = 3  # for which the sender waits to hear whether a platform took a post
TO_THE_CUSTOMER = {
    Missed.TIMED_OUT: marked(
        "Sorry, the staff have not answered yet. Your message is kept for them, and their answer will come here. "
        "Until then, you're talking to me again."
    ),
    Missed.POST_REFUSED: marked(
        "Sorry, I couldn't reach the staff just now. Your message is kept for them, and their answer will come here. "
        "Until then, you're talking to me again."
    ),
}


@dataclass(frozen=True)
class Act:
    """One thing that a member of staff does."""

    name: str
    key: str  # the same if it is sent twice
    place: Place | None = None  # where they wrote it, unless that was the console


@dataclass(frozen=True)
class Inbox:
    settings: Settings
    journal: Journal
    announce: Announce

    @property
    def handoffs(self) -> Handoffs:
        return Handoffs(self.journal.database)

    @property
    def seconds(self) -> float:
        return self.settings.limits.handoff_minutes * 60

    async def take(self, handoff: Handoff, act: Act) -> None:
        await self.handoffs.hold(handoff, act.name, self.seconds, is_answered=False)
        if handoff.held and handoff.taken_by == act.name:
            return
        await self._tell_both(
            handoff,
            act,
            lambda: gettext("**{name}** from the staff is with you now.", name=escape(act.name)),
            lambda: gettext("**Hand-off {number}** is taken by {name}.", number=handoff.number, name=escape(act.name)),
        )

    async def reply(self, handoff: Handoff, act: Act, answer: str) -> bool:
        """False if the customer's platform refuses it."""
        if not await self.journal.find(key=FROM_STAFF + act.key):  # a repeat answers nothing that has come since
            await self.handoffs.hold(handoff, act.name, self.seconds, is_answered=True)
        said = {"name": escape(act.name), "answer": answer}
        await self._tell_both(
            handoff,
            act,
            lambda: gettext("**{name}** (staff): {answer}", **said),
            lambda: gettext("**Hand-off {number}**, {name} answered: {answer}", number=handoff.number, **said),
        )
        is_refused = await self.delivery_of(FROM_STAFF + act.key) is State.UNDELIVERABLE
        if is_refused:
            await self.handoffs.start_waiting(handoff, handoff.waiting or time.time())
        return not is_refused

    async def release(self, handoff: Handoff, act: Act) -> None:
        def farewell() -> str:
            if handoff.held:
                return gettext("The staff have handed you back to {bot}.", bot=self.settings.persona.name)
            if handoff.waiting:
                return gettext("The staff have closed your request. Say `human` if you still need a person.")
            return ""

        await self._tell_both(
            handoff,
            replace(act, key=f"release {handoff.asked}"),  # two people may do it at once
            farewell,
            lambda: gettext(
                "**Hand-off {number}** is released by {name}.", number=handoff.number, name=escape(act.name)
            ),
        )
        await self.handoffs.remove(handoff)

    async def keep_noticing_missed(self) -> None:
        while True:
            await asyncio.sleep(max(min(LOOK_SECONDS, self.seconds), 1))
            try:
                await self.notice_missed()
            except StorageError as error:
                log.warning("Missed hand-offs could not be looked for: %s", error)

    async def notice_missed(self) -> None:
        for handoff, why in (await self.handoffs.newly_missed()).items():
            if await self.handoffs.miss(handoff, why):
                await self._apologise(handoff, why)

    def apology(self, why: Missed) -> str:
        return f"{gettext(TO_THE_CUSTOMER[why])} {self.when_staff_are_back()}".strip()

    def when_staff_are_back(self) -> str:
        """Empty within their hours."""
        persona = self.settings.persona
        if (opening := next_opening(persona.staff_hours, persona.timezone, time.time())) is None:
            return ""
        from babel.dates import format_date, format_time

        return gettext(
            "The staff are away until {day} at {time} ({zone}).",
            day=format_date(opening, "full", locale=babel_locale()),
            time=format_time(opening, "short", locale=babel_locale()),
            zone=opening.tzname(),
        )

    def staff_channel(self, platform: str) -> Place | None:
        """The one for a customer on this platform: its own, if it has one."""
        places = [Place(name, each.staff_channel) for name, each in self.settings.platforms.items()]
        places.sort(key=lambda place: place.platform != platform)
        return next((place for place in places if place.channel), None)

    async def tell_staff(self, about: Incoming, wording: Wording) -> None:
        """The post's key is made from the customer's turn's, so it is erased with that turn."""
        if place := self.staff_channel(about.place.platform):
            language = self.settings.persona.language
            with speaking(language):
                reply = Reply(wording(), locale=language)
            await self.announce(to_staff(place, STAFF_COPY + about.key), reply)

    async def delivery_of(self, key: str) -> State:
        """How far a post has got after a short wait. One that was not needed, with no staff channel, has arrived."""
        with suppress(TimeoutError):
            async with asyncio.timeout(POST_SECONDS):
                while (post := await self.journal.find(key=key)) and post.state is State.ANSWERED:
                    await asyncio.sleep(0.05)
                return post.state if post else State.DELIVERED
        return State.ANSWERED

    async def _apologise(self, handoff: Handoff, why: Missed) -> None:
        log.warning("Hand-off %d was missed (%s). It waits at /console/inbox.", handoff.number, why)
        to = await self._tell_customer(handoff, f"missed: {handoff.asked} {handoff.expires}", lambda: self.apology(why))
        if to and why is Missed.TIMED_OUT:
            reminder = marked("**Hand-off {number}** still waits. `reply {number} …` will reach the customer.")
            await self.tell_staff(to, lambda: gettext(reminder, number=handoff.number))

    async def _tell_both(self, handoff: Handoff, act: Act, to_customer: Wording, to_colleagues: Wording) -> None:
        if to := await self._tell_customer(handoff, FROM_STAFF + act.key, to_customer):
            written_in = act.place and Place(act.place.platform, act.place.channel)
            if written_in != self.staff_channel(to.place.platform):  # or they have seen it already
                await self.tell_staff(to, to_colleagues)

    async def _tell_customer(self, handoff: Handoff, key: str, wording: Wording) -> Incoming | None:
        """Return where it goes, or None if the customer has been erased."""
        if (asked := await self.journal.find(id=handoff.asked)) is None:
            return None
        to = replace(asked.incoming, key=key, text="", press="", fields={}, quote="", attachments=())
        locale = await Locales(self.journal.database).of(to, self.settings.persona.language)
        with speaking(locale):
            text = wording()
        if text:
            await self.announce(to, Reply(text, private=handoff.private, locale=locale))
        return to


def to_staff(channel: Place, key: str = "") -> Incoming:
    return Incoming(key, User(f"{channel.platform}:staff", "Staff channel"), channel)
