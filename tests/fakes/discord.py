"""Discord on loopback: a server with people in it, behind the real gateway and REST protocols.

It outlives the bot, so the bot may be another process that is killed and started again.
"""

import asyncio
import json
import time
from collections import defaultdict, deque
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from uuid import uuid4

from aiohttp import web

from tests.fakes.discord_gateway import Gateway
from tests.fakes.discord_limits import BUTTON, LABEL, SELECT, TEXT_INPUT, walk
from tests.fakes.discord_rest import Rest
from tests.fakes.discord_wire import (
    BOT,
    BOT_ROLE,
    DM,
    FORUM,
    GENERAL,
    PRIVATE_THREAD,
    PUBLIC_THREAD,
    SERVER,
    STAFF_CHANNEL,
    STAFF_ROLE,
    TEXT,
    TOKEN,
    Channel,
    Interaction,
    Message,
    member,
    person,
    role,
    snowflake,
)
from tests.fakes.server import serving

__all__ = ["BOT", "BOT_ROLE", "GENERAL", "SERVER", "STAFF_CHANNEL", "STAFF_ROLE", "TOKEN", "fake_discord"]


@dataclass
class FakeDiscord:
    limits: bool = True  # 5 posts and 5 edits in 5 s for each channel, and 50 requests a second in all
    window: float = 5
    keep: int | None = None  # messages and requests to remember, for long runs
    content_intent: bool = False  # the switch in the developer portal
    shards_needed: int = 1
    url: str = ""
    users: dict[str, str] = field(default_factory=dict)  # id by name
    roles: dict[str, list[str]] = field(default_factory=dict)  # by name
    locales: dict[str, str] = field(default_factory=dict)  # by name
    outsiders: set[str] = field(default_factory=set)  # names of those who are not in the server
    closed_dms: set[str] = field(default_factory=set)  # names
    denied: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # send, history, embed, threads
    commands: list[dict] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    on_write: object = None  # called with each message that the bot posts or edits

    def __post_init__(self):
        self.channels = {GENERAL: Channel(GENERAL, "general"), STAFF_CHANNEL: Channel(STAFF_CHANNEL, "staff")}
        self.messages, self.interactions, self._dms = {}, {}, {}
        self.typing = deque(maxlen=self.keep)  # (channel, time)
        self.pings = []  # every mention that would have notified someone
        self.gateway, self.rest = Gateway(self), Rest(self)

    @property
    def config(self):
        """The [discord] table. More of its keys may follow it."""
        return f'\n[discord]\napi_url = "{self.url}/api/v10"\ngateway_url = "{self.gateway.url}"\n'

    @property
    def environment(self):
        return {"DISCORD_TOKEN": TOKEN}

    async def ready(self, shards=1, seconds=30):
        await self.until(lambda: len(self.gateway.connected) >= shards, seconds)

    async def until(self, condition, seconds=10):
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            assert time.monotonic() < deadline, f"Still waiting. The bot has posted: {self.posts()[-5:]}"
            await asyncio.sleep(0.01)
        return result

    # The server

    def user(self, name):
        return self.users.setdefault(name, snowflake())

    def name_of(self, user):
        return next((name for name, each in self.users.items() if each == user), None)

    def server(self, id):
        bits = {"send": 1 << 11, "embed": 1 << 14, "history": 1 << 16, "threads": 1 << 35}
        permissions = 309237763136 - sum(bits[name] for name in self.denied[id])
        roles = [role(id, "@everyone"), role(STAFF_ROLE, "Staff"), role(BOT_ROLE, "Scoopsie", permissions, bot_id=BOT)]
        return {"id": id, "name": "Shop", "icon": None, "owner_id": "1", "features": [], "roles": roles}

    def channel(self, name="more", server=SERVER):
        return self.add_channel(Channel(snowflake(), name, TEXT, server), "CHANNEL_CREATE")

    def thread(self, parent=GENERAL, private=False, starter=None, title="thread"):
        """One that grows from a message takes its id, and opens with a notice that holds no text."""
        kind, id = PRIVATE_THREAD if private else PUBLIC_THREAD, starter.id if starter else snowflake()
        self.add_channel(Channel(id, title, kind, self.channels[parent].server, parent), "THREAD_CREATE")
        if starter:
            self.add(Message(id, starter.author, starter=starter))
        return id

    def forum_post(self, title, text, user="ann"):
        """Return its opening message, which has the id of the post's thread."""
        forum = self.add_channel(Channel(snowflake(), "forum", FORUM), "CHANNEL_CREATE")
        thread = self.thread(forum, title=title)
        return self.add(Message(thread, person(self.user(user), user), text, id=thread))

    def dm_channel(self, name):
        if name not in self._dms:
            self._dms[name] = self.add_channel(Channel(snowflake(), name, DM, None, recipient=self.user(name)))
        return self._dms[name]

    def add_channel(self, channel, event=None):
        self.channels[channel.id] = channel
        if event:
            self.gateway.dispatch(event, channel.server, lambda _: channel.wire())
        return channel.id

    def add(self, message):
        self.messages[message.id] = message
        if self.keep and len(self.messages) > self.keep:
            oldest = self.messages.pop(next(iter(self.messages)))
            self.channels[oldest.channel].messages.pop(oldest.id, None)
        if not message.only_for:
            channel = self.channels[message.channel]
            channel.messages[message.id], channel.last, channel.archived = message, message.id, False
            self.deliver(message)
        return message

    def deliver(self, message, event="MESSAGE_CREATE"):
        """Send a message's event, again if need be."""
        server = self.channels[message.channel].server
        self.gateway.dispatch(event, server, lambda content: message.wire(self, content, live=True))

    def delete(self, message):
        del self.messages[message.id]
        self.channels[message.channel].messages.pop(message.id, None)

    # What people do

    def say(self, text, user="ann", channel=GENERAL, mention=True, reply_to=None, ping=True, files=(), bot=False):
        """`files` holds (name, content, media type)."""
        text = f"<@{BOT}> {text}" if mention else text
        message = Message(channel, person(self.user(user), user, bot), text, reference=reply_to and reply_to.id)
        message.pinged = reply_to.author if reply_to and ping else None
        message.attachments = [self.store(*file) for file in files]
        return self.add(message)

    def dm(self, text, user="ann", **details):
        return self.say(text, user, self.dm_channel(user), mention=False, **details)

    def edit(self, message, text):
        message.content, message.edited = text, datetime.now(UTC).isoformat()
        self.deliver(message, "MESSAGE_UPDATE")

    def forward(self, channel, user="ann", text="", embeds=(), components=(), files=()):
        """Pass on a message from elsewhere that holds these. A forward has no text of its own."""
        original = Message(snowflake(), person("2", "zed"), text, embeds=list(embeds), components=list(components))
        original.attachments = [self.store(*file) for file in files]
        return self.add(Message(channel, person(self.user(user), user), forwarded=original))

    def slash(self, name, words="", user="ann", channel=GENERAL):
        command = next(each for each in self.commands if each["name"] == name)
        options = [{"type": 3, "name": command["options"][0]["name"], "value": words}] if words else []
        return self._interact(2, {"id": command["id"], "name": name, "type": 1, "options": options}, user, channel)

    def press(self, message, label, user="ann", under=""):
        """A button, the first after the words `under`; or an entry of the menu."""
        assert message.only_for in (None, self.user(user)), "They cannot see that message"
        if label in message.menu:
            select = next(each for each in walk(message.components) if each["type"] == SELECT)
            data = {"component_type": SELECT, "custom_id": select["custom_id"], "values": [message.menu[label]]}
        else:
            data = {"component_type": BUTTON, "custom_id": message.button(label, under)}
        return self._interact(3, data, user, message.channel, message)

    def submit(self, press, entered):
        """Fill in the form that a press opened. `entered` has the text for each label."""
        labels = []
        for label in press.modal["components"]:
            box = {"type": TEXT_INPUT, "custom_id": label["component"]["custom_id"]}
            labels.append({"type": LABEL, "component": box | {"value": entered.get(label["label"], "")}})
        data = {"custom_id": press.modal["custom_id"], "components": labels}
        return self._interact(5, data, self.name_of(press.user), press.channel, press.pressed)

    def store(self, name, content, media_type):
        id = snowflake()
        self.files[id] = content
        url = f"{self.url}/attachments/{id}/{name}"
        about = {"id": id, "filename": name, "size": len(content), "content_type": media_type}
        return about | {"url": url, "proxy_url": url}

    def _interact(self, kind, data, user, channel, message=None):
        interaction = Interaction(snowflake(), uuid4().hex, self.user(user), channel, message, is_submission=kind == 5)
        self.interactions[interaction.token] = interaction
        server, who = self.channels[channel].server, person(interaction.user, user)
        event = {"id": interaction.id, "application_id": BOT, "type": kind, "token": interaction.token, "version": 1}
        event |= {"data": data, "channel_id": channel, "channel": self.channels[channel].wire()}
        event |= {"locale": self.locales.get(user, "en-GB")}
        event |= {"attachment_size_limit": 10 * 2**20, "entitlements": [], "authorizing_integration_owners": {}}
        event |= {"guild_id": server, "member": member(who, self.roles.get(user, []))} if server else {"user": who}
        event |= {"message": message.wire(self, True)} if message else {}
        self.gateway.dispatch("INTERACTION_CREATE", server, lambda _: json.loads(json.dumps(event)))
        return interaction

    # What they see

    def posts(self, channel=None):
        """The bot's messages as they now stand, ephemeral ones included, oldest first."""
        return [
            message
            for message in self.messages.values()
            if message.author["id"] == BOT and not message.loading and channel in (None, message.channel)
        ]

    def replies(self, to):
        """The bot's messages that reply to a message, or that answer an interaction."""
        return [message for message in self.posts() if to.id in (message.reference, message.interaction)]

    async def reply(self, to, containing="", seconds=10):
        return (await self.until(lambda: [m for m in self.replies(to) if containing in m.shown], seconds))[0]

    async def post(self, containing, channel=None, seconds=10):
        return (await self.until(lambda: [m for m in self.posts(channel) if containing in m.shown], seconds))[-1]


@asynccontextmanager
async def fake_discord(**options):
    discord = FakeDiscord(**options)
    app = web.Application(client_max_size=64 * 2**20)
    app.add_routes([*discord.gateway.routes, *discord.rest.routes])
    async with serving(app) as discord.url:
        try:
            yield discord
        finally:
            await discord.gateway.drop()
    assert not discord.rest.off_schema, discord.rest.off_schema
