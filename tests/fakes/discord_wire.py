"""The fake Discord's objects, and how each looks on the wire."""

import re
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime

from tests.fakes.discord_limits import BUTTON, SELECT, WORDS, pictures_in, walk

TOKEN = "fake-discord-token"
BOT, BOT_ROLE, STAFF_ROLE = "900000000000000001", "900000000000000002", "900000000000000003"
SERVER, GENERAL, STAFF_CHANNEL = "900000000000000010", "900000000000000011", "900000000000000012"
TEXT, DM, PUBLIC_THREAD, PRIVATE_THREAD, FORUM = 0, 1, 11, 12, 15
THREAD_STARTER = 21
NO_PREVIEWS, EPHEMERAL, DRAWN = 4, 64, 1 << 15
EPOCH_MS = 1_420_070_400_000
LONG_AGO = "2020-01-01T00:00:00+00:00"

_last = 0


def snowflake():
    global _last
    _last = max(_last + 1, int(time.time() * 1000 - EPOCH_MS) << 22)
    return str(_last)


def person(id, name, bot=False):
    return {"id": id, "username": name, "global_name": None, "discriminator": "0", "avatar": None, "bot": bot}


ME = person(BOT, "Scoopsie", bot=True)


def member(user, roles):
    return {"user": user, "roles": list(roles), "joined_at": LONG_AGO, "deaf": False, "mute": False, "flags": 0}


def role(id, name, permissions=0, **tags):
    colours = {"primary_color": 0, "secondary_color": None, "tertiary_color": None}
    about = {"id": id, "name": name, "permissions": str(permissions), "colors": colours}
    return about | {"managed": bool(tags), "tags": tags}


@dataclass
class Channel:
    id: str
    name: str
    type: int = TEXT
    server: str | None = SERVER
    parent: str | None = None
    recipient: str | None = None
    archived: bool = False
    locked: bool = False
    last: str | None = None
    messages: dict = field(default_factory=dict)

    def wire(self):
        data = {"id": self.id, "type": self.type, "last_message_id": self.last}
        if self.type == DM:
            return data | {"recipients": [person(self.recipient, self.name)]}
        data |= {"guild_id": self.server, "name": self.name, "parent_id": self.parent}
        if self.type in (TEXT, FORUM):
            return data | {"position": 0, "permission_overwrites": []}
        state = {"archived": self.archived, "locked": self.locked, "auto_archive_duration": 1440}
        state["archive_timestamp"] = LONG_AGO
        return data | {"owner_id": BOT, "message_count": 0, "member_count": 1, "thread_metadata": state}


@dataclass(eq=False)
class Message:
    channel: str
    author: dict = field(repr=False)
    content: str = ""
    id: str = field(default_factory=snowflake, repr=False)
    reference: str | None = field(default=None, repr=False)
    only_for: str | None = None  # the user who sees an ephemeral message
    interaction: str | None = field(default=None, repr=False)
    loading: bool = field(default=False, repr=False)
    nonce: str | None = field(default=None, repr=False)
    forwarded: "Message | None" = field(default=None, repr=False)
    starter: "Message | None" = field(default=None, repr=False)  # in a thread's first notice, what it grew from
    edited: str | None = field(default=None, repr=False)
    pinged: dict | None = field(default=None, repr=False)
    flags: int = field(default=0, repr=False)
    embeds: list = field(default_factory=list, repr=False)
    components: list = field(default_factory=list, repr=False)
    attachments: list = field(default_factory=list, repr=False)
    versions: list = field(default_factory=list, repr=False)  # (time.monotonic(), shown) for the post and each edit
    at: float = field(default_factory=time.monotonic, repr=False)

    @property
    def is_drawn(self):
        return bool(self.flags & DRAWN)

    @property
    def shown(self):
        """Its content or, if it is drawn, the words of its components."""
        return self.content or "\n".join(each["content"] for each in walk(self.components) if each["type"] == WORDS)

    @property
    def text(self):
        """Without the footer."""
        return self.shown.partition("\n-# ")[0]

    @property
    def buttons(self):
        """Each one's action by its label. Of several with one label, the first."""
        return {label: self.button(label) for label in (each["label"] for each in self._of_type(BUTTON))}

    def button(self, label, under=""):
        """The action of the first button with this label that comes after these words."""
        is_past = not under
        for each in walk(self.components):
            is_past = is_past or under in each.get("content", "")
            if is_past and each["type"] == BUTTON and each["label"] == label:
                return each["custom_id"]
        raise KeyError(label)

    @property
    def menu(self):
        """Each entry's value by its label."""
        return {option["label"]: option["value"] for each in self._of_type(SELECT) for option in each["options"]}

    def _of_type(self, kind):
        return [each for each in walk(self.components) if each["type"] == kind]

    @property
    def images(self):
        """Those that show. The flag against previews hides embeds too."""
        if self.is_drawn:
            return pictures_in(self.components)
        return [] if self.flags & NO_PREVIEWS else [embed["image"]["url"] for embed in self.embeds if "image" in embed]

    @property
    def previews(self):
        """The links that Discord would unfurl."""
        text = re.sub(r"(?i)\\[\\`<]|```.*?```|`[^`]+`|<https?://[^\s>]*>", " ", self.content, flags=re.DOTALL)
        return [] if self.flags & NO_PREVIEWS else re.findall(r"(?i)https?://\S+", text)

    def wire(self, discord, content_intent, live=False, nested=False):
        """Only a live event carries the server, the author's roles and the nonce."""
        server = discord.channels[self.channel].server
        written = re.findall(r"<@!?(\d+)>", self.content)
        ids = dict.fromkeys(written + ([self.pinged["id"]] if self.pinged else []))
        target = discord.messages.get(self.reference)
        pings_us = self.pinged == ME and not (target and target.interaction)  # a ping on a response does not count
        readable = content_intent or not server or pings_us or BOT in (*written, self.author["id"])
        sent = datetime.fromtimestamp(((int(self.id) >> 22) + EPOCH_MS) / 1000, UTC)
        data = {
            "id": self.id,
            "channel_id": self.channel,
            "author": self.author,
            "type": 19 if self.reference else 0,
            "timestamp": sent.isoformat(),
            "edited_timestamp": self.edited,
            "tts": False,
            "pinned": False,
            "flags": self.flags | (EPHEMERAL if self.only_for else 0),
            "mention_everyone": "@everyone" in self.content,
            "mentions": [ME if id == BOT else person(id, discord.name_of(id) or "someone") for id in ids],
            "mention_roles": re.findall(r"<@&(\d+)>", self.content),
            **self._contents(readable),
        }
        if self.forwarded:
            snapshot = {"type": 0, "timestamp": LONG_AGO, "edited_timestamp": None} | self.forwarded._contents(readable)
            origin = {"type": 1, "message_id": self.forwarded.id, "channel_id": self.forwarded.channel}
            data |= {"message_reference": origin, "message_snapshots": [{"message": snapshot}]}
        if self.starter:
            origin = {"type": 0, "message_id": self.starter.id, "channel_id": self.starter.channel}
            data |= {"type": THREAD_STARTER, "message_reference": origin}
        if self.reference:
            data["message_reference"] = {"type": 0, "message_id": self.reference, "channel_id": self.channel}
            if not nested:
                data["referenced_message"] = target and target.wire(discord, readable, nested=True)
        if self.interaction:
            asker = person("1", "someone")
            data |= {"type": 20, "interaction_metadata": {"id": self.interaction, "type": 2, "user": asker}}
        if live and server:
            roles = member(None, discord.roles.get(self.author["username"], []))
            data |= {"guild_id": server, "member": {key: value for key, value in roles.items() if key != "user"}}
        return data | ({"nonce": self.nonce} if live and self.nonce else {})

    def _contents(self, readable):
        """The fields that the message-content intent governs."""
        if not readable:
            return {"content": "", "attachments": [], "embeds": [], "components": []}
        embeds = [] if self.flags & NO_PREVIEWS else self.embeds
        shown = {"attachments": self.attachments, "embeds": embeds, "components": self.components}
        return {"content": self.content, **shown}


@dataclass(eq=False)
class Interaction:
    id: str
    token: str
    user: str
    channel: str
    pressed: Message | None = None
    original: Message | None = None
    acknowledged: bool = False
    is_submission: bool = False
    modal: dict | None = None  # the form that the bot answered with
    at: float = field(default_factory=time.monotonic)
