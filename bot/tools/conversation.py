"""A conversation while one of its turns runs."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bot.domain.events import Event, Hidden, Settled
from bot.domain.incoming import User
from bot.domain.transcript import Turn
from bot.storage import Storage
from bot.storage.journal import Journal
from bot.storage.memories import Memory
from bot.tools.access import Rights

FOLLOW_UP_SECONDS = 15 * 60  # for which a question of the bot's waits for its answer


@dataclass
class Conversation:
    turn: Turn
    earlier: list[Turn]  # oldest first, private turns included: prompts read `history`
    rights: Rights
    journal: Journal
    storage: Storage
    emit: Callable[[Event], None]
    memories: list[Memory] = field(default_factory=list)  # oldest first
    handed_off: bool = False
    within_budget: bool = True
    images: list[str] = field(default_factory=list)  # data URLs of this message's images
    settled: Settled | None = None  # a card that this message cancelled
    resumed: str = ""  # a question that a command has put back on the table

    @property
    def user(self) -> User:
        return self.turn.incoming.user

    @property
    def text(self) -> str:
        return self.turn.incoming.text

    @property
    def question(self) -> str:
        """The message that began this work: after a confirmation, the one before the yes."""
        turn = self.turn
        for each in reversed(self.earlier):
            turn = each if each.id == turn.resumes else turn
        return turn.incoming.text

    @property
    def history(self) -> list[Turn]:
        """The earlier turns that this turn's audience may hear of."""
        return [turn for turn in self.earlier if self.turn.private or not turn.private]

    @property
    def remembered(self) -> list[str]:
        """The memories that this turn's audience may hear of: in public, those told in this same channel."""
        channel = self.turn.incoming.place.channel
        return [memory.text for memory in self.memories if self.turn.private or memory.told == channel]

    def hide(self) -> None:
        """Make the rest of this turn reach only the asker."""
        if not self.turn.private:
            self.turn.private = True
            self.emit(Hidden())

    def hide_outside_staff_channel(self) -> None:
        """For what is staff-only or personal: staff's own channel is the one place where others may read it."""
        if not self.rights.in_staff_channel:
            self.hide()

    def resume(self, question: str) -> None:
        """When this command is done, go on as if the user had asked this."""
        self.resumed = question

    async def save(self) -> None:
        await self.journal.save(self.turn)
