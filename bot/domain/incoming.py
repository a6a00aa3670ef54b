"""A message as the core receives it: plain data, the same for every platform."""

from dataclasses import dataclass, field

from bot.domain.presses import Press, read_press


@dataclass(frozen=True)
class User:
    id: str  # "discord:42", "slack:T1:U1", "web:…", "terminal:…"
    name: str = ""
    email: str = ""  # only when the platform has verified it
    roles: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by server or workspace that they belong to
    operator: bool = False

    @property
    def platform_id(self) -> str:
        return self.id.rpartition(":")[2]


@dataclass(frozen=True)
class Place:
    platform: str
    channel: str  # everyone who can read this channel can read its threads
    server: str = ""
    thread: str = ""  # the thread that the reply goes to
    in_thread: bool = False  # the message was written inside that thread, and did not start it
    parent: str = ""  # for a private thread, which is its own `channel`: the channel that holds it
    direct: bool = False  # only the user reads it


@dataclass(frozen=True)
class Attachment:
    name: str
    url: str
    size: int
    media_type: str


@dataclass(frozen=True)
class Remark:
    """Something that was written in the open, in the thread where the bot is asked. It is never stored."""

    author: str  # empty for the thread's title
    text: str


@dataclass(frozen=True)
class Incoming:
    key: str  # the same for every delivery of one message, and unique across platforms
    user: User
    place: Place
    text: str = ""  # mentions, links and entities decoded; a slash command reads "/name words"
    press: str = ""  # the `action` of the button that was pressed
    fields: dict[str, str] = field(default_factory=dict)  # what was entered in the form that the button opened
    locale: str = ""  # as the platform or the browser gives it: "es", "pt-BR"
    quote: str = ""  # the text of the message that this one replies to
    replies_to: str = ""  # the sender's reference to the bot's message that this one replies to or threads under
    attachments: tuple[Attachment, ...] = ()
    address: dict[str, str] = field(default_factory=dict)  # whatever else the sending half needs in order to reply
    private: bool = False  # nobody else saw it, though it belongs to a channel's conversation
    awaited: bool = False  # the surface shows a wait until this very message has a reply
    written: float = 0  # by the platform's clock, for a message that reaches us late
    after_cards: tuple[int, ...] = ()  # of a yes: the turns whose cards had been delivered when it was stored
    meter: str = ""  # whom the limits count against, where identities cost nothing; otherwise the user

    @property
    def conversation(self) -> str:
        """What is answered one turn at a time, in order."""
        return f"{self.user.id} {self.place.channel}"

    @property
    def pressed(self) -> Press | None:
        return read_press(self.press)

    @property
    def pressed_turn(self) -> int:
        return self.pressed.turn if self.pressed else 0

    @property
    def payer(self) -> str:
        return self.meter or self.user.id
