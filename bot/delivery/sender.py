"""What a chat platform supplies in order to be an outlet: its limits, its dialect, and a few REST calls."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.domain.events import File, Undeliverable
from bot.domain.incoming import Attachment, Incoming, Remark
from bot.domain.presses import Press, Verb
from bot.present.controls import Button, Menu
from bot.present.markdown import Dialect
from bot.present.view import Block


@dataclass(frozen=True)
class Post:
    """One message. Its text and footer are in the platform's dialect, within its limit, and ping nobody."""

    key: str  # at most 25 characters, the same in every run: a nonce, or metadata to find it by
    text: str
    draft: bool = False  # it will be edited; better skipped (raise Unavailable) than waited for
    private: bool = False  # for the asker alone, though the message came from a channel
    footer: str = ""
    images: tuple[str, ...] = ()
    blocks: tuple[Block, ...] = ()  # to draw in place of the text; their Markdown is in the dialect too
    menu: Menu | None = None
    buttons: tuple[Button, ...] = ()
    file: File | None = None

    @property
    def asks_to_confirm(self) -> bool:
        return any(button.action.startswith(Verb.CONFIRM) for button in self.buttons)

    @property
    def is_the_panel(self) -> bool:
        return any(button.action == Press(Verb.BROWSE).action for button in self.buttons)


class Gone(Undeliverable):
    """The message can no longer be edited, so its text must be posted anew."""


class NotDrawn(Undeliverable):
    """The platform refuses a post's blocks, so its text goes instead."""


class NoPrivateWay(Undeliverable):
    """The asker cannot be reached in private, so the channel gets a button that only they can open."""


class Sender(Protocol):
    """Each call may raise Unavailable (with `retry_after` for a rate limit) or Undeliverable."""

    dialect: Dialect
    pace: float  # seconds between updates of a draft
    working_lasts: float  # seconds for which `working` shows
    ends_drafts: bool  # a draft must be edited at the end, even if its text is final

    async def working(self, to: Incoming) -> None:
        """Show typing, or a status."""

    async def post(self, to: Incoming, post: Post) -> str:
        """Return a reference that any process can pass to `edit` and `delete`."""

    async def edit(self, to: Incoming, reference: str, post: Post) -> None:
        """Replace all of a message, buttons included. `to` may be a later message than the one that it answered."""

    async def delete(self, to: Incoming, reference: str) -> None: ...

    async def find(self, to: Incoming, posts: Mapping[str, Post | None], private: bool) -> dict[str, str]:
        """Look for posts that were sent and never recorded, by key; None stands for a draft of unknown text."""

    def fits(self, blocks: Sequence[Block]) -> bool:
        """Whether one message can hold these, with a footer, a menu and a row of buttons."""

    def answers_privately(self, to: Incoming) -> bool:
        """Whether a private post shows where the user is looking, so that the channel needs no pointer to it."""

    def posted_before(self, reference: str, message: Incoming) -> bool | None:
        """Whether a post was made before a message was written, by the platform's own order. None if it cannot say."""

    async def download(self, attachment: Attachment, limit: int) -> bytes:
        """Fetch from the platform's own file hosts only. The user sees an error after "I could not read NAME: "."""

    async def read_thread(self, to: Incoming) -> list[Remark]:
        """The thread's title, its opening message and the latest before this one, oldest first."""
