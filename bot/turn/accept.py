"""Store a message before it is acknowledged, or turn it away quickly."""

import logging
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from itertools import count

from cachetools import TTLCache

from bot.domain.events import CARD, Delivery, File, Outlet, Reply
from bot.domain.incoming import Incoming
from bot.domain.presses import FOR_ANYONE, ON_THE_PANEL, Verb
from bot.domain.transcript import Turn
from bot.language.answers import LONGEST_ANSWER, plain_answer
from bot.locale import current_locale, gettext, known_locale, marked, speaking
from bot.locale.formats import number
from bot.settings import Settings
from bot.storage.admission import Admission
from bot.storage.database import StorageError
from bot.storage.journal import Journal
from bot.storage.locales import Locales
from bot.storage.personal import export_file
from bot.tools.access import is_heard
from bot.tools.commands import Commands
from bot.turn.runner import Runner

log = logging.getLogger(__name__)

REFUSALS = {
    Admission.TOO_FAST: marked(
        "You're sending messages faster than I can take them. Please wait a minute and try again."
    ),
    Admission.TOO_MUCH: marked(
        "That is all that I can take from you today. Please write again after midnight UTC. "
        "`export` and `forget` still work."
    ),
    Admission.TOO_BUSY: marked("I'm very busy right now. Please try again in a few minutes."),
}
ESSENTIAL_COMMANDS = ("export", "forget")
NOT_STORED = marked("I can't take messages at the moment. Please try again shortly.")
NOT_YOURS = marked("Only the person who asked can use this button.")
TOO_LONG = marked("That message is too long for me. Please keep it under {limit} characters.")


@dataclass
class Acceptor:
    settings: Settings
    journal: Journal
    outlets: dict[str, Outlet]
    commands: Commands
    runner: Runner
    wake: Callable[[Incoming], None]
    _lately: "TTLCache[str, count[int]]" = field(default_factory=lambda: TTLCache(100_000, 60))

    async def accept(self, incoming: Incoming) -> bool:
        """Return whether the platform may be told that the message has arrived. The reply goes to its outlet."""
        if not is_heard(incoming, self.settings):
            return True
        limit = self.settings.limits.message_characters
        if len(incoming.text) > limit:
            self._refuse(incoming, TOO_LONG)
            return True
        fields = {name: _storable(value[:limit]) for name, value in incoming.fields.items()}
        incoming = replace(
            incoming, text=_storable(incoming.text), quote=_storable(incoming.quote[:limit]), fields=fields
        )
        try:
            if incoming.press and await self._handle_press(incoming):
                return True
            admission = await self.journal.accept(incoming, self.settings.limits)
            if admission is Admission.TOO_MUCH and await self._is_essential(incoming):
                bare = replace(incoming, quote="", attachments=())
                admission = await self.journal.accept(bare, self.settings.limits, is_essential=True)
        except StorageError as error:
            log.error("A message could not be stored: %s. Check the database and its disk.", error)
            self._refuse(incoming, NOT_STORED)
            return False
        if admission is Admission.ACCEPTED:
            self.wake(incoming)
        elif admission in REFUSALS:
            self._refuse(incoming, REFUSALS[admission])
        return True

    async def _is_essential(self, incoming: Incoming) -> bool:
        """Whatever they have sent, users can get their data, erase it, and settle a card that waits."""
        text = incoming.text.strip()
        if incoming.press.startswith(("confirm", "cancel")) or plain_answer(text):
            return await self.journal.has_card_waiting(incoming.user.id, self.settings.limits.confirmation_minutes)
        commands = [command for command in self.commands.listed if command.name in ESSENTIAL_COMMANDS]
        return len(incoming.text) <= LONGEST_ANSWER and any(each.words_in(text) is not None for each in commands)

    async def _handle_press(self, incoming: Incoming) -> bool:
        """Deal with a press that is no turn, or is not this user's to make."""
        if self._times(incoming, "press") > self.settings.limits.messages_per_minute:
            self._refuse(incoming, REFUSALS[Admission.TOO_FAST])
            return True
        press = incoming.pressed
        if press and press.verb in ON_THE_PANEL:
            return False
        turn = await self.journal.find(id=press.turn) if press else None
        if press is None or turn is None or turn.reply is None:
            self._notify(incoming, Reply(marked("That button no longer works."), private=True))
        elif turn.incoming.user.id != incoming.user.id and (turn.private or press.verb not in FOR_ANYONE):
            self._notify(incoming, Reply(NOT_YOURS, private=True))
        elif press.verb is Verb.OPEN:
            file = await export_file(self.journal.database, turn)
            opened = replace(turn.reply, private=True, settled=None, in_place=False, text=turn.reply.told)
            self.runner.spawn(self._send(incoming, opened, turn, file))
        elif press.verb in (Verb.THUMB_UP, Verb.THUMB_DOWN):
            await self.journal.rate(turn, 1 if press.verb is Verb.THUMB_UP else -1)
            self._notify(incoming, Reply(marked("Thanks for the feedback."), private=True))
        else:
            return False
        return True

    def _refuse(self, incoming: Incoming, text: str) -> None:
        """Refusals are not themselves a flood: a channel hears one a minute for each user."""
        self._notify(incoming, Reply(text, quiet=self._times(incoming, text) > 1, private=bool(incoming.press)))

    def _times(self, incoming: Incoming, what: str) -> int:
        """Count something that is no turn, and so is not in the journal, over a minute."""
        return next(self._lately.setdefault(f"{incoming.payer} {what}", count(1)))

    def _notify(self, incoming: Incoming, notice: Reply) -> None:
        """The notice is in English, and goes out in the user's language."""

        async def send() -> None:
            default = self.settings.persona.language
            locale = known_locale(incoming.locale) or default
            with suppress(StorageError):  # that may be the very thing that the notice says
                locale = await Locales(self.journal.database).of(incoming, default)
            with speaking(locale):
                text = gettext(notice.text, limit=number(self.settings.limits.message_characters))
            await self._send(incoming, replace(notice, text=text, locale=locale))

        self.runner.spawn(send())

    async def _send(self, incoming: Incoming, reply: Reply, turn: Turn | None = None, file: File | None = None) -> None:
        delivery = Delivery(incoming, turn.id if turn else 0)
        current_locale.set(reply.locale)
        try:
            with closing(self.outlets[incoming.place.platform].open(delivery)) as stream:
                await stream.finish(reply, file)
            if turn and CARD in delivery.posted:
                await self.journal.record_opening(turn, delivery.posted[CARD])
        except Exception as error:
            log.warning("A notice could not be delivered: %s", error)


def _storable(text: str) -> str:
    """JSON can carry half of a surrogate pair; UTF-8 cannot."""
    return text.encode(errors="replace").decode()
