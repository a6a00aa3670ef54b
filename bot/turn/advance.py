"""Advance a conversation from whatever the journal says: for a new message, after a crash, or on a worker."""

import logging
import time
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial

from bot.domain.events import Delivery, Hidden, Outlet, Reply, Stream, Unavailable, Undeliverable
from bot.domain.transcript import By, Sending, State, Step, Turn
from bot.locale import current_locale, gettext, marked
from bot.settings.logs import current_turn
from bot.storage import Storage, personal
from bot.storage.begun import Begun
from bot.storage.database import StorageError
from bot.storage.journal import Journal, Superseded
from bot.storage.locales import Locales
from bot.tools.access import rights_of
from bot.tools.conversation import Conversation
from bot.turn.answer import Answerer
from bot.turn.attachments import read_attachments, read_thread
from bot.turn.confirmation import look_at_cards
from bot.turn.forgetting import forget
from bot.turn.merging import merge
from bot.turn.reply import stamp
from bot.turn.runner import SUSPECT_RUNS

log = logging.getLogger(__name__)

MOST_RUNS = 5
APOLOGY = marked("Sorry, something went wrong on my side, and I could not answer that.")


@dataclass(frozen=True)
class Advancer:
    answerer: Answerer
    journal: Journal
    storage: Storage
    outlets: dict[str, Outlet]

    async def advance(self, conversation: str, only_one: bool = False) -> None:
        """Answer and deliver each unfinished turn, in order. After Unavailable or StorageError, call it again."""
        try:
            while (begun := await self.journal.begin(conversation)) and await self._finish(begun) and not only_one:
                pass
        except Superseded:
            log.warning("Another process has taken this turn over")

    async def _finish(self, begun: Begun) -> bool:
        turn = begun.turn
        current_turn.set(turn.id)
        if (outlet := self.outlets.get(turn.incoming.place.platform)) is None:
            raise Unavailable(f"this process has no token for {turn.incoming.place.platform}")
        current_locale.set(turn.reply.locale if turn.reply else await self._locale(begun))
        delivery = Delivery(
            turn.incoming, turn.id, turn.runs > 1, turn.posted, partial(self.journal.record_posts, turn)
        )
        with closing(outlet.open(delivery)) as stream:
            reply = turn.reply or await self._answer(self._conversation(begun, stream), begun.behind, outlet)
            state = await self._deliver(turn, reply, stream)
            more = await self.journal.finish(turn, state)
        tools = [outcome.call.tool for outcome in turn.outcomes if outcome.call.tool in self.answerer.tools]
        fields = {"ms": round((time.time() - turn.created) * 1000), "model_calls": reply.model_calls, "tools": tools}
        log.info("Turn %s on %s", state, turn.incoming.place.platform, extra={"fields": fields})
        return more

    async def _answer(self, conversation: Conversation, behind: list[Turn], outlet: Outlet) -> Reply:
        turn, answerer = conversation.turn, self.answerer
        if turn.private:
            conversation.emit(Hidden())
        if turn.runs > MOST_RUNS:
            log.error("Giving up a message that has stopped %d runs", MOST_RUNS)
            return await self._commit(conversation, _apologise(turn))
        try:
            if turn.runs <= SUSPECT_RUNS:  # a message that kills the process must take no others with it
                by_model = bool(answerer.models and answerer.models.available and conversation.within_budget)
                await merge(conversation, behind, answerer.rules, answerer.settings.limits, by_model)
            look_at_cards(conversation, outlet, answerer.gate)
            await read_attachments(conversation, outlet, answerer.models, answerer.settings.limits)
            if answerer.models:
                await read_thread(conversation, outlet)
            return await self._commit(conversation, await answerer.answer(conversation))
        except (StorageError, Superseded):
            raise
        except Exception:
            log.exception("The turn failed")
            return await self._commit(conversation, _apologise(turn))

    async def _commit(self, conversation: Conversation, reply: Reply) -> Reply:
        turn, shop = conversation.turn, self.answerer.rules.shop
        if reply.erase:
            reply = await forget(turn, reply, self.journal.database, shop.store if shop else None)
        if any(outcome.call.tool == "/language" for outcome in turn.outcomes):
            default = self.answerer.settings.persona.language
            current_locale.set(await Locales(self.journal.database).of(turn.incoming, default))
        reply = replace(reply, locale=current_locale.get())
        turn.reply, turn.state, turn.answered = stamp(reply, conversation), State.ANSWERED, time.time()
        turn.confirmation = "pending" if reply.card else ""
        await conversation.save()
        return turn.reply

    async def _deliver(self, turn: Turn, reply: Reply, stream: Stream) -> State:
        if turn.confirmation not in ("", "pending"):
            reply = replace(reply, card="")  # an earlier run posted it, and it has since become a receipt
        file = await personal.export_file(self.journal.database, turn)
        try:
            await stream.finish(reply, file)
        except (Unavailable, StorageError, Superseded):
            raise
        except Exception as error:
            is_explained = isinstance(error, Undeliverable)
            log.error("The reply cannot be delivered: %s", error, exc_info=not is_explained)
            turn.note_trouble("delivery", str(error) if is_explained else f"{type(error).__name__}. See the log.")
            return State.UNDELIVERABLE
        return State.DELIVERED

    async def _locale(self, begun: Begun) -> str:
        default = self.answerer.settings.persona.language
        return await Locales(self.journal.database).follow(begun.turn.incoming, begun.locales, default)

    def _conversation(self, begun: Begun, stream: Stream) -> Conversation:
        settings, incoming = self.answerer.settings, begun.turn.incoming
        own, overall = begun.spent
        return Conversation(
            turn=begun.turn,
            earlier=begun.earlier,
            rights=rights_of(incoming, settings),
            journal=self.journal,
            storage=self.storage,
            emit=stream.show,
            draft_seconds=stream.draft_seconds,
            memories=begun.memories,
            cart=begun.cart,
            handed_off=begun.handed_off,
            within_budget=overall < settings.limits.tokens_per_day
            and (own < settings.limits.user_tokens_per_day or incoming.user.operator),
        )


def _apologise(turn: Turn) -> Reply:
    sent = any(isinstance(entry, Sending) for entry in turn.entries)
    text = gettext(APOLOGY)
    if sent:
        text += " " + gettext("Your request may have gone through, so please check before trying again.")
    turn.entries.append(Step(By.DIRECT, text, unanswered=True))
    return Reply(text)
