"""A conversation while one of its turns runs."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from bot.domain.events import Event, Hidden
from bot.domain.incoming import Remark, User
from bot.domain.state import Cart, DialogueState
from bot.domain.transcript import Call, Turn
from bot.storage import Storage
from bot.storage.journal import Effects, Journal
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
    draft_seconds: float = 0  # how long a model's words may wait to be emitted together
    memories: list[Memory] = field(default_factory=list)  # oldest first
    cart: Cart = field(default_factory=Cart)  # the user's, in any conversation: a public turn must not show it
    handed_off: bool = False
    within_budget: bool = True
    images: list[str] = field(default_factory=list)  # data URLs of this message's images
    thread: list[Remark] = field(default_factory=list)  # what the message was written under, for a model to read
    request: str = ""  # of a message that asks several things, the one being answered
    ended_cards: dict[int, str] = field(default_factory=dict)  # by turn: how this one has ended a card that waited
    unseen_cards: set[int] = field(default_factory=set)  # the turns whose cards came after this message was written
    outdated_cards: set[int] = field(default_factory=set)  # and those whose calls today's tools no longer take
    resumed: str = ""  # a question that a command has put back on the table

    def __post_init__(self) -> None:
        self._stored_cart = self.cart

    @property
    def state(self) -> DialogueState:
        if self.turn.dialogue is None:
            self.turn.dialogue = self._inherited_state()
        return self.turn.dialogue

    @state.setter
    def state(self, state: DialogueState) -> None:
        self.turn.dialogue = state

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
        return self.request or turn.incoming.text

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

    async def save(self, staff_write: tuple[str, Call] | None = None) -> None:
        cart = None if self.cart == self._stored_cart else (self._stored_cart, self.cart)
        await self.journal.save(self.turn, Effects(cart, dict(self.ended_cards), staff_write))
        self._stored_cart = self.cart

    def _inherited_state(self) -> DialogueState:
        """As the last turn left it, less what has gone stale, and less the cards that were settled elsewhere."""
        last = next((turn for turn in reversed(self.earlier) if turn.dialogue is not None), None)
        if last is None or last.dialogue is None:
            return DialogueState()
        waiting = {turn.id for turn in self.earlier if turn.confirmation == "pending"}
        tasks = tuple(
            task
            for task in last.dialogue.tasks
            if (task.cards[-1] in waiting if task.cards else self.turn.created - task.since < FOLLOW_UP_SECONDS)
        )
        is_recent = self.turn.created - last.answered < FOLLOW_UP_SECONDS
        return replace(last.dialogue, tasks=tasks) if is_recent else DialogueState(tasks)
